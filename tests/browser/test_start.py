"""What makes a start quick, by the work that it saves and not by the clock."""

import json
import subprocess
import sys
from pathlib import Path

import playwright


def test_a_start_compiles_no_dataclass_and_unpacks_no_module_twice(site):
    node = next((Path(playwright.__file__).parent / "driver").glob("node*"))
    version = json.loads((site / "cards/version.json").read_bytes())["version"]
    command = [node, Path(__file__).with_name("count_imports.mjs"), site / "cards" / version]
    counts = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert counts.pop("modules") > 200
    assert counts == {"dataclasses compiled": 0, "unpacked again": 0}


def test_the_table_is_drawn_before_the_code_of_other_screens_is_loaded():
    code = "import sys, scorekeeper.hosts.browser; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, check=True).stdout
    assert b"scorekeeper.ui.table.screen" in loaded
    for module in (b"store.sync", b"exchange.game_file", b"ui.records.history", b"ui.setup.screen"):
        assert b"scorekeeper." + module not in loaded
