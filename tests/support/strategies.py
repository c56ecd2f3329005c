"""Games for Hypothesis. A failure shrinks to few players, few taps and the default rules."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import assume
from hypothesis import strategies as st

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.house_rules import Rules as BidWhistRules
from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.refusal import Refusal
from tests.support.games import NAMES, bid_whist, mishap, next_tap, without_a_miscount

# Each of its rolls is one of Hypothesis's own choices, and shrinks like any other.
dice = st.randoms()
deals = st.builds(Deal, st.integers(1, 5), st.sampled_from([*SUITS, "none"])) | st.sampled_from(
    [Deal(3, "none", "misere"), Deal(7, "spades", "forced-bid")]
)


def declared(rules):
    """Each rule shrinks to its default, so a failure names the few that matter."""
    each = {
        rule.name: st.sampled_from([rule.default, *rule.allowed[:8]]) for rule in rules.declared()
    }
    return st.builds(rules, **each)


@st.composite
def new_nomination_games(draw):
    players = NAMES[: draw(st.integers(2, 10))]
    rules = replace(
        draw(declared(Rules)), schedule=tuple(draw(st.lists(deals, min_size=1, max_size=6)))
    )
    return NominationGame(
        players=players, rules=rules, first=draw(st.integers(0, len(players) - 1))
    )


@st.composite
def played_from(draw, new_games):
    """Taps, with a mishap now and then, and perhaps an early end."""
    game, rolls = draw(new_games), draw(dice)
    try:
        game.checked()
    except Refusal:
        assume(False)
    for _ in range(draw(st.integers(0, 70))):
        if game.over:
            break
        move = draw(st.sampled_from([next_tap] * 7 + [mishap]))
        with suppress(Refusal):
            game = without_a_miscount(move(game, rolls)(game))
    with suppress(Refusal):
        game = draw(st.sampled_from([lambda game: game, mishaps.stop, mishaps.finish_here]))(game)
    return game


nomination_games = played_from(new_nomination_games())
games = nomination_games | played_from(declared(BidWhistRules).map(bid_whist))
