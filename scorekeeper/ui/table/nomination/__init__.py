"""The sheet and the pad of Nomination Whist."""
