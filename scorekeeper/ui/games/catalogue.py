"""Each kind of game's view."""

from typing import cast

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.ui.games.bid_whist.view import BidWhistView
from scorekeeper.ui.games.nomination.view import NominationView
from scorekeeper.ui.games.view import GameView

# Each is only ever given games and rules of the kind that it is listed under.
VIEWS = cast(
    dict[str, GameView[AnyGame, HouseRules]],
    {"nomination-whist": NominationView(), "bid-whist": BidWhistView()},
)
