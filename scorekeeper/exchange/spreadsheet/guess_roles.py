"""The likely role of each column, from its heading and what it holds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from statistics import fmean

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.cells import Cells
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.titles import title_named

_HEADINGS = {
    Role.DATE: r"(.*-)?(date|datum)(-.*)?|played(-on)?|started|when|day|night|timestamp",
    Role.TIME: r"(start-)?time|start|started-at",
    Role.NAME: r"(player-)?name|who|partners?|home|away|us|them|"
    r"(player|name|team|side|pair)(-?(\d+|[ab]))?",
    Role.SCORE: r"((round|hand|game)-)?(points|score|pts)",
    Role.RUNNING_TOTAL: r"(final|total|running|cumulative)(-(score|points|total))?",
    Role.GAME_NUMBER: r"(game|match|session|table)-?(id|number|no|num)|"
    r"id|match|session|table|no|number",
    Role.ROUND: r"(round|hand|deal)(-?(id|number|no|num))?|rd",
    Role.GAME: r"game(-type|-name)?|type|variant|rules",
    Role.WINNER: r"winners?|won-by|champion",
    Role.NOTE: r"(game-)?notes?|remarks?|comments?|venue|location|where|place",
}
_NO_PLAYER = set(
    """year yr week wk month day season number no num nr id index count total totals sum average avg
    mean median round rounds hand hands players game games place rank position margin difference
    gap spread minimum maximum worst
    diff minutes mins time duration length pot stake bid bids tricks taken won wins cards best
    highest lowest high low top winning winner result score scores points pts table date""".split()  # noqa: SIM905
)
_SMALL_WORDS = {"of", "the", "in", "per", "played", "s"}
_SCORE_ENDING = re.compile(r"(?<=\w)(['’]s)?[ _]+(score|points|pts|total)$", re.I)
_SAMPLED = 20
# From so many rows, a column that always follows from the others is no coincidence.
_ROWS_TO_BE_SURE = 3
_MOST_PLACES = 10
_SUMMARIES: dict[str, Callable[[Sequence[float]], float]] = {
    "sum": sum,
    "mean": fmean,
    "maximum": max,
}
# These happen by chance more often, so they are only ever a question.
_RARER_SUMMARIES: dict[str, Callable[[Sequence[float]], float]] = {
    "range": lambda scores: max(scores) - min(scores),
    "winning margin": lambda scores: max(scores) - sorted(scores)[-2:][0],
}


@dataclass(frozen=True)
class Guess:
    """A column's likely role."""

    role: Role
    # A clause: why it is left out, or what is in doubt.
    why: str = ""
    doubtful: bool = False


@dataclass(frozen=True, eq=False)
class _Column:
    """A heading, and the cells below it."""

    heading: str
    cells: Cells

    @cached_property
    def headed(self) -> Role | None:
        said = cells.words(self.heading)
        return next((role for role, names in _HEADINGS.items() if re.fullmatch(names, said)), None)

    @cached_property
    def values(self) -> list[str]:
        return [cell for cell in dict.fromkeys(self.cells) if not cells.says_absent(cell)]

    @cached_property
    def amounts(self) -> list[float | None]:
        return list(map(cells.amount, self.cells))

    def share(self, test: Callable[[str], object]) -> float:
        sample = list(islice(self.values, _SAMPLED))
        return sum(bool(test(cell)) for cell in sample) / max(1, len(sample))

    @cached_property
    def is_numbers(self) -> bool:
        return self.share(cells.may_be_a_score) >= 0.5

    @property
    def is_places(self) -> bool:
        named = cells.words(self.heading) in {"place", "rank", "position", "pos", "result"}
        return named and all(n is None or 1 <= n <= _MOST_PLACES for n in self.amounts)


def player_name(heading: str) -> str:
    """Ann's, from "Ann’s score"."""
    return _SCORE_ENDING.sub("", heading)


def guess_roles(headings: Cells, rows: Sequence[Cells]) -> list[Guess]:
    columns = [_Column(heading, [row[at] for row in rows]) for at, heading in enumerate(headings)]
    guesses = {column: guess for column in columns if (guess := _by_heading(column))}
    _choose_the_date(columns, guesses)
    names = [column for column, guess in guesses.items() if guess.role is Role.NAME]
    others = [column for column in columns if column not in guesses]
    with_names = _scores_for(names, others)
    if not with_names:
        guesses.update(
            dict.fromkeys(names, Guess(Role.LEFT_OUT, "has no scores to go with it", True))
        )
    guesses.update(with_names or _players_among(others))
    return [guesses.get(column, Guess(Role.LEFT_OUT, "is not needed")) for column in columns]


def _by_heading(column: _Column) -> Guess | None:
    """Only where what the column holds agrees."""
    role = column.headed
    if not column.values:
        return Guess(Role.LEFT_OUT, "has no scores" if any(column.cells) else "")
    if column.share(cells.names_a_round) > 0.5:
        return Guess(Role.ROUND)
    if role is Role.GAME and not column.share(title_named):
        doubt = "" if column.share(cells.has_digits) else "names no game that is kept here"
        return Guess(Role.GAME_NUMBER, doubt, bool(doubt))
    if role is Role.GAME_NUMBER and len(column.values) == len(column.cells):
        return Guess(Role.LEFT_OUT, "only numbers the rows")
    fits = {
        Role.TIME: column.share(dates.looks_like_a_time) > 0,
        Role.NAME: not column.is_numbers,
        Role.NOTE: not column.is_numbers,
        Role.WINNER: not column.is_numbers or set(column.values) <= {"0", "1"},
        **dict.fromkeys((Role.GAME_NUMBER, Role.ROUND, Role.GAME), True),
    }
    return Guess(role) if role and fits.get(role) else None


