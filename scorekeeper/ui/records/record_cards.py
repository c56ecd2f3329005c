"""One player's record at one game."""

from collections import Counter

import flet as ft

from scorekeeper.rules.bid_whist.contracts import STRAINS, TOP_BID
from scorekeeper.rules.game import Kind
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import HAND_SIZES
from scorekeeper.rules.words import count, sentence
from scorekeeper.store import statistics
from scorekeeper.store.database import Database
from scorekeeper.ui.parts.bars import bar, bars
from scorekeeper.ui.parts.frames import card, empty, side_by_side, stack
from scorekeeper.ui.parts.text import aside, spoken, text
from scorekeeper.ui.setup.previews import summary
from scorekeeper.ui.wording import number


class RecordCards:
    def __init__(self, db: Database, kind: Kind, player: int) -> None:
        self.nomination = kind == NominationGame.kind
        self.placings = next(iter(statistics.leaderboard(db, kind, player=player)), None)
        self.counts: Counter[str] = +statistics.tallies(db, kind, player)
        self.scores = statistics.scores(db, kind, player) if self.nomination else []
        self.meetings = statistics.meetings(db, kind, player)

    @property
    def played(self) -> bool:
        return bool(self.placings or self.counts)

    def view(self) -> ft.Control:
        if not self.played:
            return empty("No finished games yet", "Wins, bids made and rivals will appear here.")
        left, right = self._nomination() if self.nomination else self._bid_whist()
        return stack(
            [self._headlines(), side_by_side(stack(left), stack([*right, self._rivals()]))]
        )

    def _headlines(self) -> ft.Control:
        placings, counts = self.placings, self.counts
        games, wins = (placings.games, placings.wins) if placings else (0, 0)
        figures = {"Games": f"{games:,}", "Wins": f"{wins:,}"}
        if self.nomination:
            figures["Average place"] = f"{placings.average_place:.1f}" if placings else "–"
            figures["Most bids made in a row"] = str(counts["run"])
        else:
            figures["Bostons"] = f"{counts['bostons']:,}"
        tiles = [
            spoken(
                f"{label}: {figure}",
                ft.Column([text(figure, 34, weight=800), aside(label)], spacing=0),
            )
            for label, figure in figures.items()
        ]
        return card(ft.Row(tiles, wrap=True, spacing=40), bars([("Games won", wins, games)]))

    def _made(self, label: str, group: str) -> tuple[str, int, int]:
        return label, self.counts[f"{group} made"], self.counts[group]

    def _nomination(self) -> tuple[list[ft.Control | None], list[ft.Control | None]]:
        counts = self.counts
        bidding = [
            self._made("Bids made", "bids"),
            self._made("Made as last bidder", "last"),
            ("Overbid (won fewer)", counts["over"], counts["bids"]),
            ("Underbid (won more)", counts["under"], counts["bids"]),
            self._made("Forced bids made", "forced"),
        ]
        taken, rounds = count(counts["misere tricks"], "trick"), count(counts["misere"], "round")
        misere = f"Misère: {taken} in {rounds}"
        sizes = [self._made(count(cards, "card"), str(cards)) for cards in HAND_SIZES]
        scores = [_scores(under) for under in self.scores]
        return [
            card(bars(bidding), text(misere, 15) if counts["misere"] else None, title="Bidding"),
            card(bars(sizes), title="Bids made, by hand size") if counts["bids"] else None,
        ], [card(*scores, title="Scores, by house rules") if scores else None]

    def _bid_whist(self) -> tuple[list[ft.Control | None], list[ft.Control | None]]:
        counts = self.counts
        contracts = [
            self._made("Made", "bids"),
            ("Set", counts["bids"] - counts["bids made"], counts["bids"]),
            *(self._made(f"{sentence(s.replace('-', ' '))} made", s) for s in STRAINS),
            *(self._made(f"Bids of {n} made", str(n)) for n in range(1, TOP_BID + 1)),
        ]
        together = [(f"Won with {m.name}", m.ahead, m.games) for m in self.meetings if m.partners]
        none = aside("None won at auction yet.")
        return [card(bars(contracts) if counts["bids"] else none, title="Contracts")], [
            card(bars(together), title="Partners") if together else None
        ]

    def _rivals(self) -> ft.Control | None:
        rows = [
            bar(
                f"Against {m.name}",
                f"{m.ahead:,} ahead, {m.behind:,} behind in {count(m.games, 'game')}",
                m.ahead / m.games,
            )
            for m in self.meetings
            if not m.partners
        ]
        return card(*rows, title="Head to head") if rows else None


def _scores(scores: statistics.Scores) -> ft.Control:
    average = f"average {scores.average:.1f} in {count(scores.games, 'game')}"
    figures = text(f"Best {number(scores.best)} · {average}", weight=600)
    return stack([figures, aside(summary(scores.rules))], 0)
