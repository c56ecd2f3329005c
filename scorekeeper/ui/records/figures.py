"""What a leaderboard can show for each player. Each game's view picks its own."""

from scorekeeper.store.stats import ranking
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui.parts.lists import Figure


def _with_a_minus_sign(figure: str) -> str:
    return figure.replace("-", "−")


WINS = Figure[Placings]("Wins", ranking.wins, lambda p: f"{p.wins:,}")
GAMES_PLAYED = Figure[Placings]("Games", ranking.games, lambda p: f"{p.games:,}")
WIN_RATE = Figure[Placings]("Win rate", ranking.win_rate, lambda p: f"{ranking.win_rate(p):.0%}")
PLACE = Figure[Placings]("Average place", ranking.average_place, lambda p: f"{p.average_place:.1f}")
POINTS = Figure[Placings]("Points", ranking.points, lambda p: _with_a_minus_sign(f"{p.points:,}"))
AVERAGE_POINTS = Figure[Placings](
    "Average points",
    ranking.average_points,
    lambda p: _with_a_minus_sign(f"{p.average_points:z,.1f}"),
)
BY_POINTS = POINTS, AVERAGE_POINTS
