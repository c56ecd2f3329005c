"""The app served from a computer, to its own browser or to a tablet."""
