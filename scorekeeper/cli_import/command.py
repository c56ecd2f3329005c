"""Running the import, with whatever answers the options or the person at the terminal give."""

import argparse
import asyncio
import io
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from scorekeeper.cli_import.options import (
    NOT_A_DAY,
    TO_TYPE,
    answers_in,
    check_spelling,
    names_things,
    options_for,
)
from scorekeeper.cli_import.printing import asked, option_lines, plan_lines
from scorekeeper.exchange import importing
from scorekeeper.exchange.errors import MOST_BYTES, BadFile
from scorekeeper.exchange.importing import Answers, OpenFile
from scorekeeper.exchange.plan import ImportPlan
from scorekeeper.exchange.spreadsheet.shapes import WHAT_WOULD_FIT
from scorekeeper.hosts.start import collect_garbage_rarely, show_upgrade
from scorekeeper.rules.words import count, sentence
from scorekeeper.store import startup
from scorekeeper.store.db.connection import STORE, Database, Disk
from scorekeeper.store.sync.review import TYPED, Question, Typed


def run(folder: Path, options: argparse.Namespace) -> None:
    collect_garbage_rarely()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal has no letters for must not fail an import that is done.
        sys.stdout.reconfigure(errors="replace")
    answers = answers_in(options)
    with options.file.open("rb") as file, ExitStack() as stack:
        trial = None
        if options.dry_run:
            trial = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        db = stack.enter_context(closing(Database(Disk(trial or folder))))
        data = file.read(MOST_BYTES + 1)
        opened = asyncio.run(importing.open_file(db, data, _show_progress, name=options.file.name))
        if trial:
            startup.open_a_copy(db, folder / STORE)
        else:
            startup.open_or_create(db, show_upgrade)
        asyncio.run(_import(db, opened, answers, options))


async def _import(
    db: Database, file: OpenFile, answers: dict[str, str], options: argparse.Namespace
) -> None:
    async def attempt() -> ImportPlan:
        if options.dry_run or names_things(options):
            plan = await importing.plan(db, file, answers)
            check_spelling(options, plan)
            if options.dry_run:
                return plan
        return await importing.apply(db, file, answers)

    plan = await attempt()
    while more := _more_answers(plan, file, answers, options):
        answers |= more
        plan = await attempt()
    for line in plan_lines(plan):
        print(line)
    questions = plan.review.unanswered
    if options.dry_run:
        to_answer = f"{count(len(questions), 'question')} to answer"
        print(f"Plan: {to_answer if questions else plan.summary}. Nothing was stored.")
    elif questions:
        first = questions[0]
        raise BadFile(f"nothing was stored. {asked(first)} Answer with {options_for(first)}")
    else:
        print(plan.report)


def _more_answers(
    plan: ImportPlan, file: OpenFile, answers: Answers, options: argparse.Namespace
) -> dict[str, str]:
    if not (questions := plan.review.unanswered):
        return {}
    if plan.refusal:
        raise BadFile(f"{plan.refusal.removesuffix('.')}; {WHAT_WOULD_FIT}")
    likelier = {question.key: question.likelier for question in questions if question.likelier}
    if options.accept and likelier:
        return likelier
    if sys.stdin and sys.stdin.isatty() and not options.dry_run:
        # One at a time, since an answer can settle or change the rest.
        return _ask(questions[0], file, answers)
    return {}


def _ask(question: Question, file: OpenFile, answers: Answers) -> dict[str, str]:
    print(asked(question))
    for number, line in enumerate(option_lines(question, file.previews(question, answers)), 1):
        print(f"  {number}. {line}")
    places = [place for place, answer in question.places.items() if not answer]
    if len(places) < 2:
        return {question.key: _answer_to(question, "")}
    if for_all := _answer_to(question, "For all of them, or Enter for one by one. ", optional=True):
        return {question.key: for_all}
    return {place.key: _answer_to(question, f"{sentence(place.label)}. ") for place in places}


def _answer_to(question: Question, lead: str, *, optional: bool = False) -> str:
    numbered = {str(number): option for number, option in enumerate(question.options, 1)}
    or_type = f", or {TYPED}{TO_TYPE[question.typed]}" if question.typed else ""
    if question.likelier:
        or_type += f" (Enter for “{question.options[question.likelier]}”)"
    while True:
        try:
            said = input(f"{lead}Type a number{or_type}: ").strip()
        except EOFError:
            raise BadFile("nothing was stored, since a question was not answered") from None
        if not said and (optional or question.likelier):
            return question.likelier or ""
        answer = numbered.get(said, TYPED + said.removeprefix(TYPED))
        if said and question.accepts(answer):
            return answer
        if said and question.typed is Typed.DATE:
            print(f"That {NOT_A_DAY}.")


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(
            f"Checked {done / total:.0%}" if done < total else " " * 20, end="\r", file=sys.stderr
        )
