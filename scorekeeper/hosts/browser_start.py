"""Starting alone in a browser. Flutter is set to work first, to run beside the slow imports."""

from typing import Any

import flet as ft

from scorekeeper.hosts.start import collect_garbage_rarely
from scorekeeper.ui.rehearsal import rehearse


def run(bridge: Any) -> None:
    async def main(page: ft.Page) -> None:
        rehearse(page)
        try:
            from scorekeeper.hosts.browser import open_club

            await open_club(page, bridge)
        except Exception as fault:
            # Flet would show it behind the cover.
            bridge.fail(repr(fault))
            raise
        collect_garbage_rarely()

    collect_garbage_rarely()
    ft.run(main)