def _choose_the_date(columns: list[_Column], guesses: dict[_Column, Guess]) -> None:
    def is_called_date(column: _Column) -> bool:
        return "date" in cells.words(column.heading).split("-")

    dated = [
        column
        for column in columns
        if column not in guesses
        and (
            is_called_date(column) or (not column.is_numbers and column.share(dates.moment) >= 0.5)
        )
    ]
    dated.sort(key=lambda column: (not is_called_date(column), column.headed is not Role.DATE))
    guesses.update(dict.fromkeys(dated[1:], Guess(Role.LEFT_OUT, "is a second date")))
    guesses.update(dict.fromkeys(dated[:1], Guess(Role.DATE)))


def _scores_for(names: list[_Column], others: list[_Column]) -> dict[_Column, Guess]:
    """Nothing, unless the scores go with columns of names."""
    numbers = [column for column in others if column.is_numbers]
    if len(names) > 1:
        alike = {column.heading for column in names}
        theirs = [
            c
            for c in numbers
            if c.heading in alike or re.search("score|points|pts", cells.words(c.heading))
        ]
        if len(names) in (len(theirs), 2 * len(theirs)):
            return dict.fromkeys(theirs, Guess(Role.SCORE))
    for role in (Role.SCORE, Role.RUNNING_TOTAL):
        if names and (headed := [column for column in numbers if column.headed is role]):
            scores = {headed[0]: Guess(role, "is one of several with scores", len(headed) > 1)}
            return scores | {column: Guess(Role.WINNER) for column in numbers if column.is_places}
    if len(numbers) != 1:
        return {}
    (only,) = numbers
    sure = cells.words(only.heading) == "result" and not only.is_places
    guess = {only: Guess(Role.SCORE, "may hold the scores, or something else", not sure)}
    words = [column for column in others if not column.is_numbers]
    if not names and words:
        return {**guess, words[0]: Guess(Role.NAME, "may hold the names", True)}
    return guess if names else {}


def _players_among(columns: list[_Column]) -> dict[_Column, Guess]:
    guesses = {column: _as_a_player(column) for column in columns}
    players: list[_Column] = []
    for column in (column for column in columns if guesses[column].role is Role.PLAYER):
        name = player_name(column.heading)
        if name != column.heading and any(player_name(each.heading) == name for each in players):
            guesses[column] = Guess(Role.LEFT_OUT, f"is a second column for {name}", True)
        else:
            players.append(column)
    # Last first, since a summary usually follows what it sums up.
    for column in players[::-1]:
        at = players.index(column)
        before, others = players[:at], players[:at] + players[at + 1 :]
        summary = _as_a_summary(column, before, follows=True)
        if summary := summary or _as_a_summary(column, others, follows=False):
            guesses[column] = summary
            players.remove(column)
    return guesses


def _as_a_player(column: _Column) -> Guess:
    if not column.is_numbers:
        some = any(cells.whole(cell) is not None for cell in column.values)
        return Guess(Role.LEFT_OUT, "holds words" + (" as well as numbers" if some else ""), some)
    if not column.heading:
        return Guess(Role.LEFT_OUT, "has numbers but no heading", True)
    said = set(cells.words(player_name(column.heading)).split("-")) - _SMALL_WORDS
    if said & _NO_PLAYER or not any(letter.isalpha() for letter in column.heading):
        sure = said <= _NO_PLAYER or not any(map(str.isalpha, "".join(said - _NO_PLAYER)))
        return Guess(Role.LEFT_OUT, "is not named like a player", not sure)
    numbers = [number for number in column.amounts if number is not None]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    if len(numbers) >= _ROWS_TO_BE_SURE and steps == {1}:
        return Guess(Role.LEFT_OUT, "counts up by one", True)
    if numbers and min(numbers) >= dates.YEARS[0]:
        return Guess(Role.LEFT_OUT, "holds numbers as large as years", True)
    return Guess(Role.PLAYER)


def _as_a_summary(column: _Column, others: list[_Column], *, follows: bool) -> Guess | None:
    rows = [
        (own, [number for number in row if number is not None])
        for own, *row in zip(column.amounts, *(other.amounts for other in others), strict=True)
    ]
    rows = [(own, theirs) for own, theirs in rows if theirs]
    if len(others) < 2 or all(len(set(theirs)) == 1 for _, theirs in rows):
        return None
    rarer = _RARER_SUMMARIES if follows and len(rows) > 1 else {}
    for name, summary in (_SUMMARIES | rarer).items():
        if name != "sum" and len(rows) == 1 and not follows:
            continue
        slack = 0.5 if name == "mean" else 0
        if all(own is not None and abs(own - summary(theirs)) <= slack for own, theirs in rows):
            has_a_twin = any(other.amounts == column.amounts for other in others)
            # A tie, or a pair listed singly, has the others' highest score too.
            only_level = has_a_twin and (not follows or len(rows) == 1 or len(others) < 4)
            if summary is max and only_level and cells.words(column.heading) != "max":
                continue
            sure = len(rows) >= _ROWS_TO_BE_SURE and not has_a_twin and name not in rarer
            return Guess(Role.LEFT_OUT, f"is the others’ {name}", not sure)
    return None
