"""The names and totals of a past result, new or being corrected."""

import flet as ft

from scorekeeper.exchange.fields import whole_number
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.past import Score, past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.players.lookup import Player
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, chips, flow, question
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.people import name_buttons
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.setup.seats import USUAL_SEATS


class PastForm:
    """A row that is left empty is not in the game."""

    def __init__(self, db: Database, kind: type[AnyGame], game: AnyGame | None = None) -> None:
        self.kind = kind
        self._regulars = Regulars(db)
        self.rules_name = game.rules_name if game else ""
        self._names: list[Field] = []
        self._totals: list[Field] = []
        # Each name that has been typed, as its player spells it.
        self._spellings: dict[str, str] = {}
        names = [game.players[seat] for side in game.columns for seat in side] if game else []
        while len(self._names) < max(USUAL_SEATS, len(names)):
            self._add_row()
        for field, name in zip(self._names, names, strict=False):
            field.fill(name)
        for field, total in zip(self._totals, game.past_totals if game else (), strict=False):
            field.fill(str(total))

    @property
    def _sides(self) -> list[tuple[list[Field], Field]]:
        """The names that share each total."""
        sides = VIEWS[self.kind.kind].sharing_a_total(self._names)
        return list(zip(sides, self._totals, strict=False))

    @property
    def _can_grow(self) -> bool:
        return len(self._names) < self.kind.table_sizes[-1]

    def controls(self) -> list[ft.Control | None]:
        add = button("Add a seat", self._add_row, icon=ft.Icons.ADD)
        seated = [field.value for field in self._names]
        names_of_rules = filter(None, (*self.kind.presets, self.rules_name))
        rules = {self.kind.rules_name_for(name): name for name in names_of_rules}
        return [
            *(_row(names, total) for names, total in self._sides),
            flow([add]) if self._can_grow else None,
            name_buttons(self._regulars.players, self._seat, seated=seated),
            question("Rules", chips(rules, self.rules_name, self._choose_rules)),
        ]

    def result(self) -> AnyGame:
        scores: list[Score] = []
        for fields, typed in self._sides:
            names = tuple(self._spellings.get(field.value, field.value) for field in fields)
            if isinstance(total := whole_number(typed.value), int):
                scores.append((names, total))
            elif any(names) or typed.value:
                raise Refusal(
                    f"the total for {' & '.join(names) or 'each player'} must be a whole number"
                )
        return past_result(self.kind, scores, self.rules_name)

    def _add_row(self) -> None:
        row = len(self._names)
        self._names.append(Field(f"Player {row + 1}", on_change=Do(self._look_up, row)))
        self._totals.append(Field(f"Total {row + 1}"))

    def _look_up(self, row: int) -> None:
        typed = self._names[row].value
        self._spellings[typed] = self._regulars.spelt(typed)

    def _choose_rules(self, name: str) -> None:
        self.rules_name = name

    def _seat(self, player: Player) -> None:
        if player.name not in (field.value for field in self._names):
            if all(field.value for field in self._names) and self._can_grow:
                self._add_row()
            if empty := next((field for field in self._names if not field.value), None):
                empty.fill(player.name)


def _row(names: list[Field], total: Field) -> ft.Control:
    cells = [ft.Container(name.row(), expand=3) for name in names]
    return ft.Row([*cells, ft.Container(total.row(), expand=2)])
