"""The native app's rule, on a clock that the test sets."""

from types import SimpleNamespace

import flet as ft
import pytest

from scorekeeper.ui import second_touches

KEY, BESIDE_IT, ELSEWHERE = (100, 100), (110, 110), (130, 100)


@pytest.mark.parametrize(
    ("touches", "ignored"),
    [
        ([(0, KEY, "press"), (0.55, BESIDE_IT, "press")], [False, True]),
        ([(0, KEY, "press"), (0.3, KEY, "press"), (0.65, KEY, "press")], [False, True, False]),
        ([(0, KEY, "press"), (0.1, ELSEWHERE, "press")], [False, False]),
        ([(0, BESIDE_IT, "miss"), (0.3, KEY, "press")], [False]),
        ([(0, KEY, "press"), (0.1, None, "press")], [False, False]),
        ([(0, KEY, "press"), (0.3, KEY, "miss"), (2, None, "press")], [False, False]),
    ],
)
def test_which_presses_are_second_touches(monkeypatch, touches, ignored):
    rule = second_touches.SecondTouches()
    detector = rule.watching(ft.Container())
    verdicts = []
    for seconds, spot, what in touches:
        monkeypatch.setattr(second_touches, "monotonic", lambda seconds=seconds: seconds)
        if spot:
            detector.on_pan_down(SimpleNamespace(global_position=ft.Offset(*spot)))
        if what == "press":
            verdicts.append(rule.pressed_again())
    assert verdicts == ignored
