"""House rules saved under a name, and those last used."""

from typing import Any

from sqlmodel import col, delete, select

from scorekeeper.rules.catalogue import PRESETS, Choice
from scorekeeper.rules.game import Kind
from scorekeeper.rules.names import check_names, name_key, tidy
from scorekeeper.rules.refusal import Cause, Refusal
from scorekeeper.store.database import Database
from scorekeeper.store.rows import RuleSetRow
from scorekeeper.store.sheets import adapter


def saved(db: Database, kind: Kind) -> dict[str, Choice]:
    return {name: choice for name, choice in _all(db, kind).items() if name}


def last_used(db: Database, kind: Kind) -> Choice:
    return _all(db, kind).get("", _default(kind))


def save(db: Database, kind: Kind, name: str, choice: Choice) -> None:
    """Replaces the rules already saved under that name."""
    check_names([tidy(name)])
    if name_key(name) in map(name_key, PRESETS[kind]):
        raise Refusal(Cause.NAME, f"{tidy(name)} is built in: choose another name")
    _put(db, kind, tidy(name), choice)


def remember(db: Database, kind: Kind, choice: Choice) -> None:
    _put(db, kind, "", choice)


def forget(db: Database, kind: Kind, name: str) -> None:
    where = col(RuleSetRow.kind) == kind, col(RuleSetRow.key) == name_key(name)
    with db.writing() as session:
        session.exec(delete(RuleSetRow).where(*where))


def _default(kind: Kind) -> Choice:
    return next(iter(PRESETS[kind].values()))


def _codec(kind: Kind) -> Any:
    return adapter(type(_default(kind)))


def _all(db: Database, kind: Kind) -> dict[str, Choice]:
    with db.reading() as session:
        rows = session.exec(select(RuleSetRow).where(RuleSetRow.kind == kind))
        return {row.name: _codec(kind).validate_json(row.choice) for row in rows}


def _put(db: Database, kind: Kind, name: str, choice: Choice) -> None:
    text = _codec(kind).dump_json(choice).decode()
    with db.writing() as session:
        session.merge(RuleSetRow(kind=kind, key=name_key(name), name=name, choice=text))
