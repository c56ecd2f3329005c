"""Every screen, by a name, with the games that it shows."""

from dataclasses import replace
from random import Random

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import Bid
from scorekeeper.rules.nomination import play
from scorekeeper.rules.waiting import Evening, Party
from scorekeeper.store.games import waiting_list
from tests.support.games import (
    NAMES,
    bid_whist,
    club_night,
    nomination,
    played,
    store,
    with_bids,
    with_hand,
    with_round,
)
from tests.support.tablet import starting

FIVE = ("Margaret", "Joe", "Sam", "Priya", "Chris")
ALIKE = ("Christopher A", "Christopher B", "Christine", "Bartholomew Featherstonehaughs")
SIX_ROUNDS = played(nomination(players=FIVE), Random(8), until=6)
FAMILY = (
    *("Grandma Jean", "Grandad", "Margaret", "Maisie"),
    *("Christopher", "Christine", "Aunt Bernadette"),
)
SEVEN = played(nomination(players=FAMILY), Random(2), until=6)
TEN = played(nomination(players=(*FAMILY, *ALIKE[:2], ALIKE[3]), packs=2), Random(2), until=10)
TWO_HANDS = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 2, 3, "no-trump", 8)
RELATIONS = "Grandma Jean", "Christopher", "Aunt Bernadette", "Christine"
FAMILY_HANDS = replace(auction.all_pass(TWO_HANDS, 2), players=RELATIONS)
CONTRACT = auction.bid(auction.bid(TWO_HANDS, 2, 3, Bid(3, "downtown")), 2, 0, Bid(4, "uptown"))
BY_BOOKS = replace(
    bid_whist(min_bid=1, kitty_counts=True, set="opponents-books", hands=4, no_trump_low=True),
    players=ALIKE,
)
WON = with_hand(TWO_HANDS, 0, 4, "uptown", 12)
TO_THE_LIST = "Game menu", starting("Players"), starting("Who’s got next")
WAITING = Party(("Margaret", "Joe")), Party(("Sam",)), Party(("Priya",))
BEFORE_THE_DRAW = played(nomination(players=FIVE), Random(5), until=9)

