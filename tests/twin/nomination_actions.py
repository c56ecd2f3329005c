"""What a table does at Nomination Whist."""

from dataclasses import replace

from tests.twin.checks import same
from tests.twin.paper import left_of, solo
from tests.twin.paper_nomination import PRESETS, SUITS, Deal, Rules, slips_for
from tests.twin.table import PEOPLE, NotNow


async def find_key(table, name, verb, number):
    key = f"{name} {verb} {number}"
    for _ in range(3):
        if not table.screen.key(key):
            await table.screen.tap(f"More for {name}")
    return key


async def tap_number(table, name, verb, number):
    await table.screen.tap(await find_key(table, name, verb, number))


async def enter_bid(table, name, bid):
    sheet = table.sheet

    def write():
        sheet.now.bids[name] = bid
        sheet.now.on_paper = sheet.deal.special == "Forced Bid"

    await table.enter(await find_key(table, name, "bids", bid), write)


async def draw_slips(table):
    sheet, screen = table.sheet, table.screen
    await table.enter(
        "Draw forced bids", lambda: sheet.now.bids.update(dict.fromkeys(sheet.order, 0))
    )
    await screen.tap_if_offered("Open them all")
    # The one thing that the app tells the table.
    sheet.now.bids = {found[1]: int(found[2]) for found in screen.find(r"(\w+) drew (\d+)")}
    same("slips", sorted(sheet.now.bids.values()), slips_for(len(sheet.order)))


async def take_bids(table):
    sheet, dice = table.sheet, table.dice
    if sheet.over or not sheet.yet_to_bid:
        raise NotNow
    is_forced = sheet.deal.special == "Forced Bid"
    if is_forced and table.screen.key("Draw forced bids") and table.chance(0.5):
        await draw_slips(table)
        return
    await table.screen.tap_if_offered("Paper slips" if is_forced else "Take the bids")
    for name in sheet.yet_to_bid:
        bids = sheet.now.bids
        choices = list(range(min(sheet.deal.cards, 3) + 1))
        if is_forced:
            choices = list(slips_for(len(sheet.order)))
            for slip in bids.values():
                choices.remove(slip)
        at = len(sheet.rounds) - 1
        allowed = [bid for bid in choices if not sheet.breaks_the_rule(at, {**bids, name: bid})]
        await enter_bid(table, name, dice.choice(allowed))
        if table.chance(0.03):
            break


async def count_tricks(table):
    sheet, dice = table.sheet, table.dice
    if sheet.over or sheet.yet_to_bid:
        raise NotNow
    for key in ("Start Misère", "Count the tricks"):
        await table.screen.tap_if_offered(key)
    round_, cards = sheet.now, sheet.deal.cards
    while (left := cards - sum(round_.won.values())) > 0:
        rest = {n: round_.bids.get(n, 0) for n in sheet.order if n not in round_.won}
        if round_.bids and sum(rest.values()) == left:
            await table.enter("The rest made it", lambda rest=rest: sheet.win(rest))
            return
        name = dice.choice(list(rest) or sheet.order)
        won = round_.won.get(name, 0) + dice.choice([left, dice.randint(1, left)])
        key = await find_key(table, name, "won", won)
        await table.enter(key, lambda tricks={name: won}: sheet.win(tricks))


async def play_a_round(table):
    if table.sheet.over:
        raise NotNow
    while table.sheet.yet_to_bid:
        await take_bids(table)
    await count_tricks(table)


async def change_a_bid(table):
    sheet = table.sheet
    if sheet.over or sheet.deal.special or not table.screen.key("Change a bid"):
        raise NotNow
    name, bid = table.dice.choice(sheet.order), table.dice.randint(0, sheet.deal.cards)
    bids, at = {**sheet.now.bids, name: bid}, len(sheet.rounds) - 1
    if sheet.breaks_the_rule(at, bids):
        raise NotNow
    await table.screen.tap("Change a bid")
    await tap_number(table, name, "bids", bid)
    await table.save(lambda: sheet.now.bids.update(bids), "Done")


