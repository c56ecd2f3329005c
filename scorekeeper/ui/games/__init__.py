"""What each kind of game gives the screens."""
