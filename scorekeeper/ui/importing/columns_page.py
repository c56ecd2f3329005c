"""Each tab's columns, with the role that each has and a way to change it."""

from itertools import islice

import flet as ft

from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.mapping import ColumnMapping
from scorekeeper.exchange.spreadsheet.questions import READ, ReadTab
from scorekeeper.exchange.spreadsheet.roles import ROLE_WORDS, Role
from scorekeeper.rules.words import count, sentence
from scorekeeper.store.sync.review import LEAVE_OUT
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.importing.page_card import page_card
from scorekeeper.ui.importing.sample import shortened
from scorekeeper.ui.importing.work import Answer, ImportWork
from scorekeeper.ui.parts.buttons import button, chip, flow, tile, with_its_key
from scorekeeper.ui.parts.frames import page_width, stack
from scorekeeper.ui.parts.paging import one_page, pager, within_the_list
from scorekeeper.ui.parts.text import fitted, grown, heading, hint, label, text
from scorekeeper.ui.scale import size_of_each

_TABS_A_PAGE = 4
_TABLES_SHOWN = 4
_COLUMNS_SHOWN = 40
_CELLS_SHOWN = 2
_NARROWEST_COLUMN = 112
_WIDEST_COLUMN = 180
_ROLE_GROUPS = {
    "Not needed": (Role.LEFT_OUT,),
    "Scores": (Role.PLAYER, Role.SCORE, Role.ROUND_SCORE, Role.RUNNING_TOTAL),
    "People": (Role.NAME, Role.WINNER),
    "When": (Role.DATE, Role.TIME, Role.GAME_NUMBER, Role.ROUND),
    "About the game": (Role.GAME, Role.NOTE),
}


class ColumnsPage:
    """With one column open, only its roles are shown."""

    def __init__(self, work: ImportWork) -> None:
        self._work = work
        self._page = 0
        self.open: tuple[ColumnMapping, Column] | None = None

    def view(self) -> ft.Control:
        if self.open:
            return self._roles(*self.open)
        plan = self._work.plan
        mappings = plan.sheet.mappings if plan.sheet else []
        tabs = [each for each in plan.review.questions.values() if isinstance(each, ReadTab)]
        top = stack(
            [heading("Is this what the columns mean?"), hint("If one is wrong, tap it.")],
            scale.HAIR,
        )
        if not tabs:
            return page_card(top, *self._tables(mappings))
        self._page = within_the_list(self._page, len(tabs), _TABS_A_PAGE)
        shown = one_page(tabs, self._page, _TABS_A_PAGE)
        parts = [self._tab(tab, [m for m in mappings if m.table.tab == tab.name]) for tab in shown]
        return page_card(top, *parts, pager(self._page, len(tabs), _TABS_A_PAGE, self._turn))

    def _tab(self, tab: ReadTab, mappings: list[ColumnMapping]) -> ft.Control:
        is_read = tab.answer == READ
        toggle = Do(self._work.answer, Answer(tab.key, LEAVE_OUT if is_read else READ, tab))
        words = "Skip this tab" if is_read else "Read this tab"
        key = button(words, toggle, name=f"{words}: {tab.name}")
        title = tab.text
        if not is_read:
            title += ", and skipped" if tab.hidden else " is skipped"
        top = with_its_key(text(title, scale.LARGE_TEXT, weight=700), key)
        return stack([top, *(self._tables(mappings) if is_read else ())], scale.GAP)

    def _tables(self, mappings: list[ColumnMapping]) -> list[ft.Control]:
        if not mappings:
            return [text("There are no columns to choose here.", colour=theme.PENCIL)]
        parts: list[ft.Control] = []
        for mapping in mappings[:_TABLES_SHOWN]:
            if len(mappings) > 1:
                parts.append(label(f"From row {mapping.table.headings.number}"))
            parts.append(self._columns(mapping))
        if (more := len(mappings) - _TABLES_SHOWN) > 0:
            parts.append(hint(f"and {count(more, 'more row')} of headings"))
        return parts

    def _columns(self, mapping: ColumnMapping) -> ft.Control:
        columns = list(mapping.roles)[:_COLUMNS_SHOWN]
        room = page_width(scale.WIDE_PAGE) - 2 * scale.INSET
        narrowest = grown(_NARROWEST_COLUMN, _WIDEST_COLUMN) + scale.GAP
        abreast = max(1, min(len(columns), int((room + scale.GAP) // narrowest)))
        width = min(_WIDEST_COLUMN, size_of_each(room, abreast, scale.GAP) - 1)
        return flow([self._column(mapping, column, width) for column in columns])

    def _column(self, mapping: ColumnMapping, column: Column, width: float) -> ft.Control:
        role = mapping.roles[column]
        words = ROLE_WORDS[role]
        ink = theme.ON_GREEN
        ground = theme.GREEN
        if column in mapping.in_doubt:
            words = "To be asked"
            ink = theme.ON_KEY
            ground = theme.GOING
        elif role is Role.LEFT_OUT:
            words = "Left out"
            ink = theme.PENCIL
            ground = theme.PAPER
        room = width - 2 * scale.GAP
        size = grown(scale.TEXT, scale.HEADING)
        cells = [*islice(column.cells.values(), _CELLS_SHOWN), "", ""][:_CELLS_SHOWN]
        role_tag = ft.Container(
            fitted(
                words, grown(scale.SMALL_TEXT, scale.LARGE_TEXT), ink, 700, room=room - scale.GAP
            ),
            padding=ft.Padding.symmetric(vertical=scale.SMALL_GAP),
            margin=ft.Margin.only(top=scale.SMALL_GAP),
            alignment=ft.Alignment.CENTER,
            bgcolor=ground,
            **theme.rounded(scale.GAP),
        )
        face = stack(
            [
                fitted(shortened(column.heading) or "No heading", size, weight=700, room=room),
                *(fitted(shortened(cell), scale.SMALL_TEXT, room=room) for cell in cells),
                role_tag,
            ],
            scale.HAIR,
        )
        has_scores = column.at in mapping.score_columns
        return tile(
            f"{sentence(mapping.table.column_name(column.at))}: {words}",
            face,
            Do(self._open, mapping, column),
            theme.IN_HAND if has_scores else theme.TINT,
            scale.GAP,
            width=width,
        )

    def _roles(self, mapping: ColumnMapping, column: Column) -> ft.Control:
        chosen = None if column in mapping.in_doubt else mapping.roles[column]

        def key(role: Role) -> ft.Control:
            choose = Do(self._choose, mapping.own_key(column), role)
            return chip(ROLE_WORDS[role], choose, chosen=role is chosen)

        groups = [
            stack([label(name), flow([key(role) for role in roles])], scale.SMALL_GAP)
            for name, roles in _ROLE_GROUPS.items()
        ]
        sample = ", ".join(map(shortened, islice(column.cells.values(), 2 * _CELLS_SHOWN)))
        title = f"What is {mapping.table.column_name(column.at)}?"
        top = stack([heading(title), text(sample, colour=theme.PENCIL)], scale.HAIR)
        return page_card(top, *groups)

    def _open(self, mapping: ColumnMapping, column: Column) -> None:
        self.open = mapping, column

    def _turn(self, page: int) -> None:
        self._page = page

    async def _choose(self, key: str, role: Role) -> None:
        await self._work.answer(Answer(key, role))
        self.open = None
