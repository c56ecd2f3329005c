"""A workbook that would take too much is refused in a sentence, under a cap on memory and time."""

import io
import subprocess
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.support.files import workbook
from tests.support.server import COMMAND

SHEET = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    "<sheetData>{}</sheetData></worksheet>"
)
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "x"}">' for n in range(10))
SHEETS = {
    "unpacks to over the limit": lambda: SHEET.format(" " * 200_000_000),
    "has over 2,000,000 cells": lambda: SHEET.format('<row r="999999999"><c r="A1"/></row>'),
    "over 2,000,000 cells": lambda: SHEET.format(
        "".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(1, 50_000))
    ),
    "is damaged": lambda: f"<!DOCTYPE w [{ENTITIES}]>" + SHEET.format("&e9;"),
}


@pytest.mark.linux
@pytest.mark.parametrize("cause", SHEETS)
def test_a_small_file_that_unpacks_to_far_more(tmp_path, cause):
    with (
        ZipFile(io.BytesIO(workbook(One=[["Date"]]))) as sound,
        ZipFile(tmp_path / "large.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as large,
    ):
        for name in sound.namelist():
            large.writestr(name, SHEETS[cause]() if "sheet1" in name else sound.read(name))
    capped = ["sh", "-c", 'ulimit -v 1000000; ulimit -t 20; exec "$@"', "sh", *COMMAND]
    ran = subprocess.run(
        [*capped, "import", "--data-dir", "games", "large.xlsx"], capture_output=True, cwd=tmp_path
    )
    (said,) = ran.stderr.decode().splitlines()
    assert (ran.returncode, cause in said) == (1, True)
