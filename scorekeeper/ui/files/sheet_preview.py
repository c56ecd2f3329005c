"""A spreadsheet's first rows, with each column's role and what each row becomes."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import flet as ft

from scorekeeper.exchange.importing import OUTCOME_WORDS, Plan
from scorekeeper.rules.words import count
from scorekeeper.store.sync.plan import Question
from scorekeeper.ui import scale, theme
from scorekeeper.ui.files.plan_questions import Questions
from scorekeeper.ui.parts.frames import roomy, stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.text import fitted, hint, spoken, text
from scorekeeper.ui.wording import outcome

if TYPE_CHECKING:
    from scorekeeper.exchange.spreadsheet.roles import Layout
    from scorekeeper.exchange.spreadsheet.tables import Table

_ROWS_SHOWN, _COLUMNS_SHOWN, _LONGEST_CELL = 3, 40, 12
_ROW_HEIGHT, _USUAL_COLUMN, _RESULT_COLUMN = 36, 120, 260


@dataclass(frozen=True)
class _Column:
    """What is shown of one."""

    question: Question
    chooser: ft.Control
    heading: str
    cells: list[str]
    ink: str


@dataclass(frozen=True)
class _Result:
    """What one row becomes."""

    row: str
    words: str
    ink: str


def sheet_preview(plan: Plan, table: "Table", layout: "Layout", questions: Questions) -> ft.Control:
    """Nothing scrolls sideways, where a wrong role could go unseen."""
    columns = []
    for at, key in enumerate(layout.keys[:_COLUMNS_SHOWN]):
        question, heading = plan.review.questions[key], table.headings[at]
        role, lit = question.options[layout.roles[at]], layout.holds_scores(at)
        chooser = questions.choice(question, role, name=f"Column {heading}", lit=lit)
        cells = [_shortened(row[at]) for _, row in table.rows[:_ROWS_SHOWN]]
        ink = theme.INK if layout.is_read(at) else theme.PENCIL
        columns.append(_Column(question, chooser, _shortened(heading), cells, ink))
    results = [_result(plan, table, number) for number, _ in table.rows[:_ROWS_SHOWN]]
    draw = _as_a_table if roomy() else _as_a_list
    more = len(table.rows) - _ROWS_SHOWN
    rest = hint(f"and {count(more, f'more {table.unit}')}") if more > 0 else None
    return stack([*draw(columns, results, questions), rest], scale.GAP)


def _result(plan: Plan, table: "Table", number: int) -> _Result:
    fate, row = table.fates.get(number, "Left out"), table.name_of(number)
    if isinstance(fate, str):
        return _Result(row, fate, theme.RED)
    becomes, _ = OUTCOME_WORDS[plan.changes.outcomes[fate]]
    return _Result(row, f"{outcome(plan.incoming.games[fate].game())} · {becomes}", theme.GREEN)


def _as_a_table(
    columns: list[_Column], results: list[_Result], questions: Questions
) -> list[ft.Control | None]:
    strips = [
        [
            ft.Container(column.chooser, padding=scale.SMALL_GAP),
            _cell(column.heading, column.ink, 700),
            *(_cell(cell, column.ink) for cell in column.cells),
        ]
        for column in columns
    ]
    said = (spoken(f"{r.row}: {r.words}", _cell(r.words, r.ink, 600)) for r in results)
    if beside := roomy(len(columns) * _USUAL_COLUMN + _RESULT_COLUMN):
        strips.append([_cell("Result", theme.PENCIL, 700), *said])
    table = ft.Row(
        [stack(cells, 0, intrinsic_width=True) for cells in strips],
        spacing=0,
        wrap=True,
        run_spacing=scale.GAP,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )
    under = None if beside else ft.Row(_in_words(results), spacing=scale.MARGIN, wrap=True)
    return [table, questions.answers([column.question for column in columns]), under]


def _as_a_list(
    columns: list[_Column], results: list[_Result], questions: Questions
) -> list[ft.Control | None]:
    def line(column: _Column) -> ft.Control:
        sample = hint(", ".join(filter(None, column.cells)))
        words = stack([text(column.heading, colour=column.ink, weight=700), sample], 0)
        both = ft.Row([ft.Container(words, expand=True), column.chooser])
        inset = ft.Padding.symmetric(vertical=scale.SMALL_GAP)
        opened = questions.answers([column.question])
        return ft.Container(stack([both, opened], scale.GAP), padding=inset, border=RULED)

    return [stack([*map(line, columns)], 0), *_in_words(results)]


def _in_words(results: list[_Result]) -> list[ft.Control]:
    return [text(f"{r.row}: {r.words}", colour=r.ink, weight=600) for r in results]


def _shortened(cell: str) -> str:
    words = " ".join(cell.split())
    return f"{words[:_LONGEST_CELL]}…" if len(words) > _LONGEST_CELL + 4 else words


def _cell(words: str, ink: str, weight: int = 400) -> ft.Control:
    shown = fitted(words, scale.TEXT, ink, weight)
    inset = ft.Padding.only(left=scale.GAP, top=scale.GAP, right=scale.GAP)
    return ft.Container(shown, height=_ROW_HEIGHT, padding=inset, border=RULED)
