"""The import command: it prints the plan, and asks its questions at a terminal."""

import argparse
import asyncio
import shlex
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from scorekeeper.exchange import dates, importing
from scorekeeper.exchange.errors import MOST_BYTES, BadFile
from scorekeeper.exchange.importing import Plan
from scorekeeper.exchange.spreadsheet.titles import TITLES
from scorekeeper.hosts.start import collect_garbage_rarely, show_upgrade
from scorekeeper.rules.names import name_key
from scorekeeper.rules.words import count
from scorekeeper.store.db import startup
from scorekeeper.store.db.connection import Database, Disk
from scorekeeper.store.sync.match_players import person_key
from scorekeeper.store.sync.plan import TYPED, Question

_MOST_LISTED = 30
_TO_TYPE = {"date": "YYYY-MM-DD", "number": "NUMBER", "player": "NAME"}


def add_options(parser: argparse.ArgumentParser) -> None:
    def several(option: str, metavar: str, about: str) -> None:
        parser.add_argument(option, action="append", default=[], metavar=metavar, help=about)

    parser.add_argument("--dry-run", action="store_true", help="only print the plan")
    parser.add_argument("--accept", action="store_true", help="take each likelier answer")
    parser.add_argument("--game", choices=TITLES, help="for a spreadsheet that does not say")
    parser.add_argument("--dates", choices=dates.ORDERS, help="for dates such as 03/04/2025")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="for games that have none")
    parser.add_argument("--players", metavar="NAME,…", help="the columns that are players")
    several("--skip-column", "HEADING", "a column to leave out")
    several("--column", "HEADING=ROLE", "what a column means")
    several("--same", "NAME=PLAYER", "someone in the file who is a player here")
    several("--answer", "KEY=ANSWER", "any other answer, as a question gives it")
    parser.add_argument("file", type=Path, metavar="FILE")


def run(folder: Path, options: argparse.Namespace) -> None:
    collect_garbage_rarely()
    with options.file.open("rb") as file, ExitStack() as stack:
        if options.dry_run and not folder.exists():
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        db = stack.enter_context(closing(Database(Disk(folder))))
        data = file.read(MOST_BYTES + 1)
        opened = asyncio.run(importing.open_file(db, data, _show_progress, name=options.file.name))
        startup.open_or_create(db, show_upgrade)
        asyncio.run(_import(db, opened, options))


async def _import(db: Database, file: importing.OpenFile, options: argparse.Namespace) -> None:
    answers, attempt = _answers(options), importing.plan if options.dry_run else importing.apply
    named = [key for key in answers if key.startswith(("column:", "person:"))]
    if named or options.players:
        _check_spelling(await importing.plan(db, file, answers), options, named)
    plan = await attempt(db, file, answers)
    while (questions := plan.review.unanswered) and not options.dry_run:
        if options.accept:
            answers |= {question.key: question.answer for question in questions}
        elif sys.stdin and sys.stdin.isatty():
            # One answer about the columns can settle or change all the rest.
            if questions[0].topic == "column":
                questions = questions[:1]
            answers |= {question.key: _ask(question) for question in questions}
        else:
            break
        plan = await attempt(db, file, answers)
    for line in _lines(plan):
        print(line)
    if options.dry_run:
        print(f"Plan: {plan.summary}. Nothing was stored.")
    elif questions:
        first = questions[0]
        more = f", or answer all {len(questions):,} with --accept" if questions[1:] else ""
        raise BadFile(f"nothing was stored. {first.text} Answer with {_options_for(first)}{more}")
    else:
        print(plan.report)


def _answers(options: argparse.Namespace) -> dict[str, str]:
    def pairs(given: list[str]) -> list[tuple[str, str]]:
        if stray := [each for each in given if "=" not in each]:
            raise BadFile(f"{stray[0]} needs an = and then its answer")
        return [(key, answer) for key, _, answer in (each.partition("=") for each in given)]

    columns = [*pairs(options.column), *((name, "leave-out") for name in options.skip_column)]
    answers = {
        "game": options.game,
        "dates": options.dates,
        "date": options.date and TYPED + options.date,
        "players": options.players,
        **{f"column:{name_key(heading)}": role for heading, role in columns},
        **{person_key(name): TYPED + player for name, player in pairs(options.same)},
        **dict(pairs(options.answer)),
    }
    return {key: answer for key, answer in answers.items() if answer}


def _check_spelling(plan: Plan, options: argparse.Namespace, keys: list[str]) -> None:
    """A misspelt option must not leave its column or its person as they were."""
    questions = plan.review.questions
    for name in options.players.split(",") if options.players else ():
        if f"column:{name_key(name)}" not in questions:
            raise BadFile(f"no column is headed {name}")
    for key in keys:
        topic, _, about = key.partition(":")
        if key not in questions and topic == "column":
            raise BadFile(f"no column is headed {about}")
        if key not in questions:
            raise BadFile(f"nothing in the file asks about {about}")
        if topic == "column" and not questions[key].answered:
            raise BadFile(f"a column’s role is one of {', '.join(sorted(questions[key].options))}")


def _options_for(question: Question) -> str:
    topic, _, about = question.key.partition(":")
    if question.topic == "column":
        return f"--column {shlex.quote(f'{about}=player')}, or --skip-column {shlex.quote(about)}"
    if question.key == "dates":
        return " or ".join(f"--dates {order}" for order in dates.ORDERS)
    typed = [TYPED + _TO_TYPE[question.typed]] if question.typed else []
    ways = [
        f"--answer {shlex.quote(f'{question.key}={each}')}" for each in (*question.options, *typed)
    ]
    if topic == "date" and "keep" not in question.options:
        ways.insert(0, "--date YYYY-MM-DD")
    return " or ".join(ways)


def _ask(question: Question) -> str:
    answers = dict(enumerate(question.options, 1))
    print(question.text)
    for number, answer in answers.items():
        print(f"  {number}. {question.options[answer]}")
    or_type = f", or {TYPED}{_TO_TYPE[question.typed]}" if question.typed else ""
    while True:
        try:
            said = input(f"Type a number{or_type} (Enter for 1): ").strip() or "1"
        except EOFError:
            raise BadFile("nothing was stored, since a question was not answered") from None
        if said.isdecimal() and int(said) in answers:
            return answers[int(said)]
        if question.typed and said not in map(str, answers):
            return TYPED + said.removeprefix(TYPED)


def _lines(plan: Plan) -> list[str]:
    lines = []
    for table, layout in plan.tables:
        roles = (
            f"{heading or '(no heading)'}: {role}"
            for heading, role in zip(layout.headings, layout.roles, strict=True)
        )
        lines.append(f"{f'Sheet {table.sheet}' if table.sheet else 'Columns'}: {', '.join(roles)}")
    lines += _capped(list(plan.review.notes))
    said = []
    for question in plan.review.questions.values():
        if question.doubtful and not question.answered:
            said.append(f"? {question.text} ({_options_for(question)})")
        elif question.topic not in ("column", "sheet"):
            said.append(
                f"{question.text} → {question.options.get(question.answer, question.answer[1:])}"
            )
    return lines + _capped(sorted(said, key=lambda line: not line.startswith("?")))


def _capped(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return lines[:_MOST_LISTED] + ([f"… and {count(more, 'line')} more."] if more > 0 else [])


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(
            f"Checked {done / total:.0%}" if done < total else " " * 20, end="\r", file=sys.stderr
        )
