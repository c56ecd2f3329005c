"""Getting a tablet on to the games that this computer keeps."""

import flet as ft

from scorekeeper.ui.host import Pairing
from scorekeeper.ui.parts.buttons import button, flow
from scorekeeper.ui.parts.frames import card, framed
from scorekeeper.ui.parts.text import aside, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Do, Visit


class PairingScreen(Screen):
    def __init__(self, visit: Visit, pairing: Pairing) -> None:
        super().__init__(visit)
        self.pairing = pairing
        self.addresses = pairing.addresses()
        self.code = pairing.qr_code() if self.addresses else None

    def view(self) -> ft.Control:
        manual = button("Other ways to use a tablet", Do(self.visit.go, "/help/tablet"))
        if not self.code:
            how = card(
                text("Stop Scorekeeper, and start it again with --lan:"),
                text("python build/run.py --lan", 18, weight=600, selectable=True),
                text("This page then shows a code to scan. Both must be on the same Wi-Fi."),
                flow([manual]),
                title="Only this computer can reach these games",
            )
            return framed(self, "Use a tablet", how, widest=640)
        code = ft.Image(self.code, width=280, height=280, semantics_label="QR code of the address")
        scan = card(
            ft.Row([code], alignment=ft.MainAxisAlignment.CENTER),
            aside("Or type this address. Whoever has it can see and change your games."),
            *(text(address, 16, weight=600, selectable=True) for address in self.addresses),
            flow([manual]),
            title="Scan this with the tablet’s camera",
        )
        renew = card(
            aside("If you renew the key, other devices must scan the new code."),
            flow([button("Renew the key", self.pairing.renew, look="danger")]),
        )
        return framed(self, "Use a tablet", scan, renew, widest=640)
