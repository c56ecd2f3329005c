"""Finding games."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, desc, tuple_
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, ResultRow, SeatRow, StepRow
from scorekeeper.store.games.game_set import GameSet
from scorekeeper.store.games.next_games import IS_BLANK
from scorekeeper.store.games.stored_game import StoredGame, get_row, to_stored_games
from scorekeeper.store.players import lookup
from scorekeeper.store.search_key import keys_typed

# More than a night's games.
_LONGEST_CHAIN = 60


@dataclass(frozen=True)
class Search:
    """Which games to find. Players are given by the ids that outlast a merge."""

    kind: str | None = None
    player: str | None = None
    since: date | None = None
    before: date | None = None
    deleted: bool = False
    # Each of these starts a word in a player's name or in the note.
    words: str = ""
    # Only games in which both they and `player` were placed, as `partners` or not.
    other: str | None = None
    partners: bool = False
    # What they are called. Only a game that is over is found by that.
    title: str = ""


@dataclass(frozen=True)
class SearchResults:
    """Some of the games that were found, and how many there are in all."""

    games: list[StoredGame]
    total: int


def latest(db: Database, search: Search, limit: int, skip: int = 0) -> list[StoredGame]:
    newest_first = col(GameRow.day).desc(), col(GameRow.started).desc(), col(GameRow.id).desc()
    with db.reading() as session:
        rows = select(GameRow).where(*_matching(session, search)).order_by(*newest_first)
        return to_stored_games(session, session.exec(rows.limit(limit).offset(skip)).all())


def by_year(db: Database, search: Search) -> dict[int, int]:
    """How many there are in each, the latest year first."""
    year = func.substr(GameRow.day, 1, 4)
    with db.reading() as session:
        counts = select(year, func.count()).where(*_matching(session, search)).group_by(year)
        return {int(year): games for year, games in sorted(session.exec(counts), reverse=True)}


def nearest_day(db: Database, search: Search, *, latest: bool) -> date | None:
    """Of the last game that is found, or of the first."""
    day = col(GameRow.day)
    with db.reading() as session:
        days = select(day).where(*_matching(session, search))
        return session.exec(days.order_by(day.desc() if latest else day).limit(1)).first()


def games_with_words(db: Database, words: str) -> GameSet | None:
    """For figures, which ask about the same games many times. None if that is every game."""
    if not (where := _with_words(words)):
        return None
    with db.reading() as session:
        found = session.connection().execute(select(GameRow.id).where(*where)).cursor.fetchall()
        return None if len(found) == _count(session) else GameSet.of(game for (game,) in found)


def _matching(session: Session, search: Search) -> list[ColumnElement[bool]]:
    def number(uid: str) -> int | None:
        player = lookup.by_uid(session, uid)
        return player.id if player else None

    game = col(GameRow.id)
    where = [col(GameRow.deleted) == search.deleted]
    if search.deleted:
        where.append(~IS_BLANK)
    else:
        where.append(col(GameRow.copy_of).is_(None))
    if search.kind:
        where.append(col(GameRow.kind) == search.kind)
    if search.player and search.other:
        where.append(
            game.in_(_meetings(number(search.player), number(search.other), search.partners))
        )
    elif search.player:
        seats = select(SeatRow.seat).where(
            SeatRow.game_id == game, SeatRow.player_id == number(search.player)
        )
        where.append(seats.exists())
    if search.since:
        where.append(col(GameRow.day) >= search.since)
    if search.before:
        where.append(col(GameRow.day) < search.before)
    if search.title:
        titled = select(ResultRow.game_id).where(
            ResultRow.kind == search.kind, ResultRow.title == search.title
        )
        where.append(game.in_(titled))
    return where + _with_words(search.words)


def _with_words(typed: str) -> list[ColumnElement[bool]]:
    where: list[ColumnElement[bool]] = []
    for word in keys_typed(typed):
        named = select(PlayerRow.id).where(func.instr(func.search_key(PlayerRow.name), word) > 0)
        # Each game's few seats are read in turn, since a word can match thousands of players.
        is_named = col(SeatRow.player_id).in_(named).is_(True)
        seated = select(SeatRow.seat).where(SeatRow.game_id == GameRow.id, is_named)
        noted = select(GameRow.id).where(
            col(GameRow.note_key) > "", func.instr(GameRow.note_key, word) > 0
        )
        where.append(col(GameRow.id).in_(noted.correlate(None)) | seated.exists())
    return where


def _meetings(one: int | None, other: int | None, partners: bool) -> SelectOfScalar[int]:
    theirs = aliased(ResultRow)
    return (
        select(ResultRow.game_id)
        .join(theirs, col(theirs.game_id) == ResultRow.game_id)
        .where(ResultRow.player_id == one, theirs.player_id == other)
        .where(col(ResultRow.place).is_not(None), col(theirs.place).is_not(None))
        .where((col(ResultRow.column) == theirs.column) == partners)
    )


def in_progress(db: Database, limit: int) -> SearchResults:
    """Most recently played first."""
    where = ~col(GameRow.deleted), ~col(GameRow.over)
    with db.reading() as session:
        rows = session.exec(
            select(GameRow).where(*where).order_by(col(GameRow.touched).desc()).limit(limit)
        ).all()
        return SearchResults(to_stored_games(session, rows), _count(session, *where))


def has_games(db: Database) -> bool:
    with db.reading() as session:
        return session.exec(select(GameRow.id).limit(1)).first() is not None


def last_played(db: Database) -> str | None:
    """The id of the game that a watcher is shown. A later change to an old one does not count."""
    playing = select(GameRow.touched, GameRow.uid).where(~col(GameRow.deleted), ~col(GameRow.over))
    # Only recent games have steps, so this does not look at every finished one.
    ended = select(GameRow.ended, GameRow.uid).where(
        col(GameRow.id).in_(select(StepRow.game_id)),
        col(GameRow.ended).is_not(None),
        col(GameRow.deleted).is_not(True),
    )
    queries = (
        playing.order_by(col(GameRow.touched).desc()).limit(1),
        ended.order_by(col(GameRow.ended).desc()).limit(1),
    )
    with db.reading() as session:
        found = [row for query in queries for row in session.exec(query)]
    return max(found)[1] if found else None


def note_before(db: Database, uid: str) -> str:
    """That of the game which was played before this one."""
    order = col(GameRow.day), col(GameRow.started), col(GameRow.id)
    with db.reading() as session:
        row = get_row(session, uid)
        earlier = tuple_(*order) < (row.day, row.started, row.id)
        rows = select(GameRow).where(*_matching(session, Search()), earlier)
        last = session.exec(rows.order_by(*map(desc, order)).limit(1)).all()
        return "".join(stored.game.note for stored in to_stored_games(session, last))


def chain(db: Database, uid: str) -> list[StoredGame]:
    """This game, then the one from whose end screen it was started, and so on."""
    with db.reading() as session:
        rows = [get_row(session, uid, even_deleted=True)]
        while (before := rows[-1].follows) and len(rows) < _LONGEST_CHAIN:
            rows.append(session.get_one(GameRow, before))
        return to_stored_games(session, [row for row in rows if not row.deleted])


def never_exported(db: Database) -> int:
    """How many finished games have no copy outside this store."""
    with db.reading() as session:
        return _count(
            session, ~col(GameRow.deleted), col(GameRow.over).is_(True), ~col(GameRow.exported)
        )


def _count(session: Session, *where: ColumnElement[bool]) -> int:
    return session.exec(select(func.count()).select_from(GameRow).where(*where)).one()
