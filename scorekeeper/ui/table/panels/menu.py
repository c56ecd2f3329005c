"""Everything that is off the main path."""

from abc import abstractmethod

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.sync import disputes
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import tile
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.table.panels.adjustment import Adjusting
from scorekeeper.ui.table.panels.note import NoteAndDate
from scorekeeper.ui.table.panels.panel import MenuItem, OwnMenu, Panel
from scorekeeper.ui.table.panels.past_result import CorrectPastResult
from scorekeeper.ui.table.panels.rules import Rescore, RulesCard
from scorekeeper.ui.table.panels.wrong_setup import GiveSeat, Reseat

_ROOM_FOR_TWO = 460


class _List(Panel[AnyGame]):
    """Things to choose from."""

    @abstractmethod
    def items(self) -> list[MenuItem]: ...

    @property
    def own(self) -> OwnMenu:
        return OwnMenu([], [], []) if self.game.over else VIEWS[self.game.kind].menu(self.panels)

    def controls(self) -> list[ft.Control | None]:
        return [stack([_tile(item) for item in self.items()], scale.GAP)]


class Menu(_List):
    """The game menu. All through a game it has the same items in the same places."""

    title = "Game menu"

    def items(self) -> list[MenuItem]:
        game, panels = self.game, self.panels
        playing, changeable = not game.over, not (panels.locked or game.past_totals)
        offered: dict[type[Panel[AnyGame]], bool] = {
            CorrectPastResult: bool(game.past_totals) and not panels.locked,
            Adjusting: changeable,
            ThisRound: playing,
            Players: changeable,
            RulesAndRounds: changeable,
            RulesCard: not (changeable or game.past_totals),
            Endings: playing,
            NoteAndDate: True,
        }
        share = Do(panels.session.go, f"/picture/{in_route(panels.table.uid)}")
        return [
            *(panels.opens(panel) for panel, is_offered in offered.items() if is_offered),
            MenuItem("Share", "A picture, the result, or a file", share),
            MenuItem("Delete", "History can bring it back", self._delete),
        ]

    def controls(self) -> list[ft.Control | None]:
        tiles = [_tile(item) for item in self.items()]
        for each in tiles:
            each.col = 6 if self.width >= _ROOM_FOR_TWO else 12
        return [ft.ResponsiveRow(tiles, spacing=scale.GAP, run_spacing=scale.GAP)]

    async def _delete(self) -> None:
        session = self.panels.session
        uid = self.panels.table.uid
        is_blank = bool(self.panels.table.state.way_back)
        session.back()
        deleted = await session.shared.write(lambda db: game_commands.delete_game(db, uid))
        if is_blank:
            session.say("the game is deleted, with nothing written in it")
            return
        session.say(
            "the game is deleted",
            lambda: session.shared.write(lambda db: disputes.bring_back(db, deleted)),
        )


class ThisRound(_List):
    """For the round in hand."""

    title = "This round"
    about = "A misdeal, or the wrong dealer"

    def items(self) -> list[MenuItem]:
        index, about = self.game.in_hand, f"After a misdeal: clears this {self.game.unit}’s entries"
        again = self.panels.does(
            "Deal again", about, "the misdeal", lambda g: mishaps.misdeal(g, index)
        )
        return [again, *self.own.this_round]


class Players(_List):
    """For who plays, and where they sit."""

    title = "Players"
    about = "Arrivals, leavers and seats"

    def items(self) -> list[MenuItem]:
        return [*self.own.players, self.panels.opens(GiveSeat), self.panels.opens(Reseat)]


class RulesAndRounds(_List):
    """For reading the rules, and changing them."""

    title = "Rules and rounds"
    about = "Read them, or change them"

    def items(self) -> list[MenuItem]:
        return [self.panels.opens(RulesCard), self.panels.opens(Rescore), *self.own.rules]


class Endings(_List):
    """The two ways to end early."""

    title = "End the game"
    about = "With a winner, or without"

    def items(self) -> list[MenuItem]:
        game, does = self.game, self.panels.does
        stop = does("Stop early", "Nobody wins", "stopping the game", mishaps.stop)
        if game.over or not game.standing.lines:
            return [] if game.over else [stop]
        begun = game.round_at(game.in_hand).begun
        lost = f", without {game.unit} {game.in_hand + 1}" if begun else ""
        return [
            does(
                "Finish here", f"The leader wins{lost}", "finishing the game", mishaps.finish_here
            ),
            stop,
        ]


def _tile(item: MenuItem) -> ft.Control:
    words = stack([text(item.title, scale.LARGE_TEXT, weight=700), hint(item.about)], 0)
    inset = ft.Padding.symmetric(horizontal=scale.INSET, vertical=scale.GAP)
    return tile(f"{item.title}, {item.about}", words, item.action, theme.TINT, inset)
