"""What one page may do about pairing. Only the computer's own key opens or closes the network."""

import io
from collections.abc import Callable

import segno

from scorekeeper.hosts.served.guard import WATCH
from scorekeeper.hosts.served.key import Keys, query
from scorekeeper.hosts.served.link import Link
from scorekeeper.hosts.served.network import Network
from scorekeeper.hosts.start import CannotStart
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.db.errors import as_store_errors
from scorekeeper.ui.host import Pairing, PairingLinks


class ServedPairing(Pairing):
    """For the page at the other end of one link."""

    def __init__(
        self, keys: Keys, network: Network, link: Link, key_renewed: Callable[[], None]
    ) -> None:
        self._keys = keys
        self._network = network
        self._link = link
        self._key_renewed = key_renewed

    @property
    def is_open(self) -> bool:
        return self._network.is_open

    @property
    def can_open(self) -> bool:
        return not self._network.is_confined

    @property
    def on_the_computer(self) -> bool:
        return self._link.key == self._keys.own.text

    def links(self) -> list[PairingLinks]:
        score = query(self._keys.paired.text)
        watch = WATCH + query(self._keys.watching)
        return [
            PairingLinks(network, url + score, url.rstrip("/") + watch)
            for url, network in self._network.urls().items()
        ]

    def qr_code(self, address: str) -> bytes:
        picture = io.BytesIO()
        segno.make(address).save(picture, kind="png", scale=14)
        return picture.getvalue()

    async def set_open(self, is_open: bool) -> None:
        if not self.on_the_computer:
            raise Refusal("only the computer can let tablets in or shut them out")
        try:
            await (self._network.open() if is_open else self._network.close())
        except CannotStart as error:
            raise Refusal(str(error)) from None

    async def renew(self) -> None:
        """The page that asked stays in."""
        with as_store_errors():
            self._keys.paired.renew()
        if not self.on_the_computer:
            await self._link.tell(query(self._keys.paired.text))
        self._key_renewed()
