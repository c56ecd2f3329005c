"""Storing a file's contents, in one transaction."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlmodel import Session, func, select

from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, ResultRow, SeatRow, SheetImportRow
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.sheet_json import to_text
from scorekeeper.store.games.stored_game import get_row, when_of, when_values
from scorekeeper.store.stats.results import Values, insert_all, result_values, seat_values
from scorekeeper.store.sync import version_vector
from scorekeeper.store.sync.contents import Deletion, Incoming, IncomingGame, SheetImport, give_ids
from scorekeeper.store.sync.disputes import Copies
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.match_games import GameMatcher, Match
from scorekeeper.store.sync.match_players import PlayerMatcher
from scorekeeper.store.sync.merge_copies import CopyMerger, apply_deletion
from scorekeeper.store.sync.plan import Changes, Outcome, Review
from scorekeeper.when import When

_BATCH = 500

Seating = Sequence[PlayerRow]


def run(db: Database, incoming: Incoming, review: Review, *, keep: bool) -> Changes:
    """Nothing is kept, either, while a question is unanswered."""
    games = incoming.games
    give_ids(games)
    with db.writing() as session:
        ids = GameIds(session)
        people = PlayerMatcher(session, incoming, ids, review)
        seatings = people.seatings()
        matches = GameMatcher(session, games, seatings, ids).matches(review)
        unchanged = _unchanged(games, seatings, ids)
        writer = _Writer(session, ids, review, keep=keep)
        outcomes = [
            Outcome.ALREADY_HERE
            if index in unchanged
            else writer.take(game, seatings[index], matches.get(index))
            for index, game in enumerate(games)
        ]
        outcomes += [Outcome.DELETED for gone in incoming.deletions if writer.delete(gone)]
        new_rules = sum(rule_sets.take_in(session, rules) for rules in incoming.rule_sets)
        if keep and not review.unanswered:
            writer.insert_waiting()
            ids.write()
        else:
            session.rollback()
        return Changes(outcomes, new_rules, people.changes.made)


def _unchanged(
    games: Sequence[IncomingGame], seatings: Sequence[Seating], ids: GameIds
) -> set[int]:
    """Most of a file is usually here already, and that is quicker to see in batches."""
    return {
        index
        for index, row, players in ids.stored_copies(games)
        if (row.deleted, version_vector.of(row)) == (False, games[index].ancestry)
        and row.sheet == games[index].sheet
        and [player.id for player in players] == [player.id for player in seatings[index]]
        and all(ids.find([each]) == [row.uid] for each in games[index].ids)
    }


class _Writer:
    """Inserts new games in batches, which is many times quicker than a row at a time."""

    def __init__(self, session: Session, ids: GameIds, review: Review, *, keep: bool) -> None:
        self._session, self._ids, self._review, self._keep = session, ids, review, keep
        self._last_id = session.exec(select(func.max(GameRow.id))).one() or 0
        self._imports = set(session.exec(select(SheetImportRow.uid)))
        # By id: each new game with its players' numbers, and the id of any game that it rivals.
        self._waiting: dict[str, tuple[IncomingGame, list[int], str | None]] = {}

    def take(self, game: IncomingGame, players: Seating, match: Match | None) -> Outcome:
        uids = self._ids.of(game) or ([match.uid] if match else [])
        if not uids:
            uid = game.ids[0]
            self._ids.learn(uid, game.ids)
            self._waiting[uid] = game, [player.id for player in players], None
            if self._keep and len(self._waiting) >= _BATCH:
                self.insert_waiting()
            return Outcome.ADDED
        copies = self._as_one_game(uids, game.ids)
        names, numbers = [player.name for player in players], [player.id for player in players]
        return self._merge(copies, game, names, numbers, corrected=bool(match and match.corrected))

    def delete(self, deletion: Deletion) -> bool:
        if not (uids := self._ids.find(deletion.ids)):
            return False
        copies = self._as_one_game(uids, deletion.ids)
        deleted = apply_deletion(copies, deletion, self._review)
        if deleted:
            copies.write()
        return deleted

    def insert_waiting(self, uids: Sequence[str] | None = None) -> None:
        games: list[Values] = []
        seats: list[Values] = []
        results: list[Values] = []
        now = datetime.now(UTC)
        for uid in list(self._waiting) if uids is None else uids:
            game, players, copy_of = self._waiting.pop(uid)
            self._last_id += 1
            if game.from_import:
                self._store_import(game.from_import)
            when = game.when or When.at(now)
            games.append(
                {
                    **when_values(when),
                    "id": self._last_id,
                    "uid": uid,
                    "kind": game.kind,
                    "ended": game.ended,
                    "seconds": game.seconds,
                    "note_key": game.note_key,
                    "touched": min(when.moment + timedelta(seconds=game.seconds or 0), now),
                    "over": bool(game.results),
                    "exported": True,
                    "copy_of": copy_of,
                    "import_uid": game.from_import and game.from_import.uid,
                    "sheet": game.sheet,
                    "ancestry": to_text(game.ancestry),
                }
            )
            seats += seat_values(self._last_id, players)
            if not copy_of:
                results += result_values(self._last_id, game.kind, when, players, game.results)
        for table, values in ((GameRow, games), (SeatRow, seats), (ResultRow, results)):
            insert_all(self._session, table, values)

    def _store_import(self, source: SheetImport) -> None:
        if source.uid not in self._imports:
            self._imports.add(source.uid)
            self._session.add(SheetImportRow(**asdict(source)))
            self._session.flush()

    def _merge(
        self,
        copies: Copies,
        game: IncomingGame,
        names: Sequence[str],
        players: list[int],
        *,
        corrected: bool = False,
    ) -> Outcome:
        merger = CopyMerger(self._session, game, names, self._review)
        outcome = merger.merge(copies, corrected=corrected)
        if outcome is Outcome.DISPUTED:
            uid, when = uuid4().hex, game.when or when_of(copies.main)
            rival = replace(game, when=when, ancestry=merger.ancestry)
            self._waiting[uid] = rival, players, copies.main.uid
            self.insert_waiting([uid])
            copies.rivals.append(get_row(self._session, uid))
        if copies.retire_superseded():
            outcome = Outcome.UPDATED
        if outcome not in (Outcome.ALREADY_HERE, Outcome.STILL_DELETED):
            copies.write()
        return outcome

    def _as_one_game(self, uids: Sequence[str], ids: Sequence[str]) -> Copies:
        """Games that the file knows to be one become copies of each other."""
        self.insert_waiting([uid for uid in uids if uid in self._waiting])
        rows = [get_row(self._session, uid, even_deleted=True) for uid in uids]
        copies, *others = (
            Copies(self._session, row) for row in sorted(rows, key=lambda r: r.deleted)
        )
        for other in others:
            self._ids.join(other.main.uid, copies.main.uid)
            for row in copies.take_over(other):
                copy = GameEditor(self._session, row)
                game = IncomingGame.of(copy.game, row.uid, when_of(row), version_vector.of(row))
                self._merge(copies, game, copy.game.players, copy.player_ids)
        self._ids.learn(copies.main.uid, ids)
        return copies
