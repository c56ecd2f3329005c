"""What format 1 stored must always open. The samples are never written again."""

import json
import shutil
from pathlib import Path

from scorekeeper.exchange import porter
from scorekeeper.store import games, history, rule_sets, statistics
from tests.support.games import store

SAMPLES = Path(__file__).parents[1] / "samples"
GAME_FILE = (SAMPLES / "format-1.json").read_bytes()


def test_the_sample_database_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "format-1.db", tmp_path / "games.db")
    db = store(tmp_path)
    assert json.loads(porter.export(db, "json")) == json.loads(GAME_FILE)
    assert list(rule_sets.saved(db, "nomination-whist")) == ["Boxing Day"]
    assert history.find(db, history.Search(deleted=True), 9).total == 1
    assert statistics.leaderboard(db, "bid-whist")
    (playing, *_) = history.in_progress(db, 1).entries
    assert games.load(db, playing.uid).undo == "Bob’s bid"
    assert games.retrace(db, playing.uid, redo=False).entry.game.rounds[0].bids == (
        1,
        None,
        None,
        None,
    )


async def test_the_sample_game_file_imports_whole(db):
    await porter.import_file(db, GAME_FILE)
    assert json.loads(porter.export(db, "json")) == json.loads(GAME_FILE)
