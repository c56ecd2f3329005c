"""How wide text is, from Inter's own widths. build/letter_widths.py writes them."""

import json
from functools import lru_cache

from scorekeeper.assets_folder import ASSETS

# Each width, in font sizes, with the letters that have it.
_LISTED = json.loads((ASSETS / "fonts/widths.json").read_bytes())
_WIDTHS = {letter: float(width) for width, letters in _LISTED.items() for letter in letters}
# A letter that Inter lacks comes from another font, and an emoji is the widest of those.
_UNKNOWN = 1.25


@lru_cache(maxsize=2048)
def ems(words: str) -> float:
    """In font sizes, at whichever weight is widest, so that no weight overflows."""
    return sum(_WIDTHS.get(letter, _UNKNOWN) for letter in words)
