"""History's second tab: the leaderboard of any games, with the champions and the records."""

from dataclasses import replace
from datetime import date

import flet as ft

from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.words import count
from scorekeeper.store.games import search as game_search
from scorekeeper.store.stats import leaderboard, ranking, records
from scorekeeper.store.stats.leaderboard import Period, Placings, Selection
from scorekeeper.store.stats.records import Best
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.badges import badge_of
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, card_width, empty, side_by_side, stack
from scorekeeper.ui.parts.lists import Figure, FigureTable
from scorekeeper.ui.parts.paging import ROWS_A_PAGE, one_page, pager
from scorekeeper.ui.parts.picture import PictureScreen
from scorekeeper.ui.parts.text import fitted, hint
from scorekeeper.ui.records import honours
from scorekeeper.ui.records.figures import BY_POINTS, POINTS, WINS
from scorekeeper.ui.records.filter import GameChoice, HistoryFilter
from scorekeeper.ui.records.filter_bar import FilterBar
from scorekeeper.ui.records.periods import DateRange
from scorekeeper.ui.records.tabs import HistoryTab
from scorekeeper.ui.session import PageSession
from scorekeeper.ui.wording import span_of_days

_SHARES = (5, 2)
_MOST_LISTED_APART = 12
_MIXED = "These games had different rules. To rank by points, choose only one game above."


