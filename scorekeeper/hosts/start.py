"""What the editions share in starting."""

import gc
import os
import signal
import sys
from pathlib import Path


class CannotStart(Exception):
    """Why the app cannot start. The message is a clause, like a refusal's."""


def chosen_folder() -> Path | None:
    folder = os.environ.get("SCOREKEEPER_DATA_DIR")
    return Path(folder) if folder else None


def collect_garbage_rarely() -> None:
    """A tap makes thousands of short-lived objects, and each sweep for garbage is a pause."""
    gc.freeze()
    gc.set_threshold(20_000, 3, 3)


def stop_cleanly_on_hang_up() -> None:
    """Closing the terminal stops the app as a request to stop does, leaving the store whole."""
    if sys.platform != "win32":
        for sign in (signal.SIGHUP, signal.SIGQUIT):
            # Under nohup it is ignored, and stays so.
            if signal.getsignal(sign) == signal.SIG_DFL:
                signal.signal(sign, lambda *_: signal.raise_signal(signal.SIGTERM))


def upgrade_message(done: int, total: int) -> str:
    return f"Bringing your games up to date: {done:,} of {total:,}"


def show_upgrade(done: int, total: int) -> None:
    if sys.stderr:
        print(upgrade_message(done, total), end="\r" if done < total else "\n", file=sys.stderr)
