"""The game file: one JSON format for export, import and moving between devices."""

import json
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from pydantic import ValidationError

from scorekeeper.exchange import bid_whist, nomination
from scorekeeper.exchange.complaints import BadFile, invalid, unreadable
from scorekeeper.exchange.fields import GamePart, Json, given
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.game import RoundRefusal
from scorekeeper.rules.names import tidy
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.entries import Entry

FORMAT = "scorekeeper"
VERSION = 1
MOST_BYTES = 100_000_000
MOST_GAMES = 50_000

_PARTS: dict[str, type[nomination.NominationPart | bid_whist.BidWhistPart]] = {
    NominationGame.kind: nomination.NominationPart,
    BidWhistGame.kind: bid_whist.BidWhistPart,
}


def write(entries: Iterable[Entry]) -> bytes:
    """One game a line."""
    lines = (json.dumps(_write(e), ensure_ascii=False, separators=(",", ":")) for e in entries)
    games = ",\n".join(lines)
    return f'{{"format":"{FORMAT}","version":{VERSION},"games":[\n{games}\n]}}\n'.encode()


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadFile(f"the file is too large: the limit is {MOST_BYTES // 1_000_000} MB")


def games_in(data: bytes) -> list[Any]:
    """The file's games, each still to be checked by `read_game`."""
    check_size(len(data))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise unreadable(data, error) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile(f'this is not a game file: it lacks "format": "{FORMAT}"')
    version, games = document.get("version"), document.get("games")
    if type(version) is not int or version < 1:
        raise BadFile("the file has no valid version number")
    if version > VERSION:
        raise BadFile("the file comes from a newer version of Scorekeeper: update this one first")
    if not isinstance(games, list):
        raise BadFile("the file has no list of games")
    if len(games) > MOST_GAMES:
        raise BadFile(f"the file holds {len(games):,} games: the limit is {MOST_GAMES:,}")
    return games


def read_game(raw: Any, index: int) -> Entry:
    where = f"game {index + 1}"
    kind = raw.get("game") if isinstance(raw, dict) else None
    if not isinstance(kind, str) or kind not in _PARTS:
        raise BadFile(f'{where}: "game" should be {" or ".join(_PARTS)}')
    try:
        part = _PARTS[kind].model_validate(raw)
        game = part.read(tuple(map(tidy, part.players)))
        uid = part.id or _digest(_content(part))
        seed = int(_digest(uid)[:12], 16) if part.seed is None else part.seed
        game = replace(game, seed=seed, stopped=part.ended_early).checked()
    except ValidationError as error:
        raise invalid(where, error) from None
    except Refusal as refusal:
        joint = "," if isinstance(refusal, RoundRefusal) else ":"
        raise BadFile(f"{where}{joint} {refusal.reason}") from None
    return Entry(uid, game, part.started or datetime.now(UTC), part.copy_of)


def _content(part: GamePart) -> str:
    """The same however the file is spaced or ordered, and whatever an export worked out."""
    scores = {"__all__": {"scores"}}
    computed: Json = {"totals": True, "finished": True, "winners": True}
    exclude = {**computed, "rounds": scores, "hands": scores}
    content = part.model_dump(mode="json", exclude=exclude, exclude_defaults=True)
    return json.dumps(content, sort_keys=True)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def _write(entry: Entry) -> Json:
    game = entry.game
    if isinstance(game, NominationGame):
        own = nomination.write(game)
    else:
        assert isinstance(game, BidWhistGame)
        own = bid_whist.write(game)
    return {
        "game": game.kind,
        "id": entry.uid,
        "started": entry.started.isoformat().replace("+00:00", "Z"),
        "players": game.players,
        "seed": game.seed,
        **given(copy_of=entry.copy_of, ended_early=game.stopped),
        **own,
        "totals": game.standing.totals,
        "finished": game.over,
        "winners": game.winners,
    }
