"""The Python that the static site runs: its packages for WebAssembly, compiled to bytecode."""

import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import playwright
from environment import ROOT, portable_dependencies
from packaging.requirements import Requirement

PYTHON = "3.14"
MARKERS = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "extra": "",
}
WHEELS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", PYTHON)


def bundle(main: str, pyodide: Path, out: Path) -> None:
    """Only the Python that will run it can write its bytecode, so Pyodide does, under Node."""
    with tempfile.TemporaryDirectory() as temporary:
        app = Path(temporary) / "app"
        packages = Path(temporary) / "packages"
        shutil.copytree(ROOT / "scorekeeper", app / "scorekeeper")
        shutil.copytree(ROOT / "assets/help", app / "assets/help")
        for asset in ("assets/icons/icon-192.png", "assets/fonts/widths.json"):
            (app / asset).parent.mkdir()
            shutil.copy(ROOT / asset, app / asset)
        shutil.copy(ROOT / "build/quick_imports.py", app)
        (app / "main.py").write_text(f"import quick_imports\n{main}", encoding="utf-8")
        pip = sys.executable, "-m", "pip", "install", "-qq", "--disable-pip-version-check"
        plainly = "--no-deps", "--no-compile", "--only-binary=:all:"
        pins = _pinned(portable_dependencies())
        subprocess.run([*pip, *plainly, *WHEELS, "--target", packages, *pins], check=True)
        # Playwright, which the tests need anyway, brings its own Node.
        node = next((Path(playwright.__file__).parent / "driver").glob("node*"))
        script = Path(__file__).with_name("in_pyodide.mjs")
        subprocess.run([node, script, pyodide, temporary, out], check=True)


def _pinned(requirements: list[str]) -> set[str]:
    """At the versions installed here. pip would judge the markers by this machine."""
    pins = set()
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate(MARKERS):
            installed = metadata.distribution(requirement.name)
            pins |= {f"{installed.name}=={installed.version}", *_pinned(installed.requires or [])}
    return pins
