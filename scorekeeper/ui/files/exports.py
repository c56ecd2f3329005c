"""Handing games to the user as a file."""

from datetime import UTC, datetime

from scorekeeper.exchange import porter
from scorekeeper.local_time import local
from scorekeeper.store.games.stored_game import Entry
from scorekeeper.store.sync import exporter
from scorekeeper.ui.visit import Visit

_TIME_TO_CHOOSE_A_FOLDER = 40


def file_name(extension: str, entry: Entry | None = None) -> str:
    """Never holds a player's name, which could be anything."""
    if entry:
        return f"{entry.game.kind}-{local(entry.started):%Y-%m-%d-%H%M}.{extension}"
    return f"scorekeeper-{datetime.now():%Y-%m-%d}.{extension}"


async def export(visit: Visit, form: porter.Format, entry: Entry | None = None) -> None:
    club, uid, as_of = visit.club, entry.uid if entry else None, datetime.now(UTC)
    data = await club.db.disk.in_background(lambda: b"".join(porter.export(club.db, form, uid)))
    name = file_name(form, entry)
    if await visit.picker.save_file(file_name=name, src_bytes=data) and not visit.page.web:
        visit.say(f"exported as {name}")
    elif form == "json" and visit.host.fragile:
        # A browser does not say whether a download was kept, so only the user can.
        visit.say(
            f"look for {name} among your saved files",
            lambda: club.write(lambda db: exporter.mark_exported(db, as_of, uid)),
            "It is saved",
            seconds=_TIME_TO_CHOOSE_A_FOLDER,
        )
    elif visit.page.web:
        visit.say(f"look for {name} among your saved files")
