"""Choosing, changing and keeping house rules at set-up."""

import re

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.store import rule_sets
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, flow, pressable
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, side_by_side, stack
from scorekeeper.ui.parts.text import heading, hint, text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.rule_controls import Accordion, rule_controls
from scorekeeper.ui.wording import RED_MARKS

_RED = re.compile(f"([{''.join(RED_MARKS)}])")


class HouseRulesChoice:
    """The rules that the next game will have."""

    def __init__(self, session: PageSession, kind: str) -> None:
        self.session, self.kind, self.words = session, kind, VIEWS[kind].rules
        self.presets = GAMES[kind].presets
        self.saved = rule_sets.saved(session.shared.db, kind)
        self.rules = rule_sets.last_used(session.shared.db, kind)
        # That of the card that they were last taken from.
        self.name = next((name for name, rules in self.named.items() if rules == self.rules), "")
        # Its card comes first, so that the rules that Start game would use are in view.
        self._last_used = self.name
        self.new_name = Field("Name these rules", on_submit=self.keep)
        self._accordion = Accordion()

    @property
    def named(self) -> dict[str, HouseRules]:
        return {**self.saved, **self.presets}

    def change(self, rules: HouseRules) -> None:
        self.rules = rules

    def cards(self, players: int) -> list[ft.Control]:
        named = {**self.presets, **self.saved}
        cards = [
            self._card(name, named[name], players, Do(self._choose, name))
            for name in sorted(named, key=lambda name: name != self._last_used)
        ]
        if named.get(self.name) != self.rules:
            cards.insert(
                0,
                self._card(
                    f"{self.name or 'Your rules'}, changed",
                    self.rules,
                    players,
                    Do(self.change, self.rules),
                ),
            )
        return cards

    def editor(self, players: int) -> ft.Control:
        words, rules = self.words, self.rules
        groups = {group: rule_controls(words, rules, group, self.change) for group in words.groups}
        groups[words.groups[0]][:0] = words.rounds_controls(rules, players, self.change)
        example = card(
            text(words.summary(rules), scale.LARGE_TEXT),
            _with_suits(words.rounds(rules, players)),
            heading("For example", size=scale.LARGE_TEXT),
            *(text(line) for line in words.examples(rules)),
            title="How it will play",
        )
        keep = button(
            "Keep", self.keep, look="main", barred=None if self.new_name.value else "type a name"
        )
        forget = [
            button(f"Forget {name}", Do(self._forget, name), look="danger") for name in self.saved
        ]
        keeping = card(
            self.new_name.row(keep), hint("Named rules become a card of their own."), flow(forget)
        )
        return side_by_side(
            card(self._accordion.view(groups)), stack([example, keeping]), shares=(3, 2)
        )

    async def keep(self) -> None:
        name, rules, kind = self.new_name.value, self.rules, self.kind
        replaced = await self.session.shared.write(lambda db: rule_sets.save(db, kind, name, rules))
        self.name = name
        self.new_name.fill("")
        if replaced and replaced.rules != rules:
            self.session.say(
                f"these replace the earlier {name}",
                Do(self._put_back, replaced.name, replaced.rules),
            )
        else:
            self.session.say(f"the rules are kept as {name}")

    def load(self) -> None:
        self.saved = rule_sets.saved(self.session.shared.db, self.kind)

    def _card(self, name: str, rules: HouseRules, players: int, press: Do) -> ft.Control:
        chosen = rules == self.rules and (name == self.name or name not in self.named)
        summary, rounds = self.words.summary(rules), self.words.rounds(rules, players)
        tick = ft.Icon(ft.Icons.CHECK_CIRCLE if chosen else ft.Icons.CIRCLE_OUTLINED, theme.GREEN)
        lines = [
            ft.Row(
                [tick, text(name, scale.LARGE_TEXT, weight=700, expand=True)], spacing=scale.GAP
            ),
            text(summary, scale.TEXT),
            _with_suits(rounds),
        ]
        return pressable(
            stack(lines, scale.HAIR),
            f"{name}: {summary} {rounds}",
            press,
            chosen=chosen,
            padding=scale.GAP,
            bgcolor=theme.IN_HAND if chosen else theme.TINT,
            **theme.rounded(scale.CARD_CORNER),
        )

    def _choose(self, name: str) -> None:
        self.name, self.rules = name, self.named[name]

    async def _forget(self, name: str) -> None:
        if rules := self.saved.get(name):
            await self.session.shared.write(lambda db: rule_sets.forget(db, self.kind, name))
            self.name = "" if self.name == name else self.name
            self.session.say(f"{name} is forgotten", Do(self._put_back, name, rules))

    async def _put_back(self, name: str, rules: HouseRules) -> None:
        await self.session.shared.write(lambda db: rule_sets.save(db, self.kind, name, rules))


def _with_suits(words: str) -> ft.Control:
    red = ft.TextStyle(color=theme.RED)
    return hint(
        "",
        spans=[ft.TextSpan(part, red if part in RED_MARKS else None) for part in _RED.split(words)],
    )
