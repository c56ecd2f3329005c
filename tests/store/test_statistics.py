"""The statistics against a count made from the exported games."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from statistics import mean

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard, player_stats
from scorekeeper.store.stats.leaderboard import Period
from scorekeeper.store.stats.records import find
from scorekeeper.store.sync import disputes
from tests.support import recount
from tests.support.files import exported, stored_games
from tests.support.games import any_game, club_night, nomination, store, with_round
from tests.support.records import RECORDS
from tests.support.recount import places


def corrected(game, dice):
    index = dice.randrange(game.in_hand)
    record = game.rounds[index]
    if isinstance(record, Round):
        draft = replace(record, tricks=record.tricks[::-1])
    else:
        draft = replace(record, tricks=dice.randint(0, 12))
    return mishaps.correct(game, index, record, draft)


@pytest.fixture
def lived_in(tmp_path, dice):
    played = [dice.choice([any_game, any_game, club_night])(dice) for _ in range(120)]
    misspelt = [
        replace(game, players=tuple(name.replace("Ann", "Anne") for name in game.players))
        for game in played[:30]
    ]
    db = store(tmp_path, misspelt + played[30:])
    for number in dice.sample(range(120), 70):
        uid = f"game-{number}"
        if game_commands.load(db, uid).stored.game.in_hand:
            with suppress(Refusal):
                game_commands.change(
                    db, uid, Step("a correction"), lambda game: corrected(game, dice)
                )
        for redo in [False, True][: dice.randrange(3)]:
            game_commands.undo_or_redo(db, uid, redo=redo)
        for change in [disputes.delete, disputes.bring_back][: dice.choice([0, 0, 1, 2])]:
            change(db, uid)
    ids = {player.name: player.id for player in player_commands.known(db)}
    player_commands.merge(db, ids["Anne"], ids["Ann"])
    return db


def counts(game, seat):
    if game["game"] == "bid-whist":
        for hand in recount.counted_hands(game):
            yield from ["hands"] * ("bidder" in hand)
            ours = hand.get("bidder", 0) % 2 == seat % 2
            yield from ["bostons"] * (
                hand.get("tricks") == recount.rules_of(game)["tricks_played"] * ours
            )
            for group in (
                ("bids", str(hand["bid"]), hand["strain"]) if hand.get("bidder") == seat else ()
            ):
                yield from [group, f"{group} made"][: 1 + recount.made(game["rules"], hand)]
        return
    for deal, record, present, last in recount.scored_rounds(game):
        won, kind = record["tricks"][seat], deal.get("kind")
        if seat in present and kind == "misere":
            yield from ["misere", *["misere tricks"] * won]
        elif seat in present:
            bid = record["bids"][seat]
            groups = (
                ["forced"] if kind else ["bids", str(deal["cards"]), *["last"] * (seat == last)]
            )
            yield from groups + [f"{group} made" for group in groups if bid == won]
            yield from ["over" if bid > won else "under"] * (bid != won and not kind)


def longest_run(game, seat):
    marks = "".join(
        ("" if "kind" in deal else "x") if record["bids"][seat] == record["tricks"][seat] else " "
        for deal, record, present, _ in recount.scored_rounds(game)
        if seat in present and "bids" in record
    )
    return max(map(len, marks.split(" ")))


@pytest.mark.parametrize("kind", GAMES)
def test_every_figure_matches_a_recount(lived_in, kind):
    over = [
        g for g in exported(lived_in) if g["game"] == kind and (places(g) or g.get("ended_early"))
    ]
    board = {placings.name: placings for placings in leaderboard.placings(lived_in, kind, Period())}
    assert set(board) == {name for game in over for name in places(game)}
    for name, placings in board.items():
        theirs = [(g, g["players"].index(name)) for g in over if name in g["players"]]
        placed = [places(game)[name] for game, _ in theirs if name in places(game)]
        assert (placings.games, placings.wins) == (len(placed), placed.count(1))
        assert placings.average_place == pytest.approx(mean(placed))

        tally = Counter(count for game, seat in theirs for count in counts(game, seat))
        assert list(placings.places) == placed
        assert placings.points == sum(
            recount.totals(g)[s % len(g["totals"])] for g, s in theirs if name in places(g)
        )
        if kind == "nomination-whist":
            tally["run"] = max(longest_run(game, seat) for game, seat in theirs)
        assert +player_stats.tallies(lived_in, kind, placings.players[0].id) == +tally

        met = defaultdict(list)
        for game, seat in theirs:
            for other, place in places(game).items():
                if other != name and (mine := places(game).get(name)):
                    partners = kind == "bid-whist" and game["players"][seat - 2] == other
                    met[other, partners].append(1.5 - mine if partners else place - mine)
        assert {
            (m.other.name, m.partners): (m.games, m.ahead, m.behind)
            for m in player_stats.meetings(lived_in, kind, placings.players[0].id)
        } == {who: (len(d), sum(x > 0 for x in d), sum(x < 0 for x in d)) for who, d in met.items()}


def test_scores_under_different_rules_are_kept_apart(tmp_path):
    def won(tricks, **rules):
        return with_round(
            nomination(2, players=("Ann", "Bob"), **rules), (2, 2), (tricks, 2 - tricks)
        )

    db = store(tmp_path, [won(1), won(2, bonus=10), won(2)])
    found = player_stats.scores(db, "nomination-whist", 1)
    assert [(s.example.rules.bonus, s.games, s.best, s.average) for s in found] == [
        (5, 2, 7, 4),
        (10, 1, 12, 12),
    ]


def wins(*winners):
    """A one-card game each, won 6 to 0 by Ann (0) or Bob (1)."""
    return [with_round(nomination(1, players=("Ann", "Bob")), (1, 1), (1 - w, w)) for w in winners]


def test_a_period_counts_only_its_games(tmp_path):
    db = store(tmp_path, wins(0, 0, 1, 0, 1), hours_apart=24)
    today = stored_games(db)[-1].when.day
    period = Period(today - timedelta(days=2), today)
    assert {
        p.name: list(p.places) for p in leaderboard.placings(db, "nomination-whist", period)
    } == {"Ann": [2, 1], "Bob": [1, 2]}


def test_records_and_pairs_match_a_recount(tmp_path, dice):
    db = store(tmp_path, [club_night(dice) for _ in range(80)])
    found = {game["id"]: game for game in exported(db)}
    theirs = [(g, s) for g in found.values() if "rounds" in g for s in range(len(g["players"]))]
    board = leaderboard.placings(db, "nomination-whist", Period())
    bests = find(db, "nomination-whist", Period(), board, RECORDS.values())
    records = {name: bests[finder] for name, finder in RECORDS.items() if finder in bests}
    marks = {
        p.name: "".join(str(places(g)[p.name]) for g, s in theirs if g["players"][s] == p.name)
        for p in board
    }
    clean = Counter(g["players"][s] for g, s in theirs if g["rounds"][8]["tricks"][s] == 0)

    def behind(game, seat):
        running = (recount.added(*(r["scores"] for r in game["rounds"][:n])) for n in range(1, 18))
        return max(max(totals) - totals[seat] for totals in running)

    expected = {
        "score": max(recount.totals(g)[s] for g, s in theirs),
        "run": max(longest_run(g, s) for g, s in theirs),
        "wins running": max(n for n in range(20) for won in marks.values() if "1" * n in won),
        "comeback": max(behind(g, s) for g, s in theirs if places(g)[g["players"][s]] == 1),
        "feats": max(clean.values()),
    }
    assert len(records) >= 3
    assert {feat: best.figure for feat, best in records.items()} == {
        feat: expected[feat] for feat in records
    }
    assert max(found[records["score"].uid]["totals"]) == expected["score"]

    pairs = defaultdict(list)
    for game in (game for game in found.values() if "hands" in game):
        for side in (0, 1):
            pairs[frozenset(game["players"][side::2])].append(
                (places(game)[game["players"][side]], game["totals"][side])
            )
    assert {
        frozenset(player.name for player in p.players): (p.games, p.wins, p.points)
        for p in leaderboard.placings(db, "bid-whist", Period(), pairs=True)
    } == {
        pair: (len(r), sum(place == 1 for place, _ in r), sum(total for _, total in r))
        for pair, r in pairs.items()
    }


def test_a_first_win_and_a_best_ever_are_news_only_after_five_games(tmp_path):
    db = store(tmp_path, wins(0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1), hours_apart=24 * 20)
    news = [player_stats.news(db, f"game-{number}")[1] for number in (4, 5, 11)]
    assert [(n.best_ever, n.first_win, n.first_win_since) for n in news] == [
        (False, False, None),
        (True, True, None),
        (False, False, game_commands.load(db, "game-5").stored.when.day),
    ]


def test_a_rule_that_does_not_score_splits_nobodys_statistics(tmp_path):
    (game,) = wins(0)
    db = store(tmp_path, [game, replace(game, rules=replace(game.rules, packs=2))])
    assert [scores.games for scores in player_stats.scores(db, "nomination-whist", 1)] == [2]
