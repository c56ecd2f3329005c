"""Choosing the rounds: by describing them, or one by one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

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

    def row(at: int, deal: Deal) -> ft.Control:
        def becomes(*new: Deal) -> Do:
            return Do(change, [*deals[:at], *new, *deals[at + 1 :]])

        name = f"round {first + at + 1}"
        trumps = list(TRUMP_NAMES)
        kinds = list(_KINDS)
        next_trump = trumps[(trumps.index(deal.trump) + 1) % len(trumps)]
        next_kind = kinds[(kinds.index(deal.kind) + 1) % len(kinds)]
        cards = SPECIAL_CARDS if next_kind == "forced-bid" else deal.cards
        fewer = max(HAND_SIZES[0], deal.cards - 1)
        more = min(HAND_SIZES[-1], deal.cards + 1)
        parts = [
            fitted(str(first + at + 1), scale.SMALL_TEXT, theme.PENCIL, width=20),
            _square(
                ft.Icon(ft.Icons.REMOVE), f"Fewer cards in {name}", becomes(deal.resized(fewer))
            ),
            fitted(str(deal.cards), scale.HEADING, weight=700, width=28, text_align=CENTRE),
            _square(ft.Icon(ft.Icons.ADD), f"More cards in {name}", becomes(deal.resized(more))),
            trump_button(
                deal.trump,
                f"Change trumps in {name}",
                becomes(replace(deal, trump=next_trump)),
                cycles=True,
            ),
            _square(
                fitted(_KINDS[deal.kind], scale.SMALL_TEXT, weight=600, room=52),
                f"Change the kind of {name}",
                becomes(Deal(cards, deal.trump, next_kind)),
                56,
            ),
            _square(ft.Icon(ft.Icons.CLOSE), f"Drop {name}", becomes(), repeats=False),
        ]
        return ft.Row(parts, spacing=scale.HAIR)

    last = deals[-1] if deals else Deal(1, SUITS[-1])
    follows = (
        SUITS[(SUITS.index(last.trump) + 1) % len(SUITS)] if last.trump in SUITS else last.trump
    )
    full = "that is the limit" if first + len(deals) >= ROUND_COUNTS[-1] else None
    add = button(
        "Add a round",
        Do(change, [*deals, Deal(last.cards, follows)]),
        icon=ft.Icons.ADD,
        barred=full,
    )
    return stack([flow([add]), *(row(at, deal) for at, deal in enumerate(deals))], scale.SMALL_GAP)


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
