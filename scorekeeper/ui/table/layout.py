"""How the table screen is shared between the sheet and the pad."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.ui.parts.frames import BAR

_TABLET = 700
_LEAST_BESIDE = 900
_PAD_SHARE, _WIDEST_PAD = 0.53, 760


class Size(NamedTuple):
    """In logical pixels."""

    width: float
    height: float


class Split(NamedTuple):
    """The pad's size, and that of what lies beside or above it, if anything fits."""

    side: Size | None
    pad: Size


@dataclass(frozen=True)
class Layout:
    """The room under the bar."""

    edge: float
    width: float
    height: float

    @classmethod
    def of(cls, width: float, height: float) -> "Layout":
        edge = 14 if min(width, height) >= _TABLET else 8
        return cls(edge, max(280, width - 2 * edge), max(240, height - BAR - edge))

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    @property
    def has_room_beside(self) -> bool:
        return self.landscape and self.width >= _LEAST_BESIDE

    def pad_alone(self) -> Split:
        return Split(None, Size(self.width, self.height))

    def beside(self, pad_share: float = _PAD_SHARE) -> Split:
        pad = min(round(self.width * pad_share), _WIDEST_PAD)
        return Split(Size(self.width - pad - self.edge, self.height), Size(pad, self.height))

    def above(self, pad_height: float) -> Split:
        return Split(
            Size(self.width, self.height - pad_height - self.edge), Size(self.width, pad_height)
        )
