"""Text as a search compares it."""

import re
import unicodedata
from functools import lru_cache

from scorekeeper.rules.names import name_key

_ACCENT = re.compile("[\u0300-\u036f]")
# Letters whose accent Unicode does not keep apart, and the shapes of an apostrophe.
_PLAIN = str.maketrans("øłđı’‘ʼ`´", "oldi'''''")
# Chinese and Japanese have no spaces, so any of their letters can start a word.
_WORD = re.compile(r"[^\W\u2e80-\ua4cf]+|\S")


@lru_cache(maxsize=8192)
def search_key(text: str) -> str:
    """Each word follows a space, so one key is found in another only at the start of a word."""
    plain = name_key(text.translate(_PLAIN)).translate(_PLAIN)
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", plain))
    return "".join(f" {word}" for word in _WORD.findall(bare))


def keys_typed(typed: str) -> list[str]:
    """Each must be found, in any order."""
    return list(dict.fromkeys(filter(None, map(search_key, typed.split()))))
