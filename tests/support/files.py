"""Files in and out of a store."""

import json
from datetime import UTC, datetime, timedelta

from scorekeeper.exchange import game_file, porter
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.exporter import Shipment


def export(db, form="json", uid=None):
    return b"".join(porter.export(db, form, uid))


def stored_games(db, **search):
    """Oldest first."""
    return game_search.find(db, game_search.Search(**search), 10**6).games[::-1]


def exported(db):
    return json.loads(export(db))["games"] if stored_games(db) else []


async def take_in(db, data, **hints):
    return await porter.store(db, await porter.read(db, data, porter.Hints(**hints)))


def typed(*games, **more):
    document = {"format": "scorekeeper", "version": 1, "games": games, **more}
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def file_of(games, name="game"):
    """A game file of these games, with no ancestry."""

    def stored_game(number, game):
        players = tuple(Player(0, player, player, 0, False) for player in game.players)
        started = datetime.now(UTC) - timedelta(hours=3 * (len(games) - number))
        return StoredGame(f"{name}-{number}", game, started, players, {}, None, False, False)

    return "".join(
        game_file.write(Shipment([], [], map(stored_game, range(len(games)), games)))
    ).encode()
