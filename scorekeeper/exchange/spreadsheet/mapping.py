"""Each column's role in one table: as the user says, else as its heading does, else by asking."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.exchange.spreadsheet import cells, headings
from scorekeeper.exchange.spreadsheet.column import Column
from scorekeeper.exchange.spreadsheet.data_table import DataTable
from scorekeeper.exchange.spreadsheet.plain_roles import Doubt, Roles, plain_roles
from scorekeeper.exchange.spreadsheet.questions import (
    PLAYERS,
    ColumnMeaning,
    WhichDates,
    column_key,
)
from scorekeeper.exchange.spreadsheet.roles import SCORE_ROLES, Role
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.review import Review


@dataclass(frozen=True)
class Side:
    """Where one player's or pair's score is. With no `names`, its heading has them."""

    score: Column
    names: tuple[Column, ...] = ()


@dataclass(frozen=True, eq=False)
class ColumnMapping:
    """A table, with a role for each of its columns."""

    table: DataTable
    roles: dict[Column, Role]
    # Those whose roles only stand in, until their questions are answered.
    in_doubt: Sequence[Column]

    def columns(self, role: Role) -> list[Column]:
        return [column for column, each in self.roles.items() if each is role]

    def first(self, role: Role) -> int | None:
        return next((column.at for column in self.columns(role)), None)

    @cached_property
    def score_role(self) -> Role:
        return next((role for role in SCORE_ROLES if self.columns(role)), Role.PLAYER)

    @cached_property
    def sides(self) -> list[Side]:
        """There are none if the names and scores do not pair up."""
        scores = self.columns(self.score_role)
        names = self.columns(Role.NAME)
        if self.score_role is Role.PLAYER:
            return [Side(score) for score in scores] if len(scores) > 1 else []
        if self.columns(Role.PLAYER):
            return []
        if len(names) == len(scores):
            return _one_name_each(names, scores)
        return _two_names_each(names, scores)

    @property
    def score_columns(self) -> list[int]:
        return [side.score.at for side in self.sides]

    @property
    def has_a_row_a_player(self) -> bool:
        return len(self.sides) == 1

    def own_key(self, column: Column) -> str:
        """For an answer about this table's column alone."""
        return _own_key(self.table, column)


def mapping_of(table: DataTable, columns: Sequence[Column], review: Review) -> ColumnMapping:
    plain = plain_roles(columns)
    said = {c: role for c in columns if (role := _as_the_user_says(table, c, plain, review))}
    roles: dict[Column, Role] = {}
    in_doubt = []
    for column in columns:
        meaning = said.get(column) or plain.get(column, Role.LEFT_OUT)
        if isinstance(meaning, Doubt):
            in_doubt.append(column)
            meaning = Role(review.ask(ColumnMeaning(table, column, meaning.why, meaning.maybe)))
        roles[column] = meaning
    if sum(role is Role.PLAYER for role in roles.values()) > 1:
        unread = [c for c in columns if roles[c] in (Role.NAME, *SCORE_ROLES) and c not in said]
        roles |= dict.fromkeys(unread, Role.LEFT_OUT)
    dated = [column for column in columns if roles[column] is Role.DATE]
    if len(dated) > 1:
        chosen = _the_date(table, [column for column in dated if column in said] or dated, review)
        roles |= {column: Role.LEFT_OUT for column in dated if column is not chosen}
    return ColumnMapping(table, roles, in_doubt)


def _own_key(table: DataTable, column: Column) -> str:
    return table.key("role", table.headings.number, column.key)


def _as_the_user_says(
    table: DataTable, column: Column, plain: Roles, review: Review
) -> Role | None:
    answers = review.answers
    role = answers.get(_own_key(table, column)) or answers.get(column_key(column.key))
    if role in tuple(Role):
        return Role(role)
    if PLAYERS not in answers:
        return None
    if name_key(column.heading) in map(name_key, answers[PLAYERS].split(",")):
        return Role.PLAYER
    usual = plain.get(column)
    has_scores = isinstance(usual, Doubt) or usual in (Role.PLAYER, Role.NAME, *SCORE_ROLES)
    return Role.LEFT_OUT if has_scores else None


def _the_date(table: DataTable, dated: Sequence[Column], review: Review) -> Column:
    called_date = [column for column in dated if cells.words(column.heading) == "date"]
    starts = [column for column in dated if headings.means_the_start(column.heading)]
    for plain in (dated, called_date, starts):
        if len(plain) == 1:
            return plain[0]
    by_key = {column.key: column for column in dated}
    return by_key[review.ask(WhichDates(table, {key: c.at for key, c in by_key.items()}))]


def _one_name_each(names: Sequence[Column], scores: Sequence[Column]) -> list[Side]:
    """By their headings, as "Home" goes with "Home score", and else in order."""
    by_heading = {headings.whose(score.heading): score for score in scores}
    if sorted(by_heading) == sorted(headings.whose(name.heading) for name in names):
        scores = [by_heading[headings.whose(name.heading)] for name in names]
    return [Side(score, (name,)) for name, score in zip(names, scores, strict=True)]


def _two_names_each(names: Sequence[Column], scores: Sequence[Column]) -> list[Side]:
    """Only where each pair's score comes before the next pair, or it would be a guess."""
    if len(names) != 2 * len(scores):
        return []
    pairs = list(zip(names[::2], names[1::2], strict=True))
    if any(score.at > pair[0].at for score, pair in zip(scores, pairs[1:], strict=False)):
        return []
    return [Side(score, pair) for pair, score in zip(pairs, scores, strict=True)]
