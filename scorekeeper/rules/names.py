"""What a player may be called, and when two spellings are one name."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from scorekeeper.rules.refusal import Refusal

LONGEST_NAME = 30


@lru_cache(maxsize=1024)
def tidy(text: str) -> str:
    """One line, single-spaced, without control characters."""
    spaced = " ".join(text.split())
    kept = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def tidy_lines(text: str) -> str:
    """The same, but it keeps its line breaks."""
    return "\n".join(map(tidy, text.splitlines())).strip()


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return tidy("".join(c for c in folded if unicodedata.category(c) != "Cf"))


def check_names(names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if len(name) > LONGEST_NAME:
            raise Refusal(f"the name “{name[:12]}…” is longer than {LONGEST_NAME} characters")
        key = name_key(name)
        if not key:
            raise Refusal("a name cannot be empty")
        if key in seen:
            raise Refusal(f"two players are called {name}: add an initial to tell them apart")
        seen.add(key)
