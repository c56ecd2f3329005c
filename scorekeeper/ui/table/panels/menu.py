"""Everything that is off the main path."""

from abc import abstractmethod
from dataclasses import replace
from math import ceil

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games import commands as game_commands
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import flow
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.menu_tile import MenuItem, menu_row, menu_tile
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.panels.adjustment import Adjusting
from scorekeeper.ui.table.panels.note import NoteAndDate
from scorekeeper.ui.table.panels.panel import OwnMenu, Panel
from scorekeeper.ui.table.panels.past_result import CorrectPastResult
from scorekeeper.ui.table.panels.rules import Rescore, RulesCard
from scorekeeper.ui.table.panels.wrong_setup import GiveSeat, Reseat
from scorekeeper.ui.wording import outcome

_TALLEST_TILE = 190
# Of width to height, for four tiles across.
_WIDE = 1.5
# Larger text needs rows, which grow with it.
_MOST_TEXT_SCALE = 1.2


class _List(Panel[AnyGame]):
    """Things to choose from."""

    @abstractmethod
    def items(self) -> list[MenuItem]: ...

    @property
    def own(self) -> OwnMenu:
        return OwnMenu([], [], []) if self.game.over else VIEWS[self.game.kind].menu(self.panels)

    def controls(self) -> list[ft.Control | None]:
        return [stack([menu_row(item, scale.INSET) for item in self.items()], scale.GAP)]


class Menu(_List):
    """The game menu. All through a game it has the same items in the same places."""

    title = "Game menu"
    icon = ft.Icons.MENU

    def items(self) -> list[MenuItem]:
        game = self.game
        panels = self.panels
        playing = not game.over
        changeable = not (panels.locked or game.past_totals)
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
        items = {panel: panels.opens(panel) for panel, is_offered in offered.items() if is_offered}
        if playing:
            about = VIEWS[game.kind].mishaps_in_a_round
            items[ThisRound] = replace(items[ThisRound], about=about)
        picture = Do(panels.session.go, f"/picture/{in_route(panels.table.uid)}")
        return [
            *items.values(),
            MenuItem("Share", "A picture, the result, or a file", picture, ft.Icons.IOS_SHARE),
            MenuItem("Delete", "History can bring it back", self._delete, ft.Icons.DELETE_OUTLINE),
        ]

    def controls(self) -> list[ft.Control | None]:
        if self.panels.session.text_scale > _MOST_TEXT_SCALE:
            return super().controls()
        items = self.items()
        across = 4 if self.width > self.height * _WIDE else 2
        lines = ceil(len(items) / across)
        width = size_of_each(self.width, across, scale.GAP)
        room = size_of_each(self.height, lines, scale.GAP)
        height = min(_TALLEST_TILE, max(scale.SHORT_LABEL, room))
        return [flow([menu_tile(item, width, height) for item in items])]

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
            lambda: session.shared.write(lambda db: game_commands.bring_back(db, deleted)),
        )


class ThisRound(_List):
    """For the round in hand."""

    title = "This round"
    icon = ft.Icons.REPLAY

    def items(self) -> list[MenuItem]:
        index = self.game.in_hand
        about = f"After a misdeal: clears this {self.game.unit}’s entries"
        again = self.panels.does(
            "Deal again", about, ft.Icons.REPLAY, "the misdeal", lambda g: mishaps.misdeal(g, index)
        )
        return [again, *self.own.this_round]


class Players(_List):
    """For who plays, and where they sit."""

    title = "Players"
    icon = ft.Icons.GROUP
    about = "Arrivals, leavers and seats"

    def items(self) -> list[MenuItem]:
        return [*self.own.players, self.panels.opens(GiveSeat), self.panels.opens(Reseat)]


class RulesAndRounds(_List):
    """For reading the rules, and changing them."""

    title = "Rules and rounds"
    icon = ft.Icons.MENU_BOOK
    about = "Read them, or change them"

    def items(self) -> list[MenuItem]:
        return [self.panels.opens(RulesCard), self.panels.opens(Rescore), *self.own.rules]


class Endings(_List):
    """The two ways to end early."""

    title = "End the game"
    icon = ft.Icons.FLAG
    about = "With a winner, or without"

    def items(self) -> list[MenuItem]:
        game = self.game
        does = self.panels.does
        stop = does(
            "Stop early",
            "Nobody wins",
            ft.Icons.STOP_CIRCLE_OUTLINED,
            "stopping the game",
            mishaps.stop,
        )
        if game.over:
            return []
        if not game.standing.lines:
            return [stop]
        begun = game.round_at(game.in_hand).begun
        lost = f", without {game.round_label(game.in_hand)}" if begun else ""
        return [
            does(
                "Finish here",
                outcome(mishaps.finish_here(game)) + lost,
                ft.Icons.EMOJI_EVENTS,
                "finishing the game",
                mishaps.finish_here,
            ),
            stop,
        ]
