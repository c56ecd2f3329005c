"""The games on offer, by kind."""

from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.game import NominationGame

GAMES: dict[str, type[AnyGame]] = {
    NominationGame.kind: NominationGame,
    BidWhistGame.kind: BidWhistGame,
}
USUAL_KIND = NominationGame.kind
