"""Storing, changing and finding games."""
