"""What the screens may ask of the edition that runs them."""

from abc import ABC, abstractmethod
from typing import Protocol

import flet as ft


class Pairing(Protocol):
    """How a tablet reaches this computer. With no addresses, it cannot."""

    def addresses(self) -> list[str]: ...

    def watch_addresses(self) -> list[str]: ...

    def qr_code(self, address: str) -> bytes: ...

    async def renew(self) -> None: ...


class Host(ABC):
    """An edition of the app."""

    pairing: Pairing | None = None
    # A line for the home screen.
    remark: str | None = None
    # True where clearing a browser's data takes the backups along with the games.
    fragile = False

    @abstractmethod
    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes: ...
