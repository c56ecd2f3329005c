"""Buttons, and the choices made with them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, TypeVar

import flet as ft

from scorekeeper.rules.words import sentence
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Action
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.parts.text import CENTRE, TIGHT, fitted, grown, hint, spoken, text, wrapped
from scorekeeper.ui.session import handler, this_session
from scorekeeper.ui.wording import signed

T = TypeVar("T")
ButtonLook = Literal["main", "plain", "felt", "bright", "dark", "danger"]

MAIN_KEY = 60
_STEPPER_WIDTH = 54
_BARRED_OPACITY = 0.45
# A range longer than this also steps by five.
_SHORT_RANGE = 20
_ROOM_FOR_WORDS_AND_A_KEY = 320
_LOOKS: dict[ButtonLook, tuple[str, str]] = {
    "main": (theme.GREEN, theme.ON_GREEN),
    "plain": (theme.TINT, theme.INK),
    "danger": (theme.TINT, theme.RED),
    "felt": (theme.RAISED, theme.CHALK),
    "dark": (theme.ON_KEY, theme.CHALK),
    "bright": (theme.BID, theme.ON_KEY),
}


def barred_name(name: str, reason: str | None) -> str:
    return f"{name}, {reason}" if reason else name


def button(
    label: str,
    on_press: Action | None,
    *,
    look: ButtonLook = "plain",
    icon: ft.IconData | None = None,
    name: str | None = None,
    barred: str | None = None,
    fit: float | None = None,
    repeats: bool = False,
    ticked: bool = False,
    **more: Any,
) -> ft.Control:
    """With no label it is round. `barred` disables it and says why. `fit` is its label's room."""
    ground, ink = _LOOKS[look]
    name = barred_name(name or label, barred)
    parts: list[ft.Control] = []
    if icon:
        parts.append(
            ft.Icon(icon, color=ink, size=scale.HEADING, semantics_label=None if label else name)
        )
    if ticked:
        parts.append(ft.Icon(ft.Icons.CHECK, color=ink, size=scale.SMALL_TEXT))
    if label:
        write = partial(fitted, room=fit, least=scale.SMALL_TEXT) if fit else text
        loosely = {"expand": True, "expand_loose": True}
        parts.append(write(label, scale.TEXT, ink, 600, semantics_label=name, **loosely))
    else:
        more |= {"width": scale.TOUCH, "height": scale.TOUCH}
    side = 0 if "width" in more else scale.INSET
    if ticked:
        # The tick takes its room from the padding, so that the buttons after it do not move.
        side -= (scale.SMALL_TEXT + scale.HAIR) // 2
    return ft.TextButton(
        ft.Row(parts, tight=True, spacing=scale.HAIR if ticked else scale.GAP),
        on_click=handler(on_press, repeats=repeats) if on_press else None,
        disabled=bool(barred),
        opacity=_BARRED_OPACITY if barred else 1,
        style=ft.ButtonStyle(
            bgcolor=ground,
            padding=ft.Padding(side, scale.ABOVE_A_LABEL, side, scale.ABOVE_A_LABEL)
            if label
            else 0,
        ),
        **more,
    )


def pressable(
    face: ft.Control,
    name: str,
    on_press: Action,
    barred: str | None = None,
    *,
    chosen: bool = False,
    repeats: bool = False,
    **box: Any,
) -> ft.Control:
    """A barred one still takes taps: over a slow link it may be legal by the time it arrives."""
    # A lone text that can be tapped is taken for a button anyway, and every control costs time.
    is_plain = isinstance(face, ft.Text) and not (chosen or barred)
    state = {"button": True, "selected": chosen or None, "disabled": bool(barred)}
    named = spoken(
        barred_name(name, barred), face, **({} if is_plain else {**state, "container": False})
    )
    return ft.Container(named, on_click=handler(on_press, repeats=repeats), **box)


def tile(
    name: str,
    content: ft.Control,
    on_press: Action,
    ground: str = theme.PAPER,
    padding: ft.PaddingValue = scale.INSET,
    **box: Any,
) -> ft.Control:
    """A whole card that is one button."""
    return pressable(
        content,
        name,
        on_press,
        bgcolor=ground,
        padding=padding,
        **theme.rounded(scale.CARD_CORNER),
        **box,
    )


