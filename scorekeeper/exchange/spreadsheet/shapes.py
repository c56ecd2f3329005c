"""Why a table has none of the shapes that can be read."""

from collections import Counter
from collections.abc import Sequence

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.roles import SCORE_ROLES
from scorekeeper.rules.words import listed

EXAMPLE = (("Date", "Ann", "Bob"), ("2025-03-14", "88", "61"))
WHAT_WOULD_FIT = "a row a game would do, such as 2025-03-14, 88, 61 under Date, Ann, Bob"

# Each cause is a clause.
NO_HEADINGS = "there is no row of headings over the scores"
NO_SCORES = "it has neither a column for each player, nor a score beside each name"
TANGLED_GAMES = "a day’s rows cannot be told apart into games, so they need a Game number"


def several_rows_a_round(columns: Sequence[Column]) -> str | None:
    for column in columns:
        labels = [cell for cell in column.values if headings.is_a_measure(cell)]
        if len(labels) > 1 and any(map(headings.mentions_points, labels)):
            return f"each round takes several rows, for {listed(labels)}"
    return None


def why_unreadable(table: DataTable, columns: Sequence[Column]) -> str | None:
    return _side_by_side(columns) or _turned_in_blocks(table) or _fractions(columns)


def _turned_in_blocks(table: DataTable) -> str | None:
    names = Counter(table.headings.cells.values() if table.is_turned else ())
    again = [
        name for name, rows in names.items() if rows > 1 and headings.could_head_a_player(name)
    ]
    return f"its scores run across, and {again[0]} has several rows" if again else None


def _side_by_side(columns: Sequence[Column]) -> str | None:
    dates = [column.at for column in columns if cells.words(column.heading) == "date"]
    if len(dates) < 2:
        return None
    are_between = [dates[0] < column.at < dates[-1] for column in columns if column.holds_numbers]
    if any(are_between) and not all(are_between):
        return "it has two tables side by side, each with its own Date"
    return None


def _fractions(columns: Sequence[Column]) -> str | None:
    """A few are slips, to be asked about. In every column, they are how the game is scored."""
    scores = [
        column
        for column in columns
        if column.holds_numbers
        and (column.headed in SCORE_ROLES or headings.could_head_a_player(column.heading))
    ]
    found = [[cell for cell in column.values if _is_a_fraction(cell)] for column in scores]
    if all(found) and sum(map(len, found)) > 1:
        return f"its scores have fractions, such as {quoted(found[0][0])}, and must be whole"
    return None


def _is_a_fraction(cell: str) -> bool:
    return cells.is_a_number(cell) and cells.whole(cell) is None
