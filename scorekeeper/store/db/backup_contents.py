"""Looking into a backup, by way of only what every format has."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from scorekeeper.store.db.file_format import read_only
from scorekeeper.when import When

_GAMES_PREVIEWED = 5
# All that users have entered, with no row number, since a restore lets those be used again.
_ENTERED = (
    "SELECT uid, started, deleted, copy_of, sheet FROM game",
    """SELECT game.uid, seat, name FROM seat
        JOIN game ON game.id = game_id JOIN player ON player.id = player_id""",
    "SELECT name, hidden FROM player",
    "SELECT * FROM rule_set",
)


@dataclass(frozen=True)
class GamePreview:
    """Enough of a game in a backup to know it again."""

    kind: str
    when: When
    over: bool
    players: list[str]


@dataclass(frozen=True)
class Contents:
    """What a backup holds."""

    games: int
    latest: list[GamePreview]


def contents(path: Path) -> Contents | None:
    """None if the backup cannot be read."""
    newest = "SELECT id, kind, started, over FROM game WHERE deleted = 0 ORDER BY started DESC"
    names = "SELECT name FROM seat JOIN player ON id = player_id WHERE game_id = ? ORDER BY seat"
    with suppress(sqlite3.Error, ValueError), read_only(path) as connection:
        (games,) = connection.execute("SELECT count(*) FROM game WHERE deleted = 0").fetchone()
        latest = [
            GamePreview(
                kind,
                When.before_format_3(datetime.fromisoformat(started).replace(tzinfo=UTC)),
                bool(over),
                [name for (name,) in connection.execute(names, [game])],
            )
            for game, kind, started, over in connection.execute(newest).fetchmany(_GAMES_PREVIEWED)
        ]
        return Contents(games, latest)
    return None


def has_every_game(path: Path, of: Path) -> bool:
    """Whether it has some copy of each game in the other file."""
    return _includes(path, of, ("SELECT uid FROM game",))


def has_every_entry(path: Path, of: Path) -> bool:
    """Whether it has each game, player and set of rules just as the other file does."""
    return _includes(path, of, _ENTERED)


def _includes(whole: Path, part: Path, queries: tuple[str, ...]) -> bool:
    """A file that cannot be read is never taken to be spare, nor to make another so."""
    with suppress(sqlite3.Error), read_only(whole) as larger, read_only(part) as smaller:
        return all(set(larger.execute(q)).issuperset(smaller.execute(q)) for q in queries)
    return False
