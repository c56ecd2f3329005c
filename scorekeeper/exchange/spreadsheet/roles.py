"""What a column can mean."""

from enum import StrEnum


class Role(StrEnum):
    """As the command line has it."""

    PLAYER = "player"
    DATE = "date"
    TIME = "time"
    NAME = "name"
    SCORE = "score"
    ROUND_SCORE = "round-score"
    RUNNING_TOTAL = "running-total"
    GAME_NUMBER = "game-number"
    ROUND = "round"
    GAME = "game"
    WINNER = "winner"
    NOTE = "note"
    LEFT_OUT = "leave-out"


# Of the columns that say which game, round or player a row is of.
LABEL_ROLES = (Role.DATE, Role.NAME, Role.ROUND, Role.GAME_NUMBER, Role.GAME)
# Of the numbers that go with a column of names. Only the first that a table has is read.
SCORE_ROLES = (Role.ROUND_SCORE, Role.SCORE, Role.RUNNING_TOTAL)

ROLE_WORDS = {
    Role.PLAYER: "Player",
    Role.DATE: "Date",
    Role.TIME: "Time",
    Role.NAME: "Name",
    Role.SCORE: "Score",
    Role.ROUND_SCORE: "Round’s score",
    Role.RUNNING_TOTAL: "Running total",
    Role.GAME_NUMBER: "Game number",
    Role.ROUND: "Round",
    Role.GAME: "Which game",
    Role.WINNER: "Winner",
    Role.NOTE: "Note",
    Role.LEFT_OUT: "Leave out",
}
