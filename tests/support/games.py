"""Games played through the rules, by script or at random."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, drafts
from scorekeeper.rules.bid_whist import house_rules as bid_whist_rules
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import STRAINS, Bid, beats, numbers
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import left_of
from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.game import new_game
from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.schedule import SPECIALS, Deal, Plan
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import startup
from scorekeeper.store.db.connection import Database, Disk
from scorekeeper.store.sync import importer
from scorekeeper.store.sync.contents import Incoming, IncomingGame
from scorekeeper.store.sync.review import Review
from scorekeeper.when import When

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hana", "Ivo", "Jon")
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
    game = auction.bid(game, index, bidder, Bid(number, strain))
    if tricks is None:
        # As an earlier release could store it, whatever the rules.
        return game.with_round(index, drafts.with_tricks(game.rounds[index], None))
    return hands.take(game, index, tricks)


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
    contract, every_trick = hand.contract, game.rules.tricks_played
    if contract and dice.random() < 0.6:
        tricks = dice.choice([None, 0, *range(5, every_trick + 1), *range(9, 12)])
        if tricks is None and not game.rules.scores_their_books:
            return lambda game: (hands.concede if index % 2 else hands.go_set)(game, index)
        return lambda game: hands.take(game, index, tricks or 0)
    if contract and contract.bid.strain != "no-trump" and not hand.trump and dice.random() < 0.3:
        suit = dice.choice(SUITS)
        return lambda game: hands.name_trump(game, index, suit)
    if not auction.all_pass_refusal(game, index) and dice.random() < 0.1:
        return lambda game: auction.all_pass(game, index)
    seat = left_of(contract.bidder) if contract else dice.randrange(4)
    offers = [Bid(number, strain) for number in numbers(game.rules) for strain in STRAINS]
    higher = [o for o in offers if not contract or beats(game.rules, o, contract.bid)]
    offer = dice.choice(higher[:4] or offers[-1:])
    return lambda game: auction.bid(game, index, seat, offer)


def mishap(game, dice):
    """An edit from the game menu, which the rules may refuse."""
    index, seats = game.in_hand, range(len(game.players))
    column, points = dice.randrange(len(game.columns)), dice.randint(-5, 5)
    order, at = dice.sample(game.players, len(seats)), dice.randint(0, index)
    seat, other = dice.sample(seats, 2)
    edits = [
        lambda game: mishaps.adjust(game, at, column, points, "renege" if points < 0 else ""),
        lambda game: mishaps.misdeal(game, index),
        lambda game: mishaps.reseat(game, order),
    ]
    if isinstance(game, NominationGame):
        newcomer = changes.Newcomer(
            dice.choice(NAMES), seat, dice.choice(["zero", "lowest", "average"])
        )
        cards, remedy = dice.randint(1, 7), dice.choice([None, "smaller-hands", "second-pack"])
        deals = [deal.resized(cards) for deal in changes.rounds_to_come(game)[1:]]
        edits += [
            lambda game: changes.change_players(game, index, set(game.absent) ^ {seat}),
            lambda game: changes.change_players(game, index, game.absent, newcomer, remedy),
            lambda game: changes.change_chairs(game, index, seat, other),
            lambda game: changes.replan(game, changes.first_to_come(game), deals),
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
        game = without_a_miscount(game)
    return game


def without_a_miscount(game):
    """Deals again if a mishap has left tricks that no further tap could put right."""
    if isinstance(game, NominationGame) and not game.over:
        record = game.round_at(game.in_hand)
        if record.trick_total > record.deal.cards or all(record.tricks[s] for s in record.order):
            return game.with_round(game.in_hand, record.cleared())
    return game


def _varied(rules, dice):
    """Every declared rule, new ones included, is as likely as not to differ from its default."""
    varied = (rule for rule in rules.declared() if dice.random() < 0.5)
    return replace(rules, **{rule.name: dice.choice(rule.allowed[:11]) for rule in varied})


def any_rules(dice):
    """A new game under house rules drawn at random."""
    pick, flip = dice.choice, lambda: dice.random() < 0.5
    if flip():
        rules = _varied(bid_whist_rules.Rules(), dice)
        rules = replace(
            rules,
            kitty_counts=rules.kitty_counts and rules.tricks_played == 12,
            lose_at_minus_target=rules.lose_at_minus_target or rules.set == "bidders-lose",
        )
        return new_game(
            BidWhistGame, rules, tuple(dice.sample(NAMES[:7], 4)), first=dice.randrange(4)
        )
    players = tuple(dice.sample(NAMES, dice.randint(2, 10)))
    plan = Plan(
        shape=pick(["up-down", "down-up", "up", "down"]),
        top=pick([1, 3, 5, 7, 10, 13]),
        or_fewer=True,
        specials=tuple(special for special in SPECIALS if flip() and len(players) <= 7),
        trumps=tuple(dice.choices([*SUITS, "none", "turned"], k=dice.randint(1, 5))),
        step=pick([1, 2]),
        turn_twice=flip(),
    )
    rules, first = _varied(Rules(plan=plan), dice), dice.randrange(len(players))
    return new_game(NominationGame, rules, players, first=first, seed=dice.getrandbits(48))


def any_game(dice):
    """Mostly finished; sometimes stopped, or in the middle of a round."""
    if dice.random() < 0.7:
        return played(any_rules(dice), dice, mishaps=0.04)
    game = played(any_rules(dice), dice, until=dice.randint(0, 3), mishaps=0.04)
    if not game.over:
        endings = [mishaps.stop, mishaps.finish_here] if game.standing.lines else [mishaps.stop]
        game = dice.choice([*endings, next_tap(game, dice)])(game)
    return game


def club_night(dice):
    """A finished game by the usual rules, among the same six players."""
    if dice.random() < 0.3:
        return played(BidWhistGame(players=tuple(dice.sample(NAMES[:6], 4))), dice)
    players = tuple(dice.sample(NAMES[:6], dice.randint(3, 6)))
    return played(NominationGame(players=players, seed=dice.getrandbits(48)), dice)


def store(folder, games=(), name="game", hours_apart=3):
    """With these games in it as game-0, game-1 and so on, the last of them begun just now."""
    db, now = Database(Disk(folder)), datetime.now(UTC)
    startup.open_or_create(db)
    incoming = [
        IncomingGame.of(
            game,
            f"{name}-{number}",
            When.at(now - timedelta(hours=hours_apart * (len(games) - 1 - number))),
        )
        for number, game in enumerate(games)
    ]
    importer.run(db, Incoming(incoming), Review(), keep=True)
    return db
