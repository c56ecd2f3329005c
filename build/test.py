"""Sets up once, then runs every check.

`quick` leaves out the tests that need a browser or a build.
`bench` and `screenshots` run those instead. Any other arguments are pytest's, and only it runs.
"""

import os
import shutil
import subprocess
import sys

from environment import PYTHON, ROOT, set_up

CHECKS: tuple[tuple[str, ...], ...] = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())"),
)
SLOW = ("tests/browser", "tests/hosts/test_packages.py")
QUICK = tuple(f"--ignore={path}" for path in SLOW)
# A file's tests stay together, so that they share its browser and its build.
IN_PARALLEL = ("-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadfile")


def get_browser() -> None:
    """Debian's Chromium where it can be installed, otherwise Playwright's own."""
    if os.environ.get("SCOREKEEPER_CHROMIUM") or shutil.which("chromium"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"], env=quietly)
    if not shutil.which("chromium"):
        subprocess.check_call([PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"])


set_up("dev")
match sys.argv[1:]:
    case []:
        get_browser()
        commands = [*CHECKS, (*IN_PARALLEL, *QUICK), (*IN_PARALLEL, *SLOW)]
    case ["quick"]:
        commands = [*CHECKS, (*IN_PARALLEL, *QUICK)]
    case ["bench" | "screenshots" as script, *arguments]:
        get_browser()
        commands = [("-u", "-m", f"tests.{script}", *arguments)]
    case arguments:
        commands = [("-m", "pytest", *arguments)]
for command in commands:
    if failure := subprocess.call([PYTHON, *command], cwd=ROOT):
        sys.exit(failure)
