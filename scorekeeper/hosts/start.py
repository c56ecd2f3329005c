"""What every way of starting on a real disk shares."""

import os
from pathlib import Path


class CannotStart(Exception):
    """The message is a clause, like a refusal's."""


def chosen_folder() -> Path | None:
    folder = os.environ.get("SCOREKEEPER_DATA_DIR")
    return Path(folder) if folder else None
