"""Taking in a file's games: all or nothing, and no stored game is ever removed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum, auto
from uuid import uuid4

from sqlmodel import Session, func, select

from scorekeeper.rules.copies import Comparison, compare
from scorekeeper.rules.names import name_key
from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, ResultRow, SeatRow
from scorekeeper.store.games.editor import GameEditor, Step
from scorekeeper.store.games.sheet_json import to_text
from scorekeeper.store.games.stored_game import get_row
from scorekeeper.store.players import lookup
from scorekeeper.store.rule_sets import RuleSet
from scorekeeper.store.stats.results import Values, insert_all, result_values, seat_values
from scorekeeper.store.sync import version_vector
from scorekeeper.store.sync.disputes import Copies
from scorekeeper.store.sync.match_games import Arrival, identify
from scorekeeper.store.sync.match_players import Person, Reception

_BATCH = 500


@dataclass
class Delivery:
    """All that one file holds."""

    games: list[Arrival] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    rule_sets: list[RuleSet] = field(default_factory=list)


class Outcome(Enum):
    """What became of one game in a file."""

    ADDED = auto()
    UPDATED = auto()
    BROUGHT_BACK = auto()
    ALREADY_HERE = auto()
    DISPUTED = auto()


@dataclass(frozen=True)
class Taken:
    """What an import did. It is false if that was nothing."""

    games: Counter[Outcome]
    rule_sets: int
    people_changed: bool

    def __bool__(self) -> bool:
        return bool(
            self.games.keys() - {Outcome.ALREADY_HERE} or self.rule_sets or self.people_changed
        )


def take_in(db: Database, delivery: Delivery) -> Taken:
    with db.writing() as session:
        reception = Reception(session, delivery.people, delivery.games)
        seatings = [reception.seat(game.names, game.person_ids) for game in delivery.games]
        uids = identify(session, delivery.games, [[p.id for p in seats] for seats in seatings])
        intake = _Intake(session)
        outcomes = Counter(map(intake.take, delivery.games, uids, seatings))
        intake.write()
        new_rules = sum(rule_sets.take_in(session, rules) for rules in delivery.rule_sets)
        return Taken(outcomes, new_rules, reception.changed)


class _Intake:
    """Writes new games in batches, which is many times quicker than a row at a time."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.known = set(session.exec(select(GameRow.uid)))
        self.last_id = session.exec(select(func.max(GameRow.id))).one() or 0
        self.games: list[Values] = []
        self.seats: list[Values] = []
        self.results: list[Values] = []

    def take(self, arrival: Arrival, uid: str, players: Sequence[PlayerRow]) -> Outcome:
        if uid not in self.known and arrival.uid in self.known:
            uid = arrival.uid or uid
        if uid not in self.known:
            self._add(arrival, uid, players)
            return Outcome.ADDED
        self.write()
        copies = Copies(self.session, get_row(self.session, uid, even_deleted=True))
        was_deleted, copies.main.deleted = copies.main.deleted, False
        outcome = self._meet(copies, arrival, players)
        if copies.retire_superseded():
            outcome = Outcome.UPDATED
        if was_deleted and outcome is not Outcome.DISPUTED:
            outcome = Outcome.BROUGHT_BACK
        if outcome is not Outcome.ALREADY_HERE:
            copies.write()
        return outcome

    def write(self) -> None:
        batches = (GameRow, self.games), (SeatRow, self.seats), (ResultRow, self.results)
        for table, values in batches:
            insert_all(self.session, table, values)
            values.clear()

    def _meet(self, copies: Copies, arrival: Arrival, players: Sequence[PlayerRow]) -> Outcome:
        stored = [GameEditor(self.session, row) for row in copies.live]
        if not arrival.person_ids:
            players = self._as_seated_in(stored[0], arrival, players)
        if any(_was_edited_by_hand(copy, arrival) for copy in stored):
            arrival = replace(
                arrival, ancestry=version_vector.found_as(arrival.content, arrival.names)
            )
        verdicts = [_judge(copy, arrival, players) for copy in stored]
        if Comparison.NOTHING_NEW in verdicts:
            version_vector.absorb(
                stored[verdicts.index(Comparison.NOTHING_NEW)].row, arrival.ancestry
            )
            return Outcome.ALREADY_HERE
        if Comparison.CONTINUES in verdicts:
            older = stored[verdicts.index(Comparison.CONTINUES)]
            game = arrival.game([player.name for player in players])
            older.take_step(Step("the import"), game, arrival.started)
            version_vector.absorb(older.row, arrival.ancestry)
            older.row.exported = True
            return Outcome.UPDATED
        rival = uuid4().hex
        dated = replace(arrival, started=arrival.started or copies.main.started)
        self._add(dated, rival, players, copy_of=copies.main.uid)
        self.write()
        copies.rivals.append(get_row(self.session, rival))
        return Outcome.DISPUTED

    def _as_seated_in(
        self, stored: GameEditor, arrival: Arrival, players: Sequence[PlayerRow]
    ) -> Sequence[PlayerRow]:
        """A former name means whoever had it in this game, even if someone else has it now."""
        if [player.id for player in players] == stored.player_ids:
            return players
        meant = list(players)
        for seat, name in enumerate(arrival.names):
            former = lookup.by_alias(self.session, name_key(name), is_id=False)
            sat_here = former and former.id in stored.player_ids and former not in meant
            if former and sat_here and meant[seat].id not in stored.player_ids:
                meant[seat] = former
        return meant

    def _add(
        self, arrival: Arrival, uid: str, players: Sequence[PlayerRow], copy_of: str | None = None
    ) -> None:
        self.last_id += 1
        self.known.add(uid)
        now, ids = datetime.now(UTC), [player.id for player in players]
        started = arrival.started or now
        self.games.append(
            {
                "id": self.last_id,
                "uid": uid,
                "kind": arrival.kind,
                "started": started,
                "touched": min(started, now),
                "over": bool(arrival.results),
                "exported": True,
                "copy_of": copy_of,
                "sheet": arrival.sheet,
                "ancestry": to_text(arrival.ancestry),
            }
        )
        self.seats += seat_values(self.last_id, ids)
        if not copy_of:
            self.results += result_values(self.last_id, arrival.kind, started, ids, arrival.results)
        if len(self.games) >= _BATCH:
            self.write()


