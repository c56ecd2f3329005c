"""Sets up once, then runs every check.

`quick` leaves out the tests that need a browser or a build.
`bench` and `screenshots` run those instead. Any other arguments are pytest's, and only it runs.
"""

import os
import subprocess
import sys

import browsers
from environment import PYTHON, ROOT, set_up

CHECKS: tuple[tuple[str, ...], ...] = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())"),
)
SLOW = ("tests/browser", "tests/hosts/test_packages.py")
QUICK = tuple(f"--ignore={path}" for path in SLOW)
PYTEST = ("-m", "pytest")
IN_PARALLEL = (*PYTEST, "-n", "3", "--dist", "loadgroup")


set_up("dev")
# Windows does not read text as UTF-8 unless it is told to.
strict_about_text = {**os.environ, "PYTHONWARNDEFAULTENCODING": "1"}
match sys.argv[1:]:
    case []:
        browsers.install()
        commands = [*CHECKS, (*IN_PARALLEL, *QUICK), (*IN_PARALLEL, *SLOW)]
    case ["quick"]:
        commands = [*CHECKS, (*IN_PARALLEL, *QUICK)]
    case ["bench" | "screenshots" as script, *arguments]:
        browsers.install()
        commands = [("-u", "-m", f"tests.{script}", *arguments)]
    case arguments:
        commands = [(*PYTEST, *arguments)]
for command in commands:
    settings = strict_about_text if "pytest" in command else None
    if failure := subprocess.call([PYTHON, *command], cwd=ROOT, env=settings):
        sys.exit(failure)
