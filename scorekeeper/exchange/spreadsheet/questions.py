"""What reading a spreadsheet can ask. All of it is about meaning, so nothing is the likelier.

The last option of each is the one that raises fewest other questions meanwhile.
"""

from collections.abc import Mapping, Sequence

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.roles import ROLE_WORDS, Role
from scorekeeper.exchange.spreadsheet.titles import TITLES
from scorekeeper.rules.names import name_key
from scorekeeper.rules.words import sentence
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
        table: DataTable,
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

    def __init__(self, table: DataTable, cause: str) -> None:
        key = table.key("table", table.headings.number)
        text = f"{table.name} cannot be read: {cause}."
        super().__init__(table, key, text, {LEAVE_OUT: "Leave it out"})


class ColumnMeaning(TableQuestion):
    """A column that its heading does not account for. One answer serves every tab."""

    is_previewed = True

    def __init__(self, table: DataTable, column: Column, why: str, maybe: Role) -> None:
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

    def __init__(self, table: DataTable, columns: Mapping[str, int]) -> None:
        """`columns` has each by its answer."""
        text = "Which column says when the games were played?"
        options = {key: sentence(table.column_name(column)) for key, column in columns.items()}
        super().__init__(table, table.key("dates-in"), text, options, columns=[*columns.values()])


class YearFirst(TableQuestion):
    """For dates such as 25-03-14."""

    FIRST = "first"
    is_previewed = True

    def __init__(self, table: DataTable, column: int, example: str) -> None:
        text = f"In {quoted(example)}, where is the year?"
        options = {self.FIRST: "It is first", "last": "It is last"}
        super().__init__(table, table.key("year"), text, options, columns=[column])


class RowMeaning(TableQuestion):
    """Several rows could be one game."""

    TOTALS = "running-totals"
    POINTS = "points"
    GAMES = "games"
    is_previewed = True

    def __init__(self, table: DataTable, rows: Sequence[int], columns: Sequence[int]) -> None:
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
    """The numbers, or the name of their tab, suggest something else."""

    def __init__(self, table: DataTable, doubt: str, columns: Sequence[int]) -> None:
        text = f"{doubt}. Are these the scores of whist games?"
        options = {LEAVE_OUT: "No: leave them out", "scores": "Yes, they are"}
        super().__init__(table, table.key("scores"), text, options, columns=columns)


class SplitsTheGames(TableQuestion):
    """A column that is not read has several values among the players of one date."""

    SEVERAL = "several"
    is_previewed = True

    def __init__(self, table: DataTable, column: Column, rows: Sequence[int]) -> None:
        text = f"{sentence(table.column_name(column.at))} changes under one date. Is it one game?"
        options = {self.SEVERAL: "It is several games", "one": "It is one game"}
        key = table.key("parted", column.key)
        super().__init__(table, key, text, options, rows=rows, columns=[column.at])


class SameSpelling(TableQuestion):
    """Two names differ only in their punctuation."""

    SAME = "same"

    def __init__(self, table: DataTable, first: str, other: str, row: int) -> None:
        text = f"{table.name} has both {quoted(first)} and {quoted(other)}."
        options = {self.SAME: "One player", "different": "Two players"}
        super().__init__(table, f"spelling:{name_key(other)}", text, options, rows=[row])


class CommaInAName(TableQuestion):
    """Such as "Ann, Cat" or "Lee, Ann"."""

    PAIR = "pair"

    def __init__(self, table: DataTable, example: str, row: int) -> None:
        text = f"Is a name such as {quoted(example)} a pair, or one player?"
        options = {self.PAIR: "A pair", "one": "One player"}
        super().__init__(table, "commas", text, options, rows=[row])


class DateQuestion(TableQuestion):
    """One that a typed date answers."""

    typed = Typed.DATE

    def accepts(self, answer: str) -> bool:
        if answer.startswith(TYPED):
            return dates.given_day(answer.removeprefix(TYPED)) is not None
        return answer in self.options


class NoDates(DateQuestion):
    """A table with no column of dates."""

    def __init__(self, table: DataTable, *, takes_any_date: bool) -> None:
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
