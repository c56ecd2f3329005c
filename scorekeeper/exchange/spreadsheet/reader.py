"""From a file's sheets to its past results, with the questions that come up on the way."""

from dataclasses import dataclass, replace

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import BadFile, check_count, quoted
from scorekeeper.exchange.spreadsheet import own_export
from scorekeeper.exchange.spreadsheet.cells import words
from scorekeeper.exchange.spreadsheet.grid import Grid
from scorekeeper.exchange.spreadsheet.grouping import are_scores, games_in
from scorekeeper.exchange.spreadsheet.guess_roles import Guess, guess_roles
from scorekeeper.exchange.spreadsheet.results import result_of
from scorekeeper.exchange.spreadsheet.roles import ROLE_WORDS, Layout, Role, column_keys
from scorekeeper.exchange.spreadsheet.rows import RowReader
from scorekeeper.exchange.spreadsheet.tables import Table, column_letters, tables_in
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.store.sync.plan import Review

# An answer that names every player's column at once, with commas between.
PLAYERS = "players"
NO_TABLE = "this is not a game file, or a spreadsheet with a row of headings over its scores"


@dataclass(frozen=True)
class Spreadsheet:
    """What the sheets were taken to hold."""

    games: list[IncomingGame]
    # Those whose columns have roles, each with its layout.
    tables: list[tuple[Table, Layout]]


def read(grids: list[Grid], review: Review) -> Spreadsheet:
    tables = _chosen_tables(grids, review)
    exports = [table for table in tables if own_export.is_own_export(table)]
    laid_out = [(table, _layout(table, review)) for table in tables if table not in exports]
    typed_dates = (
        row[at]
        for table, layout in laid_out
        for at in layout.columns(Role.DATE)[:1]
        for _, row in table.rows
    )
    day_first = dates.settle_order(typed_dates, review)
    games: list[IncomingGame] = []
    for table, layout in laid_out:
        if fault := layout.fault():
            key, options = table.key_of("table", table.rows[0][0]), {"leave-out": "Leave it out"}
            review.ask("row", key, f"{table.name} cannot be read yet: {fault}.", options)
            continue
        rows = list(RowReader(table, layout, day_first, review).rows())
        found = games_in(table, layout, rows, review)
        check_count(len(games) + len(found))
        if not are_scores(table, found, review):
            table.fates.update(dict.fromkeys((row.number for row in rows), "Left out"))
            continue
        for each in found:
            game = result_of(each, table, review)
            fate = len(games) if game else "Left out"
            table.fates.update(dict.fromkeys((row.number for row in each.rows), fate))
            games += [IncomingGame.of(game, when=each.rows[0].when)] if game else []
    games += [game for table in exports for game in own_export.read(table, review)]
    check_count(len(games))
    return Spreadsheet(games, laid_out)


def _chosen_tables(grids: list[Grid], review: Review) -> list[Table]:
    filled = [grid for grid in grids if grid.rows]
    tables: list[Table] = []
    any_found = False
    for grid in filled:
        options, key = {"read": "Read it", "leave-out": "Leave it out"}, f"sheet:{words(grid.name)}"
        if (
            filled[1:]
            and review.ask("sheet", key, f"Sheet {grid.name}", options, doubtful=False) != "read"
        ):
            any_found = True
            continue
        found = list(tables_in(grid if filled[1:] else replace(grid, name=""), review))
        if not found:
            review.note(f"Sheet {grid.name} is left out: it has no headings over scores.")
        tables += found
    if not (tables or any_found):
        raise BadFile(NO_TABLE)
    return tables


def _layout(table: Table, review: Review) -> Layout:
    guesses = guess_roles(table.headings, [row for n, row in table.rows if n not in table.fates])
    roles = []
    for at, key in enumerate(column_keys(table.headings)):
        heading = table.headings[at]
        guess = _as_the_user_says(guesses[at], heading, review)
        across = "Column" if table.unit == "row" else "Row"
        named = f"{across} {quoted(heading) if heading else column_letters(at)}"
        options = {str(role): ROLE_WORDS[role] for role in (guess.role, *Role)}
        text = f"{named} {guess.why}." if guess.why else named
        # Sheets that share a heading share its answer, but each has a guess of its own.
        answer = review.ask("column", key, text, options, doubtful=guess.doubtful)
        role = Role(answer) if review.questions[key].answered else guess.role
        if guess.doubtful and not review.questions[key].doubtful:
            del review.questions[key]
            review.ask("column", key, text, options)
        if role is guess.role is Role.LEFT_OUT and guess.why and not guess.doubtful:
            review.note(f"{named} is left out: it {guess.why}.")
        roles.append(role)
    return Layout(table.headings, tuple(roles))


def _as_the_user_says(guess: Guess, heading: str, review: Review) -> Guess:
    if PLAYERS not in review.answers:
        return guess
    if name_key(heading) in map(name_key, review.answers[PLAYERS].split(",")):
        return Guess(Role.PLAYER)
    is_unsettled = guess.doubtful or guess.role in (Role.PLAYER, Role.NAME, Role.SCORE)
    return Guess(Role.LEFT_OUT, "is not among the players") if is_unsettled else guess
