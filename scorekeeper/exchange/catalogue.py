"""Each kind of game's codec."""

from typing import cast

from scorekeeper.exchange.bid_whist import BidWhistCodec
from scorekeeper.exchange.codec import Codec
from scorekeeper.exchange.fields import spelling
from scorekeeper.exchange.nomination import NominationCodec
from scorekeeper.rules.game import AnyGame

# Each is only ever given games of the kind that it is listed under.
CODECS = cast(
    dict[str, Codec[AnyGame]],
    {"nomination-whist": NominationCodec(), "bid-whist": BidWhistCodec()},
)


def kind_named(typed: object) -> str | None:
    return next((kind for kind in CODECS if kind == spelling(typed)), None)
