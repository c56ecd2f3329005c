"""The people who have played: listing, renaming, hiding and merging them."""

from sqlmodel import Session, col, delete, func, select, update

from scorekeeper.rules.names import check_names, name_key, tidy
from scorekeeper.rules.refusal import Refusal, check_range
from scorekeeper.rules.waiting import everyone
from scorekeeper.store.db.connection import Database
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.db.tables import (
    AliasRow,
    GameRow,
    PlayerRow,
    ResultRow,
    SeatRow,
    StepRow,
    WaitingRow,
)
from scorekeeper.store.games import waiting_list
from scorekeeper.store.games.sheet_json import from_text, to_text
from scorekeeper.store.players import different_people, lookup
from scorekeeper.store.players.colours import COLOURS
from scorekeeper.store.players.lookup import PLAYER_COLUMNS, RENAMED, Player
from scorekeeper.when import full_date


def known(db: Database, kind: str | None = None) -> list[Player]:
    """Everyone seated at a game that is not deleted: most recent first, and at `kind` first."""
    seatings = (
        select(SeatRow.game_id)
        .join(GameRow)
        .where(SeatRow.player_id == PlayerRow.id, ~col(GameRow.deleted))
        .order_by(col(SeatRow.game_id).desc())
        .limit(1)
    )
    latest = seatings.scalar_subquery()
    query = PLAYER_COLUMNS.where(latest.is_not(None))
    if kind:
        query = query.order_by(seatings.where(GameRow.kind == kind).scalar_subquery().desc())
    with db.reading() as session:
        rows = session.connection().execute(query.order_by(latest.desc(), col(PlayerRow.id)))
        return [Player(*row) for row in rows]


def newest_id(db: Database) -> int:
    with db.reading() as session:
        return session.exec(select(func.max(PlayerRow.id))).one() or 0


def get(db: Database, player: int) -> Player:
    with db.reading() as session:
        return lookup.to_player(_row(session, player))


def called(db: Database, name: str) -> Player | None:
    """Whoever has this name, or had this spelling merged into theirs."""
    with db.reading() as session:
        alias = session.get(AliasRow, (False, name_key(name)))
        merged = _row(session, alias.player_id) if alias and alias.merged else None
        row = lookup.by_name(session, name) or merged
        return lookup.to_player(row) if row else None


def rename(db: Database, player: int, name: str) -> None:
    name = tidy(name)
    check_names([name])
    with db.writing() as session:
        row = _row(session, player)
        holder = lookup.by_name(session, name)
        if name == row.name:
            return
        if holder and holder is not row:
            if _is_listed(session, holder):
                raise Refusal(
                    f"someone is already called {holder.name}: add an initial, or merge the two"
                )
            # Nobody can see this namesake, so it is they who give way.
            lookup.set_name(session, holder, lookup.free_name(session, holder.name))
            holder.revision += RENAMED
        lookup.set_name(session, row, name)
        row.revision += RENAMED


def set_hidden(db: Database, player: int, *, hidden: bool) -> None:
    with db.writing() as session:
        row = _row(session, player)
        row.hidden = hidden
        row.revision += 1


def set_colour(db: Database, player: int, colour: int) -> None:
    check_range("the colour", colour, COLOURS)
    with db.writing() as session:
        row = _row(session, player)
        row.colour = colour
        row.revision += 1


def merge(db: Database, player: int, into: int) -> Player:
    """Gives all of one player's games to another, whom it returns."""
    with db.writing() as session:
        gone = _row(session, player)
        kept = _row(session, into)
        if game := _shared_game(session, gone, kept):
            where = f"in the game of {full_date(game.day)}"
            raise Refusal(
                f"{gone.name} and {kept.name} sat at one table {where}, so they are two people"
            )
        kept.revision = max(kept.revision, gone.revision) + RENAMED
        join(session, gone, kept)
        return lookup.to_player(kept)


def sat_together(session: Session, one: PlayerRow, other: PlayerRow) -> bool:
    return _shared_game(session, one, other) is not None


def _shared_game(session: Session, one: PlayerRow, other: PlayerRow) -> GameRow | None:
    return next((game for game in _shared_games(session, one, other) if not game.deleted), None)


def _shared_games(session: Session, one: PlayerRow, other: PlayerRow) -> list[GameRow]:
    """Those at which both sit now, or would after an undo or redo."""
    games = select(SeatRow.game_id).where(SeatRow.player_id == one.id)
    shared = games.intersect(select(SeatRow.game_id).where(SeatRow.player_id == other.id))
    found = list(session.exec(select(GameRow).where(col(GameRow.id).in_(shared))))
    for step in _reseatings(session):
        if {one.id, other.id} <= set(from_text(step.patch)["players"]):
            found.append(session.get_one(GameRow, step.game_id))
    return found


def _seat_a_stand_in(session: Session, gone: PlayerRow, kept: PlayerRow) -> None:
    """A deleted game that has both must still have two people, should it be brought back."""
    if games := {game.id for game in _shared_games(session, gone, kept)}:
        stand_in = lookup.new_player(session, lookup.free_name(session, kept.name))
        theirs = col(SeatRow.game_id).in_(games), col(SeatRow.player_id) == gone.id
        session.exec(update(SeatRow).where(*theirs).values(player_id=stand_in.id))
        steps = [step for step in _reseatings(session) if step.game_id in games]
        _replace_in_steps(steps, gone, stand_in)


def _replace_in_steps(steps: list[StepRow], gone: PlayerRow, successor: PlayerRow) -> None:
    for step in steps:
        patch = from_text(step.patch)
        players = [successor.id if seated == gone.id else seated for seated in patch["players"]]
        step.patch = to_text({**patch, "players": players})


def join(session: Session, gone: PlayerRow, kept: PlayerRow) -> None:
    """Two who never sat together become one, who answers to the ids and names of both."""
    _seat_a_stand_in(session, gone, kept)
    different_people.forget(session, gone, kept)
    for table in (SeatRow, ResultRow, AliasRow):
        session.exec(update(table).where(col(table.player_id) == gone.id).values(player_id=kept.id))
    waits = col(WaitingRow.player_id) == gone.id
    if session.get(WaitingRow, gone.id):
        # If one spelling is still here, so is the person.
        has_left = col(WaitingRow.player_id) == kept.id, col(WaitingRow.has_left)
        session.exec(delete(WaitingRow).where(*has_left))
    session.exec(update(WaitingRow).where(waits).values(player_id=kept.id).prefix_with("OR IGNORE"))
    session.exec(delete(WaitingRow).where(waits))
    partnered = col(ResultRow.partner_id) == gone.id
    session.exec(update(ResultRow).where(partnered).values(partner_id=kept.id))
    _replace_in_steps(_reseatings(session), gone, kept)
    lookup.add_alias(session, kept, gone.uid, is_id=True)
    lookup.add_alias(session, kept, gone.key, is_id=False, merged=True)
    session.delete(gone)
    session.flush()


def _row(session: Session, player: int) -> PlayerRow:
    if row := session.get(PlayerRow, player):
        return row
    raise Missing("there is no such player here")


def _is_listed(session: Session, player: PlayerRow) -> bool:
    seats = select(SeatRow).join(GameRow).where(SeatRow.player_id == player.id)
    has_played = session.exec(seats.where(~col(GameRow.deleted)).limit(1)).first() is not None
    return has_played or player.name in everyone(waiting_list.read(session).queue)


def _reseatings(session: Session) -> list[StepRow]:
    changes_players = func.json_type(StepRow.patch, "$.players").is_not(None)
    return list(session.exec(select(StepRow).where(changes_players)))
