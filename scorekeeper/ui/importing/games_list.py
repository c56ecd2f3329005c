"""The games of an import, each as it will be stored, and all that is left out."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import TypeVar

import flet as ft

from scorekeeper.exchange.spreadsheet.questions import WHICH_GAME
from scorekeeper.rules.words import count, listed
from scorekeeper.store.sync.plan import Outcome, PlannedGame
from scorekeeper.store.sync.questions import ANOTHER, CorrectedSheet, PlayerOffer
from scorekeeper.store.sync.review import Question
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.importing.page_card import page_card
from scorekeeper.ui.importing.tags import OUTCOME_TAGS, tag
from scorekeeper.ui.importing.work import Answer, ImportWork
from scorekeeper.ui.parts.buttons import button, chip, flow, with_its_key
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.lists import RULED, list_row
from scorekeeper.ui.parts.paging import ROWS_A_PAGE, one_page, pager, within_the_list
from scorekeeper.ui.parts.score_tiles import score_tiles
from scorekeeper.ui.parts.text import hint, label, spoken, text
from scorekeeper.ui.session import this_session
from scorekeeper.ui.wording import dotted, outcome, score_line, some_of, span_of_days, time_of_day

T = TypeVar("T")

_GAMES_A_PAGE = 5
_NOTES_SHOWN = 6
# For a game's date, where its scores lie beside that, and the least width for it.
_DATE_WIDTH = 150
_ROOM_BESIDE = 600
_CHANGING = "changing"
_HERE = "here"
_LEFT_OUT = "left out"


class GamesList:
    """Those that change are listed. The rest open with a tap."""

    def __init__(self, work: ImportWork) -> None:
        self._work = work
        self._pages: dict[str, int] = {}
        self._opened: set[str] = set()

    def view(self, width: float) -> ft.Control:
        plan = self._work.plan
        games = sorted(plan.changes.games, key=_moment, reverse=True)
        here = [game for game in games if game.outcome is Outcome.ALREADY_HERE]
        changing = [game for game in games if game.outcome is not Outcome.ALREADY_HERE]
        if len(changing) > _GAMES_A_PAGE:
            # Whatever goes, or has a choice, must not be on a later page.
            changing.sort(key=lambda game: not game.offer)
        left_out = [line for lines in plan.left_out.values() for line in lines]
        parts = listed([count(len(lines), part) for part, lines in plan.left_out.items()])

        def row(game: PlannedGame) -> ft.Control:
            return self._game_row(game, width)

        lists = [self._paged(_CHANGING, changing, row, _GAMES_A_PAGE)]
        if here:
            lists.append(self._opener(_HERE, f"{count(len(here), 'game')} here already"))
        if _HERE in self._opened:
            lists.append(self._paged(_HERE, here, row, _GAMES_A_PAGE))
        if left_out:
            lists.append(self._opener(_LEFT_OUT, f"{parts} left out"))
        if _LEFT_OUT in self._opened:
            lists.append(self._paged(_LEFT_OUT, left_out, _line, ROWS_A_PAGE))
        return page_card(stack([self._about(), *self._remarks()], scale.GAP), stack(lists, 0))

    def _about(self) -> ft.Control:
        games = self._work.plan.counted_games
        titles = {game.content.results[0].title for game in games if game.content.results}
        days = [game.content.when.day for game in games if game.content.when]
        what = dotted(some_of(sorted(titles)), count(len(games), "game"))
        span = text(span_of_days(min(days), max(days))) if days else None
        return stack([label(what), span], scale.HAIR)

    def _remarks(self) -> list[ft.Control]:
        plan = self._work.plan
        questions = plan.review.questions
        remarks: list[ft.Control] = [
            text(f"Replaces {earlier.description}.", scale.LARGE_TEXT)
            for earlier in plan.changes.replaces
        ]
        if rules := plan.changes.rule_sets:
            remarks.append(text(f"Adds {count(rules, 'set')} of house rules."))
        remarks += map(text, list(plan.review.notes)[:_NOTES_SHOWN])
        for question in questions.values():
            if isinstance(question, PlayerOffer):
                remarks += [text(question.text), self._options(question)]
        keys = [
            button("No, it is another sheet", Do(self._answer, question, ANOTHER))
            for question in plan.review.unanswered
            if isinstance(question, CorrectedSheet)
        ]
        if WHICH_GAME in questions:
            title = questions[WHICH_GAME].options[questions[WHICH_GAME].answer]
            keys.append(button(f"Not {title}?", Do(self._toggle, WHICH_GAME)))
        if keys:
            remarks.append(flow(keys))
        if WHICH_GAME in self._opened and WHICH_GAME in questions:
            remarks.append(self._options(questions[WHICH_GAME]))
        return remarks

    def _options(self, question: Question) -> ft.Control:
        return flow(
            [
                chip(
                    words,
                    Do(self._answer, question, option),
                    chosen=option == question.answer,
                    name=f"{words}: {question.text}",
                )
                for option, words in question.options.items()
            ]
        )

    def _opener(self, name: str, title: str) -> ft.Control:
        is_open = name in self._opened
        arrow = ft.Icon(ft.Icons.EXPAND_MORE if is_open else ft.Icons.CHEVRON_RIGHT, theme.PENCIL)
        words = text(title, scale.LARGE_TEXT, weight=700, expand=True)
        least = ft.Container(height=scale.DISC)
        return list_row(title, [words, least, arrow], Do(self._toggle, name))

    def _paged(
        self, name: str, items: Sequence[T], row: Callable[[T], ft.Control], each: int
    ) -> ft.Control:
        page = within_the_list(self._pages.get(name, 0), len(items), each)
        rows = [row(item) for item in one_page(items, page, each)]
        keys = pager(page, len(items), each, lambda to: self._pages.update({name: to}))
        below = ft.Container(keys, padding=ft.Padding.only(bottom=scale.GAP)) if keys else None
        return stack([*rows, below], 0)

    def _game_row(self, planned: PlannedGame, width: float) -> ft.Control:
        game = planned.game
        when = planned.content.when
        words, ground = OUTCOME_TAGS[planned.outcome]
        day = f"{when.day.day} {when.day:%b %Y} {time_of_day(when)}".strip() if when else "No date"
        heads = [text(day, weight=700), tag(words, ground)]
        grow = this_session().text_scale
        face: list[ft.Control]
        if width >= _ROOM_BESIDE * grow:
            left = ft.Column(heads, spacing=scale.HAIR, width=_DATE_WIDTH * grow)
            face = [ft.Row([left, score_tiles(game, width - _DATE_WIDTH * grow)], spacing=0)]
        else:
            face = [flow(heads), score_tiles(game, width)]
        state = "" if game.decided else outcome(game)
        is_renamed = game.title if planned.outcome is Outcome.UPDATED else ""
        about = dotted(is_renamed, state, game.note and f"“{game.note}”")
        if about:
            face.append(hint(about))
        said = ". ".join(
            filter(None, (f"{day}, {words}: {outcome(game)}", score_line(game), about))
        )
        return ft.Container(
            stack([spoken(said, stack(face, scale.SMALL_GAP)), self._offer(planned)], scale.GAP),
            padding=ft.Padding.symmetric(vertical=scale.GAP),
            border=RULED,
        )

    def _offer(self, planned: PlannedGame) -> ft.Control | None:
        if not (offer := planned.offer):
            return None
        other = next(option for option in offer.options if option != offer.answer)
        words = offer.options[other]
        key = button(words, Do(self._answer, offer, other), name=f"{words}: {offer.text}")
        return with_its_key(hint(offer.reason), key)

    def _toggle(self, name: str) -> None:
        self._opened ^= {name}

    async def _answer(self, question: Question, answer: str) -> None:
        self._opened.discard(question.key)
        await self._work.answer(Answer(question.key, answer, question))


def _moment(game: PlannedGame) -> datetime:
    return game.content.when.moment if game.content.when else datetime.max.replace(tzinfo=UTC)


def _line(words: str) -> ft.Control:
    return ft.Container(text(words), padding=ft.Padding.symmetric(vertical=scale.SMALL_GAP))
