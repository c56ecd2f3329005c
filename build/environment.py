"""The checkout's own Python environment, set up on first use."""

import os
import signal
import subprocess
import sys
import tomllib
import venv
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str | None = None) -> None:
    """Installs again only when pyproject.toml has changed or the checkout has moved."""
    done = VENV / f"installed-{extra or 'app'}"
    wanted = sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and done.exists() and done.read_text(encoding="utf-8") == wanted:
        return
    print("Setting up. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
    install = "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        project = f".[{extra}]" if extra else "."
        subprocess.run([PYTHON, *install, project], cwd=ROOT, stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed: it needs the internet, and Python’s venv and pip modules.")
    done.write_text(wanted, encoding="utf-8")


def hand_over(*arguments: str) -> NoReturn:
    if os.name == "nt":
        child = subprocess.Popen([PYTHON, *arguments])
        # Ctrl+C reaches the child too, which needs to outlive it to close the store.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(child.wait())
    os.execv(PYTHON, [str(PYTHON), *arguments])


def need(extra: str, module: str) -> None:
    """Runs this script again inside the environment, unless this Python has `module` already."""
    if not (find_spec(module) and find_spec("flet_web")):
        set_up(extra)
        hand_over(*sys.argv)
    sys.path.insert(0, str(ROOT))


def portable_dependencies() -> list[str]:
    """Those of every edition, without the server's."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    server_only = tuple(project["tool"]["scorekeeper"]["server-only"])
    return [name for name in project["project"]["dependencies"] if not name.startswith(server_only)]
