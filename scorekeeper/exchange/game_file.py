"""Writing the game file: one JSON format for keeping games and moving them between devices."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime

from scorekeeper.exchange.catalogue import CODECS
from scorekeeper.exchange.fields import Json, given
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.sync.contents import Deletion, Person
from scorekeeper.store.sync.exporter import Outgoing

FORMAT = "scorekeeper"
VERSION = 4

_line = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write(outgoing: Outgoing) -> Iterator[str]:
    """One person, set of rules or game a line."""
    yield f'{{"format":"{FORMAT}","version":{VERSION}'
    yield from _listed("people", map(_person, outgoing.people))
    if outgoing.rule_sets:
        yield from _listed("saved_rules", map(_rule_set, outgoing.rule_sets))
    if outgoing.deletions:
        yield from _listed("deleted", map(_deletion, outgoing.deletions))
    yield from _listed("games", (_game(each, outgoing) for each in outgoing.games))
    yield "}\n"


def _listed(key: str, items: Iterable[Json]) -> Iterator[str]:
    yield f',"{key}":['
    for index, item in enumerate(items):
        comma = "," if index else ""
        yield f"{comma}\n{_line(item)}"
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
        different_from=list(person.different_from),
    )


def _rule_set(saved: RuleSet) -> Json:
    rules = CODECS[saved.kind].write_saved_rules(saved.rules)
    return {"game": saved.kind, "name": saved.name, "rules": rules}


def _deletion(deletion: Deletion) -> Json:
    uid, *others = deletion.ids
    said = given(id=uid, other_ids=others, withdrawn=deletion.withdrawn)
    return {**said, "ancestry": deletion.ancestry}


def _utc(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")


def _named_winner(game: AnyGame) -> str | None:
    """Of a pair, either stands for both."""
    return None if game.tie_winner is None else game.players[game.columns[game.tie_winner][0]]


def _sheet_import(uid: str, outgoing: Outgoing) -> Json | None:
    if not (source := outgoing.imports.get(uid)):
        return None
    before = outgoing.before_edits.get(uid)
    return given(
        id=source.uid,
        name=source.name,
        imported=source.imported and _utc(source.imported),
        before_edits=before and given(note=before.note, rules_name=before.rules_name),
    )


def _game(stored: StoredGame, outgoing: Outgoing) -> Json:
    game = stored.game
    day = stored.when.day.isoformat()
    started = stored.when.started
    return {
        "game": game.kind,
        "id": stored.uid,
        **({"started": _utc(started), "day": day} if started else {"started": day}),
        **given(ended=stored.ended and _utc(stored.ended), note=game.note),
        **given(seconds=None if stored.seconds is None else int(stored.seconds)),
        "players": game.players,
        "player_ids": [player.uid for player in stored.players],
        "ancestry": stored.ancestry,
        "seed": game.seed,
        **given(other_ids=outgoing.other_ids.get(stored.copy_of or stored.uid)),
        **given(copy_of=stored.copy_of, rules_name=game.rules_name),
        **given(ended_early=game.stopped, counted=game.counted),
        **CODECS[game.kind].write(game),
        **given(named_winner=_named_winner(game), left=list(game.past_leavers)),
        **given(from_import=_sheet_import(stored.uid, outgoing)),
        "totals": game.standing.totals,
        "finished": game.over,
        "winners": game.winners,
    }
