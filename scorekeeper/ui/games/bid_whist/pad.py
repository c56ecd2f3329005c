"""The Bid Whist pad: names, bids, trumps and tricks, each always in the same slot."""

from collections.abc import Callable
from math import ceil

import flet as ft

from scorekeeper.rules.bid_whist.contracts import Bid, Strain, as_called, numbers
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.refusal import check_range
from scorekeeper.rules.words import sentence
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.bid_whist import board
from scorekeeper.ui.games.bid_whist.keys import KeyRow, PadKeys
from scorekeeper.ui.games.bid_whist.taps import NAME_FIRST, Taps
from scorekeeper.ui.parts.badges import Badge, column_badges
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.keys import LEAST_HEIGHT, Key, key_control, key_line, share
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.text import fitted
from scorekeeper.ui.table.foot import Foot, draw_foot, side_key
from scorekeeper.ui.table.layout import Layout, Size, Split
from scorekeeper.ui.table.pad import DrawSheet, Pad
from scorekeeper.ui.table.scorer import Scorer

_STRAIN_KEYS: dict[str, Strain] = {"U": "uptown", "D": "downtown", "N": "no-trump"}
_AUCTION_LINES, _TRUMP_SLOTS = 5, 5
_HEADING, _ALL_PASSED = 52, 150
_WIDE, _PHONE_PAD, _TABLET_PAD = 480, 464, 600
_ROOM_FOR_THREE_LINES, _ROOM_FOR_THE_SHEET = 660, 440
# Of the board's height, with the sheet under it and without.
_TOTALS, _SHEET, _TOTALS_ALONE = 0.23, 0.26, 0.42


