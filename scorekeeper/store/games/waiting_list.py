"""The evening's queue for the table. A store has one, and it does not travel in files."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from sqlmodel import Session, col, delete, func, select

from scorekeeper.rules import waiting
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.waiting import Evening, Names, Party
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, WaitingRow
from scorekeeper.store.games.stored_game import StoredGame, get_row, to_stored_games
from scorekeeper.store.players import lookup
from scorekeeper.store.stats.results import Values, insert_all
from scorekeeper.when import is_this_evening

_LONGER_THAN_AN_EVENING = timedelta(hours=28)
_MORE_THAN_A_NIGHTS_GAMES = 60
_KINDS = [kind for kind, game in GAMES.items() if game.has_partners]
_PEOPLE = select(WaitingRow, PlayerRow.name).join(PlayerRow).order_by(col(WaitingRow.position))


class Tonight(NamedTuple):
    """The evening, and the game that was last played in it."""

    evening: Evening = Evening()
    last_game: StoredGame | None = None


def load(db: Database, uid: str | None = None) -> Tonight:
    """As it is seen from that game, whose players are at the table if it is not over."""
    with db.reading() as session:
        return read(session, get_row(session, uid, even_deleted=True) if uid else None)


def change(db: Database, uid: str, edit: Callable[[Evening], Evening]) -> None:
    with db.writing() as session:
        write(session, edit(read(session, get_row(session, uid)).evening))


def read(session: Session, seen_from: GameRow | None = None) -> Tonight:
    games = _tonights_games(session)
    followed = {row.follows for row in games}
    ends = [row for row in games if not (row.over and row.id in followed)]
    last_game = to_stored_games(session, [max(ends, key=_last_played)])[0] if ends else None
    evening = replace(
        _stored_queue(session),
        table=last_game.game.names_by_column if last_game else (),
        games=tuple(row.id for row in games),
        newest=session.exec(select(func.max(GameRow.id))).one() or 0,
    )
    evening = waiting.with_the_table(evening)
    if seen_from and not seen_from.over:
        (in_play,) = to_stored_games(session, [seen_from])
        evening = replace(evening, table=in_play.game.names_by_column)
    return Tonight(evening, last_game)


def write(session: Session, evening: Evening) -> None:
    gone = [Party((name,)) for name in sorted(evening.left)]
    parties = (*evening.queue, *gone)
    players = iter(lookup.find_or_add(session, waiting.everyone(parties)))
    now = datetime.now(UTC)
    rows: list[Values] = []
    for number, party in enumerate(parties):
        for name in party.names:
            place = {"position": len(rows), "party": number, "since": party.since}
            person = {"player_id": next(players).id, "has_left": name in evening.left}
            rows.append({**person, **place, "changed": now})
    session.exec(delete(WaitingRow))
    insert_all(session, WaitingRow, rows)


def note_a_new_game(
    session: Session, game: AnyGame, follows: GameRow | None, arrivals: Sequence[Names]
) -> None:
    """Call it before the game is stored."""
    evening = waiting.present(read(session).evening, arrivals)
    # Taking back the rematch of a game from another day must not leave its players here.
    long_gone: tuple[str, ...] = ()
    if follows and follows.id not in evening.games:
        long_gone = to_stored_games(session, [follows])[0].game.players
    sides = [tuple(name for name in side if name not in long_gone) for side in game.names_by_column]
    evening = waiting.get_up(waiting.present(evening, sides), evening.table)
    write(session, replace(evening, left=evening.left - set(game.players)))


def note_new_players(
    session: Session, row: GameRow, before: AnyGame, after: AnyGame, *, is_undoing: bool
) -> None:
    """For a seat at tonight's table that has changed hands. Undo sends nobody to the back."""
    unseated = [(name,) for name in before.players if name not in after.players]
    if not (unseated and after.has_partners):
        return
    evening, last_game = read(session)
    if not (last_game and last_game.uid == row.uid):
        return
    seated = [(name,) for name in after.players if name not in before.players]
    evening = waiting.present(evening, seated)
    if not is_undoing:
        evening = waiting.get_up(evening, unseated)
    write(session, evening)


def _stored_queue(session: Session) -> Evening:
    people = session.connection().execute(_PEOPLE).all()
    if not (people and is_this_evening(max(person.changed for person in people))):
        return Evening()
    here = (person for person in people if not person.has_left)
    parties = [list(members) for _, members in groupby(here, lambda person: person.party)]
    return Evening(
        queue=tuple(Party(tuple(each.name for each in p), p[0].since) for p in parties),
        left=frozenset(person.name for person in people if person.has_left),
    )


def _tonights_games(session: Session) -> list[GameRow]:
    """Those with partners, but for past results."""
    recent = select(GameRow).where(
        ~col(GameRow.deleted),
        # These two are always true, and let the index by state find the recent ones.
        col(GameRow.over).in_((False, True)),
        col(GameRow.exported).in_((False, True)),
        GameRow.touched > datetime.now(UTC) - _LONGER_THAN_AN_EVENING,
        col(GameRow.kind).in_(_KINDS),
        col(GameRow.copy_of).is_(None),
        func.json_array_length(GameRow.sheet, "$.past_totals") == 0,
    )
    latest = recent.order_by(col(GameRow.touched).desc()).limit(_MORE_THAN_A_NIGHTS_GAMES)
    return [row for row in session.exec(latest) if is_this_evening(_last_played(row)[0])]


def _last_played(row: GameRow) -> tuple[datetime, int]:
    """A later change to a finished game is not play."""
    ended = min(row.ended or row.started, row.touched)
    return (ended if row.over else row.touched), row.id
