"""Which stored game each of a spreadsheet's games is."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sqlmodel import Session

from scorekeeper.store.games.stored_game import when_of
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import same_result
from scorekeeper.store.sync.contents import IncomingGame, possible_ids
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.same_result import TIME_TESTS, ResultKey, StoredResults, result_key
from scorekeeper.when import When


@dataclass(slots=True, eq=False)
class GameToMatch:
    """One of the sheet's games, with its players here."""

    game: IncomingGame
    when: When
    players: Sequence[Player]
    # The id of the stored game that it is.
    stored_uid: str | None = None
    # Whether that game is just as the sheet has it.
    is_unchanged: bool = False
    # The id that the sheet gives it. A stored game may already answer to it.
    uid: str = ""

    @property
    def key(self) -> ResultKey:
        names = (player.name for player in self.players)
        return result_key(self.when.day, names, self.game.results)


def without_repeated_tabs(rows: Sequence[GameToMatch]) -> list[GameToMatch]:
    """A game that is on two tabs counts once. Two alike on one tab are two games."""
    if len({row.game.tab for row in rows}) < 2:
        return list(rows)
    alike: dict[ResultKey, list[GameToMatch]] = defaultdict(list)
    for row in rows:
        alike[row.key].append(row)
    kept = {row for group in alike.values() for row in _one_of_each(group)}
    return [row for row in rows if row in kept]


def _one_of_each(alike: Sequence[GameToMatch]) -> list[GameToMatch]:
    kept: list[tuple[GameToMatch, set[str]]] = []
    # Where one tab says more of a game than another, that one stands for it.
    for row in sorted(alike, key=lambda row: (not row.when.started, not row.game.note_key)):
        for other, tabs in kept:
            if row.game.tab not in tabs and row.when.is_same_as(other.when):
                tabs.add(row.game.tab)
                break
        else:
            kept.append((row, {row.game.tab}))
    return [row for row, _ in kept]


class RowMatcher:
    """Each stored game answers for one of the sheet's games at most."""

    def __init__(self, session: Session, rows: Sequence[GameToMatch], ids: GameIds) -> None:
        self._session = session
        self._rows = rows
        self._ids = ids
        self._taken: set[str] = set()
        self._given: set[str] = set()

    def match(self) -> None:
        self._match_unchanged()
        self._match_own_ids()
        days = {row.when.day for row in self._unmatched()}
        results = StoredResults(same_result.games_on(self._session, days, but=self._taken))
        for times_match in TIME_TESTS:
            self._match_results(results, times_match, deleted=False)
        self._give_ids_and_match_by_them()
        for times_match in TIME_TESTS:
            self._match_results(results, times_match, deleted=True)

    def _unmatched(self) -> Iterator[GameToMatch]:
        return (row for row in self._rows if not row.stored_uid)

    def _take(self, row: GameToMatch, uid: str) -> None:
        row.stored_uid = uid
        self._taken.add(uid)

    def _match_unchanged(self) -> None:
        """Most of a sheet is usually here already, and that is quicker to see in batches."""
        for index, stored, players in self._ids.stored_copies([row.game for row in self._rows]):
            row = self._rows[index]
            if (
                not (stored.deleted or stored.before_edits or stored.uid in self._taken)
                and stored.sheet == row.game.sheet
                and when_of(stored) == row.when
                and [player.id for player in players] == [player.id for player in row.players]
            ):
                row.is_unchanged = True
                self._take(row, stored.uid)

    def _match_own_ids(self) -> None:
        """The app's own CSV has them."""
        for row in self._unmatched():
            if row.game.has_own_id:
                row.uid = row.game.uid
                for uid in self._ids.find([row.uid]):
                    self._take(row, uid)

    def _match_results(
        self, results: StoredResults, times_match: Callable[[When, When], bool], *, deleted: bool
    ) -> None:
        for row in self._unmatched():
            for stored in results.like(row.key, row.when, times_match):
                if stored.deleted == deleted and stored.uid not in self._taken:
                    self._take(row, stored.uid)
                    break

    def _give_ids_and_match_by_them(self) -> None:
        """A game keeps the id that a sheet gave it, however it is edited or deleted since."""
        for row in self._rows:
            if not (row.is_unchanged or row.uid):
                row.uid = next(uid for uid in possible_ids(row.game) if self._is_free(uid, row))
                self._given.add(row.uid)
                if not row.stored_uid:
                    for uid in self._ids.find([row.uid]):
                        self._take(row, uid)

    def _is_free(self, uid: str, row: GameToMatch) -> bool:
        others = [stored for stored in self._ids.find([uid]) if stored != row.stored_uid]
        return uid not in self._given and not any(stored in self._taken for stored in others)
