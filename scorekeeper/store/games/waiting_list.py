"""The evening's queue for the table. A store has one, and it does not travel in files."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby

from sqlmodel import Session, col, delete, func, select

from scorekeeper.rules import waiting
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.waiting import Evening, Names, Party
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import GameRow, PlayerRow, StepRow, WaitingRow
from scorekeeper.store.games.results import Values, insert_all
from scorekeeper.store.games.sheet_json import from_text
from scorekeeper.store.games.stored_game import get_row, to_stored_games
from scorekeeper.store.players import lookup
from scorekeeper.when import DAY, When, is_this_evening

_MORE_THAN_A_NIGHTS_GAMES = 60
_KINDS = [kind for kind, game in GAMES.items() if game.has_partners]
_PEOPLE = select(WaitingRow, PlayerRow.name).join(PlayerRow).order_by(col(WaitingRow.position))


def load(db: Database, uid: str | None = None) -> Evening:
    """Nobody waits for a game that has no partners."""
    with db.reading() as session:
        if not uid:
            return read(session)
        row = get_row(session, uid, even_deleted=True)
        return read(session, row) if row.kind in _KINDS else Evening()


def change(db: Database, uid: str, edit: Callable[[Evening], Evening]) -> None:
    with db.writing() as session:
        write(session, edit(read(session, get_row(session, uid))))


def read(session: Session, seen_from: GameRow | None = None) -> Evening:
    """At the table is the game that it is seen from or, if play has moved on, the last played."""
    games = _begun_tonight(session)
    evening = replace(
        _stored_queue(session),
        games=tuple(row.id for row in games),
        finished=tuple(row.id for row in games if row.over),
        newest=session.exec(select(func.max(GameRow.id))).one() or 0,
    )
    followed = {row.follows for row in games}
    tables = [row for row in games if _holds_a_table(row, followed)]
    table = max(tables, key=_last_played, default=None)
    if seen_from and _holds_a_table(seen_from, followed):
        table = seen_from
    if not table:
        return evening
    sides = _sides(session, [table, *games])
    # A game that has not been touched since this one began was given up for it.
    others = [row for row in games if row is not table and not row.over]
    meanwhile = [row for row in others if row.touched > table.started]
    evening = replace(
        evening,
        game=table.uid,
        table=sides[table.id],
        playing_elsewhere=tuple(n for row in meanwhile for side in sides[row.id] for n in side),
    )
    have_played = [side for row in games for side in sides[row.id]]
    standing = [tuple(name for name in side if name not in evening.seated) for side in have_played]
    return waiting.join(evening, standing)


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
    here = [*game.players, *(name for names in arrivals for name in names)]
    evening = waiting.join(waiting.are_here(read(session, follows), here), arrivals)
    write(session, waiting.get_up(evening, evening.table))


def note_new_players(
    session: Session, row: GameRow, before: AnyGame, after: AnyGame, *, is_undoing: bool
) -> None:
    """For a seat at tonight's table that has changed hands. Undo sends nobody to the back."""
    sat_down = [name for name in after.players if name not in before.players]
    if not (sat_down and after.has_partners):
        return
    evening = read(session, row)
    was_waiting = set(sat_down) <= set(waiting.everyone(evening.queue))
    if evening.game != row.uid or not (row.id in evening.games or was_waiting):
        return
    got_up = [] if is_undoing else [(n,) for n in before.players if n not in after.players]
    write(session, waiting.get_up(waiting.are_here(evening, sat_down), got_up))


def note_a_deletion(session: Session, row: GameRow) -> None:
    """Call it first. Those who played are still here."""
    evening = read(session, row)
    if row.id in evening.games:
        write(session, waiting.join(evening, _sides(session, [row])[row.id]))


def _stored_queue(session: Session) -> Evening:
    people = session.connection().execute(_PEOPLE).all()
    if not (people and is_this_evening(max(person.changed for person in people))):
        return Evening()
    here = (person for person in people if not person.has_left)
    queue = []
    for _, group in groupby(here, lambda person: person.party):
        party = list(group)
        queue.append(Party(tuple(person.name for person in party), party[0].since))
    left = frozenset(person.name for person in people if person.has_left)
    return Evening(tuple(queue), left)


def _begun_tonight(session: Session) -> list[GameRow]:
    """Those with partners, oldest first, but for any that were finished somewhere else."""
    was_played_here = select(StepRow.id).where(StepRow.game_id == GameRow.id).exists()
    recent = select(GameRow).where(
        ~col(GameRow.deleted),
        GameRow.day >= When.now().day - DAY,
        col(GameRow.kind).in_(_KINDS),
        col(GameRow.copy_of).is_(None),
        ~col(GameRow.over) | (was_played_here & col(GameRow.ended).is_not(None)),
    )
    newest_first = col(GameRow.day).desc(), col(GameRow.started).desc()
    rows = session.exec(recent.order_by(*newest_first).limit(_MORE_THAN_A_NIGHTS_GAMES)).all()
    return [row for row in reversed(rows) if is_this_evening(row.started)]


def _holds_a_table(row: GameRow, followed: Collection[int | None]) -> bool:
    """Whether it is being played, or is over this evening with no game after it yet."""
    if not row.over:
        return True
    is_past_result = bool(from_text(row.sheet)["past_totals"])
    return row.id not in followed and not is_past_result and is_this_evening(_last_played(row))


def _last_played(row: GameRow) -> datetime:
    """A later change to a finished game is not play."""
    if row.over:
        return row.ended or row.started
    return row.touched


def _sides(session: Session, rows: Sequence[GameRow]) -> dict[int, tuple[Names, ...]]:
    games = zip(rows, to_stored_games(session, rows), strict=True)
    return {row.id: stored.game.names_by_column for row, stored in games}
