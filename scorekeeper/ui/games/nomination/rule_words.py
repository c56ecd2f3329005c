"""Nomination Whist's house rules in words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

import flet as ft

from scorekeeper.rules.nomination.house_rules import Miss, Rules
from scorekeeper.rules.nomination.schedule import Deal, Plan
from scorekeeper.rules.nomination.scoring import points
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import count, sentence
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.schedule_controls import deal_list, plan_controls
from scorekeeper.ui.games.nomination.words import short_deal
from scorekeeper.ui.games.view import RulesView, RuleWords
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.wording import signed

_EXAMPLE_CARDS = 7
_MISSES: dict[Miss, str] = {
    "tricks": "scores {} a trick",
    "zero": "scores nothing",
    "minus-difference": "costs {} for each trick out",
    "minus-bid": "costs {} for each trick bid",
    "minus-tricks": "costs {} for each trick won",
}
_WORDS: dict[str, RuleWords[Rules]] = {
    "packs": RuleWords("Rounds", "Packs of cards", {1: "One", 2: "Two"}),
    "bonus": RuleWords("Scoring", "Bonus for an exact bid"),
    "per_trick": RuleWords("Scoring", "Each trick of an exact bid"),
    "zero_bonus": RuleWords(
        "Scoring",
        "Bonus for making zero",
        {None: "The same as any bid"},
        starts_at=lambda r: r.bonus,
    ),
    "zero_adds_cards": RuleWords(
        "Scoring", "Making zero also scores", {False: "Nothing more", True: "The cards dealt"}
    ),
    "miss": RuleWords(
        "Scoring",
        "A missed bid",
        {miss: sentence(words.format(1)) for miss, words in _MISSES.items()},
    ),
    "miss_per_trick": RuleWords("Scoring", "Multiply that by", applies=lambda r: r.miss != "zero"),
    "miss_penalty": RuleWords("Scoring", "Any missed bid also costs"),
    "misere_penalty": RuleWords("Scoring", "A Misère trick costs"),
    "streak": RuleWords("Scoring", "Bids in a streak", {0: "No streaks"}),
    "streak_bonus": RuleWords("Scoring", "A streak of made bids earns", applies=lambda r: r.streak),
    "streak_penalty": RuleWords(
        "Scoring", "A streak of missed bids costs", applies=lambda r: r.streak
    ),
    "last_bidder_rule": RuleWords(
        "Bidding", "The last bidder", {True: "Can’t make the bids add up", False: "Bids freely"}
    ),
    "last_bidder_from": RuleWords(
        "Bidding", "In hands of at least", applies=lambda r: r.last_bidder_rule
    ),
}


class NominationRules(RulesView[Rules]):
    """Words and controls for the rules."""

    groups = ("Rounds", "Scoring", "Bidding")
    words = _WORDS

    def summary(self, rules: Rules) -> str:
        per_trick = f" plus {rules.per_trick} a trick" if rules.per_trick else ""
        miss = _MISSES[rules.miss].format(rules.miss_per_trick)
        penalty = f", with a penalty of {rules.miss_penalty}" if rules.miss_penalty else ""
        said = [f"an exact bid scores {rules.bonus}{per_trick}, and a miss {miss}{penalty}"]
        if rules.zero_bonus is not None or rules.zero_adds_cards:
            cards = " plus the cards dealt" if rules.zero_adds_cards else ""
            said.append(f"making zero scores {points(rules, 0, 0, 0)}{cards}")
        if rules.streak:
            misses = (
                f", and as many missed cost {rules.streak_penalty}" if rules.streak_penalty else ""
            )
            said.append(f"{rules.streak} made in a row earn {rules.streak_bonus}{misses}")
        if not rules.last_bidder_rule:
            said.append("the last bidder bids freely")
        elif rules.last_bidder_from > 1:
            said.append(f"the last bidder is free with fewer than {rules.last_bidder_from} cards")
        return " ".join(f"{sentence(clause)}." for clause in said)

    def length(self, rules: Rules, players: int) -> str:
        try:
            schedule = rules.for_table(players).schedule
        except Refusal as refusal:
            return sentence(refusal.reason)
        if not (cards := [deal.cards for deal in schedule]):
            return "No rounds"
        sizes = " to ".join(map(str, sorted({min(cards), max(cards)})))
        packs = ", with two packs" if rules.packs > 1 else ""
        return f"{count(len(cards), 'round')} of {sizes} cards{packs}{_turned(schedule)}"

    def rounds(self, rules: Rules, players: int) -> str:
        try:
            schedule = rules.for_table(players).schedule
        except Refusal as refusal:
            return sentence(refusal.reason)
        each = map(short_deal, schedule)
        runs = [(label, len(list(same))) for label, same in groupby(each)]
        shown = " ".join(label if times == 1 else f"{label}(×{times})" for label, times in runs)
        packs = " with two packs" if rules.packs > 1 else ""
        return f"{count(len(schedule), 'round')}{packs}{_turned(schedule)}: {shown}"

    def examples(self, rules: Rules) -> list[tuple[str, str]]:
        cases = (2, 2), (2, 3), (2, 0), (0, 0)
        lines = [
            (signed(points(rules, _EXAMPLE_CARDS, bid, won)), f"Bid {bid}, win {won}")
            for bid, won in cases
        ]
        kinds = rules.plan.specials if rules.plan else [deal.kind for deal in rules.schedule]
        if "misere" in kinds:
            lines.append((signed(points(rules, _EXAMPLE_CARDS, None, 2)), "Win 2 in Misère"))
        return lines

    def rounds_controls(
        self, rules: Rules, players: int, change: Callable[[Rules], object]
    ) -> list[ft.Control]:
        if rules.plan:
            one_by_one = button("Edit round by round", lambda: change(rules.for_table(players)))
            return [
                *plan_controls(rules.plan, lambda plan: change(replace(rules, plan=plan))),
                flow([one_by_one]),
            ]
        pattern = Do(change, replace(rules, plan=Plan(), schedule=Rules.schedule))
        return [
            deal_list(
                rules.schedule, 0, lambda deals: change(replace(rules, schedule=tuple(deals)))
            ),
            flow([button("Use a pattern instead", pattern)]),
        ]

    def with_more_cards(self, rules: Rules, players: int) -> Rules | None:
        return rules.with_second_pack(players)


def _turned(schedule: Sequence[Deal]) -> str:
    return ", turning a card for trumps" if any(d.trump == "turned" for d in schedule) else ""
