"""The leaderboard's records and a game's news, on small seasons whose answers are plain."""

from dataclasses import replace
from datetime import date, timedelta

from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.stats import leaderboard, player_stats
from scorekeeper.store.stats import records as finders
from scorekeeper.store.stats.leaderboard import Period, Selection
from scorekeeper.when import When
from tests.support.games import bid_whist, nomination, with_hand, with_round

KIND = "nomination-whist"
RECORDS = {
    "score": finders.best_scores,
    "run": finders.longest_run,
    "wins running": finders.most_wins_running,
    "comeback": finders.biggest_comeback,
    "bostons": finders.most_bostons,
}
EVERY_RECORD = tuple(RECORDS)
THREE = ("Ann", "Bob", "Cat")


def day(number):
    return date(2025, 1, 1) + timedelta(days=number)


def season(db, by_day):
    """Stored latest first, so that nothing can rest on the order of storing."""
    for number in sorted(by_day, reverse=True):
        game_commands.create(db, by_day[number], when=When(day(number)))


def taken_by(*winners, cards=1, players=THREE, **rules):
    """In each round everyone bids the lot, and one seat takes it."""
    game = nomination(*[cards] * len(winners), players=players, **rules)
    for winner in winners:
        seats = range(len(players))
        game = with_round(
            game, [cards for _ in seats], [cards * (seat == winner) for seat in seats]
        )
    return game


def misere(*tricks):
    return with_round(nomination(Deal(sum(tricks), "none", "misere"), players=THREE), (), tricks)


def records(db, period=None, wanted=EVERY_RECORD, kind=KIND):
    board = leaderboard.placings(db, Selection(kind, period or Period()))
    found = finders.find(db, Selection(kind, period or Period()), board, map(RECORDS.get, wanted))
    for _, best in found:
        assert game_commands.load(db, best.uid).stored.when.day == best.day
    names = {finder: name for name, finder in RECORDS.items()}
    return {
        best.title or names[finder]: (
            best.figure,
            [player.name for player in best.holders],
            (best.day - day(0)).days,
        )
        for finder, best in found
    }


def test_each_record_names_its_holder_and_its_game(db):
    season(
        db,
        {
            1: taken_by(1, 1, 0, 0, 0),
            2: taken_by(2),
            3: misere(1, 0, 1),
            4: misere(2, 0, 0),
            5: taken_by(0),
        },
    )
    assert records(db, wanted=EVERY_RECORD[1:]) == {
        "run": (3, ["Ann"], 1),
        "wins running": (2, ["Bob"], 4),
        "comeback": (12, ["Ann"], 1),
    }


def test_a_record_is_of_its_own_period_and_kind(db):
    boston = with_hand(bid_whist(target=3), 1, 3, "uptown", 12)
    season(
        db,
        {
            1: taken_by(1, 1),
            2: misere(1, 0, 1),
            3: taken_by(0, 0),
            4: misere(0, 1, 1),
            5: boston,
            6: misere(0, 1, 1),
        },
    )
    assert records(db, Period(day(3), day(6)), EVERY_RECORD[1:]) == {
        "run": (2, ["Ann"], 3),
        "wins running": (2, ["Ann"], 4),
    }
    assert records(db, kind="bid-whist", wanted=["bostons"]) == {"bostons": (1, ["Bob", "Dan"], 5)}


def test_a_run_of_wins_is_dated_by_its_last_and_passes_over_an_abandoned_game(db):
    abandoned, without_cat = mishaps.stop(nomination(players=THREE)), taken_by(0, players=THREE[:2])
    season(
        db,
        {
            1: taken_by(1),
            2: taken_by(2),
            3: abandoned,
            4: without_cat,
            5: taken_by(2),
            6: taken_by(2),
            7: taken_by(0),
        },
    )
    season(db, dict.fromkeys((8, 9, 10), taken_by(2)))
    assert records(db, wanted=["wins running"]) == {"wins running": (3, ["Cat"], 6)}


