"""What both games' parts of a game file are built from."""

from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt

from scorekeeper.rules.names import tidy
from scorekeeper.rules.record import Adjustment, Record
from scorekeeper.rules.refusal import Cause, Refusal

Json = dict[str, Any]
Uid = Annotated[str, Field(min_length=1, max_length=200)]


def _moment(text: object) -> datetime:
    """A time with no zone is local. The range is what every platform's calendar can show."""
    try:
        moment = datetime.fromisoformat(text) if isinstance(text, str) else None
    except ValueError:
        moment = None
    if moment and 1970 < moment.year < 3000:
        return moment.astimezone(UTC)
    raise ValueError("should be a date and time after 1970, such as 2026-12-26T19:30:00Z")


class Part(BaseModel):
    """A misspelt field is refused, since ignoring it could change a score."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class RecordPart(Part):
    adjustments: list[StrictInt | None] | None = None
    notes: list[str | None] | None = None
    scores: Any = None

    def read_adjustments(self, columns: int) -> tuple[Adjustment, ...]:
        points = self.adjustments or [0] * columns
        notes = self.notes or [""] * columns
        if len(points) != columns or len(notes) != columns:
            raise Refusal(Cause.SEATS, f"adjustments and notes need {columns} entries each")
        return tuple(
            Adjustment(column, added or 0, tidy(note or ""))
            for column, (added, note) in enumerate(zip(points, notes, strict=True))
            if added or (note and tidy(note))
        )


class GamePart(Part):
    game: str
    players: Annotated[list[str], Field(max_length=100)]
    id: Uid | None = None
    copy_of: Uid | None = None
    started: Annotated[datetime, BeforeValidator(_moment)] | None = None
    seed: StrictInt | None = None
    ended_early: StrictBool = False
    totals: Any = None
    finished: Any = None
    winners: Any = None


def write_adjustments(record: Record, columns: int) -> Json:
    if not record.adjustments:
        return {}
    each = [record.adjustment(column) for column in range(columns)]
    notes = {"notes": [a.note for a in each]} if any(a.note for a in each) else {}
    return {"adjustments": [a.points for a in each], **notes}


def given(**fields: Any) -> Json:
    """Leaves out what a reader would assume."""
    return {k: v for k, v in fields.items() if v is not None and v is not False and v != []}
