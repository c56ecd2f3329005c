"""Who a file's people are here: by id, else by name, and else by asking."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from sqlmodel import Session

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import PlayerRow
from scorekeeper.store.players import lookup
from scorekeeper.store.sync import version_vector
from scorekeeper.store.sync.contents import Incoming, IncomingGame, Person
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.plan import TYPED, Review
from scorekeeper.store.sync.player_changes import PlayerChanges

SAME, NEW = "same", "new"


def person_key(name: str) -> str:
    return f"person:{name_key(name)}"


class PlayerMatcher:
    """Finds or adds a player for each of one file's people."""

    def __init__(self, session: Session, incoming: Incoming, ids: GameIds, review: Review) -> None:
        self._session, self._games, self._ids, self._review = session, incoming.games, ids, review
        self._by_id = {person.id: person for person in incoming.people}
        self._by_name = {name_key(person.name): person for person in incoming.people}
        self._rows: dict[Person, PlayerRow] = {}
        self.changes = PlayerChanges(session, self._rows, review)
        self._tables = [self._people_of(game) for game in incoming.games]
        self._sat_with: dict[Person, set[Person]] = defaultdict(set)
        for table in set(self._tables):
            for person in table:
                self._sat_with[person].update(other for other in table if other is not person)

    def seatings(self) -> list[list[PlayerRow]]:
        """For each game, its players."""
        people = list(dict.fromkeys([*self._by_id.values(), *self._by_name.values()]))
        self._match_by_id(people)
        self.changes.take_details(list(self._rows))
        self._match_strangers([person for person in people if person not in self._rows])
        self.changes.learn_aliases()
        return [[self._rows[person] for person in table] for table in self._tables]

    def _people_of(self, game: IncomingGame) -> tuple[Person, ...]:
        def person(name: str, uid: str) -> Person:
            # A name that was changed by hand outranks the id beside it.
            if (known := self._by_id.get(uid)) and known.name == name:
                return known
            return self._by_name.get(name_key(name)) or self._by_name.setdefault(
                name_key(name), Person("", name)
            )

        return tuple(map(person, game.names, game.person_ids or [""] * len(game.names)))

    def _match_by_id(self, people: list[Person]) -> None:
        for person in people:
            for uid in person.ids:
                if row := lookup.by_uid(self._session, uid):
                    self.changes.merge(row, into=self._rows.setdefault(person, row))
        taken_for_one = defaultdict(list)
        for person, row in self._rows.items():
            taken_for_one[row.id].append(person)
        for group in taken_for_one.values():
            for one, other in combinations(group, 2):
                self.changes.part(one, other, sat_together=other in self._sat_with[one])

    def _match_strangers(self, strangers: list[Person]) -> None:
        seats = self._seats_in_shared_games(set(strangers))
        # A shared seat is the strongest sign, and then a name.
        strangers.sort(key=lambda p: (p not in seats, not lookup.by_name(self._session, p.name)))
        pointed, recognised = {}, []
        for person in strangers:
            row, answer = self._ask_who(person, seats.get(person))
            if answer.startswith(TYPED):
                pointed[person] = answer.removeprefix(TYPED)
            elif row and answer == SAME:
                self._rows[person] = row
                recognised += [person] if name_key(person.name) != row.key else []
            else:
                self._rows[person] = self.changes.add(person)
        self.changes.take_details(recognised)
        # Last, so that one new name can be pointed to another.
        for person, name in pointed.items():
            self._rows[person] = self._pointed_to(person, name)
        for person in (*recognised, *pointed):
            self.changes.keep_name(person)

    def _ask_who(
        self, person: Person, in_their_seat: PlayerRow | None
    ) -> tuple[PlayerRow | None, str]:
        """Who they might be, and the answer."""
        name = person.name
        ask = partial(self._review.ask, "person", person_key(name), typed="player", about=name)
        for row, why, likely, doubtful in self._candidates(person, in_their_seat):
            if row and not self._is_someone_else(person, row):
                options = [(SAME, f"The same as {row.name}"), (NEW, "Someone else")]
                ordered = dict(options if likely else options[::-1])
                text = f"{name} {why.replace('WHO', row.name)}."
                return row, ask(text, ordered, doubtful=doubtful)
        text = f"{name} is not a player here yet."
        return None, ask(text, {NEW: "A new player"}, doubtful=False)

    def _candidates(
        self, person: Person, in_their_seat: PlayerRow | None
    ) -> Iterator[tuple[PlayerRow | None, str, bool, bool]]:
        """Each with why, whether it is likely, and whether it is in doubt."""
        session = self._session
        yield in_their_seat, "has the seat of WHO in a game that is here already", True, True
        yield lookup.by_name(session, person.name), "has the name of a player here", True, False
        formerly = lookup.by_alias(session, name_key(person.name), is_id=False)
        yield formerly, "is a name that WHO once had", True, True
        for name in person.former_names:
            yield lookup.by_name(session, name), "was once called WHO", False, True

    def _is_someone_else(self, person: Person, row: PlayerRow) -> bool:
        """Whether the file has that player as another person."""
        others = self._rows if person.id else self._sat_with[person]
        return any(self._rows.get(other) is row for other in others)

    def _pointed_to(self, person: Person, name: str) -> PlayerRow:
        row = lookup.by_name(self._session, name)
        if row and all(self._rows.get(other) is not row for other in self._sat_with[person]):
            return row
        why = f"{name} sat at the same table." if row else f"Nobody is called {name}."
        self._review.reject(person_key(person.name), why)
        return self.changes.add(person)

    def _seats_in_shared_games(self, strangers: set[Person]) -> dict[Person, PlayerRow]:
        """Who has a stranger's seat, under another name, in a copy that is otherwise the same."""
        found: dict[Person, PlayerRow] = {}
        for index, row, players in self._ids.stored_copies(self._games if strangers else []):
            game = self._games[index]
            for person, player in zip(self._tables[index], players, strict=False):
                if (
                    person in strangers
                    and person not in found
                    and name_key(person.name) != name_key(player.name)
                    and name_key(player.name) not in map(name_key, game.names)
                    and row.sheet == game.sheet
                    and not version_vector.are_in_order(version_vector.of(row), game.ancestry)
                ):
                    found[person] = self._session.get_one(PlayerRow, player.id)
        return found
