"""The Forced Bid slips, and a draw that always comes out the same for one game."""

from collections import Counter
from hashlib import sha256

from scorekeeper.rules.nomination.round import Entries, Round
from scorekeeper.rules.refusal import Refusal

SLIPS = {
    2: (2, 4),
    3: (1, 2, 3),
    4: (0, 1, 2, 3),
    5: (0, 1, 1, 2, 2),
    6: (0, 0, 1, 1, 2, 2),
    7: (0, 0, 1, 1, 1, 1, 2),
    8: (0, 0, 0, 1, 1, 1, 1, 2),
    9: (0, 0, 0, 0, 1, 1, 1, 1, 2),
    10: (0, 0, 0, 0, 0, 1, 1, 1, 1, 2),
}


def shuffled_slips(players: int, ticket: int) -> list[int]:
    """Each of any `players!` tickets in a row gives a different order of the slips."""
    hat = list(SLIPS[players])
    drawn = []
    while hat:
        ticket, pick = divmod(ticket, len(hat))
        drawn.append(hat.pop(pick))
    return drawn


def drawn_bids(record: Round, seed: int, index: int) -> Entries:
    ticket = int.from_bytes(sha256(f"{seed}:{index}".encode()).digest())
    slips = iter(shuffled_slips(len(record.order), ticket))
    return tuple(None if s in record.absent else next(slips) for s in range(len(record.bids)))


def slips_refusal(record: Round) -> Refusal | None:
    slips = SLIPS[len(record.order)]
    extra = Counter(bid for bid in record.bids if bid is not None) - Counter(slips)
    if not extra:
        return None
    return Refusal(f"too many have a {min(extra)}: the slips are {', '.join(map(str, slips))}")


def slips_left(record: Round) -> list[int]:
    held = Counter(bid for bid in record.bids if bid is not None)
    return list((Counter(SLIPS[len(record.order)]) - held).elements())
