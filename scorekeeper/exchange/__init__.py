"""Games in and out: the game file and spreadsheets."""
