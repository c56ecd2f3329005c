"""Points given or taken by the table's decision."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.record import ADJUSTMENTS, Adjustment
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games.editor import Step
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, chip, flow, question, stepper
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.table.panels.panel import Change, PanelHost
from scorekeeper.ui.wording import signed


class Adjusting(Change[AnyGame]):
    """Adds one adjustment, and lists those made."""

    title = "Penalty or bonus"
    icon = ft.Icons.EXPOSURE
    about = "Take points away, or give them"
    step = "the penalty or bonus"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        self.index = mishaps.round_last_played(self.game)
        self.column: int | None = None
        self.points = 0
        self.note = Field("Why (optional)", autocorrect=True)

    def edit(self, game: AnyGame) -> AnyGame:
        if self.column is None:
            raise Refusal("choose who it is for")
        return mishaps.adjust(game, self.index, self.column, self.points, self.note.value)

    def controls(self) -> list[ft.Control | None]:
        game = self.game
        who = [
            chip(name, Do(self._choose, c), chosen=c == self.column)
            for c, name in enumerate(game.column_names)
        ]
        entries = mishaps.adjustments(game)
        # Keyed, so that a late tap on Remove cannot land on the entry that moves up.
        made = stack([self._made(*entry) for entry in entries], scale.SMALL_GAP, key=str(entries))
        renege = VIEWS[game.kind].renege
        reneges = [
            button(f"{name} reneged", Do(self._renege, c, renege))
            for c, name in enumerate(game.column_names)
        ]
        return [
            flow(reneges) if renege else None,
            question("Who", flow(who)),
            question("Points", stepper("Points", self.points, ADJUSTMENTS, self._set_points)),
            self.note.row(),
            self._which_round(),
            question("Made so far", made) if entries else None,
        ]

    def _which_round(self) -> ft.Control | None:
        if not (rounds := mishaps.adjustable_rounds(self.game)):
            return None
        unit = self.game.unit.title()
        return question(unit, stepper(unit, self.index, rounds, self._set_round, self._number))

    def _made(self, index: int, made: Adjustment) -> ft.Control:
        game = self.game
        entry = (
            f"{game.column_names[made.column]} {signed(made.points)} in {game.round_label(index)}"
        )
        words = f"{entry} ({made.note})" if made.note else entry
        if index >= len(game.counted_records):
            words += ", not counted"
        name = f"Remove {entry}, {made.note}" if made.note else f"Remove {entry}"
        remove = button("Remove", Do(self._remove, index, made), name=name)
        return ft.Row([text(words, expand=True), remove])

    def _choose(self, column: int) -> None:
        self.column = column

    def _renege(self, column: int, points: int) -> None:
        self.column = column
        self.points = points
        self.note.fill("renege")

    def _set_points(self, points: int) -> None:
        self.points = points

    def _set_round(self, index: int) -> None:
        self.index = index

    def _number(self, index: int) -> str:
        return str(self.game.round_number(index) or "thrown in")

    async def _remove(self, index: int, made: Adjustment) -> None:
        await self.panels.table.edit(
            Step("removing the penalty or bonus"),
            lambda game: mishaps.remove_adjustment(game, index, made),
        )
