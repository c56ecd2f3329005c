"""Each kind of game's view."""

from typing import Any

from scorekeeper.rules.catalogue import by_kind
from scorekeeper.ui.games.bid_whist.view import BidWhistView
from scorekeeper.ui.games.nomination.view import NominationView
from scorekeeper.ui.games.view import GameView

VIEWS: dict[str, GameView[Any, Any]] = by_kind(NominationView(), BidWhistView())
