"""The rules that have been chosen, and what they are called."""

from contextlib import suppress

from scorekeeper.rules.game import AnyGame, name_once_changed
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import rule_sets
from scorekeeper.store.db.connection import Database


class RulesChoice:
    """Taken from a preset or from saved rules, and perhaps changed since."""

    def __init__(self, db: Database, game: type[AnyGame], rules: HouseRules, name: str) -> None:
        self.game = game
        self.saved = rule_sets.saved(db, game.kind)
        alike = (each for each, named in self.named.items() if named == rules)
        self.rules = rules
        self._as_taken = rules
        self.taken_from = name or next(alike, "")

    @classmethod
    def of(cls, db: Database, game: AnyGame) -> "RulesChoice":
        return cls(db, type(game), game.chosen_rules, game.rules_name)

    @property
    def named(self) -> dict[str, HouseRules]:
        return {**self.game.presets, **self.saved}

    def take(self, name: str, rules: HouseRules) -> None:
        self.taken_from = name
        self.rules = rules
        self._as_taken = rules

    def take_the_named_set(self, players: int) -> None:
        """If these are its rules as dealt to so many. Before format 4 a game kept only those."""
        named = self.named.get(self.taken_from)
        with suppress(Refusal):
            if named and named.for_table(players) == self.rules:
                self.take(self.taken_from, named)

    def change(self, rules: HouseRules) -> None:
        self.rules = rules

    def name(self, players: int) -> str:
        """A name always means the same, so theirs says if they score differently from it."""
        if self.rules.scores_like(self.named.get(self.taken_from, self._as_taken), players):
            return self.taken_from
        alike = (
            name for name, named in self.named.items() if self.rules.scores_like(named, players)
        )
        return next(alike, name_once_changed(self.game.title_under(self.taken_from)))
