"""Import and export from end to end, for the app and the command line alike."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Literal

from scorekeeper.exchange import csv_export, game_file, game_reader
from scorekeeper.exchange.errors import BadFile, check_size
from scorekeeper.rules.words import count, listed
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.db.file_format import SQLITE_HEADER
from scorekeeper.store.db.migrations import Progress, unwatched
from scorekeeper.store.sync import exporter, importer
from scorekeeper.store.sync.importer import Delivery, Outcome

Format = Literal["json", "csv"]

OPENING_BYTES = 4096
_GAMES_BETWEEN_PAUSES = 200
_OTHER_FILES = {
    SQLITE_HEADER: "this is a store or a backup, not a game file: use Restore, under Files",
    b"PK\3\4": "this is a workbook or an archive: save the sheet as CSV, and import that",
    b"\xd0\xcf\x11\xe0": "this is an Excel workbook: save the sheet as CSV, and import that",
}
_OUTCOMES = {
    Outcome.ADDED: "added",
    Outcome.UPDATED: "brought up to date",
    Outcome.BROUGHT_BACK: "brought back",
    Outcome.ALREADY_HERE: "already here",
    Outcome.DISPUTED: "kept beside a copy that disagrees (pick one in History)",
}


@dataclass(frozen=True)
class Hints:
    """What the user has said about a file, where it does not say so itself."""

    kind: str | None = None
    day_first: bool | None = None


@dataclass(frozen=True)
class Reading:
    """What a file was understood to hold. None of it is stored yet."""

    delivery: Delivery
    form: Format
    left_out: int = 0


def export(db: Database, form: Format, uid: str | None = None) -> Iterator[bytes]:
    with exporter.shipment(db, uid) as shipment:
        if not (shipment.people or (form == "json" and shipment.rule_sets)):
            raise Missing("there are no games to export")
        pieces = game_file.write(shipment) if form == "json" else csv_export.write(shipment.games)
        yield from (piece.encode() for piece in pieces)


def is_export(opening: bytes) -> bool:
    """Whether a file that starts so is one that an export may replace."""
    text = _opening_text(opening)
    return not text or f'"{game_file.FORMAT}"' in text or text.startswith(csv_export.HEADINGS[0])


async def read(db: Database, data: bytes, hints: Hints, progress: Progress = unwatched) -> Reading:
    """Progress is counted in bytes."""
    check_size(len(data))
    for signature, complaint in _OTHER_FILES.items():
        if data.startswith(signature):
            raise BadFile(complaint)
    if not (opening := _opening_text(data)):
        raise BadFile("the file is empty")
    if not opening.startswith(("{", "[")):
        return await db.disk.in_background(partial(_read_spreadsheet, data, hints))
    delivery = Delivery()
    reader = game_reader.read(data, delivery, hints.day_first)
    while done := await db.disk.in_background(lambda: [*islice(reader, _GAMES_BETWEEN_PAUSES)]):
        progress(done[-1], len(data))
    return Reading(delivery, "json")


async def store(db: Database, reading: Reading) -> str:
    """Backs up, then stores all of it or none. Returns what happened, as a sentence."""

    def take_in() -> importer.Taken:
        taken = backups.with_backup(
            db, backups.Occasion.IMPORT, lambda: importer.take_in(db, reading.delivery)
        )
        db.checkpoint()
        return taken

    taken = await db.save(take_in, long=True)
    games = [(taken.games[outcome], words) for outcome, words in _OUTCOMES.items()]
    games.append((reading.left_out, "left out as unfinished"))
    parts = [f"{count(number, 'game')} {words}" for number, words in games if number]
    if taken.rule_sets:
        parts.append(f"{count(taken.rule_sets, 'set')} of house rules added")
    return f"{listed(parts)}." if parts else "The file holds no games."


def _opening_text(data: bytes) -> str:
    return data[:OPENING_BYTES].decode(json.detect_encoding(data), "replace").lstrip()


def _read_spreadsheet(data: bytes, hints: Hints) -> Reading:
    # Imported late, since the tablet should not wait for it at every start.
    from scorekeeper.exchange import csv_reader

    games, left_out = csv_reader.read(data, hints.kind, hints.day_first)
    return Reading(Delivery(games), "csv", left_out)
