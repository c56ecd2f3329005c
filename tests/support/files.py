"""Files in and out of a store."""

import io
import json
import re
from datetime import UTC, datetime, timedelta

from openpyxl import Workbook

from scorekeeper.exchange import exporting, game_file, importing
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import disputes
from scorekeeper.store.sync.exporter import Outgoing
from scorekeeper.when import When


def export(db, form="json", uid=None):
    return b"".join(exporting.export(db, form, uid))


def stored_games(db, **search):
    """Oldest first, with any rival copies."""
    found = game_search.latest(db, game_search.Search(**search), 10**6)[::-1]
    rivals = [] if search else [copy for _, *rest in disputes.open_disputes(db) for copy in rest]
    return sorted([*found, *rivals], key=lambda stored: (stored.when.day, stored.when.moment))


def exported(db):
    return json.loads(export(db))["games"] if stored_games(db) else []


async def plan_of(db, data, answers=(), name=""):
    return await importing.plan(db, await importing.open_file(db, data, name=name), dict(answers))


async def asked(db, data, answers=(), name=""):
    """The questions that must be answered."""
    plan = await plan_of(db, data, answers, name)
    return [question.text for question in plan.review.unanswered]


async def take_in(db, data, answers=(), name=""):
    """Fails if there is a question that `answers` does not settle."""
    done = await importing.apply(db, await importing.open_file(db, data, name=name), dict(answers))
    assert [question.text for question in done.review.unanswered] == []
    return done.report


async def accept(db, data, answers=(), name=""):
    """Takes the likelier answer to every other question that has one."""
    plan = await plan_of(db, data, answers, name)
    likelier = {each.key: each.likelier for each in plan.review.unanswered if each.likelier}
    return await take_in(db, data, {**likelier, **dict(answers)}, name)


def sheet(text):
    """A CSV file, written with D for a date and | for a new line."""
    return re.sub(r"\bD\b", "2025-03-14", text).replace("|", "\n").encode()


def scores(game):
    return dict(zip(game.column_names, game.standing.totals, strict=True))


def totals(db):
    return [scores(stored.game) for stored in stored_games(db)]


def typed(*games, **more):
    document = {"format": "scorekeeper", "version": 1, "games": games, **more}
    return json.dumps(document, indent=1, ensure_ascii=False).encode()


def file_of(games, name="game"):
    """A game file of these games, with no ancestry."""

    def stored(number, game):
        players = tuple(Player(0, player, player, 0, False) for player in game.players)
        when = When.at(datetime.now(UTC) - timedelta(hours=3 * (len(games) - number)))
        return StoredGame(f"{name}-{number}", game, when, None, 0, players, {}, None, False, False)

    return "".join(game_file.write(Outgoing(map(stored, range(len(games)), games)))).encode()


def workbook(**sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
