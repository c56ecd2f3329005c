"""The sheet and the pad of Bid Whist."""
