"""The evening's waiting list. A store has one, and it does not travel in files."""

from collections.abc import Callable
from datetime import UTC, datetime
from itertools import groupby

from sqlmodel import Session, col, delete, select

from scorekeeper.rules.waiting import Party, Waiting, everyone, put_back, without
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.tables import PlayerRow, WaitingRow
from scorekeeper.store.games.sheet_json import from_text, to_text
from scorekeeper.store.games.stored_game import get_row, seated
from scorekeeper.store.players import lookup
from scorekeeper.when import is_this_evening

_ROWS = (
    select(WaitingRow.party, WaitingRow.games, WaitingRow.changed, PlayerRow.name)
    .join(PlayerRow)
    .order_by(col(WaitingRow.position))
)


def read(session: Session) -> Waiting:
    rows = session.connection().execute(_ROWS).all()
    if not rows or not is_this_evening(rows[0].changed):
        return ()
    parties = (list(members) for _, members in groupby(rows, lambda row: row.party))
    return tuple(Party(tuple(row.name for row in party), party[0].games) for party in parties)


def write(session: Session, waiting: Waiting) -> None:
    players, now = iter(lookup.find_or_add(session, everyone(waiting))), datetime.now(UTC)
    members = [(number, party) for number, party in enumerate(waiting) for _ in party.names]
    session.exec(delete(WaitingRow))
    session.add_all(
        WaitingRow(
            player_id=next(players).id, position=at, party=number, games=party.waited, changed=now
        )
        for at, (number, party) in enumerate(members)
    )
    session.flush()


def change(db: Database, uid: str, edit: Callable[[Waiting], Waiting]) -> None:
    """The edit sees the stored list, without anyone who is at that game's table. They stay."""
    with db.writing() as session:
        game = get_row(session, uid).id
        playing = [player.name for player in seated(session, [game])[game]]
        whole = read(session)
        write(session, put_back(edit(without(whole, playing)), whole, playing))


def remembered(session: Session, waiting: Waiting) -> str:
    """By id, so that it outlasts a change of name."""
    parties = [
        [[player.uid for player in lookup.find_or_add(session, party.names)], party.waited]
        for party in waiting
    ]
    return to_text({"parties": parties})


def recalled(session: Session, text: str) -> Waiting:
    def names(uids: list[str]) -> tuple[str, ...]:
        return tuple(row.name for uid in uids if (row := lookup.by_uid(session, uid)))

    waiting: Waiting = ()
    for uids, waited in from_text(text)["parties"]:
        # Two may have been merged since.
        party = Party(tuple(dict.fromkeys(names(uids))), waited)
        waiting += without((party,), everyone(waiting))
    return waiting
