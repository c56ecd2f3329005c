"""Inserting a file's new games in batches, which is many times quicker than a row at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlmodel import Session, func, select

from scorekeeper.store.db.tables import GameRow, ResultRow, SeatRow
from scorekeeper.store.games.results import Values, insert_all, result_values, seat_values
from scorekeeper.store.games.sheet_json import dumped, to_text
from scorekeeper.store.games.stored_game import when_values
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.when import When

_BATCH = 500


@dataclass(frozen=True, slots=True)
class _Waiting:
    """A game that is yet to be inserted."""

    game: IncomingGame
    players: Sequence[Player]
    import_uid: str | None
    copy_of: str | None


class NewGames:
    """A plan, which is not kept, inserts only those that it must read again."""

    def __init__(self, session: Session, *, keep: bool) -> None:
        self._session = session
        self._keep = keep
        self._last_id = session.exec(select(func.max(GameRow.id))).one() or 0
        self._waiting: dict[str, _Waiting] = {}

    def add(
        self,
        uid: str,
        game: IncomingGame,
        players: Sequence[Player],
        import_uid: str | None,
        copy_of: str | None = None,
    ) -> None:
        self._waiting[uid] = _Waiting(game, players, import_uid, copy_of)
        if self._keep and len(self._waiting) >= _BATCH:
            self.insert_all()

    def insert_all(self) -> None:
        self.insert(list(self._waiting))

    def insert(self, uids: Iterable[str]) -> None:
        """Those of them that are waiting."""
        games: list[Values] = []
        seats: list[Values] = []
        results: list[Values] = []
        now = datetime.now(UTC)
        for uid in uids:
            if not (waiting := self._waiting.pop(uid, None)):
                continue
            self._last_id += 1
            game = waiting.game
            when = game.when or When.at(now)
            players = [player.id for player in waiting.players]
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
                    "copy_of": waiting.copy_of,
                    "import_uid": waiting.import_uid,
                    "before_edits": game.before_edits and dumped(game.before_edits),
                    "sheet": game.sheet,
                    "ancestry": to_text(game.ancestry),
                }
            )
            seats += seat_values(self._last_id, players)
            if not waiting.copy_of:
                results += result_values(self._last_id, game.kind, when, players, game.results)
        insert_all(self._session, GameRow, games)
        insert_all(self._session, SeatRow, seats)
        insert_all(self._session, ResultRow, results)
