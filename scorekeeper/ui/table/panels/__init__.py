"""What takes the place of the pad: the menu, the rules, and each way to put a game right."""
