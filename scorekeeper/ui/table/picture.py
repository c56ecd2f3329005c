"""A game as a picture: the podium and the chart, above the whole sheet."""

import flet as ft

from scorekeeper.ui import scale, theme
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.files.exports import file_name
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import column_badges
from scorekeeper.ui.parts.charts import running_totals
from scorekeeper.ui.parts.picture import PictureScreen
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.table.ending import standings
from scorekeeper.ui.table.sheet import SheetOptions
from scorekeeper.ui.wording import outcome
from scorekeeper.when import full_date

_LEAST_WIDTH, _PODIUM, _CHART = 600, 200, 220


class GamePicture(PictureScreen):
    """One game, to share."""

    def __init__(self, session: PageSession, uid: str) -> None:
        super().__init__(session)
        self.parent = f"/game/{in_route(uid)}"
        self.stored = session.shared.table(uid).state.stored

    def view(self) -> ft.Control:
        stored, game = self.stored, self.stored.game
        view, badges = VIEWS[game.kind], column_badges(stored)
        width = max(_LEAST_WIDTH, view.whole_width(game))
        parts: list[ft.Control] = [
            fitted(outcome(game), scale.TITLE, weight=800, room=width),
            fitted(f"{game.title} · {full_date(stored.when.day)}", scale.TEXT, theme.PENCIL),
            *standings(stored, width, _PODIUM),
        ]
        if game.standing.lines:
            parts += [
                running_totals(badges, game.standing.lines, width, _CHART),
                view.sheet(game, badges, SheetOptions(width)),
            ]
        return self.picture(parts, width, file_name("png", stored))
