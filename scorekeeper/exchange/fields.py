"""What both games' parts of a game file are built from."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, StrictInt

from scorekeeper.rules.house_rules import HouseRules, Rule
from scorekeeper.rules.names import tidy
from scorekeeper.rules.record import MOST_ADJUSTMENTS, Adjustment, Record
from scorekeeper.rules.refusal import Refusal, check_range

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
SeatList = Annotated[list[Whole], Field(max_length=LONGEST_LIST)]
Uid = Annotated[str, Field(min_length=1, max_length=LONGEST_ID, coerce_numbers_to_str=True)]
Uids = Annotated[tuple[Uid, ...], Field(max_length=MOST_ALIASES)]
AncestryPart = Annotated[dict[Uid, StrictInt], Field(max_length=_MOST_WRITERS)]
Text = Annotated[str, Field(max_length=1000)]
NO_TRUMPS = dict.fromkeys(("no-trump", "no-trumps", "notrump", "nt"), "none")


class Part(BaseModel):
    """A part of a file. A misspelt field is refused, since ignoring it could change a score."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class EntryPart(Part):
    """One penalty or bonus."""

    to: Whole
    points: Whole
    note: Text = ""


class RecordPart(Part):
    """What a round and a hand have in common."""

    adjustments: EachSeat | None = None
    notes: Annotated[list[Text | None], Field(max_length=LONGEST_LIST)] | None = None
    adjustment_entries: Annotated[list[EntryPart], Field(max_length=MOST_ADJUSTMENTS)] | None = None
    let_stand: bool = False
    scores: object = None

    def read_adjustments(self, columns: int) -> tuple[Adjustment, ...]:
        if not (self.adjustments or self.notes or self.adjustment_entries):
            return ()
        points = [added or 0 for added in self.adjustments or [0] * columns]
        notes = [tidy(note or "") for note in self.notes or [""] * columns]
        if len(points) != columns or len(notes) != columns:
            raise Refusal(f"adjustments and notes need {columns} entries each")
        if not self.adjustment_entries:
            each = map(Adjustment, range(columns), points, notes)
            return tuple(made for made in each if made.points or made.note)
        sums = [0] * columns
        for entry in self.adjustment_entries:
            check_range("an entry’s “to”", entry.to, range(columns))
            sums[entry.to] += entry.points
        if self.notes or (self.adjustments and points != sums):
            raise Refusal("beside adjustment_entries, adjustments are their sums, with no notes")
        in_order = sorted(self.adjustment_entries, key=lambda entry: entry.to)
        return tuple(Adjustment(entry.to, entry.points, tidy(entry.note)) for entry in in_order)


class RemarksPart(Part):
    """What a spreadsheet said of a game, before it was edited in the app."""

    note: Text = ""
    rules_name: Text = ""


class ImportPart(Part):
    """The import of a spreadsheet that a game came from."""

    id: Uid
    name: Text = ""
    imported: AwareDatetime | None = None
    before_edits: RemarksPart | None = None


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
    named_winner: Text | None = None
    # Before format 4, a column stood for the named winner.
    tie_winner: Whole | None = None
    from_import: ImportPart | None = None
    left: SeatList = Field([])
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
    return {rule.name: rules.value_of(rule) for rule in rules.unusual()}


def write_adjustments(record: Record, columns: int) -> Json:
    """Each column's sum and note, or the entries too where a column has several."""
    if not record.adjustments:
        return {}
    sums = [record.adjusted_by(column) for column in range(columns)]
    if len({each.column for each in record.adjustments}) < len(record.adjustments):
        entries = [given(to=a.column, points=a.points, note=a.note) for a in record.adjustments]
        return {"adjustments": sums, "adjustment_entries": entries}
    notes = [record.reasons_for(column) for column in range(columns)]
    return given(adjustments=sums, notes=notes if any(notes) else None)


def given(**fields: object) -> Json:
    """Leaves out what a reader would assume."""
    return {name: value for name, value in fields.items() if not _is_assumed(value)}


def _is_assumed(value: object) -> bool:
    # By identity, since 0 equals False.
    return value is None or value is False or value in ([], "")
