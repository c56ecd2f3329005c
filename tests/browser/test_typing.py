"""Every text field is typed a letter at a time, with regulars whose names begin the same way."""

from playwright.sync_api import expect

from tests.support.games import nomination
from tests.support.scoring import game_in
from tests.support.screens import SCREENS, show, stock
from tests.support.server import Server
from tests.support.tablet import PHONE
from tests.support.waiting import FIELD_IS_LIVE

TYPED = "Chr de la"
WITH_FIELDS = (
    "set-up",
    "rules",
    "history",
    "players",
    "player-editor",
    "past",
    "penalty",
    "joining",
    "replace",
    "note",
)


def type_slowly(tablet, words):
    for letter in words:
        tablet.page.keyboard.type(letter)
        tablet.catch_up()


def test_no_field_is_interrupted_or_changes_what_is_typed(visit, tmp_path, full):
    stock(tmp_path)
    labels = set()
    with Server(tmp_path) as server:
        tablet = visit(server.url)
        for screen in SCREENS if full else WITH_FIELDS:
            show(tablet, screen)
            for field in tablet.page.get_by_role("textbox").all():
                if (label := field.get_attribute("aria-label").rstrip("0123456789")) not in labels:
                    labels.add(label)
                    field.focus()
                    tablet.page.evaluate(FIELD_IS_LIVE)
                    before = field.input_value()
                    type_slowly(tablet, TYPED)
                    assert (
                        tablet.page.evaluate("document.activeElement.value").replace(before, "", 1)
                        == TYPED
                    ), label
        assert server.errors == ""
    assert len(labels) >= 8


def test_enter_seats_a_name_and_keeps_the_field_ready(serve, visit):
    server = serve(nomination())
    tablet = visit(f"{server.url}#/new/nomination-whist", PHONE)
    field = tablet.page.get_by_role("textbox", name="Someone new")
    field.click()
    tablet.page.evaluate(FIELD_IS_LIVE)
    for name in ("Zelda", "Annabel", "Ann"):
        type_slowly(tablet, f"{name}\n")
        expect(field).to_have_value("")
    tablet.tap("Start game")
    tablet.offers("Take the bids")
    assert game_in(server).players == ("Zelda", "Annabel", "Ann")
