"""Runs inside Pyodide: writes the standard library, the packages and the app as bytecode."""

import importlib
import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCES = Path("/sources")
OUT = Path("/out")
# What the app never imports, by the start of its path, and then by the end.
UNUSED = tuple(
    """
    bin/ scorekeeper/cli scorekeeper/hosts/served/ flet/testing/ pydantic/v1/ pydantic/mypy
    sqlalchemy/testing/ sqlalchemy/dialects/m sqlalchemy/dialects/oracle/
    sqlalchemy/dialects/postgresql/ sqlalchemy/ext/asyncio/ sqlalchemy/ext/automap
    sqlalchemy/ext/associationproxy flutter/ argparse fileinput compileall tracemalloc
    _pyrepl/ _pydatetime _pydecimal _pyio _osx _android _ios bdb cmd configparser cProfile ctypes/
    dbm/ difflib doctest email/mime/ ftplib http/cookie
    http/server imaplib logging/config logging/handlers mailbox modulefinder multiprocessing/
    optparse pdb pickletools plistlib poplib profile pstats pyclbr pydoc smtplib socketserver
    symtable tabnanny timeit tomllib/ trace. unittest/ wave wsgiref/ xml/dom/
    dateutil/zoneinfo/ tzdata dateutil/rrule chardet/cli xml/sax/ xmlrpc/
    """.split()  # noqa: SIM905
)
UNUSED_KINDS = (".pyc", ".pyi", ".pyx", ".pxd", "/RECORD", "/README.md")
Files = Iterable[tuple[str, bytes]]


def read(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        if file.is_file():
            yield file.relative_to(folder).as_posix(), file.read_bytes()


def write(archive: Path, files: Files) -> None:
    with ZipFile(archive, "w") as zipped:
        for name, data in files:
            if name.startswith(UNUSED) or name.endswith(UNUSED_KINDS):
                continue
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name = f"{name}c"
                data = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            # With no date of its own, the same sources give the same version.
            zipped.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def compiled_dataclasses() -> bytes:
    """Those that a start makes: see quick_imports.py."""
    sys.path[:0] = str(SOURCES / "app"), str(SOURCES / "packages")
    sys.dont_write_bytecode = True
    quick_imports = importlib.import_module("quick_imports")
    flet = importlib.import_module("flet")
    importlib.import_module("scorekeeper.hosts.browser")
    importlib.import_module("scorekeeper.ui.other_routes")
    # Flet imports a control only when it is first named.
    sources = b"".join(data for name, data in read(SOURCES / "app") if name.endswith(".py"))
    for name in sorted(set(re.findall(rb"\bft\.(\w+)", sources))):
        getattr(flet, name.decode())
    return marshal.dumps(quick_imports.compiled)


packages = dict(read(SOURCES / "packages"))
# Compiled extensions cannot be imported from a zip, so their packages are unpacked with the app.
unpacked = tuple(name.split("/")[0] + "/" for name in packages if name.endswith(".so"))
native = [(name, packages.pop(name)) for name in list(packages) if name.startswith(unpacked)]
write(
    OUT / "app.zip",
    [*read(SOURCES / "app"), *native, ("dataclasses.marshal", compiled_dataclasses())],
)
write(OUT / "packages.zip", packages.items())
with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
    modules = ((name, standard.read(name)) for name in standard.namelist())
    write(OUT / "pyodide/python_stdlib.zip", modules)
