"""A game: its rules, its seats and one record a round. Everything else is worked out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Generic, Self, TypeVar

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import LONGEST_NAME, check_names
from scorekeeper.rules.record import Record
from scorekeeper.rules.refusal import Refusal, RoundRefusal, check_range
from scorekeeper.rules.standing import Standing, places
from scorekeeper.rules.words import sentence

RulesT = TypeVar("RulesT", bound=HouseRules)
RecordT = TypeVar("RecordT", bound=Record)

PAST_TOTALS = range(-99_999, 100_000)
LONGEST_GAME_NOTE = 500
_CHANGED = ", changed"


@dataclass(frozen=True)
class Tally:
    """One player's part in one game, for the statistics."""

    # Those that they chose, or in Bid Whist the contracts that they won.
    bids: int = 0
    made: int = 0
    # The most bids made one after another.
    run: int = 0
    bostons: int = 0


@dataclass(frozen=True, kw_only=True)
class AnyGame(ABC):
    """A game of either kind, as the code that both kinds share sees it."""

    kind: ClassVar[str]
    kind_title: ClassVar[str]
    # What one deal is called.
    unit: ClassVar[str]
    table_sizes: ClassVar[range]
    has_partners: ClassVar[bool]
    # By name, the default first.
    presets: ClassVar[Mapping[str, HouseRules]]

    players: tuple[str, ...]
    rules: HouseRules
    # The name of the preset or saved rules that the table chose, unless it chose the default.
    rules_name: str = ""
    # The seat that bids first in Nomination Whist, and deals first in Bid Whist.
    first: int = 0
    seed: int = 0
    stopped: bool = False
    # Whether a game that was stopped gives wins and places all the same.
    counted: bool = False
    # Those with something written in them. All but the last are scored.
    rounds: tuple[Record, ...] = ()
    # For a past result, which has these in place of rounds.
    past_totals: tuple[int, ...] = ()
    # The columns of a past result whose players had left by its end.
    past_leavers: tuple[int, ...] = ()
    # The column that the table named when several were level in first place. It stands for
    # its people, and for that ending: see `named_winner.py`.
    tie_winner: int | None = None
    note: str = ""

    @property
    @abstractmethod
    def title(self) -> str:
        """What the table calls this game."""

    @property
    @abstractmethod
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The seats that share each score."""

    @property
    @abstractmethod
    def length(self) -> int | None:
        """How many rounds it has, if that is fixed."""

    @property
    @abstractmethod
    def seated(self) -> tuple[int, ...]:
        """The seats of those still at the table, clockwise."""

    @property
    @abstractmethod
    def counted_records(self) -> tuple[Record, ...]:
        """The sheet, without what the end of the game has left uncounted."""

    @abstractmethod
    def score(self) -> Standing: ...

    @abstractmethod
    def tally(self, seat: int) -> Tally: ...

    @abstractmethod
    def highlights(self) -> list[str]:
        """What was rare about a finished game of this kind."""

    @abstractmethod
    def check_table(self) -> None:
        """Refuses seats and rules that cannot be played."""

    @abstractmethod
    def check_round(self, index: int, *, whole: bool) -> None:
        """Refuses an illegal record and, if it has to be `whole`, an unfinished one."""

    @abstractmethod
    def forbidden(self, index: int) -> Refusal | None:
        """Why these rules forbid a round that a table could still have played, and let stand."""

    @abstractmethod
    def round_at(self, index: int) -> Record: ...

    @abstractmethod
    def trimmed(self) -> Self:
        """Without a last record that says nothing."""

    @abstractmethod
    def dealt_in_turn(self) -> Self:
        """With a last round in which nobody has bid given to whoever's turn it is to deal."""

    @abstractmethod
    def rematch(self, seed: int) -> Self: ...

    @property
    def circle(self) -> tuple[int, ...]:
        """Every seat clockwise as people sit now, the absent too."""
        return self.seated

    @property
    def chosen_rules(self) -> HouseRules:
        """As the table chose them, without what was changed for this game alone."""
        return self.rules

    @property
    def in_a_tie_break(self) -> bool:
        return False

    def round_name(self, index: int) -> str:
        """With how many there are, where that is fixed."""
        return sentence(self.round_label(index)) + (f" of {self.length}" if self.length else "")

    def round_number(self, index: int) -> int | None:
        """As the table counts. One that was never played has none."""
        return index + 1

    def round_label(self, index: int) -> str:
        return f"{self.unit} {self.round_number(index)}"

    def with_newcomers_of(self, later: Self) -> Self:
        """With an empty seat for each player who joins in a later copy of this game."""
        return self

    def ready_to_deal(self) -> Self:
        """A new game, with whatever its rules leave to the number of players filled in."""
        return self

    @classmethod
    def default_rules(cls) -> HouseRules:
        return next(iter(cls.presets.values()))

    @classmethod
    def rules_name_for(cls, chosen: str) -> str:
        """A game under the default rules carries no name for them."""
        return "" if chosen == next(iter(cls.presets)) else chosen

    @classmethod
    def title_under(cls, rules_name: str) -> str:
        return cls.rules_name_for(rules_name) or cls.kind_title

    @cached_property
    def standing(self) -> Standing:
        if self.past_totals:
            placed = places(self.past_totals, self.past_leavers)
            standing = Standing((), self.past_totals, placed, played_out=True)
        else:
            standing = self.score()
        has_a_winner = standing.played_out or (self.stopped and self.counted)
        return standing.with_tie_won_by(self.tie_winner) if has_a_winner else standing

    @property
    def over(self) -> bool:
        return self.stopped or self.standing.played_out

    @property
    def ended_early(self) -> bool:
        return self.stopped and not self.standing.played_out

    @property
    def decided(self) -> bool:
        """Whether it gives wins and places."""
        return self.standing.played_out or (self.stopped and self.counted)

    @cached_property
    def in_hand(self) -> int:
        """The index of the first round that is not scored."""
        if self.rounds and not self.rounds[-1].scored:
            return len(self.rounds) - 1
        return len(self.rounds)

    @cached_property
    def column_names(self) -> tuple[str, ...]:
        return tuple(map(" & ".join, self.names_by_column))

    @property
    def names_by_column(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self.players[seat] for seat in seats) for seats in self.columns)

    @property
    def sides(self) -> tuple[frozenset[str], ...]:
        """The people who share each column, wherever they sit."""
        return tuple(map(frozenset, self.names_by_column))

    @property
    def winning_columns(self) -> tuple[int, ...]:
        return self.standing.leaders if self.decided else ()

    @property
    def tied_columns(self) -> tuple[int, ...]:
        """Those level in first place at the end, whether or not one was named the winner."""
        level = replace(self, tie_winner=None) if self.tie_winner is not None else self
        return level.winning_columns if len(level.winning_columns) > 1 else ()

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for c in self.winning_columns for seat in self.columns[c])

    def has_played(self, column: int) -> bool:
        """False for a newcomer who has not been in a round that counts."""
        played = self.rounds[: len(self.standing.lines)]
        return not played or any(record.includes(column) for record in played)

    def running_totals(self, column: int) -> dict[int, int]:
        """By rounds played, while this column was in the game. The last is its total."""
        lines = self.standing.lines
        played = [at for at in range(len(lines)) if self.rounds[at].includes(column)]
        if not played:
            return {len(lines): self.standing.totals[column]}
        first = lines[played[0]]
        run = {played[0]: first.totals[column] - first.points[column]}
        run |= {at + 1: lines[at].totals[column] for at in range(played[0], played[-1])}
        return run | {played[-1] + 1: self.standing.totals[column]}

    def in_hand_refusal(self, index: int) -> Refusal | None:
        """Keys reach only the round in hand. A scored one changes by a correction."""
        if index < self.in_hand:
            return Refusal(f"{self.round_label(index)} is already scored")
        if self.over:
            return Refusal("the game was stopped" if self.stopped else "the game is over")
        if index > self.in_hand:
            return Refusal(f"{self.round_label(index)} has not been dealt")
        return None

    def checked(self) -> Self:
        check_names(self.players)
        self.rules.check()
        self.check_table()
        check_range("the first seat", self.first, range(len(self.players)))
        if self.rules_name:
            check_names([self.rules_name])
        if self.past_totals and len(self.past_totals) != len(self.columns):
            raise Refusal(f"totals needs {len(self.columns)} entries, not {len(self.past_totals)}")
        for total in self.past_totals:
            check_range("a total", total, PAST_TOTALS)
        for column in (*self.past_leavers, self.tie_winner or 0):
            check_range("a column", column, range(len(self.columns)))
        if len(self.note) > LONGEST_GAME_NOTE:
            raise Refusal(f"a game’s note is at most {LONGEST_GAME_NOTE} characters")
        for index in range(len(self.rounds)):
            try:
                self.check_round(index, whole=index < len(self.rounds) - 1)
                if self.rounds[index].let_stand and not self.forbidden(index):
                    raise Refusal("let_stand is only for what the rules forbid")
            except Refusal as refusal:
                raise RoundRefusal(self.unit, index, refusal) from None
        return self


