"""The command line. Each command imports what it needs, so that none waits for another's."""

import argparse
import os
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from scorekeeper.cli_import import command as import_command
from scorekeeper.cli_import.options import add_options
from scorekeeper.exchange import exporting
from scorekeeper.exchange.errors import BadFile
from scorekeeper.hosts.served import running
from scorekeeper.hosts.start import (
    CannotStart,
    chosen_folder,
    collect_garbage_rarely,
    show_upgrade,
    stop_cleanly_on_hang_up,
)
from scorekeeper.rules.words import sentence
from scorekeeper.store import startup
from scorekeeper.store.db.connection import BACKUPS, PRIVATE_FILE, Database, Disk
from scorekeeper.store.db.errors import Damaged, StoreError


class _Parser(argparse.ArgumentParser):
    """Complains in one sentence."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{sentence(message)} (see {self.prog} --help).\n")


def main() -> None:
    options = _parser().parse_args()
    folder = getattr(options, "data_dir", None) or chosen_folder()
    folder = (folder or user_data_path("Scorekeeper", appauthor=False)).expanduser().resolve()
    stop_cleanly_on_hang_up()
    try:
        running.refuse_another_version(folder)
        options.command(folder, options)
    except Damaged as error:
        sys.exit(f"{sentence(str(error))}: start Scorekeeper to restore a backup.")
    except (BadFile, StoreError, CannotStart) as error:
        sys.exit(f"{sentence(str(error))}.")
    except BrokenPipeError:
        os._exit(1)
    except OSError as error:
        sys.exit(f"Cannot use {error.filename or 'the file'}: {str(error.strerror).lower()}.")
    except KeyboardInterrupt:
        sys.exit("Stopped before it had finished.")


def _parser() -> argparse.ArgumentParser:
    store = _Parser(add_help=False)
    store.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="where the games are kept (default: SCOREKEEPER_DATA_DIR, else your data folder)",
    )
    parser = _Parser(
        "scorekeeper", description="Keep score at Nomination Whist and Bid Whist.", parents=[store]
    )
    parser.set_defaults(command=_open)
    parser.add_argument("--port", type=port, metavar="N", help="default: 8517 or the next free")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    reach = parser.add_mutually_exclusive_group()
    lan = "let tablets on this network in from the start"
    reach.add_argument("--lan", action="store_const", dest="host", const="0.0.0.0", help=lan)
    reach.add_argument("--host", metavar="ADDRESS", help="the same, on one address only")
    reach.add_argument("--window", action="store_true", help="open a window, not the browser")
    commands = parser.add_subparsers(title="other commands")
    export = commands.add_parser("export", parents=[store], help="write every game to a file")
    export.add_argument("--format", choices=("json", "csv"), help="default: csv for a .csv file")
    export.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: the terminal")
    export.set_defaults(command=_export)
    take_in = commands.add_parser(
        "import", parents=[store], help="add a game file or a spreadsheet"
    )
    add_options(take_in)
    take_in.add_argument("file", type=Path, metavar="FILE")
    take_in.set_defaults(command=import_command.run)
    return parser


def port(text: str) -> int:
    if int(text) not in range(65536):
        raise ValueError
    return int(text)


def _open(folder: Path, options: argparse.Namespace) -> None:
    # Also before the imports below, which it speeds up.
    collect_garbage_rarely()
    if options.window:
        from scorekeeper.hosts.native import open_window

        open_window(folder)
        return
    from scorekeeper.hosts.served.server import serve

    with suppress(KeyboardInterrupt):
        serve(folder, options.host, options.port, browse=not options.no_browser)


def _export(folder: Path, options: argparse.Namespace) -> None:
    file: Path | None = options.file
    by_name: exporting.Format = "csv" if file and file.suffix.lower() == ".csv" else "json"
    with closing(Database(Disk(folder))) as db:
        startup.open_existing(db, show_upgrade)
        pieces = exporting.export(db, options.format or by_name)
        # Whatever refuses an export does so before its first piece, and so before any writing.
        pieces = chain([next(pieces)], pieces)
        if not file:
            if sys.stdout is None:
                raise BadFile("standard output is closed: name a file to write")
            sys.stdout.buffer.writelines(pieces)
            sys.stdout.buffer.flush()
        elif str(file.resolve()).startswith((str(db.path), f"{folder / BACKUPS}{os.sep}")):
            raise BadFile(f"{file} is part of the store of games: choose another name")
        elif file.exists() and not file.is_file():
            with file.open("wb") as device:
                device.writelines(pieces)
        else:
            _replace(file, pieces)


def _replace(file: Path, pieces: Iterable[bytes]) -> None:
    """The earlier export stays whole until the new one is."""
    if file.exists():
        with file.open("rb") as earlier:
            if not exporting.is_export(earlier.read(exporting.OPENING_BYTES)):
                raise BadFile(f"{file} is not an export, so it was left alone: choose another name")
    target = file.resolve()
    partial = target.with_name(f".{os.getpid()}-export.partial")
    try:
        partial.touch(mode=PRIVATE_FILE)
        with partial.open("wb") as new:
            new.writelines(pieces)
            new.flush()
            os.fsync(new.fileno())
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error
    finally:
        partial.unlink(missing_ok=True)
