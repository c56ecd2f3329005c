"""Stages the app under dist/native, and runs `flet build` there."""

import argparse
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from environment import DIST, PYTHON, ROOT, portable_dependencies, set_up

TARGETS = ("apk", "ipa", "macos", "windows", "linux")
MAIN = "from scorekeeper.hosts.native import run_built_app\n\nrun_built_app()\n"
# The newest whose compiled core is built for phones.
MOBILE_PINS = ["pydantic==2.13.3"]
PROJECT = """\
[project]
name = "scorekeeper"
version = "{version}"
description = "{description}"
requires-python = "==3.12.*"
dependencies = {dependencies}

[tool.flet]
product = "Scorekeeper"
org = "app.scorekeeper"

[tool.flet.splash]
color = "#0f3d2e"
dark_color = "#08140f"

[tool.flet.android]
dependencies = {pins}
adaptive_icon_background = "#0f3d2e"

# Flet's default asks for more memory than a hosted runner has, and the build then stalls.
[tool.flet.android.gradle_properties]
"org.gradle.jvmargs" = "-Xmx3G -XX:MaxMetaspaceSize=1G"
"org.gradle.workers.max" = "2"

[tool.flet.android.permission]
"android.permission.VIBRATE" = true

[tool.flet.ios]
dependencies = {pins}
"""


def stage(folder: Path) -> None:
    """`flet build` may delete the build folder of what it is given, so it gets a copy."""
    left_out = shutil.ignore_patterns("__pycache__", "web", "served", "cli*.py", "__main__.py")
    for part in ("scorekeeper", "assets"):
        shutil.rmtree(folder / part, ignore_errors=True)
        shutil.copytree(ROOT / part, folder / part, ignore=left_out)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lists = {"dependencies": json.dumps(portable_dependencies()), "pins": json.dumps(MOBILE_PINS)}
    (folder / "pyproject.toml").write_text(PROJECT.format(**{**project, **lists}), encoding="utf-8")
    (folder / "main.py").write_text(MAIN, encoding="utf-8")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to flet build.")
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--stage-only", action="store_true", help="stop before flet build")
    options, others = parser.parse_known_args(arguments)
    staged = DIST / "native"
    stage(staged)
    print(f"Staged in {staged}.", flush=True)
    if options.stage_only:
        return 0
    set_up("native")
    flet = PYTHON.with_name("flet"), "build", options.target
    out = "--output", DIST / options.target
    return subprocess.call([*flet, *out, *others], cwd=staged)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
