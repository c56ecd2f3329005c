"""Games as CSV: a row for each player and scored round."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from scorekeeper.rules.bid_whist.contracts import TRICKS
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.nomination.round import Round
from scorekeeper.store.entries import Entry

HEADINGS = (
    *("game_id", "started", "game", "round", "player", "kind", "cards", "trump", "bid", "tricks"),
    *("adjustment", "note", "points", "total"),
)

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(r"[=+\-@＝＋－＠]|(?:[\d\s.,:/%e]*\d[\s%]*|true|false)$", re.I)


def write(entries: Iterable[Entry]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS)
    for entry in entries:
        writer.writerows(_rows(entry))
    # Without the byte-order mark, Excel misreads accented names.
    return text.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text.lstrip()) else text


def _rows(entry: Entry) -> Iterator[tuple[object, ...]]:
    game = entry.game
    about = _as_text(entry.uid), f"{entry.started.astimezone():%Y-%m-%d %H:%M}", game.title
    names = [_as_text(name) for name in game.players]
    columns = {seat: column for column, seats in enumerate(game.columns) for seat in seats}
    for index, line in enumerate(game.standing.lines):
        record = game.rounds[index]
        for seat in sorted(record.order):
            column = columns[seat]
            played = _hand(record, seat) if isinstance(record, Hand) else _round(record, seat)
            adjustment = record.adjustment(column)
            yield (
                *about,
                index + 1,
                names[seat],
                *played,
                adjustment.points,
                _as_text(adjustment.note),
                line.points[column],
                line.totals[column],
            )


def _round(record: Round, seat: int) -> tuple[object, ...]:
    deal = record.deal
    return deal.kind, deal.cards, deal.trump, record.bids[seat], record.tricks[seat]


def _hand(hand: Hand, seat: int) -> tuple[object, ...]:
    if not (contract := hand.contract):
        return "thrown-in", TRICKS, None, None, None
    tricks = hand.tricks
    if tricks is not None and seat % 2 != contract.side:
        tricks = TRICKS - tricks
    bid = contract.bid.number if seat == contract.bidder else None
    return contract.bid.strain, TRICKS, hand.trump, bid, tricks
