"""Writing the game file: one JSON format for keeping games and moving them between devices."""

import json
from collections.abc import Iterable, Iterator

from scorekeeper.exchange.catalogue import CODECS
from scorekeeper.exchange.fields import Json, given
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.sync.exporter import Shipment
from scorekeeper.store.sync.match_players import Person

FORMAT = "scorekeeper"
VERSION = 2

_line = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write(shipment: Shipment) -> Iterator[str]:
    """One person, set of rules or game a line."""
    yield f'{{"format":"{FORMAT}","version":{VERSION}'
    yield from _listed("people", map(_person, shipment.people))
    if shipment.rule_sets:
        yield from _listed("saved_rules", map(_rule_set, shipment.rule_sets))
    yield from _listed("games", map(_game, shipment.games))
    yield "}\n"


def _listed(key: str, items: Iterable[Json]) -> Iterator[str]:
    yield f',"{key}":['
    for index, item in enumerate(items):
        yield f"{',' if index else ''}\n{_line(item)}"
    yield "\n]"


def _person(person: Person) -> Json:
    return given(
        id=person.id,
        name=person.name,
        colour=person.colour,
        hidden=person.hidden,
        revision=person.revision or None,
        other_ids=list(person.other_ids),
        former_names=list(person.former_names),
    )


def _rule_set(saved: RuleSet) -> Json:
    rules = CODECS[saved.kind].write_saved_rules(saved.rules)
    return {"game": saved.kind, "name": saved.name, "rules": rules}


def _game(stored: StoredGame) -> Json:
    game = stored.game
    return {
        "game": game.kind,
        "id": stored.uid,
        "started": stored.started.isoformat().replace("+00:00", "Z"),
        "players": game.players,
        "player_ids": [player.uid for player in stored.players],
        "ancestry": stored.ancestry,
        "seed": game.seed,
        **given(copy_of=stored.copy_of, rules_name=game.rules_name),
        **given(ended_early=game.stopped, counted=game.counted),
        **CODECS[game.kind].write(game),
        "totals": game.standing.totals,
        "finished": game.over,
        "winners": game.winners,
    }
