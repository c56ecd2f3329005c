"""Games as CSV: a row for each player and scored round."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from scorekeeper.exchange.catalogue import CODECS
from scorekeeper.local_time import local
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games.stored_game import StoredGame

HEADINGS = (
    *("game_id", "started", "game", "round", "player", "kind", "cards", "trump", "bid", "tricks"),
    *("adjustment", "note", "points", "total", "rules", "counts", "day", "place", "game_note"),
)

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"'*\s*([=+\-@＝＋－＠]|(?:[\d\s.,:/%e]*\d[\s%]*|true|false)$)", re.I
)
_NOT_PLAYED = (None,) * 5
CsvRow = tuple[object, ...]


def write(stored_games: Iterable[StoredGame]) -> Iterator[str]:
    # Without the byte-order mark, Excel misreads accented names.
    yield "\ufeff" + _lines([HEADINGS])
    for stored in stored_games:
        game = stored.game
        day = stored.when.day.isoformat()
        started = f"{local(moment):%Y-%m-%d %H:%M}" if (moment := stored.when.started) else day
        about = as_text(stored.uid), started, game.kind_title
        tail = as_text(game.title), "yes" if game.decided and not stored.copy_of else "no"
        places = game.standing.places if game.decided else [None] * len(game.columns)
        note = as_text(game.note)
        yield _lines(
            (*about, *row, *tail, day, places[column], note) for column, row in _rows(game)
        )


def as_text(text: str) -> str:
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text) else text


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TAKEN_AS_TEXT.match(cell) else cell


def _lines(rows: Iterable[CsvRow]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _rows(game: AnyGame) -> Iterator[tuple[int, CsvRow]]:
    """Each with its player's column. Their points add up to their total."""
    names = [as_text(name) for name in game.players]
    seats = sorted((seat, column) for column, seats in enumerate(game.columns) for seat in seats)
    lines = game.standing.lines
    totals = game.standing.totals
    if game.past_totals:
        for seat, column in seats:
            yield column, (None, names[seat], *_NOT_PLAYED, 0, "", totals[column], totals[column])
    for index, record in enumerate(game.counted_records):
        for seat, column in seats:
            adjustment = record.adjusted_by(column)
            start = record.starting_total(column)
            if index < len(lines):
                played = CODECS[game.kind].played(game, index, seat)
                points = start + lines[index].points[column]
                total = lines[index].totals[column]
            else:
                played = None
                points = start + adjustment
                total = totals[column]
            if played or adjustment or start:
                notes = ["starting total" if start else "", record.reasons_for(column)]
                adjusted = start + adjustment, as_text("; ".join(filter(None, notes)))
                row = index + 1, names[seat], *(played or _NOT_PLAYED), *adjusted, points, total
                yield column, row
