"""An import's plan: what the columns mean, what to check, and the one key that applies it."""

from collections import Counter
from typing import TYPE_CHECKING

import flet as ft

from scorekeeper.exchange.importing import OUTCOME_WORDS, Plan
from scorekeeper.rules.words import count, listed
from scorekeeper.store.sync.match_players import NEW
from scorekeeper.store.sync.plan import Outcome, Question
from scorekeeper.ui import scale, theme
from scorekeeper.ui.files.imports import Import
from scorekeeper.ui.files.plan_questions import Questions
from scorekeeper.ui.parts.buttons import button, chips, flow, main_key
from scorekeeper.ui.parts.frames import card, framed, roomy, stack
from scorekeeper.ui.parts.lists import RULED
from scorekeeper.ui.parts.text import fitted, hint, spoken, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.wording import outcome

if TYPE_CHECKING:
    from scorekeeper.exchange.spreadsheet.roles import Layout
    from scorekeeper.exchange.spreadsheet.tables import Table

_ROWS_SHOWN, _COLUMNS_SHOWN, _NOTES_SHOWN, _NAMES_SHOWN = 4, 40, 8, 12
_ROW_HEIGHT, _LONGEST_CELL = 36, 22


class PlanPage:
    """Takes the place of Files while a file waits."""

    def __init__(self, screen: Screen, work: Import) -> None:
        self._screen, self._work, self._questions = screen, work, Questions(work)
        self._table = 0
        self._changing_people = self._changing_sheets = False

    def view(self, plan: Plan) -> ft.Control:
        asked = list(plan.review.questions.values())
        # An answered question keeps its place, so that nothing moves under a finger.
        checks = [q for q in asked if q.doubtful or q.topic in ("row", "change")]
        checks += [q for q in asked if q.topic == "file" and q not in checks and q.key != "game"]
        people = [q for q in asked if q.topic == "person" and not q.doubtful]
        title = f"{count(len(checks), 'thing')} to check"
        return framed(
            self._screen,
            self._work.file_name,
            self._columns(plan)
            if plan.tables
            else card(text(plan.summary), self._sheets(plan), title="In this file"),
            card(self._questions.listed("checks", checks), title=title) if checks else None,
            self._people(people) if people else None,
            self._notes(plan),
            widest=scale.WIDE_PAGE,
            foot=self._foot(plan),
        )

    def _columns(self, plan: Plan) -> ft.Control:
        questions = plan.review.questions
        table, layout = plan.tables[min(self._table, len(plan.tables) - 1)]
        choices = [
            self._questions.choice(game, game.options[game.answer], name="Game")
            for game in filter(None, [questions.get("game")])
        ]
        if plan.tables[1:]:
            names = {
                at: each.sheet or each.name_of(each.rows[0][0])
                for at, (each, _) in enumerate(plan.tables)
            }
            choices.append(chips(names, self._table, self._show_table))
        keys = layout.keys[:_COLUMNS_SHOWN]
        columns = [self._column(table, layout, at, questions[key]) for at, key in enumerate(keys)]
        more = len(table.rows) - _ROWS_SHOWN
        return card(
            flow(choices) if choices else None,
            self._questions.answers(
                [questions[key] for key in ("game", *keys) if key in questions]
            ),
            ft.Row(
                [self._fates(plan, table), *columns],
                spacing=0,
                scroll=ft.ScrollMode.AUTO,
                vertical_alignment=ft.CrossAxisAlignment.END,
            ),
            hint(f"and {count(more, f'more {table.unit}')}") if more > 0 else None,
            self._sheets(plan),
            title="Is this what the columns mean?",
        )

    def _column(self, table: "Table", layout: "Layout", at: int, question: Question) -> ft.Control:
        role, heading = layout.roles[at], table.headings[at]
        ink = theme.INK if layout.is_read(at) else theme.PENCIL
        chooser = self._questions.choice(
            question, question.options[role], name=f"Column {heading}", lit=layout.holds_scores(at)
        )
        cells = [
            _cell(heading, ink, 700),
            *(_cell(row[at], ink) for _, row in table.rows[:_ROWS_SHOWN]),
        ]
        return _strip([ft.Container(chooser, padding=scale.SMALL_GAP), *cells])

    def _fates(self, plan: Plan, table: "Table") -> ft.Control:
        cells = [_cell("Result", theme.PENCIL, 700)]
        for number, _ in table.rows[:_ROWS_SHOWN]:
            fate = table.fates.get(number, "Left out")
            if isinstance(fate, str):
                words, ink = fate, theme.RED
            else:
                becomes, _ = OUTCOME_WORDS[plan.changes.outcomes[fate]]
                words, ink = f"{outcome(plan.incoming.games[fate].game())} · {becomes}", theme.GREEN
            cells.append(
                spoken(f"{table.name_of(number)}: {words}", _cell(words, ink, 600, cut=False))
            )
        return _strip(cells)

    def _sheets(self, plan: Plan) -> ft.Control | None:
        sheets = [q for q in plan.review.questions.values() if q.topic == "sheet"]
        read = sum(sheet.answer == "read" for sheet in sheets)
        if not sheets:
            return None
        label = f"All {read} sheets" if read == len(sheets) else f"{read} of {len(sheets)} sheets"
        opener = flow([button(label, self._toggle_sheets, icon=ft.Icons.ARROW_DROP_DOWN)])
        return stack(
            [opener, self._questions.listed("sheets", sheets) if self._changing_sheets else None]
        )

    def _people(self, people: list[Question]) -> ft.Control:
        new = [question for question in people if question.answer == NEW]
        pointed = [question for question in people if question.answered and question not in new]
        known = [question for question in people if question not in (*new, *pointed)]
        names = [question.about for question in known[:_NAMES_SHOWN]]
        names += [f"{len(known) - len(names):,} more"] if len(known) > len(names) else []
        change = button("Change…", self._change_people, name="Change who they are")
        listing = people if self._changing_people else [q for q in people if q not in known]
        return card(
            ft.Row([text(f"Players here already: {listed(names)}.", expand=True), change])
            if known and not self._changing_people
            else None,
            self._questions.listed("people", listing) if listing else None,
            title="People",
        )

    def _notes(self, plan: Plan) -> ft.Control | None:
        notes = list(plan.review.notes)
        more = [hint(f"and {len(notes) - _NOTES_SHOWN:,} more")] if notes[_NOTES_SHOWN:] else []
        return (
            card(stack([*map(text, notes[:_NOTES_SHOWN]), *more], scale.SMALL_GAP), title="Also")
            if notes
            else None
        )

    def _foot(self, plan: Plan) -> ft.Control:
        outcomes = Counter(plan.changes.outcomes)
        added = outcomes.pop(Outcome.ADDED, 0)
        only_adds = added and not outcomes.keys() - {Outcome.ALREADY_HERE, Outcome.STILL_DELETED}
        label = f"Add {count(added, 'game')}" if only_adds else "Import" if plan.changes else "Done"
        left_out = sum(
            isinstance(fate, str) for table, _ in plan.tables for fate in table.fates.values()
        )
        summary = self._work.busy or plan.summary + (
            f" · {count(left_out, 'row')} left out" if left_out else ""
        )
        said, key = (
            text(summary, scale.LARGE_TEXT, theme.CHALK, 600),
            main_key(label, self._work.apply),
        )
        if roomy():
            return ft.Row([ft.Container(said, expand=3), ft.Container(key, expand=2)])
        return stack([said, key], scale.GAP)

    def _show_table(self, at: int) -> None:
        self._table = at

    def _change_people(self) -> None:
        self._changing_people = True

    def _toggle_sheets(self) -> None:
        self._changing_sheets = not self._changing_sheets


def _cell(words: str, ink: str, weight: int = 400, *, cut: bool = True) -> ft.Control:
    shown = f"{words[:_LONGEST_CELL]}…" if cut and len(words) > _LONGEST_CELL else words
    return ft.Container(
        fitted(" ".join(shown.split()), scale.TEXT, ink, weight),
        height=_ROW_HEIGHT,
        padding=scale.GAP,
        border=RULED,
    )


def _strip(cells: list[ft.Control]) -> ft.Control:
    return stack(cells, 0, intrinsic_width=True)
