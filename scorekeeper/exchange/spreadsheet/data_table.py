"""One row of headings, and the rows below it."""

from dataclasses import dataclass, field

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet.tabs import Row, column_letters
from scorekeeper.rules.words import sentence
from scorekeeper.store.sync.review import Place


@dataclass(eq=False)
class DataTable:
    """A tab has several where it has new headings lower down."""

    # Empty unless the file has other tabs.
    tab: str
    # The same, as an answer names it.
    tab_key: str
    headings: Row
    rows: list[Row]
    # Whether its rows are the file's columns, as when dates run across.
    is_turned: bool = False
    # Why each row that gives no game is left out, by its number.
    left_out: dict[int, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"Tab {quoted(self.tab)}" if self.tab else "The sheet"

    @property
    def unit(self) -> str:
        return "column" if self.is_turned else "row"

    def row_name(self, number: int) -> str:
        return f"column {column_letters(number - 1)}" if self.is_turned else f"row {number}"

    def column_name(self, column: int) -> str:
        unit = "row" if self.is_turned else "column"
        if heading := self.headings.at(column):
            return f"{unit} {quoted(heading)}"
        return f"{unit} {column if self.is_turned else column_letters(column)}"

    def where(self, part: str) -> str:
        """Such as: Tab “2024”, row 15."""
        return f"{self.name}, {part}" if self.tab else sentence(part)

    def place(self, topic: str, number: int, said: str = "", *details: object) -> Place:
        """A row, with what it says that is in question."""
        label = f"{self.row_name(number)} ({said})" if said else self.row_name(number)
        return Place(self.key(topic, number, *details), number, label)

    def key(self, topic: str, *details: object) -> str:
        """For a question about this tab."""
        return ":".join(str(part) for part in (topic, self.tab_key, *details) if part != "")
