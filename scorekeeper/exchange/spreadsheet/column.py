"""One column of a table, and what kind of thing it holds."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.table import Table
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.rules.names import name_key

_SAMPLED = 20
_LABEL_ROLES = (Role.DATE, Role.NAME, Role.ROUND, Role.GAME_NUMBER, Role.GAME)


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


def summary_label(row: Row, table: Table) -> str | None:
    """Such as Total, in place of a date or a name. A note may be the word "Average"."""
    for at, cell in row.cells.items():
        if headings.is_a_summary(cell):
            heading = table.headings.at(at)
            if headings.role_headed(heading) in _LABEL_ROLES:
                return cell
            is_beside_the_date = not heading or headings.is_about_the_game(heading)
            if is_beside_the_date and not any(map(dates.moment, row.cells.values())):
                return cell
    return None


def columns_of(table: Table) -> list[Column]:
    """Those with a heading or a cell, from the left."""
    filled: dict[int, dict[int, str]] = defaultdict(dict)
    for row in table.rows:
        if not (is_a_remark(row) or summary_label(row, table)):
            for at, cell in row.cells.items():
                if not cells.says_absent(cell):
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
