"""The questions that can come up in many of a table's rows. Each is asked once for all of them."""

from collections.abc import Sequence

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet.cells import whole, words
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.questions import ANY_DATE, DateQuestion, TableQuestion
from scorekeeper.rules.names import name_key
from scorekeeper.rules.words import count, sentence
from scorekeeper.store.sync.review import LEAVE_OUT, TYPED, Typed

A_FAILED_FORMULA = "a formula with an error, or with no saved value"


class RowsQuestion(TableQuestion):
    """One kind of problem, asked once for all the rows that have it. Each is a `Place`."""

    @property
    def text(self) -> str:
        first, *others = self.places
        more = f", and {count(len(others), f'more {self.table.unit}')}" if others else ""
        return f"{self._text}: {first.label}{more}."


class UnreadableDates(RowsQuestion, DateQuestion):
    """Cells of the date's column that are empty, or are not just one date."""

    def __init__(self, table: DataTable, column: int) -> None:
        options = {LEAVE_OUT: "Leave the game out"}
        key = table.key("no-date")
        problem = "A date is needed"
        super().__init__(table, key, problem, options, columns=[column], shared_key=ANY_DATE)


class DoubtfulDates(RowsQuestion, DateQuestion):
    """Dates that can be read, but are in the future, or the other way round from the rest."""

    KEEP = "keep"

    def __init__(self, table: DataTable, column: int, topic: str, problem: str) -> None:
        options = {self.KEEP: "Keep that date", LEAVE_OUT: "Leave the game out"}
        super().__init__(table, table.key(topic), problem, options, columns=[column])


class SwappedDates(RowsQuestion):
    """The spreadsheet took only some of a column for dates, and may have misread those."""

    SWAP = "swap"
    is_previewed = True

    def __init__(self, table: DataTable, column: int) -> None:
        options = {self.SWAP: "Swap its day and month", "keep": "Keep that date"}
        problem = "The spreadsheet may have swapped a day and month"
        super().__init__(table, table.key("swapped"), problem, options, columns=[column])


class UnreadableScores(RowsQuestion):
    """Cells of a column of scores that are not whole numbers."""

    ABSENT = "absent"
    typed = Typed.SCORE

    def __init__(self, table: DataTable, column: int, topic: str, problem: str) -> None:
        options = {self.ABSENT: "They did not play", LEAVE_OUT: "Leave the game out"}
        key = table.key(topic, name_key(table.headings.at(column)) or column)
        problem = f"{sentence(table.column_name(column))} has {problem}"
        super().__init__(table, key, problem, options, columns=[column])

    def accepts(self, answer: str) -> bool:
        if answer.startswith(TYPED):
            return whole(answer.removeprefix(TYPED)) is not None
        return answer in self.options


class FailedLabels(RowsQuestion):
    """Names, rounds or game numbers that a formula failed to give."""

    def __init__(self, table: DataTable, column: int) -> None:
        options = {LEAVE_OUT: "Leave the row out", "keep": "Take it as it is written"}
        key = table.key("formula", name_key(table.headings.at(column)) or column)
        problem = f"{sentence(table.column_name(column))} has {A_FAILED_FORMULA}"
        super().__init__(table, key, problem, options, columns=[column])


class MergedScores(RowsQuestion):
    """One score is merged across several players' cells."""

    EACH = "each"
    is_previewed = True

    def __init__(self, table: DataTable, columns: Sequence[int]) -> None:
        options = {"first": "Only the first has it", self.EACH: "Each of them has it"}
        problem = "One score is merged across several cells"
        super().__init__(table, table.key("merged"), problem, options, columns=columns)


class NamelessScores(RowsQuestion):
    """A score has no name beside it."""

    ABSENT = "absent"

    def __init__(self, table: DataTable, columns: Sequence[int]) -> None:
        options = {self.ABSENT: "Leave the score out", LEAVE_OUT: "Leave the game out"}
        problem = "A score has no name"
        super().__init__(table, table.key("no-name"), problem, options, columns=columns)


