"""What the table reads beside the pad: the totals, and the contract or its result."""

from dataclasses import dataclass

import flet as ft

from scorekeeper.rules.bid_whist.contracts import as_called, needed, to_set
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.scoring import boston, hand_points
from scorekeeper.rules.words import sentence
from scorekeeper.ui import scale, theme
from scorekeeper.ui.games.bid_whist import words
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import stack
from scorekeeper.ui.parts.memo import memo
from scorekeeper.ui.parts.motion import arriving
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, spoken
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.wording import RED_MARKS, number, signed

GAP = 8
_MOST_PIPS = 11
_ROOM_FOR_PIPS, _ROOM_FOR_BOXES = 130, 215
_DARK_RED = "#9c1c14"
_MIDDLE = ft.MainAxisAlignment.CENTER


@dataclass(frozen=True)
class ContractCard:
    """The big card under the totals."""

    ground: str
    above: str
    title: str
    below: str
    mark: str = ""
    # Each is a figure and what it means.
    boxes: tuple[tuple[str, str], ...] = ()
    ink: str = theme.ON_KEY
    festive: bool = False


def contract_card_for(
    game: BidWhistGame, index: int, hand: Hand, sides: tuple[Badge, ...]
) -> ContractCard:
    rules, contract, stage = game.rules, hand.contract, f"Hand {index + 1}"
    upcoming = game.round_at(game.in_hand)
    deals = f"{game.players[upcoming.dealer]} deals"
    is_latest = index == game.in_hand - 1 and not game.over
    if not contract:
        opens = f"{game.players[upcoming.order[0]]} speaks first"
        what_next = f"{deals} · {opens}" if is_latest else ""
        title, below = ("All passed", what_next) if hand.thrown_in else (deals, opens)
        return ContractCard(theme.BID_ROW, stage, title, below, ink=theme.CHALK)
    fill, bidder = sides[contract.side].fill, game.players[contract.bidder]
    if not hand.scored:
        setting = to_set(rules, contract.bid)
        boxes = (
            (
                str(as_called(rules, needed(rules, contract.bid))),
                "with the kitty make it" if rules.kitty_counts else "tricks make it",
            ),
            (str(setting), "against set it") if setting else ("–", "it can’t be made"),
        )
        ranking = words.ranking(rules, contract.bid.strain, low=hand.direction == "low")
        return ContractCard(
            fill,
            f"{bidder} · hand {index + 1}",
            words.contract_name(hand),
            ranking,
            words.trump_mark(hand),
            boxes,
        )
    scored = tuple(
        (signed(points), side.name)
        for points, side in zip(hand_points(rules, hand), sides, strict=True)
    )
    below = f"{deals} hand {game.in_hand + 1}" if is_latest else stage
    if (side := boston(rules, hand)) is not None:
        return ContractCard(
            theme.BID,
            f"{sides[side].name} took every trick",
            "BOSTON!",
            below,
            "★",
            scored,
            festive=True,
        )
    title = (
        sentence(words.result(rules, hand))
        if hand.tricks is None
        else f"{sentence(words.verdict(rules, hand))} with {as_called(rules, hand.tricks)}"
    )
    return ContractCard(
        fill,
        f"{bidder} · {words.contract_name(hand)}",
        title,
        below,
        words.trump_mark(hand),
        scored,
    )