class LeadersScreen(HistoryTab):
    """Who is winning."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.chosen = session.recall(HistoryFilter)
        self._filter = FilterBar(self, self.chosen, self._nearest_day, ranks=True)
        self._selection = Selection(USUAL_KIND)
        self._has_results = False
        self._titles: dict[str, int] = {}
        self._other_kinds: dict[str, int] = {}
        self._days = ""
        self._board: list[Placings] = []
        self._records: list[tuple[str, Best]] = []
        self._roll: dict[int, ranking.Champions] = {}

    @property
    def game(self) -> GameChoice:
        return replace(self.chosen.game, kind=self._selection.kind)

    @property
    def _figures(self) -> tuple[Figure[Placings], ...]:
        usual = VIEWS[self._selection.kind].leaderboard
        by_points = BY_POINTS if len(self._titles) == 1 else ()
        return tuple(dict.fromkeys((*usual, *by_points)))

    @property
    def _ranked_by(self) -> Figure[Placings]:
        return self.chosen.ranked_by if self.chosen.ranked_by in self._figures else WINS

    def load(self) -> None:
        db = self.db
        chosen = self.chosen
        self._select()
        selection = self._selection
        kind = selection.kind
        self._board = leaderboard.placings(db, selection, pairs=chosen.game.pairs)
        self._has_results = bool(self._board) or any(
            leaderboard.nearest_game(db, Selection(each), latest=True) for each in GAMES
        )
        ends = (leaderboard.nearest_game(db, selection, latest=last) for last in (False, True))
        self._days = span_of_days(*filter(None, ends)) if chosen.words and self._board else ""
        self._records = []
        self._roll = {}
        # These are held by single players, and would seem to contradict a list of pairs.
        if not chosen.game.pairs:
            names = VIEWS[kind].records
            found = records.find(db, selection, self._board, names)
            self._records = [(names[finder], best) for finder, best in found]
        # Each year's champion is of all its games.
        if not (chosen.game.pairs or chosen.game.title or chosen.words):
            for year, leaders in leaderboard.most_wins_by_year(db, kind).items():
                if champions := ranking.champions(leaders, kind):
                    self._roll[year] = champions
        self._filter.load()

    def _select(self) -> None:
        """Until a kind of game is chosen, it is the one that most of these games are."""
        chosen = self.chosen
        games = game_search.games_with_words(self.db, chosen.words)
        kinds = [chosen.game.kind] if chosen.game.kind else GAMES
        selections = (Selection(k, chosen.dates.period, chosen.game.title, games) for k in kinds)
        titles = {each: leaderboard.titles(self.db, each) for each in selections}
        self._selection = max(titles, key=lambda each: sum(titles[each].values()))
        self._titles = titles.pop(self._selection)
        self._other_kinds = {
            each.kind: sum(found.values()) for each, found in titles.items() if found
        }

    def _nearest_day(self, period: Period, *, latest: bool) -> date | None:
        selection = replace(self._selection, period=period)
        return leaderboard.nearest_game(self.db, selection, latest=latest)

    def view(self) -> ft.Control:
        if not self._has_results:
            promise = "Finish a game, and its winner heads the leaderboard."
            return self.page("Leaderboard", empty("No champion yet", promise))
        side = []
        if self._records:
            side.append(honours.records_card(self._records, self._subject))
        if self._roll:
            side.append(honours.roll_card(self._roll, self._selection.kind, self._show_year))
        width = card_width(scale.WIDE_PAGE, _SHARES if side else (1,), scale.PAGE)
        board = card(*self.standings(width, to_share=False)) if self._board else self._nobody()
        body = side_by_side(board, stack(side), least=scale.PAGE, shares=_SHARES) if side else board
        return self.page("Leaderboard", self._filter.view(self.game), self._left_out(), body)

    def _left_out(self) -> ft.Control | None:
        """Games that have the words, but are not of the kind that is ranked."""
        keys = [
            button(
                f"Also {count(games, 'game')} of {GAMES[kind].kind_title}",
                Do(self._filter.show_game, GameChoice(kind)),
                look="felt",
            )
            for kind, games in self._other_kinds.items()
        ]
        return flow(keys) if keys and self.chosen.words else None

    @property
    def _subject(self) -> str:
        """What these games are the games of."""
        return f"the “{self.chosen.words}” games" if self.chosen.words else self.chosen.dates.name

    def _nobody(self) -> ft.Control:
        title = GAMES[self._selection.kind].kind_title
        why = f"No {title} was finished then."
        if self.chosen.words:
            why = f"No finished game of {title} has that in a name or its note."
        return empty("No games found", why, button("Show all games", self._filter.clear))

    def standings(self, width: float, *, to_share: bool) -> list[ft.Control | None]:
        board = self._board
        kind = self._selection.kind
        figure = self._ranked_by
        if not (champions := ranking.champions(board, kind, figure.merit)):
            return []
        needed = ranking.games_needed(board, figure.merit)
        ranks = ranking.ranked(board, kind, figure.merit)
        page = 0 if to_share else self.chosen.page("leaders", len(ranks), ROWS_A_PAGE)
        table = FigureTable(self._figures, figure, width)
        rows = [
            table.row(
                badge_of(*placings.players),
                placings,
                Do(self.session.go, f"/player/{placings.players[0].id}"),
                rank=rank,
            )
            for rank, placings in one_page(ranks, page, ROWS_A_PAGE)
        ]
        share = None if to_share else Do(self.session.go, "/leaders/picture")
        return [
            honours.champion_card(
                champions, kind, self._title(champions), self._days, width, share
            ),
            None if to_share else table.other_ways_to_sort(self._sort),
            stack([table.headings(self._sort), *rows], 0),
            None if to_share else pager(page, len(ranks), ROWS_A_PAGE, self._turn),
            _with_few_games([placings for placings in board if placings.games < needed], needed),
            None if to_share or POINTS in self._figures else hint(_MIXED),
        ]

    def _title(self, champions: ranking.Champions) -> str:
        title = "Joint champions" if len(champions.first) > 1 else "Champion"
        is_running = self.chosen.dates.is_running and not self.chosen.words
        title += " so far" if is_running else f" of {self._subject}"
        if self._ranked_by in BY_POINTS:
            title += f", on {self._ranked_by.heading.lower()}"
        return title

    def _show_year(self, year: int) -> None:
        self.chosen.game = self.game
        self._filter.show_dates(DateRange.around("year", date(year, 1, 1)))

    def _sort(self, figure: Figure[Placings]) -> None:
        self.chosen.ranked_by = figure
        self.chosen.pages.clear()

    def _turn(self, page: int) -> None:
        self.chosen.pages["leaders"] = page
        self.scroll_to_the_top()


class LeadersPicture(LeadersScreen, PictureScreen):
    """The leaderboard as it was chosen, to share."""

    parent = "/leaders"

    def view(self) -> ft.Control:
        width = scale.NARROW_PAGE
        dates = self.chosen.dates
        title = fitted(
            f"{self.game.name} · {self.chosen.words or dates.name}",
            scale.TITLE,
            weight=800,
            room=width,
        )
        name = "leaderboard.png" if dates.span == "all" else f"leaderboard-{dates.first}.png"
        return self.picture([title, *self.standings(width, to_share=True)], width, name)


def _with_few_games(few: list[Placings], needed: int) -> ft.Control | None:
    few.sort(key=lambda placings: (-placings.wins, placings.games))
    each = [f"{p.name}, {count(p.wins, 'win')} in {p.games}" for p in few[:_MOST_LISTED_APART]]
    if len(few) > len(each):
        each.append(f"and {len(few) - len(each):,} more")
    return hint(f"Fewer than {needed} games: {' · '.join(each)}") if few else None
