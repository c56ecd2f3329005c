"""From one game to another."""

from tests.twin import paper_bid_whist, paper_nomination
from tests.twin.checks import same
from tests.twin.paper_bid_whist import BidWhistSheet
from tests.twin.paper_nomination import NominationSheet
from tests.twin.table import PEOPLE, NotNow


async def choose_rules(table, kind, presets):
    """Or leaves those that were used last."""
    if table.chance(0.5):
        name = table.dice.choice(list(presets))
        await table.screen.tap("Other rules", name, "Done")
        table.last_rules[kind] = presets[name]
    return table.last_rules.get(kind, next(iter(presets.values())))


async def set_up(table, title, names):
    await table.screen.go("/")
    await table.screen.tap(f"New {title} game")
    for name in names:
        await table.screen.type("Someone new", f"{name}\n")


async def start_nomination(table):
    players = table.dice.sample(PEOPLE, table.dice.choice([2, 3, 3, 4, 5, 5, 6]))
    await set_up(table, "Nomination Whist", players)
    presets = {name: paper_nomination.Rules(name) for name in paper_nomination.PRESETS}
    rules = await choose_rules(table, NominationSheet.kind, presets)
    starter = table.dice.choice(players)
    await table.screen.tap(f"{starter}’s seat", "Start game")
    table.begin(NominationSheet.new(players, rules, starter))


async def start_bid_whist(table):
    names = table.dice.sample(PEOPLE[:8], table.dice.choice([4, 4, 4, 5, 6]))
    await set_up(table, "Bid Whist", names)
    rules = await choose_rules(table, BidWhistSheet.kind, paper_bid_whist.PRESETS)
    await table.screen.tap("Start game")
    table.begin(BidWhistSheet.new(names[:4], rules, names[0]), arrivals=names[4:])


async def start_from_home(table):
    await table.dice.choice([start_nomination, start_bid_whist])(table)


def has_a_blank_sequel(table):
    sequels = [game for game in table.kept if game.follows is table.game and not game.sheet.over]
    return any(not game.undos or game.sheet.is_blank for game in sequels)


async def play_on(table, sheet, *keys, then=()):
    """`keys` end with the one that asks for the next game, and `then` are any that follow it."""
    finished, screen = table.game, table.screen
    playing = [game for game in table.kept if not game.sheet.over]
    if has_a_blank_sequel(table):
        raise NotNow
    later = [g for g in playing if g.played > finished.played or g.began > finished.began]
    await screen.tap(*keys)
    same("asking about a game that is on", "A game is already on" in screen.names, bool(later))
    if later and table.chance(0.5):
        await screen.tap("Go to that game")
        table.game = max(later, key=lambda game: game.played)
        return
    await screen.tap(*["Start another as well"] * bool(later), *then)
    table.begin(sheet, follows=finished)


async def rematch(table):
    if not table.sheet.over:
        raise NotNow
    await play_on(table, table.sheet.rematch(), "Rematch")


async def change_seats(table):
    sheet = table.sheet
    if not sheet.over or sheet.kind != NominationSheet.kind or len(sheet.now.playing) > 6:
        raise NotNow
    games = len(table.games)
    await play_on(table, sheet.rematch(), "Change seats", then=["Start game"])
    if len(table.games) > games:
        table.last_rules[sheet.kind] = sheet.rules


def is_a_bid_whist_end(sheet):
    return sheet.over and sheet.kind == BidWhistSheet.kind


async def swap_partners(table):
    sheet = table.sheet
    if not is_a_bid_whist_end(sheet):
        raise NotNow
    stays, mover, *others = sheet.chairs
    await play_on(table, sheet.rematch([stays, *others, mover]), "Swap partners")


def winning_pair(sheet):
    return next(iter(sheet.winners())) if len(sheet.winners()) == 1 else frozenset()


async def next_two_sit_down(table):
    sheet = table.sheet
    if not (is_a_bid_whist_end(sheet) and table.has_the_list):
        raise NotNow
    winners, challengers = winning_pair(sheet), table.list_now().next_two(table.seated)
    if not (winners and challengers):
        raise NotNow
    arriving = iter(challengers)
    players = [name if name in winners else next(arriving) for name in sheet.chairs]
    await play_on(table, sheet.rematch(players), f"{' & '.join(challengers)} sit down")


async def choose_who_plays(table):
    sheet = table.sheet
    if not (is_a_bid_whist_end(sheet) and table.has_the_list) or has_a_blank_sequel(table):
        raise NotNow
    winners = winning_pair(sheet)
    going = [name for name in sheet.chairs if name in winners and table.chance(0.2)]
    chairs = [name if name in winners and name not in going else "" for name in sheet.chairs]
    here = [name for line in table.waiting for name in line] + sheet.chairs
    await table.screen.tap("Choose who plays", *(f"Seat {name}" for name in going))
    for name in going:
        if name not in table.list.gone_home and table.chance(0.5):
            await table.screen.tap(f"{name} has left")
            table.list_to_write_on().go_home(name)
    keys = []
    while "" in chairs:
        # A side that lacks one is filled first.
        seat = min((n for n in (0, 2, 1, 3) if not chairs[n]), key=lambda n: not chairs[n - 2])
        chairs[seat] = table.dice.choice([name for name in here if name not in chairs])
        keys.append(f"Seat {chairs[seat]}")
    await play_on(table, sheet.rematch(chairs), *keys)


async def take_back_the_next_game(table):
    game = table.game
    if game.undos or not game.follows or game.follows.deleted:
        raise NotNow
    is_the_same = (
        game.sheet.kind != BidWhistSheet.kind or game.sheet.chairs == game.follows.sheet.chairs
    )
    await table.screen.tap("Undo the rematch" if is_the_same else "Undo the changeover")
    game.deleted, table.game = True, game.follows


async def open_another_game(table):
    others = [game for game in table.kept if game is not table.game]
    if not others:
        raise NotNow
    table.game = table.dice.choice(others)
    await table.screen.go(table.game.route)


async def come_back_from_home(table):
    await table.screen.go("/")
    table.game = None
    last = table.at_the_table(None)
    is_a_changeover = bool(last and last.sheet.over and table.waiting)
    same("Home’s way to a changeover", bool(table.screen.key("Who’s got next")), is_a_changeover)
    playing = [game for game in table.kept if not game.sheet.over]
    if is_a_changeover:
        await table.screen.tap("Who’s got next")
        table.game = last
    elif playing:
        await table.screen.tap(table.screen.find("Resume .*")[0][0])
        table.game = next(game for game in playing if game.route == table.screen.route)
    else:
        await start_from_home(table)


async def delete(table):
    screen, game = table.screen, table.game
    await screen.go("/")
    await screen.go(game.route)
    await table.menu("Delete")
    if game in table.bid_whist_games:
        for pair in game.sheet.pairs:
            table.list_to_write_on().add(pair)
    game.deleted = True
    if screen.key("Undo") and table.chance(0.3):
        await screen.tap("Undo")
        game.deleted = False
    await come_back_from_home(table)


# Each with how likely it is.
PLAY = {rematch: 3, next_two_sit_down: 8, start_from_home: 0.05}
MISHAPS = {
    start_from_home: 0.5,
    change_seats: 4,
    swap_partners: 2,
    choose_who_plays: 4,
    take_back_the_next_game: 5,
    open_another_game: 1.5,
    come_back_from_home: 0.5,
    delete: 0.7,
}
