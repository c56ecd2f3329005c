"""Pairs who are known to be two people, so that a merge of them elsewhere can be undone."""

from sqlmodel import Session, col, select

from scorekeeper.store.db.tables import AliasRow, DifferentPeopleRow, PlayerRow


def record(session: Session, uid: str, other_uid: str) -> None:
    for one, other in ((uid, other_uid), (other_uid, uid)):
        session.merge(DifferentPeopleRow(uid=one, other_uid=other))


def are_recorded(session: Session, one: PlayerRow, other: PlayerRow) -> bool:
    return bool(_between(session, one, other))


def forget(session: Session, one: PlayerRow, other: PlayerRow) -> None:
    for row in (*_between(session, one, other), *_between(session, other, one)):
        session.delete(row)


def _between(session: Session, one: PlayerRow, other: PlayerRow) -> list[DifferentPeopleRow]:
    def ids(player: PlayerRow) -> list[str]:
        aliases = select(AliasRow.text).where(col(AliasRow.is_id), AliasRow.player_id == player.id)
        return [player.uid, *session.exec(aliases)]

    theirs = (
        col(DifferentPeopleRow.uid).in_(ids(one)),
        col(DifferentPeopleRow.other_uid).in_(ids(other)),
    )
    return list(session.exec(select(DifferentPeopleRow).where(*theirs)))
