"""The SQLite file: its tables, connections, formats and backups."""
