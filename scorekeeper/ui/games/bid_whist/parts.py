"""The parts of the Bid Whist pad. Each has its own place, and is there only when it can be used."""

from math import ceil

import flet as ft

from scorekeeper.rules.bid_whist.hand import SEATS, Contract
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist.keys import KeyRow, PadKeys
from scorekeeper.ui.games.bid_whist.taps import Taps
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline, draw_headline
from scorekeeper.ui.parts.keys import LEAST_HEIGHT, key_line, share
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.table.foot import Foot, back_key, draw_foot, side_key
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.pad import DrawSheet

_ROOMY, _TALLEST_LINE, _TALLEST_RESULT = 600, 80, 200
# In lines of keys: the names, and all of the pad below its heading.
_NAMES, _WHOLE = 1.15, 7.8
_MOST_ACROSS, _COUNTS_ACROSS = 5, 4


class PadParts:
    """From the top: the names, the bids, trumps and the result."""

    def __init__(self, taps: Taps, badges: tuple[Badge, ...], size: Size, typed: str) -> None:
        """`badges` are the four seats', and then the two sides'."""
        self.taps, self.keys, self.badges, self.size, self.typed = (
            taps,
            PadKeys(taps),
            badges,
            size,
            typed,
        )
        roomy, self.correcting = size.height >= _ROOMY, bool(taps.scorer.draft)
        self.gap = scale.GAP if roomy else scale.SMALL_GAP
        self.heading = Size(size.width, scale.DISC if roomy else scale.TITLE)
        # A correction has a foot in place of the heading.
        fixed = (LEAST_HEIGHT if self.correcting else self.heading.height) + 6 * self.gap
        self.line = max(LEAST_HEIGHT, min(_TALLEST_LINE, int((size.height - fixed) / _WHOLE)))
        self._used = 0.0

    def draw(self, sheet: DrawSheet) -> ft.Control:
        keys, choices, contract = self.keys, self.taps.choices, self.keys.hand.contract
        foot = self._foot()
        if contract and choices.counting_a_set:
            parts = [self._counts(contract)]
        elif contract and choices.changing_the_result:
            keep = back_key("Keep the result", Do(self.taps.forget))
            parts = [self._ask(Headline(f"Changing hand {keys.index + 1}")), self._line((keep,))]
            parts.append(self._space(_NAMES + 3, 4))
            parts.append(self._results(contract))
        elif keys.speaker is None and not self.correcting:
            parts = [
                self._ask(Headline("Who won the bid?")),
                self._names(),
                self._line(keys.between_hands()),
            ]
            parts.append(sheet(self._rest))
        else:
            parts = self._auction()
            parts.append(
                self._results(contract) if contract else ft.Container(height=self._rest.height)
            )
        # Keyed, so that a tap that is on its way cannot land on another hand's key.
        key = f"{keys.index} {self.correcting}"
        return stack(
            [*parts, foot], self.gap, width=self.size.width, height=self.size.height, key=key
        )

    @property
    def _rest(self) -> Size:
        return Size(self.size.width, self.size.height - self._used)

    def _take(self, height: float) -> float:
        self._used += height + self.gap
        return height

    def _auction(self) -> list[ft.Control]:
        keys, speaker = self.keys, self.keys.speaker
        parts = [] if self.correcting else [self._ask(Headline("{}’s bid", speaker))]
        parts.append(self._names())
        if speaker is None:
            parts.append(self._space(3, 3))
        else:
            width = share(self.size.width, len(keys.numbers), self.gap)
            parts += map(self._line, keys.bids(speaker, width))
        return [*parts, self._line(keys.trumps())]

    def _ask(self, question: Headline) -> ft.Control:
        self._take(self.heading.height)
        return _heading(question, self.badges, self.heading)

    def _names(self) -> ft.Control:
        width = share(self.size.width, SEATS, self.gap)
        names = self.keys.names(self.badges[:SEATS], self.badges[SEATS:], width)
        return key_line(names, width, self._take(int(self.line * _NAMES)), self.gap)

    def _line(self, keys: KeyRow) -> ft.Control:
        height = self._take(self.line)
        if not any(key.press for key in keys):
            return ft.Container(height=height)
        return key_line(keys, share(self.size.width, len(keys), self.gap), height, self.gap)

    def _space(self, lines: float, gaps: int) -> ft.Control:
        return ft.Container(height=self._take(int(self.line * lines) + self.gap * (gaps - 1)))

    def _foot(self) -> ft.Control | None:
        if not self.correcting:
            return None
        scorer = self.taps.scorer
        foot = Foot(
            (side_key("Cancel", Do(scorer.cancel)),),
            "Save",
            Do(scorer.save),
            scorer.draft_refusal(),
        )
        return draw_foot(foot, Size(self.size.width, self._take(LEAST_HEIGHT)))

    def _results(self, contract: Contract) -> ft.Control:
        keys = self.keys.results(contract.bid)
        across = len(keys) if len(keys) <= _MOST_ACROSS else ceil(len(keys) / 2)
        return self._question(Headline("How did {} do?", SEATS + contract.side), keys, across)

    def _counts(self, contract: Contract) -> ft.Control:
        question = Headline("How many tricks did {} take?", SEATS + contract.opponents)
        if self.typed:
            question = Headline(f"{self.typed}, then press Enter")
        return self._question(question, self.keys.counts_of_a_set(contract.bid), _COUNTS_ACROSS)

    def _question(self, question: Headline, keys: KeyRow, across: int) -> ft.Control:
        """A card that takes the rest of the pad."""
        size, gap = self._rest, self.gap
        lines = [keys[at : at + across] for at in range(0, len(keys), across)]
        heading = Size(size.width - 2 * gap, self.heading.height)
        height = min(
            _TALLEST_RESULT, share(size.height - heading.height - 2 * gap, len(lines), gap)
        )
        drawn = [key_line(line, share(heading.width, across, gap), height, gap) for line in lines]
        return ft.Container(
            stack([_heading(question, self.badges, heading), *drawn], gap),
            height=size.height,
            padding=ft.Padding.symmetric(horizontal=gap),
            bgcolor=theme.DRAFT_ROW if self.correcting else theme.TRICK_ROW,
            **theme.rounded(scale.CARD_CORNER),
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
