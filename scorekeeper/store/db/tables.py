"""The tables. Changing one, or the shape of a sheet, needs a new format and a migration."""

from datetime import date, datetime

from sqlmodel import Field, Index, SQLModel


class PlayerRow(SQLModel, table=True):
    """A person."""

    __tablename__ = "player"

    id: int = Field(default=None, primary_key=True)
    name: str
    key: str = Field(unique=True)
    hidden: bool = False
    # The id that travels in files.
    uid: str = Field(unique=True, index=True)
    colour: int = 0
    # Counts the changes made on their page, so that the latest reaches every device.
    revision: int = 0


class AliasRow(SQLModel, table=True):
    """Another id, or the key of a former name, by which a file may know a player."""

    __tablename__ = "alias"

    is_id: bool = Field(primary_key=True)
    text: str = Field(primary_key=True)
    player_id: int = Field(foreign_key="player.id", index=True)
    # A spelling that was merged into this player still means them. One that they gave up is free.
    merged: bool = False


class DifferentPeopleRow(SQLModel, table=True):
    """Two ids that are known to be different people, whatever another device has merged."""

    __tablename__ = "apart"

    uid: str = Field(primary_key=True)
    other_uid: str = Field(primary_key=True)


class GameAliasRow(SQLModel, table=True):
    """Another id by which a file may know a game."""

    __tablename__ = "game_alias"

    alias: str = Field(primary_key=True)
    uid: str = Field(index=True)


class SheetImportRow(SQLModel, table=True):
    """One import of a spreadsheet."""

    __tablename__ = "sheet_import"

    uid: str = Field(primary_key=True)
    name: str
    imported: datetime | None


class AlsoInRow(SQLModel, table=True):
    """A game that came from one spreadsheet, and that another was found to have too."""

    __tablename__ = "also_in"

    import_uid: str = Field(primary_key=True)
    game_uid: str = Field(primary_key=True)


class DeletionRow(SQLModel, table=True):
    """A game that was deleted elsewhere and has never been here, in case an older file has it."""

    __tablename__ = "deletion"

    uid: str = Field(primary_key=True)
    # The `Deletion`, as JSON.
    deletion: str


class GameRow(SQLModel, table=True):
    """One copy of a game."""

    __tablename__ = "game"
    __table_args__ = (
        Index("game_by_date", "deleted", "day", "started", "id", "kind"),
        Index("game_by_state", "deleted", "over", "exported", "touched"),
        Index("game_by_note", "note_key"),
    )

    id: int = Field(default=None, primary_key=True)
    uid: str = Field(unique=True)
    kind: str
    day: date
    # Where the time is not known, this only orders the day's games.
    started: datetime
    time_known: bool
    # When its last round was entered, if that is known.
    ended: datetime | None = None
    # How long it has been played for, without long breaks, if that is known.
    seconds: float | None = None
    # Its note as a search compares it.
    note_key: str = ""
    touched: datetime
    over: bool = False
    deleted: bool = False
    exported: bool = False
    # For a rival copy, the id of the copy that counts.
    copy_of: str | None = Field(default=None, index=True)
    sheet: str
    ancestry: str
    disputed: bool = False
    # The game after which this one was started, from its end screen.
    follows: int | None = Field(default=None, index=True)
    # A correction that has not been saved.
    draft: str | None = None
    # The import of a spreadsheet that it came from.
    import_uid: str | None = Field(default=None, index=True)
    # The `Remarks` that a spreadsheet last gave it, once it has been edited in the app.
    before_edits: str | None = None
    # Whether it was deleted with its import, so that a sheet which has it brings it back.
    withdrawn: bool = False


class SeatRow(SQLModel, table=True):
    """Who has one column of a sheet."""

    __tablename__ = "seat"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    seat: int = Field(primary_key=True)
    player_id: int = Field(foreign_key="player.id", index=True)


class StepRow(SQLModel, table=True):
    """One undo step."""

    __tablename__ = "step"
    __table_args__ = (Index("step_by_game", "game_id", "undone", "id"),)

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="game.id")
    name: str
    seat: int | None = None
    undone: bool = False
    # Leads to the other side of the step: back while it is done, forward once it is undone.
    patch: str


class ResultRow(SQLModel, table=True):
    """One player's part in one game that counts. Every migration rebuilds these from the sheets."""

    __tablename__ = "result"
    __table_args__ = (
        Index("result_by_game", "game_id", "player_id", "column", "place"),
        # Has all that the leaderboard reads, so that it never visits the table.
        Index(
            "result_by_player",
            *("kind", "player_id", "day", "started", "game_id", "place", "total", "partner_id"),
            "bostons",
        ),
        Index("result_by_date", "kind", "day"),
        Index("result_by_run", "kind", "run", "day"),
        Index("result_by_comeback", "kind", "comeback", "day"),
        Index("result_by_place", "kind", "place", "day", "player_id"),
        Index("result_by_title", "kind", "title", "total", "day", "place"),
        # So every index has the game's id, which a search picks results by.
        {"sqlite_with_rowid": False},
    )

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True)
    partner_id: int | None
    kind: str
    day: date
    started: datetime
    column: int
    total: int
    # None for a game that was abandoned, and for a player who had left.
    place: int | None
    # Best scores are kept apart by what the games are called, as History lists them.
    title: str
    bids: int
    made: int
    run: int
    bostons: int
    comeback: int


class WaitingRow(SQLModel, table=True):
    """Someone who has been here this evening, with their place in the queue for the table."""

    __tablename__ = "waiting"

    player_id: int = Field(foreign_key="player.id", primary_key=True)
    position: int
    # The same for two who wait as a pair.
    party: int
    # The newest game when they joined the queue.
    since: int
    has_left: bool
    changed: datetime


class RuleSetRow(SQLModel, table=True):
    """Saved house rules. The row with an empty key holds the rules last used."""

    __tablename__ = "rule_set"

    kind: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    name: str
    rules: str
