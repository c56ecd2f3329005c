"""The parts of the Bid Whist pad. Each has its own place, and is there only when it can be used."""

from collections.abc import Callable
from dataclasses import replace

import flet as ft

from scorekeeper.rules.bid_whist.contracts import STRAINS
from scorekeeper.rules.bid_whist.hand import SEATS, Contract
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist.grid import Grid
from scorekeeper.ui.games.bid_whist.keys import KeyRow, PadKeys
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline, draw_headline
from scorekeeper.ui.parts.keys import key_line
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.foot import Foot, back_key, draw_foot, side_key
from scorekeeper.ui.table.layout import Size

_TALLEST_RESULT = 200
_COUNTS_ACROSS = 4
_LEAST_SHEET = 180


class PadParts:
    """From the top: the names, the bids, trumps and the result."""

    def __init__(self, keys: PadKeys, badges: tuple[Badge, ...], grid: Grid, typed: str) -> None:
        """`badges` are the four seats', and then the two sides'."""
        self.keys = keys
        self.taps = keys.taps
        self.badges = badges
        self.grid = grid
        self.size = grid.split.pad
        self.typed = typed

    def pad(self, sheet: Callable[[Size], ft.Control]) -> ft.Control:
        keys = self.keys
        choices = self.taps.choices
        contract = keys.hand.contract
        if contract and choices.counting_a_set:
            top = [self._counts(contract)]
        elif contract and choices.changing_the_result:
            keep = back_key("Keep the result", Do(self.taps.forget))
            changing = Headline(f"Changing {keys.game.round_label(keys.index)}")
            top = [self._ask(changing), self._line((keep,))]
        elif keys.speaker is None and not keys.correcting:
            top = self._between_hands(sheet)
        else:
            top = self._auction()
        results = None if self.grid.results_are_beside else self.results()
        parts = [stack(top, self.grid.gap, expand=True), results, self._foot()]
        return stack(parts, self.grid.gap, key=self._key)

    def results(self) -> ft.Control | None:
        if not (contract := self.keys.hand.contract) or self.taps.choices.counting_a_set:
            return None
        keys = self.keys.results(contract.bid)
        size = self.grid.results
        question = Headline("How did {} do?", SEATS + contract.side, "How did the bidders do?")
        across = self.grid.results_across(len(keys))
        # One size for all, at which each is one line if that can be read.
        fits = (size.width / across - self.grid.gap - scale.GAP) / ems("Made 4")
        keys = tuple(replace(key, size=max(scale.SMALL_TEXT, min(key.size, fits))) for key in keys)
        return self._question(question, keys, across, size)

    @property
    def _key(self) -> str:
        """So that a tap that is on its way cannot land on another hand's key."""
        return f"{self.keys.index} {self.keys.correcting}"

    def _between_hands(self, sheet: Callable[[Size], ft.Control]) -> list[ft.Control]:
        grid = self.grid
        parts = [
            self._ask(Headline("Who won the bid?")),
            self._names(),
            self._line(self.keys.between_hands()),
        ]
        rest = self.size.height - grid.heading - grid.names - grid.line - len(parts) * grid.gap
        return [*parts, sheet(Size(self.size.width, rest))] if rest >= _LEAST_SHEET else parts

    def _auction(self) -> list[ft.Control]:
        keys = self.keys
        speaker = keys.speaker
        parts = [] if keys.correcting else [self._ask(Headline("{}’s bid", speaker))]
        width = size_of_each(self.size.width, len(keys.numbers), self.grid.gap)
        bids: list[KeyRow] = [()] * len(STRAINS) if speaker is None else keys.bids(speaker, width)
        return [*parts, self._names(), *map(self._line, bids), self._line(keys.trumps())]

    def _ask(self, question: Headline) -> ft.Control:
        return _heading(question, self.badges, Size(self.size.width, self.grid.heading))

    def _names(self) -> ft.Control:
        gap = self.grid.gap
        width = size_of_each(self.size.width, SEATS, gap)
        names = self.keys.names(self.badges[:SEATS], self.badges[SEATS:], width)
        return key_line(names, width, self.grid.names, gap)

    def _line(self, keys: KeyRow) -> ft.Control:
        grid = self.grid
        if not any(key.press for key in keys):
            return ft.Container(height=grid.line)
        return key_line(
            keys, size_of_each(self.size.width, len(keys), grid.gap), grid.line, grid.gap
        )

    def _foot(self) -> ft.Control | None:
        if not self.keys.correcting:
            return None
        scorer = self.taps.scorer
        cancel = side_key("Cancel", Do(scorer.cancel))
        foot = Foot((cancel,), "Save", Do(scorer.save), scorer.draft_refusal())
        return draw_foot(foot, Size(self.size.width, self.grid.foot))

    def _counts(self, contract: Contract) -> ft.Control:
        foot = self.grid.foot + self.grid.gap if self.keys.correcting else 0
        size = Size(self.size.width, self.size.height - foot)
        question = Headline(
            "How many tricks did {} take?",
            SEATS + contract.opponents,
            "How many tricks did the others take?",
        )
        if self.typed:
            question = Headline(f"{self.typed}, then press Enter")
        keys = self.keys.counts_of_a_set(contract.bid)
        return self._question(question, keys, _COUNTS_ACROSS, size)

    def _question(self, question: Headline, keys: KeyRow, across: int, size: Size) -> ft.Control:
        gap = self.grid.gap
        lines = [keys[at : at + across] for at in range(0, len(keys), across)]
        heading = Size(size.width - 2 * gap, self.grid.heading)
        room = size.height - heading.height - 2 * gap
        height = min(_TALLEST_RESULT, size_of_each(room, len(lines), gap))
        drawn = [
            key_line(line, size_of_each(heading.width, across, gap), height, gap) for line in lines
        ]
        return ft.Container(
            stack([_heading(question, self.badges, heading), *drawn], gap),
            key=self._key,
            height=size.height,
            padding=ft.Padding.symmetric(horizontal=gap),
            bgcolor=theme.DRAFT_ROW if self.keys.correcting else theme.TRICK_ROW,
            **theme.rounded(scale.KEY_CORNER + gap / 2),
        )


@memo
def _heading(question: Headline, badges: tuple[Badge, ...], size: Size) -> ft.Control:
    words = draw_headline(
        question, badges, size.height * 0.68, theme.CHALK, 700, room=size.width - scale.GAP
    )
    inset = ft.Padding(scale.SMALL_GAP, 0, 0, 0)
    return ft.Container(
        words, height=size.height, padding=inset, alignment=ft.Alignment.BOTTOM_LEFT
    )
