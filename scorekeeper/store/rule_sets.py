"""House rules saved under a name, and those last used."""

from dataclasses import dataclass
from itertools import count

from sqlmodel import Session, col, delete, select

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import check_names, name_key, tidy
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import RuleSetRow
from scorekeeper.store.games.sheet_json import adapter, to_json, to_text
from scorekeeper.store.players.lookup import numbered


@dataclass(frozen=True)
class RuleSet:
    """Rules for one kind of game, with the name that the table gave them."""

    kind: str
    name: str
    rules: HouseRules


def saved(db: Database, kind: str) -> dict[str, HouseRules]:
    with db.reading() as session:
        return {s.name: s.rules for s in every_saved(session) if s.kind == kind}


def every_saved(session: Session) -> list[RuleSet]:
    rows = session.exec(select(RuleSetRow).where(RuleSetRow.key != "").order_by(RuleSetRow.key))
    return [_read(row) for row in rows]


def last_used(db: Database, kind: str) -> RuleSet:
    with db.reading() as session:
        row = session.get(RuleSetRow, (kind, ""))
        return _read(row) if row else RuleSet(kind, "", GAMES[kind].default_rules())


def remember(db: Database, used: RuleSet) -> None:
    with db.writing() as session:
        _write(session, used, key="")


def save(db: Database, kind: str, name: str, rules: HouseRules) -> RuleSet | None:
    """Returns the rules that had that name until now."""
    name = tidy(name)
    check_names([name])
    if _is_built_in(kind, name):
        raise Refusal(f"{name} is built in: choose another name")
    rules.for_table(GAMES[kind].table_sizes[0]).check()
    with db.writing() as session:
        row = session.get(RuleSetRow, (kind, name_key(name)))
        replaced = _read(row) if row else None
        _write(session, RuleSet(kind, name, rules))
        return replaced


def forget(db: Database, kind: str, name: str) -> None:
    where = col(RuleSetRow.kind) == kind, col(RuleSetRow.key) == name_key(name)
    with db.writing() as session:
        session.exec(delete(RuleSetRow).where(*where))


def take_in(session: Session, incoming: RuleSet) -> bool:
    """Returns whether they are new. They replace none: a name that is taken gets a number."""
    here = [saved for saved in every_saved(session) if saved.kind == incoming.kind]
    if any(saved.rules == incoming.rules for saved in here):
        return False
    taken = {name_key(saved.name) for saved in here}
    taken.update(map(name_key, GAMES[incoming.kind].presets))
    spellings = (numbered(incoming.name, number) for number in count(1))
    name = next(spelling for spelling in spellings if name_key(spelling) not in taken)
    _write(session, RuleSet(incoming.kind, name, incoming.rules))
    return True


def _is_built_in(kind: str, name: str) -> bool:
    return name_key(name) in map(name_key, GAMES[kind].presets)


def _read(row: RuleSetRow) -> RuleSet:
    codec = adapter(type(GAMES[row.kind].default_rules()))
    return RuleSet(row.kind, row.name, codec.validate_json(row.rules))


def _write(session: Session, rule_set: RuleSet, key: str | None = None) -> None:
    name = rule_set.name
    text = to_text(to_json(rule_set.rules))
    key = name_key(name) if key is None else key
    session.merge(RuleSetRow(kind=rule_set.kind, key=key, name=name, rules=text))
