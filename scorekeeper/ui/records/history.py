"""Every game, newest first."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.rules.catalogue import GAMES
from scorekeeper.store.games import search as game_search
from scorekeeper.store.games.search import Search
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.players import commands as player_commands
from scorekeeper.store.players.lookup import Player
from scorekeeper.store.sync import disputes
from scorekeeper.ui import scale
from scorekeeper.ui.actions import Do
from scorekeeper.ui.addresses import in_route
from scorekeeper.ui.parts.buttons import button, chip, chips, flow, question
from scorekeeper.ui.parts.calendar import date_button
from scorekeeper.ui.parts.fields import Field
from scorekeeper.ui.parts.frames import card, empty, framed, roomy, stack
from scorekeeper.ui.parts.people import matching, name_buttons
from scorekeeper.ui.records.dispute_card import dispute_card
from scorekeeper.ui.records.game_list import game_list_item
from scorekeeper.ui.records.paging import PAGE, pager
from scorekeeper.ui.screen import Screen
from scorekeeper.ui.session import PageSession
from scorekeeper.when import DAY

_DISPUTES_SHOWN = 3


@dataclass
class HistoryFilter:
    """Which games a page has chosen to see."""

    search: Search = Search()
    page: int = 0


class HistoryScreen(Screen):
    """The list of games, and its filters."""

    def __init__(self, session: PageSession) -> None:
        super().__init__(session)
        self.chosen = session.recall(HistoryFilter)
        self.found = game_search.SearchResults([], 0)
        self._filtering = self.chosen.search != Search()
        self._people: list[Player] = []
        self._disputes: list[list[StoredGame]] = []
        self._typed = Field("Find a player")

    def load(self) -> None:
        self.found = game_search.find(self.db, self.chosen.search, PAGE, self.chosen.page * PAGE)
        if self.chosen.page and not self.found.games:
            self._turn(0)
        self._disputes = disputes.open_disputes(self.db)[:_DISPUTES_SHOWN]
        if self._filtering:
            self._people = sorted(
                player_commands.known(self.db), key=lambda player: player.name.casefold()
            )

    def view(self) -> ft.Control:
        past = Do(self.session.go, "/past")
        actions = [
            button(
                "Add a past result" if roomy() else "",
                past,
                look="felt",
                icon=ft.Icons.ADD,
                name="Add a past result",
            ),
            button(
                "Filter" if roomy() else "",
                self._toggle_filters,
                look="felt",
                icon=ft.Icons.FILTER_LIST,
                name="Filter",
            ),
        ]
        games = empty("No games to show", "Every game appears here, unless Filter leaves it out.")
        if self.found.games:
            games = card(
                stack(
                    [
                        self._row(each)
                        for each in self.found.games
                        if not each.copy_of or each.deleted
                    ],
                    0,
                ),
                pager(self.chosen.page, self.found.total, self._turn),
            )
        cards = [dispute_card(copies, partial(self._settle, copies)) for copies in self._disputes]
        return framed(
            self,
            "History",
            self._filters() if self._filtering else None,
            *cards,
            games,
            actions=actions,
        )

    def _row(self, stored: StoredGame) -> ft.Control:
        if stored.deleted:
            bring_back = Do(self._bring_back, stored.uid)
            return ft.Row(
                [
                    ft.Container(game_list_item(stored, bring_back), expand=True),
                    button("Bring back", bring_back),
                ]
            )
        return game_list_item(stored, Do(self.session.go, f"/game/{in_route(stored.uid)}"))

    def _filters(self) -> ft.Control:
        search = self.chosen.search
        kinds: dict[str | None, str] = {
            None: "All games",
            **{kind: game.kind_title for kind, game in GAMES.items()},
        }
        dates = [
            date_button("From", search.since, self._from),
            date_button("To", search.before - DAY if search.before else None, self._to),
            chip(
                "Deleted games",
                Do(self._narrow, replace(search, deleted=not search.deleted)),
                chosen=search.deleted,
            ),
            button("Clear filters", Do(self._narrow, Search())),
        ]
        who: ft.Control = stack(
            [
                self._typed.row(),
                name_buttons(matching(self._people, self._typed.value), self._only, "Only"),
            ],
            scale.GAP,
        )
        if chosen := [player for player in self._people if player.id == search.player]:
            who = flow(
                [chip(chosen[0].name, Do(self._narrow, replace(search, player=None)), chosen=True)]
            )
        return card(
            chips(kinds, search.kind, lambda kind: self._narrow(replace(search, kind=kind))),
            question("Player", who),
            flow(dates),
        )

    def _only(self, player: Player) -> None:
        self._narrow(replace(self.chosen.search, player=player.id))

    def _from(self, day: date) -> None:
        self._narrow(replace(self.chosen.search, since=day))

    def _to(self, day: date) -> None:
        self._narrow(replace(self.chosen.search, before=day + DAY))

    def _narrow(self, search: Search) -> None:
        self.chosen.search = search
        self._turn(0)

    def _turn(self, page: int) -> None:
        self.chosen.page = page
        self.load()

    def _toggle_filters(self) -> None:
        self._filtering = not self._filtering
        self._narrow(self.chosen.search if self._filtering else Search())

    async def _settle(self, copies: list[StoredGame], kept: StoredGame | None) -> None:
        # The copies can swap ids, so a second tap on a card that is gone must do nothing.
        if copies not in self._disputes:
            return
        self._disputes.remove(copies)
        if kept:
            await self.shared.write(lambda db: disputes.keep_copy(db, kept.uid))
            self.session.say("that copy counts, and the other is under Deleted games")
        else:
            await self.shared.write(lambda db: disputes.keep_all(db, copies[0].uid))
            self.session.say("each now counts as a game of its own")

    async def _bring_back(self, uid: str) -> None:
        await self.shared.write(lambda db: disputes.bring_back(db, uid))
        self.session.say("the game is back")
