"""How the table screen is shared between the sheet and the pad."""

from dataclasses import dataclass

from scorekeeper.ui.parts.frames import BAR

Size = tuple[float, float]

_LEAST_SHEET = 134


@dataclass(frozen=True)
class Layout:
    edge: float
    width: float
    height: float

    @classmethod
    def of(cls, width: float, height: float) -> "Layout":
        edge = 14 if min(width, height) >= 700 else 8
        return cls(edge, max(280, width - 2 * edge), max(240, height - BAR - edge))

    @property
    def beside(self) -> bool:
        return self.width > self.height * 1.15 and self.width >= 600

    def pad_width(self, players: int) -> float:
        """A crowded pad puts names beside their keys, and so needs to be wider."""
        if not self.beside:
            return self.width
        crowded = players * 88 + 180 > self.height and self.width >= 960
        return min(max(self.width * 0.46, 540 if crowded else 452), self.width * 0.62, 680)

    def split(self, pad_width: float, wanted: float) -> tuple[Size, Size]:
        """The sizes of the sheet and of the pad."""
        if self.beside:
            return (self.width - pad_width - self.edge, self.height), (pad_width, self.height)
        least = _LEAST_SHEET if self.height < 900 else self.height * 0.3
        pad = min(wanted, self.height - self.edge - least)
        return (self.width, self.height - self.edge - pad), (self.width, pad)
