"""Sets up once, then runs every check. With arguments, it runs only pytest, and passes them on."""

import os
import shutil
import subprocess
import sys

from environment import PYTHON, ROOT, set_up

CHECKS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())"),
)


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
get_browser()
tests = ("-m", "pytest", *sys.argv[1:])
for command in [tests] if sys.argv[1:] else [*CHECKS, tests]:
    if failure := subprocess.call([PYTHON, *command], cwd=ROOT):
        sys.exit(failure)
