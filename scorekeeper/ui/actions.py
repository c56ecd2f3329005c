"""What a control does when it is pressed."""

from collections.abc import Callable
from typing import ParamSpec

P = ParamSpec("P")

Action = Callable[[], object]


class Do:
    """A call that equals another with the same arguments, so `ft.memo` can skip its control."""

    def __init__(self, function: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        self._function: Callable[..., object] = function
        self._args = args
        self._kwargs = kwargs

    def __call__(self) -> object:
        return self._function(*self._args, **self._kwargs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Do) and vars(self) == vars(other)
