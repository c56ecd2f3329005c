"""Writes assets/fonts/widths.json from Inter.ttf. Run it when the font changes."""

import json
from collections import defaultdict
from math import ceil

from environment import ROOT, need

need("dev", "fontTools")

from fontTools.pens.basePen import NullPen  # noqa: E402
from fontTools.ttLib import TTFont  # noqa: E402

FONTS = ROOT / "assets/fonts"
WEIGHTS = (400, 800)


def widths() -> dict[str, str]:
    """Each width, rounded up to a hundredth of the font's size, with the letters that have it."""
    letters: dict[str, str] = defaultdict(str)
    with TTFont(FONTS / "Inter.ttf") as font:
        weights = [font.getGlyphSet(location={"wght": weight}) for weight in WEIGHTS]
        for code, name in sorted(font.getBestCmap().items()):
            glyphs = [weight[name] for weight in weights]
            for glyph in glyphs:
                # This font's widths vary with its outlines, so they are known only once drawn.
                glyph.draw(NullPen())
            widest = max(glyph.width for glyph in glyphs) / font["head"].unitsPerEm
            letters[f"{ceil(100 * widest) / 100:.2f}"] += chr(code)
    return dict(sorted(letters.items()))


if __name__ == "__main__":
    (FONTS / "widths.json").write_text(json.dumps(widths(), indent=0) + "\n", encoding="utf-8")
