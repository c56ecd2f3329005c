"""Whole evenings through the screens, beside a paper sheet of what the table said.

After each action the screen must say what the paper does, and so nothing else can have changed.
"""

import asyncio
import shutil
from collections import Counter
from random import Random

import pytest

from tests.twin import bid_whist_actions, evening_actions, game_actions, nomination_actions
from tests.twin.checks import check
from tests.twin.screen import Screen
from tests.twin.table import NotNow, Table

ACTIONS_AN_EVENING = 40
# The evenings are shared out, so that they can be played in parallel.
PARTS = range(4)
OWN_ACTIONS = {"nomination-whist": nomination_actions, "bid-whist": bid_whist_actions}
ALL_ACTIONS = [*OWN_ACTIONS.values(), game_actions, evening_actions]


def name_of(action):
    return f"{action.__module__.rpartition('.')[2]}.{action.__name__}"


async def do_something(table, mishaps):
    """Returns the name of what it did."""
    odds = Counter()
    for actions in (OWN_ACTIONS[table.sheet.kind], game_actions, evening_actions):
        odds.update(actions.PLAY)
        odds.update({each: actions.MISHAPS[each] for each in actions.MISHAPS if each in mishaps})
    while True:
        (action,) = table.dice.choices(list(odds), list(odds.values()))
        table.screen.taps.append(f"\n{name_of(action)}:")
        try:
            await action(table)
        except NotNow:
            table.screen.taps.pop()
            del odds[action]
        else:
            return name_of(action)


async def play_an_evening(folder, seed, done):
    """Each has only some kinds of mishap, so that those kinds meet each other more often."""
    dice = Random(seed)
    share = dice.choice([0.3, 0.6, 1])
    mishaps = {each for actions in ALL_ACTIONS for each in actions.MISHAPS if dice.random() < share}
    table = Table(Screen(folder), dice)
    try:
        await evening_actions.start_from_home(table)
        await check(table)
        for _ in range(ACTIONS_AN_EVENING):
            done[await do_something(table, mishaps)] += 1
            await check(table)
        for game in table.kept:
            table.game = game
            await table.screen.go(game.route)
            await check(table)
    except AssertionError as error:
        error.add_note(f"Evening {seed}. {' · '.join(table.screen.taps)}")
        raise
    finally:
        table.screen.close()


@pytest.mark.parametrize("part", PARTS)
def test_the_screen_says_what_the_paper_does(tmp_path, dice, full, part):
    seeds = [dice.getrandbits(32) for _ in range(2000 if full else 16)]
    done = Counter()
    for seed in seeds[part :: len(PARTS)]:
        asyncio.run(play_an_evening(tmp_path / "games", seed, done))
        shutil.rmtree(tmp_path / "games")
    every_action = {name_of(a) for each in ALL_ACTIONS for a in (*each.PLAY, *each.MISHAPS)}
    assert done.keys() == every_action if full else len(done) > len(every_action) / 2
