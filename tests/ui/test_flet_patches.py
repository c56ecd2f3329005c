import dataclasses

import flet as ft
import pytest
from flet.controls import object_patch
from flet.messaging.protocol import Message, MessageAction

from scorekeeper.ui.games.nomination import banner, pad
from tests.support.games import nomination
from tests.support.pages import at_table


async def test_skipping_unset_fields_changes_nothing_that_flet_sends_or_knows(db, monkeypatch):
    async def play():
        page = await at_table(db, nomination(1, players=("Ann", "Bob")))
        await page.tap("Take the bids", "Ann bids 1", "Bob bids 1", "Game menu", "Close")
        await page.tap("Count the tricks", "Ann won 1", "Undo")
        return page.changes, sorted(
            type(control).__name__ for control in page.session.index.values()
        )

    patched = await play()
    assert object_patch.dataclasses is not dataclasses
    monkeypatch.setattr(object_patch, "dataclasses", dataclasses)
    assert await play() == patched


def test_flet_searches_only_the_fields_that_are_set():
    searched = {field.name for field in object_patch.dataclasses.fields(ft.Text("0", size=20))}
    assert {"value", "size"} <= searched
    assert len(searched) < len(dataclasses.fields(ft.Text)) / 2


def test_a_message_is_not_written_out_for_the_log():
    assert "Text" not in f"{Message(MessageAction.PATCH_CONTROL, ft.Text('0'))}"


def divide_by_zero(*_):
    return 1 / 0


@pytest.mark.parametrize(
    ("module", "name", "faulty", "from_the_start"),
    [
        (pad, "foot_for", divide_by_zero, True),
        (pad, "foot_for", divide_by_zero, False),
        (banner, "_title", divide_by_zero, True),
        (banner, "_title", divide_by_zero, False),
        (banner, "_title", lambda *_: ft.Text("", opacity=5), False),
    ],
)
async def test_no_fault_in_drawing_freezes_a_page(
    db, monkeypatch, caplog, module, name, faulty, from_the_start
):
    with monkeypatch.context() as broken:
        if from_the_start:
            broken.setattr(module, name, faulty)
        page = await at_table(db, nomination())
        if not from_the_start:
            broken.setattr(module, name, faulty)
            await page.tap("Take the bids")
        assert page.shows("This could not be shown")
        await page.tap("Home")
    await page.tap("Resume", "Take the bids", "Ann bids 1")
    assert "Undo Ann’s bid" in page.buttons()
    assert {record.message for record in caplog.records} == {"Drawing failed"}
    caplog.clear()
