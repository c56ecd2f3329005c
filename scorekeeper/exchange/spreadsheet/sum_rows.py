"""Rows that are not labelled as totals, but may be."""

from collections.abc import Iterable, Iterator

from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.doubts import Sums
from scorekeeper.exchange.spreadsheet.row_questions import MaybeASummary
from scorekeeper.exchange.spreadsheet.rows import ScoreRow
from scorekeeper.store.sync.review import LEAVE_OUT, Review


def without_sums(rows: Iterable[ScoreRow], table: DataTable, review: Review) -> Iterator[ScoreRow]:
    """For a table with several scores in each row."""
    in_all = Sums()
    that_day = Sums()
    since_a_date = Sums()
    since_a_sum = Sums()
    spans = (in_all, that_day, since_a_date, since_a_sum)
    day = None
    for row in rows:
        scores = dict(row.scores.by_side)
        is_a_sum = not row.round and any(span.are(scores) for span in spans)
        if is_a_sum and _is_a_summary(row, table, review):
            table.left_out[row.number] = "it is a summary"
            since_a_sum.clear()
            continue
        if row.is_dated:
            since_a_date.clear()
        if row.when.day != day:
            day = row.when.day
            that_day.clear()
        for span in spans:
            span.add(scores)
        yield row


def _is_a_summary(row: ScoreRow, table: DataTable, review: Review) -> bool:
    question = MaybeASummary(table, "sums", "A row is the sum of those above it")
    return review.ask_at(table.place("sum", row.number), question) == LEAVE_OUT
