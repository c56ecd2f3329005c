"""From a file's tabs to its past results, with the questions that come up on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import BadFile, check_count
from scorekeeper.exchange.plan import Preview
from scorekeeper.exchange.spreadsheet import cells, doubts, headings, own_export, results, shapes
from scorekeeper.exchange.spreadsheet.column import columns_of
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.dating import Dating
from scorekeeper.exchange.spreadsheet.grouping import Grouping, SheetGame, TangledGames
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping, mapping_of
from scorekeeper.exchange.spreadsheet.questions import (
    READ,
    NotScores,
    ReadTab,
    TableQuestion,
    Unreadable,
)
from scorekeeper.exchange.spreadsheet.repeats import without_repeats
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.rows import RowReader
from scorekeeper.exchange.spreadsheet.tables import tables_in, under_its_headings
from scorekeeper.exchange.spreadsheet.tabs import Row, Tab
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.store.sync.review import LEAVE_OUT, Review

_NO_ROW = Row(0, {})
_MOST_PREVIEWED = 30
_ROWS_THAT_SHOW_A_SHAPE = 30


@dataclass
class Spreadsheet:
    """What a file's tabs were read as."""

    has_tabs: bool = False
    # One that is not read only because it is hidden.
    has_a_hidden_tab: bool = False
    games: list[IncomingGame] = field(default_factory=list)
    tables: list[DataTable] = field(default_factory=list)
    # For each table but those of the app's own CSV.
    mappings: list[ColumnMapping] = field(default_factory=list)
    refusals: list[Unreadable] = field(default_factory=list)
    # Sentences, for the tabs and tables that give no games.
    tabs_left_out: list[str] = field(default_factory=list)

    @property
    def is_one_table(self) -> bool:
        return len(self.tables) < 2 and not self.has_tabs

    def rows_left_out(self) -> Iterator[str]:
        for table in self.tables:
            for number, why in sorted(table.left_out.items()):
                yield f"{table.where(table.row_name(number))}: {why}."

    def columns_left_out(self) -> Iterator[str]:
        for mapping in self.mappings:
            for column in mapping.columns(Role.LEFT_OUT):
                if column.values:
                    yield f"{mapping.table.where(mapping.table.column_name(column.at))}."


def read(tabs: Sequence[Tab], review: Review) -> Spreadsheet:
    reader = _Reader(tabs, review)
    sheet = reader.sheet
    found = without_repeats(reader.games(), review)
    chosen = results.chosen_title(found, review)
    for rows in found:
        if game := results.result_of(rows, chosen, review):
            incoming = IncomingGame.of(game, when=rows.when)
            incoming.tab = rows.table.tab
            incoming.says_which_game = bool(chosen) or results.names_its_title(rows)
            sheet.games.append(incoming)
    for table in filter(own_export.is_own_export, sheet.tables):
        sheet.games += own_export.read(table, review)
    check_count(len(sheet.games))
    return sheet


def preview(tabs: Sequence[Tab], review: Review, question: TableQuestion) -> Preview:
    """The games that the review's answers make of the rows in question, or else the first."""
    found = _Reader(tabs, review).games(only_tab=question.table.tab)
    chosen = results.chosen_title(found, review)
    wanted = set(question.rows[:_MOST_PREVIEWED])
    shown = [game for game in found if any(row.number in wanted for row in game.rows)]
    games = []
    for rows in shown if wanted else found[:1]:
        if game := results.result_of(rows, chosen, review):
            games.append((rows.when, game))
    return games


