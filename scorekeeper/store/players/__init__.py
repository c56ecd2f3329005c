"""Finding, adding and changing players."""
