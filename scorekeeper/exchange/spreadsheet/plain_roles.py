"""The role that each column's heading gives it, where what it holds is of that kind."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet import cells, doubts, headings
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.roles import SCORE_ROLES, Role
from scorekeeper.exchange.spreadsheet.titles import names_a_title
from scorekeeper.rules.names import name_key


@dataclass(frozen=True)
class Doubt:
    """A column that is not plain, and must be asked about."""

    # A clause about the column.
    why: str
    maybe: Role


Roles = dict[Column, Role | Doubt]


def plain_roles(columns: Sequence[Column]) -> Roles:
    """Any that is not among them is left out. Several may be given the role of the date."""
    roles: Roles = {}
    for column in columns:
        if role := _label_role(column):
            roles[column] = role
    if Role.ROUND not in roles.values():
        roles |= dict.fromkeys(filter(_counts_the_cards, columns), Role.ROUND)
    rest = [column for column in columns if column.values and column not in roles]
    numbers = [column for column in rest if column.may_hold_scores]
    words = [column for column in rest if not column.may_hold_scores]
    names = _name_columns(words, numbers, roles)
    if names or _has_scores_and_no_players(numbers):
        roles |= _with_names(names, words, numbers, has_rounds=Role.ROUND in roles.values())
    else:
        roles |= _with_players(words, numbers)
    for column in words:
        if column not in roles and any(map(names_a_title, column.values)):
            roles[column] = Doubt("has the name of a game in it", Role.GAME)
    return roles


def _label_role(column: Column) -> Role | None:
    """For a column that says which game a row is of, or something about it."""
    role = column.headed
    if not column.values:
        return None
    if role is Role.DATE or column.holds_dates:
        return Role.DATE
    if column.mostly(headings.names_a_round) and role is not Role.NOTE:
        return Role.ROUND
    if role is Role.GAME and _numbers_the_games(column):
        return Role.GAME_NUMBER
    if role is None and headings.heads_places(column.heading) and not column.may_hold_scores:
        return Role.WINNER
    if role is None and column.mostly(headings.names_a_game):
        return Role.GAME_NUMBER
    holds_that = {
        Role.TIME: any(map(dates.looks_like_a_time, column.values)),
        Role.NOTE: not (column.holds_numbers and headings.heads_places(column.heading)),
        Role.WINNER: not column.holds_numbers or set(column.values) <= {"0", "1"},
        Role.GAME_NUMBER: True,
        Role.ROUND: True,
        Role.GAME: True,
    }
    return role if role and holds_that.get(role) else None


def _counts_the_cards(column: Column) -> bool:
    return cells.words(column.heading) == "cards" and column.may_hold_scores


def _numbers_the_games(column: Column) -> bool:
    return column.mostly(cells.has_digits) and not any(map(names_a_title, column.values))


def _name_columns(words: list[Column], numbers: list[Column], roles: Roles) -> list[Column]:
    names = [column for column in words if column.headed is Role.NAME]
    sides = [column for column in words if headings.may_head_a_side(column.heading)]
    scores = [column for column in numbers if _is_headed_as_scores(column, names + sides)]
    if len(scores) >= len(names + sides) and not _has_players(numbers):
        names += sides
    if any(headings.whose(column.heading) == "los" for column in names):
        names += [column for column, role in roles.items() if role is Role.WINNER]
        if not scores:
            # Winner and Loser are only remarks on a column for each player.
            return []
    return sorted(names, key=lambda column: column.at)


def _is_headed_as_scores(column: Column, names: Sequence[Column]) -> bool:
    heads_a_name_too = any(name_key(column.heading) == name_key(name.heading) for name in names)
    return heads_a_name_too or column.headed in SCORE_ROLES or _is_someones_score(column, names)


def _is_someones_score(column: Column, names: Sequence[Column]) -> bool:
    """Such as "Home score", or "Score 1"."""
    whose = headings.whose(column.heading)
    is_theirs = any(headings.whose(name.heading) == whose for name in names)
    return bool(whose) and is_theirs and headings.mentions_points(column.heading)


def _has_players(numbers: Sequence[Column]) -> bool:
    return sum(headings.could_head_a_player(column.heading) for column in numbers) > 1


def _has_scores_and_no_players(numbers: Sequence[Column]) -> bool:
    return any(column.headed in SCORE_ROLES for column in numbers) and not _has_players(numbers)


def _with_names(
    names: list[Column], words: list[Column], numbers: list[Column], *, has_rounds: bool
) -> Roles:
    """For a table whose cells have the names, with scores beside them."""
    roles: Roles = dict.fromkeys(names, Role.NAME)
    headed = [column for column in numbers if _is_headed_as_scores(column, names)]
    # A round's score says all that a running total beside it would.
    scores = [column for column in headed if not _runs_on(column, has_rounds=has_rounds)] or headed
    for column in scores:
        roles[column] = _score_role(column, has_rounds=has_rounds)
    if not names:
        roles |= dict.fromkeys(words, Doubt("may hold the names", Role.NAME))
    elif len(scores) > len(names):
        roles |= dict.fromkeys(scores, Doubt("is one of several with scores", Role.SCORE))
    elif scores and len(names) > len(scores) and not _are_partners(names):
        roles |= dict.fromkeys(names, Doubt("is one of several with names", Role.NAME))
    for column in numbers:
        if column not in headed and (role := _beside_names(column, has_scores=bool(scores))):
            roles[column] = role
    if not scores and _has_players(numbers):
        players = [column for column in numbers if headings.could_head_a_player(column.heading)]
        roles |= dict.fromkeys(players, Doubt("has numbers beside a column of names", Role.PLAYER))
    return roles


def _runs_on(column: Column, *, has_rounds: bool) -> bool:
    says_total = headings.heads_a_total_of_points(column.heading)
    return column.headed is Role.RUNNING_TOTAL or (has_rounds and says_total)


def _score_role(column: Column, *, has_rounds: bool) -> Role | Doubt:
    if not _runs_on(column, has_rounds=has_rounds):
        return Role.ROUND_SCORE if column.headed is Role.ROUND_SCORE else Role.SCORE
    if has_rounds:
        return Role.RUNNING_TOTAL
    return Doubt("may run on from game to game, since there are no rounds", Role.SCORE)


def _are_partners(names: Sequence[Column]) -> bool:
    first_words = {cells.words(column.heading).partition("-")[0] for column in names}
    return len(first_words) == 1 or "partner" in first_words


def _beside_names(column: Column, *, has_scores: bool) -> Role | Doubt | None:
    heading = column.heading
    if has_scores and headings.heads_places(heading):
        return Role.WINNER
    if headings.heads_row_numbers(heading):
        return Role.GAME_NUMBER if len(column.values) < len(column.cells) else None
    if headings.explains_a_score(heading):
        return None
    return Doubt("has numbers that may be the scores, or something else", Role.SCORE)


def _with_players(words: list[Column], numbers: list[Column]) -> Roles:
    """For a table with a column for each player."""
    roles: Roles = {}
    for column in words:
        if headings.could_head_a_player(column.heading) and any(
            map(_is_like_a_score, column.values)
        ):
            roles[column] = Doubt("has a number among its words", Role.PLAYER)
    named: set[str] = set()
    for column in numbers:
        name = headings.player_headed(column.heading)
        if headings.is_about_the_game(column.heading):
            continue
        if not column.heading:
            roles[column] = Doubt("has numbers but no heading", Role.PLAYER)
        elif not headings.could_head_a_player(column.heading):
            roles[column] = Doubt("has numbers, but is not headed like a player", Role.PLAYER)
        elif name_key(name) in named:
            roles[column] = Doubt(f"is a second column for {name}", Role.PLAYER)
        else:
            roles[column] = Role.PLAYER
            named.add(name_key(name))
    roles |= _further_columns(numbers, named)
    players = [column for column, role in roles.items() if role is Role.PLAYER]
    for column in players:
        if why := doubts.about_a_player(column, players):
            roles[column] = Doubt(why, Role.PLAYER)
    return roles


def _is_like_a_score(cell: str) -> bool:
    """Such as "99*", or "Cat 99"."""
    is_a_moment = dates.looks_like_a_time(cell) or dates.moment(cell)
    return len(cell.split()) <= 2 and cells.has_digits(cell) and not is_a_moment


def _further_columns(numbers: list[Column], named: set[str]) -> Roles:
    """Such as "Ann nils" and "Bob nils". One alone is more likely another Ann."""
    by_ending: dict[str, Roles] = defaultdict(dict)
    for column in numbers:
        name, _, ending = column.heading.rpartition(" ")
        if name_key(name) in named and name_key(column.heading) in named:
            by_ending[name_key(ending)][column] = Doubt(
                f"is a second column for {name}", Role.PLAYER
            )
    roles: Roles = {}
    for alike in by_ending.values():
        if len(alike) > 1:
            roles |= alike
    return roles
