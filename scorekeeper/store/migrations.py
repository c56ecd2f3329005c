"""Bringing a store of an earlier format up to date: all of the way, or not at all.

A released step never changes, so each is written in SQL and not against today's tables.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, cast

from sqlmodel import Session, SQLModel, bindparam, col, select, update

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.mishaps import as_finished
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.file_format import FORMAT
from scorekeeper.store.db.tables import GameRow, ResultRow
from scorekeeper.store.games import version_vector
from scorekeeper.store.games.results import Values, insert_all, result_values, results_of
from scorekeeper.store.games.sheet_json import from_text, to_game, to_json, to_sheet, to_text
from scorekeeper.store.games.stored_game import seated, when_of
from scorekeeper.store.search_key import search_key
from scorekeeper.when import When

# Called with how many games are done, and how many there are.
Progress = Callable[[int, int], None]

_BATCH = 500

_TO_FORMAT_2 = (
    "ALTER TABLE player ADD uid VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE player ADD colour INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE player ADD revision INTEGER NOT NULL DEFAULT 0",
    "UPDATE player SET uid = lower(hex(randomblob(6))), colour = (id - 1) % 12, revision = hidden",
    "CREATE UNIQUE INDEX ix_player_uid ON player (uid)",
    """CREATE TABLE alias (
        is_id BOOLEAN NOT NULL, text VARCHAR NOT NULL, player_id INTEGER NOT NULL,
        PRIMARY KEY (is_id, text), FOREIGN KEY(player_id) REFERENCES player (id))""",
    "CREATE INDEX ix_alias_player_id ON alias (player_id)",
    "ALTER TABLE game ADD ancestry VARCHAR NOT NULL DEFAULT '{}'",
    "ALTER TABLE game ADD disputed BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE game ADD follows INTEGER",
    "ALTER TABLE game ADD draft VARCHAR",
    "CREATE INDEX ix_game_follows ON game (follows)",
    # Format 1 let a dispute count no copy at all, where the main one was deleted or never came.
    """CREATE TEMP TABLE heir AS
        SELECT copy_of AS was, uid AS now, min(2147483647 * deleted + id) FROM game AS rival
        WHERE copy_of IS NOT NULL GROUP BY copy_of
        HAVING NOT EXISTS (
            SELECT 1 FROM game WHERE uid = rival.copy_of AND copy_of IS NULL
            AND (deleted = 0 OR rival.deleted = 1))""",
    """UPDATE game SET copy_of = (
        SELECT nullif(now, game.uid) FROM heir WHERE was = coalesce(game.copy_of, game.uid))
        WHERE coalesce(copy_of, uid) IN (SELECT was FROM heir)""",
    "DROP TABLE heir",
    # Format 1 left a picked copy under an id that no other device knew. It gets the game's.
    """CREATE TEMP TABLE swap AS
        SELECT picked.uid AS own, first.uid AS games FROM game AS picked JOIN game AS first
        ON first.id = (SELECT min(id) FROM game WHERE copy_of = picked.uid)
        WHERE first.id < picked.id AND first.deleted = 1""",
    "UPDATE game SET uid = char(0) || uid WHERE uid IN (SELECT games FROM swap)",
    "UPDATE game SET uid = games FROM swap WHERE uid = own",
    "UPDATE game SET uid = own FROM swap WHERE uid = char(0) || games",
    "UPDATE game SET copy_of = games FROM swap WHERE copy_of = own",
    "DROP TABLE swap",
    """UPDATE game SET disputed = 1 WHERE deleted = 0 AND coalesce(copy_of, uid) IN (
        SELECT copy_of FROM game WHERE deleted = 0)""",
    "ALTER TABLE rule_set RENAME choice TO rules",
    # Format 1 kept a plan beside the rules, where it is now one of them.
    """UPDATE rule_set SET rules = json_set(
        json_remove(json_extract(rules, '$.scoring'), '$.schedule'),
        '$.plan', json(json_extract(rules, '$.plan'))) WHERE kind = 'nomination-whist'""",
)
_TO_FORMAT_3 = (
    "ALTER TABLE alias ADD merged BOOLEAN NOT NULL DEFAULT 0",
    # Format 2 did not say which names came by a merge, but a merge always left an id as well.
    "UPDATE alias SET merged = 1 WHERE player_id IN (SELECT player_id FROM alias WHERE is_id)",
    "ALTER TABLE game ADD day DATE NOT NULL DEFAULT ''",
    "ALTER TABLE game ADD time_known BOOLEAN NOT NULL DEFAULT 1",
    "ALTER TABLE game ADD ended DATETIME",
    "ALTER TABLE game ADD seconds FLOAT",
    "ALTER TABLE game ADD note_key VARCHAR NOT NULL DEFAULT ''",
    "CREATE INDEX game_by_note ON game (note_key)",
    "ALTER TABLE game ADD waiting_before VARCHAR",
    """CREATE TABLE waiting (
        player_id INTEGER NOT NULL, position INTEGER NOT NULL, party INTEGER NOT NULL,
        games INTEGER NOT NULL, changed DATETIME NOT NULL,
        PRIMARY KEY (player_id), FOREIGN KEY(player_id) REFERENCES player (id))""",
    "UPDATE game SET day = day_of(started), time_known = has_time(started)",
    "DROP INDEX game_by_date",
    "CREATE INDEX game_by_date ON game (deleted, day, started, id, kind)",
    # An undo step that changed the date held only a moment.
    """UPDATE step SET patch = json_set(json_remove(patch, '$.started'), '$.when', json_object(
        'day', day_of(json_extract(patch, '$.started')),
        'started', iif(has_time(json_extract(patch, '$.started')),
            json_extract(patch, '$.started'), NULL)))
        WHERE json_type(patch, '$.started') IS NOT NULL""",
    """CREATE TABLE apart (
        uid VARCHAR NOT NULL, other_uid VARCHAR NOT NULL, PRIMARY KEY (uid, other_uid))""",
    "CREATE TABLE game_alias (alias VARCHAR NOT NULL, uid VARCHAR NOT NULL, PRIMARY KEY (alias))",
    "CREATE INDEX ix_game_alias_uid ON game_alias (uid)",
)
_TO_FORMAT_4 = (
    """CREATE TABLE sheet_import (
        uid VARCHAR NOT NULL, name VARCHAR NOT NULL, imported DATETIME, PRIMARY KEY (uid))""",
    """CREATE TABLE also_in (import_uid VARCHAR NOT NULL, game_uid VARCHAR NOT NULL,
        PRIMARY KEY (import_uid, game_uid))""",
    "ALTER TABLE game ADD import_uid VARCHAR",
    "CREATE INDEX ix_game_import_uid ON game (import_uid)",
    "UPDATE game SET import_uid = 'earlier' WHERE json_array_length(sheet, '$.past_totals') > 0",
    """INSERT INTO sheet_import SELECT DISTINCT import_uid, '', NULL FROM game
        WHERE import_uid IS NOT NULL""",
    "ALTER TABLE game ADD before_edits VARCHAR",
    # A past result with a change in its ancestry was typed, or edited, in the app.
    """UPDATE game SET before_edits = '{}' WHERE import_uid IS NOT NULL
        AND EXISTS (SELECT 1 FROM json_each(ancestry) WHERE key NOT LIKE 'found-%')""",
    "ALTER TABLE game ADD withdrawn BOOLEAN NOT NULL DEFAULT 0",
    "CREATE TABLE deletion (uid VARCHAR NOT NULL, deletion VARCHAR NOT NULL, PRIMARY KEY (uid))",
    # Format 3 could offer one table's rounds to the next under a preset's name.
    """UPDATE rule_set
        SET rules = json_set(json_remove(rules, '$.schedule'), '$.plan', json(plan_of(kind, name)))
        WHERE key = '' AND plan_of(kind, name) IS NOT NULL
        AND json_type(rules, '$.plan') IS NULL""",
    "ALTER TABLE waiting ADD has_left BOOLEAN NOT NULL DEFAULT 0",
    # A count of the games waited becomes the game before the first of them.
    "ALTER TABLE waiting RENAME games TO since",
    """UPDATE waiting SET since = coalesce((
        SELECT id FROM (
            SELECT id, row_number() OVER (ORDER BY id DESC) - 1 AS later FROM game
            WHERE kind = 'bid-whist' AND deleted = 0)
        WHERE later = waiting.since), 0)""",
    # Format 3 took those who sat down off the list. They return to its front if that is undone.
    """INSERT OR IGNORE INTO waiting (player_id, position, party, since, changed)
        SELECT player_id, 2 * (seat % 2) + seat / 2 - 4, seat % 2 - 2, id - 1, started
        FROM seat JOIN game ON id = game_id
        WHERE id = (SELECT max(id) FROM game WHERE kind = 'bid-whist' AND deleted = 0)
        AND waiting_before IS NOT NULL
        AND (started >= (SELECT datetime(max(changed), '-12 hours') FROM waiting)
            OR NOT EXISTS (SELECT 1 FROM waiting))""",
    "ALTER TABLE game DROP waiting_before",
)
# The step that leads to each format.
_STEPS = {2: _TO_FORMAT_2, 3: _TO_FORMAT_3, 4: _TO_FORMAT_4}


def unwatched(_done: int, _total: int) -> None:
    """For progress that nobody is shown."""


def migrate(db: Database, progress: Progress = unwatched) -> bool:
    """Returns whether there was anything to do."""
    with db.writing() as session:
        run = session.connection().exec_driver_sql
        found = run("PRAGMA user_version").scalar_one()
        if found == FORMAT:
            return False
        _add_functions(session)
        for step in range(found + 1, FORMAT + 1):
            for statement in _STEPS[step]:
                run(statement)
        rebuild(session, progress)
        run(f"PRAGMA user_version = {FORMAT}")
        return True


def _add_functions(session: Session) -> None:
    """What the steps need and SQL lacks: the device's time zone, and the presets."""

    def when(stored: str) -> When:
        return When.before_format_3(datetime.fromisoformat(stored).replace(tzinfo=UTC))

    def plan_of(kind: str, name: str) -> str | None:
        preset = GAMES[kind].presets.get(name)
        plan = to_json(preset).get("plan") if preset else None
        return None if plan is None else to_text(plan)

    driver = cast(sqlite3.Connection, session.connection().connection.driver_connection)
    driver.create_function("plan_of", 2, plan_of)
    driver.create_function("day_of", 1, lambda stored: when(stored).day.isoformat())
    driver.create_function("has_time", 1, lambda stored: bool(when(stored).started))


