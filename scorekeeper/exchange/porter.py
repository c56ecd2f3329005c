"""Import and export from end to end, for the app and the command line alike."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from scorekeeper.exchange import game_file, spreadsheet
from scorekeeper.rules.words import count, listed
from scorekeeper.store import backups, transfer
from scorekeeper.store.database import Database
from scorekeeper.store.entries import Entry

Format = Literal["json", "csv"]

_CHUNK = 200


def export(db: Database, form: Format, uid: str | None = None) -> bytes:
    write = game_file.write if form == "json" else spreadsheet.write
    return write(transfer.entries(db, uid))


async def import_file(
    db: Database, data: bytes, progress: Callable[[int, int], None] = lambda done, total: None
) -> str:
    """Checks the whole file, then backs up and stores it. Returns what happened, as a sentence."""
    games = await db.disk.aside(partial(game_file.games_in, data))
    entries: list[Entry] = []
    while len(entries) < len(games):
        progress(len(entries), len(games))
        entries += await db.disk.aside(partial(_read_chunk, games, len(entries)))
    progress(len(entries), len(games))
    await db.keep(partial(backups.make, db, "before-an-import"), long=True)
    return _report(await db.keep(partial(transfer.take_in, db, entries), long=True))


def _read_chunk(games: list[Any], start: int) -> list[Entry]:
    chunk = enumerate(games[start : start + _CHUNK], start)
    return [game_file.read_game(raw, index) for index, raw in chunk]


def _report(taken: transfer.Taken) -> str:
    outcomes = (
        (taken.added, "added"),
        (taken.continued, "brought up to date"),
        (taken.restored, "brought back"),
        (taken.unchanged, "already here"),
        (taken.disputed, "kept beside a copy that disagrees (pick one in History)"),
    )
    parts = [f"{count(number, 'game')} {what}" for number, what in outcomes if number]
    return f"{listed(parts)}." if parts else "The file holds no games."
