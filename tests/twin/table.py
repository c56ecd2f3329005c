"""One evening's table: its people, its paper, and the screen that must agree with the paper."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from tests.twin.paper import Sheet
from tests.twin.paper_list import WaitingList

PEOPLE = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hana", "Ivo", "Jon", "Kim", "Lee"]


class NotNow(Exception):
    """Raised, before any tap, by an action that has no place at this point of the evening."""


@dataclass(eq=False)
class Game:
    sheet: Sheet
    route: str
    # When it was last played.
    played: int
    follows: "Game | None" = None
    deleted: bool = False
    undos: list = field(default_factory=list)
    redos: list = field(default_factory=list)


class Table:
    def __init__(self, screen, dice):
        self.screen, self.dice = screen, dice
        self.games = []
        # The one on screen.
        self.game = None
        self.list = WaitingList()
        self.last_rules = {}
        self._clock = count()

    @property
    def sheet(self):
        return self.game.sheet

    @property
    def kept(self):
        return [game for game in self.games if not game.deleted]

    @property
    def last_bid_whist(self):
        followed = [game.follows for game in self.kept]
        games = [game for game in self.kept if game.sheet.kind == "bid-whist"]
        ends = [game for game in games if not (game.sheet.over and game in followed)]
        return max(ends, key=lambda game: game.played, default=None)

    @property
    def seated(self):
        """At Bid Whist."""
        is_playing = self.game and self.sheet.kind == "bid-whist" and not self.sheet.over
        game = self.game if is_playing else self.last_bid_whist
        return game.sheet.chairs if game else []

    @property
    def waiting(self):
        return self.list.waiting(self.seated)

    def chance(self, odds):
        return self.dice.random() < odds

    async def enter(self, key, write):
        """One tap that enters something, which `write` puts on the paper."""
        await self.screen.tap(key)
        before = deepcopy(self.sheet)
        level = self.sheet.level()
        write()
        # `write` says what becomes of a named winner when someone is replaced.
        is_same_people = set(self.sheet.chairs) == set(before.chairs)
        if is_same_people and self.sheet.level() != level:
            self.sheet.named = None
        if self.sheet != before:
            self.game.undos.append(before)
            self.game.redos.clear()
            self.changed_from(before)

    def changed_from(self, before):
        if not (before.over and self.sheet.over):
            self.game.played = next(self._clock)

    def begin(self, sheet, follows=None):
        if sheet.kind == "bid-whist":
            getting_up = self.last_bid_whist.sheet.pairs if self.last_bid_whist else []
            for pair in sheet.pairs:
                self.list.add(pair)
            for pair in getting_up:
                self.list.send_to_the_back(pair)
        assert self.screen.route not in [game.route for game in self.games], "no game began"
        self.game = Game(sheet, self.screen.route, next(self._clock), follows)
        self.games.append(self.game)

    async def unlock(self):
        await self.screen.tap_if_offered("Correct a mistake")

    async def menu(self, *items):
        await self.unlock()
        await self.screen.tap("Game menu", *items)

    async def apply(self, write):
        """Now and then the table thinks better of it."""
        if self.chance(0.1):
            await self.screen.tap("Close")
        else:
            await self.enter("Apply", write)

    async def save(self, write, key="Save"):
        """For a correction, which may be cancelled, or outlast a restart."""
        if self.chance(0.1):
            await self.screen.restart()
            key = key if self.screen.key(key) else "Save"
        if self.chance(0.1):
            await self.screen.tap("Cancel")
        else:
            await self.enter(key, write)

    async def step(self, what, by):
        way = "up" if by > 0 else "down"
        fives, ones = divmod(abs(by), 5) if self.screen.key(f"{what} {way} 5") else (0, abs(by))
        await self.screen.tap(*[f"{what} {way} 5"] * fives, *[f"{what} {way} 1"] * ones)

    def name_of(self, side):
        return " & ".join(name for name in self.sheet.chairs if name in side)
