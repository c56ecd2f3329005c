"""What a table does at Bid Whist."""

from dataclasses import replace

from tests.twin.checks import check_contract, same
from tests.twin.paper_bid_whist import PRESETS, SETS, Result
from tests.twin.table import PEOPLE, NotNow

STRAINS = ["downtown", "uptown", "no trump"]


def any_bid(table):
    lowest = table.sheet.rules.lowest_bid
    return table.dice.choice([lowest, lowest, 4, 5, 6, 7]), table.dice.choice(STRAINS)


def any_result(table, number, among=None):
    rules = table.sheet.rules
    results = [each for each in among or rules.results(number) if each != ("set", 0)]
    usual = [each for each in results if each in (("made", number), ("set", None))]
    return table.dice.choice(usual if usual and table.chance(0.6) else results)


def key_for(result):
    match result:
        case ("made", books):
            return f"Made {books}"
        case ("set", took) if took is not None:
            return f"They took {took} trick{'s' * (took != 1)}"
    return result.what.title()


def set_bid(hand, number, strain):
    hand.number, hand.strain = number, strain
    if strain == "no trump":
        hand.trump = ""


async def bid(table):
    """For the first time, or over someone's bid, or to put one right."""
    sheet, hand = table.sheet, table.sheet.now
    if sheet.over or hand.trump:
        raise NotNow
    name, (number, strain) = table.dice.choice(sheet.chairs), any_bid(table)
    if hand.bidder:
        await table.enter(f"{name} to speak", lambda: setattr(hand, "bidder", name))
    else:
        await table.screen.tap(f"{name} to speak")

    def write():
        hand.bidder = name
        set_bid(hand, number, strain)

    if (number, strain) != (hand.number, hand.strain):
        await table.enter(f"Bid {number} {strain}", write)


async def give_the_bid_to_another(table):
    sheet, hand = table.sheet, table.sheet.now
    if sheet.over or not hand.bidder:
        raise NotNow
    name = table.dice.choice(sheet.chairs)
    await table.enter(f"{name} to speak", lambda: setattr(hand, "bidder", name))


async def name_trumps(table):
    hand = table.sheet.now
    if table.sheet.over or hand.strain in ("", "no trump"):
        raise NotNow
    suit = table.dice.choice(["hearts", "clubs", "diamonds", "spades"])
    named = type(hand).trump if suit == hand.trump else suit
    await table.enter(f"Trump {suit}", lambda: setattr(hand, "trump", named))


async def play_a_hand(table):
    sheet, rules = table.sheet, table.sheet.rules
    if sheet.over:
        raise NotNow
    if not sheet.now.bidder:
        await bid(table)
        check_contract(table.screen, sheet)
    number = sheet.now.number
    sets = rules.counted_sets(number) if rules.counts_books else [Result("set")]
    result = any_result(table, number, rules.made(number) + sets)
    if result.what == "set" and rules.counts_books:
        await table.screen.tap("Set")
    await table.enter(key_for(result), lambda: sheet.score(result))


async def all_pass(table):
    sheet = table.sheet
    if sheet.over or sheet.now.bidder or sheet.rules.traditional:
        raise NotNow
    await table.enter("All passed", lambda: sheet.score(Result("passed")))


async def concede(table):
    sheet = table.sheet
    if sheet.over or not sheet.now.bidder:
        raise NotNow
    await table.menu("This round")
    if not sheet.rules.counts_books:
        await table.enter("Bidders concede", lambda: sheet.score(Result("conceded")))
        return
    result = any_result(table, 0, sheet.rules.counted_sets(sheet.now.number))
    await table.screen.tap("Bidders concede", key_for(result).removeprefix("They took "))
    await table.apply(lambda: sheet.score(result))


async def reach_the_result(table, hand):
    """Chooses another for a scored hand, and gives it with its key. Set would keep any count."""
    rules = table.sheet.rules
    results = [each for each in rules.results(hand.number) if each != ("set", None)]
    result = any_result(table, hand.number, results)
    if result.what in ("set", "conceded"):
        if not table.screen.key("Count a set"):
            await table.screen.tap("Set")
        await table.screen.tap_if_offered("Count a set")
    return result, key_for(result)


async def change_the_result(table):
    sheet = table.sheet
    if sheet.over or sheet.now.bidder or not (sheet.scored and sheet.scored[-1].bidder):
        raise NotNow
    hand = sheet.scored[-1]
    await table.screen.tap("Change the result")
    result, key = await reach_the_result(table, hand)
    await table.enter(key, lambda: setattr(hand, "result", result))


async def correct_a_hand(table):
    sheet, screen = table.sheet, table.screen
    if len(sheet.rounds) == 1:
        raise NotNow
    at = table.dice.randrange(len(sheet.rounds) - 1)
    hand = replace(sheet.rounds[at], bidder=table.dice.choice(sheet.chairs))
    await screen.tap("Sheet")
    await screen.tap_nth(("Hand ", "Thrown in"), at)
    if hand.number and not sheet.rules.traditional and table.chance(0.1):
        await screen.tap("All passed")
        hand.clear()
        hand.result = Result("passed")
    else:
        await screen.tap(f"{hand.bidder} to speak")
        if not hand.number or table.chance(0.4):
            set_bid(hand, *any_bid(table))
            await screen.tap(f"Bid {hand.number} {hand.strain}")
            hand.result, key = await reach_the_result(table, hand)
            await screen.tap(key)

    def write():
        sheet.keeping_the_turn(lambda: sheet.rounds.__setitem__(at, hand))

    await table.save(write)


