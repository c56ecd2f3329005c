"""The app in Flet's own window: a native build, or `--window`."""

import asyncio
import atexit
import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import flet as ft
from flet.utils import get_bool_env_var, is_linux_server

from scorekeeper.assets_folder import ASSETS
from scorekeeper.exchange.errors import BadFile
from scorekeeper.hosts.start import CannotStart, chosen_folder, collect_garbage_rarely, show_upgrade
from scorekeeper.shared_state import SharedState
from scorekeeper.store.db.connection import Disk
from scorekeeper.ui import theme
from scorekeeper.ui.app import open_page
from scorekeeper.ui.host import Host


class NativeHost(Host):
    """The edition in a window of its own."""

    async def read(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        try:
            return await asyncio.to_thread(Path(file.path or file.name).read_bytes)
        except OSError as error:
            raise BadFile(f"the file cannot be read ({error.strerror})") from error


def page_opener(folder: Path) -> Callable[[ft.Page], None]:
    shared = SharedState(Disk(folder))
    shared.open(show_upgrade)
    atexit.register(shared.close)

    def open_native_page(page: ft.Page) -> None:
        page.fonts = {theme.FONT: "fonts/Inter.ttf"}
        open_page(page, shared, NativeHost())

    return open_native_page


def run_built_app() -> None:
    _run(chosen_folder() or Path(os.environ["FLET_APP_STORAGE_DATA"]))


def open_window(folder: Path) -> None:
    # In either case Flet would serve the games on every address, with no key.
    if is_linux_server() or get_bool_env_var("FLET_FORCE_WEB_SERVER"):
        raise CannotStart("there is no screen to open a window on: leave out --window")
    if not find_spec("flet_desktop"):
        raise CannotStart('a window needs an extra: run pip install ".[window]" in the checkout')
    print("The first window takes longer, since Flet downloads its program from the internet.")
    _run(folder)


def _run(folder: Path) -> None:
    collect_garbage_rarely()
    ft.run(page_opener(folder), assets_dir=str(ASSETS))
