"""The Bid Whist pad: the contract, who speaks, the bids, and the tricks."""

from math import ceil

import flet as ft

from scorekeeper.rules.bid_whist.contracts import TRICKS, Bid, Strain, counted, numbers
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.ui import theme
from scorekeeper.ui.parts.buttons import TOUCH
from scorekeeper.ui.parts.follower import follower
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.keys import GAP, Key, evened, key_line, per_line, share
from scorekeeper.ui.parts.text import fitted, spoken
from scorekeeper.ui.table.bid_whist.keys import Keys
from scorekeeper.ui.table.bid_whist.taps import Taps
from scorekeeper.ui.table.bid_whist.words import hand_title, needs, result
from scorekeeper.ui.table.bounces import BOUNCE
from scorekeeper.ui.table.pad import SPACE, Pad, banner
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.wording import RED_SUITS, SUIT_MARKS

_STRAIN_KEYS: dict[str, Strain] = {"D": "downtown", "U": "uptown", "N": "no-trump"}
_LOW_BANNER = 52


class BidWhistPad(Pad):
    def __init__(self, scorer: Scorer) -> None:
        super().__init__(scorer)
        self._taps = Taps(scorer)
        self._typed_strain: Strain | None = None

    def wanted(self, width: float) -> float:
        return self._least(width) + (110 if width >= 500 else 0)

    def view(self, width: float, height: float) -> ft.Control:
        scorer = self.scorer
        draft = bool(scorer.draft)
        keys = Keys(scorer.game, scorer.index, scorer.record, self._taps, draft)
        spare = max(0, height - self._least(width))
        top, inset = _LOW_BANNER + min(40, int(spare * 0.2)), 6 + min(5, int(spare / 40))
        growth = spare - (top - _LOW_BANNER) - 4 * (inset - 6)
        tall = TOUCH + min(28, int(growth / (self._lines(width) - 1)))
        room = width - 2 * inset
        accent = theme.DRAFT if draft else theme.BID

        def lines(*group: tuple[Key, ...], colour: str = accent) -> list[ft.Control]:
            across, every = per_line(len(group[0]), room), sum(group, ())
            parts = (line[at : at + across] for line in group for at in range(0, len(line), across))
            even = (evened(part, every, share(room, across)) for part in parts)
            return [key_line(part, share(room, len(part)), tall, colour) for part in even]

        def block(name: str, ground: str, controls: list[ft.Control]) -> ft.Control:
            # Keys keep their identity through one hand, so a late tap lands in no other.
            return ft.Container(
                stack(controls, GAP),
                key=f"{name} {scorer.index} {draft} {scorer.game.players}",
                padding=inset,
                bgcolor=theme.DRAFT_ROW if draft else ground,
                **theme.rounded(16),
            )

        seats = keys.seats(max(4, int(room / 4 / 10)))
        auction = [*lines(seats), *lines(*keys.bids()), *lines(keys.passes())]
        trick_accent = theme.DRAFT if draft else theme.TRICK
        tricks = [
            self._tricks_heading(keys, room, trick_accent),
            *lines(keys.tricks(), colour=trick_accent),
        ]
        blocks = [
            block("auction", theme.BID_ROW, auction),
            block("tricks", theme.TRICK_ROW, tricks),
        ]
        offset = max(0, self._least(width) - height) if scorer.record.contract else 0
        rows = follower(blocks, height - top - SPACE, offset, SPACE, BOUNCE, key="rows")  # type: ignore[call-arg]
        return stack([self._banner(width, top), rows], SPACE, width=width, height=height)

    async def key_pressed(self, key: str) -> None:
        """A strain's letter and a number is a bid; a number alone is the tricks."""
        scorer, strain = self.scorer, self._typed_strain
        self._typed_strain = _STRAIN_KEYS.get(key)
        if scorer.draft:
            return
        index, kitty = scorer.index, counted(scorer.game.rules, 0)
        if key == "P":
            await self._taps.pass_(index, object())
        elif key.isdecimal() and strain:
            await self._taps.bid(index, Bid(int(key), strain))
        elif key.isdecimal():
            await self.type_digit(int(key), TRICKS, lambda n: self._taps.take(index, n - kitty))

    def _lines(self, width: float) -> int:
        bids, tricks = len(numbers(self.scorer.game.rules)), TRICKS + 1
        room = width - 12
        return 3 + 3 * ceil(bids / per_line(bids, room)) + ceil(tricks / per_line(tricks, room))

    def _least(self, width: float) -> float:
        return _LOW_BANNER + 2 * SPACE + 24 + self._lines(width) * (TOUCH + GAP) - 2 * GAP

    def _banner(self, width: float, height: float) -> ft.Control:
        scorer = self.scorer
        game = scorer.game
        hand: Hand = scorer.record
        title = hand_title(game, hand)
        if scorer.draft:
            return self.draft_banner(title, width, height)
        stage = f"Hand {scorer.index + 1} {'scored' if hand.scored else 'in play'}"
        if self._taps.moving == scorer.index:
            detail = "tap who really made this bid"
        elif hand.scored:
            detail = result(game, hand)
        elif hand.contract:
            detail = needs(game, hand.contract)
        else:
            detail = f"{game.players[hand.dealer]} deals · tap a name to skip ahead"
        mark = SUIT_MARKS[hand.trump] if hand.trump else ""
        return banner(title, stage, detail, mark, hand.trump in RED_SUITS, width, height)

    def _tricks_heading(self, keys: Keys, room: float, accent: str) -> ft.Control:
        game, contract = keys.game, keys.hand.contract
        title = f"{game.column_names[contract.side]} took" if contract else "Tricks taken"
        detail = "including the kitty" if game.rules.kitty_counts else "bidders first"
        space = room - 4 * (TOUCH + GAP) - 6
        words: list[ft.Control] = [
            fitted(title, 20, theme.CHALK, 700, room=space, least=12),
            fitted(detail, 13, theme.FAINT_CHALK, room=space * 1.1),
        ]
        label = ft.Column(words, spacing=0, tight=True, margin=ft.Margin(6, 0, 0, 0))
        suits = key_line(keys.suits(), TOUCH, TOUCH, accent)
        return ft.Row(
            [spoken(f"{title}, {detail}", label, expand=True), suits], height=TOUCH, spacing=GAP
        )
