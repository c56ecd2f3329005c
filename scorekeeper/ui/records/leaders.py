"""History's second tab: the leaderboard for any period, with the champions and the records."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import flet as ft

from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.words import count
from scorekeeper.store.stats import leaderboard, records
from scorekeeper.store.stats.leaderboard import Period, Placings
from scorekeeper.store.stats.records import Best
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badges_of
from scorekeeper.ui.parts.buttons import button, chip, chips, flow
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.frames import card, card_width, empty, side_by_side, stack
from scorekeeper.ui.parts.lists import FigureTable
from scorekeeper.ui.parts.picture import PictureScreen
from scorekeeper.ui.parts.text import fitted, hint, text
from scorekeeper.ui.records import honours, ranking
from scorekeeper.ui.records.columns import WINS, Column
from scorekeeper.ui.records.paging import ROWS_A_PAGE, pager
from scorekeeper.ui.records.periods import SPANS, DateRange, Span
from scorekeeper.ui.records.tabs import history_page
from scorekeeper.ui.session import PageSession
from scorekeeper.when import When

_SHARES, _MOST_LISTED_APART = (2, 1), 12


@dataclass
class LeaderboardChoice:
    """What a page has chosen. Until it does, the game and the year are those last played."""

    kind: str | None = None
    dates: DateRange | None = None
    pairs: bool = False
    column: Column = WINS
    page: int = 0


class LeadersScreen(PictureScreen):
    """Who is winning."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.choice = session.recall(LeaderboardChoice)
        self.kind, self.dates = USUAL_KIND, DateRange.around("year", When.now().day)
        self._choosing: Literal["game", "dates"] | None = None
        self._has_results = False
        self._board: list[Placings] = []
        self._records: list[tuple[str, Best]] = []
        self._roll: dict[int, ranking.Champions] = {}
        self._neighbours: dict[str, date | None] = {}

    def load(self) -> None:
        db, choice = self.db, self.choice
        latest = {kind: leaderboard.nearest_game(db, kind, Period(), latest=True) for kind in GAMES}
        self._has_results = any(latest.values())
        kind = self.kind = choice.kind or max(GAMES, key=lambda each: latest[each] or date.min)
        # The year of the latest game, so that on 1 January it is last year's champion.
        self.dates = choice.dates or DateRange.around("year", latest[kind] or When.now().day)
        period, view = self.dates.period, VIEWS[kind]
        self._board = leaderboard.placings(db, kind, period, pairs=choice.pairs)
        choice.column = choice.column if choice.column in view.leaderboard else WINS
        self._records, self._roll = [], {}
        # These are held by single players, and would seem to contradict a list of pairs.
        if not choice.pairs:
            found = records.find(db, kind, period, self._board, view.records)
            self._records = [(view.records[finder], best) for finder, best in found]
            years = leaderboard.most_wins_by_year(db, kind).items()
            self._roll = {y: won for y, most in years if (won := ranking.champions(most, kind))}
        self._neighbours = {}
        if self.dates.span in ("night", "month", "year"):
            self._neighbours = {
                "Earlier": leaderboard.nearest_game(
                    db, kind, Period(before=period.since), latest=True
                ),
                "Later": leaderboard.nearest_game(db, kind, Period(period.before), latest=False),
            }

    def view(self) -> ft.Control:
        if not self._has_results:
            nothing = empty(
                "No champion yet", "Finish a game, and its winner heads the leaderboard."
            )
            return history_page(self, "Leaderboard", nothing)
        side = [
            *([honours.roll_card(self._roll, self._show_year)] if self._roll else []),
            *([honours.records_card(self._records, self.dates)] if self._records else []),
        ]
        width = card_width(scale.WIDE_PAGE, _SHARES if side else (1,), scale.PAGE)
        nobody = text(f"No {GAMES[self.kind].kind_title} was finished then.")
        board = card(self._choices(), self._options(), *(self.standings(width) or [nobody]))
        body = side_by_side(board, stack(side), least=scale.PAGE, shares=_SHARES) if side else board
        return history_page(self, "Leaderboard", body)

    def standings(self, width: float, *, paged: bool = True) -> list[ft.Control | None]:
        choice, board = self.choice, self._board
        if not (champions := ranking.champions(board, self.kind)):
            return []
        needed = ranking.games_needed(board, choice.column)
        ranks = ranking.ranked([p for p in board if p.games >= needed], self.kind, choice.column)
        page = choice.page if choice.page * ROWS_A_PAGE < len(ranks) and paged else 0
        shown = ranks[page * ROWS_A_PAGE :][:ROWS_A_PAGE]
        table = FigureTable(VIEWS[self.kind].leaderboard, choice.column, width)
        badges = badges_of([placings.players for _, placings in shown])
        rows = [
            table.row(
                badge, placings, Do(self.session.go, f"/player/{placings.players[0].id}"), rank=rank
            )
            for badge, (rank, placings) in zip(badges, shown, strict=True)
        ]
        return [
            honours.champion_card(champions, self.dates, width),
            stack([table.headings(self._sort), *rows], 0),
            pager(page, len(ranks), ROWS_A_PAGE, self._turn) if paged else None,
            _with_few_games([placings for placings in board if placings.games < needed], needed),
        ]

    def _choices(self) -> ft.Control:
        game = GAMES[self.kind].kind_title + (" pairs" if self.choice.pairs else "")
        arrow = ft.Icons.ARROW_DROP_DOWN
        keys = [
            button(game, Do(self._toggle, "game"), icon=arrow, name=f"Game: {game}"),
            button(
                self.dates.name,
                Do(self._toggle, "dates"),
                icon=arrow,
                name=f"Dates: {self.dates.name}",
            ),
        ]
        if self._board:
            keys.append(button("Share", Do(self.session.go, "/leaders/picture")))
        return flow(keys)

    def _options(self) -> ft.Control | None:
        if self._choosing == "game":
            games = {(kind, False): game.kind_title for kind, game in GAMES.items()}
            games |= {
                (k, True): f"{game.kind_title} pairs"
                for k, game in GAMES.items()
                if game.has_partners
            }
            return chips(games, (self.kind, self.choice.pairs), self._show_game)
        if self._choosing != "dates":
            return None
        dates = self.dates
        spans = [
            chip(name, Do(self._show_span, span), chosen=span == dates.span)
            for span, name in SPANS.items()
        ]
        steps = [
            button(
                way,
                Do(self._show, DateRange.around(dates.span, day)) if day else None,
                barred=None if day else "no games",
                repeats=True,
            )
            for way, day in self._neighbours.items()
        ]
        if dates.span == "range":
            steps = [
                date_button("From", dates.first, self._from),
                date_button("To", dates.last, self._to),
            ]
        return stack([flow(spans), flow(steps) if steps else None], scale.GAP)

    def _toggle(self, choosing: Literal["game", "dates"]) -> None:
        self._choosing = None if choosing == self._choosing else choosing

    def _show(self, dates: DateRange | None) -> None:
        self.choice.dates, self.choice.page = dates, 0
        self.load()

    def _show_game(self, game: tuple[str, bool]) -> None:
        (self.choice.kind, self.choice.pairs), self._choosing = game, None
        self._show(self.choice.dates)

    def _show_span(self, span: Span) -> None:
        within = leaderboard.nearest_game(self.db, self.kind, self.dates.period, latest=True)
        self._show(DateRange.around(span, within or min(When.now().day, self.dates.first)))

    def _show_year(self, year: int) -> None:
        self._show(DateRange.around("year", date(year, 1, 1)))
        self.scroll_to_the_top()

    def _from(self, day: date) -> None:
        self._show(replace(self.dates, first=day, last=max(day, self.dates.last)))

    def _to(self, day: date) -> None:
        self._show(replace(self.dates, first=min(day, self.dates.first), last=day))

    def _sort(self, column: Column) -> None:
        self.choice.column, self.choice.page = column, 0

    def _turn(self, page: int) -> None:
        self.choice.page = page
        self.scroll_to_the_top()


class LeadersPicture(LeadersScreen):
    """The leaderboard as it was chosen, to share."""

    parent = "/leaders"

    def view(self) -> ft.Control:
        width = scale.NARROW_PAGE
        title = fitted(
            f"{GAMES[self.kind].kind_title} · {self.dates.name}",
            scale.TITLE,
            weight=800,
            room=width,
        )
        return self.picture(
            [title, *self.standings(width, paged=False)],
            width,
            f"leaderboard-{self.dates.first}.png",
        )


def _with_few_games(few: list[Placings], needed: int) -> ft.Control | None:
    few.sort(key=lambda placings: (-placings.wins, placings.games))
    each = [f"{p.name}, {count(p.wins, 'win')} in {p.games}" for p in few[:_MOST_LISTED_APART]]
    each += [f"and {len(few) - len(each):,} more"] if few[len(each) :] else []
    return hint(f"Fewer than {needed} games: {' · '.join(each)}") if few else None
