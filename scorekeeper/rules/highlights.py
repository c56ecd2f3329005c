"""True things to say about a game that was played to its end."""

from collections.abc import Sequence

from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.catalogue import tally
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.words import count, listed

SHOWN = 3


def highlights(game: AnyGame, personal_bests: Sequence[int]) -> list[str]:
    """`personal_bests` are the columns that beat their best total under these rules."""
    if not game.standing.played_out:
        return []
    found = []
    if isinstance(game, NominationGame):
        if personal_bests:
            found.append(f"A personal best for {listed([game.players[c] for c in personal_bests])}")
        found += [*_comeback(game), *_longest_run(game)]
    else:
        found += [*_comeback(game), *_bostons(game)]
    return [*found, *_best_round(game), *_margin(game)][:SHOWN]


def _comeback(game: AnyGame) -> list[str]:
    behind, index, column = max(
        (max(line.totals) - line.totals[column], index, column)
        for index, line in enumerate(game.standing.lines)
        for column in game.standing.winners
    )
    name = game.column_names[column]
    said = f"{name} came back from {behind} behind after {game.unit} {index + 1}"
    return [said] if behind >= 3 and index < len(game.standing.lines) - 1 else []


def _longest_run(game: NominationGame) -> list[str]:
    runs = {name: tally(game, seat)["run"] for seat, name in enumerate(game.players)}
    longest = max(runs.values())
    names = listed([name for name, run in runs.items() if run == longest])
    return [f"{names} made {longest} bids in a row"] if longest >= 3 else []


def _bostons(game: AnyGame) -> list[str]:
    hands: Sequence[Hand] = game.rounds[: len(game.standing.lines)]
    return [
        f"{game.column_names[hand.boston]} ran a Boston in hand {index + 1}"
        for index, hand in enumerate(hands)
        if hand.boston is not None
    ]


def _best_round(game: AnyGame) -> list[str]:
    points, index, column = max(
        (points, index, column)
        for index, line in enumerate(game.standing.lines)
        for column, points in enumerate(line.points)
    )
    name, unit = game.column_names[column], game.unit
    return [f"Top score in one {unit}: {points}, by {name} in {unit} {index + 1}"] * (points > 0)


def _margin(game: AnyGame) -> list[str]:
    standing = game.standing
    totals = (t for t, place in zip(standing.totals, standing.places, strict=True) if place)
    first, second, *_ = sorted(totals, reverse=True)
    return [f"Won by {count(first - second, 'point')}" if first > second else "Level at the top"]