async def open_a_round(table, special=None):
    sheet = table.sheet
    suitable = [at for at in range(len(sheet.scored)) if special in (None, sheet.deals[at].special)]
    if not suitable:
        raise NotNow
    at = table.dice.choice(suitable)
    await table.screen.tap(f"Round {at + 1}")
    return at


async def correct_tricks(table):
    at = await open_a_round(table)
    won = table.sheet.rounds[at].won
    giver = table.dice.choice(sorted(name for name in won if won[name]))
    taker = table.dice.choice(sorted(won.keys() - {giver}))
    changes = {giver: won[giver] - 1, taker: won[taker] + 1}
    for name, tricks in changes.items():
        await tap_number(table, name, "won", tricks)
    await table.save(lambda: won.update(changes))


async def correct_a_bid(table):
    sheet = table.sheet
    at = await open_a_round(table, special="")
    bids, cards = sheet.rounds[at].bids, sheet.deals[at].cards
    name = table.dice.choice(sorted(bids))
    level = max(0, cards - sum(bids.values()) + bids[name])
    bid = table.dice.choice([level, table.dice.randint(0, cards)])
    await table.screen.tap("Change a bid")
    await tap_number(table, name, "bids", bid)
    is_barred = sheet.breaks_the_rule(at, {**bids, name: bid}) and not sheet.breaks_the_rule(
        at, bids
    )
    await table.save(lambda: bids.update({name: bid}), "Let it stand" if is_barred else "Save")


async def swap_two_slips(table):
    at = await open_a_round(table, special="Forced Bid")
    bids = table.sheet.rounds[at].bids
    one, other = table.dice.sample(sorted(bids), 2)
    swapped = {one: bids[other], other: bids[one]}
    await table.screen.tap("Change a bid", *(f"{n} bids {slip}" for n, slip in swapped.items()))
    await table.save(lambda: bids.update(swapped))


async def deal_again(table):
    sheet = table.sheet
    if sheet.over:
        raise NotNow

    def write():
        sheet.now.won = {}
        if sheet.deal.special != "Forced Bid":
            sheet.now.bids = {}

    await table.menu("This round")
    await table.enter("Deal again", write)


def is_between_rounds(sheet):
    return not (sheet.over or sheet.now.begun)


async def deal_differently(table):
    sheet, dice = table.sheet, table.dice
    if not is_between_rounds(sheet) or sheet.deal.special:
        raise NotNow
    dealer, trump = dice.choice(sheet.order), dice.choice(SUITS)
    fewer = dice.randint(0, min(2, sheet.deal.cards - 1))

    def write():
        sheet.now.first = left_of(dealer, sheet.chairs, sheet.now.playing)
        sheet.deals[len(sheet.rounds) - 1] = Deal(sheet.deal.cards - fewer, trump)

    await table.menu("This round", "Change dealer, cards or trumps", dealer, trump)
    await table.step("Cards", -fewer)
    await table.apply(write)


