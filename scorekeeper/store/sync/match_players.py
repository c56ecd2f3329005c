"""Who a file's people are here: by id, else by name, and else by asking."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from sqlmodel import Session

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import AliasRow, PlayerRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.players import lookup
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync.contents import Incoming, IncomingGame, Person
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.player_changes import PlayerChanges
from scorekeeper.store.sync.questions import NEW, SAME, MayBe, NewPlayer, SameName, person_key
from scorekeeper.store.sync.review import TYPED, Review


class PlayerMatcher:
    """Finds or adds a player for each of one file's people."""

    def __init__(self, session: Session, incoming: Incoming, ids: GameIds, review: Review) -> None:
        self._session = session
        self._games = incoming.games
        self._ids = ids
        self._review = review
        self._by_id = {person.id: person for person in incoming.people}
        self._by_name = {name_key(person.name): person for person in incoming.people}
        self._rows: dict[Person, PlayerRow] = {}
        self.changes = PlayerChanges(session, self._rows, review)
        self._tables = [self._people_of(game) for game in incoming.games]
        self._sat_with: dict[Person, set[Person]] = defaultdict(set)
        for table in set(self._tables):
            for person in table:
                self._sat_with[person].update(other for other in table if other is not person)

    def seatings(self) -> list[tuple[Player, ...]]:
        """For each game, its players."""
        people = list(dict.fromkeys([*self._by_id.values(), *self._by_name.values()]))
        self._match_by_id(people)
        self.changes.take_details(list(self._rows))
        self._match_strangers([person for person in people if person not in self._rows])
        self.changes.learn_aliases()
        players = {person: lookup.to_player(row) for person, row in self._rows.items()}
        seatings = [tuple(players[person] for person in table) for table in self._tables]
        if self.changes.kept_as_two:
            for index, _, stored in self._ids.stored_copies(self._games):
                seatings[index] = self._unmerged(seatings[index], stored)
        return seatings

    def by_name(self) -> dict[str, Player]:
        """The player whom each of the file's names means."""
        return {person.name: lookup.to_player(row) for person, row in self._rows.items()}

    def _unmerged(self, seating: tuple[Player, ...], stored: list[Player]) -> tuple[Player, ...]:
        """Where the file has two players as one and they stay two, each keeps their own games."""
        seated = {player.id for player in seating}
        others = [player for player in stored if player.id not in seated]

        def here(player: Player) -> Player:
            theirs = (o for o in others if frozenset((o.id, player.id)) in self.changes.kept_as_two)
            return player if player in stored else next(theirs, player)

        return tuple(map(here, seating))

    def _people_of(self, game: IncomingGame) -> tuple[Person, ...]:
        def person(name: str, uid: str) -> Person:
            # A name that was changed by hand outranks the id beside it.
            if (known := self._by_id.get(uid)) and known.name == name:
                return known
            key = name_key(name)
            if key not in self._by_name:
                self._by_name[key] = Person("", name)
            return self._by_name[key]

        return tuple(map(person, game.names, game.person_ids or [""] * len(game.names)))

    def _match_by_id(self, people: list[Person]) -> None:
        for person in people:
            for uid in person.ids:
                if row := lookup.by_uid(self._session, uid):
                    first_found = self._rows.setdefault(person, row)
                    self.changes.merge(row, into=first_found)
        taken_for_one = defaultdict(list)
        for person, row in self._rows.items():
            taken_for_one[row.id].append(person)
        for group in taken_for_one.values():
            for one, other in combinations(group, 2):
                self.changes.separate(one, other, sat_together=other in self._sat_with[one])

    def _match_strangers(self, strangers: list[Person]) -> None:
        seats = self._seats_in_shared_games(set(strangers))
        # A shared seat is the strongest sign, and then a name.
        strangers.sort(key=lambda p: (p not in seats, not lookup.by_name(self._session, p.name)))
        pointed = {}
        recognised = []
        for person in strangers:
            row, answer = self._ask_who(person, seats.get(person))
            if answer.startswith(TYPED):
                pointed[person] = answer.removeprefix(TYPED)
            elif row and answer == SAME:
                self._rows[person] = row
                if name_key(person.name) != row.key:
                    recognised.append(person)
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
        for row, question in self._candidates(person, in_their_seat):
            if not self._is_someone_else(person, row):
                return row, self._review.ask(question)
        return None, self._review.ask(NewPlayer(person.name))

    def _candidates(
        self, person: Person, in_their_seat: PlayerRow | None
    ) -> Iterator[tuple[PlayerRow, MayBe]]:
        session = self._session
        name = person.name
        if row := in_their_seat:
            sign = f"has the seat of {row.name} in a game that is here already"
            yield row, MayBe(name, row.name, sign)
        if row := lookup.by_name(session, name):
            yield row, SameName(name, row.name)
        if row := lookup.by_alias(session, name_key(name), is_id=False):
            yield row, MayBe(name, row.name, f"is a name that {row.name} once had")
        for former in person.former_names:
            if row := lookup.by_name(session, former):
                yield row, MayBe(name, row.name, f"was once called {row.name}", NEW)

    def _is_someone_else(self, person: Person, row: PlayerRow) -> bool:
        """Whether the file has that player as another person, whom nobody here has merged."""
        if any(self._rows.get(other) is row for other in self._sat_with[person]):
            return True
        if not person.id or self._was_merged(person, into=row):
            return False
        others = (other for other, theirs in self._rows.items() if theirs is row)
        return not all(self._was_merged(other, into=row) for other in others)

    def _was_merged(self, person: Person, into: PlayerRow) -> bool:
        alias = self._session.get(AliasRow, (False, name_key(person.name)))
        return bool(alias and alias.merged and alias.player_id == into.id)

    def _pointed_to(self, person: Person, name: str) -> PlayerRow:
        row = lookup.by_name(self._session, name)
        if row and all(self._rows.get(other) is not row for other in self._sat_with[person]):
            return row
        why = f"{name} sat at the same table." if row else f"Nobody is called {name}."
        self._review.questions[person_key(person.name)].reject(why)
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
