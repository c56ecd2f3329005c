"""The SQLite file: its tables, connections and backups."""
