"""Games played through the rules, by script or at random."""

from datetime import UTC, datetime, timedelta

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction
from scorekeeper.rules.bid_whist import house_rules as bid_whist_rules
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import STRAINS, Bid, numbers
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.catalogue import new_game
from scorekeeper.rules.nomination import absences, play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Choice, Rules
from scorekeeper.rules.nomination.schedule import SPECIALS, Deal, Plan
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import transfer
from scorekeeper.store.database import Database, Disk
from scorekeeper.store.entries import Entry

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus")
FOUR = NAMES[:4]


def nomination(*cards, players=FOUR, **rules):
    """With no `cards`, the usual 17 rounds."""
    if cards:
        rules["schedule"] = tuple(c if isinstance(c, Deal) else Deal(c, "hearts") for c in cards)
    return NominationGame(players=tuple(players), rules=Rules(**rules)).checked()


def bid_whist(rules=None, **changes):
    return BidWhistGame(players=FOUR, rules=rules or bid_whist_rules.Rules(**changes), first=3)


def with_bids(game, *bids):
    """In seat order."""
    index = game.in_hand
    for seat in game.round_at(index).order:
        if seat < len(bids) and bids[seat] is not None:
            game = play.bid(game, index, seat, bids[seat])
    return game


def with_round(game, bids, tricks):
    index, game = game.in_hand, with_bids(game, *bids)
    for seat, won in enumerate(tricks):
        if won:
            game = play.win(game, index, seat, won)
    return game


def with_hand(game, bidder, number, strain, tricks):
    index = game.in_hand
    return hands.take(auction.bid(game, index, bidder, Bid(number, strain)), index, tricks)


def next_tap(game, dice):
    """A legal tap, as an edit that can be applied to the game."""
    index = game.in_hand
    record = game.round_at(index)
    if isinstance(game, BidWhistGame):
        return _next_call(game, index, record, dice)
    if record.yet_to_bid and record.deal.kind == "forced-bid":
        return lambda game: play.draw(game, index)
    if record.yet_to_bid:
        seat, cards = record.yet_to_bid[0], record.deal.cards
        legal = [n for n in range(cards + 1) if not play.bid_refusal(game, index, seat, n)]
        bid = min(dice.choices(legal, k=len(record.order) - 1))
        return lambda game: play.bid(game, index, seat, bid)
    waiting = [seat for seat in record.order if not record.tricks[seat]]
    left, seat = record.deal.cards - record.trick_total, dice.choice(waiting)
    won = left if len(waiting) == 1 else min(dice.randint(1, left), dice.randint(1, left))
    return lambda game: play.win(game, index, seat, won)


def _next_call(game, index, hand, dice):
    seat = hand.speaker
    if hand.contract and dice.random() < 0.6:
        tricks = dice.choice([None, 0, *range(6, 13), *range(9, 12)])
        return lambda game: hands.take(game, index, tricks)
    if not hands.trump_refusal(game, index) and not hand.trump and dice.random() < 0.3:
        suit = dice.choice(SUITS)
        return lambda game: hands.name_trump(game, index, suit)
    offers = [Bid(number, strain) for number in numbers(game.rules) for strain in STRAINS]
    legal = [offer for offer in offers if not auction.bid_refusal(game, index, offer)]
    if not auction.pass_refusal(game, index, seat) and (not legal or dice.random() < 0.5):
        return lambda game: auction.pass_(game, index, seat)
    if not legal:
        return lambda game: hands.take(game, index, 12)
    offer = dice.choice(legal[:5])
    return lambda game: auction.bid(game, index, seat, offer)


