"""The server that already has a folder of games, if one does."""

from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from filelock import FileLock, Timeout

from scorekeeper.hosts.start import CannotStart
from scorekeeper.store.games.sheet_json import adapter

_LOCK = "server.lock"
_DESCRIPTION = "server.json"


@dataclass(frozen=True)
class Running:
    """What a server says of itself to any other start."""

    port: int
    # What it was told to open to, while that is open.
    host: str | None
    tablet_urls: tuple[str, ...] = ()
    # Versions 1 and 2 do not say.
    version: str = ""


def lock(folder: Path) -> FileLock:
    return FileLock(folder / _LOCK, timeout=0.5)


def describe(folder: Path, port: int, host: str | None, tablet_urls: tuple[str, ...] = ()) -> None:
    running = Running(port, host, tablet_urls, _version())
    (folder / _DESCRIPTION).write_bytes(adapter(Running).dump_json(running))


def described(folder: Path) -> Running:
    running: Running = adapter(Running).validate_json((folder / _DESCRIPTION).read_bytes())
    return running


def _version() -> str:
    return metadata.version("scorekeeper")


def _is_running(folder: Path) -> bool:
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except Timeout:
        return True


def refuse_another_version(folder: Path) -> None:
    """It would not know this version's key, nor its store once that was brought up to date."""
    has_run = (folder / _DESCRIPTION).exists()
    if has_run and _is_running(folder) and described(folder).version != _version():
        raise CannotStart(
            "another version of Scorekeeper is running with these games: "
            "stop it with Ctrl+C in its terminal, and try again"
        )
