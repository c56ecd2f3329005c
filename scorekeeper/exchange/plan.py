"""What an import would do, or has done, as the app and the command line both tell it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import count, listed
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.plan import Changes, Outcome, PlannedGame
from scorekeeper.store.sync.questions import WhoIs, person_key
from scorekeeper.store.sync.review import Review
from scorekeeper.store.undo_point import UndoPoint
from scorekeeper.when import When, full_date

if TYPE_CHECKING:
    from scorekeeper.exchange.spreadsheet.reader import Spreadsheet

# Before it is done, and after.
OUTCOME_WORDS = {
    Outcome.ADDED: ("new", "added"),
    Outcome.UPDATED: ("to bring up to date", "brought up to date"),
    Outcome.BROUGHT_BACK: ("to bring back", "brought back"),
    Outcome.REMOVED: ("to remove", "removed"),
    Outcome.DELETED: ("to delete", "deleted"),
    Outcome.KEPT: ("to keep", "kept"),
    Outcome.ALREADY_HERE: ("here already", "already here"),
    Outcome.STILL_DELETED: ("deleted here", "left deleted"),
    Outcome.DISPUTED: ("in dispute", "kept beside a copy that disagrees (pick one in History)"),
}
_COUNTED = (Outcome.ADDED, Outcome.UPDATED, Outcome.BROUGHT_BACK, Outcome.ALREADY_HERE)

# What an answer would make of the rows in question.
Preview = Sequence[tuple[When, AnyGame]]


@dataclass(frozen=True)
class PersonInFile:
    """One of the file's names, with the figures of the player whom it means."""

    name: str
    player: Player
    is_new: bool
    games: int
    wins: int
    # None where an id says who they are.
    question: WhoIs | None

    @property
    def record(self) -> str:
        return f"{count(self.wins, 'win')} in {count(self.games, 'game')}"


@dataclass(frozen=True)
class ImportPlan:
    """While a question about what the file means is open, it has no changes."""

    sheet: "Spreadsheet | None"
    review: Review
    changes: Changes
    # Once a game file is stored. A spreadsheet's games can be removed at any time instead.
    undo_point: UndoPoint | None = None

    @property
    def refusal(self) -> str | None:
        """Why the file's only table cannot be read, if no other question comes before that."""
        first = next(iter(self.review.unanswered), None)
        is_refused = self.sheet and self.sheet.is_one_table and first in self.sheet.refusals
        return first.text if first and is_refused else None

    @property
    def summary(self) -> str:
        """For before it is done."""
        parts = [f"{n:,} {OUTCOME_WORDS[outcome][0]}" for outcome, n in self.counts.items()]
        if rules := self.changes.rule_sets:
            parts.append(f"{count(rules, 'set')} of house rules")
        return " · ".join(parts) or "No games"

    @property
    def report(self) -> str:
        parts = [f"{count(n, 'game')} {OUTCOME_WORDS[each][1]}" for each, n in self.counts.items()]
        if rules := self.changes.rule_sets:
            parts.append(f"{count(rules, 'set')} of house rules added")
        return f"{listed(parts)}." if parts else "The file holds no games."

    @cached_property
    def counts(self) -> dict[Outcome, int]:
        counts = Counter(game.outcome for game in self.changes.games)
        return {outcome: counts[outcome] for outcome in OUTCOME_WORDS if counts[outcome]}

    @cached_property
    def counted_games(self) -> list[PlannedGame]:
        """The file's games that count once it is imported."""
        return [game for game in self.changes.games if game.outcome in _COUNTED]

    @cached_property
    def people(self) -> list[PersonInFile]:
        """Most wins first."""
        games: Counter[int] = Counter()
        wins: Counter[int] = Counter()
        for game in self.counted_games:
            games.update(player.id for player in game.players)
            results = zip(game.players, game.content.results, strict=False)
            wins.update(player.id for player, result in results if result.place == 1)
        people = []
        for name, player in self.changes.people.items():
            asked = self.review.questions.get(person_key(name))
            question = asked if isinstance(asked, WhoIs) else None
            is_new = player.id in self.changes.new_players
            people.append(
                PersonInFile(name, player, is_new, games[player.id], wins[player.id], question)
            )
        return sorted(people, key=lambda each: (-each.wins, -each.games, each.player.name))

    def at_a_table_with(self, name: str) -> set[str]:
        """Everyone who is in a game with one of the file's people, and that person too."""
        player = self.changes.people.get(name)
        tables = (game.players for game in self.changes.games if player in game.players)
        return {name, *(each.name for table in tables for each in table)}

    @cached_property
    def left_out(self) -> dict[str, list[str]]:
        """By what they are: each row, column and tab that gives no score, with why."""
        if not self.sheet:
            return {}
        parts = {
            "tab": self.sheet.tabs_left_out,
            "row": list(self.sheet.rows_left_out()),
            "column": list(self.sheet.columns_left_out()),
        }
        return {part: lines for part, lines in parts.items() if lines}


def totals_in_words(game: AnyGame) -> str:
    totals = game.standing.totals
    return ", ".join(f"{game.column_names[at]} {totals[at]}" for at in game.standing.ranked)


def preview_in_words(games: Preview) -> tuple[str, str]:
    """How many games, and then the first one’s totals."""
    if not games:
        return "No game", ""
    when, first = games[0]
    if len(games) == 1:
        return f"One game, on {full_date(when.day)}", totals_in_words(first)
    return f"{count(len(games), 'game')}, starting with", totals_in_words(first)
