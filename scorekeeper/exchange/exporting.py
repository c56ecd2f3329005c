"""Writing games to a file, for the app and the command line alike."""

import json
from collections.abc import Iterator
from typing import Literal

from scorekeeper.exchange import csv_export, game_file
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.sync import exporter

Format = Literal["json", "csv"]

OPENING_BYTES = 4096


def export(db: Database, form: Format, uid: str | None = None) -> Iterator[bytes]:
    with exporter.outgoing(db, uid) as outgoing:
        more = form == "json" and (outgoing.rule_sets or outgoing.deletions)
        if not (outgoing.has_games or more):
            raise Missing("there are no games to export")
        pieces = game_file.write(outgoing) if form == "json" else csv_export.write(outgoing.games)
        yield from (piece.encode() for piece in pieces)


def is_export(opening: bytes) -> bool:
    """Whether a file that starts so is one that an export may replace."""
    text = opening_text(opening)
    return not text or f'"{game_file.FORMAT}"' in text or text.startswith(csv_export.HEADINGS[0])


def opening_text(data: bytes) -> str:
    return data[:OPENING_BYTES].decode(json.detect_encoding(data), "replace").lstrip()
