"""Each kind of game's codec."""

from typing import Any

from scorekeeper.exchange.bid_whist import BidWhistCodec
from scorekeeper.exchange.codec import Codec
from scorekeeper.exchange.fields import spelling
from scorekeeper.exchange.nomination import NominationCodec
from scorekeeper.rules.catalogue import by_kind

CODECS: dict[str, Codec[Any]] = by_kind(NominationCodec(), BidWhistCodec())


def kind_named(typed: object) -> str | None:
    return next((kind for kind in CODECS if kind == spelling(typed)), None)