class _Reader:
    """One reading of a file, as far as which rows make each game."""

    def __init__(self, tabs: Sequence[Tab], review: Review) -> None:
        self._tabs = [tab for tab in tabs if tab.rows]
        if not self._tabs:
            raise BadFile("the file has nothing in its cells")
        self._review = review
        self.sheet = Spreadsheet(has_tabs=len(self._tabs) > 1 or self._tabs[0].hidden)

    def games(self, only_tab: str | None = None) -> list[SheetGame]:
        sheet = self.sheet
        for tab in self._chosen_tabs():
            sheet.tables += self._tables_in(tab)
        readable = [mapping for table in sheet.tables if (mapping := self._mapping_of(table))]
        dated = [column for mapping in readable for column in mapping.columns(Role.DATE)]
        typed_dates = (cell for column in dated for cell in column.values)
        day_first = dates.settle_order(typed_dates, self._review)
        games: list[SheetGame] = []
        for mapping in readable:
            if only_tab in (None, mapping.table.tab):
                dating = Dating(mapping, day_first, self._review, file_is_dated=bool(dated))
                games += self._games_in(mapping, dating)
        return games

    def _chosen_tabs(self) -> Iterator[DataTable]:
        """Each as a table that has no headings yet."""
        if not self.sheet.has_tabs:
            yield DataTable("", "", _NO_ROW, self._tabs[0].rows)
            return
        seen: Counter[str] = Counter()
        for tab in self._tabs:
            key = cells.words(tab.name)
            seen[key] += 1
            if seen[key] > 1 or not key:
                key = f"{key}#{seen[key]}"
            whole = DataTable(tab.name, key, _NO_ROW, tab.rows)
            offer = ReadTab(tab.name, key, hidden=tab.hidden)
            if self._review.ask(offer) == READ:
                yield whole
            else:
                if not offer.given and any(map(_has_a_number, tab.rows)):
                    self.sheet.has_a_hidden_tab = True
                self._leave_out(whole, "it is hidden" if tab.hidden else "it is skipped")

    def _tables_in(self, tab: DataTable) -> list[DataTable]:
        if not any(cells.has_digits(cell) for row in tab.rows for cell in row.cells.values()):
            if not self.sheet.has_tabs:
                raise BadFile("this is not a game file, or a spreadsheet with any scores in it")
            self._leave_out(tab, "it has no numbers")
        elif headed := under_its_headings(tab):
            top = columns_of(replace(headed, rows=headed.rows[:_ROWS_THAT_SHOW_A_SHAPE]))
            if not (cause := shapes.several_rows_a_round(top)):
                return tables_in(tab, headed, self._review)
            self._refuse(headed, cause)
        elif self.sheet.has_tabs and not any(map(_has_a_number, tab.rows)):
            self._leave_out(tab, "it has no scores")
        else:
            self._refuse(tab, shapes.NO_HEADINGS)
        return []

    def _mapping_of(self, table: DataTable) -> ColumnMapping | None:
        """None unless games can be read by it."""
        if own_export.is_own_export(table):
            return None
        columns = columns_of(table)
        if cause := shapes.why_unreadable(table, columns):
            self._refuse(table, cause)
            return None
        mapping = mapping_of(table, columns, self._review)
        self.sheet.mappings.append(mapping)
        if mapping.sides:
            return mapping
        if self.sheet.has_tabs and not any(map(_has_a_number, table.rows)):
            self._leave_out(table, "it has no scores")
        elif not mapping.in_doubt:
            self._refuse(table, shapes.NO_SCORES)
        return None

    def _games_in(self, mapping: ColumnMapping, dating: Dating) -> list[SheetGame]:
        review = self._review
        if self._are_not_scores(mapping, _doubt_about_its_name(mapping.table)):
            return []
        try:
            games = Grouping(mapping, review).games(RowReader(mapping, dating, review).rows())
        except TangledGames:
            if not review.unanswered:
                self._refuse(mapping.table, shapes.TANGLED_GAMES)
            return []
        check_count(len(games))
        # Until the other questions are answered, these may not be the games.
        if not review.unanswered and self._are_not_scores(mapping, _doubt_about(games)):
            return []
        return games

    def _are_not_scores(self, mapping: ColumnMapping, doubt: str | None) -> bool:
        if not doubt:
            return False
        if self._review.ask(NotScores(mapping.table, doubt, mapping.score_columns)) != LEAVE_OUT:
            return False
        self._leave_out(mapping.table, "its numbers are not whist scores")
        return True

    def _refuse(self, table: DataTable, cause: str) -> None:
        self.sheet.refusals.append(Unreadable(table, cause))
        self._review.ask(self.sheet.refusals[-1])
        self._leave_out(table, cause)

    def _leave_out(self, table: DataTable, why: str) -> None:
        self.sheet.tabs_left_out.append(f"{table.name}: {why}.")


def _has_a_number(row: Row) -> bool:
    return any(map(cells.is_a_number, row.cells.values()))


def _doubt_about_its_name(table: DataTable) -> str | None:
    if headings.suggests_something_else(table.tab):
        return f"{table.name} is named like something else"
    return None


def _doubt_about(games: Sequence[SheetGame]) -> str | None:
    by_date = sorted(games, key=lambda game: game.when.day)
    totals = [dict(scores) for game in by_date if len(scores := game.totals()) > 1]
    return doubts.about_the_games(totals) if totals else None
