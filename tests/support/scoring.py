"""Entering a game on the pad, as the person with the tablet would."""

import re

from scorekeeper.rules.nomination import play
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from tests.support.games import nomination, store, with_round


def typical_game(dice):
    """Four players who bid within one of what they go on to win, and make two bids in three."""
    game = nomination()
    while not game.over:
        index, record = game.in_hand, game.round_at(game.in_hand)
        cards = record.deal.cards
        winners = dice.choices(range(4), k=cards)
        tricks = [winners.count(seat) for seat in range(4)]
        bids = tricks
        while sum(bids) == cards:
            bids = [
                min(cards, max(0, won + dice.choices([-1, 0, 1], [1, 5, 1])[0])) for won in tricks
            ]
        if record.deal.kind == "forced-bid":
            game = play.draw(game, index)
        game = with_round(game, bids if record.deal.kind == "normal" else (), tricks)
    return game


def keys_for(game, record):
    """The fewest that enter a round."""
    names, bids, tricks = game.players, record.bids, record.tricks
    opening = {
        "normal": ["Take the bids", *(f"{names[seat]} bids {bids[seat]}" for seat in record.order)],
        "misere": ["Start Misère"],
        "forced-bid": ["Draw forced bids", "Open them all"],
    }[record.deal.kind] + ["Count the tricks"]
    winners = [f"{names[seat]} won {tricks[seat]}" for seat in record.order if tricks[seat]]
    missed = [f"{names[seat]} won {tricks[seat]}" for seat in record.order if not record.made(seat)]
    the_rest = record.deal.kind != "misere" and len(missed) + 1 < len(winners)
    return [*opening, *([*missed, "The rest made it"] if the_rest else winners)]


def enter_round(tablet, game, index):
    tablet.sees(f"Round {index + 1} of {game.length}")
    for key in keys_for(game, game.rounds[index]):
        if " bids " in key or " won " in key:
            name, verb, _ = key.rsplit(" ", 2)
            tablet.offers(re.compile(rf"^{name} {verb} \d+$"))
            while not tablet.button(key).count():
                tablet.tap(f"More for {name}")
                tablet.catch_up()
        tablet.tap(key)
    sees_totals(tablet, game, index)


def sees_totals(tablet, game, index=-1):
    totals = zip(game.column_names, game.standing.lines[index].totals, strict=True)
    tablet.sees(*(f"{name} total {total}" for name, total in totals))


def game_in(server, uid=None):
    """The newest, unless one is named."""
    db = store(server.folder)
    uid = uid or game_search.latest(db, game_search.Search(), 1)[0].uid
    game = game_commands.load(db, uid).stored.game
    db.close()
    return game
