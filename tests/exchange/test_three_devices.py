"""Three devices play, correct, rename, merge, delete, exchange and settle, in any order."""

import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from scorekeeper.exchange import game_reader
from scorekeeper.rules import mishaps
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.stats import leaderboard
from scorekeeper.store.sync import disputes, importer
from tests.support.files import export, stored_games
from tests.support.games import NAMES, nomination, store, with_round

devices, picks, names = st.integers(0, 2), st.integers(0, 7), st.sampled_from(NAMES[:6])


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

    @initialize()
    def share_a_game(self):
        self.play(0, NAMES[:2])
        self.exchange_all()

    def edit(self, device, pick, step, change):
        for stored_game in self.pick(device, pick):
            with suppress(Refusal):
                game_commands.change(self.stores[device], stored_game.uid, Step(step), change)

    def pick(self, device, pick, **search):
        found = stored_games(self.stores[device], **search)
        return [found[pick % len(found)]] if found else []

    def held(self, device):
        return set().union(*map(marks, stored_games(self.stores[device])))

    @rule(device=devices, table=st.lists(names, min_size=2, max_size=2, unique=True))
    def play(self, device, table):
        game = with_round(nomination(1, players=table), (1, 1), (1, 0))
        game_commands.create(self.stores[device], replace(game, seed=next(self.serial)))

    @rule(device=devices, pick=picks, column=st.integers(0, 1))
    def correct(self, device, pick, column):
        note = str(next(self.serial))
        self.edit(device, pick, "a point", lambda g: mishaps.adjust(g, 0, column, 1, note))

    @rule(device=devices, pick=picks, name=names)
    def give_a_seat(self, device, pick, name):
        self.edit(device, pick, "a seat", lambda g: mishaps.give_seat(g, 0, name))

    @rule(device=devices, pick=picks, name=names)
    def rename(self, device, pick, name):
        for stored_game in self.pick(device, pick):
            with suppress(Refusal):
                player_commands.rename(self.stores[device], stored_game.players[pick % 2].id, name)

    @rule(device=devices, one=picks, other=picks)
    def merge(self, device, one, other):
        if known := player_commands.known(self.stores[device]):
            with suppress(Refusal):
                player_commands.merge(
                    self.stores[device], known[one % len(known)].id, known[other % len(known)].id
                )

    @rule(device=devices, pick=picks)
    def delete(self, device, pick):
        for stored_game in self.pick(device, pick):
            self.given_up |= marks(stored_game) if stored_game.disputed else set()
            disputes.delete(self.stores[device], stored_game.uid)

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
            disputes.bring_back(self.stores[device], stored_game.uid)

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
        if stored_games(self.stores[device]):
            self.files.append((export(self.stores[device]), self.held(device)))

    @rule(device=devices, pick=picks)
    def read_a_file(self, device, pick):
        if self.files:
            file, in_the_file = self.files[-1 - pick % len(self.files)]
            before, delivery = self.held(device), importer.Delivery()
            list(game_reader.read(file, delivery, None))
            importer.take_in(self.stores[device], delivery)
            assert (before | in_the_file) - self.given_up <= self.held(device)

    @rule(source=devices, receiver=devices)
    def send(self, source, receiver):
        self.write_a_file(source)
        self.read_a_file(receiver, 0)

    @invariant()
    def each_game_counts_once(self):
        for db in self.stores:
            live = stored_games(db)
            assert set(Counter(e.game.seed for e in live if not e.copy_of).values()) <= {1}
            assert {family(e) for e in live} == {e.uid for e in live if not e.copy_of}
            board = leaderboard.placings(db, "nomination-whist", leaderboard.Period())
            assert sum(p.games for p in board) == 2 * len({e.game.seed for e in live})

    def exchange_all(self):
        for source, receiver in permutations(range(3), 2):
            self.send(source, receiver)

    def teardown(self):
        try:
            for _ in range(2):
                self.exchange_all()
                for pick in range(len(stored_games(self.stores[0]))):
                    self.settle(0, pick)
            self.exchange_all()
            a, b, c = (
                {e.uid: (e.disputed, e.game) for e in stored_games(db)} for db in self.stores
            )
            assert a == b == c
            assert not any(disputed for disputed, _ in a.values())
        finally:
            for db in self.stores:
                db.close()
            shutil.rmtree(self.folder)


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(max_examples=20, stateful_step_count=30)
