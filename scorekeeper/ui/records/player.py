"""One player's page: four figures, head to head, and their latest games."""

import flet as ft

from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.words import count
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.search import Search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard, player_stats
from scorekeeper.store.stats.leaderboard import Placings, Selection
from scorekeeper.store.stats.player_stats import Career, Meeting
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import button, chips, flow, main_key
from scorekeeper.ui.parts.charts import recent_scores
from scorekeeper.ui.parts.frames import card, card_width, framed, roomy, side_by_side, stack
from scorekeeper.ui.parts.lists import list_row
from scorekeeper.ui.parts.text import CENTRE, TIGHT, hint, label, spoken, text
from scorekeeper.ui.records.filter import open_some_games
from scorekeeper.ui.records.nights import nights
from scorekeeper.ui.records.player_editor import PlayerEditor
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession

_GAMES_LISTED = 3
_MEETINGS_SHOWN = 8
_MOST_MEETINGS = 80
_GAMES_FOR_A_CHART = 5
_CHART = 190
_FACE = 64
_FIGURE_WIDTH = 100


class PlayerScreen(Screen):
    """One player, at one kind of game."""

    parent = "/players"

    def __init__(self, session: PageSession, player: int) -> None:
        super().__init__(session)
        self.player = player_commands.get(self.db, player)
        self.kind = USUAL_KIND
        self._kinds: list[str] = []
        self._placings: list[Placings] = []
        self._career: Career | None = None
        self._meetings: list[Meeting] = []
        self._games: list[StoredGame] = []
        self._all_meetings = False
        self._editor: PlayerEditor | None = None

    @property
    def _search(self) -> Search:
        return Search(self.kind if self._kinds else None, self.player.uid)

    def load(self) -> None:
        db = self.db
        player = self.player.id
        was_offered = self.kind in self._kinds
        self._kinds = player_stats.kinds_played(db, player)
        if not (was_offered and self.kind in self._kinds):
            self.kind = next(iter(self._kinds), USUAL_KIND)
        kind = self.kind
        self.player = player_commands.get(db, player)
        self._placings = leaderboard.placings(db, Selection(kind), player=player)
        self._career = player_stats.career(db, kind, player)
        self._meetings = player_stats.meetings(db, kind, player)
        self._games = game_search.latest(db, self._search, _GAMES_LISTED)

    def back_out(self) -> None:
        if self._editor:
            self.session.finish(self._done)
        else:
            self.session.back()

    def close(self) -> None:
        if self._editor:
            self.session.finish(self._editor.save)

    def view(self) -> ft.Control:
        name = self.player.name
        if self._editor:
            editor = self._editor.view(self.player)
            done = main_key("Done", self._done)
            return framed(self, name, editor, widest=scale.NARROW_PAGE, foot=done)
        width = card_width(scale.WIDE_PAGE, (1, 1), scale.PAGE)
        every_game = button(
            "All their games", Do(open_some_games, self.session, name, self._search), look="felt"
        )
        games = [
            self._chart(width),
            *nights(self._games, width + 2 * scale.INSET),
            flow([every_game]),
        ]
        met = [card for partners in (False, True) if (card := self._met(partners=partners))]
        columns = [stack(met), stack(games)] if met else []
        return framed(
            self,
            name,
            self._figures(),
            side_by_side(*columns, least=scale.PAGE) if met else stack(games),
            actions=[button("Edit", self._edit, look="felt", fit=scale.SHORT_LABEL)],
            widest=scale.WIDE_PAGE,
        )

    def _figures(self) -> ft.Control:
        titles = {kind: game.kind_title for kind, game in GAMES.items() if kind in self._kinds}
        face = disc(badge_of(self.player), _FACE if roomy() else scale.LARGE_DISC)
        if not (self._placings and self._career):
            promise = text("Their figures appear once a game gives them a place.", expand=True)
            return card(ft.Row([face, promise]))
        which = label(GAMES[self.kind].kind_title)
        if len(self._kinds) > 1:
            which = chips(titles, self.kind, self._show_kind)
        (placings,) = self._placings
        wins = f"{'win' if placings.wins == 1 else 'wins'} in {count(placings.games, 'game')}"
        figures = [
            (f"{placings.wins:,}", wins),
            *VIEWS[self.kind].player_figures(placings, self._career),
        ]
        fit = card_width(scale.WIDE_PAGE, (1,)) // (_FIGURE_WIDTH * self.session.text_scale)
        cells = []
        across = next(n for n in (len(figures), 2, 1) if n <= max(1, fit))
        for figure, meaning in figures:
            lines = [
                text(figure, scale.FIGURE, weight=800, text_align=CENTRE, style=TIGHT),
                text(meaning, colour=theme.PENCIL, text_align=CENTRE),
            ]
            cells.append(spoken(f"{figure} {meaning}", stack(lines, 0), col=12 // across))
        top = ft.Row([face, ft.Container(which, expand=True)], spacing=scale.INSET)
        return card(top, ft.ResponsiveRow(cells, run_spacing=scale.LARGE_GAP))

    def _chart(self, width: float) -> ft.Control | None:
        if not (career := self._career) or len(career.recent) < _GAMES_FOR_A_CHART:
            return None
        return card(
            label(f"Last {len(career.recent)} scores at {career.title}"),
            recent_scores(
                career.recent, theme.PLAYER_COLOURS[self.player.colour].line, width, _CHART
            ),
            hint("The gold ones won."),
        )

    def _met(self, *, partners: bool) -> ft.Control | None:
        everyone = [met for met in self._meetings if met.partners == partners]
        if not everyone:
            return None
        most = _MOST_MEETINGS if self._all_meetings else _MEETINGS_SHOWN
        rows = [self._meeting_row(met, first=at == 0) for at, met in enumerate(everyone[:most])]
        heading = label("Partners" if partners else "Head to head: who finished higher")
        has_more = len(everyone) > most and not self._all_meetings
        more = flow([button("More", self._show_more)]) if has_more else None
        return card(stack([heading, *rows], 0), more)

    def _meeting_row(self, met: Meeting, *, first: bool) -> ft.Control:
        player = self.player
        other = met.other
        level = met.games - met.ahead - met.behind
        ties = f", level {level:,}" if level else ""
        if met.partners:
            title = f"{player.name} with {other.name}"
            record = f"won {met.ahead:,}, lost {met.behind:,}{ties}"
            said = f"With {other.name}: {record}"
        else:
            title = f"{player.name} against {other.name}"
            record = f"{player.name} {met.ahead:,}, {other.name} {met.behind:,}{ties}"
            said = f"Against {other.name}: ahead {met.ahead:,}, behind {met.behind:,}{ties}"
        cells = [
            disc(badge_of(other), scale.DISC),
            stack([text(other.name, scale.LARGE_TEXT, weight=700), hint(record)], 0, expand=True),
            text(f"{met.ahead:,}–{met.behind:,}", scale.HEADING, weight=800),
            ft.Icon(ft.Icons.CHEVRON_RIGHT, theme.PENCIL),
        ]
        search = Search(self.kind, player.uid, other=other.uid, partners=met.partners)
        return list_row(said, cells, Do(open_some_games, self.session, title, search), first=first)

    def _show_more(self) -> None:
        self._all_meetings = True

    def _show_kind(self, kind: str) -> None:
        self.kind = kind
        self.load()

    def _edit(self) -> None:
        self._editor = PlayerEditor(self.session, self.player, self._done)

    async def _done(self) -> None:
        if self._editor:
            await self._editor.save()
            self._editor = None
