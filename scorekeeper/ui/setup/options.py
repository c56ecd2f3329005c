"""Each house rule in plain words: what is asked, and the answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import flet as ft

from scorekeeper.rules.bid_whist import house_rules as bid_whist
from scorekeeper.rules.nomination import house_rules as nomination
from scorekeeper.rules.nomination.schedule import HAND_SIZES
from scorekeeper.ui.parts.buttons import chips, question, stepper


@dataclass(frozen=True)
class Option:
    field: str
    title: str
    answers: dict[Any, str] | range

    def said(self, rules: object) -> str:
        value = getattr(rules, self.field)
        return str(value) if isinstance(self.answers, range) else self.answers[value]


PLAN = (
    Option(
        "shape",
        "Hands go",
        {"up-down": "Up and down", "down-up": "Down and up", "up": "Up only", "down": "Down only"},
    ),
    Option("top", "Cards in the top hand", HAND_SIZES),
    Option("or_fewer", "If the pack runs short", {False: "Tell me", True: "Deal fewer"}),
)
_NOMINATION = (
    Option("bonus", "Bonus for an exact bid", nomination.BONUSES),
    Option(
        "miss",
        "A missed bid scores",
        {"tricks": "1 a trick", "zero": "Nothing", "minus-difference": "−1 a trick over or under"},
    ),
    Option("misere_penalty", "Points lost for a Misère trick", nomination.MISERE_PENALTIES),
    Option(
        "last_bidder_rule",
        "The last bidder",
        {True: "May not make the bids total the cards", False: "May bid anything"},
    ),
)
_BID_WHIST = (
    Option("target", "Points to win", bid_whist.TARGETS),
    Option(
        "lose_at_minus_target",
        "A side that falls as far below zero",
        {False: "Plays on", True: "Loses"},
    ),
    Option("min_bid", "Lowest bid", {number: str(number) for number in bid_whist.MIN_BIDS}),
    Option(
        "kitty_counts", "The kitty", {False: "Is not a trick", True: "Is the bidders’ first trick"}
    ),
    Option(
        "made",
        "A bid that is made scores",
        {"books": "Every trick over six", "bid": "Only the bid"},
    ),
    Option(
        "set",
        "When the bidders are set",
        {"opponents-score": "Opponents score the bid", "bidders-lose": "Bidders lose the bid"},
    ),
    Option("no_trump_doubles", "No trump scores", {False: "The same", True: "Double"}),
    Option(
        "strain_order",
        "At the same number",
        {
            "uptown-higher": "Uptown beats downtown",
            "downtown-higher": "Downtown beats uptown",
            "equal": "Neither beats the other",
        },
    ),
    Option(
        "all_pass",
        "When everyone passes",
        {
            "redeal": "Same dealer deals again",
            "next-dealer": "The deal moves on",
            "dealer-must-bid": "The dealer must bid",
        },
    ),
)


def scoring_options(rules: object) -> Sequence[Option]:
    return _BID_WHIST if isinstance(rules, bid_whist.Rules) else _NOMINATION


def option_controls(
    options: Sequence[Option], rules: Any, change: Callable[[Any], object]
) -> list[ft.Control]:
    def control(option: Option) -> ft.Control:
        def pick(value: object) -> object:
            return change(replace(rules, **{option.field: value}))

        value = getattr(rules, option.field)
        if isinstance(option.answers, range):
            return question(option.title, stepper(option.title, value, option.answers, pick))
        return question(option.title, chips(option.answers, value, pick))

    return [control(option) for option in options]
