"""How the table screen is shared between the bar, the scores and the pad."""

from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.ui import scale

# Of a screen's shorter side.
_SMALL_TABLET = 600
_TABLET = 700
# A screen that is lower or narrower than these has every pixel wanted for keys.
_LOW = 600
_NARROW = 360
# A narrower bar has no room for a notice between its keys.
_LEAST_FOR_A_NOTICE = 560
_NOTICE_LINE = 30

_LEAST_BESIDE = 780
_PAD_SHARE = 0.53
_NARROWEST_PAD = 490
_WIDEST_PAD = 760


class Size(NamedTuple):
    """In logical pixels."""

    width: float
    height: float


_TABLET_KEY = Size(44, 48)
_PHONE_KEY = Size(40, 40)


class Split(NamedTuple):
    """The pad's size, and that of what lies beside or above it, if anything fits."""

    side: Size | None
    pad: Size
    is_side_by_side: bool = False


@dataclass(frozen=True)
class Layout:
    """The room under the bar."""

    edge: float
    width: float
    height: float
    bar: float
    # Kept free under a narrow bar, so that a notice neither covers nor moves anything.
    notice_line: float
    least_key: Size

    @classmethod
    def of(cls, width: float, height: float) -> "Layout":
        shorter = min(width, height)
        is_phone = shorter < _SMALL_TABLET
        if height < _LOW or width < _NARROW:
            edge = scale.SMALL_GAP
            bar = _PHONE_KEY.height + scale.SMALL_GAP
        else:
            edge = 14 if shorter >= _TABLET else scale.GAP
            bar = scale.TOUCH + (scale.SMALL_GAP if is_phone else scale.LARGE_GAP)
        notice_line = _NOTICE_LINE if width < _LEAST_FOR_A_NOTICE else 0
        return cls(
            edge=edge,
            width=max(280, width - 2 * edge),
            height=max(200, height - bar - notice_line - edge),
            bar=bar,
            notice_line=notice_line,
            least_key=_PHONE_KEY if is_phone else _TABLET_KEY,
        )

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    @property
    def has_room_beside(self) -> bool:
        return self.landscape and self.width >= _LEAST_BESIDE

    def pad_alone(self) -> Split:
        return Split(None, self.size)

    def beside(self, pad_width: float | None = None) -> Split:
        usual = min(max(round(self.width * _PAD_SHARE), _NARROWEST_PAD), _WIDEST_PAD)
        pad = pad_width or usual
        side = Size(self.width - pad - self.edge, self.height)
        return Split(side, Size(pad, self.height), is_side_by_side=True)

    def above(self, pad_height: float) -> Split:
        return Split(
            Size(self.width, self.height - pad_height - self.edge), Size(self.width, pad_height)
        )
