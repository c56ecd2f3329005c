"""Writes the app as a static site that runs alone in a browser."""

import argparse
import gzip
import json
import shutil
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from environment import DIST, need

need("dev", "playwright")

from bundle import bundle  # noqa: E402

from scorekeeper.hosts import site  # noqa: E402

MAIN = "import bridge\nfrom scorekeeper.hosts.browser_start import run\nrun(bridge)\n"
PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
)


def build(out: Path, main: str = MAIN) -> None:
    if out.exists() and any(out.iterdir()) and not (out / "version.json").exists():
        sys.exit(f"{out} holds other files: choose an empty folder.")
    pyodide = {f"pyodide/{name}": site.FLET_WEB / "pyodide" / name for name in PYODIDE}
    with tempfile.TemporaryDirectory() as temporary:
        parts = Path(temporary)
        for name, file in {**site.parts("alone"), **pyodide}.items():
            (parts / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, parts / name)
        notices = (site.FLET_WEB / "assets/NOTICES").read_bytes()
        (parts / "licences.txt.gz").write_bytes(gzip.compress(notices, mtime=0))
        bundle(main, site.FLET_WEB / "pyodide", parts)
        content = json.dumps(_hashes(parts)) + site.index("alone", "")
        version = sha256(content.encode()).hexdigest()[:10]
        page = site.index("alone", version).encode()
        (parts / "index.html").write_bytes(page)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(parts, out / version, copy_function=shutil.copyfile)
    (out / version).chmod(0o755)
    (out / "index.html").write_bytes(page)
    (out / "manifest.json").write_text(site.manifest(version), encoding="utf-8")
    shutil.copyfile(site.WEB / "service-worker.js", out / "service-worker.js")
    listing = {
        "version": version,
        "files": _hashes(out / version),
        "sizes": site.sizes(_files(out / version)),
    }
    (out / "version.json").write_text(json.dumps(listing, indent=1), encoding="utf-8")
    size = sum(site.sizes(_files(out)).values())
    print(f"Wrote version {version} to {out} ({size / 1e6:.1f} MB).")


def _hashes(folder: Path) -> dict[str, str]:
    def integrity(file: Path) -> str:
        return f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"

    return {name: integrity(file) for name, file in _files(folder).items()}


def _files(folder: Path) -> dict[str, Path]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file for file in files}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=DIST / "web", help="default: dist/web")
    build(parser.parse_args().out)
