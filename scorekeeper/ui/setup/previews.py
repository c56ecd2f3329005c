"""What a set of rules comes to: a summary, the rounds, and a worked score."""

from collections.abc import Sequence

from scorekeeper.rules.bid_whist import house_rules as bid_whist
from scorekeeper.rules.bid_whist import scoring as hand_scoring
from scorekeeper.rules.bid_whist.contracts import Bid, counted, needed
from scorekeeper.rules.nomination import house_rules as nomination
from scorekeeper.rules.nomination import scoring as round_scoring
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.words import count
from scorekeeper.ui.setup.options import scoring_options
from scorekeeper.ui.wording import SPECIAL_NAMES, TRUMP_MARKS, number

Rules = nomination.Rules | bid_whist.Rules


def summary(rules: Rules) -> str:
    """The outline, then each rule that is not the default."""
    if isinstance(rules, bid_whist.Rules):
        outline, stated = [f"Game to {rules.target}"], "target"
    else:
        top = count(max(deal.cards for deal in rules.schedule), "card")
        outline = [f"{count(len(rules.schedule), 'round')} of up to {top}", f"bonus {rules.bonus}"]
        stated = "bonus"
    default = type(rules)()
    unusual = (
        f"{option.title}: {option.said(rules)}".lower().replace("misère", "Misère")
        for option in scoring_options(rules)
        if option.field != stated and option.said(rules) != option.said(default)
    )
    return " · ".join([*outline, *unusual])


def rounds_line(schedule: Sequence[Deal]) -> str:
    def short(deal: Deal) -> str:
        name = deal.cards if deal.kind == "normal" else SPECIAL_NAMES[deal.kind]
        return f"{name} {TRUMP_MARKS[deal.trump]}".replace(" ", "\u00a0")

    turned = " (? is a turned card)" if any(deal.trump == "turned" for deal in schedule) else ""
    return ",  ".join(map(short, schedule)) + turned


def worked_score(rules: Rules) -> str:
    if isinstance(rules, nomination.Rules):
        made, over = (number(round_scoring.points(rules, 2, won)) for won in (2, 3))
        return f"Bid 2 and win 2: score {made}. Bid 2 and win 3: score {over}."
    bid = Bid(4, "uptown")
    enough = needed(rules, bid)
    won = hand_scoring.points(rules, bid, enough + 1)[0]
    lost, given = hand_scoring.points(rules, bid, enough - 1)
    setback = f"the opponents score {given}" if given else f"the bidders lose {-lost}"
    return (
        f"{bid} with {counted(rules, enough + 1)} tricks scores {won}. "
        f"With {counted(rules, enough - 1)} it is set: {setback}."
    )
