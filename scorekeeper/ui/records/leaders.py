"""The leaderboard for any period, with its records."""

from dataclasses import dataclass, replace
from datetime import date

import flet as ft

from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.words import listed
from scorekeeper.store.games import search as game_search
from scorekeeper.store.stats import leaderboard, records
from scorekeeper.store.stats.leaderboard import Period, Placings
from scorekeeper.store.stats.records import Best, RecordFinder
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badge_of, disc
from scorekeeper.ui.parts.buttons import button, flow, segments, tile
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.frames import (
    card,
    card_width,
    empty,
    framed,
    page_width,
    side_by_side,
    stack,
)
from scorekeeper.ui.parts.picture import PictureScreen
from scorekeeper.ui.parts.podium import STEPS, Finisher, podium
from scorekeeper.ui.parts.text import fitted, hint, text
from scorekeeper.ui.records import ranking
from scorekeeper.ui.records.columns import WINS, Column
from scorekeeper.ui.records.paging import PAGE, pager
from scorekeeper.ui.records.periods import SPANS, DateRange, Span
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import number, short_date
from scorekeeper.when import When

_PODIUM, _RECORD_FIGURE, _RECORD_HEIGHT = 190, 86, 80
_SHARES = 2, 1


@dataclass
class LeaderboardChoice:
    """Which leaderboard a page has chosen."""

    kind: str = USUAL_KIND
    date_range: DateRange | None = None
    pairs: bool = False
    column: Column = WINS
    page: int = 0


