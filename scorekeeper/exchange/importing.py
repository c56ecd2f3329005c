"""Importing a file, for the app and the command line alike: open it, plan, then apply."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING
from uuid import uuid4

from scorekeeper.exchange.errors import BadFile, check_size
from scorekeeper.exchange.exporting import opening_text
from scorekeeper.exchange.game_reader import GameFile
from scorekeeper.rules.names import tidy
from scorekeeper.rules.words import count, listed
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.file_format import SQLITE_HEADER
from scorekeeper.store.db.migrations import Progress, unwatched
from scorekeeper.store.sync import importer
from scorekeeper.store.sync.contents import Incoming, SheetImport
from scorekeeper.store.sync.plan import Changes, Outcome, Review

if TYPE_CHECKING:
    from scorekeeper.exchange.spreadsheet.roles import Layout
    from scorekeeper.exchange.spreadsheet.tables import Table

Tables = list[tuple["Table", "Layout"]]
# A file that has been opened. It gives its contents, as the review's answers have them.
OpenFile = Callable[[Review], tuple[Incoming, Tables]]

_GAMES_BETWEEN_PAUSES = 200
_WORKBOOK = b"PK\3\4"
_OTHER_FILES = {
    SQLITE_HEADER: "this is a store or a backup, not a game file: use Restore, under Files",
    b"\xd0\xcf\x11\xe0": "this is an old or locked Excel file: save it as .xlsx or CSV",
}
# Before it is done, and after.
OUTCOME_WORDS = {
    Outcome.ADDED: ("new", "added"),
    Outcome.UPDATED: ("to bring up to date", "brought up to date"),
    Outcome.BROUGHT_BACK: ("to bring back", "brought back"),
    Outcome.DELETED: ("to delete", "deleted"),
    Outcome.ALREADY_HERE: ("here already", "already here"),
    Outcome.STILL_DELETED: ("deleted here", "left deleted"),
    Outcome.DISPUTED: ("in dispute", "kept beside a copy that disagrees (pick one in History)"),
}


@dataclass(frozen=True)
class Plan:
    """What an import would do, or has done."""

    incoming: Incoming
    tables: Tables
    review: Review
    changes: Changes

    @property
    def summary(self) -> str:
        """For before it is done."""
        parts = [f"{n:,} {OUTCOME_WORDS[outcome][0]}" for outcome, n in self._counts.items()]
        if rules := self.changes.rule_sets:
            parts.append(f"{count(rules, 'set')} of house rules")
        return " · ".join(parts) or "No games"

    @property
    def report(self) -> str:
        parts = [f"{count(n, 'game')} {OUTCOME_WORDS[each][1]}" for each, n in self._counts.items()]
        if rules := self.changes.rule_sets:
            parts.append(f"{count(rules, 'set')} of house rules added")
        return f"{listed(parts)}." if parts else "The file holds no games."

    @property
    def _counts(self) -> dict[Outcome, int]:
        counts = Counter(self.changes.outcomes)
        return {outcome: counts[outcome] for outcome in OUTCOME_WORDS if counts[outcome]}


async def open_file(
    db: Database, data: bytes, progress: Progress = unwatched, *, name: str = ""
) -> OpenFile:
    """Progress is counted in bytes. A spreadsheet's games remember its `name`."""
    check_size(len(data))
    for signature, complaint in _OTHER_FILES.items():
        if data.startswith(signature):
            raise BadFile(complaint)
    if not (opening := opening_text(data)):
        raise BadFile("the file is empty")
    if not opening.startswith(("{", "[")):
        return await db.disk.in_background(partial(_open_spreadsheet, data, name))
    file = GameFile()
    reader = file.read(data)
    while done := await db.disk.in_background(lambda: [*islice(reader, _GAMES_BETWEEN_PAUSES)]):
        progress(done[-1], len(data))
    return lambda review: (file.dated(review), [])


async def plan(db: Database, file: OpenFile, answers: Mapping[str, str]) -> Plan:
    return await _run(db, file, answers, keep=False)


async def apply(db: Database, file: OpenFile, answers: Mapping[str, str]) -> Plan:
    """Backs up, then stores all of it. While a question is unanswered, it stores nothing."""
    return await _run(db, file, answers, keep=True)


async def _run(db: Database, file: OpenFile, answers: Mapping[str, str], *, keep: bool) -> Plan:
    review = Review(answers)
    incoming, tables = await db.disk.in_background(partial(file, review))
    run = partial(importer.run, db, incoming, review, keep=keep)

    def store() -> Changes:
        changes = backups.with_backup(
            db, backups.Occasion.IMPORT, run, lambda made: bool(made) and not review.unanswered
        )
        db.checkpoint()
        return changes

    return Plan(incoming, tables, review, await db.save(store if keep else run, long=True))


def _open_spreadsheet(data: bytes, name: str) -> OpenFile:
    # Imported late, since the tablet should not wait for these at every start.
    from scorekeeper.exchange.spreadsheet import grid, reader

    source = SheetImport(uuid4().hex, tidy(name), datetime.now(UTC))
    sheets = None
    if data.startswith(_WORKBOOK):
        from scorekeeper.exchange.spreadsheet.workbook import read_workbook

        sheets = read_workbook(data)

    def read(review: Review) -> tuple[Incoming, Tables]:
        found = reader.read([grid.read_csv(data, review)] if sheets is None else sheets, review)
        for game in found.games:
            game.from_import = source
        return Incoming(found.games), found.tables

    return read
