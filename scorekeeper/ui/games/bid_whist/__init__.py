"""Bid Whist on screen."""
