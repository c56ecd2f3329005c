"""A past result from one game's rows: its kind, its winner and its note."""

import re
from dataclasses import replace

from scorekeeper.exchange.errors import quoted
from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.grouping import SheetGame
from scorekeeper.exchange.spreadsheet.rows import ScoreRow
from scorekeeper.exchange.spreadsheet.tables import Table
from scorekeeper.exchange.spreadsheet.titles import PARTNERS_TITLE, TITLES, USUAL_TITLE, Title
from scorekeeper.rules.game import LONGEST_GAME_NOTE, AnyGame
from scorekeeper.rules.names import name_key, tidy
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.words import listed
from scorekeeper.store.sync.plan import Review

_PAIR = re.compile(r"\s*[&+/]\s*|\s+and\s+", re.I)
_LIST = re.compile(rf"\s*,\s*|{_PAIR.pattern}", re.I)
_YES = {"yes", "y", "x", "true", "w", "won", "win", "winner"}
_NO = {"no", "n", "false", "l", "lost"}
_TIES = {"tie", "tied", "draw", "drawn", "shared", "both"}
_LEAVE_OUT = {"leave-out": "Leave the game out"}


def result_of(rows: SheetGame, table: Table, review: Review) -> AnyGame | None:
    """None if it is left out."""
    if not all(row.sound for row in rows.rows):
        return None
    first, totals = rows.rows[0], rows.totals()
    where = table.name_of(first.number)
    in_pairs = [len(_PAIR.split(name)) for name, _ in totals] == [2, 2]
    title = first.title or _chosen_title(in_pairs, review)
    sides = [(tuple(_PAIR.split(n)) if title.kind.has_partners else (n,), t) for n, t in totals]
    try:
        game = past_result(title.kind, sides, title.rules_name)
    except Refusal as refusal:
        review.ask(
            "row", table.key_of("row", first.number), f"{where}: {refusal.reason}.", _LEAVE_OUT
        )
        return None
    note = " · ".join(dict.fromkeys(tidy(note) for row in rows.rows for note in row.notes if note))
    if len(note) > LONGEST_GAME_NOTE:
        text = f"{where} has a note of over {LONGEST_GAME_NOTE} characters."
        options = {"shorten": "Keep its start", **_LEAVE_OUT}
        if review.ask("row", table.key_of("note", first.number), text, options) != "shorten":
            return None
    game = replace(game, note=note[:LONGEST_GAME_NOTE]) if note else game
    return _with_its_winner(game, rows, table, review)


def _chosen_title(in_pairs: bool, review: Review) -> Title:
    if "game" not in review.questions:
        likelier = PARTNERS_TITLE if in_pairs else USUAL_TITLE
        options = {cells.words(title.name): title.name for title in (likelier, *TITLES.values())}
        review.ask("file", "game", "Which game is it?", options, doubtful=False)
    chosen = review.questions["game"]
    # Until the user says, each game goes by whether it is between pairs.
    return TITLES[chosen.answer] if chosen.answered else PARTNERS_TITLE if in_pairs else USUAL_TITLE


def _winner_in(row: ScoreRow) -> str:
    """In a row for one player, the cell may say whether they won, or give their place."""
    said, place = cells.words(row.winner), cells.whole(row.winner)
    if len(row.scores) == 1 and (said in _YES or place == 1):
        return row.scores[0][0]
    return "" if said in {"", *_NO, *_TIES} or place is not None else row.winner


def _with_its_winner(
    game: AnyGame, rows: SheetGame, table: Table, review: Review
) -> AnyGame | None:
    said = set(filter(None, map(_winner_in, rows.rows)))
    keys = [name_key(name) for name in game.players]
    names = {
        part for cell in said for part in ([cell] if name_key(cell) in keys else _LIST.split(cell))
    }
    seats = {keys.index(key) if key in keys else None for key in map(name_key, names)}
    columns = {c for c, side in enumerate(game.columns) if seats & {*side}}
    # With a row a round, the column may name each round's winner.
    by_round = len({row.round for row in rows.rows}) > 1 and len(said) > 1
    if not said or by_round or (None not in seats and columns == {*game.winning_columns}):
        return game
    if None not in seats and len(columns) == 1 and columns < {*game.winning_columns}:
        return replace(game, tie_winner=columns.pop())
    number = rows.rows[0].number
    top = listed([game.column_names[column] for column in game.winning_columns])
    named = quoted(listed(sorted(said)))
    text = f"{table.name_of(number)} gives the win to {named}, but the top score to {top}."
    options = {"scores": "Go by the scores", **_LEAVE_OUT}
    return (
        game
        if review.ask("row", table.key_of("winner", number), text, options) == "scores"
        else None
    )