def news_of_bob(db, number):
    (stored_game,) = game_search.latest(
        db, game_search.Search(since=day(number), before=day(number + 1)), 1
    )
    (news,) = (item for item in player_stats.news(db, stored_game.uid) if item.name == "Bob")
    return news.best_ever, news.first_win, news.first_win_since


def test_a_first_win_is_news_after_five_losses_of_their_own_and_only_if_it_is_a_win(db):
    season(
        db,
        {
            0: taken_by(0, players=("Ann", "Cat")),
            **dict.fromkeys((1, 2, 3, 4), taken_by(0)),
            6: taken_by(1),
        },
    )
    assert news_of_bob(db, 6) == (False, False, None)
    season(db, {5: taken_by(0)})
    assert news_of_bob(db, 6) == (True, True, None)
    season(db, {-1: taken_by(0)})
    assert news_of_bob(db, 5) == (False, False, None)


def test_a_win_ends_a_drought_only_after_sixty_days_and_five_losses_since_the_last(db):
    losses = dict.fromkeys(
        (-1, 1, 2, 3, 4, 5, 61, 62, 63, 64, 151, 152, 153, 154, 155), taken_by(0)
    )
    season(db, {**losses, **dict.fromkeys((0, 60, 150, 211), taken_by(1))})
    assert [news_of_bob(db, number) for number in (60, 150, 211)] == [(False, False, None)] * 2 + [
        (False, False, day(150))
    ]


def test_those_met_most_come_first_and_then_by_name(db):
    season(
        db,
        {
            1: taken_by(0, players=("Ann", "Zed", "Eve", "Cat")),
            2: taken_by(1, players=("Ann", "Zed")),
        },
    )
    met = [(m.other.name, m.games, m.ahead, m.behind) for m in player_stats.meetings(db, KIND, 1)]
    assert met == [("Zed", 2, 1, 1), ("Cat", 1, 1, 0), ("Eve", 1, 1, 0)]


def test_a_career_ends_with_its_latest_game_of_either_kind(db):
    hand = with_hand(bid_whist(target=3), 0, 3, "uptown", 9)
    season(
        db,
        {1: taken_by(0, players=("Ann", "Eve")), 2: hand, 3: taken_by(0, players=("Bob", "Eve"))},
    )
    assert [summary.last for _, summary in sorted(player_stats.summaries(db).items())] == [
        day(n) for n in (3, 3, 2, 2, 2)
    ]
    assert player_stats.kinds_played(db, 3) == ["bid-whist", KIND]


def test_each_game_by_name_has_its_best_score_and_past_results_count(db):
    past = past_result(NominationGame, [(("Ann",), 92), (("Bob",), 3)])
    friday = replace(taken_by(1, bonus=10), rules_name="Friday")
    season(
        db,
        {
            1: taken_by(1),
            2: past,
            3: friday,
            4: mishaps.stop(mishaps.adjust(nomination(), 0, 1, 99)),
        },
    )
    assert records(db, wanted=["score"]) == {
        "Nomination Whist": (92, ["Ann"], 2),
        "Friday": (11, ["Bob"], 3),
    }


def test_one_of_anything_is_no_record(db):
    season(db, {1: taken_by(0), 2: taken_by(1)})
    assert records(db) == {"Nomination Whist": (6, ["Ann", "Bob"], 1)}


def test_a_best_ever_is_among_games_of_the_same_name(db):
    friday = replace(taken_by(1, bonus=10), rules_name="Friday")
    season(db, {**dict.fromkeys(range(5), taken_by(0)), 5: friday, 6: taken_by(1)})
    assert [news_of_bob(db, number)[0] for number in (5, 6)] == [False, True]


def test_the_longest_run_of_wins_need_not_be_that_of_anyone_with_many(db, monkeypatch):
    monkeypatch.setattr(finders, "_LIKELIEST", 1)
    season(db, dict(enumerate(map(taken_by, (0, 0, 1, 1, 1, 0, 0, 2)))))
    assert records(db, wanted=["wins running"]) == {"wins running": (3, ["Bob"], 4)}
