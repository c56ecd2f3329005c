"""The import command: it prints the plan, and asks its questions at a terminal."""
