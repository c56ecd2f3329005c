"""The controls for house rules, made from their declarations."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import flet as ft

from scorekeeper.rules.house_rules import HouseRules, Rule, Value
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.view import RulesView, RuleWords
from scorekeeper.ui.parts.buttons import chip, chips, flow, question, stepper, tile
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import text


class Accordion:
    """Groups of controls, of which one at a time is open."""

    def __init__(self) -> None:
        self._open: str | None = None

    def view(self, groups: Mapping[str, list[ft.Control]]) -> ft.Control:
        parts = []
        for title, controls in groups.items():
            is_open = title == self._open
            arrow = ft.Icon(ft.Icons.EXPAND_LESS if is_open else ft.Icons.EXPAND_MORE)
            parts.append(
                tile(
                    title,
                    ft.Row([text(title, scale.LARGE_TEXT, weight=700, expand=True), arrow]),
                    Do(self._toggle, title),
                    theme.TINT,
                    scale.LARGE_GAP,
                )
            )
            if is_open:
                parts.append(
                    ft.Container(
                        stack(controls, scale.LARGE_GAP),
                        padding=ft.Padding(0, scale.HAIR, 0, scale.GAP),
                    )
                )
        return stack(parts, scale.GAP)

    def _toggle(self, title: str) -> None:
        self._open = None if title == self._open else title


def rule_controls(
    view: RulesView[HouseRules],
    rules: HouseRules,
    group: str,
    change: Callable[[HouseRules], object],
) -> list[ft.Control]:
    declared = {rule.name: rule for rule in rules.declared()}
    return [
        question(words.title, _control(declared[name], words, rules, change))
        for name, words in view.words.items()
        if words.group == group and words.applies(rules)
    ]


def _control(
    rule: Rule,
    words: RuleWords[HouseRules],
    rules: HouseRules,
    change: Callable[[HouseRules], object],
) -> ft.Control:
    def pick(value: Value) -> object:
        return change(replace(rules, **{rule.name: value}))

    value = rules.value_of(rule)
    allowed = rule.allowed
    if not isinstance(allowed, range) or len(words.choices) == len(allowed):
        return chips(words.choices, value, pick)
    is_number = isinstance(value, int) and value not in words.choices
    parts: list[ft.Control] = []
    if words.choices:
        named = [
            chip(name, Do(pick, choice), chosen=choice == value)
            for choice, name in words.choices.items()
        ]
        number = chip(
            "A number",
            Do(pick, value if is_number else words.starts_at(rules)),
            chosen=is_number,
            name=f"{words.title}: a number",
        )
        parts.append(flow([*named, number]))
    if isinstance(value, int) and is_number:
        parts.append(stepper(words.title, value, allowed, pick))
    return stack(parts, scale.GAP)
