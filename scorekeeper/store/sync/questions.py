"""What an import can ask about the people and games that are here already."""

from collections.abc import Sequence

from scorekeeper.rules.names import name_key
from scorekeeper.rules.words import count, listed
from scorekeeper.store.sync.contents import SheetImport
from scorekeeper.store.sync.review import LEAVE_OUT, Offer, Question, Typed

SAME = "same"
NEW = "new"
ONE = "one"
TWO = "two"
RENAME = "rename"
KEEP = "keep"
DELETE = "delete"
BRING_BACK = "back"
STAY_DELETED = "deleted"
THE_FILES = "file"
THOSE_HERE = "here"
REPLACE = "replace"
ANOTHER = "another"
# A spreadsheet's answer to `WhoIs`, for a column such as Pints.
NOBODY = LEAVE_OUT

_HOW_MANY_PEOPLE = {ONE: "One person", TWO: "Two people"}


def person_key(name: str) -> str:
    return f"person:{name_key(name)}"


class WhoIs(Question):
    """Which player here a name in the file is."""

    typed = Typed.PLAYER

    def __init__(self, name: str, text: str, options: dict[str, str], likelier: str) -> None:
        super().__init__(person_key(name), text, options, likelier=likelier)
        self.name = name


class NewPlayer(WhoIs, Offer):
    """Nobody here is like them."""

    def __init__(self, name: str) -> None:
        super().__init__(name, f"{name} is not a player here yet.", {NEW: "A new player"}, NEW)


class NotAPerson(WhoIs, Offer):
    """A name that the user has left out of a spreadsheet."""

    def __init__(self, name: str) -> None:
        super().__init__(name, f"{name} is left out.", {NOBODY: "Not a person"}, NOBODY)


class MayBe(WhoIs):
    """There is a sign that they are the player called `here`."""

    def __init__(self, name: str, here: str, sign: str, likelier: str = SAME) -> None:
        options = {SAME: f"The same as {here}", NEW: "Someone else"}
        super().__init__(name, f"{name} {sign}.", options, likelier)


class SameName(MayBe, Offer):
    """A player here has their name."""

    def __init__(self, name: str, here: str) -> None:
        super().__init__(name, here, "has the name of a player here")


class PlayerOffer(Offer):
    """A change to the players here."""


class MergePlayers(PlayerOffer):
    """Two players here are one in the file."""

    def __init__(self, one: str, other: str, *, known_to_differ: bool) -> None:
        super().__init__(
            f"merge:{name_key(one)}+{name_key(other)}",
            f"The file has {one} and {other} as one person.",
            _HOW_MANY_PEOPLE,
            likelier=TWO if known_to_differ else ONE,
        )


class SeparatePlayers(PlayerOffer):
    """One player here is two in the file."""

    def __init__(self, here: str, one: str, other: str) -> None:
        text = f"{one} and {other} are one player here, but two in the file."
        super().__init__(f"part:{name_key(here)}", text, _HOW_MANY_PEOPLE, likelier=TWO)


class RenamePlayer(PlayerOffer):
    """The file has a later name for a player."""

    def __init__(self, here: str, there: str) -> None:
        super().__init__(
            f"rename:{name_key(here)}",
            f"{here} is now called {there} in the file.",
            {RENAME: f"Call them {there}", KEEP: f"Keep {here}"},
            likelier=RENAME,
        )


class WhoSat(Question):
    """Games are the same but for who sat at them. All that differ alike are one question."""

    def __init__(self, here: Sequence[str], there: Sequence[str]) -> None:
        ours = listed(here)
        theirs = listed(there)
        super().__init__(
            f"seat:{ours}:{theirs}",
            f"In games that are here already, the file has {theirs} in place of {ours}.",
            {THE_FILES: f"It was {theirs}", THOSE_HERE: f"It was {ours}"},
            likelier=THE_FILES,
        )


class CorrectedSheet(Question):
    """An earlier import has games that this sheet lacks, and its name or a game in common."""

    def __init__(
        self,
        earlier: SheetImport,
        lacking: int,
        *,
        same_name: bool,
        games_in_common: bool,
        has_a_hidden_tab: bool,
    ) -> None:
        sign = "its name" if same_name else "some of its games"
        unread = ", unless its hidden tab has them" if has_a_hidden_tab else ""
        is_plainly_it = same_name and games_in_common and not has_a_hidden_tab
        super().__init__(
            f"sheet-of:{earlier.uid[:8]}",
            f"Is this a corrected copy of {earlier.description}? "
            f"It has {sign}, but lacks {count(lacking, 'game')}{unread}.",
            {REPLACE: "Yes: remove what it lacks", ANOTHER: "No, it is another sheet"},
            likelier=REPLACE if is_plainly_it else None,
        )


class GameOffer(Offer):
    """A choice about one game, which is shown beside it."""

    def __init__(
        self, key: str, game: str, clause: str, options: dict[str, str], likelier: str
    ) -> None:
        super().__init__(key, f"{game} {clause}.", options, likelier=likelier)
        self.reason = f"It {clause}."


class DeletedElsewhere(GameOffer):
    """The file says that a game was deleted."""

    def __init__(self, uid: str, game: str, *, changed_here: bool) -> None:
        since = ", but has been changed here since" if changed_here else ""
        super().__init__(
            f"delete:{uid}",
            game,
            f"was deleted elsewhere{since}",
            {DELETE: "Delete it here too", KEEP: "Keep it"},
            likelier=KEEP if changed_here else DELETE,
        )


class DeletedHere(GameOffer):
    """The file has a game that was deleted here."""

    def __init__(self, uid: str, game: str, *, changed_since: bool) -> None:
        why = "but has been changed since" if changed_since else "and the file has an older copy"
        super().__init__(
            f"deleted:{uid}",
            game,
            f"was deleted here, {why}",
            {BRING_BACK: "Bring it back", STAY_DELETED: "Leave it deleted"},
            likelier=BRING_BACK if changed_since else STAY_DELETED,
        )


class GoneFromSheet(GameOffer):
    """The corrected sheet no longer has a game."""

    def __init__(self, uid: str, game: str, *, edited: bool) -> None:
        since = ", but has been edited here" if edited else ""
        super().__init__(
            f"remove:{uid[:12]}",
            game,
            f"is no longer in the sheet{since}",
            {DELETE: "Remove it", KEEP: "Keep it"},
            likelier=KEEP if edited else DELETE,
        )
