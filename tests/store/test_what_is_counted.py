"""Which games each figure and each search takes in, and in what order."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.search import Search
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard, player_stats, records
from scorekeeper.store.stats.leaderboard import Period, Selection
from scorekeeper.store.sync.same_result import already_here
from scorekeeper.when import When
from tests.support.games import bid_whist, nomination, with_hand, with_round

KIND = "nomination-whist"
EVERY_GAME = Selection(KIND)
# Ann made her bid of one, and Bob missed his.
HALF = with_round(nomination(1, 1, players=("Ann", "Bob")), (1, 1), (1, 0))
STOPPED = mishaps.stop(HALF)


def result(title="", note="", **totals):
    game = past_result(NominationGame, [((name,), total) for name, total in totals.items()], title)
    return replace(game, note=note)


def between(winners, losers):
    return past_result(BidWhistGame, [(tuple(winners.split()), 7), (tuple(losers.split()), -2)])


def march(day, hour=None):
    return When.at(datetime(2025, 3, day, hour).astimezone()) if hour else When(date(2025, 3, day))


def add(db, day, game, hour=None):
    return game_commands.create(db, game, when=march(day, hour))


def who(db, name):
    return player_commands.called(db, name)


def board(db, selection=EVERY_GAME, **more):
    """Games, wins, the sum of places, and points."""
    return {each.name: each[1:5] for each in leaderboard.placings(db, selection, **more)}


def days_found(db, **search):
    return [stored.when.day.day for stored in game_search.latest(db, Search(**search), 99)]


def test_the_nearest_game_is_one_of_that_kind_that_gave_places(db):
    add(db, 1, STOPPED)
    add(db, 2, between("Ann Cat", "Bob Dan"))
    for day in (12, 10, 14, 11):
        add(db, day, result(Ann=9, Bob=2))
    add(db, 20, STOPPED)
    add(db, 21, HALF)
    game_commands.delete_game(db, add(db, 22, result(Ann=9, Bob=2)))
    assert leaderboard.nearest_game(db, EVERY_GAME, latest=False) == date(2025, 3, 10)
    assert leaderboard.nearest_game(db, EVERY_GAME, latest=True) == date(2025, 3, 14)
    later = Selection(KIND, Period(since=date(2025, 3, 15)))
    assert leaderboard.nearest_game(db, later, latest=False) is None


def test_a_tie_is_a_win_for_each_and_a_leaver_or_a_stopped_game_gives_no_place(db):
    add(db, 1, result(Ann=9, Bob=9, Cat=4))
    add(db, 2, replace(result(Ann=7, Bob=7, Cat=1), tie_winner=1))
    add(db, 3, replace(result(Ann=50, Bob=2, Cat=3), past_leavers=(0,)))
    add(db, 4, STOPPED)
    assert board(db) == {"Ann": (2, 1, 3, 16), "Bob": (3, 2, 4, 18), "Cat": (3, 1, 7, 8)}
    assert board(db, player=who(db, "Bob").id) == {"Bob": (3, 2, 4, 18)}
    assert player_stats.summaries(db)[who(db, "Ann").id] == (2, 1, date(2025, 3, 2))


def test_a_period_has_its_first_day_and_not_the_day_that_it_ends_before(db):
    for day in (9, 10, 11, 12):
        add(db, day, result(Ann=day, Bob=0))
    since, before = date(2025, 3, 10), date(2025, 3, 12)
    assert board(db, Selection(KIND, Period(since, before)))["Ann"] == (2, 2, 2, 21)
    assert days_found(db, since=since, before=before) == [11, 10]


def test_a_pair_has_one_line_whichever_of_them_is_named_first(db):
    add(db, 1, between("Ann Cat", "Bob Dan"))
    add(db, 2, between("Dan Bob", "Cat Ann"))
    add(db, 3, between("Ann Cat", "Bob Eve"))
    assert board(db, Selection("bid-whist"), pairs=True) == {
        "Ann & Cat": (3, 2, 4, 12),
        "Bob & Dan": (2, 1, 3, 5),
        "Bob & Eve": (1, 0, 2, -2),
    }


def test_titles_count_each_game_that_gave_places_once_and_the_most_played_comes_first(db):
    add(db, 1, result("Sunday", Ann=5, Bob=5, Cat=5))
    add(db, 2, result("Friday", Ann=9, Bob=2))
    add(db, 3, result("Oh Hell", Ann=9, Bob=2))
    add(db, 4, result("Oh Hell", Ann=1, Bob=2))
    add(db, 5, STOPPED)
    titles = leaderboard.titles(db, EVERY_GAME)
    assert list(titles.items()) == [("Oh Hell", 2), ("Friday", 1), ("Sunday", 1)]
    assert board(db, Selection(KIND, title="Oh Hell"))["Ann"] == (2, 1, 3, 10)
    assert days_found(db, kind=KIND, title="Oh Hell") == [4, 3]


def test_each_year_has_its_own_leaders_and_the_latest_comes_first(db):
    for day, game in [
        ("2024-01-01", result(Ann=9, Bob=2)),
        ("2024-12-31", result(Ann=9, Bob=2)),
        ("2024-06-01", result(Ann=2, Bob=9)),
        ("2025-01-01", result(Ann=2, Bob=9)),
        ("2025-06-01", result(Ann=2, Cat=9)),
        ("2025-07-01", between("Cat Dan", "Ann Bob")),
        ("2023-06-01", STOPPED),
    ]:
        game_commands.create(db, game, when=When(date.fromisoformat(day)))
    assert [
        (year, sorted((each.name, each.wins, each.games) for each in leaders))
        for year, leaders in leaderboard.most_wins_by_year(db, KIND).items()
    ] == [(2025, [("Bob", 1, 1), ("Cat", 1, 1)]), (2024, [("Ann", 2, 3)])]
    assert list(game_search.by_year(db, Search()).items()) == [(2025, 3), (2024, 3), (2023, 1)]


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("CHRIST", [3, 1]),
        ("mas", []),
        ("zoe", [3, 2]),
        ("oe", []),
        ("zoe christmas", [3]),
        ("2025 ann", [1]),
        ("lukasz", [2]),
    ],
)
def test_each_word_must_start_a_word_in_a_name_or_the_note(db, words, days):
    add(db, 1, result(note="Christmas 2025", Ann=1, Bob=0))
    add(db, 2, result(Zoë=2, Łukasz=0))
    add(db, 3, result(note="After Christmas", Zoë=3, Ann=0))
    assert days_found(db, words=words) == days
    found = Selection(KIND, games=game_search.games_with_words(db, words))
    assert sum(each.points for each in leaderboard.placings(db, found)) == sum(days)


def test_the_nearest_day_of_a_search_is_among_the_games_that_it_finds(db):
    for day, other in [(1, "Bob"), (3, "Cat"), (2, "Cat"), (4, "Cat"), (5, "Bob")]:
        add(db, day, result(Ann=9, **{other: 2}))
    with_cat = Search(player=who(db, "Cat").uid)
    assert game_search.nearest_day(db, with_cat, latest=False) == date(2025, 3, 2)
    assert game_search.nearest_day(db, with_cat, latest=True) == date(2025, 3, 4)


def test_games_as_partners_are_apart_from_games_as_opponents(db):
    add(db, 1, between("Ann Bob", "Cat Dan"))
    add(db, 2, between("Ann Bob", "Cat Dan"))
    add(db, 3, between("Cat Dan", "Ann Bob"))
    add(db, 4, between("Bob Dan", "Ann Cat"))
    ann, bob = who(db, "Ann"), who(db, "Bob")
    met = player_stats.meetings(db, "bid-whist", ann.id)
    assert [(m.partners, m.games, m.ahead, m.behind) for m in met if m.other == bob] == [
        (True, 3, 2, 1),
        (False, 1, 0, 1),
    ]
    assert days_found(db, player=ann.uid, other=bob.uid, partners=True) == [3, 2, 1]
    assert days_found(db, player=ann.uid, other=bob.uid) == [4]


def test_two_have_met_only_where_both_had_a_place_and_a_tie_puts_neither_ahead(db):
    add(db, 1, result(Ann=5, Bob=5, Cat=1))
    add(db, 2, replace(result(Ann=9, Bob=2, Cat=1), past_leavers=(0,)))
    add(db, 3, replace(result(Ann=9, Bob=2, Cat=1), past_leavers=(1,)))
    add(db, 4, STOPPED)
    ann, bob = who(db, "Ann"), who(db, "Bob")
    met = player_stats.meetings(db, KIND, ann.id)
    assert [(m.other.name, m.games, m.ahead, m.behind) for m in met] == [
        ("Cat", 2, 2, 0),
        ("Bob", 1, 0, 0),
    ]
    assert days_found(db, player=ann.uid, other=bob.uid) == [1]


def test_a_stopped_game_counts_in_a_career_only_for_its_bids(db):
    add(db, 1, STOPPED)
    assert player_stats.career(db, KIND, who(db, "Ann").id) is None
    add(db, 2, result(Ann=3, Bob=4))
    ann, bob = (player_stats.career(db, KIND, who(db, name).id) for name in ("Ann", "Bob"))
    assert (ann.bids, ann.made, ann.best, ann.recent) == (1, 1, 3, ((3, False),))
    assert (bob.bids, bob.made, bob.best, bob.recent) == (1, 0, 4, ((4, True),))


def test_a_career_has_the_last_twenty_of_the_game_played_most_and_the_best_of_them_all(db):
    for day in range(21, 0, -1):
        add(db, day, result("Oh Hell", Ann=100 - day, Bob=90))
    add(db, 22, result(Ann=500, Bob=2))
    career = player_stats.career(db, KIND, who(db, "Ann").id)
    assert (career.title, career.best) == ("Oh Hell", 99)
    assert career.recent == tuple((total, total >= 90) for total in range(98, 78, -1))


@pytest.mark.parametrize(
    ("games", "total", "is_news"), [(5, 51, True), (5, 50, False), (4, 51, False)]
)
def test_a_best_ever_beats_five_earlier_scores_and_does_not_just_equal_one(
    db, games, total, is_news
):
    add(db, 1, STOPPED)
    for hour in range(games):
        add(db, 2, result(Ann=50 - hour, Bob=99), hour=12 + hour)
    add(db, 2, result(Ann=200, Bob=99), hour=22)
    uid = add(db, 2, result(Ann=total, Bob=99), hour=20)
    assert {news.name: news.best_ever for news in player_stats.news(db, uid)} == {
        "Ann": is_news,
        "Bob": False,
    }


def found(db, selection, finder):
    placings = leaderboard.placings(db, selection)
    return [best for _, best in records.find(db, selection, placings, [finder])]


def test_best_scores_are_of_the_three_games_played_most(db):
    for title, games in {"Autumn": 1, "Spring": 2, "Summer": 4, "Winter": 3}.items():
        for day in range(1, games + 1):
            add(db, day, result(title, Ann=10 * day, Bob=2))
    bests = found(db, EVERY_GAME, records.best_scores)
    assert [(best.title, best.figure) for best in bests] == [
        ("Summer", 40),
        ("Winter", 30),
        ("Spring", 20),
    ]


def test_the_most_bostons_open_the_latest_game_that_had_one(db):
    boston = with_hand(bid_whist(target=3), 1, 3, "uptown", 12)
    latest = add(db, 2, boston)
    add(db, 1, boston)
    add(db, 3, between("Bob Dan", "Ann Cat"))
    (best,) = found(db, Selection("bid-whist"), records.most_bostons)
    assert (best.figure, best.uid) == (2, latest)


def test_the_note_offered_is_that_of_the_game_played_just_before(db):
    first = add(db, 1, result(note="Easter", Ann=9, Bob=2))
    this = add(db, 2, result(note="Its own", Ann=9, Bob=2), hour=21)
    add(db, 2, result(note="Cornwall", Ann=9, Bob=2), hour=19)
    add(db, 2, result(note="Earlier", Ann=9, Bob=2), hour=18)
    add(db, 2, result(note="Later", Ann=9, Bob=2), hour=22)
    game_commands.delete_game(db, add(db, 2, result(note="Deleted", Ann=9, Bob=2), hour=20))
    assert game_search.note_before(db, this) == "Cornwall"
    assert game_search.note_before(db, first) == ""


def test_a_change_of_date_takes_a_games_result_to_the_other_year(db):
    uid = add(db, 1, result(Ann=9, Bob=2))
    game_commands.change_date(db, uid, When(date(2025, 1, 1) - timedelta(days=1)))
    assert list(leaderboard.most_wins_by_year(db, KIND)) == [2024]
    game_commands.undo_or_redo(db, uid, redo=False)
    assert list(leaderboard.most_wins_by_year(db, KIND)) == [2025]


def test_a_result_is_already_here_by_its_day_players_and_totals_at_no_other_time(db):
    uid = add(db, 2, result(Ann=6, Bob=2), hour=20)
    same = result(bob=2, ANN=6)
    assert already_here(db, same, march(2)).uid == uid
    assert already_here(db, same, march(2, 20)).uid == uid
    assert already_here(db, same, march(2, 21)) is None
    assert already_here(db, same, march(3)) is None
    assert already_here(db, result(Ann=2, Bob=6), march(2)) is None
    game_commands.delete_game(db, uid)
    assert already_here(db, same, march(2)) is None


def test_a_stopped_game_is_not_taken_for_a_result_with_its_totals(db):
    add(db, 2, STOPPED)
    assert already_here(db, result(Ann=6, Bob=0), march(2)) is None
