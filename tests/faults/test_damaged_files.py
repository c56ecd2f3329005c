"""Whatever is done to a game file, it is clearly refused or correctly imported."""

import json
from pathlib import Path

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from scorekeeper.exchange import game_reader
from scorekeeper.exchange.errors import BadFile
from scorekeeper.store.sync import importer
from scorekeeper.store.sync.review import Review
from tests.support import recount
from tests.support.files import file_of

GAMES = json.loads((Path(__file__).parents[1] / "samples/format-1.json").read_bytes())["games"]
WORDS = ["misere", "forced-bid", "none", "no-trump", "\ud800", "", "=1+1", "a/b?c", "0001-01-01"]
FIELDS = [
    "absent",
    "cards",
    "first_bidder",
    "dealer",
    "conceded",
    "thrown_in",
    "notes",
    "copy_of",
    "chairs",
    "direction",
    "counted",
    "ancestry",
    "player_ids",
    "day",
    "ended",
    "note",
    "other_ids",
    "tie_winner",
    "left",
]
ATOMS = st.one_of(
    st.integers(-2, 9),
    st.none(),
    st.booleans(),
    st.sampled_from([*WORDS, 2**70, 1.5, {}]),
    st.text(max_size=40),
)
VALUES = ATOMS | st.lists(ATOMS, max_size=8)


@st.composite
def damaged_files(draw):
    game = json.loads(json.dumps(draw(st.sampled_from(GAMES))))
    for _ in range(draw(st.integers(0, 2))):
        part = game
        while True:
            key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
            if not (isinstance(part[key], dict | list) and part[key] and draw(st.integers(0, 5))):
                break
            part = part[key]
        if draw(st.integers(0, 3)) == 0:
            del part[key]
        else:
            new_field = isinstance(part, dict) and draw(st.booleans())
            part[draw(st.sampled_from(FIELDS)) if new_field else key] = draw(VALUES)
    data = json.dumps({"format": "scorekeeper", "version": 1, "games": [game]}).encode()
    if draw(st.integers(0, 4)) == 0:
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 4000)) :]
    return data


def read(data):
    file = game_reader.GameFile()
    list(file.read(data))
    return file.dated(Review())


def test_a_damaged_file_is_refused_or_imported_correctly(db, dice, full):
    @seed(dice.random())
    @settings(max_examples=20_000 if full else 600, suppress_health_check=list(HealthCheck))
    @given(damaged_files())
    def check(data):
        try:
            incoming = read(data)
        except BadFile as refusal:
            assert 0 < len(str(refusal).encode()) < 300
            assert "\n" not in str(refusal)
            return
        games = [arrival.game() for arrival in incoming.games]
        again = file_of(games)
        assert [arrival.game() for arrival in read(again).games] == games
        for game in json.loads(again)["games"]:
            assert game["totals"] == recount.totals(game)
        importer.run(db, incoming, Review(), keep=True)

    check()
