"""A game of Nomination Whist."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from scorekeeper.rules.game import Game, Tally
from scorekeeper.rules.highlights import comebacks
from scorekeeper.rules.nomination.house_rules import PRESETS, Rules
from scorekeeper.rules.nomination.legality import (
    AT_THE_TABLE,
    check_players,
    check_round,
    last_bidder_refusal,
)
from scorekeeper.rules.nomination.round import Round, as_chairs, clockwise, left_of
from scorekeeper.rules.nomination.schedule import Deal, Plan
from scorekeeper.rules.nomination.scoring import earnings, points
from scorekeeper.rules.nomination.tally import tally
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.standing import Standing, adjusted, next_line, places

# More than can sit at once, so that a newcomer can follow someone who has left.
MOST_SEATS = 12
RARE_RUN = 9
# In rounds' worth of points for a bid of 1 that is made.
RARE_COMEBACK = 3


@dataclass(frozen=True, kw_only=True)
class NominationGame(Game[Rules, Round]):
    """Nomination Whist, or one of its relatives."""

    kind = "nomination-whist"
    kind_title = "Nomination Whist"
    unit = "round"
    table_sizes = AT_THE_TABLE
    has_partners = False
    presets = PRESETS

    rules: Rules = Rules()
    rounds: tuple[Round, ...] = ()
    # The rules' own rounds: their pattern, or else their list if this game's schedule is another.
    plan: Plan | None = None
    planned: tuple[Deal, ...] = ()
    # A second pack was fetched for this game, though its rules have one.
    added_pack: bool = False

    @cached_property
    def title(self) -> str:
        return self.rules_name or _preset_name(self.rules, len(self.players)) or self.kind_title

    @property
    def chosen_rules(self) -> Rules:
        rules = replace(self.rules, packs=1) if self.added_pack else self.rules
        if plan := self.plan or self._plan_by_name:
            return replace(rules, plan=plan, schedule=Rules.schedule)
        return replace(rules, schedule=self.planned or rules.schedule)

    @property
    def _plan_by_name(self) -> Plan | None:
        """Before format 4 a game kept no pattern, but a preset's name stands for its own."""
        if self.title in PRESETS and self.title != self.kind_title:
            return PRESETS[self.title].plan
        return Plan() if (self.planned or self.rules.schedule) == Rules.schedule else None

    def ready_to_deal(self) -> Self:
        rules = self.rules
        return self.dealing(rules, rules.rounds_for(len(self.players)), rules.packs)

    def dealing(self, chosen: Rules, schedule: tuple[Deal, ...], packs: int) -> Self:
        """Under the chosen rules, but with these rounds and packs, which are this game's alone."""
        is_another_list = not chosen.plan and chosen.schedule != schedule
        return replace(
            self,
            rules=replace(chosen, schedule=schedule, plan=None, packs=packs),
            plan=chosen.plan,
            planned=chosen.schedule if is_another_list else (),
            added_pack=packs > chosen.packs,
        )

    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(len(self.players)))

    @property
    def length(self) -> int:
        return len(self.rules.schedule)

    @property
    def latest(self) -> Round:
        """The last round with anything written in it, which says who sits where now."""
        return self.round_at(max(0, len(self.rounds) - 1))

    @property
    def seated(self) -> tuple[int, ...]:
        return self.latest.present

    @property
    def circle(self) -> tuple[int, ...]:
        return self.latest.circle

    @property
    def absent(self) -> tuple[int, ...]:
        return self.rounds[-1].absent if self.rounds else ()

    @property
    def counted_records(self) -> tuple[Round, ...]:
        """Who left or joined for a round that was never played changes no result."""
        if not self.stopped or self.in_hand in (0, len(self.rounds)):
            return self.rounds
        *played, unplayed = self.rounds
        return (*played, replace(unplayed, absent=played[-1].absent, starts=()))

    def all_rounds(self) -> Iterator[Round]:
        """Those played, then those to come as the rotation would deal them."""
        yield from self.rounds
        record = self.rounds[-1] if self.rounds else None
        for index in range(len(self.rounds), self.length):
            record = self.blank_round(index, record)
            yield record

    def score(self) -> Standing:
        totals = (0,) * len(self.players)
        lines = []
        scored = self.rounds[: self.in_hand]
        for record, earned in zip(scored, earnings(self.rules, len(totals), scored), strict=True):
            lines.append(next_line(record.with_starts(totals), earned, record))
            totals = lines[-1].totals
        records = self.counted_records
        for record in records[self.in_hand :]:
            totals = adjusted(record.with_starts(totals), [record])
        played_out = len(lines) == self.length
        unplaced = records[-1].absent if records else ()
        return Standing(tuple(lines), totals, places(totals, unplaced), played_out)

    def tally(self, seat: int) -> Tally:
        return tally(self.rounds[: self.in_hand], seat)

    def highlights(self) -> list[str]:
        runs = [
            f"{name} made {run} bids in a row"
            for seat, name in enumerate(self.players)
            if (run := self.tally(seat).run) >= RARE_RUN
        ]
        return [*comebacks(self, RARE_COMEBACK * max(1, points(self.rules, 1, 1, 1))), *runs]

    def first_bidder(
        self, previous: Round | None, chairs: tuple[int, ...], absent: tuple[int, ...]
    ) -> int:
        """Whose turn it is to start the round after `previous`, with the table seated so."""
        circle = chairs or tuple(range(len(self.players)))
        if previous:
            return left_of(previous.first, circle, absent)
        return next(iter(clockwise(self.first, circle, absent)), self.first)

    def blank_round(self, index: int, previous: Round | None) -> Round:
        blank = (None,) * len(self.players)
        chairs, absent = (previous.chairs, previous.absent) if previous else ((), ())
        return Round(
            deal=self.rules.schedule[index],
            first=self.first_bidder(previous, chairs, absent),
            absent=absent,
            chairs=chairs,
            bids=blank,
            tricks=blank,
        )

    def dealt_in_turn(self) -> Self:
        if not self.rounds or self.rounds[-1].begun:
            return self
        *played, record = self.rounds
        first = self.first_bidder(played[-1] if played else None, record.chairs, record.absent)
        return self.with_round(len(played), replace(record, first=first))

    def check_table(self) -> None:
        seats = len(self.players)
        schedule = self.rules.schedule
        if seats > MOST_SEATS:
            raise Refusal(f"a sheet has room for {MOST_SEATS} players")
        if len(self.rounds) > len(schedule):
            raise Refusal(f"{len(self.rounds)} rounds, but the rules have {len(schedule)}")
        present = seats - len(self.absent)
        check_players(present)
        dealt = len(schedule) if self.past_totals else len(self.rounds)
        for deal in sorted(schedule[dealt:], key=lambda deal: -deal.cards):
            deal.check(present, self.rules.packs)
        if self.plan:
            self.plan.schedule(AT_THE_TABLE[0], self.rules.packs)
        for deal in (*schedule[:dealt], *self.planned):
            deal.check(AT_THE_TABLE[0], self.rules.packs)

    def check_round(self, index: int, *, whole: bool) -> None:
        check_round(self.round_at(index), self.rules, self.players, whole=whole)

    def forbidden(self, index: int) -> Refusal | None:
        return last_bidder_refusal(self.round_at(index), self.rules)

    def with_empty_seat(self, seat: int, name: str) -> Self:
        """For a newcomer, on the left of the seat before. Later seats move along by one."""
        last = len(self.players)
        seats = [*range(seat), *range(seat + 1, last + 1), seat]

        def widened(record: Round) -> Round:
            chairs = [seats[sitter] for sitter in record.circle]
            chairs.insert(chairs.index(seat - 1) + 1 if seat else 0, seat)
            record = replace(record, bids=(*record.bids, None), tricks=(*record.tricks, None))
            record = replace(record, absent=(*record.absent, last), chairs=()).moved(seats)
            return replace(record, chairs=as_chairs(chairs))

        players = (*self.players[:seat], name, *self.players[seat:])
        rounds = tuple(map(widened, self.rounds))
        return replace(self, players=players, first=seats[self.first], rounds=rounds)

    def with_newcomers_of(self, later: Self) -> Self:
        game = self
        for seat, name in enumerate(later.players):
            if self.rounds and name not in self.players and seat <= len(game.players):
                game = game.with_empty_seat(seat, name)
        return game

    def rematch(self, seed: int) -> Self:
        """The game as it was planned, for those still at the table. The next of them bids first."""
        latest = self.latest
        first = left_of(self.round_at(0).first, latest.circle, latest.absent)
        game = type(self)(
            players=tuple(self.players[seat] for seat in self.seated),
            rules_name=self.rules_name,
            first=self.seated.index(first),
            seed=seed,
        )
        chosen = self.chosen_rules
        players = len(game.players)
        # Where their pack is short, this table's way round that serves again.
        packs = self.rules.packs if chosen.with_second_pack(players) else chosen.packs
        schedule = tuple(deal.cut_to_fit(players, packs) for deal in chosen.rounds_for(players))
        return game.dealing(chosen, schedule, packs).checked()


@lru_cache(maxsize=64)
def _preset_name(rules: Rules, players: int) -> str | None:
    """For a game that came without the name of its rules."""
    dealt = {name: preset.for_table(players).scoring() for name, preset in PRESETS.items()}
    return next((name for name, scoring in dealt.items() if scoring == rules.scoring()), None)
