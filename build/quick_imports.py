"""Runs first in Pyodide, where imports take most of a start. It changes nothing that they do."""

import dataclasses
import hashlib
import marshal
import zipimport
from pathlib import Path

# Each dataclass writes its methods as source and compiles them. The build has done that already.
COMPILED = Path("/app/dataclasses.marshal")
compiled = marshal.loads(COMPILED.read_bytes()) if COMPILED.exists() else {}


def run_compiled(source: str, *namespaces: dict[str, object]) -> None:
    digest = hashlib.blake2b(source.encode(), digest_size=16).digest()
    if digest not in compiled:
        compiled[digest] = compile(source, "<string>", "exec")
    exec(compiled[digest], *namespaces)


def file_name(importer: zipimport.zipimporter, module: str) -> str:
    """The standard importer unpacks a whole module for its file's name, then again to run it."""
    ending = "/__init__.pyc" if importer.is_package(module) else ".pyc"
    return f"{importer.archive}/{module.replace('.', '/')}{ending}"


dataclasses.exec = run_compiled  # type: ignore[attr-defined]
zipimport.zipimporter.get_filename = file_name  # type: ignore[method-assign, assignment]
