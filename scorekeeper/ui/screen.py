"""A screen's life: made when its route opens, loaded, drawn after every action, closed."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import flet as ft

if TYPE_CHECKING:
    from scorekeeper.ui.visit import Visit


class Screen(ABC):
    """State lives on the screen, not in hooks, so that a quick tap never sees a stale copy."""

    parent = "/"

    def __init__(self, visit: "Visit") -> None:
        self.visit = visit
        self.club = visit.club
        self.db = visit.club.db

    def load(self) -> None:  # noqa: B027
        """Reads from the store: on opening, and again whenever the store changes."""

    @abstractmethod
    def view(self) -> ft.Control:
        """Must not touch the store, since an error while drawing would freeze the page."""

    async def key_pressed(self, key: str) -> None:
        if key == "Escape":
            self.visit.go(self.parent)

    def close(self) -> None:  # noqa: B027
        """Lets go of whatever outlives a drawing."""
