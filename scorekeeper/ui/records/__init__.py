"""Past games and their players."""
