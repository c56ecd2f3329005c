"""What reading a spreadsheet can ask. All of it is about meaning, so nothing is the likelier.

The last option of each is the one that raises fewest other questions meanwhile.
"""

from collections.abc import Mapping, Sequence

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet.cells import whole, words
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.roles import ROLE_WORDS, Role
from scorekeeper.exchange.spreadsheet.table import Table
from scorekeeper.exchange.spreadsheet.titles import TITLES
from scorekeeper.rules.names import name_key
from scorekeeper.rules.words import count, sentence
from scorekeeper.store.sync.review import LEAVE_OUT, TYPED, Offer, Question, Typed
from scorekeeper.when import When

READ = "read"
# The keys of answers that serve every tab.
ANY_DATE = "date"
ANY_ROWS = "rows"
WHICH_GAME = "game"
# An answer that names every player's column at once, with commas between.
PLAYERS = "players"


def column_key(heading: str) -> str:
    """For an answer about the column of that heading in every tab."""
    return f"column:{name_key(heading)}"


def tab_key(tab: str) -> str:
    return f"sheet:{tab}"


class WhichSpelling(Question):
    """Which of two code pages a CSV file is in."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        options = {encoding: quoted(word) for encoding, word in spellings.items()}
        super().__init__("letters", "Which spelling is right?", options)


class ReadTab(Offer):
    """Whether to read one of a workbook's tabs."""

    def __init__(self, name: str, key: str, *, hidden: bool) -> None:
        text = f"Tab {quoted(name)}{' is hidden' if hidden else ''}"
        options = {READ: "Read it", LEAVE_OUT: "Leave it out"}
        super().__init__(tab_key(key), text, options, likelier=LEAVE_OUT if hidden else READ)
        self.name = name
        self.hidden = hidden


class WhichGame(Question):
    """For the games that the sheet does not name."""

    def __init__(self, text: str, likelier: str | None = None) -> None:
        options = {key: title.name for key, title in TITLES.items()}
        super().__init__(WHICH_GAME, text, options, likelier=likelier)

    @property
    def stand_in(self) -> str:
        return next(iter(self.options))


class UsualGame(WhichGame, Offer):
    """Bid Whist between two pairs, and else Nomination Whist."""

    def __init__(self, likelier: str) -> None:
        super().__init__("Which game is it?", likelier)


class TableQuestion(Question):
    """One about a table, which is shown with some of its rows."""

    # Whether each answer is shown with the games that it would make of those rows.
    is_previewed = False

    def __init__(
        self,
        table: Table,
        key: str,
        text: str,
        options: Mapping[str, str],
        *,
        rows: Sequence[int] = (),
        columns: Sequence[int] = (),
        shared_key: str | None = None,
    ) -> None:
        """`rows` and `columns` are those in question."""
        super().__init__(key, text, options, shared_key=shared_key)
        self.table = table
        self.columns = columns
        self._rows = rows

    @property
    def rows(self) -> Sequence[int]:
        return self._rows or [place.row for place in self.places]


class Unreadable(TableQuestion):
    """A table that has none of the known shapes."""

    def __init__(self, table: Table, cause: str) -> None:
        key = table.key("table", table.headings.number)
        text = f"{table.name} cannot be read: {cause}."
        super().__init__(table, key, text, {LEAVE_OUT: "Leave it out"})


class ColumnMeaning(TableQuestion):
    """A column that its heading does not account for. One answer serves every tab."""

    is_previewed = True

    def __init__(self, table: Table, column: Column, why: str, maybe: Role) -> None:
        text = f"{sentence(table.column_name(column.at))} {why}. What is it?"
        words = {Role.PLAYER: "A player", Role.SCORE: "The scores", Role.NAME: "The names"}
        options = {str(maybe): words.get(maybe, ROLE_WORDS[maybe]), LEAVE_OUT: "Leave it out"}
        super().__init__(table, column_key(column.key), text, options, columns=[column.at])
        self.column_key = column.key
        self.maybe = maybe

    def accepts(self, answer: str) -> bool:
        return answer in tuple(Role)


class WhichDates(TableQuestion):
    """Several columns hold dates, and none plainly says when the games were played."""

    is_previewed = True

    def __init__(self, table: Table, columns: Mapping[str, int]) -> None:
        """`columns` has each by its answer."""
        text = "Which column says when the games were played?"
        options = {key: sentence(table.column_name(column)) for key, column in columns.items()}
        super().__init__(table, table.key("dates-in"), text, options, columns=[*columns.values()])


