"""The command's options, each of which answers a question."""

import argparse
import shlex

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import BadFile
from scorekeeper.exchange.plan import ImportPlan
from scorekeeper.exchange.spreadsheet.questions import (
    ANY_DATE,
    ANY_ROWS,
    PLAYERS,
    WHICH_GAME,
    ColumnMeaning,
    RowMeaning,
    WhichGame,
    column_key,
)
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.exchange.spreadsheet.titles import TITLES
from scorekeeper.rules.names import name_key
from scorekeeper.rules.words import listed
from scorekeeper.store.sync.questions import person_key
from scorekeeper.store.sync.review import LEAVE_OUT, TYPED, Question, Typed
from scorekeeper.when import YEARS

TO_TYPE = {Typed.DATE: "YYYY-MM-DD", Typed.SCORE: "NUMBER", Typed.PLAYER: "NAME"}
NOT_A_DAY = f"is not a day from {YEARS[0]} up to today, written as 2025-12-26"


def add_options(parser: argparse.ArgumentParser) -> None:
    def several(option: str, metavar: str, about: str) -> None:
        parser.add_argument(option, action="append", default=[], metavar=metavar, help=about)

    orders = (dates.DAY_FIRST, dates.MONTH_FIRST)
    meanings = (RowMeaning.GAMES, RowMeaning.POINTS, RowMeaning.TOTALS)
    accept = "take each likelier answer; a question of what the file means has none"
    parser.add_argument("--dry-run", action="store_true", help="only print the plan")
    parser.add_argument("--accept", action="store_true", help=accept)
    parser.add_argument("--game", choices=TITLES, help="for a spreadsheet that does not say")
    parser.add_argument("--rows", choices=meanings, help="where several rows could be one game")
    parser.add_argument("--dates", choices=orders, help="for dates such as 03/04/2025")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="for games that have none")
    parser.add_argument("--players", metavar="NAME,…", help="the columns that are players")
    several("--skip-column", "HEADING", "a column to leave out")
    several("--column", "HEADING=ROLE", "what a column means")
    several("--same", "NAME=PLAYER", "someone in the file who is a player here")
    several("--answer", "KEY=ANSWER", "any other answer, as a question gives it")


def answers_in(options: argparse.Namespace) -> dict[str, str]:
    if options.date and not dates.given_day(options.date):
        raise BadFile(f"the date {options.date} {NOT_A_DAY}")
    answers = {
        WHICH_GAME: options.game,
        ANY_ROWS: options.rows,
        dates.DateOrder.KEY: options.dates,
        ANY_DATE: options.date and TYPED + options.date,
        PLAYERS: options.players,
        **{column_key(heading): role for heading, role in _roles(options)},
        **{person_key(name): TYPED + player for name, player in _pairs(options.same)},
        **dict(_pairs(options.answer)),
    }
    return {key: answer for key, answer in answers.items() if answer}


def names_things(options: argparse.Namespace) -> bool:
    return bool(options.players or options.column or options.skip_column or options.same)


def check_spelling(options: argparse.Namespace, plan: ImportPlan) -> None:
    """A misspelt option must not leave its column or its person as they were."""
    mappings = plan.sheet.mappings if plan.sheet else []
    columns = {column.key for mapping in mappings for column in mapping.roles}
    players = options.players.split(",") if options.players else []
    for heading in (*players, *(heading for heading, _ in _roles(options))):
        if name_key(heading) not in columns:
            raise BadFile(f"no column is headed {heading}")
    for name, _ in _pairs(options.same):
        if plan.changes.people and person_key(name) not in plan.review.questions:
            raise BadFile(f"nothing in the file asks about {name}")


def options_for(question: Question) -> str:
    """Those that would answer it."""
    match question:
        case ColumnMeaning():
            role = shlex.quote(f"{question.column_key}={question.maybe}")
            return f"--column {role} or --skip-column {shlex.quote(question.column_key)}"
        case dates.DateOrder():
            ways = [f"--dates {order}" for order in question.options]
        case WhichGame():
            return f"--game {listed(list(question.options), 'or')}"
        case RowMeaning() if not question.table.tab:
            ways = [f"--rows {meaning}" for meaning in question.options]
        case _:
            ways = [_answer(question.key, option) for option in question.options]
    if question.shared_key == ANY_DATE:
        ways.insert(0, "--date YYYY-MM-DD")
    if question.typed:
        place = next((place for place, answer in question.places.items() if not answer), None)
        ways.append(_answer(place.key if place else question.key, TYPED + TO_TYPE[question.typed]))
    if question.likelier:
        ways.insert(0, "--accept")
    return " or ".join(ways)


def _answer(key: str, answer: str) -> str:
    return f"--answer {shlex.quote(f'{key}={answer}')}"


def _roles(options: argparse.Namespace) -> list[tuple[str, str]]:
    roles = [*_pairs(options.column), *((heading, LEAVE_OUT) for heading in options.skip_column)]
    if any(role not in tuple(Role) for _, role in roles):
        raise BadFile(f"a column’s role is one of {', '.join(sorted(Role))}")
    return roles


def _pairs(given: list[str]) -> list[tuple[str, str]]:
    if stray := [each for each in given if "=" not in each]:
        raise BadFile(f"{stray[0]} needs an = and then its answer")
    return [(key, answer) for key, _, answer in (each.partition("=") for each in given)]
