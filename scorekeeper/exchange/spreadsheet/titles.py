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

    @property
    def key(self) -> str:
        """As in "oh-hell"."""
        return words(self.name)


def _titles() -> dict[str, Title]:
    found = {}
    for kind in GAMES.values():
        for preset, rules in kind.presets.items():
            game = kind(players=(), rules=rules, rules_name=kind.rules_name_for(preset))
            name = game.title if game.rules_name else kind.kind_title
            found[words(name)] = Title(name, kind, game.rules_name)
    return found


TITLES = _titles()
USUAL_TITLE = TITLES[USUAL_KIND]
PARTNERS_TITLE = next(title for title in TITLES.values() if title.kind.has_partners)


@lru_cache(maxsize=256)
def title_named(cell: str) -> Title | None:
    """ "Nomination" will do."""
    said = words(cell)
    return TITLES.get(said) or TITLES.get(f"{said}-whist")


def names_a_title(cell: str) -> bool:
    """Whist alone is one of ours, but does not say which."""
    return bool(title_named(cell)) or words(cell) == "whist"
