"""Home: games in progress, a new game, and the way to everything else."""

import flet as ft

from scorekeeper.assets_folder import ASSETS
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.buttons import button, flow, tile
from scorekeeper.ui.parts.frames import card, roomy, scrolling, side_by_side, stack
from scorekeeper.ui.parts.text import fitted, heading, hint, text
from scorekeeper.ui.records.tonight import Tonight
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import day_and_time, progress, score_line

_ICON = (ASSETS / "icons" / "icon-192.png").read_bytes()
_LARGE_ICON, _SMALL_ICON = 104, 64
_GAMES_SHOWN, _MORE_SHOWN = 3, 10
_LINKS = (
    ("History", ft.Icons.HISTORY, "/history"),
    ("Players", ft.Icons.GROUP_OUTLINED, "/players"),
    ("Leaderboard", ft.Icons.EMOJI_EVENTS_OUTLINED, "/leaders"),
    ("Files", ft.Icons.FOLDER_OUTLINED, "/data"),
    ("Help", ft.Icons.HELP_OUTLINE, "/help/index"),
)


class HomeScreen(Screen):
    """Where the app opens."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.playing = game_search.SearchResults([], 0)
        self.tonight = Tonight(session)
        self._shown = _GAMES_SHOWN
        self._has_games = True

    def load(self) -> None:
        self.playing = game_search.in_progress(self.db, self._shown)
        self._has_games = game_search.has_games(self.db)
        self.tonight.load()

    def view(self) -> ft.Control:
        go, host = self.session.go, self.session.host
        stored_games = self.playing.games
        more = self.playing.total - len(stored_games)
        pairs = (stored_games[at : at + 2] for at in range(1, len(stored_games), 2))
        older = f"{more:,} more in progress"
        links = [button(name, Do(go, to), look="felt", icon=icon) for name, icon, to in _LINKS]
        if host.pairing:
            tablet = ft.Icons.TABLET_MAC
            links.append(button("Use a tablet", Do(go, "/tablet"), look="felt", icon=tablet))
        advice = host.advice()
        # Where the games will be kept is best settled before there are any.
        urgent = bool(advice.storage) and not self._has_games
        footnotes = [advice.offline] if urgent else [advice.offline, advice.storage]
        parts = [
            self._masthead(),
            *(self._resume(stored, latest=True) for stored in stored_games[:1]),
            *(side_by_side(*map(self._resume, pair), least=scale.TWO_TILES) for pair in pairs),
            flow([button(older, self._show_more, look="felt")]) if more else None,
            side_by_side(*map(self._invitation, GAMES), least=scale.TWO_TILES),
            card(text(advice.storage), title="Before your first game") if urgent else None,
            self.tonight.view(),
            ft.Container(flow(links), padding=ft.Padding(0, scale.GAP, 0, scale.GAP)),
            *(text(note, scale.TEXT, theme.FAINT_CHALK) for note in footnotes if note),
        ]
        return scrolling(parts, scale.PAGE)

    def _show_more(self) -> None:
        self._shown += _MORE_SHOWN
        self.load()

    def _masthead(self) -> ft.Control:
        large = roomy(scale.TWO_TILES)
        size = _LARGE_ICON if large else _SMALL_ICON
        mark = ft.Image(
            _ICON, width=size, height=size, border_radius=size / 4, exclude_from_semantics=True
        )
        name = fitted("Scorekeeper", scale.FIGURE if large else scale.TITLE, theme.CHALK, 800)
        return ft.Container(
            ft.Row([mark, ft.Semantics(content=name, header=True, container=True)]),
            padding=ft.Padding(0, scale.MARGIN if large else scale.GAP, 0, 0),
        )

    def _resume(self, stored: StoredGame, *, latest: bool = False) -> ft.Control:
        game = stored.game
        ground, ink = (theme.BID, theme.ON_KEY) if latest else (theme.RAISED, theme.CHALK)
        disputed = " · two copies disagree: pick one in History" if stored.disputed else ""
        lines = [
            text(game.title, scale.LARGE_TEXT if latest else scale.TEXT, ink, 700),
            text(score_line(game), scale.TEXT if latest else scale.SMALL_TEXT, ink),
            text(
                f"{progress(game)} · {day_and_time(stored.when)}{disputed}", scale.SMALL_TEXT, ink
            ),
        ]
        play = ft.Icon(ft.Icons.PLAY_CIRCLE_FILL, ink, scale.FIGURE if latest else scale.TITLE)
        row = ft.Row(
            [
                stack(lines, scale.HAIR, expand=True),
                text("Resume", scale.LARGE_TEXT, ink, 700),
                play,
            ]
        )
        name = f"Resume {game.title} · {progress(game)}: {score_line(game)}{disputed}"
        return tile(name, row, Do(self.session.go, f"/game/{in_route(stored.uid)}"), ground)

    def _invitation(self, kind: str) -> ft.Control:
        title, suits, about = GAMES[kind].kind_title, VIEWS[kind].suits, VIEWS[kind].invitation
        size = scale.FIGURE if roomy(scale.TWO_TILES) else scale.TITLE
        marks = ft.Row(
            [fitted(suits[0], size, theme.RED), fitted(suits[1], size)], spacing=scale.SMALL_GAP
        )
        lines = [
            marks,
            hint("New game"),
            heading(title, size=scale.TITLE if roomy(scale.TWO_TILES) else scale.HEADING),
            hint(about),
        ]
        new = Do(self.session.go, f"/new/{kind}")
        return tile(
            f"New {title} game",
            ft.Container(stack(lines, scale.HAIR), padding=scale.SMALL_GAP),
            new,
        )