class RowMeaning(TableQuestion):
    """Several rows could be one game."""

    TOTALS = "running-totals"
    POINTS = "points"
    GAMES = "games"
    is_previewed = True

    def __init__(self, table: Table, rows: Sequence[int], columns: Sequence[int]) -> None:
        options = {
            self.TOTALS: "The totals so far",
            self.POINTS: "One round’s points",
            self.GAMES: "A whole game’s scores",
        }
        super().__init__(
            table,
            table.key(ANY_ROWS),
            f"What does each {table.unit} hold?",
            options,
            rows=rows,
            columns=columns,
            shared_key=ANY_ROWS,
        )


class NotScores(TableQuestion):
    """The numbers look like something else."""

    def __init__(self, table: Table, doubt: str, columns: Sequence[int]) -> None:
        text = f"{doubt}. Are these the games’ own scores?"
        options = {LEAVE_OUT: "No: leave them out", "scores": "Yes, they are scores"}
        super().__init__(table, table.key("scores"), text, options, columns=columns)


class TabsDisagree(TableQuestion):
    """Two tabs each have a game of one day and the same players, with other scores."""

    BOTH = "both"
    FIRST = "first"
    SECOND = "second"

    def __init__(self, first: Table, second: Table, example: str, rows: Sequence[int]) -> None:
        options = {
            self.FIRST: f"{first.name} is right",
            self.SECOND: f"{second.name} is right",
            self.BOTH: "They are different games",
        }
        key = first.key("tabs", second.tab_key)
        text = f"Tabs {quoted(first.tab)} and {quoted(second.tab)} disagree: {example}."
        super().__init__(second, key, text, options, rows=rows)


class SameSpelling(TableQuestion):
    """Two names differ only in their punctuation."""

    SAME = "same"

    def __init__(self, table: Table, first: str, other: str, row: int) -> None:
        text = f"{table.name} has both {quoted(first)} and {quoted(other)}."
        options = {self.SAME: "One player", "different": "Two players"}
        super().__init__(table, f"spelling:{name_key(other)}", text, options, rows=[row])


class DateQuestion(TableQuestion):
    """One that a typed date answers."""

    typed = Typed.DATE

    def accepts(self, answer: str) -> bool:
        if answer.startswith(TYPED):
            return dates.given_day(answer.removeprefix(TYPED)) is not None
        return answer in self.options


class NoDates(DateQuestion):
    """A table with no column of dates."""

    def __init__(self, table: Table, *, takes_any_date: bool) -> None:
        super().__init__(
            table,
            table.key(ANY_DATE),
            f"{table.name} has no dates. When was it played?",
            {LEAVE_OUT: "Leave it out"},
            shared_key=ANY_DATE if takes_any_date else None,
        )

    @property
    def stand_in(self) -> str:
        return f"{TYPED}{When.now().day}"


class RowsQuestion(TableQuestion):
    """One kind of problem, asked once for all the rows that have it. Each is a `Place`."""

    @property
    def text(self) -> str:
        first, *others = self.places
        more = f", and {count(len(others), f'more {self.table.unit}')}" if others else ""
        return f"{self._text}: {first.label}{more}."


class UnreadableDates(RowsQuestion, DateQuestion):
    """Cells of the date's column that are empty, or are not just one date."""

    def __init__(self, table: Table, column: int) -> None:
        options = {LEAVE_OUT: "Leave the game out"}
        key = table.key("no-date")
        problem = "A date is needed"
        super().__init__(table, key, problem, options, columns=[column], shared_key=ANY_DATE)


class DoubtfulDates(RowsQuestion, DateQuestion):
    """Dates that can be read, but are in the future, or the other way round from the rest."""

    KEEP = "keep"

    def __init__(self, table: Table, column: int, topic: str, problem: str) -> None:
        options = {self.KEEP: "Keep that date", LEAVE_OUT: "Leave the game out"}
        super().__init__(table, table.key(topic), problem, options, columns=[column])


class UnreadableScores(RowsQuestion):
    """Cells of a column of scores that are not whole numbers."""

    ABSENT = "absent"
    typed = Typed.SCORE

    def __init__(self, table: Table, column: int, topic: str, problem: str) -> None:
        options = {self.ABSENT: "They did not play", LEAVE_OUT: "Leave the game out"}
        key = table.key(topic, name_key(table.headings.at(column)) or column)
        problem = f"{sentence(table.column_name(column))} has {problem}"
        super().__init__(table, key, problem, options, columns=[column])

    def accepts(self, answer: str) -> bool:
        if answer.startswith(TYPED):
            return whole(answer.removeprefix(TYPED)) is not None
        return answer in self.options


