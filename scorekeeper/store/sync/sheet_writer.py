"""Storing a spreadsheet's games, in place of what an earlier version of it gave."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from sqlmodel import Session

from scorekeeper.rules.copies import say_the_same, with_winner_named_by
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.past import Remarks, under_rules
from scorekeeper.rules.words import count
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.copies import Copies
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.sheet_json import dumped, loaded
from scorekeeper.store.games.stored_game import get_row, when_of
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import deletions, sheet_imports
from scorekeeper.store.sync.contents import Incoming, SheetImport
from scorekeeper.store.sync.copy_writer import THE_IMPORT, CopyWriter
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.match_rows import GameToMatch, RowMatcher, without_repeated_tabs
from scorekeeper.store.sync.new_games import NewGames
from scorekeeper.store.sync.plan import Outcome, PlannedGame, described
from scorekeeper.store.sync.questions import DELETE, GoneFromSheet
from scorekeeper.store.sync.review import Review
from scorekeeper.store.sync.sheet_versions import earlier_versions


class SheetWriter:
    """One import of a spreadsheet."""

    def __init__(
        self, session: Session, sheet: Incoming, ids: GameIds, new_games: NewGames, review: Review
    ) -> None:
        self._session = session
        self._sheet = sheet
        self._ids = ids
        self._new_games = new_games
        self._review = review
        self._copy_writer = CopyWriter(session, ids, new_games, review)
        # The earlier imports that were this very sheet.
        self.replaces: list[SheetImport] = []
        self._import_uid = ""

    def write(self, seatings: Sequence[Sequence[Player]]) -> list[PlannedGame]:
        session = self._session
        rows = self._rows(seatings)
        RowMatcher(session, rows, self._ids).match()
        matched = {row.stored_uid for row in rows if row.stored_uid}
        earlier = earlier_versions(session, self._sheet, matched, self._review)
        self.replaces = earlier.imports
        self._record_the_import(rows)
        sheet_imports.hand_over(session, self._import_uid, but=matched | earlier.lacking)
        planned = [self._write_row(row) for row in rows]
        adds_games = any(game.outcome is Outcome.ADDED for game in planned)
        if adds_games or self.replaces:
            # The app's own CSV is only a copy of the games that it has.
            shared = {row.stored_uid for row in rows if row.stored_uid and not row.game.has_own_id}
            sheet_imports.record_also_in(session, self._import_uid, shared)
        lacking = [get_row(session, uid, even_deleted=True) for uid in sorted(earlier.lacking)]
        if adds_games:
            self._mention_deleted(lacking)
        return planned + self._remove([row for row in lacking if not row.deleted])

    def _rows(self, seatings: Sequence[Sequence[Player]]) -> list[GameToMatch]:
        seated = zip(self._sheet.games, seatings, strict=True)
        every = [GameToMatch(game, game.when, players) for game, players in seated if game.when]
        rows = without_repeated_tabs(every)
        if repeats := len(every) - len(rows):
            self._review.note(f"A game on several tabs counts once: {count(repeats, 'repeat')}.")
        return rows

    def _record_the_import(self, rows: Sequence[GameToMatch]) -> None:
        """Two devices that import one sheet give the import one id."""
        named = [earlier.uid for earlier in self.replaces if earlier.name]
        games = sorted(row.game.uid for row in rows)
        name = self._sheet.sheet_name or ""
        self._import_uid = min(named, default=version_vector.digest(name, games))
        source = SheetImport(self._import_uid, name, datetime.now(UTC))
        sheet_imports.record(self._session, [source])
        sheet_imports.take_over(self._session, source.uid, [each.uid for each in self.replaces])

    def _write_row(self, row: GameToMatch) -> PlannedGame:
        if row.is_unchanged:
            return PlannedGame(Outcome.ALREADY_HERE, row.game, row.players)
        if not row.stored_uid:
            self._ids.learn(row.uid, [row.uid])
            self._new_games.add(row.uid, row.game, row.players, self._import_uid)
            return PlannedGame(Outcome.ADDED, replace(row.game, uid=row.uid), row.players)
        self._ids.learn(row.stored_uid, [row.uid])
        stored = get_row(self._session, row.stored_uid, even_deleted=True)
        if stored.deleted:
            return self._meet_a_deleted_game(GameEditor(self._session, stored), row)
        if row.game.has_own_id and stored.import_uid != self._import_uid:
            # The app's own CSV is a copy of a game, and must not take it from its import.
            copy = replace(row.game, from_import=sheet_imports.of(self._session, stored))
            return self._copy_writer.merge(Copies(self._session, stored), copy, row.players)
        editor = GameEditor(self._session, stored)
        changed = self._bring_up_to_date(editor, row)
        return PlannedGame.as_stored(Outcome.UPDATED if changed else Outcome.ALREADY_HERE, editor)

    def _meet_a_deleted_game(self, editor: GameEditor, row: GameToMatch) -> PlannedGame:
        stored = editor.row
        offer = None
        # An export from before a correction must not bring back what was corrected.
        is_an_old_copy = row.game.has_own_id and stored.import_uid != self._import_uid
        if stored.withdrawn and not is_an_old_copy:
            stored.deleted = False
            stored.import_uid = self._import_uid
            editor.note_change()
        else:
            offer = deletions.meet_a_copy(editor, stored.uid, row.game.ancestry, self._review)
        if stored.deleted:
            return PlannedGame.as_stored(Outcome.STILL_DELETED, editor, offer)
        self._bring_up_to_date(editor, row)
        Copies(self._session, stored).write()
        return PlannedGame.as_stored(
            Outcome.BROUGHT_BACK if offer else Outcome.ADDED, editor, offer
        )

    def _bring_up_to_date(self, editor: GameEditor, row: GameToMatch) -> bool:
        """What was entered in the app stays, unless the sheet has changed that very thing."""
        stored = editor.row
        sheets = row.game.game([player.name for player in row.players])
        if not row.game.says_which_game:
            sheets = _called_as_before(sheets, editor)
        is_this_sheets = stored.import_uid == self._import_uid
        when = when_of(stored)
        if stored.import_uid and not stored.before_edits:
            game = sheets if is_this_sheets else _with_what_it_omits(sheets, editor.game)
            when = row.when if is_this_sheets or row.when.started else when
        else:
            before = loaded(Remarks, stored.before_edits or "{}")
            game = _with_changed_remarks(editor.game, sheets, before, may_erase=is_this_sheets)
            is_as_the_sheet = stored.import_uid and say_the_same(game, sheets) and when == row.when
            stored.before_edits = None if is_as_the_sheet else dumped(Remarks.of(sheets))
        version_vector.absorb(stored, row.game.ancestry)
        if say_the_same(game, editor.game) and when == when_of(stored):
            return False
        editor.take_step(THE_IMPORT, game, when)
        editor.note_change(version_vector.A_SHEET)
        return True

    def _mention_deleted(self, lacking: Sequence[GameRow]) -> None:
        """Once, since nothing can tell whether a new row is a deleted one, corrected."""
        for row in lacking:
            if row.deleted:
                row.import_uid = None
                self._review.note(
                    f"{described(GameEditor(self._session, row))}, which you deleted, is no longer "
                    "in the sheet as it was. If its row was corrected, it is among those added."
                )

    def _remove(self, lacking: Sequence[GameRow]) -> list[PlannedGame]:
        planned = []
        removed = []
        for row in lacking:
            editor = GameEditor(self._session, row)
            offer = GoneFromSheet(row.uid, described(editor), edited=bool(row.before_edits))
            goes = self._review.ask(offer) == DELETE
            if goes:
                removed.append(row)
            elif offer.given:
                # The user has said that it is a game, whatever the sheet says from now on.
                row.import_uid = None
                editor.note_change()
            outcome = Outcome.REMOVED if goes else Outcome.KEPT
            planned.append(PlannedGame.as_stored(outcome, editor, offer))
        sheet_imports.withdraw(self._session, removed)
        return planned


def _called_as_before(sheets: AnyGame, editor: GameEditor) -> AnyGame:
    """As a sheet last called it, for one that does not say which game it is."""
    stored = editor.row
    if sheets.kind != editor.game.kind or not (stored.import_uid or stored.before_edits):
        return sheets
    before = Remarks.of(editor.game)
    if stored.before_edits:
        before = loaded(Remarks, stored.before_edits)
    return under_rules(sheets, before.rules_name)


def _with_what_it_omits(sheets: AnyGame, stored: AnyGame) -> AnyGame:
    """A sheet with no column for notes or winners takes none from another sheet's game."""
    game = replace(sheets, note=sheets.note or stored.note)
    return game if game.tie_winner is not None else with_winner_named_by(game, stored)


def _with_changed_remarks(
    stored: AnyGame, sheets: AnyGame, before: Remarks, *, may_erase: bool
) -> AnyGame:
    """`before` is what a sheet last said of this game."""
    game = stored
    has_its_own_note = stored.note not in ("", before.note)
    if sheets.note:
        takes_the_note = bool(stored.past_totals) or not has_its_own_note
    else:
        takes_the_note = may_erase and not has_its_own_note
    if takes_the_note and sheets.note != before.note:
        game = replace(game, note=sheets.note)
    if stored.past_totals and sheets.kind == stored.kind and sheets.rules_name != before.rules_name:
        game = under_rules(game, sheets.rules_name)
    return game if game.tie_winner is not None else with_winner_named_by(game, sheets)
