"""The house rules card: folded to one line until it is wanted."""

from dataclasses import replace
from typing import Any

import flet as ft

from scorekeeper.club import Club
from scorekeeper.rules.catalogue import PRESETS, Choice, rules_for
from scorekeeper.rules.game import Kind
from scorekeeper.rules.nomination import house_rules as nomination
from scorekeeper.rules.nomination.schedule import SPECIALS, Plan
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import sentence
from scorekeeper.store import rule_sets
from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import button, chip, chips, flow, question
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, stack, warning
from scorekeeper.ui.parts.text import aside, heading, text
from scorekeeper.ui.setup.options import PLAN, option_controls, scoring_options
from scorekeeper.ui.setup.previews import rounds_line, summary, worked_score
from scorekeeper.ui.visit import Do
from scorekeeper.ui.wording import SPECIAL_NAMES, TRUMP_MARKS, TRUMP_NAMES


class HouseRules:
    def __init__(self, club: Club, kind: Kind) -> None:
        self.club, self.kind = club, kind
        self.choice = self._last_used = rule_sets.last_used(club.db, kind)
        self._saved: dict[str, Choice] = {}
        self._unfolded = False
        self._name = Field("Name for these rules", on_submit=self._save)

    def load(self) -> None:
        self._saved = rule_sets.saved(self.club.db, self.kind)

    def view(self, players: int) -> ft.Control:
        named = {**PRESETS[self.kind], **self._saved}
        name = next((n for n, choice in reversed(named.items()) if choice == self.choice), None)
        again = self.choice == self._last_used != next(iter(named.values()))
        title = f"{name or 'Your own rules'}{', as last time' if again else ''}"
        label = "Fold away" if self._unfolded else "Change"
        fold = button(label, self._fold, name=f"{label} house rules")
        top = ft.Row([stack([heading("House rules")], expand=True), fold])
        try:
            rules = rules_for(self.choice, players)
        except Refusal as refusal:
            line = preview = warning(sentence(refusal.reason))
        else:
            line, preview = aside(summary(rules)), self._preview(rules)
        if not self._unfolded:
            return card(top, stack([text(title, 17, weight=600), line], 2))
        sets = chips({n: n for n in named}, name or "", lambda n: self._choose(named[n]))
        forget = button(f"Forget {name}", Do(self._forget, name), look="danger")
        return card(
            top,
            sets,
            *self._editors(preview),
            self._name.row(button("Keep", self._save, name="Keep these rules")),
            flow([forget]) if name in self._saved else None,
        )

    def _editors(self, preview: ft.Control) -> list[ft.Control]:
        """The preview sits next to the choices that can make a game impossible."""
        choice = self.choice
        if not isinstance(choice, nomination.Choice):
            return [preview, *option_controls(scoring_options(choice), choice, self._choose)]

        def replan(plan: Plan) -> None:
            self._choose(replace(choice, plan=plan))

        def rescore(scoring: nomination.Rules) -> None:
            self._choose(replace(choice, scoring=scoring))

        plan = choice.plan
        specials = [
            chip(
                SPECIAL_NAMES[special],
                Do(replan, replace(plan, specials=_toggled(plan, special))),
                chosen=special in plan.specials,
                name=f"{SPECIAL_NAMES[special]} round",
            )
            for special in SPECIALS
        ]
        cycle = " ".join(TRUMP_MARKS[trump] for trump in plan.trumps) or "none yet"
        trumps = [
            button(
                name,
                Do(replan, replace(plan, trumps=(*plan.trumps, trump))),
                icon=ft.Icons.ADD,
                name=f"Add {name}",
            )
            for trump, name in TRUMP_NAMES.items()
        ]
        clear = button("Clear", Do(replan, replace(plan, trumps=())), name="Clear the trumps")
        return [
            *option_controls(PLAN, plan, replan),
            question("Special rounds", flow(specials)),
            question(f"Trumps, in turn: {cycle}", flow([clear, *trumps])),
            preview,
            *option_controls(scoring_options(choice.scoring), choice.scoring, rescore),
        ]

    def _preview(self, rules: Any) -> ft.Control:
        lines: list[ft.Control] = [text(worked_score(rules), 15, weight=600)]
        if isinstance(rules, nomination.Rules):
            lines.insert(
                0, text(f"{len(rules.schedule)} rounds: {rounds_line(rules.schedule)}", 15)
            )
        return ft.Container(stack(lines, 8), padding=12, bgcolor=theme.IN_HAND, border_radius=12)

    def _choose(self, choice: Choice) -> None:
        self.choice = choice

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

    async def _save(self) -> None:
        name, choice = self._name.value, self.choice
        await self.club.write(lambda db: rule_sets.save(db, self.kind, name, choice))
        self._name.fill("")

    async def _forget(self, name: str) -> None:
        await self.club.write(lambda db: rule_sets.forget(db, self.kind, name))


def _toggled(plan: Plan, special: str) -> tuple[Any, ...]:
    return tuple(s for s in SPECIALS if (s in plan.specials) != (s == special))
