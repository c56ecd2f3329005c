"""The files that a browser needs, whether a server or a static host hands them out."""

import json
from pathlib import Path
from string import Template
from typing import Literal

from flet_web import get_package_web_dir

from scorekeeper.assets_folder import ASSETS

Edition = Literal["served", "alone"]

FLET_WEB = Path(get_package_web_dir())
WEB = ASSETS / "web"

# page/client.js picks one for each browser, and a device fetches no other.
_RENDERERS = ("skwasm", "skwasm_heavy", "canvaskit")
_FROM_FLET = (
    "flutter.js",
    "main.dart.js",
    "main.dart.mjs",
    "main.dart.wasm",
    *(f"canvaskit/{name}.{kind}" for name in _RENDERERS for kind in ("js", "wasm")),
    "assets/AssetManifest.bin.json",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
)


def parts(edition: Edition) -> dict[str, Path]:
    """By their path under a folder that is named for the version, and so can be cached for good."""
    ours = [*(ASSETS / "fonts").rglob("*.*"), *(ASSETS / "icons").glob("*.png")]
    scripts = [*(WEB / "page").glob("*.js"), *(WEB / edition).glob("*.js")]
    return {
        **{name: FLET_WEB / name for name in _FROM_FLET},
        **{f"assets/{file.relative_to(ASSETS).as_posix()}": file for file in ours},
        **{file.relative_to(WEB).as_posix(): file for file in scripts},
        "assets/packages/wakelock_plus/assets/no_sleep.js": WEB / "wake-lock.js",
        "assets/FontManifest.json": WEB / "fonts.json",
    }


def sizes(files: dict[str, Path]) -> dict[str, int]:
    """For showing progress, since a compressed reply does not say how long its file is."""
    return {name: file.stat().st_size for name, file in files.items()}


def index(edition: Edition, version: str, query: str = "") -> str:
    return page("index.html", edition=edition, version=version, query=query)


def page(name: str, **fields: str) -> str:
    board = (WEB / "board.html").read_text(encoding="utf-8")
    return Template((WEB / name).read_text(encoding="utf-8")).substitute(fields, board=board)


def manifest(version: str, query: str = "") -> str:
    """A home-screen app starts with no cookies, so `query` carries the served edition's key."""
    icons = [
        {
            "src": f"{version}/assets/icons/icon-{size}.png{query}",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    return json.dumps(
        {
            "name": "Scorekeeper",
            "short_name": "Scorekeeper",
            "start_url": f"./{query}",
            "scope": "./",
            "display": "standalone",
            "background_color": "#0f3d2e",
            "theme_color": "#0f3d2e",
            "icons": icons,
        }
    )
