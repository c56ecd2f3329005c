"""Getting a tablet on to the games that this computer keeps."""

import re
from functools import cache

import flet as ft

from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.host import Pairing, PairingLinks
from scorekeeper.ui.parts.buttons import button, chips, flow
from scorekeeper.ui.parts.frames import card, framed, side_by_side
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession

_CODE = 280
_FIREWALL = (
    "If a code does not open, the computer’s firewall may be blocking it. Windows asks only once: "
    "open Windows Security, then Firewall & network protection, then Allow an app through "
    "firewall, and tick Python."
)


class PairingScreen(Screen):
    """Two codes: one to keep score, and one only to watch."""

    def __init__(self, session: PageSession, pairing: Pairing) -> None:
        super().__init__(session)
        self.pairing = pairing
        self._qr_code = cache(pairing.qr_code)
        # By address.
        self._links: dict[str, PairingLinks] = {}
        self._address = ""
        self._asking_to_renew = False

    def load(self) -> None:
        self._links = {links.to_score.partition("?")[0]: links for links in self.pairing.links()}

    def view(self) -> ft.Control:
        if not self.pairing.is_open:
            return framed(self, "Use a tablet", self._closed(), widest=scale.NARROW_PAGE)
        return framed(self, "Use a tablet", *self._codes(), self._shutting_out())

    def _closed(self) -> ft.Control:
        keys = [button("Other ways to use a tablet", Do(self.session.go, "/help/tablet"))]
        how = "You get a code to scan. If the computer asks, allow it through the firewall."
        if not self.pairing.can_open:
            how = "To let one in, start Scorekeeper without --host 127.0.0.1."
        elif self.pairing.on_the_computer:
            keys.insert(0, button("Let tablets in", Do(self.pairing.set_open, True), look="main"))
        return card(
            text("A tablet on the same Wi-Fi can keep score, while the games stay here."),
            hint(how),
            flow(keys),
            title="Only this computer can reach these games",
        )

    def _codes(self) -> list[ft.Control | None]:
        if not self._links:
            joining = "Join the tablet’s Wi-Fi, and the code will appear here."
            return [card(text(joining), title="This computer is on no network")]
        chosen = self._address if self._address in self._links else next(iter(self._links))
        links = self._links[chosen]
        names = {at: each.network for at, each in self._links.items()}
        scan = self._code(
            "Keep score", "Whoever has it can see and change your games.", links.to_score
        )
        watch = self._code(
            "Watch", "A live board for any phone or TV. It can change nothing.", links.to_watch
        )
        networks = card(
            hint("If the tablet cannot open a code, try another of this computer’s networks."),
            chips(names, chosen, self._choose),
        )
        firewall = card(hint(_FIREWALL)) if self.pairing.on_the_computer else None
        return [networks if len(names) > 1 else None, side_by_side(scan, watch), firewall]

    def _shutting_out(self) -> ft.Control:
        if self._asking_to_renew:
            # The safe answer lies where the question was opened, so that a second tap does no harm.
            answers = [
                button("Keep these codes", Do(self._ask_to_renew, False)),
                button("Renew the key", self._renew, look="danger"),
            ]
            return card(hint("Every other tablet and watcher must scan a new code."), flow(answers))
        actions = [button("New codes…", Do(self._ask_to_renew, True))]
        if self.pairing.on_the_computer:
            actions.append(button("Shut tablets out", Do(self.pairing.set_open, False)))
        return card(hint("These codes work whenever the computer lets tablets in."), flow(actions))

    def _choose(self, address: str) -> None:
        self._address = address

    def _ask_to_renew(self, asking: bool) -> None:
        self._asking_to_renew = asking

    async def _renew(self) -> None:
        if self._asking_to_renew:
            self._asking_to_renew = False
            await self.pairing.renew()

    def _code(self, title: str, about: str, address: str) -> ft.Control:
        name = f"QR code to {title.lower()}"
        picture = ft.Image(self._qr_code(address), width=_CODE, height=_CODE, semantics_label=name)
        return card(
            ft.Row([picture], alignment=ft.MainAxisAlignment.CENTER),
            hint(f"Scan it, or type the address. {about}"),
            *_to_type(address),
            title=title,
        )


def _to_type(address: str) -> list[ft.Control]:
    """A key from before version 4 can have both a capital I and a small l."""
    pieces = re.split("([A-Z])", address)
    underlined = ft.TextStyle(decoration=ft.TextDecoration.UNDERLINE, decoration_thickness=2)
    spans = [
        ft.TextSpan(piece, underlined if piece.isupper() and len(piece) == 1 else None)
        for piece in pieces
    ]
    shown = text("", scale.TEXT, weight=600, spans=spans, semantics_label=address, selectable=True)
    return [shown, hint("Capital letters are underlined.")] if len(pieces) > 1 else [shown]