async def leave_or_join(table):
    sheet, dice, screen = table.sheet, table.dice, table.screen
    if not is_between_rounds(sheet):
        raise NotNow
    chairs, playing, joined_on = list(sheet.chairs), set(sheet.now.playing), {}
    mover = dice.choice([*chairs, None])
    newcomer = dice.choice([name for name in PEOPLE if name not in chairs] or [None])
    newcomer = newcomer if not mover or table.chance(0.3) else None
    playing ^= {mover} - {None}
    if not (mover or newcomer) or not 2 <= len(playing) + bool(newcomer) <= 10:
        raise NotNow
    await table.menu("Players", "Someone leaves or joins", *filter(None, [mover]))
    if newcomer:
        totals = [sheet.totals()[solo(name)] for name in playing]
        starts = {"Zero": 0, "The lowest total": min(totals)}
        starts["The average"] = int((sum(totals) / len(totals) + 0.5) // 1)
        start, neighbour = dice.choice(list(starts)), dice.choice(sheet.order)
        await screen.type("A newcomer’s name", newcomer)
        await screen.tap(f"{start} ({starts[start]})".replace("-", "−"))
        await screen.tap_after("Sits on the left of", neighbour)
        chairs.insert(chairs.index(neighbour) + 1, newcomer)
        playing.add(newcomer)
        joined_on = {newcomer: starts[start]} if starts[start] else {}
    at, packs = len(sheet.rounds) - 1, sheet.packs
    deals = [deal.cut_to_fit(len(playing), packs) for deal in sheet.deals[at:]]
    if deals != sheet.deals[at:] and table.chance(0.5):
        await screen.tap("Add a second pack")
        deals, packs = sheet.deals[at:], 2

    def write():
        sheet.reseat(chairs, playing)
        sheet.now.joined_on |= joined_on
        sheet.deals[at:], sheet.packs = deals, packs

    await table.apply(write)


async def swap_chairs(table):
    sheet = table.sheet
    if not is_between_rounds(sheet):
        raise NotNow
    one, other = table.dice.sample(sheet.order, 2)
    chairs = [{one: other, other: one}.get(name, name) for name in sheet.chairs]
    await table.menu("Players", "Swap chairs", one, other)
    await table.apply(lambda: sheet.reseat(chairs, sheet.now.playing))


async def correct_the_seating(table):
    sheet = table.sheet
    at, chairs = table.dice.randrange(len(sheet.chairs) - 1), list(sheet.chairs)
    chairs[at], chairs[at + 1] = chairs[at + 1], chairs[at]
    await table.menu("Players", "Correct the seating", f"Move seat {at + 1} down")
    await table.apply(lambda: sheet.reseat(chairs, sheet.now.playing))


async def change_the_rules(table):
    sheet, dice = table.sheet, table.dice
    rules, deals, packs = sheet.rules, sheet.deals, sheet.packs
    has_begun = bool(sheet.scored or sheet.now.begun)
    is_untouched = not table.game.undos and len(sheet.chairs) <= 6
    if (has_begun or is_untouched) and table.chance(0.5):
        rules = Rules(dice.choice([name for name in PRESETS if name != rules.preset]))
        keys = [rules.preset]
        if not has_begun:
            deals, packs = rules.deals(len(sheet.chairs)), 1
    elif table.chance(0.5):
        rules = replace(rules, more_bonus=rules.more_bonus + 1)
        keys = ["Scoring", "Bonus for an exact bid up 1"]
    else:
        rules = replace(rules, bids_freely=not rules.bids_freely)
        keys = ["Bidding", "Bids freely" if rules.bids_freely else "Can’t make the bids add up"]

    def write():
        sheet.rules, sheet.deals, sheet.packs = rules, deals, packs

    await table.menu("Rules and rounds", "Change the rules", *keys)
    await table.apply(write)


async def drop_rounds(table):
    """Most often all that come before a special round, or all but the last few."""
    sheet = table.sheet
    start = len(sheet.rounds) - (not sheet.now.begun)
    to_come = sheet.deals[start:]
    if sheet.over or len(to_come) < 2:
        raise NotNow
    specials = [at for at, deal in enumerate(to_come) if deal.special and at]
    dropped = table.dice.choice(specials or [1, len(to_come) - 1, max(1, len(to_come) - 2)])

    def write():
        del sheet.deals[start : start + dropped]

    await table.menu("Rules and rounds", "Change the rounds to come")
    await table.screen.tap(*[f"Drop round {start + 1}"] * dropped)
    await table.apply(write)


# Each with how likely it is.
PLAY = {play_a_round: 14, take_bids: 4}
MISHAPS = {
    change_a_bid: 6,
    correct_tricks: 2,
    correct_a_bid: 2,
    swap_two_slips: 6,
    deal_again: 1,
    deal_differently: 1,
    leave_or_join: 4,
    swap_chairs: 1,
    correct_the_seating: 1,
    change_the_rules: 2,
    drop_rounds: 2,
}
