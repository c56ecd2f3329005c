"""An import's plan: what the columns mean, what to check, and the one key that applies it."""

from collections import Counter

import flet as ft

from scorekeeper.exchange.importing import Plan
from scorekeeper.rules.words import count, listed
from scorekeeper.store.sync.match_players import NEW
from scorekeeper.store.sync.plan import Outcome, Question
from scorekeeper.ui import scale, theme
from scorekeeper.ui.files.imports import Import
from scorekeeper.ui.files.plan_questions import Questions
from scorekeeper.ui.files.sheet_preview import sheet_preview
from scorekeeper.ui.parts.buttons import button, chips, flow, main_key
from scorekeeper.ui.parts.frames import card, framed, roomy, stack
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.screen import Screen

_NOTES_SHOWN, _NAMES_SHOWN = 8, 12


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
        title = "Checked" if all(question.answered for question in checks) else title
        return framed(
            self._screen,
            self._work.file_name,
            self._columns(plan) if plan.tables else self._contents(plan),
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
        choices += self._sheets_button(plan)
        if plan.tables[1:]:
            choices.append(hint("Showing"))
            names = {
                at: each.sheet or each.name_of(each.rows[0][0])
                for at, (each, _) in enumerate(plan.tables)
            }
            choices.append(chips(names, self._table, self._show_table))
        return card(
            flow(choices) if choices else None,
            self._questions.answers([questions["game"]] if "game" in questions else []),
            self._sheets(plan),
            sheet_preview(plan, table, layout, self._questions),
            title="Is this what the columns mean?",
        )

    def _contents(self, plan: Plan) -> ft.Control:
        opener = self._sheets_button(plan)
        return card(
            text(plan.summary),
            flow(opener) if opener else None,
            self._sheets(plan),
            title="In this file",
        )

    def _sheets_button(self, plan: Plan) -> list[ft.Control]:
        sheets = _about_sheets(plan)
        read = sum(sheet.answer == "read" for sheet in sheets)
        label = f"All {read} sheets" if read == len(sheets) else f"{read} of {len(sheets)} sheets"
        return [button(label, self._toggle_sheets, icon=ft.Icons.ARROW_DROP_DOWN)] if sheets else []

    def _sheets(self, plan: Plan) -> ft.Control | None:
        sheets = _about_sheets(plan)
        return self._questions.listed("sheets", sheets) if self._changing_sheets else None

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
        parts = [plan.summary]
        if newcomers := sum(
            q.answer == NEW for q in plan.review.questions.values() if q.topic == "person"
        ):
            parts.append(count(newcomers, "new player"))
        if left_out:
            parts.append(f"{count(left_out, 'row')} left out")
        if unanswered := plan.review.unanswered:
            parts.append(f"{len(unanswered):,} to check")
        summary = self._work.busy or " · ".join(parts)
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


def _about_sheets(plan: Plan) -> list[Question]:
    return [question for question in plan.review.questions.values() if question.topic == "sheet"]
