"""Each game is registered in every layer, and only a catalogue imports a game's own code."""

import re
from collections import defaultdict
from pathlib import Path

import grimp
import pytest

import scorekeeper
from scorekeeper.exchange.catalogue import CODECS
from scorekeeper.rules.catalogue import GAMES, by_kind
from scorekeeper.ui.games.catalogue import VIEWS


@pytest.mark.parametrize("catalogue", [CODECS, VIEWS], ids=["codecs", "views"])
def test_a_missing_or_doubled_game_is_refused(catalogue):
    assert {kind: part.game for kind, part in catalogue.items()} == GAMES
    first, *others = catalogue.values()
    for parts in (others, [first] * len(catalogue)):
        with pytest.raises(TypeError, match="one part for each"):
            by_kind(*parts)


@pytest.mark.parametrize("kind", GAMES)
def test_only_a_catalogue_imports_a_games_own_code(kind):
    graph = grimp.build_graph("scorekeeper", cache_dir=None)
    packages = [part.__module__.rpartition(".")[0] for part in (GAMES[kind], VIEWS[kind])]
    own = {CODECS[kind].__module__, *packages}.union(*map(graph.find_descendants, packages))
    importers = set().union(*map(graph.find_modules_that_directly_import, own))
    assert importers - own == {
        f"scorekeeper.{layer}.catalogue" for layer in ("rules", "exchange", "ui.games")
    }


def test_a_class_name_means_one_thing():
    """But each game may have a class of its own for the same job."""
    homes = defaultdict(set)
    for file in Path(scorekeeper.__file__).parent.rglob("*.py"):
        for name in re.findall(r"^class (\w+)", file.read_text(encoding="utf-8"), re.MULTILINE):
            homes[name].add(re.sub("nomination|bid_whist", "", file.as_posix()))
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