def main_key(label: str, on_press: Action, barred: str | None = None, **box: Any) -> ft.Control:
    """The one yellow key at the foot of a page. While it is barred, it says why."""
    size = min(scale.HEADING, this_session().size[0] / 17)
    face = text(f"{label}\u00a0›", size / this_session().text_scale, theme.ON_KEY, 800)
    if barred:
        face = text(sentence(barred), scale.TEXT / this_session().text_scale, theme.INK, 600)
    face.text_align = CENTRE
    face.style = TIGHT
    return pressable(
        face,
        label,
        on_press,
        barred,
        height=MAIN_KEY,
        padding=ft.Padding.symmetric(horizontal=scale.GAP),
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.TINT if barred else theme.BID,
        **theme.rounded(scale.CARD_CORNER),
        **box,
    )


def flow(controls: Sequence[ft.Control]) -> ft.Row:
    centred = ft.CrossAxisAlignment.CENTER
    return ft.Row(
        list(controls),
        wrap=True,
        spacing=scale.GAP,
        run_spacing=scale.GAP,
        vertical_alignment=centred,
    )


def with_its_key(words: ft.Control, key: ft.Control) -> ft.Control:
    """The key is beside the words, unless large text would leave them too little room."""
    session = this_session()
    if session.size[0] / session.text_scale < _ROOM_FOR_WORDS_AND_A_KEY:
        return ft.Column([words, key], spacing=scale.GAP)
    return ft.Row([ft.Container(words, expand=True), key])


def chip(label: str, on_press: Action, *, chosen: bool, name: str | None = None) -> ft.Control:
    return button(
        label,
        on_press,
        look="main" if chosen else "plain",
        ticked=chosen,
        name=f"{name or label}{', chosen' if chosen else ''}",
    )


def chips(options: Mapping[T, str], chosen: T, pick: Callable[[T], object]) -> ft.Control:
    return flow([chip(label, partial(pick, v), chosen=v == chosen) for v, label in options.items()])


def segments(choices: Sequence[tuple[str, Action, bool]], room: float) -> ft.Control:
    """On the felt, always in one line. Each has a label, an action, and whether it is chosen."""
    size = grown(scale.TEXT, scale.HEADING)
    widths = [ems(label) * size + 2 * scale.INSET for label, _, _ in choices]
    squeeze = min(1, room / sum(widths))
    keys = [
        pressable(
            fitted(
                label,
                size,
                theme.ON_KEY if chosen else theme.CHALK,
                600,
                room=width * squeeze - scale.GAP,
            ),
            f"{label}, chosen" if chosen else label,
            on_press,
            width=width * squeeze,
            height=scale.TOUCH,
            alignment=ft.Alignment.CENTER,
            bgcolor=theme.BID if chosen else theme.RAISED,
            **theme.rounded(scale.TOUCH),
        )
        for (label, on_press, chosen), width in zip(choices, widths, strict=True)
    ]
    return ft.Container(
        ft.Row(keys, spacing=0, tight=True), bgcolor=theme.RAISED, **theme.rounded(scale.TOUCH)
    )


def stepper(
    what: str,
    value: int,
    allowed: range,
    pick: Callable[[int], object],
    written: Callable[[int], str] = str,
) -> ft.Control:
    def step(by: int) -> ft.Control:
        target = min(max(value + by, allowed[0]), allowed[-1])
        label = signed(by)
        name = f"{what} {'up' if by > 0 else 'down'} {abs(by)}"
        barred = "that is the limit" if target == value else None
        return button(
            label,
            partial(pick, target),
            name=name,
            barred=barred,
            fit=scale.TOUCH,
            repeats=True,
            width=_STEPPER_WIDTH,
        )

    shown = wrapped(
        written(value).replace("-", "−"),
        scale.HEADING,
        weight=700,
        room=_STEPPER_WIDTH,
        depth=scale.TOUCH,
        text_align=CENTRE,
    )
    middle = ft.Container(shown, width=_STEPPER_WIDTH, alignment=ft.Alignment.CENTER)
    steps = (5, 1) if len(allowed) > _SHORT_RANGE else (1,)
    down = [step(-by) for by in steps]
    up = [step(by) for by in reversed(steps)]
    return ft.Row(
        [*down, spoken(f"{what} {written(value)}", middle), *up], spacing=scale.SMALL_GAP, wrap=True
    )


def question(title: str, answer: ft.Control) -> ft.Control:
    return ft.Column([hint(title), answer], spacing=scale.SMALL_GAP)
