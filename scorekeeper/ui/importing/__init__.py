"""The three steps of an import: a file's columns, its questions, and its games."""
