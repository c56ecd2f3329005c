"""Finding who a typed name means. Every screen that picks a person asks here."""

from collections.abc import Callable

from scorekeeper.rules.names import name_key
from scorekeeper.rules.waiting import Names
from scorekeeper.store.db.connection import Database
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player


def _one_name(typed: str) -> Names:
    return (typed,)


class Regulars:
    """Those who have played and are not hidden: the latest first, and at `kind` first."""

    def __init__(
        self, db: Database, kind: str | None = None, split: Callable[[str], Names] = _one_name
    ) -> None:
        """`split` is for a game in which one line of typing can name a pair."""
        self._db = db
        self._split = split
        self.players = [each for each in player_commands.known(db, kind) if not each.hidden]
        # With anyone else whose name has been typed.
        self.by_name: dict[str, Player] = {player.name: player for player in self.players}
        self.newest_id = player_commands.newest_id(db)

    def names_in(self, typed: str) -> Names:
        """A regular is one person, even if they are called "Mum and Dad"."""
        is_a_regular = any(name_key(player.name) == name_key(typed) for player in self.players)
        return (typed,) if is_a_regular else self._split(typed)

    def spelt(self, typed: str) -> str:
        """As the person who goes by it spells it, or for someone new as it was typed."""
        player = player_commands.called(self._db, typed)
        if not player:
            return typed
        self.by_name[player.name] = player
        return player.name
