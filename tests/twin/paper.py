"""What both games' paper sheets share. Nothing in the paper files uses the app's code."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Penalty:
    who: frozenset
    points: int
    why: str


@dataclass(kw_only=True)
class Sheet:
    # Clockwise.
    chairs: list
    rounds: list = field(default_factory=list)
    # "finished" or "stopped", if the table ended it early.
    ending: str = ""
    named: frozenset | None = None
    note: str = ""

    @property
    def over(self):
        return bool(self.ending) or self.played_out

    @property
    def has_places(self):
        return self.played_out or self.ending == "finished"

    def unplaced(self):
        return []

    def level(self):
        """The sides with the top score at the end."""
        totals = {s: total for s, total in self.totals().items() if s not in self.unplaced()}
        best = max(totals.values())
        return {side for side in totals if totals[side] == best} if self.has_places else set()

    def winners(self):
        return {self.named} if self.named else self.level()

    def places(self):
        if not self.has_places:
            return {}
        merits = {
            side: (total, side == self.named)
            for side, total in self.totals().items()
            if side not in self.unplaced()
        }
        return {
            side: 1 + sum(other > merit for other in merits.values())
            for side, merit in merits.items()
        }

    def penalties(self):
        return [(at, each) for at, round_ in enumerate(self.rounds) for each in round_.penalties]

    def replace_player(self, old, new):
        self.chairs = [new if name == old else name for name in self.chairs]
        for round_ in self.rounds:
            round_.replace_player(old, new)
            round_.penalties = [
                Penalty(each.who - {old} | {new}, each.points, each.why)
                if old in each.who
                else each
                for each in round_.penalties
            ]


def solo(name):
    return frozenset([name])


def left_of(name, chairs, playing):
    at = chairs.index(name) + 1
    return next(other for other in chairs[at:] + chairs[:at] if other in playing)
