"""What the editions share in starting."""

import gc
import os
from pathlib import Path


class CannotStart(Exception):
    """The message is a clause, like a refusal's."""


def chosen_folder() -> Path | None:
    folder = os.environ.get("SCOREKEEPER_DATA_DIR")
    return Path(folder) if folder else None


def sweep_less() -> None:
    """A tap makes thousands of short-lived objects, and each sweep for garbage is a pause."""
    gc.freeze()
    gc.set_threshold(20_000, 3, 3)