class MergedScores(RowsQuestion):
    """One score is merged across several players' cells."""

    EACH = "each"
    is_previewed = True

    def __init__(self, table: Table, columns: Sequence[int]) -> None:
        options = {"first": "Only the first has it", self.EACH: "Each of them has it"}
        problem = "One score is merged across several cells"
        super().__init__(table, table.key("merged"), problem, options, columns=columns)


class NamelessScores(RowsQuestion):
    """A score has no name beside it."""

    ABSENT = "absent"

    def __init__(self, table: Table, columns: Sequence[int]) -> None:
        options = {self.ABSENT: "Leave the score out", LEAVE_OUT: "Leave the game out"}
        problem = "A score has no name"
        super().__init__(table, table.key("no-name"), problem, options, columns=columns)


class NewHeadings(RowsQuestion):
    """A row has words where the scores go."""

    HEADINGS = "headings"
    is_previewed = True

    def __init__(self, table: Table) -> None:
        options = {self.HEADINGS: "They are new headings", LEAVE_OUT: "Leave the row out"}
        super().__init__(table, table.key("headings"), "There are words where scores go", options)

    @property
    def rows(self) -> Sequence[int]:
        first = next(iter(self.places)).row
        return [first, first + 1]


class AboveTheHeadings(RowsQuestion):
    """Numbers that no heading accounts for."""

    def __init__(self, table: Table) -> None:
        problem = "There are numbers above the headings"
        super().__init__(table, table.key("above"), problem, {LEAVE_OUT: "Leave them out"})


class StrayLabel(RowsQuestion):
    """A row of words among the games, which could head those of another kind."""

    BELOW = "with-those-below"

    def __init__(self, table: Table) -> None:
        options = {self.BELOW: "Leave out the rows under it too", LEAVE_OUT: "Leave just it out"}
        super().__init__(table, table.key("label"), "A row has a label and no scores", options)


class MaybeASummary(RowsQuestion):
    """A row of scores that may only sum up others."""

    is_previewed = True

    def __init__(self, table: Table, topic: str, problem: str) -> None:
        options = {"keep": "Count it like the rest", LEAVE_OUT: "Leave it out"}
        super().__init__(table, table.key(topic), problem, options)


class OtherGames(RowsQuestion):
    """The column for which game it is has words that name none of ours."""

    def __init__(self, table: Table, column: int) -> None:
        options = {"count": "Count it with the rest", LEAVE_OUT: "Another game: leave it out"}
        problem = "That is not the name of a game that is kept here"
        super().__init__(table, table.key("other-games"), problem, options, columns=[column])


class NewGame(RowsQuestion):
    """Rows under one date may be more than one game."""

    NEW = "new"
    is_previewed = True

    def __init__(self, table: Table, sign: str, sign_key: str) -> None:
        options = {self.NEW: "A new game starts there", "same": "The same game goes on"}
        super().__init__(
            table, table.key("new-game", sign_key), sign, options, shared_key="new-game"
        )

    @property
    def rows(self) -> Sequence[int]:
        first = next(iter(self.places)).row
        return [first - 1, first]


class AboveOrBelow(RowsQuestion):
    """A player's row lies between two of a day's games, and they are not in the second."""

    ABOVE = "above"
    is_previewed = True

    def __init__(self, table: Table) -> None:
        options = {"below": "The game below", self.ABOVE: "The game above"}
        problem = "A player could be in either of two games"
        super().__init__(table, table.key("between"), problem, options)


class ImpossibleGames(RowsQuestion):
    """Games that the rules refuse, such as one with a single player."""

    def __init__(self, table: Table, reason: str) -> None:
        options = {LEAVE_OUT: "Leave the game out"}
        super().__init__(table, table.key("refused", words(reason)), sentence(reason), options)


class LongNotes(RowsQuestion):
    """Notes that are longer than a game's can be."""

    def __init__(self, table: Table, longest: int) -> None:
        options = {"shorten": "Keep its start", LEAVE_OUT: "Leave the game out"}
        problem = f"A note has over {longest} characters"
        super().__init__(table, table.key("long-note"), problem, options)


class OtherWinner(RowsQuestion):
    """The sheet names a winner who does not have the top score."""

    def __init__(self, table: Table) -> None:
        options = {"scores": "Go by the scores", LEAVE_OUT: "Leave the game out"}
        problem = "The winner does not have the top score"
        super().__init__(table, table.key("other-winner"), problem, options)
