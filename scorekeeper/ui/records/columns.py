"""What a leaderboard can show for each player. Each game's view picks its own."""

from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui.parts.lists import Figure

Column = Figure[Placings]

WINS = Column("Wins", lambda p: p.wins, lambda p: f"{p.wins:,}")
GAMES_PLAYED = Column("Games", lambda p: p.games, lambda p: f"{p.games:,}")
WIN_RATE = Column(
    "Win rate", lambda p: p.wins / p.games, lambda p: f"{p.wins / p.games:.0%}", is_a_rate=True
)
PLACE = Column(
    "Average place", lambda p: -p.average_place, lambda p: f"{p.average_place:.1f}", is_a_rate=True
)
POINTS = Column("Points", lambda p: p.points, lambda p: f"{p.points:,}".replace("-", "−"))
AVERAGE_POINTS = Column(
    "Average points",
    lambda p: p.average_points,
    lambda p: f"{p.average_points:z,.1f}".replace("-", "−"),
    is_a_rate=True,
)
# These compare only among games of one name.
BY_POINTS = POINTS, AVERAGE_POINTS
