"""What Bid Whist gives the shared screens."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

import flet as ft

from scorekeeper.rules.bid_whist import play, rule_changes
from scorekeeper.rules.bid_whist.contracts import STRAINS
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import SEATS, side_of
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.waiting import PAIR, Names, names_in
from scorekeeper.rules.words import count, sentence
from scorekeeper.store.games.stored_game import StoredGame
from scorekeeper.store.stats import records
from scorekeeper.store.stats.leaderboard import Placings
from scorekeeper.store.stats.player_stats import Career
from scorekeeper.ui.games.bid_whist import sheet, words
from scorekeeper.ui.games.bid_whist.ending import PartnersEnding
from scorekeeper.ui.games.bid_whist.pad import BidWhistPad
from scorekeeper.ui.games.bid_whist.panels import ChangeDealer, ConcedeWithACount
from scorekeeper.ui.games.bid_whist.rule_words import BidWhistRules
from scorekeeper.ui.games.bid_whist.sides import side_badges, sides_of
from scorekeeper.ui.games.bid_whist.whos_got_next import WhosGotNext
from scorekeeper.ui.games.view import AskedAgain, BoardSummary, GameView
from scorekeeper.ui.parts.badges import Badge
from scorekeeper.ui.parts.figure_tiles import small_cards
from scorekeeper.ui.parts.text import text
from scorekeeper.ui.records.figures import GAMES_PLAYED, POINTS, WIN_RATE, WINS
from scorekeeper.ui.table.layout import Size
from scorekeeper.ui.table.panels.panel import OwnMenu, PanelHost
from scorekeeper.ui.table.scorer import Scorer
from scorekeeper.ui.table.sheet import SheetOptions

T = TypeVar("T")

_RECORDS: dict[records.RecordFinder, str] = {
    records.most_wins_running: "Wins in a row",
    records.most_bostons: "Most Bostons",
    records.biggest_comeback: "Biggest comeback",
}
_STRAIN_NAMES = {strain: sentence(strain.replace("-", " ")) for strain in STRAINS}
_WHOLE_WIDTH = 560


class BidWhistView(GameView[BidWhistGame, Rules]):
    """Bid Whist on screen."""

    game = BidWhistGame
    rules = BidWhistRules()
    cards = "2♦", "K♣", "A♠"
    invitation = "Four players in two teams. Uptown, downtown or no trump."
    starts_by = "deals first"
    records = _RECORDS
    leaderboard = WINS, GAMES_PLAYED, WIN_RATE, POINTS
    renege = -3
    mishaps_in_a_round = "A misdeal, the wrong dealer, or conceding"
    ending = PartnersEnding
    waiting_list = WhosGotNext
    ranks_pairs = True
    seating_advice = "Partners sit opposite"

    def column_badges(self, stored: StoredGame) -> tuple[Badge, ...]:
        return side_badges(stored)

    def badges_at_set_up(self, seats: tuple[Badge, ...]) -> tuple[Badge, ...]:
        return tuple(replace(badge, colour=side_of(seat)) for seat, badge in enumerate(seats))

    def line_up(self, seats: tuple[Badge, ...]) -> list[tuple[str, str]]:
        one, other = sides_of(seats)
        return [(one.name, one.fill), (f"against {other.name}", other.fill)]

    def names_in(self, typed: str) -> Names:
        return names_in(typed)

    def sharing_a_total(self, names: list[T]) -> list[list[T]]:
        return [names[:PAIR], names[PAIR:SEATS]]

    def summary_to_share(
        self, game: BidWhistGame, badges: tuple[Badge, ...], width: float
    ) -> list[ft.Control]:
        """The sheet says it all, where there is one."""
        return [] if game.standing.lines else super().summary_to_share(game, badges, width)

    def pad(self, scorer: Scorer[BidWhistGame]) -> BidWhistPad:
        return BidWhistPad(scorer)

    def sheet(
        self, game: BidWhistGame, badges: tuple[Badge, ...], options: SheetOptions
    ) -> ft.Control:
        return sheet.sheet(game, badges, options)

    def whole_width(self, game: BidWhistGame) -> float:
        return _WHOLE_WIDTH

    def columns_that_fit(self, game: BidWhistGame, width: float) -> int:
        return 2

    def sheet_reads_at_a_glance(self, game: BidWhistGame, size: Size) -> bool:
        return sheet.reads_at_a_glance(size)

    def titles(self, game: BidWhistGame) -> tuple[str, ...]:
        length = f"First to {game.rules.target}"
        if game.rules.hands:
            length = count(game.rules.hands, "hand") if game.over else game.round_name(game.in_hand)
        return f"{game.title} · {length}", length

    def menu(self, panels: PanelHost[BidWhistGame]) -> OwnMenu:
        game = panels.table.game
        index = game.in_hand
        this_round = [panels.opens(ChangeDealer)]
        concede = panels.does(
            ConcedeWithACount.title,
            "The hand is set, with no count of tricks",
            ConcedeWithACount.icon,
            ConcedeWithACount.step,
            lambda game: play.concede(game, index),
        )
        if game.round_at(index).contract:
            needs_a_count = game.rules.scores_their_books
            this_round.append(panels.opens(ConcedeWithACount) if needs_a_count else concede)
        return OwnMenu(this_round, [panels.opens(WhosGotNext)], [])

    def rules_card(self, game: BidWhistGame) -> list[tuple[str, ft.Control]]:
        rules = game.rules
        order = self.rules.words["strain_order"]
        ways = [(name, strain, False) for strain, name in _STRAIN_NAMES.items()]
        if rules.no_trump_low:
            ways.append(("No trump low", "no-trump", True))
        bidding = f"{order.title}: {order.choices[rules.strain_order].lower()}."
        parts: list[tuple[str, ft.Control]] = [
            ("The game", text(f"{self.rules.rounds(rules, SEATS)}. {bidding}"))
        ]
        for name, strain, low in ways:
            cards = words.best_to_worst(rules, strain, low=low)
            shown = small_cards(cards, words.ranking(rules, strain, low=low))
            jokers = ". A joker never wins" if strain == "no-trump" else ""
            parts.append((f"{name}, best to worst{jokers}", shown))
        return parts

    def asked_again(self, game: BidWhistGame, rules: Rules) -> list[AskedAgain]:
        return [
            _ask_again(game, index, rules) for index in rule_changes.results_to_ask(game, rules)
        ]

    def rescored(
        self, game: BidWhistGame, rules: Rules, name: str, answers: Mapping[int, int | None]
    ) -> BidWhistGame:
        return rule_changes.change_rules(game, rules, name, answers)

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

    def player_figures(self, placings: Placings, career: Career) -> list[tuple[str, str]]:
        made = [(f"{career.made:,}", f"of {count(career.bids, 'bid')} made")] if career.bids else []
        bostons = f"{placings.bostons:,}", "Boston" if placings.bostons == 1 else "Bostons"
        return [(WIN_RATE.shown(placings), "of games won"), *made, bostons]


def _ask_again(game: BidWhistGame, index: int, rules: Rules) -> AskedAgain:
    hand = game.rounds[index]
    assert hand.contract
    bid = hand.contract.bid
    bidder = game.players[hand.contract.bidder]
    said = f"Hand {game.round_number(index)}: {bidder} bid {bid}, {words.result(game.rules, hand)}."
    asked = "These rules have no such result. Which was it?"
    if hand.tricks is None:
        opponents = game.column_names[hand.contract.opponents]
        asked = f"How many tricks did {opponents} take?"
    results = rule_changes.possible_results(hand, rules)
    answers = {tricks: words.result_key(rules, bid, tricks) for tricks in results}
    return AskedAgain(index, f"{said} {asked}", answers)
