"""Importing a file, for the app and the command line alike: open it, plan, then apply."""

from collections.abc import Mapping
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Protocol

from scorekeeper.exchange.errors import BadFile, check_size
from scorekeeper.exchange.exporting import opening_text
from scorekeeper.exchange.game_reader import GameFile
from scorekeeper.exchange.plan import ImportPlan, Preview
from scorekeeper.store import undo_point
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.file_format import SQLITE_HEADER
from scorekeeper.store.migrations import Progress, unwatched
from scorekeeper.store.sync import importer
from scorekeeper.store.sync.contents import Incoming
from scorekeeper.store.sync.plan import Changes
from scorekeeper.store.sync.review import Question, Review

if TYPE_CHECKING:
    from scorekeeper.exchange.spreadsheet.reader import Spreadsheet

Answers = Mapping[str, str]

_GAMES_BETWEEN_PAUSES = 200
_OTHER_FILES = {
    SQLITE_HEADER: "this is a store or a backup, not a game file: use Restore, under Files",
    b"\xd0\xcf\x11\xe0": "this is an old or locked Excel file: save it as .xlsx or CSV",
}


class OpenFile(Protocol):
    """A game file or a spreadsheet."""

    def contents(self, review: Review) -> "tuple[Incoming, Spreadsheet | None]":
        """As the review's answers have them."""

    def previews(self, question: Question, answers: Answers) -> dict[str, Preview]:
        """For each of the question's options, if it is one that has any."""


class _OpenGameFile:
    """All of its games have been checked."""

    def __init__(self, file: GameFile) -> None:
        self._file = file

    def contents(self, review: Review) -> tuple[Incoming, None]:
        return self._file.dated(review), None

    def previews(self, question: Question, answers: Answers) -> dict[str, Preview]:
        return {}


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
        # Imported late, since the tablet should not wait for it at every start.
        from scorekeeper.exchange.spreadsheet.file import SpreadsheetFile

        return await db.disk.in_background(partial(SpreadsheetFile, data, name))
    file = GameFile()
    reader = file.read(data)
    while done := await db.disk.in_background(lambda: [*islice(reader, _GAMES_BETWEEN_PAUSES)]):
        progress(done[-1], len(data))
    return _OpenGameFile(file)


async def plan(db: Database, file: OpenFile, answers: Answers) -> ImportPlan:
    review = Review(answers)
    incoming, sheet = await db.disk.in_background(partial(file.contents, review))
    if review.unanswered:
        return ImportPlan(sheet, review, Changes())
    run = partial(importer.run, db, incoming, review, keep=False)
    return ImportPlan(sheet, review, await db.save(run, long=True))


async def apply(
    db: Database, file: OpenFile, answers: Answers, shown: Changes | None = None
) -> ImportPlan:
    """Backs up, then stores all of it, or nothing if a question is open or it is not as `shown`."""
    review = Review(answers)
    incoming, sheet = await db.disk.in_background(partial(file.contents, review))
    if review.unanswered:
        return ImportPlan(sheet, review, Changes())

    def store() -> ImportPlan:
        changes = backups.with_backup(
            db,
            backups.Occasion.IMPORT,
            lambda: importer.run(db, incoming, review, keep=True, shown=shown),
            did_something=lambda made: made.are_kept and bool(made),
        )
        db.checkpoint()
        if sheet or not (changes and changes.are_kept):
            return ImportPlan(sheet, review, changes)
        return ImportPlan(sheet, review, changes, undo_point.after_an_import(db))

    return await db.save(store, long=True)
