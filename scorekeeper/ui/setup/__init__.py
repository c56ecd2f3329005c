"""Seating a new game and choosing its rules."""
