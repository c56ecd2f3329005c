"""A correction that has not been saved."""

from dataclasses import dataclass

from scorekeeper.rules.game import AnyGame, GameT
from scorekeeper.rules.mishaps import can_correct, correct
from scorekeeper.rules.record import Record
from scorekeeper.store.games.sheet_json import adapter, from_text, to_json, to_text


@dataclass(frozen=True)
class Draft:
    """A round as it was opened, and as it is now."""

    index: int
    opened: Record
    changed: Record

    @classmethod
    def read(cls, text: str, game: AnyGame) -> "Draft":
        draft = from_text(text)
        record = adapter(type(game.round_at(0))).validate_python
        return cls(draft["index"], record(draft["opened"]), record(draft["changed"]))

    @property
    def text(self) -> str:
        records = {"opened": to_json(self.opened), "changed": to_json(self.changed)}
        return to_text({"index": self.index, **records})

    def fits(self, game: AnyGame) -> bool:
        return can_correct(game, self.index, self.opened)

    def applied_to(self, game: GameT, *, let_stand: bool) -> GameT:
        return correct(game, self.index, self.opened, self.changed, let_stand=let_stand)
