"""Points added or taken away in one round."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.record import ADJUSTMENTS
from scorekeeper.ui.parts.buttons import chips, question, stepper
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.text import aside
from scorekeeper.ui.table.panels.panel import Change, Place
from scorekeeper.ui.wording import deal_title


class Adjusting(Change):
    title = "Adjust points"
    step = "the adjustment"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.rounds = range(1, self.index + 1 + (not self.game.over))
        self.points = 0
        self.note = Field("Note (optional)", names=False)
        # Between rounds, it is the one just played that is meant.
        self._look_at(min(self.rounds[-1], max(1, len(self.game.rounds))), 0)

    def edit(self, game: AnyGame) -> AnyGame:
        return mishaps.adjust(game, self.index, self.column, self.points, self.note.value)

    def controls(self) -> list[ft.Control | None]:
        game, number = self.game, self.index + 1
        who = chips(
            dict(enumerate(game.column_names)), self.column, lambda c: self._look_at(number, c)
        )
        unit = game.unit.title()
        which = stepper(unit, number, self.rounds, lambda n: self._look_at(n, self.column))
        record = game.round_at(self.index)
        about = deal_title(record.deal) if isinstance(record, Round) else None
        waits = self.index >= game.in_hand
        return [
            question("Who", who),
            question("Points", stepper("Points", self.points, ADJUSTMENTS, self.choose("points"))),
            question(f"{unit} ({about})" if about else unit, which),
            aside(f"It counts once this {game.unit} is scored.") if waits else None,
            self.note.row(),
        ]

    def _look_at(self, number: int, column: int) -> None:
        """Starts from the adjustment that is there; otherwise keeps what has been entered."""
        self.index, self.column = number - 1, column
        stored = self.game.round_at(self.index).adjustment(column)
        if stored.points or stored.note:
            self.points = stored.points
            self.note.fill(stored.note)
