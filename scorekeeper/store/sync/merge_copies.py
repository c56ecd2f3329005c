"""What two copies of one game come to: the one that is stored, and a file's.

The first case that fits decides. Each is a function below, in this order.

| The two copies                                         | Come to                              |
|--------------------------------------------------------|--------------------------------------|
| The stored one descends from the file's                | The stored one                       |
| The file's descends from the stored one                | The file's                           |
| Have the same play, or one is the other's totals       | The fuller, with the remarks of both |
| Differ only in who sat there                           | Whichever the user says              |
| One does not know its past, and one plays on the other | The longer, with the remarks of both |
| The file's is totals exported from this very game      | The stored one, with both remarks    |
| Anything else                                          | Nothing: they are in dispute         |

The remarks are the note and the named winner. Where only one copy has changed a remark, that
copy's stands, even if the change was to remove it.
"""

from dataclasses import dataclass, replace

from scorekeeper.rules.copies import (
    Comparison,
    compare,
    have_the_same_play,
    have_the_same_result,
    with_both_remarks,
)
from scorekeeper.rules.game import AnyGame
from scorekeeper.store.games.version_vector import (
    NOTE,
    WINNER,
    Ancestry,
    has_unseen_changes,
    includes,
    is_unknown,
    merged,
)
from scorekeeper.store.sync.questions import THE_FILES, WhoSat
from scorekeeper.store.sync.review import Review
from scorekeeper.when import When


@dataclass(frozen=True)
class Copy:
    """One account of a game. Both copies must call each player by the same name."""

    game: AnyGame
    when: When
    ancestry: Ancestry
    has_own_id: bool = True

    def says_the_same_as(self, other: "Copy") -> bool:
        return (self.game, self.when) == (other.game, other.when)

    def descends_from(self, other: "Copy") -> bool:
        return self.ancestry != other.ancestry and includes(self.ancestry, other.ancestry)


def by_ancestry(stored: Copy, file: Copy) -> Copy | None:
    if stored.descends_from(file):
        return stored
    if file.descends_from(stored):
        return file
    return None


def by_sheet(stored: Copy, file: Copy, review: Review) -> Copy | None:
    """For copies that have changed apart, or that do not know their past."""
    if file.game.kind != stored.game.kind:
        return None
    result = (
        _one_result(stored, file)
        or _other_players(stored, file, review)
        or _played_on(stored, file)
        or _its_own_totals(stored, file)
    )
    return result and replace(result, ancestry=merged(stored.ancestry, file.ancestry))


def is_a_new_version(result: Copy, stored: Copy, file: Copy) -> bool:
    """Whether it must be noted as a change, or other devices would not take it for a later one."""
    if result.says_the_same_as(file):
        return not result.says_the_same_as(stored) and result.ancestry == stored.ancestry
    if result is stored:
        return False
    return result.ancestry == file.ancestry or not is_unknown(file.ancestry)


def _one_result(stored: Copy, file: Copy) -> Copy | None:
    if stored.when.day != file.when.day:
        return None
    if stored.game.past_totals and file.game.past_totals:
        renamed_apart = _both_have_changed(stored, file) and stored.game.title != file.game.title
        agree = have_the_same_result(stored.game, file.game) and not renamed_apart
    elif stored.game.past_totals or file.game.past_totals:
        agree = have_the_same_result(stored.game, file.game)
    else:
        agree = have_the_same_play(stored.game, file.game) and stored.when.is_same_as(file.when)
    if not agree:
        return None
    only_the_file_has_rounds = stored.game.past_totals and not file.game.past_totals
    fuller, other = (file, stored) if only_the_file_has_rounds else (stored, file)
    when = stored.when if stored.when.started else file.when
    return _with_remarks_of(replace(fuller, when=when), other)


def _other_players(stored: Copy, file: Copy, review: Review) -> Copy | None:
    reseated = replace(stored.game, players=file.game.players, seed=file.game.seed)
    if reseated != file.game or not stored.when.is_same_as(file.when):
        return None
    seats = zip(stored.game.players, file.game.players, strict=True)
    differing = sorted((ours, theirs) for ours, theirs in seats if ours != theirs)
    if not differing:
        return stored
    question = WhoSat([ours for ours, _ in differing], [theirs for _, theirs in differing])
    players = file.game.players if review.ask(question) == THE_FILES else stored.game.players
    return replace(stored, game=replace(stored.game, players=players))


def _played_on(stored: Copy, file: Copy) -> Copy | None:
    if _both_have_changed(stored, file):
        return None
    match compare(stored.game, file.game):
        case Comparison.CONTINUES:
            return _with_remarks_of(file, stored)
        case Comparison.NOTHING_NEW:
            return _with_remarks_of(stored, file)
        case Comparison.DISAGREES:
            return None


def _its_own_totals(stored: Copy, file: Copy) -> Copy | None:
    """They can say nothing that its sheet does not."""
    is_an_export = file.has_own_id and is_unknown(file.ancestry)
    if is_an_export and file.game.past_totals and not stored.game.past_totals:
        return _with_remarks_of(stored, file)
    return None


def _both_have_changed(stored: Copy, file: Copy) -> bool:
    return not is_unknown(stored.ancestry) and not is_unknown(file.ancestry)


def _with_remarks_of(kept: Copy, other: Copy) -> Copy | None:
    """None if they name different winners."""
    ours = _without_outdated_remarks(kept, other)
    theirs = _without_outdated_remarks(other, kept)
    game = with_both_remarks(ours, theirs)
    return replace(kept, game=game) if game else None


def _without_outdated_remarks(copy: Copy, other: Copy) -> AnyGame:
    def is_outdated(remark: str) -> bool:
        changed_here = has_unseen_changes(copy.ancestry, by=other.ancestry, to=remark)
        changed_there = has_unseen_changes(other.ancestry, by=copy.ancestry, to=remark)
        return changed_there and not changed_here

    game = copy.game
    if not copy.ancestry.keys() & other.ancestry.keys():
        # With no past in common, neither has changed what the other says.
        return game
    if is_outdated(NOTE):
        game = replace(game, note="")
    if is_outdated(WINNER):
        game = replace(game, tie_winner=None)
    return game
