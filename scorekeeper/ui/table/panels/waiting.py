"""Who's got next: the list, changing it, and adding to it."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.rules import waiting
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.waiting import PAIR, Evening, Names, Party, Queue
from scorekeeper.rules.words import count
from scorekeeper.store.games import waiting_list
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action, Do
from scorekeeper.ui.parts.buttons import button, flow, main_key, pressable
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.people_grid import PeopleGrid
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.session import this_session
from scorekeeper.ui.table.panels.panel import Panel, PanelHost


def party_row(
    place: int, name: str, about: str, press: Action, *, chosen: bool = False
) -> ft.Control:
    small = ft.TextStyle(scale.SMALL_TEXT, weight=ft.FontWeight.W_400, color=theme.PENCIL)
    after = ft.TextSpan("  " + about.replace(" ", "\u00a0"), small)
    cells = [
        text(str(place), colour=theme.PENCIL, width=scale.INSET * this_session().text_scale),
        text(name, scale.LARGE_TEXT, weight=700, spans=[after], expand=True),
    ]
    row, said = ft.Row(list(cells), spacing=scale.LARGE_GAP), f"{place}. {name}, {about}"
    inset = ft.Padding.symmetric(horizontal=scale.GAP, vertical=scale.LARGE_GAP)
    ground = theme.IN_HAND if chosen else theme.PAPER
    return pressable(row, said, press, chosen=chosen, padding=inset, border=RULED, bgcolor=ground)


def party_rows(
    evening: Evening, choose: Callable[[str], object], chosen: str | None = None
) -> list[ft.Control]:
    parties = evening.waiting

    def about(party: Party) -> str:
        if party == waiting.odd_one_out(parties):
            return "needs a partner"
        if games := evening.games_waited(party):
            return f"waited {count(games, 'game')}"
        return "just arrived" if evening.has_just_arrived(party) else "sitting out"

    return [
        party_row(
            place,
            party.name,
            about(party),
            Do(choose, party.names[0]),
            chosen=chosen in party.names,
        )
        for place, party in enumerate(parties, 1)
    ]


def arrival_button(panels: PanelHost[AnyGame]) -> ft.Control:
    return button("Someone arrived", Do(panels.show, Arrival), icon=ft.Icons.ADD)


async def change_the_list(panels: PanelHost[AnyGame], edit: Callable[[Evening], Evening]) -> None:
    await panels.session.shared.write(lambda db: waiting_list.change(db, panels.table.uid, edit))
    panels.load()


class WhosGotNext(Panel[AnyGame]):
    """What can be done to the chosen row is at the foot, where it stays under the finger."""

    title = "Who’s got next"
    about = "Those who are waiting to play"

    def __init__(self, panels: PanelHost[AnyGame], chosen: str | None = None) -> None:
        super().__init__(panels)
        self._chosen = chosen

    def controls(self) -> list[ft.Control | None]:
        evening = self.panels.evening
        return [
            hint(
                "Tap a name to move it, or if someone has left."
                if evening.waiting
                else "Nobody is waiting."
            ),
            stack(party_rows(evening, self._choose, self._chosen), 0),
            flow([arrival_button(self.panels)]),
        ]

    def footer(self) -> ft.Control:
        parties = self.panels.evening.waiting
        party = next((party for party in parties if self._chosen in party.names), None)
        done = main_key("Done", self.panels.close)
        return stack([*(self._actions(party, parties) if party else []), done], scale.GAP)

    def _actions(self, party: Party, parties: Queue) -> list[ft.Control]:
        name = party.names[0]

        def does(
            label: str, edit: Callable[[Evening], Evening], *, repeats: bool = False
        ) -> ft.Control:
            return button(label, Do(change_the_list, self.panels, edit), repeats=repeats)

        moves = [
            does("Move up", partial(waiting.move, name=name, up=True), repeats=True),
            does("Move down", partial(waiting.move, name=name, up=False), repeats=True),
        ]
        others = [does(f"{each} left", partial(waiting.leave, name=each)) for each in party.names]
        if party.is_a_pair:
            others.append(does("Split up", partial(waiting.split, name=name)))
        else:
            singles = sorted(p.name for p in parties if p != party and not p.is_a_pair)
            others += [
                does(f"Pair with {each}", partial(waiting.pair_up, one=name, other=each))
                for each in singles
            ]
        return [flow(others), flow(moves)]

    def _choose(self, name: str) -> None:
        self._chosen = name


class Arrival(Panel[AnyGame]):
    """Adds one person, or a pair."""

    title = "Who arrived?"

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        evening = panels.evening
        here = [*evening.seated, *waiting.everyone(evening.queue)]
        self._names: list[str] = []
        db, kind = panels.session.shared.db, self.game.kind
        self._people = PeopleGrid(db, kind, self._toggle, self._add, without=here, verb="Add")

    def controls(self) -> list[ft.Control | None]:
        marks = dict.fromkeys(self._names, "✓")
        return [text("One person, or two who are partners."), self._people.view(self.width, marks)]

    def footer(self) -> ft.Control:
        names = self._names or self._people.typed
        return main_key("Put on the list", self._finish, None if names else "choose who arrived")

    def _toggle(self, name: str) -> None:
        if name in self._names:
            self._names.remove(name)
        else:
            self._add((name,))

    def _add(self, names: Names) -> None:
        waiting.check_arrival(self.panels.evening, names)
        for name in names:
            waiting.check_absent(name, self._names, "on the list")
        if len(self._names) + len(names) > PAIR:
            raise Refusal(f"put {' & '.join(self._names)} on the list first")
        self._names += names

    async def _finish(self) -> None:
        self._people.take_typed()
        if names := tuple(self._names):
            await change_the_list(self.panels, partial(waiting.arrive, names=names))
            self._names = []
            self.panels.back()
