"""Whatever a sheet's columns, rows and spellings, it is read rightly or a question is asked."""

import asyncio
import csv
import io
from datetime import date, timedelta
from itertools import pairwise
from random import Random
from statistics import fmean

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.files import plan_of, workbook

PEOPLE = ["Ann", "Bob", "Max", "May", "Zoë", "Grandad Bill", "Doris Day", "Jo"]
DATE_FORMS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d %B %Y", "%a %d %b %Y", "%d.%m.%Y"]
# Each gives a game's cell from its number, its day and its scores.
EXTRAS = {
    "Year": lambda n, day, scores: day.year,
    "Wk": lambda n, day, scores: day.isocalendar().week,
    "#": lambda n, day, scores: n + 1,
    "Day": lambda n, day, scores: f"{day:%a}",
    "Total": lambda n, day, scores: sum(scores.values()),
    "Altogether": lambda n, day, scores: sum(scores.values()),
    "Avg.": lambda n, day, scores: round(fmean(scores.values()), 1),
    "Top score": lambda n, day, scores: max(scores.values()),
    "No. of players": lambda n, day, scores: len(scores),
    "Winner": lambda n, day, scores: max(scores, key=scores.get),
    "Notes": lambda n, day, scores: ["", 'a "good" one, at last', "rain"][n % 3],
    "Host": lambda n, day, scores: ["Ann", "Bob"][n % 2],
}


def season(dice):
    people, day, games = dice.sample(PEOPLE, dice.randint(2, 5)), date(2024, 1, 3), []
    for _ in range(dice.randint(1, 6)):
        day += timedelta(dice.choice([0, 0, 7, 19]))
        table = dice.sample(people, dice.choice([len(people), dice.randint(2, len(people))]))
        games.append((day, dict(zip(table, dice.sample(range(-9, 99), len(table)), strict=True))))
    return people, games


def in_rounds(total, dice):
    first, second = dice.randint(0, 9), dice.randint(0, 9)
    return [first, second, total - first - second]


def a_row_a_game(people, games, dice):
    extras, absent = dice.sample(list(EXTRAS), dice.randint(0, 3)), dice.choice(["", "-", "away"])
    rows = [
        {
            "Date": day,
            **{name: scores.get(name, absent) for name in people},
            **{extra: EXTRAS[extra](n, day, scores) for extra in extras},
        }
        for n, (day, scores) in enumerate(games)
    ]
    if dice.random() < 0.4 and len(games) > 1:
        sums = {name: sum(scores.get(name, 0) for _, scores in games) for name in people}
        rows.append({"Date": dice.choice(["Total", "TOTALS:", "Sum", ""]), **sums})
    return rows


def one_table(games):
    return all(a != b or next(iter(other)) in one for (a, one), (b, other) in pairwise(games))


def a_row_a_player(_, games, dice):
    name, score = dice.choice(["Player", "Name"]), dice.choice(["Score", "Points", "Pts"])
    extras = dice.sample(["Game no.", "Result", "Year"], dice.randint(0, 2))
    # With neither, nothing could tell whether a new name starts that day's next game.
    extras += [] if {"Game no.", "Result"} & {*extras} or one_table(games) else ["Result"]
    return [
        {
            **{"Date": day, name: player, score: total},
            **{key: {"Game no.": n + 1, "Year": 2024}.get(key, place) for key in extras},
        }
        for n, (day, scores) in enumerate(games)
        for player, total in scores.items()
        for place in [1 + sum(other > total for other in scores.values())]
    ]


def a_row_a_players_round(_, games, dice):
    running = dice.random() < 0.5
    return [
        {"Date": day, "Game": n + 1, "Hand": hand + 1, "Player": player}
        | ({"Total": sum(points[: hand + 1])} if running else {"Score": points[hand]})
        for n, (day, scores) in enumerate(games)
        for player, total in scores.items()
        for points in [in_rounds(total, dice)]
        for hand in range(3)
    ]


def a_row_a_round(_, games, dice):
    running = dice.random() < 0.5
    return [
        {"Date": day, "Round": hand + 1}
        | {name: sum(each[: hand + 1]) if running else each[hand] for name, each in points.items()}
        for day, scores in games
        for points in [{name: in_rounds(total, dice) for name, total in scores.items()}]
        for hand in range(3)
    ]


def saved(rows, dice):
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    if dice.random() < 0.4:
        dice.shuffle(headings)
    form, ditto, above = dice.choice(DATE_FORMS), dice.random() < 0.3, None
    for row in rows:
        if isinstance(day := row["Date"], date):
            row["Date"], above = "" if ditto and day == above else f"{day:{form}}", day
    spell = dice.choice([str, str.upper, lambda heading: f" {heading} "])
    grid = [
        *dice.choice([[], [["Whist"], []], [["Season", "2024"]]]),
        [heading if heading in PEOPLE else spell(heading) for heading in headings],
        *([row.get(heading, "") for heading in headings] for row in rows),
        *dice.choice([[], [[]], [[], ["Kept by Ann"]]]),
    ]
    if dice.random() < 0.1:
        return workbook(Scores=grid)
    csv.writer(file := io.StringIO(), delimiter=dice.choice(",;\t")).writerows(grid)
    return file.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"]))


def test_a_sheet_is_never_silently_wrong(db, full):
    unasked = []

    @settings(max_examples=5000 if full else 300)
    @given(st.integers(0, 10**9))
    # Running totals that fall in the last round.
    @example(36882845)
    def check(seed):
        dice = Random(seed)
        people, games = season(dice)
        layout = dice.choice(
            [a_row_a_game, a_row_a_game, a_row_a_player, a_row_a_players_round, a_row_a_round]
        )
        file = saved(layout(people, games, dice), dice)
        plan = asyncio.run(plan_of(db, file))
        unasked.append(not plan.review.unanswered)
        read = [(game.when.day, game.game()) for game in plan.incoming.games]
        scores = [(day, dict(zip(g.players, g.past_totals, strict=True))) for day, g in read]
        assert plan.review.unanswered or scores == games, file

    check()
    assert fmean(unasked) > 0.3
