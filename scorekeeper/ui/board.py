"""What a watcher is shown, and the cover while the app loads: the game last played."""

from collections.abc import Mapping

from scorekeeper.rules.game import AnyGame
from scorekeeper.store.db.connection import Database
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games import waiting_list
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.games.view import BoardSummary
from scorekeeper.ui.table.positions import positions
from scorekeeper.ui.wording import RED_MARKS, number, outcome, progress


def board(db: Database, partly_shown: Mapping[str, AnyGame] = {}) -> dict[str, object]:
    if not (uid := game_search.last_played(db)):
        return {"headline": "Waiting for a game", "stage": "", "mark": "", "rows": []}
    stored = game_commands.load(db, uid).stored
    game = partly_shown.get(uid, stored.game)
    board_summary = (
        BoardSummary(outcome(game)) if game.over else VIEWS[game.kind].board_summary(game)
    )
    rows = [
        {
            "name": badge.name,
            "colour": badge.fill,
            "total": number(position.total),
            "place": position.place,
            "gap": position.gap,
            "bid": board_summary.bids[column] if board_summary.bids else "",
            "leads": position.leads,
        }
        for column, (badge, position) in enumerate(
            zip(VIEWS[game.kind].column_badges(stored), positions(game), strict=True)
        )
    ]
    waiting = waiting_list.load(db, uid).waiting
    stage = game.title if game.over else f"{game.title} · {progress(game)}"
    return {
        "headline": board_summary.headline,
        "stage": stage,
        "mark": board_summary.mark,
        "red": board_summary.mark in RED_MARKS,
        "rows": rows,
        "next": [party.name for party in waiting],
        # The cover shows only a game that can be played on.
        "route": None if game.over else f"/game/{in_route(uid)}",
    }
