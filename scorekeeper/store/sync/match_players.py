"""Players as they travel in a file, and recognising them when they arrive."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count, permutations

from sqlmodel import Session, col, delete, select

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import AliasRow, GameRow, PlayerRow, SeatRow
from scorekeeper.store.games.editor import GameEditor
from scorekeeper.store.games.stored_game import find_row, seated
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players import lookup
from scorekeeper.store.sync.match_games import Arrival


@dataclass(frozen=True)
class Person:
    """All that a file says about a player."""

    id: str
    name: str
    colour: int | None = None
    hidden: bool = False
    revision: int = 0
    other_ids: tuple[str, ...] = ()
    former_names: tuple[str, ...] = ()


def describe(session: Session, ids: Collection[int]) -> list[Person]:
    aliases: dict[tuple[int, bool], list[str]] = defaultdict(list)
    for alias in session.exec(select(AliasRow).order_by(col(AliasRow.text))):
        aliases[alias.player_id, alias.is_id].append(alias.text)
    return [
        Person(
            id=row.uid,
            name=row.name,
            colour=row.colour,
            hidden=row.hidden,
            revision=row.revision,
            other_ids=tuple(aliases[row.id, True]),
            former_names=tuple(aliases[row.id, False]),
        )
        for row in session.exec(select(PlayerRow).order_by(col(PlayerRow.id)))
        if row.id in ids
    ]


class Reception:
    """Recognises the people of one file: by id, a shared game, name, or a former name."""

    def __init__(
        self, session: Session, people: Sequence[Person], games: Sequence[Arrival]
    ) -> None:
        self._session = session
        self._by_id: dict[str, PlayerRow] = {}
        # Whether anyone who was already here has been renamed, merged or otherwise changed.
        self.changed = False
        for person in people:
            if row := self._known_by_id(person):
                self._by_id[person.id] = row
        self._part_those_who_sat_together(people, games)
        self._recognise_in_shared_games(people, games)
        self._take_details([person for person in people if person.id in self._by_id])
        strangers = [person for person in people if person.id not in self._by_id]
        for person in strangers:
            if row := lookup.by_name(session, person.name):
                self._claim(person, row)
        for person in strangers:
            if person.id not in self._by_id:
                self._by_id[person.id] = self._known_formerly(person) or self._enrolled(person)
        self._take_details(strangers)
        for person in people:
            self._learn_aliases(person)
        self._names = {person.id: person.name for person in people}
        self._by_name = {person.name: self._by_id[person.id] for person in people}

    def seat(self, names: Sequence[str], ids: Sequence[str]) -> list[PlayerRow]:
        """The players of one game, who are all different people whatever has been merged here."""
        table: list[PlayerRow] = []
        for name, uid in zip(names, ids or [""] * len(names), strict=True):
            # A name that was changed by hand outranks the id beside it.
            row = self._by_id[uid] if self._names.get(uid) == name else self._named(name)
            spellings = (lookup.numbered(name, number) for number in count(1))
            while any(row is other for other in table):
                (row,) = lookup.find_or_add(self._session, [next(spellings)])
            table.append(row)
        return table

    def _named(self, name: str) -> PlayerRow:
        if name not in self._by_name:
            self._by_name[name] = (
                lookup.by_name(self._session, name)
                or lookup.by_alias(self._session, name_key(name), is_id=False)
                or lookup.new_player(self._session, name)
            )
        return self._by_name[name]

    def _with_id(self, uid: str) -> PlayerRow | None:
        own = self._session.exec(select(PlayerRow).where(PlayerRow.uid == uid)).first()
        return own or lookup.by_alias(self._session, uid, is_id=True)

    def _known_by_id(self, person: Person) -> PlayerRow | None:
        """Two who are one person in the file become one here, unless they sat together."""
        found = None
        for uid in (person.id, *person.other_ids):
            row = self._with_id(uid)
            found = found or row
            if found and row and row is not found:
                self._join(row, found)
        return found

    def _part_those_who_sat_together(
        self, people: Sequence[Person], games: Sequence[Arrival]
    ) -> None:
        """Two who were taken for one person here, but shared a table elsewhere, are two again."""
        by_id = {person.id: person for person in people}
        for table in dict.fromkeys(game.person_ids for game in games):
            for one, other in permutations(set(table) & self._by_id.keys(), 2):
                row = self._by_id[one]
                if row is self._by_id[other] and one != row.uid:
                    self._by_id[one] = self._parted(by_id[one], row, games)

    def _parted(self, person: Person, taken_for: PlayerRow, games: Sequence[Arrival]) -> PlayerRow:
        """They take back the seats that the file gives them."""
        theirs = col(AliasRow.text).in_([person.id, *person.other_ids])
        self._session.exec(delete(AliasRow).where(col(AliasRow.is_id), theirs))
        row = self._enrolled(person)
        for game in games:
            if person.id in game.person_ids and (stored := find_row(self._session, game.uid or "")):
                seat = self._session.get(SeatRow, (stored.id, game.person_ids.index(person.id)))
                if seat and seat.player_id == taken_for.id:
                    seat.player_id = row.id
                    self._session.flush()
                    GameEditor(self._session, stored).write_results()
        self.changed = True
        return row

    def _recognise_in_shared_games(
        self, people: Sequence[Person], games: Sequence[Arrival]
    ) -> None:
        """Whoever has a stranger's seat here, under any name that they have had, is them."""
        strangers = {person.id: person for person in people if person.id not in self._by_id}
        stored = (
            dict(self._session.exec(select(GameRow.uid, GameRow.id)).all()) if strangers else {}
        )
        for game in games:
            if (game_id := stored.get(game.uid or "")) and strangers.keys() & game.person_ids:
                here = seated(self._session, [game_id])[game_id]
                for uid, player in zip(game.person_ids, here, strict=False):
                    person = strangers.get(uid)
                    names = (person.name, *person.former_names) if person else ()
                    if person and name_key(player.name) in map(name_key, names):
                        self._claim(strangers.pop(uid), self._session.get_one(PlayerRow, player.id))

    def _known_formerly(self, person: Person) -> PlayerRow | None:
        candidates = (
            lookup.by_alias(self._session, name_key(person.name), is_id=False),
            *(lookup.by_name(self._session, name) for name in person.former_names),
        )
        return next((row for row in candidates if row and not self._is_claimed(row)), None)

    def _claim(self, person: Person, row: PlayerRow) -> None:
        if not self._is_claimed(row):
            self._by_id[person.id] = row

    def _is_claimed(self, row: PlayerRow) -> bool:
        """Whether the file has them as someone else."""
        return any(row is claimed for claimed in self._by_id.values())

    def _enrolled(self, person: Person) -> PlayerRow:
        row = lookup.new_player(self._session, lookup.free_name(self._session, person.name))
        row.uid = person.id
        _copy_details(person, row)
        return row

    def _join(self, gone: PlayerRow, kept: PlayerRow) -> bool:
        if player_commands.sat_together(self._session, gone, kept):
            return False
        self._by_id = {uid: kept if row is gone else row for uid, row in self._by_id.items()}
        player_commands.join(self._session, gone, kept)
        self.changed = True
        return True

    def _take_details(self, people: Sequence[Person]) -> None:
        """The latest change wins. Names are given up before any is taken, so that two can swap."""
        newer = {
            row.id: (row, person)
            for person in sorted(people, key=_details)
            if person.revision and _details(person) > _details(row := self._by_id[person.id])
        }
        for row, _ in newer.values():
            self._session.merge(AliasRow(is_id=False, text=row.key, player_id=row.id))
            row.key = f"\0{row.id}"
        for row, person in newer.values():
            holder = lookup.by_name(self._session, person.name)
            if holder and not self._is_claimed(holder):
                self._join(holder, row)
            row.name = lookup.free_name(self._session, person.name)
            row.key = name_key(row.name)
            _copy_details(person, row)
            self.changed = True

    def _learn_aliases(self, person: Person) -> None:
        row = self._by_id[person.id]
        for uid in (person.id, *person.other_ids):
            if uid != row.uid and not self._with_id(uid):
                lookup.add_alias(self._session, row, uid, is_id=True)
        for key in map(name_key, (person.name, *person.former_names)):
            if key != row.key and not lookup.by_alias(self._session, key, is_id=False):
                lookup.add_alias(self._session, row, key, is_id=False)


def _copy_details(person: Person, row: PlayerRow) -> None:
    # A number added to tell namesakes apart is a change, which the other devices then follow.
    row.revision = person.revision + (0 if row.name == person.name else lookup.RENAMED)
    row.hidden = person.hidden
    if person.colour is not None:
        row.colour = person.colour


def _details(who: Person | PlayerRow) -> tuple[int, str, int, bool]:
    """Orders two accounts of a player the same way on every device."""
    return who.revision, who.name, who.colour or 0, who.hidden
