"""The card that the table reads: the contract in play, or how the last one went."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from scorekeeper.rules.bid_whist.contracts import as_called, books, needed, to_set
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS, Contract, Hand
from scorekeeper.rules.bid_whist.scoring import boston, hand_points
from scorekeeper.rules.words import count
from scorekeeper.ui import scale, theme
from scorekeeper.ui.games.bid_whist import words
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.headline import Headline, draw_headline
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.motion import celebration
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, spoken, wrapped
from scorekeeper.ui.scale import size_of_each
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import RED_MARKS

_ROOM_FOR_BOXES = 230
_TALLEST_BOX = 130
_ROOM_FOR_THE_STAGE = 60
_ROOM_TO_WRAP = 130
_MIDDLE = ft.MainAxisAlignment.CENTER


@dataclass(frozen=True)
class ContractCard:
    """Its headlines name the four seats, and after those the two sides."""

    stage: Headline
    title: Headline
    below: Headline
    ground: str = theme.PAPER
    mark: str = ""
    # Where there is room, these take the place of `below`: figures with their meanings, and a line.
    boxes: tuple[tuple[str, str], ...] = ()
    ranking: str = ""
    # Without the boxes, this takes the place of the stage.
    ranking_in_brief: str = ""
    # The title is about the last hand, so the stage of the next comes after it.
    looks_back: bool = False


def card_for_a_contract(
    game: BidWhistGame, stage: str, hand: Hand, contract: Contract, fill: str
) -> ContractCard:
    rules = game.rules
    enough = as_called(rules, needed(rules, contract.bid))
    setting = to_set(rules, contract.bid)
    need = f"need {enough} tricks · can lose {setting - 1}"
    below = Headline(f"{{}} {need}", SEATS + contract.side, f"They {need}")
    is_low = hand.direction == "low"
    to_make = "with the kitty, to make it" if rules.kitty_counts else "to make it"
    to_beat = count(setting, "trick"), "for the others to set it"
    too_few = str(as_called(rules, rules.tricks_played)), "are all there are"
    boxes = (count(enough, "trick"), to_make), to_beat if setting else too_few
    return ContractCard(
        Headline(f"{stage} · {{}}’s bid", contract.bidder, stage),
        Headline(words.contract_name(hand)),
        below if setting else Headline("It can’t be made"),
        fill,
        words.trump_mark(hand),
        boxes,
        words.ranking(rules, contract.bid.strain, low=is_low),
        f"{stage} · {words.which_cards_win(rules, contract.bid.strain, low=is_low)}",
    )


def card_between_hands(game: BidWhistGame, stage: str) -> ContractCard:
    upcoming = game.round_at(game.in_hand)
    if not game.in_hand:
        first = Headline("{} bids first", upcoming.order[0])
        return ContractCard(Headline(stage), Headline("{} deals", upcoming.dealer), first)
    next_stage = f"Next: {stage.lower()}"
    deals = Headline(f"{next_stage} · {{}} deals", upcoming.dealer, next_stage)
    looking_back = partial(ContractCard, deals, looks_back=True)
    hand = game.rounds[game.in_hand - 1]
    if not (contract := hand.contract):
        return looking_back(Headline("All passed"), Headline("Nobody scores"))
    scored = _who_scored(hand_points(game.rules, hand), contract)
    if (sweepers := boston(game.rules, hand)) is not None:
        title = Headline("Boston for {}!", SEATS + sweepers, "A Boston!")
        return looking_back(title, scored, theme.BID, "★")
    went = "conceded" if hand.conceded else "was set"
    if hand.tricks is not None and words.is_made(game.rules, hand):
        went = f"made {books(game.rules, hand.tricks)}"
    return looking_back(Headline(f"{{}} {went}", contract.bidder), scored)


def _who_scored(points_by_side: list[int], contract: Contract) -> Headline:
    for side, points in enumerate(points_by_side):
        if points:
            verb = f"score {points}" if points > 0 else f"lose {-points}"
            who = "The bidders" if side == contract.side else "The others"
            return Headline(f"{{}} {verb}", SEATS + side, f"{who} {verb}")
    return Headline("Nobody scores")


@memo
def draw_card(card: ContractCard, badges: tuple[Badge, ...], size: Size) -> ft.Control:
    room = size.width - 2 * scale.LARGE_GAP
    ink = theme.INK if card.ground == theme.PAPER else theme.ON_KEY
    is_boxed = card.boxes and size.height >= _ROOM_FOR_BOXES
    large = min(scale.HUGE, size.height * (0.22 if is_boxed else 0.38))
    small = min(scale.TITLE, room / 20, size.height * (0.07 if is_boxed else 0.14))
    small = max(scale.SMALL_TEXT, small)
    depth = 0.0
    if size.height >= _ROOM_TO_WRAP:
        depth = size.height * (0.14 if is_boxed else 0.26)

    def line(headline: Headline) -> ft.Control:
        return draw_headline(
            headline, badges, small, ink, 600, room=room, depth=depth, text_align=CENTRE
        )

    parts = [_title(card, badges, large, Size(room, size.height * 0.42), ink)]
    if is_boxed:
        box = Size(
            size_of_each(room, len(card.boxes), scale.GAP), min(_TALLEST_BOX, size.height * 0.34)
        )
        parts.append(ft.Row([_box(*each, box) for each in card.boxes], spacing=scale.GAP))
    parts.append(line(Headline(card.ranking) if is_boxed else card.below))
    if size.height >= _ROOM_FOR_THE_STAGE:
        is_brief = card.ranking_in_brief and not is_boxed
        stage = Headline(card.ranking_in_brief) if is_brief else card.stage
        parts.insert(len(parts) if card.looks_back else 0, line(stage))
    names = [badge.name for badge in badges]
    said = ". ".join(each.said(names) for each in (card.title, card.below, card.stage))
    lines = stack(parts, 0, alignment=ft.MainAxisAlignment.SPACE_EVENLY)
    face = ft.Container(
        spoken(f"{said}. {card.ranking}".removesuffix(". "), lines, live_region=True),
        width=size.width,
        height=size.height,
        padding=ft.Padding.symmetric(horizontal=scale.LARGE_GAP),
        bgcolor=card.ground,
        **theme.rounded(scale.KEY_CORNER),
    )
    return ft.Stack([face, celebration(*size)]) if card.ground == theme.BID else face


def _title(
    card: ContractCard, badges: tuple[Badge, ...], size: float, box: Size, ink: str
) -> ft.Control:
    size = min(size, box.width / 5)
    beside = ems(card.mark) * size + scale.LARGE_GAP if card.mark else 0
    words = draw_headline(
        card.title,
        badges,
        size,
        ink,
        800,
        room=box.width - beside,
        depth=0 if card.boxes else box.height,
        text_align=CENTRE,
    )
    mark_ink = theme.DARK_RED if card.mark in RED_MARKS else ink
    mark = [fitted(card.mark, size, mark_ink, style=TIGHT)] if card.mark else []
    return ft.Row([*mark, words], spacing=scale.LARGE_GAP, alignment=_MIDDLE)


def _box(figure: str, meaning: str, size: Size) -> ft.Control:
    room = size.width - scale.GAP
    lines = [
        fitted(figure, size.height * 0.44, weight=800, room=room, style=TIGHT, text_align=CENTRE),
        wrapped(meaning, size.height * 0.17, room=room, depth=size.height * 0.4, text_align=CENTRE),
    ]
    return ft.Container(
        stack(lines, 0, alignment=_MIDDLE),
        width=size.width,
        height=size.height,
        bgcolor=theme.PAPER,
        **theme.rounded(scale.CARD_CORNER),
    )
