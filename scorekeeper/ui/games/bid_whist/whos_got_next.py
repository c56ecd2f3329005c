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
from scorekeeper.ui.games.bid_whist.sides import side_badges, sides_row
from scorekeeper.ui.parts.badges import Badge, disc
from scorekeeper.ui.parts.buttons import button, flow, main_key, pressable
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.people_grid import PeopleGrid
from scorekeeper.ui.parts.playing_cards import fan
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import CENTRE, fitted, hint, label, text
from scorekeeper.ui.table.panels.panel import Panel, PanelHost, ruled_off
from scorekeeper.ui.wording import ordinal

_ROOM_FOR_THE_TABLE = 600
_ROOM_FOR_THE_LIST_AND_DONE = 200


def party_row(
    place: int, badge: Badge, about: str, press: Action, *, chosen: bool = False
) -> ft.Control:
    words = [text(badge.name, scale.LARGE_TEXT, weight=700), hint(about)]
    cells = [
        fitted(ordinal(place), scale.TEXT, theme.PENCIL, 700, width=scale.DISC),
        disc(badge, scale.LARGE_DISC),
        stack(words, 0, expand=True),
    ]
    return pressable(
        ft.Row(cells, spacing=scale.GAP),
        f"{place}. {badge.name}, {about}",
        press,
        chosen=chosen,
        padding=scale.GAP,
        bgcolor=theme.IN_HAND if chosen else theme.TINT,
        border=ft.Border.all(2, theme.GOLD if chosen else theme.TINT),
        **theme.rounded(scale.KEY_CORNER),
    )


def party_rows(
    panels: PanelHost[AnyGame], choose: Callable[[str], object], chosen: str | None = None
) -> list[ft.Control]:
    evening = panels.evening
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
            Badge(party.names, panels.colours.get(party.names[0], theme.GUEST_COLOUR)),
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


def _nobody() -> ft.Control:
    lines = [
        ft.Row([fan(("2♦", "K♣", "A♠"), scale.LONG_LABEL)], alignment=ft.MainAxisAlignment.CENTER),
        text("Nobody is waiting.", scale.HEADING, weight=700, text_align=CENTRE),
        hint("Whoever is on this list plays the winners.", text_align=CENTRE),
    ]
    return stack(lines, scale.GAP, margin=ft.Margin(0, scale.MARGIN, 0, 0))


class WhosGotNext(Panel[AnyGame]):
    """What can be done to the chosen row is at the foot, where it stays under the finger."""

    title = "Who’s got next"
    icon = ft.Icons.HOURGLASS_TOP
    fits_its_content = False
    about = "Those who are waiting to play"

    def __init__(self, panels: PanelHost[AnyGame], chosen: str | None = None) -> None:
        super().__init__(panels)
        self._chosen = chosen

    def controls(self) -> list[ft.Control | None]:
        rows = party_rows(self.panels, self._choose, self._chosen)
        arrival = arrival_button(self.panels)
        if not rows:
            centred = ft.Row([arrival], alignment=ft.MainAxisAlignment.CENTER)
            return [self._at_the_table(), _nobody(), centred]
        return [
            self._at_the_table(),
            ft.Row(
                [label("Waiting"), arrival],
                wrap=True,
                alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
                vertical_alignment=ft.CrossAxisAlignment.CENTER,
            ),
            stack(rows, scale.SMALL_GAP),
            hint("Tap a name to move it, or if someone has left."),
        ]

    def _has_room(self, height: float) -> bool:
        return self.height >= height * self.panels.session.text_scale

    def _at_the_table(self) -> ft.Control | None:
        if self.game.over or not self._has_room(_ROOM_FOR_THE_TABLE):
            return None
        sides = sides_row(side_badges(self.panels.table.state.stored), self.width)
        return stack([label("At the table"), sides], scale.SMALL_GAP)

    def footer(self) -> ft.Control:
        parties = self.panels.evening.waiting
        party = next((party for party in parties if self._chosen in party.names), None)
        done = main_key("Done", self.panels.close)
        return ruled_off([*self._actions(party, parties), done]) if party else done

    def _actions(self, party: Party, parties: Queue) -> list[ft.Control]:
        name = party.names[0]

        def does(
            words: str, edit: Callable[[Evening], Evening], *, repeats: bool = False
        ) -> ft.Control:
            return button(words, Do(change_the_list, self.panels, edit), repeats=repeats)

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
        # At worst, each key wraps onto a line of its own.
        if self._has_room(_ROOM_FOR_THE_LIST_AND_DONE + len(others) * scale.TOUCH):
            return [label(party.name), flow(others), flow(moves)]
        one_line = ft.Row([*others, *moves], spacing=scale.GAP, scroll=ft.ScrollMode.AUTO)
        return [label(party.name), one_line]

    def _choose(self, name: str) -> None:
        self._chosen = name


class Arrival(Panel[AnyGame]):
    """Adds one person, or a pair."""

    title = "Who arrived?"
    icon = ft.Icons.PERSON_ADD
    fits_its_content = False

    def __init__(self, panels: PanelHost[AnyGame]) -> None:
        super().__init__(panels)
        evening = panels.evening
        here = [*evening.seated, *waiting.everyone(evening.queue)]
        self._names: list[str] = []
        regulars = Regulars(panels.session.shared.db, self.game.kind, waiting.names_in)
        self._people = PeopleGrid(regulars, self._toggle, self._add, without=here, verb="Add")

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
