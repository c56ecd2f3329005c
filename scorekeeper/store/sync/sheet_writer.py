"""Storing a spreadsheet's games, in place of what an earlier version of it gave."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from sqlmodel import Session, col, select, update

from scorekeeper.rules.copies import say_the_same, with_winner_named_by
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import name_key
from scorekeeper.rules.past import Remarks, under_rules
from scorekeeper.rules.words import count
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.sheet_json import dumped, loaded
from scorekeeper.store.games.stored_game import get_row, when_of
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import deletions, sheet_imports, version_vector
from scorekeeper.store.sync.contents import IncomingGame, SheetImport
from scorekeeper.store.sync.copy_writer import THE_IMPORT, CopyWriter
from scorekeeper.store.sync.disputes import Copies
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.match_rows import RowMatcher, SheetRow, without_repeated_tabs
from scorekeeper.store.sync.new_games import NewGames
from scorekeeper.store.sync.plan import Outcome, PlannedGame, described
from scorekeeper.store.sync.questions import DELETE, REPLACE, CorrectedSheet, GoneFromSheet
from scorekeeper.store.sync.review import Review


class SheetWriter:
    """One import of a spreadsheet."""

    def __init__(
        self, session: Session, name: str, ids: GameIds, new_games: NewGames, review: Review
    ) -> None:
        self._session = session
        self._name = name
        self._ids = ids
        self._new_games = new_games
        self._review = review
        self._copy_writer = CopyWriter(session, ids, new_games, review)
        # The earlier imports that were this very sheet.
        self.replaces: list[SheetImport] = []
        self._import_uid = ""

    def write(
        self, games: Sequence[IncomingGame], seatings: Sequence[Sequence[Player]]
    ) -> list[PlannedGame]:
        rows = self._rows(games, seatings)
        RowMatcher(self._session, rows, self._ids).match()
        lacking = self._find_earlier_versions(rows)
        self._record_the_import(rows)
        planned = [self._write_row(row) for row in rows]
        if any(game.outcome is Outcome.ADDED for game in planned):
            self._mention_deleted(lacking)
        return planned + self._remove([row for row in lacking if not row.deleted])

    def _rows(
        self, games: Sequence[IncomingGame], seatings: Sequence[Sequence[Player]]
    ) -> list[SheetRow]:
        seated = zip(games, seatings, strict=True)
        every = [SheetRow(game, game.when, players) for game, players in seated if game.when]
        rows = without_repeated_tabs(every)
        if repeats := len(every) - len(rows):
            self._review.note(f"A game on several tabs counts once: {count(repeats, 'repeat')}.")
        return rows

    def _find_earlier_versions(self, rows: Sequence[SheetRow]) -> list[GameRow]:
        """Returns their games that this sheet lacks, with those that the user has deleted."""
        matched = {row.stored_uid for row in rows}
        in_common: set[str | None] = set()
        lacking: dict[str | None, dict[str, bool]] = defaultdict(dict)
        imported = select(GameRow.uid, GameRow.import_uid, GameRow.deleted, GameRow.withdrawn)
        imported = imported.where(col(GameRow.import_uid) > "", col(GameRow.copy_of).is_(None))
        for uid, source, deleted, withdrawn in self._session.exec(imported):
            if uid in matched:
                in_common.add(source)
            elif not withdrawn:
                lacking[source][uid] = deleted
        uids: list[str] = []
        for earlier in sheet_imports.every(self._session).values():
            its_games = lacking[earlier.uid]
            live = sum(not deleted for deleted in its_games.values())
            same_name = bool(earlier.name) and name_key(earlier.name) == name_key(self._name)
            games_in_common = earlier.uid in in_common
            if not (same_name or games_in_common):
                continue
            if live:
                question = CorrectedSheet(
                    earlier, live, same_name=same_name, games_in_common=games_in_common
                )
                if self._review.ask(question) != REPLACE:
                    continue
            if live or (same_name and games_in_common):
                self.replaces.append(earlier)
            uids += its_games
        return [get_row(self._session, uid, even_deleted=True) for uid in sorted(uids)]

    def _record_the_import(self, rows: Sequence[SheetRow]) -> None:
        """Two devices that import one sheet give the import one id."""
        named = [earlier.uid for earlier in self.replaces if earlier.name]
        games = sorted(row.game.uid for row in rows)
        self._import_uid = min(named, default=version_vector.digest(self._name, games))
        source = SheetImport(self._import_uid, self._name, datetime.now(UTC))
        sheet_imports.record(self._session, [source])
        others = [earlier.uid for earlier in self.replaces if earlier.uid != source.uid]
        theirs = update(GameRow).where(col(GameRow.import_uid).in_(others))
        self._session.exec(theirs.values(import_uid=source.uid))

    def _write_row(self, row: SheetRow) -> PlannedGame:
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

    def _meet_a_deleted_game(self, editor: GameEditor, row: SheetRow) -> PlannedGame:
        stored = editor.row
        offer = None
        if stored.withdrawn:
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

    def _bring_up_to_date(self, editor: GameEditor, row: SheetRow) -> bool:
        """What was entered in the app stays, unless the sheet has changed that very thing."""
        stored = editor.row
        sheets = row.game.game([player.name for player in row.players])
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
