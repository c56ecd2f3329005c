"""Starting alone in a browser. Flutter is set to work first, to run beside the slow imports."""

from typing import Any

import flet as ft

from scorekeeper.hosts.start import collect_garbage_rarely
from scorekeeper.ui.shader_warm_up import warm_up_shaders


def run(bridge: Any) -> None:
    async def main(page: ft.Page) -> None:
        warm_up_shaders(page)
        try:
            from scorekeeper.hosts.browser import open_app

            await open_app(page, bridge)
        except Exception as fault:
            # Flet would show it behind the cover.
            bridge.fail(repr(fault))
            raise
        collect_garbage_rarely()

    collect_garbage_rarely()
    ft.run(main)
