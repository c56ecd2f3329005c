"""The one filter that Games and Leaderboard share: words, which game, and when."""

from dataclasses import dataclass, field, replace

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.games.search import Search
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui.parts.lists import Figure
from scorekeeper.ui.parts.paging import within_the_list
from scorekeeper.ui.records.figures import WINS
from scorekeeper.ui.records.periods import ALL_TIME, DateRange
from scorekeeper.ui.session import PageSession


@dataclass(frozen=True)
class GameChoice:
    """With no kind, it is every game."""

    kind: str | None = None
    # Only the games of that kind which are called this.
    title: str = ""
    # The leaderboard then ranks partnerships.
    pairs: bool = False

    @property
    def name(self) -> str:
        if not self.kind:
            return "All games"
        if self.title:
            return f"Only {self.title}"
        return GAMES[self.kind].kind_title + (" pairs" if self.pairs else "")


@dataclass
class HistoryFilter:
    """Which games a page has chosen to see."""

    words: str = ""
    game: GameChoice = GameChoice()
    dates: DateRange = ALL_TIME
    # Where the search starts from.
    only: Search = Search()
    ranked_by: Figure[Placings] = WINS
    # The page that each list is on.
    pages: dict[str, int] = field(default_factory=dict)

    @property
    def search(self) -> Search:
        period = self.dates.period
        return replace(
            self.only,
            words=self.words,
            kind=self.game.kind,
            title=self.game.title,
            since=period.since,
            before=period.before,
        )

    def page(self, listing: str, total: int, each: int) -> int:
        return within_the_list(self.pages.get(listing, 0), total, each)


@dataclass
class SomeGames(HistoryFilter):
    """One player's games, or the deleted ones. They have a page of their own."""

    title: str = "Games"


def open_some_games(session: PageSession, title: str, only: Search) -> None:
    """History's own filter stays as it is, for when the page comes back."""
    session.remember(SomeGames(game=GameChoice(only.kind), only=only, title=title))
    session.go("/history/some")


def open_history(session: PageSession, route: str, chosen: HistoryFilter) -> None:
    """Nothing is left over from the last visit."""
    session.remember(chosen)
    session.go(route)
