"""The pack."""

from typing import Literal

Suit = Literal["hearts", "clubs", "diamonds", "spades"]

SUITS: tuple[Suit, ...] = ("hearts", "clubs", "diamonds", "spades")
PACK = 52
