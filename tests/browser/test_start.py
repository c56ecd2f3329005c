"""What makes a start quick, by the work that it saves and not by the clock."""

import json
import subprocess
from pathlib import Path

import playwright


def test_a_start_compiles_no_dataclass_and_unpacks_no_module_twice(site):
    node = next((Path(playwright.__file__).parent / "driver").glob("node*"))
    version = json.loads((site / "cards/version.json").read_bytes())["version"]
    command = [node, Path(__file__).with_name("count_imports.mjs"), site / "cards" / version]
    counts = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert counts.pop("modules") > 200
    assert counts == {"dataclasses compiled": 0, "unpacked again": 0}
