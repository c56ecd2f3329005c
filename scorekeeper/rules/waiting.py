"""Who's got next: everyone here this evening who is not at the table, and has not left."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from scorekeeper.rules.names import check_names, name_key
from scorekeeper.rules.refusal import Refusal

PAIR = 2
_BETWEEN_NAMES = re.compile(r"\s*[&+]\s*|\s+and\s+", re.IGNORECASE)

Names = tuple[str, ...]


@dataclass(frozen=True)
class Party:
    """A pair, or one person."""

    names: Names
    # The number of the newest game when they joined the queue.
    since: int = 0

    @property
    def name(self) -> str:
        return " & ".join(self.names)

    @property
    def is_a_pair(self) -> bool:
        return len(self.names) == PAIR


Queue = tuple[Party, ...]


@dataclass(frozen=True)
class Evening:
    """Sitting down takes nobody out of the queue, so whatever becomes of a game, nobody is lost."""

    queue: Queue = ()
    left: frozenset[str] = frozenset()
    # The id of the game at the table, and its two sides.
    game: str | None = None
    table: tuple[Names, ...] = ()
    # Those in another game that is being played meanwhile.
    playing_elsewhere: Names = ()
    # The numbers of this evening's games, of those that are over, and of the newest game of all.
    games: tuple[int, ...] = ()
    finished: tuple[int, ...] = ()
    newest: int = 0

    @property
    def seated(self) -> list[str]:
        return [*(name for side in self.table for name in side), *self.playing_elsewhere]

    @property
    def waiting(self) -> Queue:
        return _without(self.queue, self.seated)

    def games_waited(self, party: Party) -> int:
        return sum(game > party.since for game in self.finished)

    def has_just_arrived(self, party: Party) -> bool:
        return all(game <= party.since for game in self.games)


def everyone(queue: Queue) -> list[str]:
    return [name for party in queue for name in party.names]


def names_in(typed: str) -> Names:
    """Two, for a pair that is typed as "Kim & Lee"."""
    return tuple(filter(None, _BETWEEN_NAMES.split(typed))) or (typed,)


def check_absent(name: str, names: Iterable[str], where: str) -> None:
    check_names([name])
    if name_key(name) in map(name_key, names):
        raise Refusal(f"{name} is already {where}")


def check_arrival(evening: Evening, names: Sequence[str]) -> None:
    check_names(names)
    if len(names) > PAIR:
        raise Refusal("add one person, or one pair, at a time")
    for name in names:
        check_absent(name, evening.seated, "at the table")
        check_absent(name, everyone(evening.queue), "on the list")


def arrive(evening: Evening, names: Names) -> Evening:
    check_arrival(evening, names)
    return join(are_here(evening, names), [names])


def are_here(evening: Evening, names: Iterable[str]) -> Evening:
    """Even if they had left."""
    return replace(evening, left=evening.left.difference(names))


def join(evening: Evening, parties: Iterable[Names]) -> Evening:
    """Any who are not in the queue go to its back, unless they have left."""
    queue = evening.queue
    for names in parties:
        accounted_for = {*everyone(queue), *evening.left}
        if new := tuple(name for name in names if name not in accounted_for):
            queue += (Party(new, evening.newest),)
    return replace(evening, queue=queue)


def get_up(evening: Evening, parties: Sequence[Names]) -> Evening:
    """They go to the back, wherever they were."""
    names = [name for party in parties for name in party]
    return join(replace(evening, queue=_without(evening.queue, names)), parties)


def leave(evening: Evening, name: str) -> Evening:
    return replace(evening, queue=_without(evening.queue, [name]), left=evening.left | {name})


def move(evening: Evening, name: str, *, up: bool) -> Evening:
    """Past the next party that is waiting."""
    waiting = evening.waiting
    neighbour = _position(waiting, name) + (-1 if up else 1)
    if neighbour not in range(len(waiting)):
        return evening
    queue = list(evening.queue)
    there = _position(evening.queue, waiting[neighbour].names[0])
    queue.insert(there, queue.pop(_position(evening.queue, name)))
    return replace(evening, queue=tuple(queue))


def split(evening: Evening, name: str) -> Evening:
    queue = evening.queue
    at = _position(queue, name)
    singles = (replace(queue[at], names=(each,)) for each in queue[at].names)
    return replace(evening, queue=(*queue[:at], *singles, *queue[at + 1 :]))


def pair_up(evening: Evening, one: str, other: str) -> Evening:
    """In the place of whichever is further back, so that nobody jumps the queue."""
    waiting = evening.waiting
    if any(waiting[_position(waiting, name)].is_a_pair for name in (one, other)):
        raise Refusal("one of them has a partner already")
    front, back = sorted((one, other), key=lambda name: _position(waiting, name))
    # A former partner of theirs may be at the table.
    queue = _without(split(evening, back).queue, [front])
    paired = (replace(p, names=(front, back)) if back in p.names else p for p in queue)
    return replace(evening, queue=tuple(paired))


def challengers(waiting: Queue) -> Names:
    """The first pair, or the first single with the next. One with no partner lets a pair by."""
    singles = [party.names[0] for party in waiting if not party.is_a_pair]
    for party in waiting:
        if party.is_a_pair:
            return party.names
        if len(singles) >= PAIR:
            return tuple(singles[:PAIR])
    return ()


def odd_one_out(waiting: Queue) -> Party | None:
    """The last single, if no other is left to partner them."""
    singles = [party for party in waiting if not party.is_a_pair]
    return singles[-1] if len(singles) % PAIR else None


def _without(queue: Queue, names: Collection[str]) -> Queue:
    """A partner who stays keeps the place."""
    rest = (replace(p, names=tuple(n for n in p.names if n not in names)) for p in queue)
    return tuple(party for party in rest if party.names)


def _position(queue: Queue, name: str) -> int:
    for at, party in enumerate(queue):
        if name in party.names:
            return at
    raise Refusal(f"{name} is no longer on the list")
