"""Past results from a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scorekeeper.exchange import dates
from scorekeeper.exchange.catalogue import kind_named
from scorekeeper.exchange.csv_layouts import ColumnMap, Role, Rows, open_table
from scorekeeper.exchange.errors import BadFile, check_count, quoted
from scorekeeper.exchange.fields import LONGEST_ID, spelling, whole_number
from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.names import name_key, tidy
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.sync.match_games import Arrival, pack

_PAIR = re.compile(r"\s*[&+/]\s*|\s+and\s+", re.I)
_DID_NOT_PLAY = ("", "-", "–", "—", "x", "n/a")
_PARTNERS_KIND = next(kind for kind, game in GAMES.items() if game.has_partners)


@dataclass
class _Game:
    """One game's rows, added up."""

    row: int
    date: str
    kind: str | None
    uid: str | None
    counts: bool
    names: dict[str, str] = field(default_factory=dict)
    totals: dict[str, int] = field(default_factory=dict)
    entered: set[tuple[str, str]] = field(default_factory=set)

    def add(self, name: str, points: int) -> None:
        name = self.names.setdefault(name_key(name), tidy(name))
        self.totals[name] = self.totals.get(name, 0) + points


class _Row:
    """One row, read by what its columns mean."""

    def __init__(self, layout: ColumnMap, number: int, cells: list[str]) -> None:
        self.layout, self.number, self.cells = layout, number, cells

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def __getitem__(self, role: Role) -> str:
        return self.cell(self.layout.columns.get(role))

    def points(self, name: str, typed: str) -> int:
        points = whole_number(re.sub(r",0+$", "", typed))
        if not isinstance(points, int):
            raise self.complaint(
                f"{tidy(name)}’s score should be a whole number, not {quoted(typed)}"
            )
        return points

    def complaint(self, cause: str) -> BadFile:
        return BadFile(f"row {self.number}: {cause}")

    def new_game(self) -> _Game:
        if not self["date"]:
            raise self.complaint("the date is missing")
        own_id = self["id"][:LONGEST_ID] if self.layout.is_export else ""
        counts = spelling(self["counts"]) != "no"
        return _Game(self.number, self["date"], kind_named(self["game"]), own_id or None, counts)


def read(data: bytes, kind: str | None, day_first: bool | None) -> tuple[list[Arrival], int]:
    """The results, and how many games were left out because the file says they do not count."""
    layout, rows = open_table(data)
    games: list[_Game] = []
    for game in (_a_row_a_game if layout.players else _a_row_a_player)(layout, rows):
        games.append(game)
        check_count(len(games))
    day_first = dates.settle_order((game.date for game in games), day_first)
    arrivals = [_arrival(game, kind, day_first=day_first) for game in games if game.counts]
    return arrivals, len(games) - len(arrivals)


def _a_row_a_game(layout: ColumnMap, rows: Rows) -> Iterator[_Game]:
    keys = [name_key(name) for name in layout.players.values()]
    for name in layout.players.values():
        if keys.count(name_key(name)) > 1:
            raise BadFile(f"two columns are headed {quoted(name)}: add an initial to one")
    headed = {*layout.players, *layout.columns.values()}
    for number, cells in rows:
        row = _Row(layout, number, cells)
        if stray := [cell for column, cell in enumerate(cells) if cell and column not in headed]:
            raise row.complaint(f"{quoted(stray[0])} is in a column with no heading")
        typed = {name: row.cell(column) for column, name in layout.players.items()}
        played = {name: cell for name, cell in typed.items() if cell.lower() not in _DID_NOT_PLAY}
        if played and spelling(row["date"]) not in ("total", "totals"):
            game = row.new_game()
            for name, cell in played.items():
                game.add(name, row.points(name, cell))
            yield game


def _a_row_a_player(layout: ColumnMap, rows: Rows) -> Iterator[_Game]:
    """With no number to tell games apart, a new one starts when a player's round comes again."""
    games: dict[tuple[str, ...], _Game] = {}
    for number, cells in rows:
        row = _Row(layout, number, cells)
        if not row["player"]:
            raise row.complaint("the player is missing")
        numbered = row["id"] or (row["game"] and not kind_named(row["game"]))
        which, turn = (
            tuple(map(name_key, (row["date"], row["id"], row["game"]))),
            (name_key(row["player"]), row["round"]),
        )
        game = games.get(which)
        if not game or turn in game.entered:
            game = games[which] = row.new_game()
            yield game
        if not numbered:
            game.entered.add(turn)
        game.add(row["player"], row.points(row["player"], row["points"]))


def _arrival(game: _Game, chosen_kind: str | None, *, day_first: bool) -> Arrival:
    started = dates.moment(game.date, day_first=day_first)
    if not started:
        raise BadFile(f"row {game.row}: {quoted(game.date)} is not a date")
    in_pairs = [len(_PAIR.split(name)) for name in game.totals] == [2, 2]
    kind = GAMES[game.kind or chosen_kind or (_PARTNERS_KIND if in_pairs else USUAL_KIND)]
    scores = [
        (tuple(_PAIR.split(name)) if kind.has_partners else (name,), total)
        for name, total in game.totals.items()
    ]
    try:
        return pack(past_result(kind, scores), uid=game.uid, started=started)
    except Refusal as refusal:
        raise BadFile(f"row {game.row}: {refusal.reason}") from None
