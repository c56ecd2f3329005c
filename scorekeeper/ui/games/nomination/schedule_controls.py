"""Choosing the rounds: by describing them, or one by one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import flet as ft

from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.nomination.house_rules import ROUND_COUNTS
from scorekeeper.rules.nomination.schedule import (
    HAND_SIZES,
    SPECIAL_CARDS,
    Deal,
    Plan,
    RoundKind,
    Shape,
    Special,
    Trump,
)
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination.words import SPECIAL_NAMES, TRUMP_MARKS, TRUMP_NAMES
from scorekeeper.ui.parts.buttons import (
    button,
    chip,
    chips,
    flow,
    pressable,
    question,
    stepper,
)
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import CENTRE, fitted, hint
from scorekeeper.ui.wording import RED_MARKS

T = TypeVar("T")

_SHAPES: dict[Shape, str] = {
    "up-down": "Up and down",
    "down-up": "Down and up",
    "up": "Up only",
    "down": "Down only",
}
_KINDS: dict[RoundKind, str] = {"normal": "Bid", "misere": "Misère", "forced-bid": "Forced"}
_VARIATIONS = {
    "or_fewer": "Deal fewer if the pack is short",
    "turn_twice": "Play the turning hand twice",
    "ends_all_round": "Everyone deals the lowest and top hands",
    "no_trumps_at_top": "No trumps in the top hand",
}


def trump_button(
    trump: Trump, name: str, press: Do, *, chosen: bool = False, cycles: bool = False
) -> ft.Control:
    mark = TRUMP_MARKS[trump]
    return _square(
        fitted(
            mark,
            scale.HEADING,
            theme.RED if mark in RED_MARKS else theme.INK,
            700,
            room=scale.TOUCH - 12,
        ),
        name,
        press,
        scale.TOUCH,
        chosen=chosen,
        repeats=cycles,
    )


def plan_controls(plan: Plan, change: Callable[[Plan], object]) -> list[ft.Control]:
    def toggled(special: Special) -> Plan:
        chosen = set(plan.specials) ^ {special}
        return replace(plan, specials=tuple(name for name in SPECIAL_NAMES if name in chosen))

    specials = [
        chip(name, Do(change, toggled(special)), chosen=special in plan.specials)
        for special, name in SPECIAL_NAMES.items()
    ]
    variations = [
        chip(
            "In steps of two",
            Do(change, replace(plan, step=1 if plan.step > 1 else 2)),
            chosen=plan.step > 1,
        )
    ]
    for field, words in _VARIATIONS.items():
        on = getattr(plan, field)
        variations.append(chip(words, Do(change, replace(plan, **{field: not on})), chosen=on))  # type: ignore[arg-type]
    top = stepper(
        "Top hand",
        plan.top,
        HAND_SIZES,
        lambda n: change(replace(plan, top=n, lowest=min(n, plan.lowest))),
    )
    lowest = stepper(
        "Lowest hand",
        plan.lowest,
        range(1, plan.top + 1),
        lambda n: change(replace(plan, lowest=n)),
    )
    return [
        question(
            "Hands go", chips(_SHAPES, plan.shape, lambda shape: change(replace(plan, shape=shape)))
        ),
        question("Top hand", top),
        question("Lowest hand", lowest),
        question("Special rounds", flow(specials)),
        question("Variations", flow(variations)),
        *_trump_controls(plan, change),
    ]


def _trump_controls(plan: Plan, change: Callable[[Plan], object]) -> list[ft.Control]:
    def becomes(*trumps: Trump) -> Do:
        return Do(change, replace(plan, trumps=trumps))

    in_turn = [
        trump_button(
            trump,
            f"Remove {TRUMP_NAMES[trump]}",
            becomes(*plan.trumps[:at], *plan.trumps[at + 1 :]),
            chosen=True,
        )
        for at, trump in enumerate(plan.trumps)
    ]
    to_add = [
        trump_button(trump, f"Add {name}", becomes(*plan.trumps, trump))
        for trump, name in TRUMP_NAMES.items()
    ]
    return [
        question("Trumps, in turn (tap one to remove it)", flow(in_turn or [hint("None yet")])),
        question("Add a trump (? is a turned card)", flow(to_add)),
    ]


def deal_list(
    deals: Sequence[Deal], first: int, change: Callable[[list[Deal]], object]
) -> ft.Control:
    """`first` is the index of the first of these rounds."""

    def becomes(at: int, *new: Deal) -> Do:
        return Do(change, [*deals[:at], *new, *deals[at + 1 :]])

    rows = [_deal_row(first + at + 1, deal, partial(becomes, at)) for at, deal in enumerate(deals)]
    last = deals[-1] if deals else Deal(1, SUITS[-1])
    trump = _next_of(SUITS, last.trump) if last.trump in SUITS else last.trump
    longer = [*deals, Deal(last.cards, trump)]
    full = "that is the limit" if first + len(deals) >= ROUND_COUNTS[-1] else None
    add = button("Add a round", Do(change, longer), icon=ft.Icons.ADD, barred=full)
    return stack([flow([add]), *rows], scale.SMALL_GAP)


def _deal_row(number: int, deal: Deal, becomes: Callable[..., Do]) -> ft.Control:
    """`becomes` is given the deal to put in its place, if any."""
    name = f"round {number}"
    fewer = deal.resized(max(HAND_SIZES[0], deal.cards - 1))
    more = deal.resized(min(HAND_SIZES[-1], deal.cards + 1))
    other_trump = replace(deal, trump=_next_of(list(TRUMP_NAMES), deal.trump))
    kind = _next_of(list(_KINDS), deal.kind)
    other_kind = Deal(SPECIAL_CARDS if kind == "forced-bid" else deal.cards, deal.trump, kind)
    kind_name = fitted(_KINDS[deal.kind], scale.SMALL_TEXT, weight=600, room=52)
    parts = [
        fitted(str(number), scale.SMALL_TEXT, theme.PENCIL, width=20),
        _square(ft.Icon(ft.Icons.REMOVE), f"Fewer cards in {name}", becomes(fewer)),
        fitted(str(deal.cards), scale.HEADING, weight=700, width=28, text_align=CENTRE),
        _square(ft.Icon(ft.Icons.ADD), f"More cards in {name}", becomes(more)),
        trump_button(deal.trump, f"Change trumps in {name}", becomes(other_trump), cycles=True),
        _square(kind_name, f"Change the kind of {name}", becomes(other_kind), 56),
        _square(ft.Icon(ft.Icons.CLOSE), f"Drop {name}", becomes(), repeats=False),
    ]
    return ft.Row(parts, spacing=scale.HAIR)


def _next_of(choices: Sequence[T], chosen: T) -> T:
    """After the last comes the first."""
    return choices[(choices.index(chosen) + 1) % len(choices)]


def _square(
    face: ft.Control,
    name: str,
    press: Do,
    width: float = 44,
    *,
    chosen: bool = False,
    repeats: bool = True,
) -> ft.Control:
    return pressable(
        face,
        name,
        press,
        chosen=chosen,
        repeats=repeats,
        width=width,
        height=scale.TOUCH,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.IN_HAND if chosen else theme.TINT,
        border=ft.Border.all(2, theme.GOLD) if chosen else None,
        **theme.rounded(scale.KEY_CORNER),
    )
