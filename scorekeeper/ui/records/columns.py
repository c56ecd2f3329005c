"""What a leaderboard can show for each player. Each game's view picks its own."""

from scorekeeper.rules.words import count
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.ui.parts.lists import Figure
from scorekeeper.ui.wording import number

Column = Figure[Placings]

GAMES_PLAYED = Column(
    "Games", lambda p: p.games, lambda p: f"{p.games:,}", lambda p: count(p.games, "game")
)
WINS = Column("Wins", lambda p: p.wins, lambda p: f"{p.wins:,}", lambda p: count(p.wins, "win"))
WON = Column("Won", lambda p: p.wins / p.games, lambda p: f"{p.wins / p.games:.0%}")
PLACE = Column("Place", lambda p: -p.average_place, lambda p: f"{p.average_place:.1f}")
POINTS = Column(
    "Points",
    lambda p: p.points,
    lambda p: number(p.points),
    lambda p: count(p.points, "point").replace("-", "−"),
)
