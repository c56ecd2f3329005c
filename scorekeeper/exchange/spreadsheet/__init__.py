"""Past results from a spreadsheet: cells, then tables, columns' roles, rows and games."""
