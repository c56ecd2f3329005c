"""The app's own CSV, read back as past results. Its columns may have been moved."""

from collections import defaultdict
from dataclasses import replace

from scorekeeper.exchange import dates
from scorekeeper.exchange.catalogue import kind_named
from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.fields import LONGEST_ID
from scorekeeper.exchange.spreadsheet.cells import whole, words
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.row_questions import ImpossibleGames
from scorekeeper.exchange.spreadsheet.tabs import Row
from scorekeeper.exchange.spreadsheet.titles import title_named
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.names import tidy, tidy_lines
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.store.sync.review import Review
from scorekeeper.when import When

# Every version has written these.
_ALWAYS = {"game-id", "started", "game", "round", "player", "kind", "adjustment", "points"}
_DATES = ("started", "day")

Fields = dict[str, str]


def is_own_export(table: DataTable) -> bool:
    return _ALWAYS.issubset(map(words, table.headings.cells.values()))


def read(table: DataTable, review: Review) -> list[IncomingGame]:
    columns = {words(heading): at for at, heading in table.headings.cells.items()}
    by_id: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        by_id[row.at(columns["game-id"])].append(row)
    typed_dates = (rows[0].at(columns.get(at)) for rows in by_id.values() for at in _DATES)
    day_first = bool(dates.settle_order(typed_dates, review))
    games = []
    for uid, its_rows in by_id.items():
        rows = [{heading: row.at(at) for heading, at in columns.items()} for row in its_rows]
        number = its_rows[0].number
        if words(rows[0].get("counts", "")) == "no":
            table.left_out[number] = "its game does not count"
            continue
        try:
            when = _when(rows[0], day_first)
            games.append(IncomingGame.of(_result(rows), uid[:LONGEST_ID], when))
        except Refusal as refusal:
            review.ask_at(table.place("row", number), ImpossibleGames(table, refusal.reason))
            table.left_out[number] = refusal.reason
    return games


def _result(rows: list[Fields]) -> AnyGame:
    if not (kind := kind_named(rows[0]["game"])):
        raise Refusal(f"{quoted(rows[0]['game'])} is not a game that is kept here")
    totals: dict[str, int] = defaultdict(int)
    for row in rows:
        if (points := whole(row["points"])) is None:
            raise Refusal(f"{quoted(row['points'])} is not a whole number")
        totals[row["player"]] += points
    title = rows[0].get("rules", "")
    rules_name = known.rules_name if (known := title_named(title)) else tidy(title)
    game = past_result(
        GAMES[kind], [((name,), total) for name, total in totals.items()], rules_name
    )
    places = _places(rows)
    placed = [places.get(game.players[seats[0]], "") for seats in game.columns]
    game = replace(game, past_leavers=tuple(c for c, place in enumerate(placed) if not place))
    if len(game.winning_columns) > 1 and placed.count("1") == 1:
        game = replace(game, tie_winner=placed.index("1"))
    return replace(game, note=tidy_lines(rows[0].get("game-note", ""))).checked()


def _places(rows: list[Fields]) -> Fields:
    """Empty for a player who had left. Version 2 showed that only by a missing last round."""
    if "place" in rows[0]:
        return {tidy(row["player"]): row["place"] for row in rows}
    last = max((whole(row["round"]) or 0 for row in rows if row["kind"]), default=0)
    stayed = (row for row in rows if not last or (row["kind"] and whole(row["round"]) == last))
    return {tidy(row["player"]): "placed" for row in stayed}


def _when(row: Fields, day_first: bool) -> When:
    started, day = (dates.moment(row.get(at, ""), day_first=day_first) for at in _DATES)
    if not started:
        raise Refusal(f"{quoted(row['started'])} is not a date")
    return When(day.date(), dates.when(started).started) if day else When.before_format_3(started)
