"""The cards that take the pad’s place, for either game."""
