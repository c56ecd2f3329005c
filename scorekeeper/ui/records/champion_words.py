"""Who is champion, and why, in words."""

from scorekeeper.rules.words import count
from scorekeeper.store.stats import ranking
from scorekeeper.store.stats.ranking import Champions, Merit
from scorekeeper.ui.records.figures import AVERAGE_POINTS, POINTS
from scorekeeper.ui.wording import some_of

# A whole table can be joint champions.
MOST_NAMED = 12
_AHEAD_ON: dict[Merit, str] = {
    ranking.average_place: "the better average place",
    ranking.points: "more points",
}
_LEVEL_ON: dict[Merit, str] = {
    ranking.average_place: "the same average place",
    ranking.points: "the same points",
}


def who(champions: Champions) -> str:
    return some_of([each.name for each in champions.first], MOST_NAMED)


def why(champions: Champions, kind: str) -> str:
    if champions.merit is ranking.wins:
        return _on_wins(champions, ranking.tie_break(kind))
    return _on_points(champions)


def _on_wins(champions: Champions, tie_break: Merit) -> str:
    champion = champions.first[0]
    wins = count(champion.wins, "win")
    if champions.beaten:
        others = some_of([each.name for each in champions.beaten])
        return f"{wins}, like {others}, and {_AHEAD_ON[tie_break]}"
    if len(champions.first) > 1:
        return f"{wins} each, and {_LEVEL_ON[tie_break]}"
    return f"{wins} in {count(champion.games, 'game')}"


def _on_points(champions: Champions) -> str:
    champion = champions.first[0]
    games = count(champion.games, "game")
    is_shared = len(champions.first) > 1
    if champions.merit is ranking.points:
        points = f"{POINTS.shown(champion)} points"
        return f"{points} each" if is_shared else f"{points} in {games}"
    average = f"{AVERAGE_POINTS.shown(champion)} points a game"
    return f"{average} each" if is_shared else f"{average} over {games}"
