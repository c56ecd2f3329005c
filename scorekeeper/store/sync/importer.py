"""Storing a file's contents, in one transaction."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import Session

from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.games import version_vector
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import deletions, sheet_imports
from scorekeeper.store.sync.contents import Deletion, Incoming, IncomingGame, give_ids
from scorekeeper.store.sync.copy_writer import CopyWriter
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.match_games import GameMatcher
from scorekeeper.store.sync.match_players import PlayerMatcher
from scorekeeper.store.sync.new_games import NewGames
from scorekeeper.store.sync.plan import Changes, Outcome, PlannedGame
from scorekeeper.store.sync.review import Review
from scorekeeper.store.sync.sheet_writer import SheetWriter

Seatings = Sequence[Sequence[Player]]


def run(
    db: Database, incoming: Incoming, review: Review, *, keep: bool, shown: Changes | None = None
) -> Changes:
    """Nothing is kept while a question is open, or if it would not do just what was `shown`."""
    give_ids(incoming.games)
    with db.writing() as session:
        work = _Import(session, incoming, review, keep=keep)
        changes = work.changes()
        if keep and not review.unanswered and (shown is None or changes.are_the_same_as(shown)):
            work.finish()
            return replace(changes, are_kept=True)
        session.rollback()
        return changes


class _Import:
    """The steps of one."""

    def __init__(self, session: Session, incoming: Incoming, review: Review, *, keep: bool) -> None:
        self._session = session
        self._incoming = incoming
        self._review = review
        self._ids = GameIds(session)
        self._new_games = NewGames(session, keep=keep)
        self._copy_writer = CopyWriter(session, self._ids, self._new_games, review)

    def changes(self) -> Changes:
        session = self._session
        incoming = self._incoming
        # First, since two spellings that met only in a deleted game can be merged.
        deleted = self._apply_deletions()
        people = PlayerMatcher(session, incoming, self._ids, self._review)
        seatings = people.seatings()
        replaces = []
        if incoming.sheet_name is None:
            games = self._take_copies(seatings)
        else:
            sheet = SheetWriter(session, incoming, self._ids, self._new_games, self._review)
            games = sheet.write(seatings)
            replaces = sheet.replaces
        return Changes(
            games=self._with_earlier_deletions(games) + deleted,
            rule_sets=sum(rule_sets.take_in(session, rules) for rules in incoming.rule_sets),
            changes_players=people.changes.made,
            people=people.by_name(),
            new_players=frozenset(people.changes.added),
            replaces=replaces,
        )

    def finish(self) -> None:
        self._new_games.insert_all()
        self._ids.write()

    def _apply_deletions(self) -> list[PlannedGame]:
        known = [each for each in self._incoming.deletions if self._ids.find(each.ids)]
        unknown = [each for each in self._incoming.deletions if not self._ids.find(each.ids)]
        deletions.remember(self._session, unknown)
        return [planned for deletion in known if (planned := self._apply(deletion))]

    def _apply(self, deletion: Deletion) -> PlannedGame | None:
        copies = self._copy_writer.as_one_game(self._ids.find(deletion.ids), deletion.ids)
        return deletions.apply_deletion(copies, deletion, self._review)

    def _with_earlier_deletions(self, games: list[PlannedGame]) -> list[PlannedGame]:
        """A game that is new here may have been deleted, by a file that came before it."""
        stay_deleted = {}
        for deletion in deletions.remembered(self._session):
            if not (uids := self._ids.find(deletion.ids)):
                continue
            deletions.forget(self._session, deletion)
            if deletion.withdrawn and self._incoming.sheet_name is not None:
                game = self._copy_writer.as_one_game(uids, deletion.ids).main
                version_vector.absorb(game, deletion.ancestry)
                version_vector.note_change(self._session, game)
            elif (planned := self._apply(deletion)) and planned.outcome is Outcome.DELETED:
                stay_deleted[uids[0]] = replace(planned, outcome=Outcome.STILL_DELETED)
        if not stay_deleted:
            return games
        return [stay_deleted.get(self._stored_uid(game.content), game) for game in games]

    def _stored_uid(self, game: IncomingGame) -> str:
        return next(iter(self._ids.of(game)), "")

    def _take_copies(self, seatings: Seatings) -> list[PlannedGame]:
        """A game file's games."""
        games = self._incoming.games
        sources = dict.fromkeys(game.from_import for game in games)
        sheet_imports.record(self._session, filter(None, sources))
        matches = GameMatcher(self._session, games, seatings, self._ids).matches()
        unchanged = self._unchanged(seatings)
        planned = []
        for index, game in enumerate(games):
            if index in unchanged:
                planned.append(PlannedGame(Outcome.ALREADY_HERE, game, seatings[index]))
            else:
                planned.append(self._take_copy(game, seatings[index], matches.get(index)))
        return planned

    def _take_copy(
        self, game: IncomingGame, players: Sequence[Player], match: str | None
    ) -> PlannedGame:
        uids = self._ids.of(game)
        if match and not uids:
            uids = [match]
        if uids:
            copies = self._copy_writer.as_one_game(uids, game.ids)
            return self._copy_writer.merge(copies, game, players)
        uid = game.ids[0]
        self._ids.learn(uid, game.ids)
        self._new_games.add(uid, game, players, game.import_uid)
        return PlannedGame(Outcome.ADDED, game, players)

    def _unchanged(self, seatings: Seatings) -> set[int]:
        """Most of a file is usually here already, and that is quicker to see in batches."""
        games = self._incoming.games
        return {
            index
            for index, row, players in self._ids.stored_copies(games)
            if not row.deleted
            and version_vector.of(row) == games[index].ancestry
            and row.sheet == games[index].sheet
            and [player.id for player in players] == [player.id for player in seatings[index]]
            and all(self._ids.find([each]) == [row.uid] for each in games[index].ids)
        }