async def deal_again(table):
    if table.sheet.over:
        raise NotNow
    await table.menu("This round")
    await table.enter("Deal again", table.sheet.now.clear)


async def change_the_dealer(table):
    sheet = table.sheet
    if sheet.over:
        raise NotNow
    dealer = table.dice.choice(sheet.chairs)
    await table.menu("This round", "Change the dealer", dealer)
    await table.apply(lambda: setattr(sheet.now, "dealer", dealer))


async def correct_the_seating(table):
    """Either two opponents change places, which makes new partners, or everyone moves round."""
    sheet, chairs = table.sheet, list(table.sheet.chairs)
    moves = table.dice.choice([[0], [1], [0, 1, 2]])
    for at in moves:
        chairs[at], chairs[at + 1] = chairs[at + 1], chairs[at]
    await table.menu("Players", "Correct the seating", *(f"Move seat {n + 1} down" for n in moves))
    if len(moves) == 1 and sheet.penalties():
        same("parting those with a penalty", "before parting" in table.screen.key("Apply"), True)
        await table.screen.tap("Close")
        return
    await table.apply(lambda: sheet.keeping_the_turn(lambda: setattr(sheet, "chairs", chairs)))


def other_rules(table):
    """With the keys that choose them."""
    rules, dice = table.sheet.rules, table.dice
    choices = [(preset, [name]) for name, preset in PRESETS.items()]
    choices += [(replace(rules, set=way), ["Scoring", words]) for way, words in SETS.items()]
    if rules.tricks == 12:
        words = "Is not a trick" if rules.kitty else "Is the bidders’ first trick"
        choices.append((replace(rules, kitty=1 - rules.kitty), ["Game", words]))
    if not rules.kitty:
        tricks = 25 - rules.tricks
        choices.append((replace(rules, tricks=tricks), ["Game", str(tricks)]))
    return dice.choice([choice for choice in choices if choice[0] != rules])


def as_said(hand, old, new):
    """None where the new rules have no such result."""
    result = hand.result
    if result == ("set", old.tricks):
        return Result("set", new.tricks)
    is_a_boston_now = result == ("set", new.tricks)
    can_be_said = result.what == "passed" or result in new.results(hand.number)
    return result if can_be_said and not is_a_boston_now else None


async def change_the_rules(table):
    sheet, screen = table.sheet, table.screen
    rules, keys = other_rules(table)
    await table.menu("Rules and rounds", "Change the rules", *keys)
    await screen.tap_if_offered("Next")
    results = []
    for at, hand in enumerate(sheet.rounds[:-1]):
        result = as_said(hand, sheet.rules, rules)
        if not result:
            answers = rules.counted_sets(hand.number)
            if hand.result not in (("set", None), ("conceded", None)):
                answers = rules.made(hand.number) + (
                    answers if rules.counts_books else [Result("set")]
                )
            result = any_result(table, hand.number, answers)
            await screen.tap_after(f"Hand {sheet.number_of(at)}: ", key_for(result))
        results.append(result)

    def write():
        sheet.rules = rules
        for hand, result in zip(sheet.rounds, results, strict=False):
            hand.result = result

    await table.apply(write)


async def open_the_list(table):
    if table.sheet.over or table.chance(0.7):
        await table.screen.tap("Got next")
    else:
        await table.menu("Players", "Who’s got next")


async def someone_arrives(table):
    absent = [name for name in PEOPLE if name not in (*table.list_now().here, *table.seated)]
    if len(absent) < 2:
        raise NotNow
    names = table.dice.sample(absent, table.dice.randint(1, 2))
    await open_the_list(table)
    await table.screen.tap("Someone arrived")
    for typed in table.dice.choice([names, [" & ".join(names)]]):
        await table.screen.type("Someone new", f"{typed}\n")
    await table.screen.tap("Put on the list", "Done")
    table.list_to_write_on().arrive(names)


async def change_the_list(table):
    waiting, dice, screen = table.waiting, table.dice, table.screen
    if not waiting:
        raise NotNow
    at = dice.randrange(len(waiting))
    line, name = waiting[at], dice.choice(waiting[at])
    changes = {f"{name} left": lambda: table.list.go_home(name)}
    if at:
        changes["Move up"] = lambda: table.list.move_past(name, waiting[at - 1][0])
    if at + 1 < len(waiting):
        changes["Move down"] = lambda: table.list.move_past(name, waiting[at + 1][0])
    singles = [other[0] for other in waiting if len(other) == 1 and other != line]
    if len(line) == 2:
        changes["Split up"] = lambda: table.list.split(name)
    elif singles:
        changes[f"Pair with {singles[0]}"] = lambda: table.list.pair(name, singles[0])
    key = dice.choice(list(changes))
    await open_the_list(table)
    await screen.tap(f"{at + 1}. {' & '.join(line)}", key, "Done")
    table.list_to_write_on()
    changes[key]()


# Each with how likely it is.
PLAY = {play_a_hand: 14, bid: 4}
MISHAPS = {
    give_the_bid_to_another: 8,
    name_trumps: 3,
    all_pass: 2,
    concede: 5,
    change_the_result: 2,
    correct_a_hand: 4,
    deal_again: 1,
    change_the_dealer: 1,
    correct_the_seating: 1,
    change_the_rules: 3,
    someone_arrives: 2,
    change_the_list: 2,
}