class NewHeadings(RowsQuestion):
    """A row has words where the scores go."""

    HEADINGS = "headings"
    is_previewed = True

    def __init__(self, table: DataTable) -> None:
        options = {self.HEADINGS: "They are new headings", LEAVE_OUT: "Leave the row out"}
        super().__init__(table, table.key("headings"), "There are words where scores go", options)

    @property
    def rows(self) -> Sequence[int]:
        first = next(iter(self.places)).row
        return [first, first + 1]


class AboveTheHeadings(RowsQuestion):
    """Numbers that no heading accounts for."""

    def __init__(self, table: DataTable) -> None:
        problem = "There are numbers above the headings"
        super().__init__(table, table.key("above"), problem, {LEAVE_OUT: "Leave them out"})


class StrayLabel(RowsQuestion):
    """A row of words among the games, which could head those of another kind."""

    BELOW = "with-those-below"

    def __init__(self, table: DataTable) -> None:
        options = {self.BELOW: "Leave out the rows under it too", LEAVE_OUT: "Leave just it out"}
        super().__init__(table, table.key("label"), "A row has a label and no scores", options)


class MaybeASummary(RowsQuestion):
    """A row of scores that may only sum up others."""

    is_previewed = True

    def __init__(self, table: DataTable, topic: str, problem: str) -> None:
        options = {"keep": "Count it like the rest", LEAVE_OUT: "Leave it out"}
        super().__init__(table, table.key(topic), problem, options)


class OtherGames(RowsQuestion):
    """The column for which game it is has words that name none of ours."""

    def __init__(self, table: DataTable, column: int) -> None:
        options = {"count": "Count it with the rest", LEAVE_OUT: "Another game: leave it out"}
        problem = "That is not the name of a game that is kept here"
        super().__init__(table, table.key("other-games"), problem, options, columns=[column])


class NewGame(RowsQuestion):
    """Rows under one date may be more than one game."""

    NEW = "new"
    is_previewed = True

    def __init__(self, table: DataTable, sign: str, sign_key: str) -> None:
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

    def __init__(self, table: DataTable) -> None:
        options = {"below": "The game below", self.ABOVE: "The game above"}
        problem = "A player could be in either of two games"
        super().__init__(table, table.key("between"), problem, options)


class SameResultAgain(RowsQuestion):
    """A day has one result twice, with its names in another order."""

    def __init__(self, table: DataTable) -> None:
        options = {LEAVE_OUT: "It is the same game", "keep": "It is another game"}
        super().__init__(table, table.key("again"), "A result comes twice in a day", options)


class TabsDisagree(RowsQuestion):
    """Two tabs have games of one day that are alike, and not the same."""

    FIRST = "first"
    SECOND = "second"

    def __init__(self, first: DataTable, second: DataTable) -> None:
        options = {
            self.FIRST: f"{first.name} is right",
            self.SECOND: f"{second.name} is right",
            "both": "They are different games",
        }
        problem = f"{second.name} disagrees with {quoted(first.tab)}"
        super().__init__(second, first.key("tabs", second.tab_key), problem, options)


class UnplayedGames(RowsQuestion):
    """As formulas leave a row that is waiting for its game."""

    def __init__(self, table: DataTable) -> None:
        options = {"keep": "It was a draw", LEAVE_OUT: "It was not played"}
        super().__init__(table, table.key("zeros"), "Everyone has 0", options)


class ImpossibleGames(RowsQuestion):
    """Games that the rules refuse, such as one with a single player."""

    def __init__(self, table: DataTable, reason: str) -> None:
        options = {LEAVE_OUT: "Leave the game out"}
        super().__init__(table, table.key("refused", words(reason)), sentence(reason), options)


class LongNotes(RowsQuestion):
    """Notes that are longer than a game's can be."""

    def __init__(self, table: DataTable, longest: int) -> None:
        options = {"shorten": "Keep its start", LEAVE_OUT: "Leave the game out"}
        problem = f"A note has over {longest} characters"
        super().__init__(table, table.key("long-note"), problem, options)


class OtherWinner(RowsQuestion):
    """The sheet names a winner who does not have the top score."""

    def __init__(self, table: DataTable) -> None:
        options = {"scores": "Go by the scores", LEAVE_OUT: "Leave the game out"}
        problem = "The winner does not have the top score"
        super().__init__(table, table.key("other-winner"), problem, options)
