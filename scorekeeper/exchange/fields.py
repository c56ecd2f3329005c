"""What both games' parts of a game file are built from."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, StrictInt

from scorekeeper.rules.house_rules import HouseRules, Rule
from scorekeeper.rules.names import tidy
from scorekeeper.rules.record import Adjustment, Record
from scorekeeper.rules.refusal import Refusal

Json = dict[str, Any]

LONGEST_LIST = 100
LONGEST_ID = 200
MOST_ALIASES = 1000
_MOST_WRITERS = 10_000
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,18}(\.0*)?")


def whole_number(typed: object) -> object:
    """Reads "3", "−3" and 3.0, and leaves anything else as it is."""
    text = str(typed).strip().replace("−", "-").replace("–", "-")
    return int(text.partition(".")[0]) if _WHOLE_NUMBER.fullmatch(text) else typed


def spelling(typed: object) -> object:
    """ "No Trump" and "Misère" become "no-trump" and "misere"."""
    if not isinstance(typed, str):
        return typed
    letters = unicodedata.normalize("NFKD", typed[:100].casefold())
    return "-".join(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )


def spelt(synonyms: Mapping[str, str] | None = None) -> BeforeValidator:
    def read(typed: object) -> object:
        word = spelling(typed)
        return synonyms.get(word, word) if synonyms and isinstance(word, str) else word

    return BeforeValidator(read)


# A clean number is taken without a call into Python, which a large file would feel.
Whole = Annotated[
    StrictInt | Annotated[StrictInt, BeforeValidator(whole_number)],
    Field(union_mode="left_to_right"),
]
EachSeat = Annotated[list[Whole | None], Field(max_length=LONGEST_LIST)]
Seats = Annotated[list[Whole], Field(max_length=LONGEST_LIST)]
Uid = Annotated[str, Field(min_length=1, max_length=LONGEST_ID, coerce_numbers_to_str=True)]
Uids = Annotated[tuple[Uid, ...], Field(max_length=MOST_ALIASES)]
AncestryPart = Annotated[dict[Uid, StrictInt], Field(max_length=_MOST_WRITERS)]
Text = Annotated[str, Field(max_length=1000)]
NO_TRUMPS = dict.fromkeys(("no-trump", "no-trumps", "notrump", "nt"), "none")


class Part(BaseModel):
    """A part of a file. A misspelt field is refused, since ignoring it could change a score."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class RecordPart(Part):
    """What a round and a hand have in common."""

    adjustments: EachSeat | None = None
    notes: Annotated[list[Text | None], Field(max_length=LONGEST_LIST)] | None = None
    scores: object = None

    def read_adjustments(self, columns: int) -> tuple[Adjustment, ...]:
        if not (self.adjustments or self.notes):
            return ()
        points = self.adjustments or [0] * columns
        notes = self.notes or [""] * columns
        if len(points) != columns or len(notes) != columns:
            raise Refusal(f"adjustments and notes need {columns} entries each")
        return tuple(
            Adjustment(column, added or 0, tidy(note or ""))
            for column, (added, note) in enumerate(zip(points, notes, strict=True))
            if added or (note and tidy(note))
        )


# In seconds: a year.
_LONGEST_GAME = 366 * 24 * 60 * 60


class GamePart(Part):
    """What every game has."""

    game: str
    players: Annotated[list[Text], Field(max_length=LONGEST_LIST)]
    player_ids: Annotated[list[Uid], Field(max_length=LONGEST_LIST)] = Field([])
    id: Uid | None = None
    copy_of: Uid | None = None
    other_ids: Uids = ()
    ancestry: AncestryPart = Field({})
    started: Text | None = None
    day: date | None = None
    ended: AwareDatetime | None = None
    seconds: Annotated[Whole, Field(ge=0, le=_LONGEST_GAME)] | None = None
    note: Text = ""
    tie_winner: Whole | None = None
    left: Seats = Field([])
    seed: Whole | None = None
    rules_name: Text = ""
    ended_early: bool = False
    counted: bool = False
    totals: object = None
    finished: object = None
    winners: object = None


def rule_fields(rules: type[HouseRules]) -> dict[str, Any]:
    """For a model of the declared rules."""
    return {rule.name: (_rule_type(rule), rule.default) for rule in rules.declared()}


def _rule_type(rule: Rule) -> Any:
    if isinstance(rule.allowed, range):
        return Whole | None if rule.default is None else Whole
    if isinstance(rule.default, bool):
        return bool
    return Annotated[Literal[rule.allowed], spelt()]


def write_rules(rules: HouseRules) -> Json:
    stated = (r for r in rules.declared() if r.always_stated or rules.value_of(r) != r.default)
    return {rule.name: rules.value_of(rule) for rule in stated}


def write_adjustments(record: Record, columns: int) -> Json:
    if not record.adjustments:
        return {}
    each = [record.adjustment(column) for column in range(columns)]
    notes = {"notes": [a.note for a in each]} if any(a.note for a in each) else {}
    return {"adjustments": [a.points for a in each], **notes}


def given(**fields: object) -> Json:
    """Leaves out what a reader would assume."""
    return {
        k: v for k, v in fields.items() if v is not None and v is not False and v not in ([], "")
    }
