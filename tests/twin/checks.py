"""That the screen says what the paper does."""

import re
from collections import Counter

NUMBER = r"(-?\d+)"


def sides_in(words):
    return {frozenset(side.split(" & ")) for side in re.split(", | and ", words)}


def same(what, on_screen, on_paper):
    assert on_screen == on_paper, f"{what}: the screen has {on_screen}, the paper {on_paper}"


async def check(table):
    screen, sheet = table.screen, table.sheet
    same("the game", screen.route, table.game.route)
    if sheet.kind == "bid-whist":
        await check_bid_whist(table)
    else:
        check_nomination(screen, sheet)


def check_sheet(screen, sheet):
    totals = screen.find(rf"([\w &]+) total {NUMBER}(?:, (.+))?")
    shown = {frozenset(found[1].split(" & ")): int(found[2]) for found in totals}
    same("totals", shown, sheet.totals())
    placed = {found[1]: (int(found[2]), found[3]) for found in totals if found[3]}
    in_play = [total for total, place in placed.values() if place[0].isdigit()]
    for name, (total, place) in placed.items():
        if place[0].isdigit() and not sheet.over:
            same(f"{name}’s place", int(place[:-2]), 1 + sum(other > total for other in in_play))
    notes = (part for name in screen.names for part in name.split(" · "))
    entries = (re.match(r"([\w &]+) ([−+]\d+) \((\w+)\)", note) for note in notes)
    same(
        "penalties",
        Counter(
            (frozenset(found[1].split(" & ")), int(found[2].replace("−", "-")), found[3])
            for found in filter(None, entries)
        ),
        Counter((each.who, each.points, each.why) for _, each in sheet.penalties()),
    )


def check_ending(screen, sheet):
    said = screen.find(r"([\w &,]+?) (wins?|share the win)")
    same("winners", sides_in(said[0][1]) if said else set(), sheet.winners())
    same("stopped", bool(screen.find(r"Stopped after .*")), sheet.over and not sheet.has_places)
    same("note", [found[1] for found in screen.find("“(.*)”")], [sheet.note] * bool(sheet.note))


def places_in(lines):
    said = filter(None, (re.fullmatch(r"(\d+)\w\w:? ([\w &]+)[,:] -?\d+", line) for line in lines))
    return {frozenset(found[2].split(" & ")): int(found[1]) for found in said}


def check_nomination(screen, sheet):
    check_sheet(screen, sheet)
    same("title", screen.names[screen.names.index("Back") + 1], sheet.rules.title)
    rounds = []
    for found in screen.find(r"Round \d+, (?:(.+) · )?(\d+) cards? · (.+?): (.+)"):
        entries = re.findall(rf"(\w+) scored {NUMBER} with (\d+)(?: on a bid of (\d+))?", found[4])
        by_name = {n: (int(p), int(won), int(bid) if bid else None) for n, p, won, bid in entries}
        rounds.append((found[1] or "", int(found[2]), found[3], by_name))
    same("rounds", rounds, list(sheet.lines()))
    stood = sum(sheet.breaks_the_rule(at, each.bids) for at, each in enumerate(sheet.rounds))
    same("rounds let stand", len(screen.find(".*let stand")), stood)
    if sheet.over:
        check_ending(screen, sheet)
        same("places", places_in(screen.names), sheet.places())
        return
    stages = [found[0] for found in screen.find(r"Round \d+ of \d+")]
    same("the round in hand", stages, [f"Round {len(sheet.rounds)} of {len(sheet.deals)}"])
    for found in screen.find(r"(\w+) deals (\d+), to each player"):
        same("the deal", (found[1], int(found[2])), (sheet.order[-1], sheet.deal.cards))
    if bids := screen.find(r"(\w+) (?:bid|drew) (\d+)"):
        same("bids", {found[1]: int(found[2]) for found in bids}, sheet.now.bids)


async def check_bid_whist(table):
    screen, sheet = table.screen, table.sheet
    is_the_last = table.has_the_list
    if sheet.over:
        check_ending(screen, sheet)
        if not is_the_last:
            same("places", places_in(screen.names), sheet.places())
    else:
        check_contract(screen, sheet)
    has_the_list = sheet.over and is_the_last
    if not has_the_list:
        await screen.tap("Got next")
    check_sheet(screen, sheet)
    hands = screen.find(r"(?:Hand (\d+)|Thrown in), (.*: .*|All .*)")
    same("hands", [found[2] for found in hands], [*sheet.lines()])
    numbers = [int(found[1]) for found in hands if found[1]]
    same("the hands’ numbers", numbers, list(range(1, len(numbers) + 1)))
    lines = screen.find(r"\d+\. ([\w &]+), (?!just lost).*")
    same("the list", [found[1].split(" & ") for found in lines], table.waiting)
    if not has_the_list:
        await screen.tap("Done")


def check_contract(screen, sheet):
    hand = sheet.now
    lit = {f"{hand.bidder} to speak", f"Bid {hand.number} {hand.strain}"} if hand.bidder else set()
    same("what is lit", screen.lit, lit | ({f"Trump {hand.trump}"} if hand.trump else set()))
    for found in screen.find(r".*?(\w+) deals\b.*"):
        same("the dealer", found[1], hand.dealer)