@memo
def totals(
    sides: tuple[Badge, ...], points: tuple[int, ...], target: int | None, size: Size
) -> ft.Control:
    width = (size.width - GAP) / 2
    pips = target if target and target <= _MOST_PIPS and size.height >= _ROOM_FOR_PIPS else 0
    tab_height = min(40, size.height * 0.3)
    figure_size = (size.height - tab_height - (26 if pips else 4)) * 0.88

    def side_card(side: Badge, total: int) -> ft.Control:
        name = fitted(side.name, min(24, tab_height * 0.66), theme.ON_KEY, 700, room=width - 12)
        tab = ft.Container(
            name,
            height=tab_height,
            alignment=ft.Alignment.CENTER,
            bgcolor=side.fill,
            border_radius=ft.BorderRadius(scale.CARD_CORNER, scale.CARD_CORNER, 0, 0),
        )
        figure = fitted(
            number(total), figure_size, weight=800, room=width, text_align=CENTRE, style=TIGHT
        )
        dots = " ".join("●" if pip < total else "○" for pip in range(pips))
        race = fitted(dots, scale.LARGE_TEXT, theme.GREEN, text_align=CENTRE, style=TIGHT)
        lines = stack([tab, figure, race if pips else None], 0)
        return ft.Container(
            spoken(f"{side.name} total {total}", lines),
            width=width,
            height=size.height,
            bgcolor=theme.PAPER,
            **theme.rounded(scale.CARD_CORNER),
        )

    return ft.Row(list(map(side_card, sides, points)), spacing=GAP)


@memo
def draw_contract_card(contract_card: ContractCard, size: Size) -> ft.Control:
    boxed, inner = size.height >= _ROOM_FOR_BOXES and contract_card.boxes, size.width - 28
    head_height = min(150, size.height * (0.38 if boxed else 0.62))
    mark_size = min(head_height, inner * 0.26) if contract_card.mark else 0
    room, align = inner - mark_size - 12, None if contract_card.mark else CENTRE
    lines = [
        fitted(
            contract_card.above,
            max(14, head_height * 0.2),
            contract_card.ink,
            600,
            room=room,
            text_align=align,
        ),
        fitted(
            contract_card.title,
            head_height * 0.54,
            contract_card.ink,
            800,
            room=room,
            style=TIGHT,
            text_align=align,
        ),
    ]
    head: list[ft.Control] = [stack(lines, 0, tight=True, width=room)]
    if contract_card.mark:
        ink = _DARK_RED if contract_card.mark in RED_MARKS else contract_card.ink
        head.insert(
            0,
            fitted(
                contract_card.mark,
                mark_size * 0.92,
                ink,
                800,
                width=mark_size,
                style=TIGHT,
                text_align=CENTRE,
            ),
        )
    parts: list[ft.Control] = [ft.Row(head, spacing=scale.LARGE_GAP, alignment=_MIDDLE)]
    brief = " · ".join(f"{figure} {meaning}" for figure, meaning in contract_card.boxes)
    if boxed:
        box = Size((inner - GAP) / 2, min(120, size.height * 0.34))
        parts.append(
            ft.Row(
                [_box(figure, meaning, box) for figure, meaning in contract_card.boxes], spacing=GAP
            )
        )
    parts.append(
        fitted(
            contract_card.below if boxed else brief or contract_card.below,
            scale.HEADING,
            contract_card.ink,
            600,
            room=inner,
            text_align=CENTRE,
        )
    )
    said = ". ".join(
        filter(None, (contract_card.above, contract_card.title, brief, contract_card.below))
    )
    content = spoken(
        said, stack(parts, 0, alignment=ft.MainAxisAlignment.SPACE_EVENLY), live_region=True
    )
    return ft.Container(
        arriving(content, 600) if contract_card.festive else content,
        width=size.width,
        height=size.height,
        padding=ft.Padding(scale.LARGE_GAP, scale.HAIR, scale.LARGE_GAP, scale.HAIR),
        bgcolor=contract_card.ground,
        **theme.rounded(scale.CARD_CORNER),
    )


def _box(figure: str, meaning: str, size: Size) -> ft.Control:
    lines = [
        fitted(figure, size.height * 0.58, weight=800, style=TIGHT, text_align=CENTRE),
        fitted(meaning, min(20, size.height * 0.2), room=size.width - 8, text_align=CENTRE),
    ]
    return ft.Container(
        stack(lines, 0, alignment=_MIDDLE),
        width=size.width,
        height=size.height,
        bgcolor=theme.PAPER,
        **theme.rounded(scale.CARD_CORNER),
    )
