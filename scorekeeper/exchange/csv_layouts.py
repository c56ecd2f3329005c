"""Finding the table in a spreadsheet, and what each of its columns means."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Literal

from charset_normalizer import from_bytes

from scorekeeper.exchange import dates
from scorekeeper.exchange.csv_export import HEADINGS, from_text
from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.fields import spelling

Role = Literal["date", "player", "points", "total", "id", "game", "round", "counts", "remark"]
Rows = Iterator[tuple[int, list[str]]]

UNKNOWN_LAYOUT = (
    "this is not a game file, or a spreadsheet with either a row a game (a date, then a column "
    "for each player) or a row a player (columns for date, player and points)"
)
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_SEPARATORS = ",;\t|"
_ROWS_BEFORE_HEADINGS = 30
_HEADINGS: dict[Role, str] = {
    "date": "date played played-on date-played game-date started when day night datum timestamp",
    "player": "player name player-name who pair team side",
    "points": "points score pts result round-score round-points",
    "total": "total final-score total-score total-points final",
    "id": "game-id id game-number game-no match number no",
    "game": "game game-type type variant",
    "round": "round hand deal round-number",
    "counts": "counts",
    "remark": "notes note remarks comment comments winner winners venue location place",
}
_ROLES = {heading: role for role, known in _HEADINGS.items() for heading in known.split()}


@dataclass(frozen=True)
class ColumnMap:
    """Which column holds what. With no column for the player, each player has one."""

    columns: dict[Role, int]
    players: dict[int, str]
    # Only an export's ids mean anything outside their file.
    is_export: bool = False


def open_table(data: bytes) -> tuple[ColumnMap, Rows]:
    """The rows below the headings, with their numbers, and without the empty ones."""
    text = str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best() or "")
    for separator in _SEPARATORS:
        opening = list(islice(_rows(text, separator), _ROWS_BEFORE_HEADINGS))
        for place, ((_, headings), (_, below)) in enumerate(pairwise([*opening, (0, [])])):
            if layout := _layout(headings, below):
                return layout, islice(_rows(text, separator), place + 1, None)
    raise BadFile(UNKNOWN_LAYOUT)


def _rows(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            cells = [from_text(cell.strip()) for cell in row]
            if any(cells):
                yield number, cells
    except csv.Error:
        raise BadFile(f"row {reader.line_num} has a cell that is far too long") from None


def _layout(headings: list[str], below: list[str]) -> ColumnMap | None:
    columns: dict[Role, int] = {}
    others = {}
    for column, heading in enumerate(headings):
        if role := _ROLES.get(str(spelling(heading))):
            columns.setdefault(role, column)
        elif heading:
            others[column] = heading
    if "points" not in columns and "total" in columns and "round" not in columns:
        columns["points"] = columns["total"]
    if {"date", "player", "points"} <= columns.keys():
        return ColumnMap(columns, {}, is_export=tuple(headings[:3]) == HEADINGS[:3])
    if "date" not in columns and not headings[0] and below and dates.moment(below[0]):
        columns["date"] = 0
    a_row_a_game = "date" in columns and not {"player", "points", "round"} & columns.keys()
    return ColumnMap(columns, others) if a_row_a_game and len(others) > 1 else None
