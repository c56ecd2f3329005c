"""Nomination Whist, and its relatives Contract Whist and Oh Hell."""
