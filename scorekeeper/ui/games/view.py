"""What a kind of game gives the screens, which never ask which kind they hold."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import flet as ft

from scorekeeper.rules.game import AnyGame, GameT, RulesT
from scorekeeper.rules.house_rules import Value
from scorekeeper.rules.waiting import Names
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.store.stats.player_stats import Career
from scorekeeper.store.stats.records import RecordFinder
from scorekeeper.ui.parts.badges import Badge, seat_badges
from scorekeeper.ui.parts.charts import running_totals
from scorekeeper.ui.parts.lists import Figure
from scorekeeper.ui.table.ending import Ending
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.pad import Pad
from scorekeeper.ui.table.panels.panel import OwnMenu, Panel, PanelHost
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import SheetOptions
from scorekeeper.ui.table.standings import standings_list

T = TypeVar("T")

_ROW_TO_SHARE = 56
_CHART_TO_SHARE = 240


@dataclass(frozen=True)
class RuleWords(Generic[RulesT]):
    """How one house rule is asked for."""

    group: str
    title: str
    # Each choice of a rule that is not a number, or the one value of a number that has a name.
    choices: Mapping[Value, str] = field(default_factory=dict)
    # False where the other rules leave this one with nothing to do, or make it impossible.
    applies: Callable[[RulesT], object] = lambda rules: True
    # Where a number starts when it takes the place of the named value.
    starts_at: Callable[[RulesT], int] = lambda rules: 5


class RulesView(ABC, Generic[RulesT]):
    """A kind's house rules in words."""

    groups: tuple[str, ...]
    words: Mapping[str, RuleWords[RulesT]]

    @abstractmethod
    def summary(self, rules: RulesT) -> str:
        """How it is scored, as a person would say it."""

    @abstractmethod
    def length(self, rules: RulesT, players: int) -> str:
        """How long a game lasts, in a few words."""

    def rounds(self, rules: RulesT, players: int) -> str:
        """The same, in full."""
        return self.length(rules, players)

    @abstractmethod
    def examples(self, rules: RulesT) -> list[tuple[str, str]]:
        """What some results score, each with what happened."""

    def rounds_controls(
        self, rules: RulesT, players: int, change: Callable[[RulesT], object]
    ) -> list[ft.Control]:
        """Whatever the first group has besides its declared rules."""
        return []

    def with_more_cards(self, rules: RulesT, players: int) -> RulesT | None:
        """The same with a second pack, if only that keeps this table from playing."""
        return None


@dataclass(frozen=True)
class BoardSummary:
    """What a watcher is shown of the round in hand."""

    headline: str
    # The trump.
    mark: str = ""
    # For each column.
    bids: tuple[str, ...] = ()


@dataclass(frozen=True)
class AskedAgain:
    """A round whose result other rules cannot hold."""

    index: int
    question: str
    # Each answer, with its words.
    answers: Mapping[int | None, str]


class GameView(ABC, Generic[GameT, RulesT]):
    """One kind of game on screen."""

    game: type[GameT]
    rules: RulesView[RulesT]
    # Its picture on the home screen.
    cards: tuple[str, ...]
    invitation: str
    # What the first seat does first.
    starts_by: str
    # The records that mean something in this game.
    records: Mapping[RecordFinder, str]
    leaderboard: tuple[Figure[Placings], ...]
    # The points that are offered for a renege, if the game has a usual penalty.
    renege = 0
    # What the menu has for the round in hand.
    mishaps_in_a_round = "A misdeal, or the wrong dealer"
    ending = Ending
    # The panel of those who wait for the table, in a game that has them.
    waiting_list: type[Panel[AnyGame]] | None = None
    # Whether the leaderboard can rank partnerships.
    ranks_pairs = False
    # What set-up says until there are enough players.
    seating_advice = "Add the players"

    def column_badges(self, stored: StoredGame) -> tuple[Badge, ...]:
        """One for each score."""
        return seat_badges(stored)

    def badges_at_set_up(self, seats: tuple[Badge, ...]) -> tuple[Badge, ...]:
        return seats

    def line_up(self, seats: tuple[Badge, ...]) -> list[tuple[str, str]]:
        """What set-up says of a full table, each line with its colour."""
        return []

    def names_in(self, typed: str) -> Names:
        """Those whom one line of typing means."""
        return (typed,)

    def sharing_a_total(self, names: list[T]) -> list[list[T]]:
        """The names of a past result, as they are listed, grouped by score."""
        return [[name] for name in names]

    def summary_to_share(
        self, game: GameT, badges: tuple[Badge, ...], width: float
    ) -> list[ft.Control]:
        """What a game's picture has between the winner and the sheet."""
        parts = [standings_list(game, badges, Size(width, _ROW_TO_SHARE))]
        if len(game.standing.lines) > 1:
            parts.append(running_totals(game, badges, width, _CHART_TO_SHARE))
        return parts

    @abstractmethod
    def pad(self, scorer: Scorer[GameT]) -> Pad[GameT]: ...

    @abstractmethod
    def sheet(
        self, game: GameT, badges: tuple[Badge, ...], options: SheetOptions
    ) -> ft.Control: ...

    @abstractmethod
    def whole_width(self, game: GameT) -> float:
        """The least that shows all of the sheet's figures."""

    @abstractmethod
    def columns_that_fit(self, game: GameT, width: float) -> int: ...

    @abstractmethod
    def sheet_reads_at_a_glance(self, game: GameT, size: Size) -> bool:
        """If not, the standings take its place beside the pad."""

    @abstractmethod
    def titles(self, game: GameT) -> tuple[str, ...]:
        """For the bar, the longest first."""

    @abstractmethod
    def menu(self, panels: PanelHost[GameT]) -> OwnMenu: ...

    @abstractmethod
    def rules_card(self, game: GameT) -> list[tuple[str, ft.Control]]:
        """What it shows after the scoring, each under its heading."""

    def asked_again(self, game: GameT, rules: RulesT) -> list[AskedAgain]:
        return []

    def kept_under(self, game: GameT, rules: RulesT) -> str:
        """What a change to these rules leaves as it is, where that might surprise."""
        return ""

    @abstractmethod
    def rescored(
        self, game: GameT, rules: RulesT, name: str, answers: Mapping[int, int | None]
    ) -> GameT:
        """`answers` are to what was `asked_again`, by the index of the round."""

    @abstractmethod
    def board_summary(self, game: GameT) -> BoardSummary:
        """For a game in progress."""

    @abstractmethod
    def player_figures(self, placings: Placings, career: Career) -> list[tuple[str, str]]:
        """Up to three besides their wins, each with what it is."""