def _is_same(stored: GameEditor, arrival: Arrival, players: Sequence[PlayerRow]) -> bool:
    return (
        (stored.row.kind, stored.row.sheet) == (arrival.kind, arrival.sheet)
        and stored.player_ids == [player.id for player in players]
        and arrival.started in (None, stored.row.started)
    )


def _was_edited_by_hand(stored: GameEditor, arrival: Arrival) -> bool:
    """Whether it claims this copy's very ancestry, and yet has another sheet."""
    same_past = version_vector.of(stored.row) == arrival.ancestry
    return same_past and stored.row.sheet != arrival.sheet


def _judge(stored: GameEditor, arrival: Arrival, players: Sequence[PlayerRow]) -> Comparison:
    past = version_vector.of(stored.row)
    if version_vector.includes(past, arrival.ancestry) or _is_same(stored, arrival, players):
        return Comparison.NOTHING_NEW
    if stored.row.kind != arrival.kind:
        return Comparison.DISAGREES
    if version_vector.includes(arrival.ancestry, past):
        return Comparison.CONTINUES
    if version_vector.is_unknown(arrival.ancestry) or version_vector.is_unknown(past):
        game = arrival.game([player.name for player in players])
        # Totals exported from this very game can say nothing that its sheet does not.
        only_its_totals = arrival.uid and game.past_totals and not stored.game.past_totals
        return Comparison.NOTHING_NEW if only_its_totals else compare(stored.game, game)
    return Comparison.DISAGREES
