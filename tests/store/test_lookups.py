from datetime import UTC, date, datetime

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist.house_rules import PRESETS
from scorekeeper.rules.nomination import play
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import rule_sets, startup
from scorekeeper.store.db.errors import Damaged, Missing
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard, player_stats, records
from scorekeeper.store.stats.leaderboard import Period, Selection
from scorekeeper.store.stats.player_stats import Summary
from scorekeeper.store.sync import exporter
from scorekeeper.when import When
from tests.support.games import bid_whist, nomination, store, with_hand, with_round

WON_BY_ANN = with_round(nomination(1), (1, 0, 0, 1), (1, 0, 0, 0))
WON_BY_BOB_AND_DAN = with_hand(bid_whist(target=3), 1, 3, "uptown", 9)


def year(number):
    return date(number, 6, 1)


def test_a_career_spans_both_games(db):
    for game, when in ((WON_BY_ANN, 2020), (WON_BY_ANN, 2022), (WON_BY_BOB_AND_DAN, 2021)):
        game_commands.create(db, game, when=When(year(when)))
    game_commands.create(db, mishaps.stop(nomination()))
    assert list(player_stats.summaries(db).values()) == [
        Summary(3, wins, year(2022)) for wins in (2, 1, 0, 1)
    ]
    nearest = [
        leaderboard.nearest_game(db, Selection("nomination-whist"), latest=end)
        for end in (False, True)
    ]
    assert nearest[0] == year(2020) < nearest[1]
    assert (
        records.find(
            db, Selection("bid-whist", Period(before=year(2000))), [], [records.most_bostons]
        )
        == []
    )


def test_set_up_offers_those_who_play_this_game_first_and_the_latest_first(db):
    for game in (
        bid_whist(),
        nomination(players=("Eve", "Dan")),
        nomination(players=("Fay", "Bob")),
    ):
        game_commands.create(db, game)
    assert [[p.name for p in player_commands.known(db, kind)] for kind in (None, "bid-whist")] == [
        ["Bob", "Fay", "Dan", "Eve", "Ann", "Cat"],
        ["Bob", "Dan", "Ann", "Cat", "Fay", "Eve"],
    ]


def test_the_game_last_played_is_the_one_last_tapped(db):
    assert game_search.last_played(db) is None
    first, second = game_commands.create(db, nomination()), game_commands.create(db, nomination())
    game_commands.change(db, second, Step("the end"), lambda _: WON_BY_ANN)
    past = game_commands.create(db, past_result(type(WON_BY_ANN), [(("Ann",), 9), (("Bob",), 2)]))
    game_commands.change_date(db, past, When(year(2020)))
    assert game_search.last_played(db) == second
    game_commands.change(db, first, Step("a bid"), lambda game: play.bid(game, 0, 0, 0))
    assert game_search.last_played(db) == first
    game_commands.delete_game(db, first)
    assert game_search.last_played(db) == second


def test_a_finished_game_needs_exporting_again_after_each_change(db):
    before = datetime.now(UTC)
    first, _, _ = (
        game_commands.create(db, game) for game in (WON_BY_ANN, WON_BY_ANN, nomination())
    )
    left, after = [], datetime(2999, 1, 1, tzinfo=UTC)
    for as_of, uid in ((before, None), (after, first), (after, None)):
        exporter.mark_exported(db, as_of, uid)
        left.append(game_search.never_exported(db))
    game_commands.change(db, first, Step("a point"), lambda game: mishaps.adjust(game, 0, 0, 1))
    assert [*left, game_search.never_exported(db)] == [2, 1, 0, 1]


def test_an_unsaved_correction_is_kept_until_its_round_is_undone(db):
    uid = game_commands.create(db, nomination(1))
    game_commands.change(db, uid, Step("the round"), lambda _: WON_BY_ANN)
    draft = game_commands.Draft(0, WON_BY_ANN.rounds[0], WON_BY_ANN.rounds[0].with_tricks(1, 1))
    game_commands.save_draft(db, uid, draft)
    game_commands.change(db, uid, Step("a point"), lambda game: mishaps.adjust(game, 0, 0, 1))
    assert game_commands.load_draft(db, uid) == draft
    for _ in range(2):
        game_commands.undo_or_redo(db, uid, redo=False)
    assert game_commands.load_draft(db, uid) is None


def test_rules_are_remembered_saved_and_forgotten_by_kind(db):
    kitchen, traditional, _ = PRESETS.values()
    assert rule_sets.last_used(db, "bid-whist").rules == kitchen
    rule_sets.remember(db, rule_sets.RuleSet("bid-whist", "Traditional", traditional))
    for name in ("Z", "B", "A"):
        rule_sets.save(db, "bid-whist", name, kitchen)
    rule_sets.forget(db, "bid-whist", "b")
    rule_sets.forget(db, "nomination-whist", "A")
    assert (rule_sets.last_used(db, "bid-whist").rules, list(rule_sets.saved(db, "bid-whist"))) == (
        traditional,
        ["A", "Z"],
    )
    with pytest.raises(Refusal, match=r"^traditional is built in: choose another name$"):
        rule_sets.save(db, "bid-whist", "traditional", kitchen)


def test_a_damaged_store_is_named_and_put_in_quarantine_whole(db):
    db.close()
    db.path.write_bytes(cut := db.path.read_bytes()[:6000])
    with pytest.raises(Damaged, match=r"^the store of games is damaged$"):
        store(db.disk.folder)
    startup.start_afresh(db)
    assert [file.read_bytes() for file in db.disk.folder.glob("damaged-*/games.db")] == [cut]
    with pytest.raises(Missing, match=r"^there is no such game here$"):
        game_commands.load(db, "any")


def test_a_game_that_came_in_a_file_has_a_copy_already(tmp_path):
    db = store(tmp_path, [WON_BY_ANN])
    assert game_search.never_exported(db) == 0
    game_commands.create(db, WON_BY_ANN)
    assert game_search.never_exported(db) == 1
