"""Choosing, changing and keeping house rules at set-up."""

import flet as ft

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.store import rule_sets
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, flow, pressable
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.figure_tiles import examples_row
from scorekeeper.ui.parts.frames import card, roomy, side_by_side, stack
from scorekeeper.ui.parts.text import hint, text, with_suits
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.rule_controls import Accordion, rule_controls
from scorekeeper.ui.setup.rules_choice import RulesChoice


class RulesPage:
    """What Other rules opens."""

    def __init__(self, session: PageSession, choice: RulesChoice) -> None:
        self.session = session
        self.choice = choice
        self.kind = choice.game.kind
        self.words = VIEWS[self.kind].rules
        self._new_name = Field("Name these rules", on_submit=self.keep)
        self._accordion = Accordion()

    def view(self, players: int) -> ft.Control:
        words = self.words
        choice = self.choice
        rules = self.choice.rules
        groups = {
            group: rule_controls(words, rules, group, choice.change) for group in words.groups
        }
        first = words.groups[0]
        groups[first] = words.rounds_controls(rules, players, choice.change) + groups[first]
        cards = [self._card(name, named, players) for name, named in choice.named.items()]
        example = card(
            text(words.summary(rules)),
            with_suits(words.rounds(rules, players), scale.SMALL_TEXT, theme.PENCIL),
            examples_row(words.examples(rules)),
            title=choice.game.title_under(choice.name(players)),
        )
        forget = [
            button(f"Forget {name}", Do(self._forget, name), look="danger") for name in choice.saved
        ]
        keeping = card(
            self._new_name.row(button("Keep", self.keep)),
            hint("Rules that you name join the list."),
            flow(forget) if forget else None,
        )
        change = card(self._accordion.view(groups), title="Change")
        choose = card(stack(cards, scale.GAP), title="Choose")
        # The example changes height with the rules, so it lies above no control.
        if not roomy():
            return stack([choose, change, example, keeping])
        return side_by_side(stack([choose, example]), stack([change, keeping]))

    async def keep(self) -> None:
        """Under the name that has been typed, if one has."""
        name = self._new_name.value
        rules = self.choice.rules
        kind = self.kind
        if not name:
            return
        replaced = await self.session.shared.write(lambda db: rule_sets.save(db, kind, name, rules))
        self.choice.take(name, rules)
        self._new_name.fill("")
        if replaced and replaced.rules != rules:
            put_back = Do(self._put_back, replaced.name, replaced.rules)
            self.session.say(f"these replace the earlier {name}", put_back)
        else:
            self.session.say(f"the rules are kept as {name}")

    def _card(self, name: str, rules: HouseRules, players: int) -> ft.Control:
        chosen = (name, rules) == (self.choice.taken_from, self.choice.rules)
        about = f"{self.words.length(rules, players)}. {self.words.summary(rules)}"
        tick = ft.Icon(ft.Icons.CHECK_CIRCLE if chosen else ft.Icons.CIRCLE_OUTLINED, theme.GREEN)
        lines = [text(name, scale.LARGE_TEXT, weight=700), text(about, scale.SMALL_TEXT)]
        return pressable(
            ft.Row([tick, stack(lines, 0, expand=True)], spacing=scale.LARGE_GAP),
            f"{name}, {about}",
            Do(self.choice.take, name, rules),
            chosen=chosen,
            padding=scale.LARGE_GAP,
            bgcolor=theme.IN_HAND if chosen else theme.TINT,
            **theme.rounded(scale.KEY_CORNER),
        )

    async def _forget(self, name: str) -> None:
        if rules := self.choice.saved.get(name):
            await self.session.shared.write(lambda db: rule_sets.forget(db, self.kind, name))
            self.session.say(f"{name} is forgotten", Do(self._put_back, name, rules))

    async def _put_back(self, name: str, rules: HouseRules) -> None:
        await self.session.shared.write(lambda db: rule_sets.save(db, self.kind, name, rules))
