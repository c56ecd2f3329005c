"""A scoresheet for Nomination Whist and Bid Whist."""
