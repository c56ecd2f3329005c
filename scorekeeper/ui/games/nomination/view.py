"""What Nomination Whist gives the shared screens."""

from collections.abc import Mapping

import flet as ft

from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.forced_bids import SLIPS
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.store.stats import records
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.store.stats.player_stats import Career
from scorekeeper.ui.games.nomination import sheet, words
from scorekeeper.ui.games.nomination.pad import NominationPad
from scorekeeper.ui.games.nomination.panels import (
    DealtDifferently,
    LeaveOrJoin,
    RoundsToCome,
    SwapChairs,
)
from scorekeeper.ui.games.nomination.rule_words import NominationRules
from scorekeeper.ui.games.view import BoardSummary, GameView
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.figure_tiles import small_cards
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.records.figures import GAMES_PLAYED, PLACE, WIN_RATE, WINS
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.panel import OwnMenu, PanelHost
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import SheetOptions
from scorekeeper.ui.wording import number

_RECORDS: dict[records.RecordFinder, str] = {
    records.best_scores: "Best score",
    records.longest_run: "Bids made in a row",
    records.most_wins_running: "Wins in a row",
    records.biggest_comeback: "Biggest comeback",
}


class NominationView(GameView[NominationGame, Rules]):
    """Nomination Whist on screen."""

    game = NominationGame
    rules = NominationRules()
    cards = "7♣", "Q♦", "A♥"
    invitation = "2 to 10 players. Also Contract Whist, Oh Hell and more."
    starts_by = "bids first"
    records = _RECORDS
    leaderboard = WINS, GAMES_PLAYED, WIN_RATE, PLACE

    def pad(self, scorer: Scorer[NominationGame]) -> NominationPad:
        return NominationPad(scorer)

    def sheet(
        self, game: NominationGame, badges: tuple[Badge, ...], options: SheetOptions
    ) -> ft.Control:
        return sheet.sheet(game, badges, options)

    def whole_width(self, game: NominationGame) -> float:
        return sheet.whole_width(game)

    def columns_that_fit(self, game: NominationGame, width: float) -> int:
        return sheet.columns_that_fit(game, width)

    def sheet_reads_at_a_glance(self, game: NominationGame, size: Size) -> bool:
        return sheet.reads_at_a_glance(game, size)

    def titles(self, game: NominationGame) -> tuple[str, ...]:
        return (game.title,)

    def menu(self, panels: PanelHost[NominationGame]) -> OwnMenu:
        return OwnMenu(
            this_round=[panels.opens(DealtDifferently)],
            players=[panels.opens(LeaveOrJoin), panels.opens(SwapChairs)],
            rules=[panels.opens(RoundsToCome)],
        )

    def rules_card(self, game: NominationGame) -> list[tuple[str, ft.Control]]:
        players = len(game.seated)
        deals = [words.short_deal(record.deal) for record in game.all_rounds()]
        said = self.rules.rounds(game.rules, players)
        in_hand = None if game.over else game.in_hand
        parts = [(self.rules.length(game.rules, players), small_cards(deals, said, in_hand))]
        announced = (words.announcement(game, index) for index in range(game.length))
        specials = dict.fromkeys(n for n in announced if n and n.name != words.LAST_ROUND)
        if specials:
            rules = "\n".join(f"{news.name}: {news.rule}" for news in specials)
            parts.append(("Special rounds", text(rules)))
        if game.rules.last_bidder_rule:
            rule = text("May not make the bids add up to the cards dealt.")
            parts.append(("The last bidder", rule))
        if any(deal.kind == "forced-bid" for deal in game.rules.schedule):
            slips = [str(slip) for slip in SLIPS[players]]
            parts.append(("Forced Bid slips", small_cards(slips, " ".join(slips))))
        return parts

    def kept_under(self, game: NominationGame, rules: Rules) -> str:
        chosen = game.chosen_rules
        if game.rounds and (rules.plan, rules.schedule) != (chosen.plan, chosen.schedule):
            return "This game keeps its rounds."
        return ""

    def rescored(
        self, game: NominationGame, rules: Rules, name: str, answers: Mapping[int, int | None]
    ) -> NominationGame:
        return changes.change_rules(game, rules, name)

    def board_summary(self, game: NominationGame) -> BoardSummary:
        record = game.round_at(game.in_hand)
        phase = play.phase(record)
        headline = words.headline(game, record, phase).said(game.players)
        if phase is not play.Phase.DEAL and record.deal.kind != "misere" and not record.yet_to_bid:
            headline = words.bids_of_cards(record)
        if phase is play.Phase.DEAL and (news := words.announcement(game, game.in_hand)):
            headline = f"{news.name}. {news.rule}"
        return BoardSummary(
            headline,
            words.TRUMP_MARKS[record.deal.trump],
            tuple("" if bid is None else str(bid) for bid in record.bids),
        )

    def player_figures(self, placings: Placings, career: Career) -> list[tuple[str, str]]:
        made = [(f"{career.made / career.bids:.0%}", "of bids made")] if career.bids else []
        return [
            (PLACE.shown(placings), "average place"),
            (number(career.best), f"best at {career.title}"),
            *made,
        ]
