"""Entering a game on the pad, as the person with the tablet would."""

from scorekeeper.store import games, history
from tests.support.games import store


def enter_round(tablet, game, index, *, bids=True):
    record = game.rounds[index]
    tablet.sees(f"Round {index + 1} of {len(game.rules.schedule)}")
    if bids and record.deal.kind == "forced-bid":
        tablet.tap("Draw forced bids")
        tablet.sees(*(f"{game.players[seat]} drew {record.bids[seat]}" for seat in record.order))
    elif bids and record.deal.kind == "normal":
        tablet.tap(*(f"{game.players[seat]} bids {record.bids[seat]}" for seat in record.order))
    winners = (seat for seat in record.order if record.tricks[seat])
    tablet.tap(*(f"{game.players[seat]} won {record.tricks[seat]}" for seat in winners))
    sees_totals(tablet, game, index)


def sees_totals(tablet, game, index=-1):
    totals = zip(game.column_names, game.standing.lines[index].totals, strict=True)
    tablet.sees(*(f"{name} total {total}" for name, total in totals))


def game_in(server, uid=None):
    """The newest, unless one is named."""
    db = store(server.folder)
    uid = uid or history.find(db, history.Search(), 1).entries[0].uid
    game = games.load(db, uid).entry.game
    db.close()
    return game
