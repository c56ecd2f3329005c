"""What a table does in either game."""

from contextlib import suppress

from tests.twin.checks import places_in, same
from tests.twin.paper import Penalty
from tests.twin.table import PEOPLE, NotNow


async def give_points(table, side, points):
    sheet = table.sheet
    why = table.dice.choice(["renege", "late"])
    earlier = table.dice.choice([0, 0, 0, min(1, sheet.round_for_a_penalty())])
    round_ = sheet.rounds[sheet.round_for_a_penalty() - earlier]
    await table.menu("Penalty or bonus", table.name_of(side))
    await table.step("Points", points)
    await table.screen.type("Why (optional)", why)
    await table.step(sheet.unit.title(), -earlier)
    await table.apply(lambda: round_.penalties.append(Penalty(side, points, why)))


async def give_a_penalty(table):
    side = table.dice.choice(list(table.sheet.totals()))
    await give_points(table, side, table.dice.choice([-5, -3, -1, -1, 1, 2]))


async def level_the_scores(table):
    totals = table.sheet.totals()
    first, second, *_ = sorted(totals, key=totals.get, reverse=True)
    if not 0 < totals[first] - totals[second] <= 12:
        raise NotNow
    await give_points(table, first, totals[second] - totals[first])


async def remove_a_penalty(table):
    sheet = table.sheet
    if not sheet.penalties():
        raise NotNow
    at, penalty = table.dice.choice(sheet.penalties())
    points = f"{penalty.points:+}".replace("-", "−")
    entry = f"{table.name_of(penalty.who)} {points} in {sheet.label_of(at)}"
    await table.menu("Penalty or bonus")
    with_its_reason = table.screen.key(f"Remove {entry}, {penalty.why}")
    key = with_its_reason or f"Remove {entry}"
    await table.enter(key, lambda: sheet.rounds[at].penalties.remove(penalty))
    await table.screen.tap("Close")


def seat_changed_hands(table, before, *, is_undoing=False):
    sat_down = set(table.sheet.chairs) - set(before)
    if sat_down and table.has_the_list:
        lines = table.list_to_write_on()
        lines.gone_home -= sat_down
        for name in () if is_undoing else set(before) - set(table.sheet.chairs):
            lines.send_to_the_back([name])


async def replace_a_player(table):
    sheet, before = table.sheet, list(table.sheet.chairs)
    others = [name for name in PEOPLE if name not in before]
    if not others:
        raise NotNow
    old, new = table.dice.choice(before), table.dice.choice(others)

    def write():
        sheet.replace_player(old, new)
        if old in (sheet.named or ()):
            sheet.named = None

    await table.menu("Players", "Replace a player", old)
    await table.screen.type("Who has that seat", new)
    await table.apply(write)
    seat_changed_hands(table, before)


async def end_early(table):
    sheet = table.sheet
    if sheet.over:
        raise NotNow
    has_a_winner = sheet.scored and table.chance(0.75)
    key, ending = ("Finish here", "finished") if has_a_winner else ("Stop early", "stopped")
    await table.menu("End the game")
    await table.enter(key, lambda: setattr(sheet, "ending", ending))


async def reopen(table):
    sheet = table.sheet
    if not sheet.ending or sheet.played_out:
        raise NotNow
    await table.unlock()
    await table.enter("Reopen", lambda: setattr(sheet, "ending", ""))


async def name_a_winner(table):
    sheet = table.sheet
    if len(sheet.level()) < 2:
        raise NotNow
    side = table.dice.choice([*sorted(sheet.level(), key=sorted)] * 2 + [None])
    await table.unlock()
    await table.screen.tap("Name a winner")
    key = table.name_of(side) if side else "They share it"
    await table.enter(key, lambda: setattr(sheet, "named", side))


async def cut_for_a_tie(table):
    if table.sheet.over or not table.sheet.scored:
        raise NotNow
    for action in (level_the_scores, end_early, name_a_winner):
        with suppress(NotNow):
            await action(table)


async def reopen_and_end_level_again(table):
    if not table.sheet.named:
        raise NotNow
    await reopen(table)
    await end_early(table)


async def write_a_note(table):
    note = table.dice.choice(["Cornwall", "Boxing Day", ""])
    await table.menu("Note and date")
    await table.screen.type("Note", note)
    await table.enter("Done", lambda: setattr(table.sheet, "note", note))


async def read_the_rules(table):
    await table.menu("Rules and rounds", "This game’s rules", "Close")


async def share(table):
    screen = table.screen
    await table.menu("Share")
    copied = screen.keys["Copy result"].action.data
    if table.sheet.over:
        same("the places copied", places_in(copied.splitlines()), table.sheet.places())
    await screen.tap("Back")
    same("still open to change", screen.key("Correct a mistake"), None)


async def step_through(table, word, leaving, reaching):
    game, screen = table.game, table.screen
    if not leaving:
        raise NotNow
    await table.unlock()
    for _ in range(table.dice.randint(1, min(4, len(leaving)))):
        keys = [key for key in screen.keys if key.startswith(f"{word} ")]
        assert keys, f"{word} is not offered"
        await screen.tap(keys[0])
        before = game.sheet
        reaching.append(before)
        game.sheet = leaving.pop()
        table.changed_from(before)
        seat_changed_hands(table, before.chairs, is_undoing=word == "Undo")


async def undo(table):
    await step_through(table, "Undo", table.game.undos, table.game.redos)


async def redo(table):
    await step_through(table, "Redo", table.game.redos, table.game.undos)


async def restart(table):
    await table.screen.restart()


# Each with how likely it is.
PLAY = {end_early: 1}
MISHAPS = {
    give_a_penalty: 3,
    level_the_scores: 2,
    remove_a_penalty: 2,
    replace_a_player: 1,
    end_early: 2,
    reopen: 6,
    name_a_winner: 10,
    cut_for_a_tie: 1.5,
    reopen_and_end_level_again: 10,
    write_a_note: 0.5,
    read_the_rules: 0.3,
    share: 1,
    undo: 4,
    redo: 10,
    restart: 1,
}
