"""Taking back an import by restoring the backup before it, while nothing else would be lost."""

from dataclasses import dataclass
from hashlib import sha256

from scorekeeper.store import startup
from scorekeeper.store.db import backups
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import StoreError

# Any change by any program shows in these.
_STATE = (
    "SELECT uid, ancestry, deleted, draft, import_uid FROM game",
    "SELECT * FROM player",
    "SELECT * FROM rule_set",
    "SELECT * FROM waiting",
)


@dataclass(frozen=True)
class UndoPoint:
    """A backup, and the store as it was just after the change."""

    backup: backups.Backup
    state: str

    def holds(self, db: Database) -> bool:
        return self.backup.path.exists() and _state(db) == self.state

    def restore(self, db: Database) -> None:
        if not self.holds(db):
            raise StoreError("the games have changed since the import, so it cannot be undone")
        startup.restore(db, self.backup)


def after_an_import(db: Database) -> UndoPoint:
    made = (each for each in backups.listed(db) if each.occasion is backups.Occasion.IMPORT)
    return UndoPoint(next(made), _state(db))


def _state(db: Database) -> str:
    state = sha256()
    with db.reading() as session:
        for query in _STATE:
            state.update(repr(session.connection().exec_driver_sql(query).all()).encode())
    return state.hexdigest()
