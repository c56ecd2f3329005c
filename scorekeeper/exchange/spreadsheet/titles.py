"""The games that a spreadsheet can name: each kind, and each of its presets."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.exchange.spreadsheet.cells import words
from scorekeeper.rules.catalogue import GAMES, USUAL_KIND
from scorekeeper.rules.game import AnyGame


class Title(NamedTuple):
    """A kind of game, under the rules of one name."""

    name: str
    kind: type[AnyGame]
    rules_name: str


def _titles() -> dict[str, Title]:
    found = {}
    for kind in GAMES.values():
        for preset, rules in kind.presets.items():
            game = kind(players=(), rules=rules, rules_name=kind.rules_name_for(preset))
            name = game.title if game.rules_name else kind.kind_title
            found[words(name)] = Title(name, kind, game.rules_name)
    return found


# By the name's words, as in "oh-hell".
TITLES = _titles()
USUAL_TITLE = TITLES[USUAL_KIND]
PARTNERS_TITLE = next(title for title in TITLES.values() if title.kind.has_partners)


@lru_cache(maxsize=256)
def title_named(cell: str) -> Title | None:
    """ "Nomination" and "Whist" will do."""
    said = words(cell)
    return (
        TITLES.get(said)
        or TITLES.get(f"{said}-whist")
        or (USUAL_TITLE if said == "whist" else None)
    )
