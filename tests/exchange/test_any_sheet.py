"""Whatever a sheet's layout, true answers give its true games, on screen and in the store."""

import asyncio
from random import Random

from scorekeeper.exchange import importing
from tests.support.files import scores, stored_games
from tests.support.games import store
from tests.support.sheets import any_file


def in_order(games):
    return sorted((day, sorted(totals.items())) for day, totals in games)


async def check(db, file):
    opened = await importing.open_file(db, file.data, name="scores")
    answers = {}
    while questions := (plan := await importing.plan(db, opened, answers)).review.unanswered:
        assert not file.is_plain, questions[0].text
        assert not (await importing.apply(db, opened, answers)).changes.are_kept
        if file.cause and file.cause in questions[0].text:
            return "refused"
        assert questions[0].likelier is None
        given = file.answers_to(questions[0])
        assert given.items() - answers.items(), questions[0].text
        answers |= given
    assert not file.cause
    done = await importing.apply(db, opened, answers, plan.changes)
    shown = [(each.content.when.day, scores(each.game)) for each in plan.changes.games]
    stored = [(each.when.day, scores(each.game)) for each in stored_games(db)]
    assert done.changes.are_kept
    assert in_order(shown) == in_order(stored) == in_order(file.games)
    return "asked" if answers else "plain"


def test_the_games_shown_the_games_stored_and_the_true_games_are_the_same(tmp_path, dice, full):
    outcomes = set()
    for _ in range(5000 if full else 150):
        seed = dice.getrandbits(32)
        file = any_file(Random(seed))
        db = store(tmp_path / str(seed))
        try:
            outcomes.add(asyncio.run(check(db, file)))
        except AssertionError as failure:
            raise AssertionError(f"Seed {seed}:\n{file.text}") from failure
        finally:
            db.close()
    assert outcomes == {"plain", "asked", "refused"}
