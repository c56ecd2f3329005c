"""Three devices play, type, import, correct, remove, merge, delete and exchange, in any order."""

import asyncio
import os
import shutil
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, permutations
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from scorekeeper.exchange import importing
from scorekeeper.rules import mishaps
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.errors import Missing
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.sync import disputes, importer, sheet_imports
from scorekeeper.store.sync.review import Review
from scorekeeper.when import When
from tests.support.files import export, exported, scores, stored_games
from tests.support.games import NAMES, nomination, store, with_round

devices, picks, names = st.integers(0, 2), st.integers(0, 7), st.sampled_from(NAMES[:6])
# Results from before the app, a week apart. Nobody renames or merges these two.
PAST_PLAYERS, pasts = ("Gran", "Gramps"), st.integers(0, 2)

notes = st.sampled_from(["", "", "Wet", "Dry"])


def day_of(past):
    return date(2020, 1, 14) + timedelta(weeks=past)


def real_game(stored_game):
    """Which game was really played, whatever its id."""
    if not stored_game.game.past_totals:
        return stored_game.game.seed
    return stored_game.when.day, *map(scores(stored_game.game).get, PAST_PLAYERS)


def set_zone(zone):
    os.environ.pop("TZ", None)
    os.environ.update({"TZ": zone} if zone else {})
    getattr(time, "tzset", lambda: None)()


def marks(stored_game):
    """Each correction adds a point with a note of its own, by which it can be found again."""
    return {
        note for _, made in mishaps.adjustments(stored_game.game) for note in made.note.split("; ")
    }


