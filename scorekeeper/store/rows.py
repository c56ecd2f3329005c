"""The tables. Changing one, or the shape of a sheet, needs a new format and a migration."""

from datetime import datetime

from sqlmodel import Field, Index, SQLModel


class PlayerRow(SQLModel, table=True):
    __tablename__ = "player"

    id: int = Field(default=None, primary_key=True)
    name: str
    key: str = Field(unique=True)
    hidden: bool = False


class GameRow(SQLModel, table=True):
    """`copy_of` names the game that this one disagrees with, until the user picks one."""

    __tablename__ = "game"
    __table_args__ = (
        Index("game_by_date", "deleted", "started", "id", "kind"),
        Index("game_by_state", "deleted", "over", "exported", "touched"),
    )

    id: int = Field(default=None, primary_key=True)
    uid: str = Field(unique=True)
    kind: str
    started: datetime
    touched: datetime
    over: bool = False
    deleted: bool = False
    exported: bool = False
    copy_of: str | None = Field(default=None, index=True)
    sheet: str


class SeatRow(SQLModel, table=True):
    __tablename__ = "seat"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    seat: int = Field(primary_key=True)
    player_id: int = Field(foreign_key="player.id", index=True)


class StepRow(SQLModel, table=True):
    """`patch` leads to the other side of the step: back while done, forward once undone."""

    __tablename__ = "step"
    __table_args__ = (Index("step_by_game", "game_id", "undone", "id"),)

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="game.id")
    name: str
    seat: int | None = None
    undone: bool = False
    patch: str


class ResultRow(SQLModel, table=True):
    """A cache of one player's part in one game that counts, rebuilt from its sheet."""

    __tablename__ = "result"
    __table_args__ = (
        Index("result_by_game", "game_id", "player_id", "column", "place"),
        Index("result_by_player", "kind", "player_id", "started", "place", "column", "game_id"),
    )

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True)
    kind: str
    started: datetime
    column: int
    total: int
    # None for a game that was stopped early, and for a player who had left.
    place: int | None
    # Equal only where totals can be compared; None if the player missed a round.
    rules_key: str | None
    tally: str


class RuleSetRow(SQLModel, table=True):
    """The row with an empty key holds the rules last used."""

    __tablename__ = "rule_set"

    kind: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    name: str
    choice: str
