"""What the screens may ask of the edition that runs them."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

import flet as ft


class PairingLinks(NamedTuple):
    """This computer's addresses on one network, each with its key."""

    network: str
    to_score: str
    to_watch: str


class Pairing(Protocol):
    """How a tablet reaches this computer."""

    @property
    def is_open(self) -> bool: ...

    @property
    def can_open(self) -> bool:
        """False if the app was told to listen on the computer's own address only."""

    @property
    def on_the_computer(self) -> bool: ...

    def links(self) -> list[PairingLinks]:
        """The likeliest first. With none, a tablet cannot reach it."""

    def qr_code(self, address: str) -> bytes: ...

    async def set_open(self, is_open: bool) -> None: ...

    async def renew(self) -> None: ...


class DeviceAdvice(NamedTuple):
    """What an edition has to say on the home screen."""

    offline: str = ""
    # Said only while the device has not promised to keep the games.
    storage: str = ""


class Host(ABC):
    """An edition of the app."""

    pairing: Pairing | None = None
    # True where clearing a browser's data takes the backups along with the games.
    fragile = False

    def advice(self) -> DeviceAdvice:
        return DeviceAdvice()

    @abstractmethod
    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes: ...
