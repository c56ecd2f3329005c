"""Getting a tablet on to the games that this computer keeps."""

import flet as ft

from scorekeeper.ui.actions import Do
from scorekeeper.ui.host import Pairing
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed, side_by_side
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Visit


class PairingScreen(Screen):
    """Two codes: one to keep score, and one only to watch."""

    def __init__(self, visit: Visit, pairing: Pairing) -> None:
        super().__init__(visit)
        self.pairing = pairing
        self.addresses, self.watch_addresses = pairing.addresses(), pairing.watch_addresses()
        self.codes = [
            pairing.qr_code(first) for first in self.addresses[:1] + self.watch_addresses[:1]
        ]

    def view(self) -> ft.Control:
        manual = button("Other ways to use a tablet", Do(self.visit.go, "/help/tablet"))
        if not self.codes:
            how = card(
                text("Stop Scorekeeper, and start it again with --lan:"),
                text("python build/run.py --lan", 18, weight=600, selectable=True),
                text("This page then shows a code to scan. Both must be on the same Wi-Fi."),
                flow([manual]),
                title="Only this computer can reach these games",
            )
            return framed(self, "Use a tablet", how, widest=640)
        scan = _code(
            "Keep score",
            "Whoever has it can see and change your games.",
            self.codes[0],
            self.addresses,
        )
        watch = _code(
            "Watch",
            "A live board for any phone or TV. It can change nothing.",
            self.codes[1],
            self.watch_addresses,
        )
        renew = card(
            hint("If you renew the key, every device but the computer must scan a new code."),
            flow([button("Renew the key", self.pairing.renew, look="danger"), manual]),
        )
        return framed(self, "Use a tablet", side_by_side(scan, watch), renew)


def _code(title: str, about: str, code: bytes, addresses: list[str]) -> ft.Control:
    picture = ft.Image(code, width=280, height=280, semantics_label=f"QR code to {title.lower()}")
    return card(
        ft.Row([picture], alignment=ft.MainAxisAlignment.CENTER),
        hint(f"Scan it, or type the address. {about}"),
        *(text(address, 16, weight=600, selectable=True) for address in addresses),
        title=title,
    )
