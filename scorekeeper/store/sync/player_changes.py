"""The renames, merges and separations that a file brings. Each is listed, and can be declined."""

from collections.abc import Sequence

from sqlmodel import Session, col, delete

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import AliasRow, PlayerRow
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players import different_people, lookup
from scorekeeper.store.players.lookup import RENAMED
from scorekeeper.store.sync.contents import Person
from scorekeeper.store.sync.questions import (
    ONE,
    RENAME,
    MergePlayers,
    RenamePlayer,
    SeparatePlayers,
)
from scorekeeper.store.sync.review import Review


class PlayerChanges:
    """Changes the players here. `rows` has the player for each person who is matched so far."""

    def __init__(self, session: Session, rows: dict[Person, PlayerRow], review: Review) -> None:
        self._session = session
        self._rows = rows
        self._review = review
        self.made = False
        self.added: set[int] = set()
        # Each two players whom the file has as one, and who stay two.
        self.kept_as_two: set[frozenset[int]] = set()

    def add(self, person: Person) -> PlayerRow:
        row = lookup.new_player(self._session, lookup.free_name(self._session, person.name))
        self.added.add(row.id)
        if person.id:
            row.uid = person.id
            _copy_details(person, row)
        return row

    def merge(self, row: PlayerRow, into: PlayerRow) -> None:
        if row is into:
            return
        session = self._session
        if player_commands.sat_together(session, row, into):
            self._review.note(f"{row.name} and {into.name} stay two people: they sat at one table.")
        else:
            differ = different_people.are_recorded(session, row, into)
            if self._review.ask(MergePlayers(row.name, into.name, known_to_differ=differ)) == ONE:
                self._rows.update({person: into for person, r in self._rows.items() if r is row})
                player_commands.join(session, row, into)
                self.made = True
                return
        different_people.record(session, row.uid, into.uid)
        self.kept_as_two.add(frozenset((row.id, into.id)))

    def separate(self, one: Person, other: Person, *, sat_together: bool) -> None:
        """For two of the file's people who are one player here."""
        row = self._rows[one]
        said_to_differ = one.is_said_not_to_be(other) or other.is_said_not_to_be(one)
        if row is not self._rows[other] or not (sat_together or said_to_differ):
            return
        offer = SeparatePlayers(row.name, one.name, other.name)
        if sat_together:
            self._review.note(f"{offer.text} They sat at one table, so they are parted.")
        elif self._review.ask(offer) == ONE:
            return
        leaver = one if row.uid in other.ids and row.uid != one.id else other
        theirs = col(AliasRow.text).in_(leaver.ids), col(AliasRow.player_id) == row.id
        self._session.exec(delete(AliasRow).where(col(AliasRow.is_id), *theirs))
        self._rows[leaver] = self.add(leaver)
        different_people.record(self._session, one.id, other.id)
        self.made = True

    def take_details(self, people: Sequence[Person]) -> None:
        """The latest change wins. Names are given up before any is taken, so that two can swap."""
        later: dict[int, Person] = {}
        for person in sorted(people, key=_details):
            row = self._rows[person]
            if person.revision and _details(person) > _details(row):
                later[row.id] = person
        accepted = [person for person in later.values() if self._may_rename(person)]
        for person in accepted:
            self._merge_a_namesake(person)
        for row in (self._rows[person] for person in accepted):
            self._session.merge(AliasRow(is_id=False, text=row.key, player_id=row.id))
            row.key = f"\0{row.id}"
        for person in accepted:
            row = self._rows[person]
            row.name = lookup.free_name(self._session, person.name)
            row.key = name_key(row.name)
            _copy_details(person, row)
            self.made = True

    def keep_name(self, person: Person) -> None:
        """Makes the name here the later one, so that the same file cannot change it next time."""
        row = self._rows[person]
        if person.id and row.name != person.name and row.revision <= person.revision:
            row.revision = person.revision + RENAMED

    def learn_aliases(self) -> None:
        session = self._session
        for person, row in self._rows.items():
            for uid in person.ids:
                if not lookup.by_uid(session, uid):
                    lookup.add_alias(session, row, uid, is_id=True)
            for key in map(name_key, (person.name, *person.former_names)):
                if key != row.key and not lookup.by_alias(session, key, is_id=False):
                    lookup.add_alias(session, row, key, is_id=False)
        for person, row in self._rows.items():
            for uid in person.different_from:
                if lookup.by_uid(session, uid) is not row:
                    different_people.record(session, person.id, uid)

    def _may_rename(self, person: Person) -> bool:
        row = self._rows[person]
        if row.name == person.name:
            return True
        if self._review.ask(RenamePlayer(row.name, person.name)) == RENAME:
            return True
        self.keep_name(person)
        return False

    def _merge_a_namesake(self, person: Person) -> None:
        """Someone here who has the new name already, and whom the file does not know."""
        holder = lookup.by_name(self._session, person.name)
        if holder and all(holder is not row for row in self._rows.values()):
            self.merge(holder, into=self._rows[person])


def _copy_details(person: Person, row: PlayerRow) -> None:
    # A number added to tell namesakes apart is a change, which the other devices then follow.
    row.revision = person.revision + (0 if row.name == person.name else RENAMED)
    row.hidden = person.hidden
    if person.colour is not None:
        row.colour = person.colour


def _details(who: Person | PlayerRow) -> tuple[int, str, int, bool]:
    """Orders two accounts of a player the same way on every device."""
    return who.revision, who.name, who.colour or 0, who.hidden
