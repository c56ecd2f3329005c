"""Rare and true things to say about a finished game of either kind."""

from scorekeeper.rules.game import AnyGame


def comeback(game: AnyGame, column: int) -> int:
    """The furthest that a winner was behind while they played. It is 0 for anyone else."""
    if column not in game.winning_columns:
        return 0
    played = zip(game.standing.lines, game.rounds, strict=False)
    lines = (line for line, record in played if record.includes(column))
    return max((max(line.totals) - line.totals[column] for line in lines), default=0)


def comebacks(game: AnyGame, least: int) -> list[str]:
    return [
        f"{game.column_names[column]} came back from {behind} behind"
        for column in game.winning_columns
        if (behind := comeback(game, column)) >= least
    ]