class LeadersScreen(PictureScreen):
    """Who is winning."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.choice = session.recall(LeaderboardChoice)
        if not self.choice.date_range:
            # The year of the latest game, so that on 1 January it is last year's champion.
            latest = game_search.find(self.db, game_search.Search(), 1).games
            self.choice.kind = latest[0].game.kind if latest else USUAL_KIND
            self.choice.date_range = DateRange.around("year", self._latest(Period()))
        self.date_range = self.choice.date_range
        self.ranks: list[tuple[int, Placings]] = []
        self.records: dict[RecordFinder, Best] = {}
        self._neighbours: list[date | None] = [None, None]

    def load(self) -> None:
        choice, kind, period = self.choice, self.choice.kind, self.date_range.period
        board = leaderboard.placings(self.db, kind, period)
        self.records = records.find(self.db, kind, period, board, VIEWS[kind].records)
        if choice.pairs and GAMES[kind].has_partners:
            board = leaderboard.placings(self.db, kind, period, pairs=True)
        if choice.column not in VIEWS[kind].leaderboard:
            choice.column = WINS
        self.ranks = ranking.ranked(board, kind, choice.column)
        if period.since:
            earlier = leaderboard.nearest_game(
                self.db, kind, Period(before=period.since), latest=True
            )
            self._neighbours = [
                earlier,
                leaderboard.nearest_game(self.db, kind, Period(period.before), latest=False),
            ]

    def view(self) -> ft.Control:
        share = button(
            "Share", Do(self.session.go, "/leaders/picture"), look="felt", fit=scale.SHORT_LABEL
        )
        if not self.ranks:
            nothing = empty(
                f"No games: {self.date_range.name}",
                "Each finished game adds its wins and places here.",
            )
            return framed(self, "Leaderboard", self._choices(), nothing, widest=scale.WIDE_PAGE)
        width = card_width(scale.WIDE_PAGE, _SHARES if self.records else (1,), scale.PAGE)
        board = card(
            *self.board(width),
            pager(self.choice.page, len(self.ranks), self._turn),
        )
        body = (
            side_by_side(
                board,
                stack(list(map(self._record, self.records, self.records.values()))),
                least=scale.PAGE,
                shares=_SHARES,
            )
            if self.records
            else board
        )
        return framed(
            self, "Leaderboard", self._choices(), body, actions=[share], widest=scale.WIDE_PAGE
        )

    def board(self, width: float) -> list[ft.Control]:
        choice = self.choice
        figure = choice.column.with_unit or choice.column.shown
        finishers = [
            Finisher(badge_of(*p.players), rank, figure(p)) for rank, p in self.ranks[:STEPS]
        ]
        page = self.ranks[choice.page * PAGE :][:PAGE]
        return [
            podium(finishers, width, _PODIUM),
            ranking.ranking_table(page, choice.kind, choice.column, self._sort, self._open_player),
        ]

    def _choices(self) -> ft.Control:
        choice, date_range = self.choice, self.date_range
        kinds = [
            (game.kind_title, Do(self._show_kind, kind), kind == choice.kind)
            for kind, game in GAMES.items()
        ]
        if GAMES[choice.kind].has_partners:
            kinds.append(("Pairs", Do(self._toggle_pairs), choice.pairs))
        spans = [
            (label, Do(self._show_span, span), span == date_range.span)
            for span, label in SPANS.items()
        ]
        parts = [segments(choices, page_width(scale.WIDE_PAGE)) for choices in (kinds, spans)]
        if date_range.span == "range":
            parts += [
                date_button("From", date_range.first, self._from),
                date_button("To", date_range.last, self._to),
            ]
        elif date_range.span != "all":
            ways = zip(
                ("Earlier", "Later"),
                (ft.Icons.CHEVRON_LEFT, ft.Icons.CHEVRON_RIGHT),
                self._neighbours,
                strict=True,
            )
            earlier, later = (
                button(
                    "",
                    Do(self._step_to, day),
                    look="felt",
                    icon=icon,
                    name=way,
                    barred=None if day else "no games",
                )
                for way, icon, day in ways
            )
            parts.append(
                ft.Row(
                    [earlier, text(date_range.name, scale.LARGE_TEXT, theme.CHALK, 700), later],
                    tight=True,
                )
            )
        return flow(parts)

    def _record(self, finder: RecordFinder, best: Best) -> ft.Control:
        title = VIEWS[self.choice.kind].records[finder]
        who = f"{listed([player.name for player in best.holders])} · {short_date(best.day)}"
        parts = [
            fitted(
                number(best.figure),
                scale.FIGURE,
                weight=800,
                room=_RECORD_FIGURE,
                width=_RECORD_FIGURE,
            ),
            stack(
                [text(title, scale.LARGE_TEXT, weight=700), hint(who)], 0, expand=True, tight=True
            ),
            disc(badge_of(*best.holders), scale.DISC),
        ]
        return tile(
            f"{title}: {best.figure}, {who}",
            ft.Row(parts, height=_RECORD_HEIGHT * self.session.text_scale),
            Do(self.session.go, f"/game/{in_route(best.uid)}"),
        )

    def _latest(self, period: Period) -> date:
        now = When.now().day
        return leaderboard.nearest_game(self.db, self.choice.kind, period, latest=True) or min(
            now, period.since or now
        )

    def _show(self, date_range: DateRange) -> None:
        self.date_range = self.choice.date_range = date_range
        self.choice.page = 0
        self.load()

    def _show_kind(self, kind: str) -> None:
        self.choice.kind = kind
        self._show(self.date_range)

    def _toggle_pairs(self) -> None:
        self.choice.pairs = not self.choice.pairs
        self._show(self.date_range)

    def _sort(self, column: Column) -> None:
        self.choice.column = column
        self._show(self.date_range)

    def _show_span(self, span: Span) -> None:
        self._show(DateRange.around(span, self._latest(self.date_range.period)))

    def _step_to(self, day: date | None) -> None:
        if day:
            self._show(DateRange.around(self.date_range.span, day))

    def _from(self, day: date) -> None:
        self._show(replace(self.date_range, first=day, last=max(day, self.date_range.last)))

    def _to(self, day: date) -> None:
        self._show(replace(self.date_range, first=min(day, self.date_range.first), last=day))

    def _turn(self, page: int) -> None:
        self.choice.page = page

    def _open_player(self, player: int) -> None:
        self.session.go(f"/player/{player}")


class LeadersPicture(LeadersScreen):
    """The leaderboard as it was chosen, to share."""

    parent = "/leaders"

    def view(self) -> ft.Control:
        title = fitted(
            f"{GAMES[self.choice.kind].kind_title} · {self.date_range.name}",
            scale.TITLE,
            weight=800,
            room=scale.NARROW_PAGE,
        )
        return self.picture(
            [title, *(self.board(scale.NARROW_PAGE) if self.ranks else [])],
            scale.NARROW_PAGE,
            f"leaderboard-{self.date_range.first}.png",
        )
