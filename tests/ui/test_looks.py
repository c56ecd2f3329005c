import ast
import importlib
import json
import re

import pytest

from scorekeeper.assets_folder import ASSETS
from scorekeeper.store.players.colours import COLOURS
from scorekeeper.ui import theme
from scorekeeper.ui.games.catalogue import VIEWS
from scorekeeper.ui.parts.letter_widths import ems
from scorekeeper.ui.wording import ordinal

FOR_PROGRAMMERS = "game-file.md", "changelog.md"
INKS_ON_GROUNDS = {
    "INK PENCIL RED": "PAPER TINT IN_HAND BEING_EDITED",
    "GREEN GOLD": "PAPER",
    "ON_GREEN": "GREEN",
    "CHALK FAINT_CHALK": "FELT RAISED BID_ROW TRICK_ROW DRAFT_ROW",
    "BID TRICK": "BID_ROW TRICK_ROW DRAFT_ROW",
    "ON_KEY": "KEY BID TRICK",
}


def luminance(name, dark):
    shades = {slot.replace("_", ""): pair for slot, pair in theme.SHADES.items()}
    return brightness(shades[getattr(theme, name)][dark])


def brightness(colour):
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("dark", [False, True])
def test_text_has_enough_contrast(dark):
    for inks, grounds in INKS_ON_GROUNDS.items():
        for pair in ((ink, ground) for ink in inks.split() for ground in grounds.split()):
            low, high = sorted(luminance(name, dark) + 0.05 for name in pair)
            assert high / low >= 4.5, pair


@pytest.mark.parametrize("dark", [False, True])
def test_an_announcement_and_a_notice_have_enough_contrast(dark):
    for ground in (theme.NO_TRUMPS, theme.MISERE, theme.FORCED_BID, theme.LAST_ROUND):
        assert (luminance("CHALK", dark) + 0.05) / (brightness(ground) + 0.05) >= 4.5
    assert (brightness(theme.NOTICE) + 0.05) / (luminance("ON_KEY", dark) + 0.05) >= 4.5


def test_places_are_written_as_they_are_said():
    places = map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 22))
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd"


def test_every_players_colour_carries_dark_ink():
    assert len(theme.PLAYER_COLOURS) == len(COLOURS)
    for colour in theme.PLAYER_COLOURS:
        assert (brightness(colour.fill) + 0.05) / (luminance("ON_KEY", False) + 0.05) >= 4.5, colour


def test_help_reaches_every_players_page_and_no_other():
    def linked_from(name):
        page = (ASSETS / "help" / name).read_text(encoding="utf-8") if name.endswith(".md") else ""
        return set(re.findall(r"\]\((.*?)\)", page))

    files, listed = {file.name for file in (ASSETS / "help").iterdir()}, linked_from("index.md")
    assert listed.union(*map(linked_from, listed)) == files - {"index.md", *FOR_PROGRAMMERS}
    assert all(linked_from(name) <= files for name in FOR_PROGRAMMERS)


@pytest.mark.parametrize("kind", VIEWS)
def test_each_house_rule_is_in_the_help_and_in_the_files_reference(kind):
    for_players, reference = (
        (ASSETS / "help" / name).read_text(encoding="utf-8").partition(after)[2]
        for name, after in (("house-rules.md", "## "), ("game-file.md", "## House rules"))
    )
    for name, words in VIEWS[kind].rules.words.items():
        assert for_players.count(f"**{words.title}**") == 1 and f"`{name}`" in reference, name


def test_text_is_measured_by_the_fonts_own_widths(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    listed = json.loads((ASSETS / "fonts/widths.json").read_bytes())
    assert listed == importlib.import_module("letter_widths").widths()
    assert ems("Will") < ems("Mama") < ems("李雷李雷")


def sizes_off_the_scale(source):
    """The lines that give a size as a bare number, or as one that the file has given a name."""
    keywords = {"spacing", "run_spacing", "padding", "border_radius", "size", "least", "widest"}
    calls = {"text", "fitted", "stack", "disc", "Icon", "Padding", "Margin", "rounded"}
    weights = range(400, 900, 100)
    tree = ast.parse(source)
    named = {ast.unparse(n.targets[0]): n.value for n in tree.body if isinstance(n, ast.Assign)}
    for call in ast.walk(tree):
        if isinstance(call, ast.Call):
            given = [keyword.value for keyword in call.keywords if keyword.arg in keywords]
            given += call.args if ast.unparse(call.func).split(".")[-1] in calls else []
            figures = (getattr(named.get(ast.unparse(each), each), "value", None) for each in given)
            if any(type(n) in (int, float) and n and n not in weights for n in figures):
                yield call.lineno


def test_every_space_corner_and_type_size_is_from_the_scale():
    files = (ASSETS.parent / "scorekeeper/ui").rglob("*.py")
    assert [(f.name, line) for f in files for line in sizes_off_the_scale(f.read_bytes())] == []


def test_a_private_name_does_not_put_a_size_on_the_scale():
    source = "_BIG = 17\ntext('a', _BIG)\ntext('a', scale.TEXT)\nft.Row(spacing=5)"
    assert list(sizes_off_the_scale(source)) == [2, 4]
