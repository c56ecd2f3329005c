"""Bid Whist."""
