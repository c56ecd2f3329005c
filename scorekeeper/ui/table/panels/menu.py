"""Everything that is off the main path."""

import flet as ft

from scorekeeper.rules import mishaps
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.sync import disputes
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.files.exports import export
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, flow, question, tile
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.table.panels.adjustment import Adjusting
from scorekeeper.ui.table.panels.panel import MenuItem, Panel
from scorekeeper.ui.table.panels.rules import Rescore, RulesCard
from scorekeeper.ui.table.panels.wrong_setup import GiveSeat, Redate, Reseat
from scorekeeper.ui.wording import result_text


class Menu(Panel[AnyGame]):
    """The game menu. All through a game it has the same items in the same places."""

    title = "Game menu"

    def controls(self) -> list[ft.Control | None]:
        need_a_sheet = (
            [] if self.game.past_totals else [self.panels.opens(Reseat), self.panels.opens(Rescore)]
        )
        groups = {
            "At the table": self._at_the_table(),
            "Ending": self._ending(),
            "Put the set-up right": [
                self.panels.opens(GiveSeat),
                *need_a_sheet,
                self.panels.opens(Redate),
            ],
        }
        return [
            *(question(title, _tiles(items)) for title, items in groups.items() if items),
            question("This game", flow(self._keeping())),
        ]

    def _at_the_table(self) -> list[MenuItem]:
        game, panels, index = self.game, self.panels, self.game.in_hand
        if game.past_totals:
            return []
        items = [panels.opens(Adjusting)]
        if not game.over:
            about = f"After a misdeal: clears this {game.unit}’s entries"
            items.append(
                panels.does("Deal again", about, "the misdeal", lambda g: mishaps.misdeal(g, index))
            )
            items += VIEWS[game.kind].menu(panels)
        return [*items, panels.opens(RulesCard)]

    def _ending(self) -> list[MenuItem]:
        if self.game.over:
            return []
        game = self.game
        begun = game.round_at(game.in_hand).begun
        lost = f", without {game.unit} {game.in_hand + 1}" if begun else ""
        finish = self.panels.does(
            "Finish here",
            f"Ends the game now{lost}, and the leader wins",
            "finishing the game",
            mishaps.finish_here,
        )
        stop = self.panels.does(
            "Stop early", "Ends the game with no winner", "stopping the game", mishaps.stop
        )
        return [finish, stop]

    def _keeping(self) -> list[ft.Control]:
        session, stored = self.panels.session, self.panels.table.state.stored
        copy = ft.CopyToClipboard(result_text(stored.game, stored.when.day))
        return [
            button(
                "Picture",
                Do(session.go, f"/picture/{in_route(stored.uid)}"),
                name="Picture of the sheet",
            ),
            button("Copy result", Do(session.say, "the result is copied"), action=copy),
            button("Export game file", Do(export, session, "json", stored)),
            button("Export CSV", Do(export, session, "csv", stored)),
            button("Delete game", self._delete, look="danger"),
        ]

    async def _delete(self) -> None:
        session, uid = self.panels.session, self.panels.table.uid
        session.back()
        deleted = await session.shared.write(lambda db: disputes.delete(db, uid))
        session.say(
            "the game is deleted",
            lambda: session.shared.write(lambda db: disputes.bring_back(db, deleted)),
        )


def _tiles(items: list[MenuItem]) -> ft.Control:
    tiles = []
    for item in items:
        words = stack([text(item.title, weight=700), hint(item.about)], 0)
        tiles.append(
            tile(f"{item.title}: {item.about}", words, item.action, theme.TINT, scale.LARGE_GAP)
        )
        tiles[-1].col = {"xs": 12, "sm": 6}
    return ft.ResponsiveRow(tiles, spacing=scale.GAP, run_spacing=scale.GAP)
