"""The command line. Each command imports what it needs, so that none waits for another's."""

import argparse
import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from scorekeeper.exchange import game_file, porter
from scorekeeper.exchange.complaints import BadFile
from scorekeeper.hosts.start import CannotStart, chosen_folder, sweep_less
from scorekeeper.rules.words import sentence
from scorekeeper.store.database import BACKUPS, Database, Disk
from scorekeeper.store.errors import Damaged, StoreError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{sentence(message)} (see {self.prog} --help).\n")


def main() -> None:
    options = _parser().parse_args()
    folder = getattr(options, "data_dir", None) or chosen_folder()
    folder = (folder or user_data_path("Scorekeeper", appauthor=False)).expanduser().resolve()
    try:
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
    lan = "let a tablet on this network in, by a QR code"
    reach.add_argument("--lan", action="store_const", dest="host", const="0.0.0.0", help=lan)
    reach.add_argument("--host", metavar="ADDRESS", help="the same, on one address only")
    reach.add_argument("--window", action="store_true", help="open a window, not the browser")
    commands = parser.add_subparsers(title="other commands")
    export = commands.add_parser("export", parents=[store], help="write every game to a file")
    export.add_argument("--format", choices=("json", "csv"), help="default: csv for a .csv file")
    export.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: the terminal")
    export.set_defaults(command=_export)
    take_in = commands.add_parser("import", parents=[store], help="add the games in a game file")
    take_in.add_argument("file", type=Path, metavar="FILE")
    take_in.set_defaults(command=_import)
    return parser


def port(text: str) -> int:
    if int(text) not in range(65536):
        raise ValueError
    return int(text)


def _open(folder: Path, options: argparse.Namespace) -> None:
    # Also before the imports below, which it speeds up.
    sweep_less()
    if options.window:
        from scorekeeper.hosts.native import open_window

        open_window(folder)
        return
    from scorekeeper.hosts.served.server import serve

    with suppress(KeyboardInterrupt):
        serve(folder, options.host, options.port, browse=not options.no_browser)


def _export(folder: Path, options: argparse.Namespace) -> None:
    file: Path | None = options.file
    db = _store(folder)
    if file and str(file.resolve()).startswith((str(db.path), f"{folder / BACKUPS}{os.sep}")):
        raise BadFile(f"{file} is part of the store of games: choose another name")
    by_name: porter.Format = "csv" if file and file.suffix.lower() == ".csv" else "json"
    data = porter.export(db, options.format or by_name)
    if file:
        file.write_bytes(data)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _import(folder: Path, options: argparse.Namespace) -> None:
    def show(done: int, total: int) -> None:
        if sys.stderr.isatty():
            line = f"Checked {done:,} of {total:,} games" if done < total else " " * 40
            print(line, end="\r", file=sys.stderr)

    with options.file.open("rb") as file:
        data = file.read(game_file.MOST_BYTES + 1)
    print(asyncio.run(porter.import_file(_store(folder), data, show)))


def _store(folder: Path) -> Database:
    db = Database(Disk(folder))
    db.open()
    return db