def rebuild(session: Session, progress: Progress = unwatched) -> None:
    """Writes every sheet as this release would, and every result afresh."""
    connection = session.connection()
    results = SQLModel.metadata.tables["result"]
    results.drop(connection)
    results.create(connection)
    rewrite = update(GameRow).where(col(GameRow.id) == bindparam("game"))
    for batch in _batches(session, progress):
        seats = seated(session, [row.id for row in batch])
        sheets: list[Values] = []
        values: list[Values] = []
        for row in batch:
            names = [player.name for player in seats[row.id]]
            game = to_game(row.kind, from_text(row.sheet), names)
            game = as_finished(game) if row.over else game
            sheet = to_sheet(game)
            past = from_text(row.ancestry) or version_vector.found_as(sheet, names)
            sheets.append(
                {
                    "game": row.id,
                    "sheet": to_text(sheet),
                    "ancestry": to_text(past),
                    "over": game.over,
                    "note_key": search_key(game.note),
                }
            )
            if not (row.deleted or row.copy_of):
                ids = [player.id for player in seats[row.id]]
                values += result_values(row.id, row.kind, when_of(row), ids, results_of(game))
        connection.execute(rewrite, sheets)
        insert_all(session, ResultRow, values)
    _absorb_settled_copies(session)


def _batches(session: Session, progress: Progress) -> Iterator[Sequence[Any]]:
    ids = session.exec(select(GameRow.id).order_by(col(GameRow.id))).all()
    for done in range(0, len(ids), _BATCH):
        progress(done, len(ids))
        rows = select(GameRow).where(col(GameRow.id).in_(ids[done : done + _BATCH]))
        yield session.connection().execute(rows).all()
    progress(len(ids), len(ids))


def _absorb_settled_copies(session: Session) -> None:
    """So that a dispute settled before there was ancestry does not return either."""
    losers = select(GameRow).where(col(GameRow.deleted), col(GameRow.copy_of).is_not(None))
    for loser in session.exec(losers).all():
        main = session.exec(select(GameRow).where(GameRow.uid == loser.copy_of)).one()
        version_vector.absorb(main, version_vector.of(loser))
