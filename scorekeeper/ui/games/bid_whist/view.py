"""What Bid Whist gives the shared screens."""

from collections import Counter

import flet as ft

from scorekeeper.rules.bid_whist import play
from scorekeeper.rules.bid_whist.contracts import STRAINS, TOP_BID
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.words import count, sentence
from scorekeeper.store.stats import records
from scorekeeper.ui.games.bid_whist import sheet, words
from scorekeeper.ui.games.bid_whist.pad import BidWhistPad
from scorekeeper.ui.games.bid_whist.panels import ChangeDealer, ConcedeWithACount
from scorekeeper.ui.games.bid_whist.rule_words import BidWhistRules
from scorekeeper.ui.games.view import BoardSummary, GameView
from scorekeeper.ui.parts import bars
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.frames import card
from scorekeeper.ui.records.columns import GAMES_PLAYED, POINTS, WINS, WON, Column
from scorekeeper.ui.table.panels.panel import OwnMenu, PanelHost
from scorekeeper.ui.table.panels.waiting import WhosGotNext
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import SheetOptions

_RECORDS: dict[records.RecordFinder, str] = {
    records.most_wins_running: "Most wins running",
    records.most_feats: "Most Bostons",
    records.biggest_comeback: "Biggest comeback",
}
_BOSTONS = Column("Bostons", lambda p: p.feats, lambda p: str(p.feats))
_STRAIN_NAMES = {strain: sentence(strain.replace("-", " ")) for strain in STRAINS}
_WHOLE_WIDTH = 560


class BidWhistView(GameView[BidWhistGame, Rules]):
    """Bid Whist on screen."""

    game = BidWhistGame
    rules = BidWhistRules()
    suits = "♦♠"
    cards = "2♦", "K♣", "A♠"
    invitation = "Four players in two teams. Uptown, downtown or no trump."
    starts_by = "deals first"
    records = _RECORDS
    leaderboard = GAMES_PLAYED, WINS, WON, POINTS, _BOSTONS
    tie_break = POINTS
    sheet_has_the_totals = False
    renege = -3

    def pad(self, scorer: Scorer[BidWhistGame]) -> BidWhistPad:
        return BidWhistPad(scorer)

    def sheet(
        self, game: BidWhistGame, badges: tuple[Badge, ...], options: SheetOptions
    ) -> ft.Control:
        return sheet.sheet(game, badges, options)

    def whole_width(self, game: BidWhistGame) -> float:
        return _WHOLE_WIDTH

    def columns_that_fit(self, width: float) -> int:
        return 2

    def titles(self, game: BidWhistGame) -> tuple[str, ...]:
        length = f"First to {game.rules.target}"
        if game.rules.hands:
            length = count(game.rules.hands, "hand") if game.over else game.round_name(game.in_hand)
        return f"{game.title} · {length}", length

    def menu(self, panels: PanelHost[BidWhistGame]) -> OwnMenu:
        game = panels.table.game
        index, this_round = game.in_hand, [panels.opens(ChangeDealer)]
        concede = panels.does(
            ConcedeWithACount.title,
            "The hand is set, with no count of tricks",
            ConcedeWithACount.step,
            lambda game: play.concede(game, index),
        )
        if game.round_at(index).contract:
            this_round.append(
                panels.opens(ConcedeWithACount) if game.rules.scores_their_books else concede
            )
        return OwnMenu(this_round, [panels.opens(WhosGotNext)], [])

    def rules_card(self, game: BidWhistGame) -> list[tuple[str, str]]:
        rules, order = game.rules, self.rules.words["strain_order"]
        rankings = [
            (f"{name}, from the highest card", words.ranking(rules, s))
            for s, name in _STRAIN_NAMES.items()
        ]
        if rules.no_trump_low:
            rankings.append(("No trump low", words.ranking(rules, "no-trump", low=True)))
        return [
            ("The game", self.rules.rounds(rules, SEATS)),
            (order.title, order.choices[rules.strain_order]),
            *rankings,
        ]

    def rescored(self, game: BidWhistGame, rules: Rules, name: str) -> BidWhistGame:
        return game.with_rules(rules, name)

    def board_summary(self, game: BidWhistGame) -> BoardSummary:
        hand = game.round_at(game.in_hand)
        if not (contract := hand.contract):
            return BoardSummary(f"{game.players[hand.dealer]} deals")
        bids = tuple(
            words.short_bid(contract.bid) if contract.bidder in side else ""
            for side in game.columns
        )
        return BoardSummary(
            f"{game.players[contract.bidder]} · {words.contract_name(hand)}",
            words.trump_mark(hand),
            bids,
        )

    def record_cards(self, tallies: Counter[str], colour: str) -> list[ft.Control]:
        def made(label: str, group: str) -> bars.Rate:
            return label, tallies[f"{group} made"], tallies[group]

        if not tallies["hands"]:
            return []
        figures = [
            (f"{tallies['bids'] / tallies['hands']:.0%}", "Of hands, as bidder"),
            (str(tallies["bostons"]), "Bostons"),
        ]
        by_strain = [
            made("All", "bids"),
            *(made(name, strain) for strain, name in _STRAIN_NAMES.items()),
        ]
        cards = [card(bars.rings(by_strain, colour), bars.figures(figures), title="Contracts made")]
        if tallies["bids"]:
            by_number = [made(str(number), str(number)) for number in range(1, TOP_BID + 1)]
            cards.append(
                card(bars.columns(by_number, colour, "bid"), title="Contracts made (%), by number")
            )
        return cards
