"""Games, players and saved rules in SQLite. Rows never leave this package."""
