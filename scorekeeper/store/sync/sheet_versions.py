"""Which earlier imports were this very sheet, and which of their games it lacks."""

from collections.abc import Set
from dataclasses import dataclass, field

from sqlmodel import Session, col, select

from scorekeeper.rules.names import name_key
from scorekeeper.store.db.tables import GameRow
from scorekeeper.store.sync import sheet_imports
from scorekeeper.store.sync.contents import Incoming, SheetImport
from scorekeeper.store.sync.questions import REPLACE, CorrectedSheet
from scorekeeper.store.sync.review import Review


@dataclass
class EarlierVersions:
    """Those that a sheet replaces."""

    imports: list[SheetImport] = field(default_factory=list)
    # The ids of their games that neither it nor another sheet has, with any deleted by the user.
    lacking: set[str] = field(default_factory=set)


def earlier_versions(
    session: Session, sheet: Incoming, matched: Set[str], review: Review
) -> EarlierVersions:
    """`matched` has the ids of the sheet's games that are here already."""
    imports = sheet_imports.every(session).values()
    games_of = sheet_imports.games_of_each(session)
    deleted = set(session.exec(select(GameRow.uid).where(col(GameRow.deleted))))
    withdrawn = set(session.exec(select(GameRow.uid).where(col(GameRow.withdrawn))))
    namesakes = [each for each in imports if _have_one_name(each, sheet)]
    under_this_name = {uid for each in namesakes for uid in games_of[each.uid]}
    # Another sheet may have the very game that this one has corrected.
    now_or_before = under_this_name | matched
    versions = EarlierVersions()
    in_other_sheets: set[str] = set()
    for earlier in imports:
        its_games = games_of[earlier.uid]
        same_name = earlier in namesakes
        games_in_common = not its_games.isdisjoint(matched if same_name else now_or_before)
        lacking = its_games - matched - withdrawn
        if not (same_name or games_in_common):
            is_replaced = False
        elif live := len(lacking - deleted):
            question = CorrectedSheet(
                earlier,
                live,
                same_name=same_name,
                games_in_common=games_in_common,
                has_a_hidden_tab=sheet.has_a_hidden_tab,
            )
            is_replaced = review.ask(question) == REPLACE
        else:
            is_replaced = same_name and games_in_common
            versions.lacking |= lacking
        if is_replaced:
            versions.imports.append(earlier)
            versions.lacking |= lacking
        else:
            in_other_sheets |= its_games - deleted
    versions.lacking -= in_other_sheets
    return versions


def _have_one_name(earlier: SheetImport, sheet: Incoming) -> bool:
    return bool(earlier.name) and name_key(earlier.name) == name_key(sheet.sheet_name or "")
