"""A CSV file or a workbook, opened to be imported."""

from collections.abc import Callable, Mapping

from scorekeeper.exchange.plan import Preview
from scorekeeper.exchange.spreadsheet import reader
from scorekeeper.exchange.spreadsheet.questions import TableQuestion
from scorekeeper.exchange.spreadsheet.reader import Spreadsheet
from scorekeeper.exchange.spreadsheet.tabs import Tab
from scorekeeper.rules.names import tidy
from scorekeeper.store.sync.contents import Incoming
from scorekeeper.store.sync.review import Question, Review

_WORKBOOK = b"PK\3\4"


class SpreadsheetFile:
    """It is read afresh for each set of answers."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = tidy(name)
        self._tabs: Callable[[Review], list[Tab]]
        # Each of these takes a while to import, and a file needs only one.
        if data.startswith(_WORKBOOK):
            from scorekeeper.exchange.spreadsheet.workbook import read_workbook

            tabs = read_workbook(data)
            self._tabs = lambda review: tabs
        else:
            from scorekeeper.exchange.spreadsheet.csv_file import CsvFile

            self._tabs = CsvFile(data).tabs

    def contents(self, review: Review) -> tuple[Incoming, Spreadsheet]:
        sheet = reader.read(self._tabs(review), review)
        incoming = Incoming(
            sheet.games, sheet_name=self._name, has_a_hidden_tab=sheet.has_a_hidden_tab
        )
        return incoming, sheet

    def previews(self, question: Question, answers: Mapping[str, str]) -> dict[str, Preview]:
        if not (isinstance(question, TableQuestion) and question.is_previewed):
            return {}
        previews: dict[str, Preview] = {}
        for option in question.options:
            review = Review({**answers, question.key: option})
            previews[option] = reader.preview(self._tabs(review), review, question)
        return previews
