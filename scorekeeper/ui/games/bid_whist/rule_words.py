"""Bid Whist's house rules in words."""

from scorekeeper.rules.bid_whist.contracts import Bid, as_called, books, needed
from scorekeeper.rules.bid_whist.hand import SEATS
from scorekeeper.rules.bid_whist.house_rules import EVERY_TRICK, Rules, Set
from scorekeeper.rules.bid_whist.scoring import points
from scorekeeper.rules.words import count, listed, sentence
from scorekeeper.ui.games.view import RulesView, RuleWords
from scorekeeper.ui.wording import signed

_SETS: dict[Set, str] = {
    "opponents-score": "gives the opponents the bid",
    "bidders-lose": "costs the bidders their bid",
    "opponents-books": "gives the opponents their books",
    "opponents-bid-and-books": "gives the opponents the bid and their books",
}
_WORDS: dict[str, RuleWords[Rules]] = {
    "hands": RuleWords("Game", "Hands to play", {0: "Play to a target"}, starts_at=lambda _: SEATS),
    "target": RuleWords("Game", "Points to win", applies=lambda r: not r.hands),
    "lose_at_minus_target": RuleWords(
        "Game",
        "At minus the target, a side",
        {False: "Plays on", True: "Loses"},
        lambda r: not r.hands and (r.set == "bidders-lose" or r.lose_at_minus_target),
    ),
    "tricks_played": RuleWords(
        "Game", "Tricks played", {12: "12", 13: "13"}, lambda r: not r.kitty_counts
    ),
    "kitty_counts": RuleWords(
        "Game",
        "The kitty",
        {False: "Is not a trick", True: "Is the bidders’ first trick"},
        lambda r: r.tricks_played < EVERY_TRICK,
    ),
    "made": RuleWords(
        "Scoring", "A made bid scores", {"books": "Every book", "bid": "Only the bid"}
    ),
    "set": RuleWords("Scoring", "A set", {rule: sentence(words) for rule, words in _SETS.items()}),
    "no_trump_doubles": RuleWords(
        "Scoring", "No trump scores", {False: "The same", True: "Double"}
    ),
    "boston": RuleWords(
        "Scoring",
        "A Boston scores",
        {None: "Its books"},
        starts_at=lambda r: max(r.target, books(r, r.tricks_played) + 1),
    ),
    "min_bid": RuleWords("Bidding", "Lowest bid"),
    "strain_order": RuleWords(
        "Bidding",
        "At the same number",
        {
            "uptown-higher": "Uptown beats downtown",
            "downtown-higher": "Downtown beats uptown",
            "equal": "Uptown and downtown are equal",
        },
    ),
    "all_pass": RuleWords(
        "Bidding",
        "When everyone passes",
        {
            "redeal": "The same dealer again",
            "next-dealer": "The next dealer",
            "dealer-must-bid": "The dealer must bid",
        },
    ),
    "no_trump_low": RuleWords(
        "Bidding", "No trump is played", {False: "High", True: "High or low"}
    ),
    "downtown_ace": RuleWords(
        "Bidding", "Downtown, the ace is", {"low": "The lowest card", "high": "Still the highest"}
    ),
}


class BidWhistRules(RulesView[Rules]):
    """Words for the rules."""

    groups = ("Game", "Scoring", "Bidding")
    words = _WORDS

    def summary(self, rules: Rules) -> str:
        extras = {
            "the kitty counts": rules.kitty_counts,
            f"{rules.tricks_played} tricks are played": rules.tricks_played != Rules.tricks_played,
            "no trump doubles": rules.no_trump_doubles,
            f"a Boston is worth {rules.boston}": rules.boston,
            f"bids start at {rules.min_bid}": rules.min_bid != Rules.min_bid,
            "the dealer must bid": rules.all_pass == "dealer-must-bid",
        }
        made = "every book" if rules.made == "books" else "only the bid"
        said = f"A made bid scores {made}, and a set {_SETS[rules.set]}."
        in_force = [words for words, applies in extras.items() if applies]
        return f"{said} {sentence(listed(in_force))}." if in_force else said

    def length(self, rules: Rules, players: int) -> str:
        if rules.hands:
            return f"{count(rules.hands, 'hand')}, and another if it is tied"
        if rules.lose_at_minus_target:
            return f"First to {rules.target}, or out at −{rules.target}"
        return f"First to {rules.target}"

    def examples(self, rules: Rules) -> list[tuple[str, str]]:
        uptown = Bid(4, "uptown")
        no_trump = Bid(4, "no-trump")
        enough = needed(rules, uptown)
        lines = []
        for bid, tricks in (
            (uptown, enough + 1),
            (uptown, enough - 1),
            (uptown, 4),
            (no_trump, enough),
            (uptown, rules.tricks_played),
        ):
            bidders, opponents = points(rules, bid, tricks)
            scored = f"Others {signed(opponents)}" if opponents else f"Bidders {signed(bidders)}"
            lines.append((scored, f"{bid}, {as_called(rules, tricks)} tricks"))
        return lines