def family(stored_game):
    return stored_game.copy_of or stored_game.uid


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.stores = [store(self.folder / name) for name in "abc"]
        self.files, self.serial = [], count()
        # The entries of copies that a user has chosen to drop.
        self.given_up = set()
        self.typed = set()
        self.deleted_by_hand = set()
        self.played, self.deleted, self.zone = set(), set(), os.environ.get("TZ")

    @initialize()
    def share_a_game(self):
        self.play(0, NAMES[:2])
        self.exchange_all()

    def take_in(self, device, data):
        """With the likelier answer to every question. A sheet is always the same one, corrected."""
        db, answers = self.stores[device], {}
        file = asyncio.run(importing.open_file(db, data, name="ours.csv"))
        for _ in range(3):
            review = Review(answers)
            importer.run(db, file.contents(review)[0], review, keep=True)
            answers |= {each.key: each.likelier or "replace" for each in review.unanswered}
            if not review.unanswered:
                return
        raise AssertionError("the questions never end")

    def edit(self, device, pick, step, change):
        for stored_game in self.pick(device, pick):
            if stored_game.game.past_totals:
                continue
            with suppress(Refusal):
                game_commands.change(self.stores[device], stored_game.uid, Step(step), change)

    def pick(self, device, pick, **search):
        found = stored_games(self.stores[device], **search)
        return [found[pick % len(found)]] if found else []

    def regulars(self, device):
        known = player_commands.known(self.stores[device])
        return [player for player in known if player.name not in PAST_PLAYERS]

    def held(self, device):
        return set().union(*map(marks, stored_games(self.stores[device])))

    @rule(device=devices, table=st.lists(names, min_size=2, max_size=2, unique=True))
    def play(self, device, table):
        game = with_round(nomination(1, players=table), (1, 1), (1, 0))
        self.played.add(seed := next(self.serial))
        game_commands.create(self.stores[device], replace(game, seed=seed))

    @rule(
        device=devices,
        rows=st.lists(pasts, min_size=1, unique=True),
        slip=st.booleans(),
        note=notes,
    )
    def import_a_sheet(self, device, rows, slip, note):
        """Perhaps as it was before one score, or a note, was corrected, or with rows missing."""
        said = {(day_of(past), 50 - 3 * past, 7 if slip and not past else 70) for past in rows}
        lines = (f"{day},{gran},{gramps},{note}" for day, gran, gramps in sorted(said))
        typed = self.not_from_the_sheet(device)
        self.take_in(device, "\n".join([f"Date,{','.join(PAST_PLAYERS)},Note", *lines]).encode())
        self.played |= said
        # Whatever another version of the sheet has said may go, wherever this one travels.
        self.deleted |= {game for game in self.played - said if isinstance(game, tuple)}
        assert said - self.deleted_by_hand <= self.results(device) <= said | typed

    @rule(device=devices)
    def remove_the_sheet(self, device):
        db = self.stores[device]
        others = [e for e in stored_games(db) if not e.game.past_totals]
        typed = self.not_from_the_sheet(device)
        self.deleted |= self.results(device) - typed
        for imported in sheet_imports.listed(db):
            sheet_imports.remove(db, imported.source.uid)
        assert self.results(device) == typed
        assert [e for e in stored_games(db) if not e.game.past_totals] == others

    def results(self, device):
        return {real_game(e) for e in stored_games(self.stores[device]) if e.game.past_totals}

    def not_from_the_sheet(self, device):
        """Of those that were typed somewhere, each that this device has as no import's."""
        db = self.stores[device]
        free = {game["id"] for game in exported(db) if "from_import" not in game}
        found = {real_game(e) for e in stored_games(db) if e.game.past_totals and e.uid in free}
        assert found <= self.typed | self.deleted_by_hand
        return found

    @rule(device=devices, past=pasts)
    def type_a_result(self, device, past):
        """Unless that device already has it."""
        db = self.stores[device]
        here = [*stored_games(db), *stored_games(db, deleted=True)]
        result = day_of(past), 50 - 3 * past, 70
        if result not in map(real_game, here):
            self.played.add(result)
            self.typed.add(result)
            sides = [((PAST_PLAYERS[1],), 70), ((PAST_PLAYERS[0],), 50 - 3 * past)]
            game_commands.create(db, past_result(NominationGame, sides), when=When(day_of(past)))

    @rule(zone=st.sampled_from(["WEST+11", "UTC0", "EAST-13"]))
    def travel(self, zone):
        set_zone(zone)

    @rule(device=devices, pick=picks, column=st.integers(0, 1))
    def correct(self, device, pick, column):
        note = str(next(self.serial))
        self.edit(device, pick, "a point", lambda g: mishaps.adjust(g, 0, column, 1, note))

    @rule(device=devices, pick=picks, name=names)
    def give_a_seat(self, device, pick, name):
        self.edit(device, pick, "a seat", lambda g: mishaps.give_seat(g, 0, name))

    @rule(device=devices, pick=picks, name=names)
    def rename(self, device, pick, name):
        if known := self.regulars(device):
            with suppress(Refusal):
                player_commands.rename(self.stores[device], known[pick % len(known)].id, name)

    @rule(device=devices, one=picks, other=picks)
    def merge(self, device, one, other):
        if known := self.regulars(device):
            with suppress(Refusal):
                player_commands.merge(
                    self.stores[device], known[one % len(known)].id, known[other % len(known)].id
                )

    @rule(device=devices, pick=picks)
    def delete(self, device, pick):
        for stored_game in self.pick(device, pick):
            self.given_up |= marks(stored_game)
            self.deleted.add(real_game(stored_game))
            self.deleted_by_hand.add(real_game(stored_game))
            game_commands.delete_game(self.stores[device], stored_game.uid)

    @rule(device=devices, pick=picks)
    def bring_back(self, device, pick):
        for stored_game in self.pick(device, pick, deleted=True):
            self.given_up |= set().union(
                *(
                    marks(e)
                    for e in stored_games(self.stores[device], deleted=True)
                    if stored_game.copy_of == e.uid
                )
            )
            game_commands.bring_back(self.stores[device], stored_game.uid)

    @rule(device=devices, pick=picks)
    def settle(self, device, pick):
        for stored_game in self.pick(device, pick):
            losers = (
                e
                for e in stored_games(self.stores[device])
                if family(e) == family(stored_game) and e != stored_game
            )
            self.given_up |= set().union(*map(marks, losers))
            disputes.keep_copy(self.stores[device], stored_game.uid)

    @rule(device=devices)
    def write_a_file(self, device):
        with suppress(Missing):
            self.files.append((export(self.stores[device]), self.held(device)))

    @rule(device=devices, pick=picks)
    def read_a_file(self, device, pick):
        if self.files:
            file, in_the_file = self.files[-1 - pick % len(self.files)]
            before = self.held(device)
            self.take_in(device, file)
            assert (before | in_the_file) - self.given_up <= self.held(device)

    @rule(source=devices, receiver=devices)
    def send(self, source, receiver):
        self.write_a_file(source)
        self.read_a_file(receiver, 0)

    @invariant()
    def each_game_counts_once(self):
        for db in self.stores:
            live = stored_games(db)
            assert set(Counter(real_game(e) for e in live if not e.copy_of).values()) <= {1}
            assert {family(e) for e in live} == {e.uid for e in live if not e.copy_of}
            board = leaderboard.placings(db, leaderboard.Selection("nomination-whist"))
            assert sum(p.games for p in board) == 2 * len(set(map(real_game, live)))

    def exchange_all(self):
        for source, receiver in permutations(range(3), 2):
            self.send(source, receiver)

    def teardown(self):
        try:
            for _ in range(3):
                self.exchange_all()
                for pick in range(len(stored_games(self.stores[0]))):
                    self.settle(0, pick)
            self.exchange_all()
            a, b, c = (
                {real_game(e): (e.disputed, e.when, e.game) for e in stored_games(db)}
                for db in self.stores
            )
            assert a == b == c
            assert not any(disputed for disputed, *_ in a.values())
            assert self.played - self.deleted <= a.keys()
            a, b, c = ({player.name for player in player_commands.known(db)} for db in self.stores)
            assert a == b == c
        finally:
            set_zone(self.zone)
            for db in self.stores:
                db.close()
            shutil.rmtree(self.folder)


def test_three_devices(full):
    length = settings(max_examples=300 if full else 20, stateful_step_count=30)
    run_state_machine_as_test(ThreeDevices, settings=length)
