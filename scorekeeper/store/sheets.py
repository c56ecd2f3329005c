"""A game as the JSON that the store keeps, and the patches between two states of it."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.errors import Damaged

Sheet = dict[str, Any]

_KINDS: dict[str, type[AnyGame]] = {**GAMES}  # type: ignore[dict-item]

adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_text(sheet: object) -> str:
    return json.dumps(sheet, separators=(",", ":"))


def from_text(text: str) -> Sheet:
    try:
        return dict(json.loads(text))
    except ValueError as error:
        raise Damaged from error


def to_sheet(game: AnyGame) -> Sheet:
    """Leaves out the players, who have rows of their own. Rules are written in full."""
    dump = adapter(type(game)).dump_python
    rounds = dump(game, mode="json", include={"rounds"}, exclude_defaults=True)
    return {**dump(game, mode="json", exclude={"players", "rounds"}), "rounds": [], **rounds}


def to_game(kind: str, sheet: Sheet, names: list[str]) -> AnyGame:
    try:
        game: AnyGame = adapter(_KINDS[kind]).validate_python({**sheet, "players": names})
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
