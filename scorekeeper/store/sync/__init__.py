"""Games and players on their way between devices."""
