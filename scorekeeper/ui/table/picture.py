"""Sharing a game: as a picture of its result and sheet, as words, or as a file."""

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.files.exports import export, file_name
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button
from scorekeeper.ui.parts.picture import PictureScreen
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.table.result import winner_card
from scorekeeper.ui.table.sheet import SheetOptions
from scorekeeper.ui.wording import result_text
from scorekeeper.when import full_date

_LEAST_WIDTH = 600


class GamePicture(PictureScreen):
    """One game, to share."""

    def __init__(self, session: PageSession, uid: str) -> None:
        super().__init__(session)
        self.parent = f"/game/{in_route(uid)}"
        table = session.shared.table(uid)
        self.stored = table.state.stored
        self._shown = table.partly_shown or table.game

    def view(self) -> ft.Control:
        stored = self.stored
        game = self._shown
        session = self.session
        view = VIEWS[game.kind]
        badges = view.column_badges(stored)
        width = max(_LEAST_WIDTH, view.whole_width(game))
        above = f"{game.title} · {full_date(stored.when.day)}"
        winner = winner_card(game, view.ending.verdict, width, scale.HUGE * 0.7, above)
        parts = [winner.control]
        if game.note:
            parts.append(text(f"“{game.note}”", scale.LARGE_TEXT, theme.PENCIL, italic=True))
        parts += view.summary_to_share(game, badges, width)
        if game.standing.lines:
            parts.append(view.sheet(game, badges, SheetOptions(width)))
        copy = ft.CopyToClipboard(result_text(game, stored.when.day))
        return self.picture(
            parts,
            width,
            file_name("png", stored),
            button(
                "Copy result", Do(session.say, "the result is copied"), look="felt", action=copy
            ),
            button("Export game file", Do(export, session, "json", stored), look="felt"),
            button("Export CSV", Do(export, session, "csv", stored), look="felt"),
        )
