"""No file takes memory out of proportion to its filled cells. Each runs under a cap on that."""

import io
import subprocess
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.support.files import workbook
from tests.support.server import COMMAND

SHEET = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    "<sheetData>{}</sheetData>{}</worksheet>"
)
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "x"}">' for n in range(10))
A_NUMBER = '<row r="1"><c r="A1"><v>1</v></c></row>'
ALL_MERGED = '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'


def with_sheet(xml):
    with (
        ZipFile(io.BytesIO(workbook(One=[["Date"]]))) as sound,
        ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as large,
    ):
        for name in sound.namelist():
            large.writestr(name, xml if "sheet1" in name else sound.read(name))
    return file.getvalue()


def csv_of(top, line, times):
    return (top + "".join(map(line, range(times)))).encode()


FILES = {
    "unpacks to over the limit": lambda: with_sheet(SHEET.format(" " * 200_000_000, "")),
    "is damaged": lambda: with_sheet(f"<!DOCTYPE w [{ENTITIES}]>" + SHEET.format("&e9;", "")),
    "has nothing in its cells": lambda: with_sheet(
        SHEET.format("".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(1, 50_000)), "")
    ),
    "no row of headings": lambda: with_sheet(SHEET.format(A_NUMBER, ALL_MERGED)),
    # One stray cell, far to the right.
    "has no dates": lambda: csv_of(f"Ann,Bob{',' * 1990}x\n", lambda n: f"{n},3\n", 49_000),
    # Each row has a cell in another column.
    "has numbers but no heading": lambda: csv_of(
        "Date,Ann,Bob\n", lambda n: f"2025-03-14,9,2{',' * (1 + n % 1990)}5\n", 10_000
    ),
    "too many games": lambda: csv_of(
        "Date,No,Game,Ann,Bob\n", lambda n: f"2025-03-14,,{n},9,2\n", 200_000
    ),
}


@pytest.mark.linux
@pytest.mark.parametrize("cause", FILES)
def test_a_file_that_could_take_far_more_than_its_size(tmp_path, cause):
    (tmp_path / "large").write_bytes(FILES[cause]())
    capped = ["sh", "-c", 'ulimit -d 400000; ulimit -t 30; exec "$@"', "sh", *COMMAND]
    ran = subprocess.run(
        [*capped, "import", "--data-dir", "games", "large"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        cwd=tmp_path,
    )
    (said,) = ran.stderr.decode().splitlines()
    assert ran.returncode == 1
    assert cause in said
