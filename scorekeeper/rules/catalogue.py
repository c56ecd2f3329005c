"""The games on offer."""

from collections import Counter

from scorekeeper.rules.bid_whist import house_rules as bid_whist_rules
from scorekeeper.rules.bid_whist import tally as bid_whist_tally
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.game import AnyGame, Kind
from scorekeeper.rules.nomination import house_rules as nomination_rules
from scorekeeper.rules.nomination import tally as nomination_tally
from scorekeeper.rules.nomination.game import NominationGame

GAMES: dict[Kind, type[NominationGame] | type[BidWhistGame]] = {
    NominationGame.kind: NominationGame,
    BidWhistGame.kind: BidWhistGame,
}

# What a table chooses at set-up, before the number of players is known.
Choice = nomination_rules.Choice | bid_whist_rules.Rules

PRESETS: dict[Kind, dict[str, Choice]] = {
    NominationGame.kind: dict(nomination_rules.PRESETS),
    BidWhistGame.kind: dict(bid_whist_rules.PRESETS),
}


def rules_for(choice: Choice, players: int) -> nomination_rules.Rules | bid_whist_rules.Rules:
    """Refuses a choice that this many players could not play."""
    if isinstance(choice, bid_whist_rules.Rules):
        return choice
    rules: nomination_rules.Rules = new_game(choice, tuple(map(str, range(players))), 0, 0).rules
    return rules


def new_game(choice: Choice, players: tuple[str, ...], first: int, seed: int) -> AnyGame:
    if isinstance(choice, bid_whist_rules.Rules):
        return BidWhistGame(players=players, rules=choice, first=first, seed=seed).checked()
    rules = choice.for_table(len(players))
    return NominationGame(players=players, rules=rules, first=first, seed=seed).checked()


def tally(game: AnyGame, seat: int) -> Counter[str]:
    if isinstance(game, NominationGame):
        return nomination_tally.tally(game, seat)
    assert isinstance(game, BidWhistGame)
    return bid_whist_tally.tally(game, seat)
