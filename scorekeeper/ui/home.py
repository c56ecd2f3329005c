"""Home: the game in progress, a new game, and History."""

import flet as ft

from scorekeeper.assets_folder import ASSETS
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.waiting import Queue
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import next_games, waiting_list
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, flow, tile
from scorekeeper.ui.parts.frames import card, page_width, roomy, scrolling, side_by_side, stack
from scorekeeper.ui.parts.playing_cards import fan
from scorekeeper.ui.parts.text import CENTRE, fitted, hint, label, text
from scorekeeper.ui.records.tonight import Tonight
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import day_and_time, outcome, progress, score_line

_ICON = (ASSETS / "icons" / "icon-192.png").read_bytes()
_LARGE_ICON = 64
_GAMES_SHOWN = 3
_MORE_SHOWN = 10
# A fan of cards takes the height that the rest of the first screen leaves, within these.
_LEAST_FAN = 64
_TALLEST_FAN = 300
_PHONE_FAN = 72
_LEAST_BESIDE_A_FAN = 280
_AROUND_THE_FAN = 430
_RESUME_TILE = 120


class HomeScreen(Screen):
    """Where the app opens."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.playing = game_search.SearchResults([], 0)
        self.tonight = Tonight(session)
        self._shown = _GAMES_SHOWN
        self._has_games = True
        self._changeover: tuple[StoredGame, Queue] | None = None
        self._changeover_is_first = False

    def load(self) -> None:
        self.playing = game_search.in_progress(self.db, self._shown)
        self._has_games = game_search.has_games(self.db)
        self.tonight.load()
        evening = waiting_list.load(self.db)
        self._changeover = None
        self._changeover_is_first = False
        if evening.game and evening.waiting:
            last = game_commands.load(self.db, evening.game).stored
            if last.game.over:
                self._changeover = last, evening.waiting
                self._changeover_is_first = not next_games.later_game_in_play(self.db, last.uid)

    def view(self) -> ft.Control:
        advice = self.session.host.advice()
        playing = self.playing.games
        more = self.playing.total - len(playing)
        # Where the games will be kept is best settled before there are any.
        urgent = bool(advice.storage) and not self._has_games
        footnotes = [advice.offline] if urgent else [advice.offline, advice.storage]
        show_more = button(f"{more:,} more in progress", self._show_more, look="felt")
        invitations = list(map(self._invitation, GAMES))
        parts = [
            self._masthead(),
            *self._ways_back(),
            side_by_side(*invitations, least=scale.PAGE),
            side_by_side(*self.tonight.tiles(), least=scale.TWO_TILES),
            card(text(advice.storage), title="Before your first game") if urgent else None,
            None if roomy() else flow(self._links()),
            *map(self._resume, playing[1:]),
            flow([show_more]) if more else None,
            *(text(note, scale.TEXT, theme.FAINT_CHALK) for note in footnotes if note),
        ]
        return scrolling(parts, scale.WIDE_PAGE)

    def _ways_back(self) -> list[ft.Control]:
        """To the game in progress and to a changeover. Whichever came last is first, in yellow."""
        is_first = self._changeover_is_first
        tiles = [self._resume(stored, latest=not is_first) for stored in self.playing.games[:1]]
        if self._changeover:
            tiles.insert(0 if is_first else 1, self._next_up(*self._changeover, bright=is_first))
        return tiles

    def _show_more(self) -> None:
        self._shown += _MORE_SHOWN
        self.load()

    def _links(self) -> list[ft.Control]:
        links = [
            ("Files", ft.Icons.FOLDER_OUTLINED, "/data"),
            ("Help", ft.Icons.HELP_OUTLINE, "/help/index"),
        ]
        if self.session.host.pairing:
            links.append(("Use a tablet", ft.Icons.TABLET_MAC, "/tablet"))
        go = self.session.go
        wide = roomy()
        return [
            button(name, Do(go, to), look="felt", icon=icon if wide else None)
            for name, icon, to in links
        ]

    def _masthead(self) -> ft.Control:
        wide = roomy()
        size = _LARGE_ICON if wide else scale.LARGE_DISC
        mark = ft.Image(
            _ICON, width=size, height=size, border_radius=size / 4, exclude_from_semantics=True
        )
        name = fitted("Scorekeeper", scale.DISC if wide else scale.TITLE, theme.CHALK, 800)
        title = ft.Semantics(content=name, header=True, container=True, expand=True)
        inset = ft.Margin(0, scale.LARGE_GAP if wide else scale.SMALL_GAP, 0, 0)
        return ft.Row([mark, title, *(self._links() if wide else [])], margin=inset)

    def _resume(self, stored: StoredGame, *, latest: bool = False) -> ft.Control:
        game = stored.game
        disputed = " · two copies disagree: pick one in History" if stored.disputed else ""
        title = f"Resume {game.title}"
        lines = title, score_line(game), f"{progress(game)} · {day_and_time(stored.when)}{disputed}"
        name = f"{title} · {progress(game)}: {score_line(game)}{disputed}"
        return self._game_tile(stored, name, lines, bright=latest)

    def _next_up(self, stored: StoredGame, waiting: Queue, *, bright: bool) -> ft.Control:
        names = " · ".join(party.name for party in waiting)
        lines = "Who’s got next", names, f"{stored.game.title}: {outcome(stored.game)}"
        return self._game_tile(stored, f"Who’s got next, {names}", lines, bright=bright)

    def _game_tile(
        self, stored: StoredGame, name: str, lines: tuple[str, str, str], *, bright: bool
    ) -> ft.Control:
        title, about, footnote = lines
        ground, ink = (theme.BID, theme.ON_KEY) if bright else (theme.RAISED, theme.CHALK)
        size = scale.TITLE if bright and roomy() else scale.LARGE_TEXT
        words = [
            text(title, size, ink, 800),
            text(about, scale.TEXT, ink, 500, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS),
            text(footnote, scale.SMALL_TEXT, ink),
        ]
        play = ft.Icon(ft.Icons.PLAY_CIRCLE_FILL, ink, scale.FIGURE)
        row = ft.Row([stack(words, scale.HAIR, expand=True), play])
        return tile(name, row, Do(self.session.go, f"/game/{in_route(stored.uid)}"), ground)

    def _fan_height(self) -> float:
        if not roomy(scale.TWO_TILES):
            return _PHONE_FAN
        tiles_above = bool(self.playing.games) + bool(self._changeover)
        spare = self.session.size[1] - _AROUND_THE_FAN - _RESUME_TILE * tiles_above
        if roomy(scale.PAGE):
            return max(_LEAST_FAN, min(_TALLEST_FAN, spare))
        # The two cards lie one under the other.
        return max(_LEAST_FAN, min(page_width(scale.WIDE_PAGE) / 4, spare / 2))

    def _invitation(self, kind: str) -> ft.Control:
        title = GAMES[kind].kind_title
        view = VIEWS[kind]
        # Large text on a phone needs the whole width too.
        upright = roomy(scale.PAGE) or not roomy(_LEAST_BESIDE_A_FAN)
        wide = roomy(scale.TWO_TILES)
        align = CENTRE if upright else None
        lines = [
            label("New game", text_align=align),
            text(title, scale.DISC if wide else scale.HEADING, weight=800, text_align=align),
            hint(view.invitation, text_align=align),
        ]
        cards = fan(view.cards, self._fan_height())
        content: ft.Control = ft.Row([cards, stack(lines, 0, expand=True)], spacing=scale.LARGE_GAP)
        if upright:
            centred = ft.Row([cards], alignment=ft.MainAxisAlignment.CENTER)
            content = stack([centred, stack(lines, 0)], scale.INSET)
        new = Do(self.session.go, f"/new/{kind}")
        return tile(
            f"New {title} game", content, new, padding=scale.MARGIN if wide else scale.LARGE_GAP
        )
