import dataclasses

import flet as ft
from flet.controls import object_patch
from flet.messaging.protocol import Message, MessageAction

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
