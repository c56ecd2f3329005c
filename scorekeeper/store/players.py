"""The people who have played."""

from dataclasses import dataclass

from sqlmodel import Session, col, func, select, update

from scorekeeper.rules.names import check_names, name_key, tidy
from scorekeeper.rules.refusal import Cause, Refusal
from scorekeeper.store.database import Database
from scorekeeper.store.errors import Missing
from scorekeeper.store.rows import GameRow, PlayerRow, ResultRow, SeatRow, StepRow
from scorekeeper.store.sheets import from_text, to_text


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    hidden: bool


def known(db: Database) -> list[Player]:
    """Everyone seated at a game that is not deleted, most recently seated first."""
    latest = (
        select(SeatRow.game_id)
        .join(GameRow)
        .where(SeatRow.player_id == PlayerRow.id, ~col(GameRow.deleted))
        .order_by(col(SeatRow.game_id).desc())
        .limit(1)
        .scalar_subquery()
    )
    query = select(PlayerRow).where(latest.is_not(None)).order_by(latest.desc(), col(PlayerRow.id))
    with db.reading() as session:
        return [Player(row.id, row.name, row.hidden) for row in session.exec(query)]


def rename(db: Database, player: int, name: str) -> None:
    name = tidy(name)
    check_names([name])
    with db.writing() as session:
        row = _row(session, player)
        other = session.exec(select(PlayerRow).where(PlayerRow.key == name_key(name))).first()
        if other and other.id != player:
            if _seatings(session, other.id):
                raise Refusal(
                    Cause.NAME,
                    f"there is already a {other.name}: add an initial, or merge the two",
                )
            session.delete(other)
            session.flush()
        row.name, row.key = name, name_key(name)


def set_hidden(db: Database, player: int, *, hidden: bool) -> None:
    with db.writing() as session:
        _row(session, player).hidden = hidden


def merge(db: Database, player: int, into: int) -> None:
    """Gives all of one player's games to another, and forgets the first."""
    with db.writing() as session:
        gone, kept = _row(session, player), _row(session, into)
        if _seatings(session, player) & _seatings(session, into):
            raise Refusal(
                Cause.NAME, f"{gone.name} and {kept.name} sat at one table, so they are two people"
            )
        for table in (SeatRow, ResultRow):
            session.exec(update(table).where(col(table.player_id) == player).values(player_id=into))
        for step in _reseatings(session):
            patch = from_text(step.patch)
            players = [into if seated == player else seated for seated in patch["players"]]
            step.patch = to_text({**patch, "players": players})
        session.delete(gone)


def _row(session: Session, player: int) -> PlayerRow:
    if row := session.get(PlayerRow, player):
        return row
    raise Missing("there is no such player here")


def _reseatings(session: Session) -> list[StepRow]:
    changes_players = func.json_type(StepRow.patch, "$.players").is_not(None)
    return list(session.exec(select(StepRow).where(changes_players)))


def _seatings(session: Session, player: int) -> set[object]:
    """Each seating that has the player in it, now or after an undo or redo."""
    now = session.exec(select(SeatRow.game_id).where(SeatRow.player_id == player))
    steps = (s for s in _reseatings(session) if player in from_text(s.patch)["players"])
    return {*now, *(("step", step.id) for step in steps)}
