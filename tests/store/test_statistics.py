"""The statistics against a count made from the exported games."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from statistics import mean

import pytest

from scorekeeper.exchange import porter
from scorekeeper.rules import mishaps
from scorekeeper.rules.catalogue import GAMES
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store import games, history, players, statistics
from scorekeeper.store.games import Step
from tests.support import recount
from tests.support.games import any_game, club_night, nomination, store, with_round


def corrected(game, dice):
    index = dice.randrange(game.in_hand)
    record = game.rounds[index]
    if isinstance(record, Round):
        draft = replace(record, tricks=record.tricks[::-1])
    else:
        draft = replace(record, tricks=dice.randint(0, 12))
    return mishaps.correct(game, index, draft)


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
        if games.load(db, uid).entry.game.in_hand:
            with suppress(Refusal):
                games.change(db, uid, Step("a correction"), lambda game: corrected(game, dice))
        for redo in [False, True][: dice.randrange(3)]:
            games.retrace(db, uid, redo=redo)
        for deleted in [True, False][: dice.choice([0, 0, 1, 2])]:
            history.set_deleted(db, uid, deleted=deleted)
    ids = {player.name: player.id for player in players.known(db)}
    players.merge(db, ids["Anne"], ids["Ann"])
    return db


def places(game):
    """By name, for a game that was played out."""
    totals = recount.totals(game)
    if game["game"] == "bid-whist":
        ended = recount.decided(game["rules"], totals)
        return {
            n: 1 + (totals[s % 2] < max(totals)) for s, n in enumerate(game["players"]) if ended
        }
    rounds = list(recount.scored_rounds(game))
    present = rounds[-1][2] if len(rounds) == len(game["rules"]["schedule"]) else []
    return {game["players"][s]: 1 + sum(totals[o] > totals[s] for o in present) for s in present}


def counts(game, seat):
    if game["game"] == "bid-whist":
        for hand, _ in recount.counted_hands(game):
            yield from ["hands"] * ("bidder" in hand)
            ours = hand.get("bidder", 0) % 2 == seat % 2
            yield from ["bostons"] * (hand.get("tricks") == 12 * ours)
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
        "x" if record["bids"][seat] == record["tricks"][seat] else " "
        for deal, record, present, _ in recount.scored_rounds(game)
        if seat in present and "kind" not in deal
    )
    return max(map(len, marks.split(" ")))


@pytest.mark.parametrize("kind", GAMES)
def test_every_figure_matches_a_recount(lived_in, kind):
    exported = json.loads(porter.export(lived_in, "json"))["games"]
    over = [g for g in exported if g["game"] == kind and (places(g) or g.get("ended_early"))]
    board = {placings.name: placings for placings in statistics.leaderboard(lived_in, kind)}
    assert len(board) == 7
    for name, placings in board.items():
        theirs = [(g, g["players"].index(name)) for g in over if name in g["players"]]
        placed = [places(game)[name] for game, _ in theirs if name in places(game)]
        assert (placings.games, placings.wins) == (len(placed), placed.count(1))
        assert placings.average_place == pytest.approx(mean(placed))

        tally = Counter(count for game, seat in theirs for count in counts(game, seat))
        if kind == "nomination-whist":
            tally["run"] = max(longest_run(game, seat) for game, seat in theirs)
        assert +statistics.tallies(lived_in, kind, placings.player) == +tally

        met = defaultdict(list)
        for game, seat in theirs:
            for other, place in places(game).items():
                if other != name and (mine := places(game).get(name)):
                    partners = kind == "bid-whist" and game["players"][seat - 2] == other
                    met[other, partners].append(1.5 - mine if partners else place - mine)
        assert {
            (m.name, m.partners): (m.games, m.ahead, m.behind)
            for m in statistics.meetings(lived_in, kind, placings.player)
        } == {who: (len(d), sum(x > 0 for x in d), sum(x < 0 for x in d)) for who, d in met.items()}


def test_scores_under_different_rules_are_kept_apart(tmp_path):
    def won(tricks, **rules):
        return with_round(
            nomination(2, players=("Ann", "Bob"), **rules), (2, 2), (tricks, 2 - tricks)
        )

    db = store(tmp_path, [won(1), won(2, bonus=10), won(2)])
    found = statistics.scores(db, "nomination-whist", 1)
    assert [(s.rules.bonus, s.games, s.best, s.average) for s in found] == [
        (5, 2, 7, 4),
        (10, 1, 12, 12),
    ]
    assert [statistics.personal_bests(db, f"game-{n}") for n in range(3)] == [[], [], [0]]
    assert [p.wins for p in statistics.leaderboard(db, "nomination-whist")] == [3, 1]
