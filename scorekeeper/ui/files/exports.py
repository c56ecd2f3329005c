"""Handing games to the user as a file."""

from datetime import UTC, datetime
from typing import Literal

from scorekeeper.local_time import local
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.ui.session import PageSession

_TIME_TO_CHOOSE_A_FOLDER = 40


def file_name(extension: str, stored: StoredGame | None = None) -> str:
    """Never holds a player's name, which could be anything."""
    if stored:
        clock = f"-{local(started):%H%M}" if (started := stored.when.started) else ""
        return f"{stored.game.kind}-{stored.when.day}{clock}.{extension}"
    return f"scorekeeper-{datetime.now():%Y-%m-%d}.{extension}"


async def export(
    session: PageSession, form: Literal["json", "csv"], stored: StoredGame | None = None
) -> None:
    # Imported late, since the tablet should not wait for them at every start.
    from scorekeeper.exchange import exporting
    from scorekeeper.store.sync import exporter

    shared = session.shared
    uid = stored.uid if stored else None
    as_of = datetime.now(UTC)
    data = await shared.db.disk.in_background(
        lambda: b"".join(exporting.export(shared.db, form, uid))
    )
    name = file_name(form, stored)
    if await session.picker.save_file(file_name=name, src_bytes=data) and not session.page.web:
        session.say(f"exported as {name}")
    elif form == "json" and session.host.fragile:
        # A browser does not say whether a download was kept, so only the user can.
        session.say(
            f"look for {name} among your saved files",
            lambda: shared.write(lambda db: exporter.mark_exported(db, as_of, uid)),
            "It is saved",
            seconds=_TIME_TO_CHOOSE_A_FOLDER,
        )
    elif session.page.web:
        session.say(f"look for {name} among your saved files")
