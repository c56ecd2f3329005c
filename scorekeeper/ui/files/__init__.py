"""Games in and out, and the backups."""
