"""The screens of an import, each by a name: the files that are picked, and the taps after each."""

from datetime import date
from random import Random

from tests.support.files import file_of, sheet, workbook
from tests.support.games import club_night
from tests.support.tablet import starting

FAMILY = ["Mum", "Grandad Bill", "Christopher", "Christine", "Ellie"]


def family_workbook(slip=0):
    """Two years, with a date in words, a name that changes, and a column that is nobody."""
    dice = Random(3)
    tabs = {}
    for year, names in ((2025, FAMILY), (2026, ["Margaret", *FAMILY[1:]])):
        rows = [
            [date(year, month, 12), "Ours", *dice.sample(range(40, 95), 5), dice.randint(2, 9)]
            for month in range(1, 7)
        ]
        sums = [sum(row[at] for row in rows) for at in range(2, 8)]
        title = [f"Family whist {year}"]
        tabs[str(year)] = [
            title,
            [],
            ["Date", "Where", *names, "Pints"],
            *rows,
            ["Total", "", *sums],
        ]
    tabs["2025"][-2][0] = "Boxing Day"
    tabs["2026"][4][2] += slip
    return workbook(**tabs)


ROUNDS = sheet("Date,Round,Margaret,Tom,Poppy|D,1,11,-1,10|,2,9,11,8|,3,21,9,6")
SLIPS = sheet("Date,Margaret,Tom|D,8o,61|2025-03-21,47,90|2025-03-28,71,64|2025-04-04,5?,66|D,1,9")
TO_THE_GAMES = "Next", "Leave the game out"
FAMILY_FILE = "family.xlsx", family_workbook

# Each is a list of a file's name, a function that gives its bytes, and taps.
IMPORTS = {
    "import-columns": [FAMILY_FILE],
    "import-roles": [(*FAMILY_FILE, starting("Column “Pints”"))],
    "import-date": [(*FAMILY_FILE, "Next")],
    "import-rows": [("rounds.csv", lambda: ROUNDS, "Next")],
    "import-slips": [("slips.csv", lambda: SLIPS, "Next", starting("Type the score"))],
    "import-refused": [("wide.csv", lambda: sheet("Date,Ann,Bob,,Date,Cat,Dan|D,9,2,,D,5,6"))],
    "import-answers": [(*FAMILY_FILE, *TO_THE_GAMES, "Step back")],
    "import-games": [(*FAMILY_FILE, *TO_THE_GAMES)],
    "import-person": [(*FAMILY_FILE, *TO_THE_GAMES, starting("Mum"))],
    "import-game-file": [("games.json", lambda: file_of([club_night(Random(1))] * 3, "theirs"))],
    "import-corrected": [
        (*FAMILY_FILE, *TO_THE_GAMES, starting("Add 11 games")),
        ("family.xlsx", lambda: family_workbook(slip=40), *TO_THE_GAMES),
    ],
    "import-remove": [
        (
            "rounds.csv",
            lambda: ROUNDS,
            "Next",
            starting("The totals"),
            "Add 1 game",
            "Remove rounds.csv",
        )
    ],
}


def show_import(tablet, screen, folder):
    for route in ("/help/mishaps", "/data"):
        tablet.go(route)
        tablet.catch_up()
    for name, data, *taps in IMPORTS[screen]:
        (file := folder / name).write_bytes(data())
        tablet.upload("Import a file", file)
        tablet.offers("Step back")
        for tap in taps:
            tablet.lacks("Checking")
            # In large text the key can be under the page's foot, where a touch would miss it.
            tablet.button(tap).dispatch_event("click")
            tablet.catch_up()
        for busy in ("Checking", "Storing"):
            tablet.lacks(busy)
