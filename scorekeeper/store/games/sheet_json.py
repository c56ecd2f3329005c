"""A game as the JSON that the store keeps, and the patches between two states of it."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.db.errors import Damaged

T = TypeVar("T")
Sheet = dict[str, Any]

adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
to_text: Callable[[object], str] = json.JSONEncoder(separators=(",", ":")).encode


def from_text(text: str) -> Sheet:
    try:
        return dict(json.loads(text))
    except ValueError as error:
        raise Damaged from error


def to_json(value: object) -> Sheet:
    """Leaves out every default, so that a new rule changes nothing that is stored."""
    return dict(adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True))


def dumped(value: object) -> str:
    return to_text(to_json(value))


def loaded(kind: type[T], text: str) -> T:
    return cast(T, adapter(kind).validate_python(from_text(text)))


def to_sheet(game: AnyGame) -> Sheet:
    """Has every top-level field, for patches to change, but not the players, who have rows."""
    sheet = {**_blank(game.kind), **to_json(game)}
    del sheet["players"]
    return sheet


def to_game(kind: str, sheet: Sheet, names: Sequence[str]) -> AnyGame:
    try:
        game: AnyGame = adapter(GAMES[kind]).validate_python({**sheet, "players": names})
    except ValueError as error:
        raise Damaged from error
    return game


def patch_between(here: Sheet, there: Sheet) -> Sheet:
    """What differs in `there`, with its rounds only from the first one that does."""
    kept = 0
    for ours, theirs in zip(here["rounds"], there["rounds"], strict=False):
        if ours != theirs:
            break
        kept += 1
    changed = {field: value for field, value in there.items() if here[field] != value}
    return {**changed, "kept": kept, "rounds": there["rounds"][kept:]}


def patched(sheet: Sheet, patch: Sheet) -> Sheet:
    merged = {field: patch.get(field, value) for field, value in sheet.items()}
    return {**merged, "rounds": sheet["rounds"][: patch["kept"]] + patch["rounds"]}


@cache
def _blank(kind: str) -> Sheet:
    empty = to_game(kind, {}, [])
    return {**adapter(type(empty)).dump_python(empty, mode="json"), "rules": {}}