# Each is a game, and then any taps.
TABLES = {
    "first-deal": (nomination(players=FIVE),),
    "deal": (SIX_ROUNDS,),
    "bid": (with_bids(SIX_ROUNDS, None, 2, 0, 3, 1),),
    "play": (with_bids(SIX_ROUNDS, 0, 2, 0, 3, 1),),
    "count": (play.win(with_bids(SIX_ROUNDS, 0, 2, 0, 3, 1), 6, 3, 4),),
    "change-a-bid": (with_bids(SIX_ROUNDS, 0, 2, 0, 3, 1), "Change a bid"),
    "recount": (SIX_ROUNDS, "Recount"),
    "misere": (played(nomination(players=FIVE), Random(5), until=8), "Start Misère"),
    "forced-bid": (BEFORE_THE_DRAW,),
    "slips": (play.draw(BEFORE_THE_DRAW, 9),),
    "folded": (BEFORE_THE_DRAW, "Draw forced bids", "Open Joe’s slip"),
    "paper-slips": (BEFORE_THE_DRAW, starting("Paper slips")),
    "no-trumps-deal": (played(nomination(players=FAMILY[:4]), Random(2), until=7),),
    "misere-deal": (played(nomination(players=FAMILY), Random(2), until=8),),
    "last-round": (played(nomination(players=FAMILY), Random(2), until=16),),
    "seven-play": (with_bids(SEVEN, *[2] * 7),),
    "seven-count": (with_bids(SEVEN, *[2] * 7), "Count the tricks"),
    "seven-notice": (SEVEN, "Take the bids", starting("Christine bids 0")),
    "seven-sheet": (played(nomination(players=FAMILY), Random(2), until=12), "Sheet"),
    "seven-end": (
        mishaps.write_note(
            played(nomination(players=FAMILY), Random(2)), "Boxing Day\nAt Grandma’s"
        ),
    ),
    "family-hands": (FAMILY_HANDS,),
    "family-contract": (auction.bid(FAMILY_HANDS, 3, 2, Bid(3, "downtown")),),
    "family-sheet": (FAMILY_HANDS, "Sheet"),
    "family-rules": (FAMILY_HANDS, "Game menu", starting("Rules and"), starting("This game’s")),
    "family-win": (with_hand(FAMILY_HANDS, 0, 4, "uptown", 12),),
    "seven": (SEVEN, "Take the bids"),
    "ten": (TEN,),
    "ten-count": (with_bids(TEN, *[1] * 10), "Count the tricks"),
    "ten-sheet": (TEN, "Sheet"),
    "large-hands": (with_bids(nomination(26, players=NAMES[:2]), 12, 9), "Count the tricks"),
    "menu": (SIX_ROUNDS, "Game menu"),
    "penalty": (SIX_ROUNDS, "Game menu", starting("Penalty or bonus")),
    "players-menu": (SIX_ROUNDS, "Game menu", starting("Players")),
    "penalty-ready": (SIX_ROUNDS, "Game menu", starting("Penalty"), "Joe", "Points down 5"),
    "round-menu": (with_bids(SIX_ROUNDS, 0, 2, 0, 3, 1), "Game menu", starting("This round")),
    "redeal": (SIX_ROUNDS, "Game menu", starting("This round"), starting("Change dealer"), "Sam"),
    "joining": (SIX_ROUNDS, "Game menu", starting("Players"), starting("Someone"), "Sam, chosen"),
    "swap": (SIX_ROUNDS, "Game menu", starting("Players"), starting("Swap"), "Sam", "Joe"),
    "replace": (SIX_ROUNDS, "Game menu", starting("Players"), starting("Replace"), "Sam"),
    "reseat": (
        SIX_ROUNDS,
        "Game menu",
        starting("Players"),
        starting("Correct"),
        "Move seat 1 down",
    ),
    "rules-menu": (SIX_ROUNDS, "Game menu", starting("Rules and")),
    "rules-card": (SIX_ROUNDS, "Game menu", starting("Rules and"), starting("This game’s")),
    "rescore": (
        SIX_ROUNDS,
        "Game menu",
        starting("Rules and"),
        starting("Change the rules"),
        "Oh Hell",
    ),
    "rounds": (SIX_ROUNDS, "Game menu", starting("Rules and"), starting("Change the rounds")),
    "endings": (SIX_ROUNDS, "Game menu", starting("End the game")),
    "stopped": (mishaps.stop(SIX_ROUNDS),),
    "last-trick": (
        with_bids(nomination(2, players=FIVE), 1, 1, 0, 0, 1),
        "Count the tricks",
        "Chris won 0",
    ),
    "correcting": (SIX_ROUNDS, "Sheet", starting("Round 2,"), "Change a bid"),
    "let-it-stand": (SIX_ROUNDS, "Sheet", starting("Round 1,"), "Change a bid", "Chris bids 1"),
    "slips-taken": (BEFORE_THE_DRAW, starting("Paper slips"), "Joe bids 0", "Sam bids 0"),
    "note": (SIX_ROUNDS, "Game menu", starting("Note and date")),
    "share": (played(nomination(players=FIVE), Random(4)), "Share"),
    "the-end": (mishaps.write_note(played(nomination(players=FIVE), Random(4)), "Cornwall"),),
    "tie": (with_round(nomination(2, players=ALIKE), (1, 1, 1, 1), (1, 1)),),
    "bid-whist": (hands.name_trump(CONTRACT, 2, "spades"),),
    "boston": (with_hand(bid_whist(), 1, 5, "downtown", 12),),
    "first-hand": (bid_whist(),),
    "between-hands": (TWO_HANDS,),
    "name-chosen": (TWO_HANDS, "Bob to speak"),
    "outbidding": (CONTRACT, "Bob to speak"),
    "change-the-result": (TWO_HANDS, "Change the result"),
    "count-a-set": (auction.bid(BY_BOOKS, 0, 0, Bid(6, "uptown")), starting("Set")),
    "low-bids": (auction.bid(BY_BOOKS, 0, 0, Bid(1, "no-trump")),),
    "correcting-a-hand": (TWO_HANDS, starting("Hand 1,")),
    "renege": (CONTRACT, "Game menu", starting("Penalty"), "Bob & Dan reneged"),
    "conceding": (CONTRACT, "Game menu", starting("This round")),
    "bid-given-away": (CONTRACT, "Cat to speak"),
    "asked-again": (
        with_hand(bid_whist(kitty_counts=True, target=21), 0, 7, "uptown", 12),
        *("Game menu", starting("Rules and"), starting("Change the rules")),
        *("Kitchen table", "Next"),
    ),
    "arrival": (CONTRACT, *TO_THE_LIST, "Someone arrived"),
    "waiting": (CONTRACT, *TO_THE_LIST, starting("1. ")),
    "who-plays": (mishaps.stop(TWO_HANDS), "Choose who plays"),
    "winner-gets-up": (WON, "Choose who plays", "Seat Cat"),
    "winners": (WON,),
}
SEATED = tuple(f"Seat {name}" for name in FIVE[:4])
PAGES = {
    "home": ("/",),
    "set-up-empty": ("/new/nomination-whist",),
    "set-up": ("/new/nomination-whist", *(f"Seat {name}" for name in FIVE)),
    "set-up-partners": ("/new/bid-whist", *SEATED),
    "rules": ("/new/bid-whist", starting("Other rules"), "Scoring"),
    "history": ("/history",),
    "players": ("/players",),
    "player": ("/player/1",),
    "leaders": ("/leaders",),
    "history-menu": ("/history", "History menu"),
    "leaders-games": ("/leaders", starting("Game:")),
    "leaders-dates": ("/leaders", starting("Dates:"), "A year"),
    "player-editor": ("/player/1", "Edit"),
    "files": ("/data",),
    "tablet": ("/tablet",),
    "past": ("/past",),
    "help": ("/help/index",),
    "help-page": ("/help/nomination-whist",),
}
SEASON = 20
SCREENS = {
    **PAGES,
    "set-up-family": (f"/new/nomination-whist/game-{SEASON + list(TABLES).index('seven')}",),
    **{
        name: (f"/game/game-{number}", *taps)
        for number, (name, (_, *taps)) in enumerate(TABLES.items(), SEASON)
    },
}


def stock(folder):
    season = (club_night(Random(seed)) for seed in range(SEASON))
    db = store(folder, [*season, *(game for game, *_ in TABLES.values())], hours_apart=0)
    line_up(db)
    db.close()


def line_up(db, waiting=WAITING):
    with db.writing() as session:
        waiting_list.write(session, Evening(waiting))


def show(tablet, screen):
    route, *taps = SCREENS[screen]
    for each in ("/help/mishaps", route):
        tablet.go(each)
        tablet.catch_up()
    for name in taps:
        tablet.tap(name)
        tablet.catch_up()
