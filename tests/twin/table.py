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
    # By the evening's clock.
    began: int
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
    def bid_whist_games(self):
        return [game for game in self.kept if game.sheet.kind == "bid-whist"]

    def at_the_table(self, seen_from):
        """The game of Bid Whist that the list is waiting on."""
        followed = [game.follows for game in self.kept]
        tables = [g for g in self.bid_whist_games if not (g.sheet.over and g in followed)]
        last_played = max(tables, key=lambda game: game.played, default=None)
        return seen_from if seen_from in tables else last_played

    @property
    def has_the_list(self):
        return self.game is self.at_the_table(self.game)

    @property
    def seated(self):
        """There, or at a game that has been played since that one began."""
        if not (table := self.at_the_table(self.game)):
            return []
        others = (g for g in self.bid_whist_games if not g.sheet.over and g.played > table.began)
        return [name for game in (table, *others) for name in game.sheet.chairs]

    def list_now(self):
        """With anyone who has played tonight, and has no line and no chair."""
        whole = deepcopy(self.list)
        for game in self.bid_whist_games:
            for pair in game.sheet.pairs:
                whole.add([name for name in pair if name not in self.seated])
        return whole

    def list_to_write_on(self):
        self.list = self.list_now()
        return self.list

    @property
    def waiting(self):
        return self.list_now().waiting(self.seated)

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

    def begin(self, sheet, follows=None, arrivals=()):
        assert self.screen.route not in [game.route for game in self.games], "no game began"
        self.game = follows
        if sheet.kind == "bid-whist":
            lines = self.list_to_write_on()
            lines.gone_home -= set(sheet.chairs)
            for name in arrivals:
                lines.arrive([name])
            if getting_up := self.at_the_table(follows):
                for pair in getting_up.sheet.pairs:
                    lines.send_to_the_back(pair)
        now = next(self._clock)
        self.game = Game(sheet, self.screen.route, now, now, follows)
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
