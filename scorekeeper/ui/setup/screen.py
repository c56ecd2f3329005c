"""Setting up a game: who is playing, and in one line the rules."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import new_game
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.waiting import everyone
from scorekeeper.shared_state import new_seed
from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games import waiting_list
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.buttons import MAIN_KEY, button, main_key, tile
from scorekeeper.ui.parts.frames import BAR, card, framed, page_width, roomy, stack, title_bar
from scorekeeper.ui.parts.line_breaks import LINE_HEIGHT
from scorekeeper.ui.parts.notice import notice_within
from scorekeeper.ui.parts.people_grid import PeopleGrid
from scorekeeper.ui.parts.regulars import Regulars
from scorekeeper.ui.parts.text import CENTRE, fitted, hint, label, spoken, text, wrapped
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.setup.round_table import round_table
from scorekeeper.ui.setup.rules_choice import RulesChoice
from scorekeeper.ui.setup.rules_page import RulesPage
from scorekeeper.ui.setup.seats import Seats
from scorekeeper.ui.table.layout import Size

_TITLE = "Who is playing?"
_RULES = "rules"
# Of the page's width: the people's card beside the table, and the table's height above them.
_PEOPLE_SHARE = 0.42
_TABLE_SHAPE = 0.74
_LEAST_TABLE = 220
_TALLEST_TABLE = 420
# On a smaller table the names would cover its words, so they go under it.
_ROOM_FOR_WORDS = 400
_WORDS_UNDER = 50
_ROOM_FOR_THE_TABLE_FIRST = 560


class SetupScreen(Screen):
    """A new game, or a rematch with changes."""

    def __init__(self, session: PageSession, kind: str, follows: str | None = None) -> None:
        super().__init__(session)
        self.game = GAMES[kind]
        self.game_view = VIEWS[kind]
        self.follows = follows
        has_a_list = self.game_view.waiting_list is not None
        self.seats = Seats(self.game.table_sizes, has_a_list=has_a_list)
        waits = waiting_list.load(self.db).waiting if has_a_list else ()
        self.people = PeopleGrid(
            Regulars(self.db, kind, self.game_view.names_in),
            self.seats.toggle,
            self.seats.add,
            first=everyone(waits),
        )
        last = rule_sets.last_used(self.db, kind)
        self.choice = RulesChoice(self.db, self.game, last.rules, last.name)
        latest = game_search.latest(self.db, game_search.Search(kind), 1)
        self._last_table = [each.game.players[seat] for each in latest for seat in each.game.seated]
        self._rules_page: RulesPage | None = None
        self._starting = False
        # The most that the screen has had at each width.
        self._heights: dict[float, float] = {}
        if follows:
            self._offer_a_rematch(follows)

    def load(self) -> None:
        self.choice.saved = rule_sets.saved(self.db, self.game.kind)

    def open_section(self, section: str) -> None:
        if section == _RULES:
            self._rules_page = RulesPage(self.session, self.choice)
        elif page := self._rules_page:
            self._rules_page = None
            self.session.finish(page.keep)

    def back_out(self) -> None:
        if self._rules_page:
            self.session.finish(self._close_rules)
        else:
            self.session.back()

    def view(self) -> ft.Control:
        if self._rules_page:
            page = self._rules_page.view(self.seats.players)
            done = main_key("Done", self._close_rules)
            return framed(self, "Rules", page, widest=scale.WIDE_PAGE, foot=done)
        # By width alone, since a tablet's keyboard changes the height while a name is typed.
        return self._beside() if self.session.size[0] >= scale.PAGE else self._above()

    def _beside(self) -> ft.Control:
        width, height = self.session.size
        left = round(width * _PEOPLE_SHARE)
        under_the_table = MAIN_KEY + scale.TOUCH + 3 * scale.LARGE_GAP
        room = height - BAR - scale.GAP - under_the_table
        table = Size(width - left - 3 * scale.LARGE_GAP, max(_LEAST_TABLE, room))
        people = stack([self._people(left)], scroll=ft.ScrollMode.AUTO, expand=True)
        columns = [
            card(people, ft.Divider(height=1), self._rules_line(), width=left),
            stack([*self._table(table), self._start_key()], width=table.width),
        ]
        body = ft.Row(
            columns,
            spacing=scale.LARGE_GAP,
            expand=True,
            margin=ft.Margin(scale.LARGE_GAP, 0, scale.LARGE_GAP, scale.LARGE_GAP),
            vertical_alignment=ft.CrossAxisAlignment.STRETCH,
        )
        notice = notice_within(table.width, scale.TOUCH)
        return stack([title_bar(self, _TITLE, [notice] if notice else []), body], 0, key=_TITLE)

    def _above(self) -> ft.Control:
        width = page_width(scale.PAGE)
        table = Size(width, min(_TALLEST_TABLE, max(_LEAST_TABLE, width * _TABLE_SHAPE)))
        people = card(self._people(width), key="people")
        parts = [people, *self._table(table)] if self._is_low() else [*self._table(table), people]
        return framed(self, _TITLE, *parts, foot=self._foot(width))

    def _is_low(self) -> bool:
        """So low that the table would push the names out of view. A keyboard does not count."""
        width, height = self.session.size
        self._heights[width] = max(height, self._heights.get(width, 0))
        return self._heights[width] < _ROOM_FOR_THE_TABLE_FIRST + width / 4

    def _foot(self, width: float) -> ft.Control:
        """The rules lie by the key that starts the game, so that none starts unseen."""
        if roomy():
            rules = card(self._rules_line(), inset=scale.LARGE_GAP, expand=2)
        else:
            rules = self._rules_tile((width - scale.GAP) / 2)
        start = self._start_key()
        if len(start.controls) > 1:
            return stack([ft.Row([rules]), start], scale.SMALL_GAP)
        return ft.Row([rules, *start.controls], spacing=scale.GAP)

    def _rules_tile(self, width: float) -> ft.Control:
        title = self.game.title_under(self.choice.name(self.seats.players))
        lines = [
            wrapped(title, scale.TEXT, weight=700, room=width - scale.MARGIN, depth=scale.DISC),
            fitted("Other rules ›", scale.SMALL_TEXT, theme.GREEN, 600),
        ]
        return tile(
            f"Other rules, in place of {title}",
            stack(lines, 0, alignment=ft.MainAxisAlignment.CENTER),
            self._open_rules,
            padding=ft.Padding.symmetric(horizontal=scale.LARGE_GAP),
            height=MAIN_KEY,
            expand=True,
        )

    def _people(self, width: float) -> ft.Control:
        marks = {name: str(seat + 1) for seat, name in enumerate(self.seats.names)}
        marks |= dict.fromkeys(self.seats.waiting_names, "waits")
        grid = self.people.view(width - 2 * scale.INSET, marks, self._badges)
        asked = (
            "Anyone else waits to play" if self.seats.others_wait else "Add each player, clockwise"
        )
        return stack([label(asked), grid])

    @property
    def _badges(self) -> tuple[Badge, ...]:
        return self.game_view.badges_at_set_up(self.people.badges(self.seats.names))

    def _table(self, size: Size) -> list[ft.Control]:
        if min(size) >= _ROOM_FOR_WORDS:
            table = round_table(self.seats, self._badges, size, self._in_the_middle)
        else:
            ring = round_table(
                self.seats, self._badges, Size(size.width, size.height - _WORDS_UNDER), None
            )
            under = stack(
                self._who_starts(size.width, scale.LARGE_TEXT),
                0,
                height=_WORDS_UNDER,
                alignment=ft.MainAxisAlignment.END,
            )
            table = stack([ring, under], 0)
        actions = self._table_actions()
        each = min(
            size_of_each(size.width, len(actions) or 1, scale.GAP),
            scale.TWO_TILES / max(2, len(actions)),
        )
        keys = [
            button(words, action, look="felt", name=name, width=each, fit=each - scale.INSET)
            for words, name, action in actions
        ]
        centred = ft.MainAxisAlignment.CENTER
        return [table, ft.Row(keys, spacing=scale.GAP, height=scale.TOUCH, alignment=centred)]

    def _in_the_middle(self, room: float) -> list[ft.Control]:
        lines = []
        if len(self.seats.names) in self.seats.sizes and not self.seats.moving:
            for words, ink in self.game_view.line_up(self._badges):
                lines.append(_said(words, scale.HEADING, ink, room, 2))
        return lines + self._who_starts(room, scale.TITLE)

    def _who_starts(self, room: float, size: float) -> list[ft.Control]:
        seats = self.seats
        if seats.moving:
            wanted = "Tap a seat to swap with" if seats.chosen else "Tap whose seat"
            return [_said(wanted, size, theme.FAINT_CHALK, room, 1)]
        if len(seats.names) not in seats.sizes:
            return [_said(self.game_view.seating_advice, size, theme.FAINT_CHALK, room, 1)]
        starts = f"{seats.names[seats.first]} {self.game_view.starts_by}"
        tip = "Tap a seat to change that"
        return [
            _said(starts, size, theme.CHALK, room, 2 if size > scale.HEADING else 1),
            fitted(tip, size * 0.7, theme.FAINT_CHALK, room=room, text_align=CENTRE),
        ]

    def _table_actions(self) -> list[tuple[str, str, Do]]:
        """Each has its words, its name and what it does."""
        seats = self.seats
        cancel = "Cancel", "Cancel", Do(seats.set_moving, False)
        if name := seats.chosen:
            return [("Remove", f"Remove {name}", Do(seats.empty, name)), cancel]
        if seats.moving:
            return [cancel]
        if seats.names:
            move = "Move or remove", "Move or remove", Do(seats.set_moving, True)
            return [("Draw who starts", "Draw who starts", Do(self._draw)), move]
        if self._last_table:
            name = f"Last table: {', '.join(self._last_table)}"
            return [("Same as last time", name, Do(seats.fill, self._last_table))]
        return []

    def _rules_line(self) -> ft.Control:
        words = self.game_view.rules
        choice = self.choice
        players = self.seats.players
        lines = [
            text(self.game.title_under(choice.name(players)), scale.LARGE_TEXT, weight=700),
            hint(f"{words.length(choice.rules, players)}. {words.summary(choice.rules)}"),
        ]
        other = button("Other rules", self._open_rules, fit=scale.LONG_LABEL)
        return ft.Row([stack(lines, 0, expand=True), other])

    def _start_key(self) -> ft.Row:
        players = self.seats.players
        doubled = self.game_view.rules.with_more_cards(self.choice.rules, players)
        short = f"one pack is too few for {players}" if doubled else None
        keys = [main_key("Start game", self._start, short, expand=True)]
        if doubled:
            keys.append(main_key("Use two packs", Do(self.choice.change, doubled), expand=True))
        return ft.Row(keys, spacing=scale.GAP)

    def _draw(self) -> None:
        self.seats.draw()
        self.session.say(
            f"the draw says that {self.seats.names[self.seats.first]} {self.game_view.starts_by}"
        )

    def _open_rules(self) -> None:
        self.session.open_section(_RULES)

    async def _close_rules(self) -> None:
        if self._rules_page:
            await self._rules_page.keep()
            self.session.open_section("")

    def _offer_a_rematch(self, uid: str) -> None:
        played = self.shared.table(uid).game
        if played.kind != self.game.kind:
            raise Missing("there is no such page")
        rematch = played.rematch(0)
        self.seats.fill(rematch.players, rematch.first)
        self.choice = RulesChoice.of(self.db, played)
        self.choice.take_the_named_set(len(played.players))

    async def _start(self) -> None:
        if self._starting:
            return
        self.people.take_typed()
        seats = self.seats
        rules = self.choice.rules
        players = self.seats.players
        if self.game_view.rules.with_more_cards(rules, players):
            raise Refusal(f"one pack cannot deal to {players} players: use two, or other rules")
        name = self.choice.name(players)
        game = new_game(
            self.game,
            rules,
            tuple(seats.names),
            first=seats.first,
            seed=new_seed(),
            rules_name=name,
        )

        def start(db: Database) -> str:
            rule_sets.remember(db, RuleSet(game.kind, name, rules))
            return game_commands.create(db, game, follows=self.follows, arrivals=seats.waiting)

        self._starting = True
        try:
            self.session.move_on(f"/game/{await self.shared.write(start)}")
        finally:
            self._starting = False


def _said(words: str, size: float, ink: str, room: float, lines: int) -> ft.Control:
    depth = size * LINE_HEIGHT * lines
    shown = wrapped(words, size, ink, 700, room=room, depth=depth, text_align=CENTRE)
    return spoken(words, shown, live_region=True)
