"""Past results from a spreadsheet: tabs, then tables, their columns' roles, rows and games.

1. Only what is plain is read. Any row, or column of numbers, that no known shape accounts for is
   a question.
2. Meaning comes from headings and from the user. Numbers may raise a question (`doubts.py`), and
   never answer one.
3. A question about meaning has no default (`questions.py` and `row_questions.py`).
"""