class BidWhistPad(Pad[BidWhistGame]):
    """Draws the keys, and the board beside them."""

    def __init__(self, scorer: Scorer[BidWhistGame]) -> None:
        super().__init__(scorer)
        self.taps = Taps(scorer)
        self._typed_strain: Strain | None = None

    @property
    def _sides(self) -> tuple[Badge, ...]:
        return column_badges(self.scorer.table.state.stored)

    def split(self, layout: Layout) -> Split:
        if layout.landscape:
            return layout.beside(0.5)
        return layout.above(
            min(_TABLET_PAD if layout.width >= _WIDE else _PHONE_PAD, layout.height * 0.76)
        )

    def forget_choices(self) -> None:
        self.taps.forget()

    async def key_pressed(self, key: str) -> None:
        """A strain's letter and a number is a bid; a number alone is the tricks."""
        strain, self._typed_strain = self._typed_strain, _STRAIN_KEYS.get(key)
        offer = Bid(int(key), strain) if strain and key.isdecimal() else None
        if offer or key == "P":
            await self.taps.call_in_turn(offer)
        else:
            await self.type_number(key, self._counts[-1], self._typed_tricks)

    @property
    def _counts(self) -> range:
        """The numbers on the tricks keys."""
        rules = self.game.rules
        return range(as_called(rules, 0), as_called(rules, rules.tricks_played) + 1)

    async def _typed_tricks(self, called: int) -> None:
        check_range("tricks", called, self._counts)
        await self.taps.take(self._counts.index(called))

    def view(self, split: Split, sheet: DrawSheet) -> list[ft.Control]:
        return [self._side(split.side or split.pad, sheet), self._keys(split.pad)]

    def _side(self, size: Size, sheet: Callable[[Size], ft.Control]) -> ft.Control:
        game, sides, width = self.game, self._sides, size.width
        with_sheet = size.height >= _ROOM_FOR_THE_SHEET
        totals = Size(width, round(size.height * (_TOTALS if with_sheet else _TOTALS_ALONE)))
        hands = Size(width, round(size.height * _SHEET))
        contract_card = Size(
            width,
            size.height
            - totals.height
            - board.GAP
            - (hands.height + board.GAP if with_sheet else 0),
        )
        parts = [
            board.totals(
                sides, game.standing.totals, None if game.rules.hands else game.rules.target, totals
            ),
            board.draw_contract_card(
                board.contract_card_for(game, self.taps.index, self.taps.hand, sides), contract_card
            ),
            sheet(hands) if with_sheet else None,
        ]
        return stack(parts, board.GAP, width=width, height=size.height)

    def _keys(self, size: Size) -> ft.Control:
        keys, sides = PadKeys(self.taps), self._sides
        gap = 6 if size.width >= _WIDE else 4
        room, tricks = size.width - 2 * gap, keys.tricks()
        lines = 3 if size.height >= _ROOM_FOR_THREE_LINES else 2
        across = ceil(len(tricks) / lines)
        height = int((size.height - _HEADING - 4 * gap) / (_AUCTION_LINES + lines) - gap)

        def drawn(line: KeyRow, slots: int) -> ft.Control:
            return key_line(line, share(room, slots, gap), height, gap)

        bid_width = share(room, len(numbers(self.game.rules)), gap)
        bids = keys.bids(min(24, (bid_width - 6) / ems("7 down")))
        across_bids = [drawn(line, len(line)) for line in bids]
        across_tricks = [
            drawn(tuple(tricks[at : at + across]), across) for at in range(0, len(tricks), across)
        ]
        calls = [
            drawn(keys.names(sides), len(self.game.players)),
            _veiled(stack(across_bids, gap), NAME_FIRST if keys.speaker is None else None, room),
            _veiled(drawn(keys.trumps(), _TRUMP_SLOTS), "" if keys.no_play else None, room),
        ]
        counts = [
            self._heading(keys, sides, room),
            _veiled(stack(across_tricks, gap), keys.no_play, room),
        ]
        cards = [
            ft.Container(
                stack(part, gap),
                padding=gap,
                bgcolor=theme.DRAFT_ROW if keys.correcting else ground,
                **theme.rounded(scale.CARD_CORNER),
            )
            for part, ground in ((calls, theme.BID_ROW), (counts, theme.TRICK_ROW))
        ]
        return stack(
            cards, gap, width=size.width, height=size.height, key=f"correcting {keys.correcting}"
        )

    def _heading(self, keys: PadKeys, sides: tuple[Badge, ...], width: float) -> ft.Control:
        hand = keys.hand
        if keys.correcting:
            cancel = side_key("Cancel", Do(self.scorer.cancel))
            foot = Foot((cancel,), "Save", Do(self.scorer.save), self.scorer.draft_refusal())
            return draw_foot(foot, Size(width, _HEADING))
        if keys.speaker is None:
            scored = hand.contract and not keys.no_play
            said = f"Tap to correct hand {keys.index + 1}" if scored else ""
        elif hand.contract:
            said = f"{sides[hand.contract.side].name} took"
        else:
            said = f"Tap {self.game.players[keys.speaker]}’s bid"
        return _heading(said, keys.all_passed(), width)


def _veiled(keys: ft.Control, reason: str | None, width: float) -> ft.Control:
    """Dims a block of keys that can do nothing yet, and says why. Their taps are refused."""
    return ft.Stack([keys, _veil(reason, width)])


@memo
def _veil(reason: str | None, width: float) -> ft.Control:
    words = fitted(sentence(reason or ""), scale.HEADING, theme.CHALK, 700, room=width - 48)
    label = ft.Container(
        words,
        padding=ft.Padding(scale.INSET, scale.GAP, scale.INSET, scale.GAP),
        bgcolor=theme.FELT,
        **theme.rounded(scale.KEY_CORNER),
    )
    veil = ft.Container(
        label if reason else None,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.VEIL,
        **theme.rounded(scale.KEY_CORNER),
    )
    return ft.TransparentPointer(
        ft.Container() if reason is None else veil, left=0, top=0, right=0, bottom=0
    )


@memo
def _heading(said: str, all_passed: Key | None, width: float) -> ft.Control:
    key_width = min(_ALL_PASSED, width * 0.38)
    room = width - 8 - (key_width if all_passed else 0)
    parts: list[ft.Control] = [
        fitted(
            said,
            scale.HEADING,
            theme.CHALK,
            700,
            room=room - 8,
            width=room,
            margin=ft.Margin(scale.GAP, 0, 0, 0),
        )
    ]
    if all_passed:
        parts.append(key_control(all_passed, key_width, LEAST_HEIGHT))
    return ft.Row(parts, spacing=0, height=_HEADING)