def mishap(game, dice):
    """An edit from the game menu, which the rules may refuse."""
    index, seats = game.in_hand, range(len(game.players))
    column, points = dice.randrange(len(game.columns)), dice.randint(-5, 5)
    order, seat, at = (
        dice.sample(game.players, len(seats)),
        dice.choice(seats),
        dice.randint(0, index),
    )
    edits = [
        lambda game: mishaps.adjust(game, at, column, points, "renege" if points < 0 else ""),
        lambda game: mishaps.misdeal(game, index),
        lambda game: mishaps.reseat(game, order),
    ]
    if isinstance(game, NominationGame):
        newcomer = seat, dice.choice(NAMES)
        cards = dice.randint(1, 7)
        edits += [
            lambda game: absences.change_places(game, index, set(game.absent) ^ {seat}),
            lambda game: absences.change_places(game, index, set(game.absent), newcomer),
            lambda game: play.redeal(game, index, seat, cards, "spades"),
        ]
    else:
        edits.append(lambda game: hands.change_dealer(game, index, seat))
    return dice.choice(edits)


def played(game, dice, *, until=None, mishaps=0.0):
    """To the end, or until round `until` is in hand."""
    while not game.over and game.in_hand != until:
        try:
            game = (mishap if dice.random() < mishaps else next_tap)(game, dice)(game)
        except Refusal:
            assert mishaps
        if isinstance(game, NominationGame) and not game.over:
            record = game.round_at(game.in_hand)
            if record.trick_total > record.deal.cards or all(
                record.tricks[s] for s in record.order
            ):
                game = game.with_round(game.in_hand, record.cleared())
    return game


def any_rules(dice):
    """A new game under house rules drawn at random."""
    pick, flip = dice.choice, lambda: dice.random() < 0.5
    if flip():
        choice = bid_whist_rules.Rules(
            pick([5, 7, 11]),
            flip(),
            dice.randint(1, 4),
            flip(),
            pick(["opponents-score", "bidders-lose"]),
            pick(["books", "bid"]),
            flip(),
            pick(["uptown-higher", "downtown-higher", "equal"]),
            pick(["redeal", "next-dealer", "dealer-must-bid"]),
        )
        if choice.set == "bidders-lose" and not choice.lose_at_minus_target:
            choice = bid_whist_rules.PRESETS["Traditional"]
        return new_game(choice, tuple(dice.sample(NAMES, 4)), dice.randrange(4), 0)
    plan = Plan(
        pick(["up-down", "down-up", "up", "down"]),
        pick([1, 3, 5, 7, 10, 13]),
        True,
        tuple(special for special in SPECIALS if flip()),
        tuple(dice.choices([*SUITS, "none", "turned"], k=dice.randint(1, 5))),
    )
    miss = pick(["tricks", "zero", "minus-difference"])
    scoring = Rules((), pick([0, 5, 10]), miss, dice.randint(1, 5), dice.random() < 0.8)
    players = tuple(dice.sample(NAMES, dice.randint(2, 7)))
    first = dice.randrange(len(players))
    return new_game(Choice(plan, scoring), players, first, dice.getrandbits(48))


def any_game(dice):
    """Mostly finished; sometimes stopped, or in the middle of a round."""
    if dice.random() < 0.7:
        return played(any_rules(dice), dice, mishaps=0.04)
    game = played(any_rules(dice), dice, until=dice.randint(0, 3), mishaps=0.04)
    if not game.over:
        game = dice.choice([mishaps.stop, next_tap(game, dice)])(game)
    return game


def club_night(dice):
    """A finished game by the usual rules, among the same six players."""
    if dice.random() < 0.3:
        return played(BidWhistGame(players=tuple(dice.sample(NAMES[:6], 4))), dice)
    players = tuple(dice.sample(NAMES[:6], dice.randint(3, 6)))
    return played(NominationGame(players=players, seed=dice.getrandbits(48)), dice)


def as_entries(games, name="game"):
    """Three hours apart, the last one now."""
    now = datetime.now(UTC)
    return [
        Entry(f"{name}-{number}", game, now - timedelta(hours=3 * (len(games) - 1 - number)))
        for number, game in enumerate(games)
    ]


def store(folder, games=(), name="game"):
    db = Database(Disk(folder))
    db.open()
    transfer.take_in(db, as_entries(games, name))
    return db
