"""Who is in the file, and saying that one of them is someone else, or nobody."""

import flet as ft

from scorekeeper.exchange.plan import PersonInFile
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.questions import NOBODY, NotAPerson, WhoIs
from scorekeeper.store.sync.review import TYPED
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.importing.choices import Choice, choice_tiles, choice_title
from scorekeeper.ui.importing.page_card import page_card
from scorekeeper.ui.importing.tags import tag
from scorekeeper.ui.importing.work import Answer, ImportWork
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import icon_disc, roomy, stack
from scorekeeper.ui.parts.lists import RULED, list_row
from scorekeeper.ui.parts.paging import one_page, pager, within_the_list
from scorekeeper.ui.parts.people import OFFERED, matching, name_buttons
from scorekeeper.ui.parts.text import heading, hint, label, spoken, text

_PEOPLE_A_PAGE = 12


class People:
    """With one of them open, only the choice of who they are is shown."""

    def __init__(self, work: ImportWork) -> None:
        self._work = work
        self._here = player_commands.known(work.session.shared.db)
        self._page = 0
        self._search = Field("Find a player")
        self.open: WhoIs | None = None

    def listed(self) -> ft.Control:
        plan = self._work.plan
        nobodies = [q for q in plan.review.questions.values() if isinstance(q, NotAPerson)]
        self._page = within_the_list(self._page, len(plan.people), _PEOPLE_A_PAGE)
        shown = one_page(plan.people, self._page, _PEOPLE_A_PAGE)
        doubt = ", or not a person" if plan.sheet else ""
        advice = text(f"Is anyone here under a second name{doubt}? Tap that name.")
        can_be_changed = any(person.question for person in shown)
        return page_card(
            stack([label("Who is in this file"), advice if can_be_changed else None], scale.HAIR),
            stack([*map(self._person_row, shown), *map(self._nobody_row, nobodies)], 0),
            pager(self._page, len(plan.people), _PEOPLE_A_PAGE, self._turn),
        )

    def choice_for(self, question: WhoIs) -> ft.Control:
        choices = [
            Choice(words, Do(self._answer, question, option))
            for option, words in question.options.items()
        ]
        if self._work.plan.sheet:
            leave_out = Do(self._answer, question, NOBODY)
            choices.append(Choice("Not a person", leave_out, "Leave it out of every game"))
        in_the_file = (person.player for person in self._work.plan.people)
        everyone = {player.name: player for player in (*in_the_file, *self._here)}
        not_them = self._work.plan.at_a_table_with(question.name)
        others = [player for name, player in everyone.items() if name not in not_them]

        return page_card(
            heading(f"Who is {question.name}?", size=scale.TITLE if roomy() else scale.HEADING),
            choice_tiles(choices),
            self._other_names(question, others) if others else None,
        )

    def _other_names(self, question: WhoIs, others: list[Player]) -> ft.Control:
        async def point_to(player: Player) -> None:
            await self._answer(question, TYPED + player.name)

        parts = [
            choice_title("The same person as…"),
            self._search.row() if len(others) > OFFERED else None,
            name_buttons(matching(others, self._search.value), point_to, "The same as"),
        ]
        return ft.Container(
            stack(parts, scale.GAP),
            padding=scale.INSET,
            border=ft.Border.all(2, theme.TINT),
            **theme.rounded(scale.CARD_CORNER),
        )

    def _person_row(self, person: PersonInFile) -> ft.Control:
        player = person.player
        is_pointed = bool(person.question and person.question.answer.startswith(TYPED))
        name = person.name if is_pointed else player.name
        about = f"The same as {player.name}" if is_pointed else person.record
        is_new = person.is_new and not is_pointed
        title = [text(name, scale.LARGE_TEXT, weight=700), *([tag("new")] if is_new else [])]
        cells = [
            disc(badge_of(player), scale.DISC),
            stack(
                [ft.Row(title, spacing=scale.GAP, run_spacing=0, wrap=True), hint(about)],
                0,
                expand=True,
            ),
        ]
        said = f"{name}{', new' if is_new else ''}: {about}"
        if not person.question:
            inset = ft.Padding.symmetric(vertical=scale.GAP)
            row = ft.Row(cells, spacing=scale.LARGE_GAP)
            return ft.Container(spoken(said, row), padding=inset, border=RULED)
        cells.append(ft.Icon(ft.Icons.CHEVRON_RIGHT, theme.PENCIL))
        return list_row(said, cells, Do(self._open, person.question))

    def _nobody_row(self, question: NotAPerson) -> ft.Control:
        words = [text(question.name, scale.LARGE_TEXT, theme.PENCIL, 700), hint("Left out")]
        cells = [
            icon_disc(ft.Icons.BLOCK, across=scale.DISC),
            stack(words, 0, expand=True),
            text("Put back", colour=theme.GREEN, weight=700),
        ]
        return list_row(f"Put back {question.name}", cells, Do(self._work.take_back, question))

    def _open(self, question: WhoIs) -> None:
        self.open = question
        self._search = Field("Find a player")

    def _turn(self, page: int) -> None:
        self._page = page

    async def _answer(self, question: WhoIs, answer: str) -> None:
        await self._work.answer(Answer(question.key, answer, question))
        self.open = None
