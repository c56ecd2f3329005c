"""Nomination Whist on screen."""
