"""The screen that is used during a game, and at its end."""
