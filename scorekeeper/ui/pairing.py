"""Getting a tablet on to the games that this computer keeps."""

from functools import cache

import flet as ft

from scorekeeper.ui.actions import Do
from scorekeeper.ui.host import Pairing, WayIn
from scorekeeper.ui.parts.buttons import button, chips, flow
from scorekeeper.ui.parts.frames import card, framed, side_by_side
from scorekeeper.ui.parts.text import hint, text
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.visit import Visit


class PairingScreen(Screen):
    """Two codes: one to keep score, and one only to watch."""

    def __init__(self, visit: Visit, pairing: Pairing) -> None:
        super().__init__(visit)
        self.pairing = pairing
        self._qr_code = cache(pairing.qr_code)
        self.ways_in = pairing.ways_in()
        self.chosen = self.ways_in[0] if self.ways_in else None

    def view(self) -> ft.Control:
        manual = button("Other ways to use a tablet", Do(self.visit.go, "/help/tablet"))
        if not self.chosen:
            how = card(
                text("Stop Scorekeeper, and start it again with --lan:"),
                text("python build/run.py --lan", 18, weight=600, selectable=True),
                text("This page then shows a code to scan. Both must be on the same Wi-Fi."),
                flow([manual]),
                title="Only this computer can reach these games",
            )
            return framed(self, "Use a tablet", how, widest=640)
        scan = self._code(
            "Keep score", "Whoever has it can see and change your games.", self.chosen.to_score
        )
        watch = self._code(
            "Watch",
            "A live board for any phone or TV. It can change nothing.",
            self.chosen.to_watch,
        )
        networks = card(
            hint("If the tablet cannot open a code, try another of this computer’s networks."),
            chips({way: way.network for way in self.ways_in}, self.chosen, self._choose),
        )
        renew = card(
            hint("If you renew the key, every device but the computer must scan a new code."),
            flow([button("Renew the key", self.pairing.renew, look="danger"), manual]),
        )
        choice = networks if len(self.ways_in) > 1 else None
        return framed(self, "Use a tablet", choice, side_by_side(scan, watch), renew)

    def _choose(self, way_in: WayIn) -> None:
        self.chosen = way_in

    def _code(self, title: str, about: str, address: str) -> ft.Control:
        name = f"QR code to {title.lower()}"
        picture = ft.Image(self._qr_code(address), width=280, height=280, semantics_label=name)
        return card(
            ft.Row([picture], alignment=ft.MainAxisAlignment.CENTER),
            hint(f"Scan it, or type the address. {about}"),
            text(address, 16, weight=600, selectable=True),
            title=title,
        )
