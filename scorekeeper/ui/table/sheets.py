"""The sheet of whichever game is being played."""

import flet as ft

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.ui.table.bid_whist import sheet as bid_whist
from scorekeeper.ui.table.nomination import sheet as nomination
from scorekeeper.ui.table.paper import Paper


def sheet(game: AnyGame, paper: Paper) -> ft.Control:
    if isinstance(game, NominationGame):
        return nomination.sheet(game, paper)
    assert isinstance(game, BidWhistGame)
    return bid_whist.sheet(game, paper)


def whole_width(game: AnyGame) -> float:
    """The least width at which the sheet leaves nothing out."""
    return (
        nomination.whole_width(game) if isinstance(game, NominationGame) else bid_whist.WHOLE_WIDTH
    )
