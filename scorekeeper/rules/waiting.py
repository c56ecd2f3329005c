"""Who's got next: the pairs and single people who are waiting for the table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from scorekeeper.rules.names import check_names, name_key
from scorekeeper.rules.refusal import Refusal

PAIR = 2


@dataclass(frozen=True)
class Party:
    """A pair, or one person."""

    names: tuple[str, ...]
    # How many games have begun without them.
    waited: int = 0

    @property
    def name(self) -> str:
        return " & ".join(self.names)


Waiting = tuple[Party, ...]


def everyone(waiting: Waiting) -> list[str]:
    return [name for party in waiting for name in party.names]


def check_free(name: str, waiting: Waiting, at_the_table: Collection[str]) -> None:
    check_names([name])
    for names, where in ((at_the_table, "at the table"), (everyone(waiting), "on the list")):
        if name_key(name) in map(name_key, names):
            raise Refusal(f"{name} is already {where}")


def arrive(waiting: Waiting, names: Sequence[str], at_the_table: Collection[str]) -> Waiting:
    check_names(names)
    for name in names:
        check_free(name, waiting, at_the_table)
    return (*waiting, Party(tuple(names)))


def without(waiting: Waiting, names: Collection[str]) -> Waiting:
    """A partner who stays keeps the place."""
    left = (replace(p, names=tuple(n for n in p.names if n not in names)) for p in waiting)
    return tuple(party for party in left if party.names)


def move(waiting: Waiting, name: str, places: int) -> Waiting:
    parties, at = list(waiting), _position(waiting, name)
    parties.insert(max(0, at + places), parties.pop(at))
    return tuple(parties)


def split(waiting: Waiting, name: str) -> Waiting:
    at = _position(waiting, name)
    singles = (replace(waiting[at], names=(each,)) for each in waiting[at].names)
    return (*waiting[:at], *singles, *waiting[at + 1 :])


def pair_up(waiting: Waiting, one: str, other: str) -> Waiting:
    """In the place of whichever is further back, so that nobody jumps the queue."""
    front, back = sorted((one, other), key=lambda name: _position(waiting, name))
    if any(waiting[_position(waiting, name)].names[1:] for name in (one, other)):
        raise Refusal("one of them has a partner already")
    paired = (
        replace(p, names=(front, back)) if back in p.names else p for p in without(waiting, [front])
    )
    return tuple(paired)


def challengers(waiting: Waiting) -> tuple[str, ...]:
    """The first pair, or the first single with the next. One with no partner lets a pair by."""
    singles = [party.names[0] for party in waiting if len(party.names) < PAIR]
    for party in waiting:
        if len(party.names) == PAIR:
            return party.names
        if len(singles) >= PAIR:
            return tuple(singles[:PAIR])
    return ()


def odd_one_out(waiting: Waiting) -> Party | None:
    """The last single, if no other is left to partner them."""
    singles = [party for party in waiting if len(party.names) < PAIR]
    return singles[-1] if len(singles) % PAIR else None


def after_a_game(waiting: Waiting, before: Sequence[str], after: Sequence[str]) -> Waiting:
    """Those who sit down leave the list, and those who get up go to the back."""
    got_up = tuple(name for name in before if name not in after)
    parties = [Party(got_up[at : at + PAIR]) for at in range(0, len(got_up), PAIR)]
    staying = without(waiting, {*before, *after})
    return tuple(replace(party, waited=party.waited + 1) for party in (*staying, *parties))


def taken_back(now: Waiting, was: Waiting, before: Sequence[str], after: Sequence[str]) -> Waiting:
    """Undoes `after_a_game`, but keeps whatever has been changed by hand since."""
    if now == after_a_game(was, before, after):
        return was
    parties = [replace(p, waited=max(0, p.waited - 1)) for p in without(now, {*before, *after})]
    return put_back(tuple(parties), was, {*before, *after})


def put_back(now: Waiting, was: Waiting, names: Collection[str]) -> Waiting:
    """Those names return to the places that they had."""
    parties = list(now)
    for at, party in enumerate(was):
        if returning := tuple(name for name in party.names if name in names):
            parties.insert(at, replace(party, names=returning))
    return tuple(parties)


def _position(waiting: Waiting, name: str) -> int:
    for at, party in enumerate(waiting):
        if name in party.names:
            return at
    raise Refusal(f"{name} is no longer on the list")