@dataclass(frozen=True, kw_only=True)
class Game(AnyGame, Generic[RulesT, RecordT]):
    """A game whose kind of rules and of record are known."""

    rules: RulesT
    rounds: tuple[RecordT, ...] = ()

    @abstractmethod
    def blank_round(self, index: int, previous: RecordT | None) -> RecordT:
        """The empty record that follows `previous`."""

    def round_at(self, index: int) -> RecordT:
        if index < len(self.rounds):
            return self.rounds[index]
        return self.blank_round(index, self.round_at(index - 1) if index else None)

    def with_round(self, index: int, record: RecordT) -> Self:
        return rewritten(self, index, record)

    def trimmed(self) -> Self:
        if not self.rounds or self.rounds[-1].begun:
            return self
        shorter = replace(self, rounds=self.rounds[:-1])
        return shorter if shorter.round_at(len(shorter.rounds)) == self.rounds[-1] else self

    def with_rules(self, rules: RulesT, name: str) -> Self:
        """The same sheet, scored by other rules. What has been played stands, even against them."""
        game = replace(self, rules=rules, rules_name=name)
        rounds = tuple(
            replace(record, let_stand=bool(game.forbidden(index)))
            for index, record in enumerate(self.rounds)
        )
        return replace(game, rounds=rounds).checked()


GameT = TypeVar("GameT", bound=AnyGame)


def rewritten(game: GameT, index: int, record: Record) -> GameT:
    """For shared code, whose `record` is always one of the game's own, changed."""
    rounds = (*game.rounds[:index], record, *game.rounds[index + 1 :])
    game = replace(game, rounds=rounds)
    if record.let_stand and not game.forbidden(index):
        return rewritten(game, index, replace(record, let_stand=False))
    return game.trimmed()


def name_once_changed(title: str) -> str:
    """For rules that no longer score as those of that title do."""
    return title.removesuffix(_CHANGED)[: LONGEST_NAME - len(_CHANGED)].rstrip() + _CHANGED


def new_game(
    kind: type[GameT],
    rules: HouseRules,
    players: tuple[str, ...],
    *,
    first: int = 0,
    seed: int = 0,
    rules_name: str = "",
) -> GameT:
    name = kind.rules_name_for(rules_name)
    game = kind(players=players, rules=rules, rules_name=name, first=first, seed=seed)
    return game.ready_to_deal().checked()
