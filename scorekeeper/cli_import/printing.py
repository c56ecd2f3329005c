"""A plan as lines of text: its columns, its questions, and then its people and games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from scorekeeper.cli_import.options import options_for
from scorekeeper.exchange.plan import (
    OUTCOME_WORDS,
    ImportPlan,
    PersonInFile,
    Preview,
    preview_in_words,
    totals_in_words,
)
from scorekeeper.exchange.spreadsheet.questions import ReadTab, TableQuestion
from scorekeeper.local_time import local
from scorekeeper.rules.words import listed, sentence
from scorekeeper.store.sync.plan import Outcome, PlannedGame
from scorekeeper.store.sync.questions import GameOffer, WhoIs
from scorekeeper.store.sync.review import TYPED, Question

T = TypeVar("T")

_MOST_LISTED = 50


def plan_lines(plan: ImportPlan) -> Iterator[str]:
    yield from _columns(plan)
    questions = sorted(plan.review.questions.values(), key=lambda question: not question.is_open)
    yield from _section("Questions", [line for each in questions for line in _question(each)], str)
    if plan.review.unanswered:
        return
    yield from _section("People", plan.people, _person)
    changed = [game for game in plan.changes.games if game.outcome is not Outcome.ALREADY_HERE]
    # Whatever goes comes first, so that it is never among the lines that are cut.
    changed.sort(key=lambda game: game.outcome is Outcome.ADDED)
    yield from _section("Games", changed, _game)
    yield from _section(
        "Left out", [line for lines in plan.left_out.values() for line in lines], str
    )
    yield from _section("Also", list(plan.review.notes), str)


def asked(question: Question) -> str:
    text = f"{question.text} {question.complaint}".strip()
    if isinstance(question, TableQuestion) and question.table.tab and not text.startswith("Tab"):
        return f"{question.table.name}: {text}"
    return text


def option_lines(question: Question, previews: Mapping[str, Preview]) -> Iterator[str]:
    for option, words in question.options.items():
        if option in previews:
            words = f"{words}. {': '.join(filter(None, preview_in_words(previews[option])))}"
        yield words


def _columns(plan: ImportPlan) -> Iterator[str]:
    for mapping in plan.sheet.mappings if plan.sheet else ():
        roles = (f"{c.heading or '(no heading)'}: {role}" for c, role in mapping.roles.items())
        yield f"{mapping.table.name if mapping.table.tab else 'Columns'}: {', '.join(roles)}"


def _question(question: Question) -> Iterator[str]:
    if question.is_open:
        yield f"? {asked(question)} ({options_for(question)})"
        open_places = [place for place, answer in question.places.items() if not answer]
        if len(question.places) > 1:
            yield from (f"    {place.key}: {place.label}" for place in open_places[:_MOST_LISTED])
    elif not isinstance(question, ReadTab | GameOffer) and not _is_plainly_them(question):
        answers = dict.fromkeys(filter(None, question.places.values())) or [question.answer]
        said = (question.options.get(each, each.removeprefix(TYPED)) for each in answers)
        yield f"{asked(question)} → {', '.join(said)}"


def _is_plainly_them(question: Question) -> bool:
    return isinstance(question, WhoIs) and not (question.must_be_answered or question.given)


def _person(person: PersonInFile) -> str:
    name = person.player.name
    also = f" (as {person.name})" if person.name != name else ""
    return f"{name}{also}{', new' if person.is_new else ''}: {person.record}"


def _game(planned: PlannedGame) -> str:
    game = planned.game
    parts = [OUTCOME_WORDS[planned.outcome][0]]
    if when := planned.content.when:
        parts.append(f"{when.day}{f' {local(when.started):%H:%M}' if when.started else ''}")
    parts += [game.title, totals_in_words(game)]
    if game.decided:
        parts.append(f"won by {listed([game.column_names[at] for at in game.winning_columns])}")
    if game.note:
        parts.append(f"“{' / '.join(game.note.splitlines())}”")
    line = sentence(" · ".join(parts))
    if offer := planned.offer:
        other = next(option for option in offer.options if option != offer.answer)
        line += f"\n    {offer.text} {offer.options[other]} with --answer {offer.key}={other}"
    return line


def _section(title: str, items: Sequence[T], line: Callable[[T], str]) -> Iterator[str]:
    if items:
        yield f"{title}:"
    yield from (f"  {line(item)}" for item in items[:_MOST_LISTED])
    if len(items) > _MOST_LISTED:
        yield f"  … and {len(items) - _MOST_LISTED:,} more."
