"""After any mishaps, the totals are the sum of the sheet and every panel opens."""

import asyncio
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from scorekeeper.rules import mishaps
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from tests.support import recount
from tests.support.files import export
from tests.support.games import any_rules, mishap, played, store
from tests.support.pages import page_at, shared_state
from tests.support.strategies import dice


class Mishaps(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.db, self.uid = store(self.folder), None

    @initialize(dice=dice)
    def deal(self, dice):
        self.uid = game_commands.create(self.db, any_rules(dice))

    @property
    def game(self):
        return game_commands.load(self.db, self.uid).stored.game

    def change(self, edit):
        with suppress(Refusal):
            game_commands.change(self.db, self.uid, Step("a change"), edit)

    @rule(dice=dice)
    def play_a_round(self, dice):
        self.change(lambda game: played(game, dice, until=game.in_hand + 1))

    @precondition(lambda self: not self.game.over)
    @rule(dice=dice, times=st.integers(1, 3))
    def join_leave_adjust_misdeal_or_resize(self, dice, times):
        for _ in range(times):
            self.change(lambda game: game if game.over else mishap(game, dice)(game))

    @rule(index=st.integers(0, 3), column=st.integers(0, 1), points=st.integers(-9, 9))
    def adjust(self, index, column, points):
        self.change(lambda game: mishaps.adjust(game, index, column, points))

    @rule(
        ending=st.sampled_from([mishaps.finish_here, mishaps.stop, mishaps.reopen, mishaps.reopen])
    )
    def finish_or_reopen(self, ending):
        self.change(ending)

    @rule(redo=st.booleans())
    def undo_or_redo(self, redo):
        game_commands.undo_or_redo(self.db, self.uid, redo=redo)

    @invariant()
    def the_totals_are_what_the_sheet_shows(self):
        (exported,) = json.loads(export(self.db))["games"]
        assert list(self.game.checked().standing.totals) == recount.totals(
            {**exported, "finished": False}
        )

    async def open_every_panel(self):
        page = page_at(shared_state(self.db), f"/game/{self.uid}")
        at_once = ("Deal again", "Finish here", "Stop early", "Bidders concede", "Share", "Delete")

        def items():
            names = list(page.buttons())
            return [n for n in names[names.index("Close") + 1 :] if not n.startswith(at_once)]

        await page.settle()
        await page.tap(*({"Correct a mistake"} & set(page.buttons())), "Game menu")
        for item in items():
            await page.tap(item)
            for inner in items() if hasattr(page.app.screen.panels.panel, "items") else ():
                await page.tap(inner, "Back to the list")
            await page.tap("Back to the list")
        await page.tap("Close")
        assert all(
            page.shows(f"{name} total {total}")
            for name, total in zip(self.game.column_names, self.game.standing.totals, strict=True)
        )
        page.close()
        page.app.shared.close()

    def teardown(self):
        if self.uid:
            asyncio.run(self.open_every_panel())
        self.db.close()
        shutil.rmtree(self.folder)


TestMishaps = Mishaps.TestCase
TestMishaps.settings = settings(max_examples=15, stateful_step_count=25)
