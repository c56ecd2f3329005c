"""Storing a file's copy of a game that is here already. `merge_copies.py` decides what it is."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from sqlmodel import Session

from scorekeeper.rules.past import Remarks
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.copies import Copies
from scorekeeper.store.games.editor import GameEditor, Step
from scorekeeper.store.games.sheet_json import dumped, from_text, loaded
from scorekeeper.store.games.stored_game import get_row, when_of
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import deletions, merge_copies, sheet_imports
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.merge_copies import Copy
from scorekeeper.store.sync.new_games import NewGames
from scorekeeper.store.sync.plan import Outcome, PlannedGame
from scorekeeper.store.sync.review import Review

THE_IMPORT = Step("the import")


class CopyWriter:
    """One import's changes to stored games."""

    def __init__(self, session: Session, ids: GameIds, new_games: NewGames, review: Review) -> None:
        self._session = session
        self._ids = ids
        self._new_games = new_games
        self._review = review

    def as_one_game(self, uids: Sequence[str], ids: Sequence[str]) -> Copies:
        """Stored games that the file knows by `ids`, and so to be one, become copies of one."""
        self._new_games.insert(uids)
        rows = [get_row(self._session, uid, even_deleted=True) for uid in uids]
        rows.sort(key=lambda row: row.deleted)
        copies, *others = (Copies(self._session, row) for row in rows)
        for other in others:
            self._ids.join(other.main.uid, copies.main.uid)
            for row in copies.take_over(other):
                copy = GameEditor(self._session, row)
                self.merge(copies, self._as_incoming(copy), copy.players)
        self._ids.learn(copies.main.uid, ids)
        return copies

    def merge(self, copies: Copies, game: IncomingGame, players: Sequence[Player]) -> PlannedGame:
        file = Copy(
            game.game([player.name for player in players]),
            game.when or when_of(copies.main),
            _true_ancestry(game, copies.live),
            game.has_own_id,
        )
        if copies.main.deleted:
            planned = self._meet_a_deleted_game(copies, game, file)
        else:
            agreed = self._meet_live_copies(copies, game, file)
            planned = agreed or self._add_a_rival(copies, game, file, players)
        if copies.retire_superseded():
            planned = PlannedGame.as_stored(Outcome.UPDATED, GameEditor(self._session, copies.main))
        if planned.outcome not in (Outcome.ALREADY_HERE, Outcome.STILL_DELETED):
            copies.write()
        return planned

    def _meet_a_deleted_game(self, copies: Copies, game: IncomingGame, file: Copy) -> PlannedGame:
        copy = GameEditor(self._session, copies.main)
        is_later = version_vector.has_unseen_changes(file.ancestry, version_vector.of(copy.row))
        uid = game.uid if game.copy_of else copy.row.uid
        offer = deletions.meet_a_copy(copy, uid, file.ancestry, self._review)
        if copy.row.deleted:
            return PlannedGame.as_stored(Outcome.STILL_DELETED, copy, offer)
        if is_later:
            self._write(copy, file, game)
        return PlannedGame.as_stored(Outcome.BROUGHT_BACK, copy, offer)

    def _meet_live_copies(
        self, copies: Copies, game: IncomingGame, file: Copy
    ) -> PlannedGame | None:
        """None if it disagrees with them all."""
        editors = [GameEditor(self._session, row) for row in copies.live]
        # A copy that has seen all of the file's must have its say before an older one.
        editors.sort(key=lambda e: not version_vector.includes(_stored(e).ancestry, file.ancestry))
        for editor in editors:
            stored = _stored(editor)
            if result := merge_copies.by_ancestry(stored, file):
                return self._settle(editor, stored, file, result, game)
        for editor in editors:
            stored = _stored(editor)
            if result := merge_copies.by_sheet(stored, file, self._review):
                return self._settle(editor, stored, file, result, game)
        return None

    def _settle(
        self, editor: GameEditor, stored: Copy, file: Copy, result: Copy, game: IncomingGame
    ) -> PlannedGame:
        if result is not stored:
            self._write(editor, result, game)
        if merge_copies.is_a_new_version(result, stored, file):
            version_vector.note_change(self._session, editor.row)
        unchanged = result.says_the_same_as(stored)
        return PlannedGame.as_stored(Outcome.ALREADY_HERE if unchanged else Outcome.UPDATED, editor)

    def _write(self, editor: GameEditor, result: Copy, game: IncomingGame) -> None:
        row = editor.row
        if not result.says_the_same_as(_stored(editor)):
            ended = game.ended or row.ended
            seconds = game.seconds or row.seconds
            editor.take_step(THE_IMPORT, result.game, result.when)
            row.ended = ended if result.game.over else None
            row.seconds = seconds
            row.exported = True
        version_vector.absorb(row, result.ancestry)
        self._take_its_import(row, game)

    def _take_its_import(self, row: GameRow, game: IncomingGame) -> None:
        """A game belongs to an import only while each of its copies does, and then to the later."""
        here = sheet_imports.of(self._session, row)
        if not (here and game.from_import):
            row.import_uid = None
        elif game.from_import.is_later_than(here):
            row.import_uid = game.from_import.uid
        if game.before_edits:
            row.before_edits = dumped(game.before_edits)

    def _add_a_rival(
        self, copies: Copies, game: IncomingGame, file: Copy, players: Sequence[Player]
    ) -> PlannedGame:
        uid = uuid4().hex
        rival = replace(game, when=file.when, ancestry=file.ancestry)
        self._new_games.add(uid, rival, players, game.import_uid, copy_of=copies.main.uid)
        self._new_games.insert([uid])
        copies.rivals.append(get_row(self._session, uid))
        return PlannedGame(Outcome.DISPUTED, rival, players)

    def _as_incoming(self, copy: GameEditor) -> IncomingGame:
        row = copy.row
        game = IncomingGame.of(copy.game, row.uid, when_of(row), version_vector.of(row))
        game.from_import = sheet_imports.of(self._session, row)
        game.before_edits = loaded(Remarks, row.before_edits) if row.before_edits else None
        return game


def _stored(editor: GameEditor) -> Copy:
    return Copy(editor.game, when_of(editor.row), version_vector.of(editor.row))


def _true_ancestry(game: IncomingGame, stored: Sequence[GameRow]) -> version_vector.Ancestry:
    """A copy that claims a stored one's very ancestry, with another sheet, was edited by hand."""
    if any(version_vector.of(row) == game.ancestry and row.sheet != game.sheet for row in stored):
        return version_vector.found_as(from_text(game.sheet), game.names)
    return game.ancestry
