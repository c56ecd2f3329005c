"""Every id by which a file may know a stored game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from sqlmodel import Session, col, select, update

from scorekeeper.store.db.tables import GameAliasRow, GameRow
from scorekeeper.store.games.results import Values, insert_all
from scorekeeper.store.games.stored_game import seated
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.contents import IncomingGame

_BATCH = 500


class GameIds:
    """From any of a game's ids to the one that it is stored under."""

    def __init__(self, session: Session) -> None:
        self._session = session
        own = session.exec(select(GameRow.uid).where(col(GameRow.copy_of).is_(None)))
        aliases = session.exec(select(GameAliasRow.alias, GameAliasRow.uid))
        self._uids = {**dict(aliases.all()), **{uid: uid for uid in own}}
        rivals = select(GameRow.uid, GameRow.copy_of).where(col(GameRow.copy_of).is_not(None))
        # Format 1 could export a rival copy as the game, under the rival's own id.
        for uid, game in session.exec(rivals):
            self._uids.setdefault(uid, str(game))
        self._new: set[str] = set()

    def find(self, ids: Iterable[str]) -> list[str]:
        """More than one, if the file knows games to be one that are still apart here."""
        return list(dict.fromkeys(self._uids[each] for each in ids if each in self._uids))

    def of(self, game: IncomingGame) -> list[str]:
        # Under format 1, what is a rival copy there can be the game here.
        return self.find(game.ids) or self.find([game.uid])

    def learn(self, uid: str, ids: Iterable[str]) -> None:
        for each in ids:
            if each not in self._uids:
                self._uids[each] = uid
                self._new.update({each} - {uid})

    def join(self, gone: str, kept: str) -> None:
        moved = update(GameAliasRow).where(col(GameAliasRow.uid) == gone)
        self._session.exec(moved.values(uid=kept))
        self._uids.update({each: kept for each, uid in self._uids.items() if uid == gone})
        self._new.add(gone)

    def write(self) -> None:
        aliases: list[Values] = [{"alias": each, "uid": self._uids[each]} for each in self._new]
        insert_all(self._session, GameAliasRow, aliases)

    def stored_copies(
        self, games: Sequence[IncomingGame]
    ) -> Iterator[tuple[int, GameRow, list[Player]]]:
        """For each game that has a known id: its index, and the stored copy with its players."""
        known = [(index, uids[0]) for index, game in enumerate(games) if (uids := self.of(game))]
        for start in range(0, len(known), _BATCH):
            batch = known[start : start + _BATCH]
            wanted = select(GameRow).where(col(GameRow.uid).in_([uid for _, uid in batch]))
            rows = {row.uid: row for row in self._session.exec(wanted)}
            seats = seated(self._session, [row.id for row in rows.values()])
            yield from ((index, rows[uid], seats[rows[uid].id]) for index, uid in batch)


def other_ids(session: Session) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for row in session.exec(select(GameAliasRow).order_by(col(GameAliasRow.alias))):
        found[row.uid].append(row.alias)
    return found
