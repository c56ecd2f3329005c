"""What Nomination Whist gives the shared screens."""

from collections import Counter

import flet as ft

from scorekeeper.rules.nomination import changes, play
from scorekeeper.rules.nomination.forced_bids import SLIPS
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.schedule import HAND_SIZES
from scorekeeper.store.stats import records
from scorekeeper.ui import theme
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
from scorekeeper.ui.parts import bars
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import card
from scorekeeper.ui.parts.text import hint
from scorekeeper.ui.records.columns import GAMES_PLAYED, PLACE, WINS, WON
from scorekeeper.ui.table.panels.panel import OwnMenu, PanelHost
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import SheetOptions

_RECORDS: dict[records.RecordFinder, str] = {
    records.best_score: "Best score",
    records.longest_run: "Bids made in a row",
    records.most_wins_running: "Most wins running",
    records.biggest_comeback: "Biggest comeback",
    records.most_feats: "Misères with no trick",
}


class NominationView(GameView[NominationGame, Rules]):
    """Nomination Whist on screen."""

    game = NominationGame
    rules = NominationRules()
    suits = "♥♣"
    cards = "7♣", "Q♦", "A♥"
    invitation = "2 to 10 players. Also Contract Whist, Oh Hell and more."
    starts_by = "bids first"
    records = _RECORDS
    leaderboard = GAMES_PLAYED, WINS, WON, PLACE
    tie_break = PLACE

    def pad(self, scorer: Scorer[NominationGame]) -> NominationPad:
        return NominationPad(scorer)

    def sheet(
        self, game: NominationGame, badges: tuple[Badge, ...], options: SheetOptions
    ) -> ft.Control:
        return sheet.sheet(game, badges, options)

    def whole_width(self, game: NominationGame) -> float:
        return sheet.WIDE_LABEL + (sheet.FOUR_COLUMNS + 8) * len(game.players)

    def columns_that_fit(self, width: float) -> int:
        return int((width - sheet.NARROW_LABEL - 4) // sheet.THREE_COLUMNS)

    def titles(self, game: NominationGame) -> tuple[str, ...]:
        return (game.title,)

    def menu(self, panels: PanelHost[NominationGame]) -> OwnMenu:
        return OwnMenu(
            this_round=[panels.opens(DealtDifferently)],
            players=[panels.opens(LeaveOrJoin), panels.opens(SwapChairs)],
            rules=[panels.opens(RoundsToCome)],
        )

    def rules_card(self, game: NominationGame) -> list[tuple[str, str]]:
        players = len(game.seated)
        answers = [("Rounds", self.rules.rounds(game.rules, players))]
        if game.rules.last_bidder_rule:
            answers.append(("The last bidder", "May not make the bids add up to the cards dealt."))
        if any(deal.kind == "forced-bid" for deal in game.rules.schedule):
            answers.append(("Forced Bid slips", " ".join(map(str, SLIPS[players]))))
        return answers

    def rescored(self, game: NominationGame, rules: Rules, name: str) -> NominationGame:
        return changes.change_rules(game, rules, name)

    def board_summary(self, game: NominationGame) -> BoardSummary:
        record = game.round_at(game.in_hand)
        phase = play.phase(record)
        headline = words.headline(game, record, phase).said(game.players)
        if phase is not play.Phase.DEAL and record.deal.kind != "misere" and not record.yet_to_bid:
            headline = f"{record.bid_total} bid for {record.deal.cards}"
        return BoardSummary(
            headline,
            words.TRUMP_MARKS[record.deal.trump],
            tuple("" if bid is None else str(bid) for bid in record.bids),
        )

    def record_cards(self, tallies: Counter[str], colour: str) -> list[ft.Control]:
        def made(label: str, group: str) -> bars.Rate:
            return label, tallies[f"{group} made"], tallies[group]

        if not tallies["bids"]:
            return []
        over, exact, under = tallies["over"], tallies["bids made"], tallies["under"]
        figures = [(str(tallies["run"]), "Most made in a row")]
        if tallies["misere"]:
            figures.append(
                (f"{tallies['misere tricks'] / tallies['misere']:.1f}", "Tricks a Misère")
            )
        bids = card(
            bars.rings(
                [made("All bids", "bids"), made("Bidding last", "last"), made("Forced", "forced")],
                colour,
            ),
            bars.split_bar([(over, theme.RED), (exact, colour), (under, theme.PENCIL)]),
            hint(f"{over:,} bid too high · {exact:,} exact · {under:,} too low"),
            bars.figures(figures),
            title="Bids made",
        )
        by_size = [made(str(cards), str(cards)) for cards in HAND_SIZES]
        return [
            bids,
            card(bars.columns(by_size, colour, "cards"), title="Bids made (%), by cards dealt"),
        ]
