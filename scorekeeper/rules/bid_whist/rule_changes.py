"""A change of rules keeps each result as it was tapped, or else asks for it again."""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.rules.bid_whist import drafts
from scorekeeper.rules.bid_whist.contracts import Bid, falling_short, making
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.bid_whist.legality import auction_fits
from scorekeeper.rules.bid_whist.scoring import makes
from scorekeeper.rules.refusal import Refusal


def results_to_ask(game: BidWhistGame, rules: Rules) -> list[int]:
    """The hands whose results these rules cannot hold."""
    return [at for at, hand in enumerate(game.rounds) if not _as_tapped(hand, game.rules, rules)]


def possible_results(hand: Hand, rules: Rules) -> list[int | None]:
    """The bidders' tricks, or None for a set with no count. One that had no count was set."""
    if not hand.contract:
        return []
    counts = falling_short(rules, hand.contract.bid)[::-1]
    if hand.tricks is None:
        return [*counts]
    sets = counts if rules.scores_their_books else [None]
    return [*making(rules, hand.contract.bid), *sets]


def change_rules(
    game: BidWhistGame, rules: Rules, name: str, answers: Mapping[int, int | None]
) -> BidWhistGame:
    """`answers` has one of the `possible_results` for each of the `results_to_ask`."""
    rules.check()
    hands = []
    for index, played in enumerate(game.rounds):
        hand = _as_tapped(played, game.rules, rules) or _as_answered(game, index, answers)
        fits = auction_fits(replace(hand, let_stand=False), rules)
        hands.append(hand if fits else replace(hand, auction=()))
    return replace(game, rounds=tuple(hands)).with_rules(rules, name)


def _as_answered(game: BidWhistGame, index: int, answers: Mapping[int, int | None]) -> Hand:
    hand = game.rounds[index]
    if index not in answers:
        raise Refusal(f"say how {game.round_label(index)} went")
    if (tricks := answers[index]) is None:
        return drafts.set_with_no_count(hand)
    return drafts.with_tricks(hand, tricks)


def _as_tapped(hand: Hand, old: Rules, new: Rules) -> Hand | None:
    """The hand with the same key lit under the new rules, if they have that key."""
    if not (hand.contract and hand.scored):
        return hand
    if hand.tricks is None:
        now_needs_a_count = new.scores_their_books and not old.scores_their_books
        return None if now_needs_a_count else hand
    bid = hand.contract.bid
    tricks = _same_count(hand.tricks, bid, old, new)
    if _meaning(tricks, bid, new) != _meaning(hand.tricks, bid, old):
        return None
    return replace(hand, tricks=tricks)


def _same_count(tricks: int, bid: Bid, old: Rules, new: Rules) -> int:
    """A bid that is made is tapped as books, and a set as the opponents' tricks."""
    if tricks == 0:
        return 0
    if makes(old, bid, tricks) and tricks < old.tricks_played:
        return tricks + old.kitty_tricks - new.kitty_tricks
    return tricks + new.tricks_played - old.tricks_played


def _meaning(tricks: int, bid: Bid, rules: Rules) -> tuple[bool, bool, bool]:
    """Whether the bid is made, and whether each side has run a Boston."""
    return makes(rules, bid, tricks), tricks >= rules.tricks_played, tricks <= 0
