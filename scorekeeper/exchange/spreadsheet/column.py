"""One column of a table, and what kind of thing it holds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.roles import LABEL_ROLES, Role
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.rules.names import name_key

_SAMPLED = 20


@dataclass(eq=False)
class Column:
    """Without the cells that say only that someone was absent, and those of summary rows."""

    at: int
    heading: str
    # How an answer names it. The same heading has the same in every tab.
    key: str
    # By row number.
    cells: dict[int, str]

    @cached_property
    def headed(self) -> Role | None:
        return headings.role_headed(self.heading)

    @cached_property
    def values(self) -> list[str]:
        """Each once."""
        return list(dict.fromkeys(self.cells.values()))

    def mostly(self, test: Callable[[str], object]) -> bool:
        sample = list(islice(self.values, _SAMPLED))
        return 2 * sum(bool(test(cell)) for cell in sample) > len(sample)

    @cached_property
    def holds_dates(self) -> bool:
        return self.mostly(lambda cell: not cells.is_a_number(cell) and dates.moment(cell))

    @cached_property
    def holds_numbers(self) -> bool:
        return self.mostly(cells.is_a_number)

    @cached_property
    def may_hold_scores(self) -> bool:
        """One cell is enough, since a column that is passed over could be a player."""
        if self.holds_dates or self.mostly(dates.looks_like_a_time):
            return False
        return self.mostly(cells.may_be_a_score) or any(map(cells.is_a_number, self.values))


def is_a_remark(row: Row) -> bool:
    """Words on their own, whichever column they are in."""
    return len(row.cells) == 1 and cells.is_a_word(*row.cells.values())


def is_a_title(row: Row) -> bool:
    """One cell with letters in it, which may say what the rows below it are."""
    first, *others = row.cells.values()
    return not others and any(map(str.isalpha, first)) and not dates.moment(first)


def summary_label(row: Row, table: DataTable, label_columns: Container[int]) -> str | None:
    """Such as Total, in place of a date or a name. A note may be the word "Average"."""
    for at, cell in row.cells.items():
        if headings.is_a_summary(cell) and (at in label_columns or _labels_the_row(at, row, table)):
            return cell
    return None


def _labels_the_row(column: int, row: Row, table: DataTable) -> bool:
    """In an undated row: under a heading such as Year, or under none and before the numbers."""
    if any(map(dates.moment, row.cells.values())):
        return False
    if heading := table.headings.at(column):
        return headings.is_about_the_game(heading)
    return not any(cells.is_a_number(cell) for at, cell in row.cells.items() if at < column)


def columns_of(table: DataTable) -> list[Column]:
    """Those with a heading or a cell, from the left."""
    filled: dict[int, dict[int, str]] = defaultdict(dict)
    headed = table.headings.cells.items()
    label_columns = {at for at, text in headed if headings.role_headed(text) in LABEL_ROLES}
    winner_columns = {at for at, text in headed if headings.role_headed(text) is Role.WINNER}
    for row in table.rows:
        if not (is_a_remark(row) or summary_label(row, table, label_columns)):
            for at, cell in row.cells.items():
                if not cells.says_absent(cell) or (at in winner_columns and cells.is_a_mark(cell)):
                    filled[at][row.number] = cell
    seen: Counter[str] = Counter()
    columns = []
    for at in sorted({*table.headings.cells, *filled}):
        heading = table.headings.at(at)
        key = name_key(heading)
        seen[key] += 1
        if seen[key] > 1 or not key:
            key = f"{key}#{seen[key]}"
        columns.append(Column(at, heading, key, filled[at]))
    return columns
