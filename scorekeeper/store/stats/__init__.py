"""Figures over many games, from each game's cached results."""
