"""Finding a tab's tables: where their headings are, and which way they run."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.column import is_a_title
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.joined_columns import with_its_parts_joined
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.row_questions import AboveTheHeadings, NewHeadings, StrayLabel
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.store.sync.review import Review

_MOST_ROWS_ABOVE_THE_HEADINGS = 30
# A row with one of these among its words is surely a row of headings.
_LEADING_ROLES = (Role.DATE, Role.NAME, Role.ROUND)
_CAN_RUN_ACROSS: dict[str, Callable[[str], object]] = {
    "Date": dates.moment,
    "Round": headings.names_a_round,
    "Game": headings.names_a_game,
}


def under_its_headings(tab: DataTable) -> DataTable | None:
    """`tab` has all of the rows, and no headings yet."""
    start = _first_headings(tab.rows)
    if start is None or start + 1 == len(tab.rows):
        return None
    return replace(tab, headings=tab.rows[start], rows=tab.rows[start + 1 :], left_out={})


def tables_in(tab: DataTable, headed: DataTable, review: Review) -> list[DataTable]:
    """Another begins wherever there are new headings."""
    first = replace(headed, rows=[], left_out={})
    for row in takewhile(lambda row: row is not headed.headings, tab.rows):
        said = quoted(next(iter(row.cells.values())))
        first.left_out[row.number] = f"{said} is above the headings"
        if _numbers_in(row) > 1:
            review.ask_at(tab.place("above", row.number), AboveTheHeadings(tab))
    tables = _without_other_blocks(list(_split(first, headed.rows, review)), tab, review)
    return [with_its_parts_joined(_turned(table)) for table in tables if table.rows]


def _without_other_blocks(
    tables: list[DataTable], tab: DataTable, review: Review
) -> list[DataTable]:
    """A title over new headings may be that of another game, or of a list of records."""
    kept = tables[:1]
    leaving_out_under = ""
    for above, table in pairwise(tables):
        if above.rows and is_a_title(title := above.rows[-1]):
            words = quoted(*title.cells.values())
            answer = review.ask_at(tab.place("label", title.number, words), StrayLabel(tab))
            leaving_out_under = words if answer == StrayLabel.BELOW else ""
        if leaving_out_under:
            why = f"it lies under {leaving_out_under}"
            kept[-1].left_out.update({row.number: why for row in table.rows})
        else:
            kept.append(table)
    return kept


def _first_headings(rows: list[Row]) -> int | None:
    """The fullest row of words above the first row of scores."""
    candidates: list[int] = []
    for index, row in enumerate(rows[:_MOST_ROWS_ABOVE_THE_HEADINGS]):
        if _could_head(row):
            candidates.append(index)
        elif candidates and _numbers_in(row) and (len(row.cells) > 2 or _numbers_in(row) > 1):
            break
    return max(candidates, key=lambda at: (_has_roles(rows[at]), len(rows[at].cells)), default=None)


def _could_head(row: Row) -> bool:
    texts = list(row.cells.values())
    if len(texts) < 2:
        return False
    if _numbers_in(row):
        return 2 * _numbers_in(row) < len(texts) and _has_roles(row)
    return _has_roles(row) or not dates.moment(texts[0]) or bool(_what_runs_across(row))


def _has_roles(row: Row) -> bool:
    """A lone "Date", with one date beside it, is only a title."""
    roles = map(headings.role_headed, row.cells.values())
    return len(row.cells) > 2 and any(role in _LEADING_ROLES for role in roles)


def _numbers_in(row: Row) -> int:
    return sum(map(cells.is_a_number, row.cells.values()))


def _split(first: DataTable, rows: list[Row], review: Review) -> Iterator[DataTable]:
    with_numbers = {at for row in rows for at, cell in row.cells.items() if cells.is_a_number(cell)}
    last_with_numbers = next((row.number for row in reversed(rows) if _numbers_in(row)), 0)
    table = first
    players = _player_columns(table.headings, with_numbers)
    for row in rows:
        has_scores = any(cells.is_a_number(cell) for at, cell in row.cells.items() if at in players)
        if has_scores or row.number > last_with_numbers:
            table.rows.append(row)
        elif row.cells == table.headings.cells and not _what_runs_across(row):
            table.left_out[row.number] = "it repeats the headings"
        elif new_headings := _as_headings(row, table, players, review, rows):
            yield table
            table = replace(table, headings=new_headings, rows=[], left_out={})
            players = _player_columns(new_headings, with_numbers)
        elif row.number not in table.left_out:
            table.rows.append(row)
    yield table


def _player_columns(heading_row: Row, with_numbers: set[int]) -> set[int]:
    named = (at for at, text in heading_row.cells.items() if headings.could_head_a_player(text))
    return with_numbers.intersection(named)


def _as_headings(
    row: Row, table: DataTable, players: set[int], review: Review, rows: list[Row]
) -> Row | None:
    if not _numbers_in(row) and (_has_roles(row) or _is_turned_again(row, table)):
        return row
    words = [cell for at, cell in row.cells.items() if at in players and cells.is_a_word(cell)]
    if not words or _has_a_summary(row.cells.values()):
        return None
    place = table.place("headings", row.number, quoted(", ".join(words)))
    if review.ask_at(place, NewHeadings(replace(table, rows=rows))) != NewHeadings.HEADINGS:
        table.left_out[row.number] = "it has words where scores go"
        return None
    above = table.headings.cells
    new = {at: cell for at, cell in row.cells.items() if at in players or at not in above}
    return Row(row.number, dict(sorted({**above, **new}.items())))


def _has_a_summary(texts: Iterable[str]) -> bool:
    return any(map(headings.is_a_summary, texts))


def _is_turned_again(row: Row, table: DataTable) -> bool:
    return bool(_what_runs_across(table.headings) and _what_runs_across(row))


def _what_runs_across(heading_row: Row) -> str:
    """A heading for them, if most of the headings are dates, rounds or games."""
    texts = list(heading_row.cells.values())
    across = [text for text in texts if not headings.is_a_summary(text)][1:]
    for heading, is_one in _CAN_RUN_ACROSS.items():
        if across and 2 * sum(bool(is_one(text)) for text in across) >= len(across):
            return heading
    return ""


def _turned(table: DataTable) -> DataTable:
    """Each column becomes a row, and the column of names its headings."""
    if not (across := _what_runs_across(table.headings)):
        return table
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    for row in (table.headings, *table.rows):
        for at, cell in row.cells.items():
            columns[at][row.number] = cell
    headed = table.headings.cells.items()
    names = next((at for at, text in headed if headings.role_headed(text) is Role.NAME), None)
    labels = columns.pop(min(columns) if names is None else names)
    labels.pop(table.headings.number, None)
    return replace(
        table,
        headings=Row(table.headings.number, {table.headings.number: across, **labels}),
        rows=[Row(at + 1, columns[at]) for at in sorted(columns)],
        is_turned=True,
        left_out={},
    )
