"""A screen's life: made when its route opens, loaded, drawn after every action, closed."""

from abc import ABC, abstractmethod

import flet as ft

from scorekeeper.ui.session import PageSession


class Screen(ABC):
    """One address's screen. State lives here, not in hooks, so a quick tap sees no stale copy."""

    # Where Back leads if the page was opened at this address.
    parent = "/"

    def __init__(self, session: PageSession) -> None:
        self.session = session
        self.shared = session.shared
        self.db = session.shared.db
        self.scroller: ft.Ref[ft.Column] = ft.Ref()

    @property
    def follows_the_store(self) -> bool:
        """Whether a change to the store calls for `load`, and for drawing again."""
        return True

    def load(self) -> None:  # noqa: B027
        """Reads from the store: on opening, and again whenever the store changes."""

    @abstractmethod
    def view(self) -> ft.Control:
        """Must not touch the store, since an error while drawing takes the place of the screen."""

    def open_section(self, section: str) -> None:  # noqa: B027
        """A section has an address of its own, so that a browser's Back closes it. "" is none."""

    async def key_pressed(self, key: str) -> None:
        if key == "Escape":
            self.back_out()

    def back_out(self) -> None:
        """Closes whatever is open on the screen, or else leaves it."""
        self.session.back()

    def scroll_to_the_top(self) -> None:
        if column := self.scroller.current:
            self.session.ask_device(lambda: column.scroll_to(0))

    def close(self) -> None:  # noqa: B027
        """Lets go of whatever outlives a drawing."""
