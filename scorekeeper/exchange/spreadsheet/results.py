"""A past result from one game's rows: which game it is, its note and its winner."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.grouping import SheetGame
from scorekeeper.exchange.spreadsheet.questions import UsualGame, WhichGame
from scorekeeper.exchange.spreadsheet.row_questions import (
    ImpossibleGames,
    LongNotes,
    OtherWinner,
    UnplayedGames,
)
from scorekeeper.exchange.spreadsheet.rows import ScoreRow
from scorekeeper.exchange.spreadsheet.titles import (
    PARTNERS_TITLE,
    TITLES,
    USUAL_TITLE,
    Title,
    title_named,
)
from scorekeeper.rules.game import LONGEST_GAME_NOTE, AnyGame
from scorekeeper.rules.names import name_key, tidy_lines
from scorekeeper.rules.past import Score, as_sides, past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import listed
from scorekeeper.store.sync.review import LEAVE_OUT, Review

_YES = {"yes", "y", "true", "w", "won", "win", "winner", "1st", "first"}
_NO = {
    "",
    "no",
    "n",
    "false",
    "l",
    "lost",
    "loss",
    "tie",
    "tied",
    "draw",
    "drawn",
    "shared",
    "both",
}
_PLACE = re.compile(r"\d+(st|nd|rd|th)?")


class _NotAResult(Exception):
    """Why a game is left out, as a clause about one of its rows."""


def chosen_title(games: Sequence[SheetGame], review: Review) -> Title | None:
    """For those that the sheet does not name. With none, each goes by whether it has two pairs."""
    unnamed = [_sides(game) for game in games if not _named_title(game)]
    if not unnamed:
        return None
    question: WhichGame
    if any(_has_a_pair(sides) and not _is_two_pairs(sides) for sides in unnamed):
        question = WhichGame("Some names are pairs, but not two to a game. Which game is it?")
    elif all(not _has_a_pair(sides) and as_sides(sides) for sides in unnamed):
        question = WhichGame("Each game’s four scores fall into two pairs. Which game is it?")
    else:
        question = UsualGame(_usual_title(unnamed[0]).key)
    review.ask(question)
    return TITLES[question.given] if question.given else None


def result_of(rows: SheetGame, chosen: Title | None, review: Review) -> AnyGame | None:
    """None if it is left out."""
    try:
        if not all(row.scores.are_sound for row in rows.rows):
            raise _NotAResult("its game has a score that cannot be read")
        _check_it_was_played(rows, review)
        game = _with_its_note(_totals_alone(rows, chosen, review), rows, review)
        return _with_its_winner(game, rows, review)
    except _NotAResult as why:
        rows.leave_out(str(why))
        return None


def names_its_title(rows: SheetGame) -> bool:
    return _named_title(rows) is not None


def _check_it_was_played(rows: SheetGame, review: Review) -> None:
    totals = [total for _, total in rows.totals()]
    if totals and not any(totals):
        place = rows.table.place("zeros", rows.rows[0].number)
        if review.ask_at(place, UnplayedGames(rows.table)) == LEAVE_OUT:
            raise _NotAResult("its game was not played")


def _named_title(rows: SheetGame) -> Title | None:
    return title_named(rows.rows[0].labels.title) or TITLES.get(cells.words(rows.table.tab))


def _sides(rows: SheetGame) -> list[Score]:
    return [(cells.partners_in(name), total) for name, total in rows.totals()]


def _has_a_pair(sides: Sequence[Score]) -> bool:
    return any(len(names) > 1 for names, _ in sides)


def _is_two_pairs(sides: Sequence[Score]) -> bool:
    return [len(names) for names, _ in sides] == [2, 2]


def _usual_title(sides: Sequence[Score]) -> Title:
    return PARTNERS_TITLE if _is_two_pairs(sides) else USUAL_TITLE


def _totals_alone(rows: SheetGame, chosen: Title | None, review: Review) -> AnyGame:
    sides = _sides(rows)
    title = _named_title(rows) or chosen or _usual_title(sides)
    if not title.kind.has_partners:
        sides = [((name,), total) for name, total in rows.totals()]
    try:
        return past_result(title.kind, sides, title.rules_name)
    except Refusal as refusal:
        place = rows.table.place("row", rows.rows[0].number)
        review.ask_at(place, ImpossibleGames(rows.table, refusal.reason))
        raise _NotAResult(refusal.reason) from None


def _with_its_note(game: AnyGame, rows: SheetGame, review: Review) -> AnyGame:
    notes = (tidy_lines(note) for row in rows.rows for note in row.notes if note)
    note = " · ".join(dict.fromkeys(notes))
    if len(note) > LONGEST_GAME_NOTE:
        place = rows.table.place("note", rows.rows[0].number)
        if review.ask_at(place, LongNotes(rows.table, LONGEST_GAME_NOTE)) == LEAVE_OUT:
            raise _NotAResult("its game’s note is too long")
    return replace(game, note=note[:LONGEST_GAME_NOTE]) if note else game


def _winner_in(row: ScoreRow) -> str:
    """In a row for one player, the cell may say whether they won, or give their place."""
    said = cells.words(row.winner)
    says_yes = said in _YES or cells.is_a_mark(row.winner) or cells.whole(row.winner) == 1
    if says_yes and len(row.scores.by_side) == 1:
        return row.scores.by_side[0][0]
    is_a_place = cells.is_a_number(row.winner) or _PLACE.fullmatch(said)
    return "" if said in _NO or is_a_place else row.winner


def _with_its_winner(game: AnyGame, rows: SheetGame, review: Review) -> AnyGame:
    said = {winner for row in rows.rows if row.winner and (winner := _winner_in(row))}
    names_each_rounds = len(said) > 1 and len({row.round for row in rows.rows}) > 1
    if not said or names_each_rounds:
        return game
    columns = {_column_of(game, name) for cell in said for name in _names_in(game, cell)}
    if columns == set(game.winning_columns):
        return game
    if len(columns) == 1 and columns < set(game.winning_columns):
        return replace(game, tie_winner=columns.pop())
    top = listed([game.column_names[column] for column in game.winning_columns])
    disagreement = f"{quoted(listed(sorted(said)))}, but {top} scored most"
    place = rows.table.place("winner", rows.rows[0].number, disagreement)
    if review.ask_at(place, OtherWinner(rows.table)) == LEAVE_OUT:
        raise _NotAResult("its game’s winner does not have the top score")
    return game


def _names_in(game: AnyGame, cell: str) -> list[str]:
    if _column_of(game, cell) is not None:
        return [cell]
    return [name for part in cell.split(",") for name in cells.partners_in(part.strip())]


def _column_of(game: AnyGame, name: str) -> int | None:
    for column, names in enumerate(game.names_by_column):
        if name_key(name) in map(name_key, names):
            return column
    return None
