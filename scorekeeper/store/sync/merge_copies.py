"""Bringing a file's copy of a game, or its deletion, together with the copies that are stored."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import Session

from scorekeeper.rules.copies import Comparison, combined, compare, with_both_remarks
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.past import with_remarks_of
from scorekeeper.rules.words import listed
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.games.editor import GameEditor, Step
from scorekeeper.store.games.sheet_json import from_text
from scorekeeper.store.games.stored_game import when_of
from scorekeeper.store.sync import version_vector
from scorekeeper.store.sync.contents import Deletion, IncomingGame
from scorekeeper.store.sync.disputes import Copies
from scorekeeper.store.sync.plan import Outcome, Review
from scorekeeper.store.sync.version_vector import Ancestry, includes, is_unknown, recorded
from scorekeeper.when import When, full_date

_STEP = Step("the import")


class CopyMerger:
    """One of a file's games, whose players go by the `names` that they have here."""

    def __init__(
        self, session: Session, incoming: IncomingGame, names: Sequence[str], review: Review
    ) -> None:
        self._session, self._incoming, self._review = session, incoming, review
        self._game = incoming.game(names)
        self.ancestry = incoming.ancestry

    def merge(self, copies: Copies, *, corrected: bool = False) -> Outcome:
        """The caller stores a copy that is disputed."""
        if copies.main.deleted:
            return self._meet_a_deleted_game(GameEditor(self._session, copies.main))
        stored = [GameEditor(self._session, row) for row in copies.live]
        if corrected:
            return self._correct(stored[0])
        if any(self._was_edited_by_hand(copy.row) for copy in stored):
            sheet = from_text(self._incoming.sheet)
            self.ancestry = version_vector.found_as(sheet, self._incoming.names)
        for rule in (self._by_ancestry, self._by_sheet):
            for copy in sorted(stored, key=lambda c: not includes(_past(c), self.ancestry)):
                if outcome := rule(copy):
                    return outcome
        return Outcome.DISPUTED

    def _by_ancestry(self, copy: GameEditor) -> Outcome | None:
        if not version_vector.are_in_order(_past(copy), self.ancestry):
            return None
        if includes(_past(copy), self.ancestry):
            return Outcome.ALREADY_HERE
        if copy.game.kind != self._game.kind:
            return None
        return self._become(copy, self._game, self._incoming.when)

    def _by_sheet(self, copy: GameEditor) -> Outcome | None:
        """For copies that changed apart, or that do not know their past."""
        game, incoming, here = self._game, self._incoming, when_of(copy.row)
        when = incoming.when or here
        if copy.game.kind != game.kind:
            return None
        both_changed = not (is_unknown(self.ancestry) or is_unknown(_past(copy)))
        if (
            both_changed
            and game.past_totals
            and copy.game.past_totals
            and game.title != copy.game.title
        ):
            return None
        if when.day == here.day and (both := combined(copy.game, game)):
            return self._become(copy, both, here if here.started else when, chosen=True)
        same_time = when.is_same_as(here)
        if same_time and replace(game, players=(), seed=0) == replace(
            copy.game, players=(), seed=0
        ):
            return self._settle_the_seats(copy)
        if both_changed:
            return None
        # Totals exported from this very game can say nothing that its sheet does not.
        only_its_totals = incoming.has_own_id and game.past_totals and not copy.game.past_totals
        verdict = compare(copy.game, game)
        if verdict is Comparison.CONTINUES:
            return self._keep(copy, game, when, dropped=copy.game)
        if verdict is Comparison.NOTHING_NEW or (only_its_totals and is_unknown(self.ancestry)):
            return self._keep(copy, copy.game, here, dropped=game)
        return None

    def _keep(
        self, copy: GameEditor, game: AnyGame, when: When, *, dropped: AnyGame
    ) -> Outcome | None:
        both = with_both_remarks(game, dropped)
        return self._become(copy, both, when, chosen=both != game) if both else None

    def _settle_the_seats(self, copy: GameEditor) -> Outcome:
        """Every game that differs in the same names is one question."""
        seats = zip(copy.game.players, self._game.players, strict=True)
        differing = sorted((ours, theirs) for ours, theirs in seats if ours != theirs)
        game = copy.game
        if differing:
            ours, theirs = (listed(names) for names in zip(*differing, strict=True))
            text = f"In games that are here already, the file has {theirs} in place of {ours}."
            options = {"file": f"It was {theirs}", "here": f"It was {ours}"}
            if self._review.ask("change", f"seat:{ours}:{theirs}", text, options) == "file":
                game = replace(game, players=self._game.players)
        return self._become(copy, game, when_of(copy.row), force=bool(differing))

    def _correct(self, copy: GameEditor) -> Outcome:
        """The file's is the right one, unless only the stored one has its rounds."""
        if not copy.game.past_totals:
            return self._become(copy, copy.game, when_of(copy.row), chosen=True)
        game = with_remarks_of(copy.game, self._game)
        return self._become(copy, game, self._incoming.when, force=True)

    def _meet_a_deleted_game(self, copy: GameEditor) -> Outcome:
        row = copy.row
        changed_since = not includes(_past(copy), recorded(self.ancestry)) and (
            includes(self.ancestry, _past(copy)) or copy.game != self._game
        )
        options = [("back", "Bring it back"), ("deleted", "Leave it deleted")]
        why = "but has been changed since" if changed_since else "and the file has an older copy"
        text = f"{describe(copy)} was deleted here, {why}."
        ordered = dict(options if changed_since else options[::-1])
        if (
            self._review.ask("change", f"deleted:{row.uid}", text, ordered, doubtful=False)
            != "back"
        ):
            version_vector.absorb(row, self.ancestry)
            if changed_since:
                copy.note_change()
            return Outcome.STILL_DELETED
        row.deleted = False
        is_later = includes(self.ancestry, _past(copy)) and changed_since
        if changed_since and copy.game.kind == self._game.kind:
            self._become(copy, self._game, self._incoming.when, force=not is_later)
        else:
            self._become(copy, copy.game, when_of(row), force=True)
        return Outcome.BROUGHT_BACK

    def _become(
        self,
        copy: GameEditor,
        game: AnyGame,
        when: When | None,
        *,
        chosen: bool = False,
        force: bool = False,
    ) -> Outcome:
        """Makes the stored copy descend from the file's too.

        A result that was `chosen` here, and is not the file's, is a change of its own, and so
        is any that the user's answer has `force`d.
        """
        when = when or when_of(copy.row)
        differs = (game, when) != (copy.game, when_of(copy.row))
        if differs:
            ended, seconds = copy.row.ended, copy.row.seconds
            copy.take_step(_STEP, game, when)
            copy.row.ended = (self._incoming.ended or ended) if game.over else None
            copy.row.seconds = self._incoming.seconds or seconds
            copy.row.exported = True
        version_vector.absorb(copy.row, self.ancestry)
        is_the_files = (game, when) == (self._game, self._incoming.when)
        must_travel = differs or (self._incoming.has_own_id and not is_unknown(self.ancestry))
        if force or (chosen and must_travel and not is_the_files):
            copy.note_change()
        return Outcome.UPDATED if differs else Outcome.ALREADY_HERE

    def _was_edited_by_hand(self, row: GameRow) -> bool:
        """Whether it claims this copy's very ancestry, and yet has another sheet."""
        return version_vector.of(row) == self.ancestry and row.sheet != self._incoming.sheet


def apply_deletion(copies: Copies, deletion: Deletion, review: Review) -> bool:
    """Returns whether the game is deleted by it."""
    main, pasts = copies.main, [version_vector.of(row) for row in copies.live]
    if any(includes(past, deletion.ancestry) for past in pasts):
        return False
    deletes = False
    if pasts:
        unchanged = all(includes(deletion.ancestry, recorded(past)) for past in pasts)
        options = [("delete", "Delete it here too"), ("keep", "Keep it")]
        since = "" if unchanged else ", but has been changed here since"
        text = f"{describe(GameEditor(copies.session, main))} was deleted elsewhere{since}."
        ordered = dict(options if unchanged else options[::-1])
        answer = review.ask("change", f"delete:{main.uid}", text, ordered, doubtful=False)
        deletes = answer == "delete"
        if deletes:
            copies.delete_all()
        if not (deletes and unchanged):
            version_vector.note_change(copies.session, main)
    version_vector.absorb(main, deletion.ancestry)
    return deletes


def describe(copy: GameEditor) -> str:
    return f"The game of {full_date(copy.row.day)} between {listed(copy.game.column_names)}"


def _past(copy: GameEditor) -> Ancestry:
    return version_vector.of(copy.row)
