"""The next game at a table of partners."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from scorekeeper.rules.game import AnyGame, GameT
from scorekeeper.rules.names import tidy
from scorekeeper.rules.refusal import Refusal


def winners_stay(game: GameT, challengers: Sequence[str], seed: int) -> GameT:
    """The challengers take the losers' chairs."""
    if len(game.winning_columns) != 1:
        raise Refusal("this game has no winning pair")
    arriving = iter(challengers)
    players = [name if name in game.winners else next(arriving) for name in game.players]
    return with_players(game, players, seed)


def with_players(game: GameT, players: Sequence[str], seed: int) -> GameT:
    return replace(game.rematch(seed), players=tuple(map(tidy, players))).checked()


def new_partners(game: GameT, seed: int) -> GameT:
    """One keeps their chair and the rest move round, so three games give every pairing."""
    stays, *movers = game.players
    return replace(game.rematch(seed), players=(stays, *movers[1:], movers[0]))


def games_held(latest_first: Iterable[AnyGame]) -> int:
    """How many games running the latest winners have won together."""
    winners = [set(game.winners) for game in latest_first]
    return len(list(takewhile(lambda pair: pair and pair == winners[0], winners)))


def run_broken(latest_first: Sequence[AnyGame]) -> int:
    """How many games running the latest losers had won together."""
    if len(latest_first) < 2:
        return 0
    latest = latest_first[0]
    holders = set(latest_first[1].winners)
    lost = latest.winners and holders == set(latest.players) - set(latest.winners)
    return games_held(latest_first[1:]) if lost else 0
