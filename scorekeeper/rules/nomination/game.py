"""A game of Nomination Whist."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from scorekeeper.rules.game import Game
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.legality import check_players, check_round
from scorekeeper.rules.nomination.round import Round, clockwise
from scorekeeper.rules.nomination.scoring import round_points
from scorekeeper.rules.refusal import Cause, Refusal
from scorekeeper.rules.standing import Standing, next_line, places

# More than can sit at once, so that a newcomer can follow someone who has left.
MOST_SEATS = 10


@dataclass(frozen=True, kw_only=True)
class NominationGame(Game[Round]):
    kind = "nomination-whist"
    title = "Nomination Whist"
    unit = "round"

    rules: Rules = Rules()
    rounds: tuple[Round, ...] = ()

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(len(self.players)))

    @property
    def absent(self) -> tuple[int, ...]:
        return self.rounds[-1].absent if self.rounds else ()

    def sheet(self) -> Iterator[Round]:
        """Every round: those played, then those to come as the rotation would deal them."""
        yield from self.rounds
        record = self.rounds[-1] if self.rounds else None
        for index in range(len(self.rounds), len(self.rules.schedule)):
            record = self.fresh(index, record)
            yield record

    def score(self) -> Standing:
        totals = (0,) * len(self.players)
        lines = []
        for record in self.rounds[: self.in_hand]:
            lines.append(next_line(totals, round_points(self.rules, record)))
            totals = lines[-1].totals
        played_out = len(lines) == len(self.rules.schedule)
        return Standing(tuple(lines), totals, places(totals, self.absent), played_out)

    def fresh(self, index: int, previous: Round | None) -> Round:
        blank = (None,) * len(self.players)
        return Round(
            deal=self.rules.schedule[index],
            first=previous.order[1] if previous else self.first,
            absent=previous.absent if previous else (),
            bids=blank,
            tricks=blank,
        )

    def check_table(self) -> None:
        self.rules.check()
        seats, schedule = len(self.players), self.rules.schedule
        if seats > MOST_SEATS:
            raise Refusal(Cause.SEATS, f"a sheet has room for {MOST_SEATS} players")
        if len(self.rounds) > len(schedule):
            raise Refusal(
                Cause.OUT_OF_RANGE, f"{len(self.rounds)} rounds, but the rules have {len(schedule)}"
            )
        present = seats - len(self.absent)
        check_players(present)
        for deal in sorted(schedule[len(self.rounds) :], key=lambda deal: -deal.cards):
            deal.check(present)
        for deal in schedule[: len(self.rounds)]:
            deal.check(2)

    def check_round(self, record: Round, *, whole: bool) -> None:
        check_round(record, self.rules, self.players, whole=whole)

    def moved(self, record: Round, seats: Sequence[int]) -> Round:
        was = [seats.index(seat) for seat in range(len(seats))]
        adjustments = (replace(a, column=seats[a.column]) for a in record.adjustments)
        return replace(
            record,
            first=seats[record.first],
            bids=tuple(record.bids[seat] for seat in was),
            tricks=tuple(record.tricks[seat] for seat in was),
            absent=tuple(sorted(seats[seat] for seat in record.absent)),
            adjustments=tuple(sorted(adjustments, key=lambda a: a.column)),
        )

    def amended(self, stored: Round, draft: Round) -> Round:
        redrawn = stored.deal.kind == "forced-bid" and draft.bids != stored.bids
        by_hand = stored.by_hand or redrawn
        return replace(stored, bids=draft.bids, tricks=draft.tricks, by_hand=by_hand)

    def rematch(self, seed: int) -> Self:
        """Those still at the table, with the next of them to bid first."""
        seats = len(self.players)
        staying = clockwise(0, seats, self.absent)
        opened = self.round_at(0).first
        first = staying.index(clockwise(opened + 1, seats, self.absent)[0])
        players = tuple(self.players[seat] for seat in staying)
        return type(self)(players=players, rules=self.rules, first=first, seed=seed).checked()
