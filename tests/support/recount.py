"""Scores worked out again from an exported game, with none of the app's code."""

DEFAULTS = {
    **{"per_trick": 1, "zero_bonus": None, "zero_adds_cards": False, "miss_per_trick": 1},
    **{"miss_penalty": 0, "streak": 0, "streak_bonus": 10, "streak_penalty": 0},
    **{"hands": 0, "boston": None, "tricks_played": 12},
    **{"bonus": 5, "miss": "tricks", "misere_penalty": 2, "last_bidder_rule": True},
    **{"target": 7, "lose_at_minus_target": False, "min_bid": 3, "kitty_counts": False},
    **{"set": "opponents-score", "made": "books", "no_trump_doubles": False},
    **{"strain_order": "uptown-higher", "all_pass": "redeal"},
}


def rules_of(game):
    return {**DEFAULTS, **game["rules"]}


def round_points(rules, deal, bid, won):
    if deal.get("kind") == "misere":
        return -rules["misere_penalty"] * won
    if bid == won == 0:
        bonus = rules["bonus"] if rules["zero_bonus"] is None else rules["zero_bonus"]
        return bonus + (deal["cards"] if rules["zero_adds_cards"] else 0)
    if bid == won:
        return won * rules["per_trick"] + rules["bonus"]
    misses = {
        "tricks": won,
        "zero": 0,
        "minus-difference": -abs(won - bid),
        "minus-bid": -bid,
        "minus-tricks": -won,
    }
    return misses[rules["miss"]] * rules["miss_per_trick"] - rules["miss_penalty"]


def scored_rounds(game):
    """Each round with its deal, who was in it, and who bid last."""
    previous = None
    for deal, record in zip(game["rules"]["schedule"], game["rounds"], strict=False):
        deal = {**deal, "cards": record.get("cards", deal["cards"])}
        circle = record.get("chairs", list(range(len(game["players"]))))
        present = [seat for seat in circle if seat not in record.get("absent", [])]
        start = (
            circle.index(game["first_bidder"]) if previous is None else circle.index(previous) + 1
        )
        previous = record.get("first_bidder", next(s for s in (circle * 2)[start:] if s in present))
        if sum(won or 0 for won in record["tricks"]) == deal["cards"]:
            yield deal, record, present, present[present.index(previous) - 1]


def made(rules, hand):
    return hand.get("tricks", -9) + rules["kitty_counts"] - 6 >= hand["bid"]


def hand_points(rules, hand):
    if "bidder" not in hand:
        return [0, 0]
    if made(rules, hand):
        books = hand["tricks"] + rules["kitty_counts"] - 6
        ours = books if rules["made"] == "books" else hand["bid"]
        swept = rules["boston"] and hand["tricks"] == rules["tricks_played"]
        points = [rules["boston"] if swept else ours, 0]
    else:
        books = max(0, rules["tricks_played"] - hand.get("tricks", 99) - 6)
        points = {
            "bidders-lose": [-hand["bid"], 0],
            "opponents-score": [0, hand["bid"]],
            "opponents-books": [0, books],
            "opponents-bid-and-books": [0, hand["bid"] + books],
        }[rules["set"]]
    times = 2 if rules["no_trump_doubles"] and hand["strain"] == "no-trump" else 1
    return [times * each for each in (points[::-1] if hand["bidder"] % 2 else points)]


def added(*rows):
    return [sum(column) for column in zip(*rows, strict=True)]


def adjustments(records):
    return [record["adjustments"] for record in records if "adjustments" in record]


def counted_hands(game):
    rules, running, counted = rules_of(game), [0, 0], []
    for hand in game["hands"]:
        is_scored = {"tricks", "conceded", "set", "thrown_in"} & set(hand)
        if ends_here(rules, running, counted) or not is_scored:
            break
        running = added(running, hand_points(rules, hand), *adjustments([hand]))
        counted.append(hand)
    return counted


def ends_here(rules, totals, hands):
    return decided(rules, totals, hands) and not (rules["hands"] and "bidder" not in hands[-1])


def decided(rules, totals, hands):
    sunk = rules["lose_at_minus_target"] and min(totals) <= -rules["target"]
    reached = max(totals) >= rules["target"] or sunk
    if rules["hands"]:
        reached = sum("bidder" in hand for hand in hands) >= rules["hands"]
    return totals[0] != totals[1] and reached


def streak_points(game, seat):
    rules = rules_of(game)
    marks = "".join(
        "+" if record["bids"][seat] == record["tricks"][seat] else "-"
        for deal, record, present, _ in scored_rounds(game)
        if seat in present and deal["cards"] > 1 and "kind" not in deal
    )
    if not rules["streak"]:
        return 0
    bonuses, penalties = (marks.count(mark * rules["streak"]) for mark in "+-")
    return bonuses * rules["streak_bonus"] - penalties * rules["streak_penalty"]


def totals(game):
    rules = rules_of(game)
    if is_past(game):
        return game["totals"]
    if game["game"] == "bid-whist":
        hands = counted_hands(game)
        sums = added([0, 0], *(hand_points(rules, hand) for hand in hands), *adjustments(hands))
        if ends_here(rules, sums, hands):
            return sums
        return added(sums, *adjustments(game["hands"][len(hands) :]))
    sums = [streak_points(game, seat) for seat in range(len(game["players"]))]
    for deal, record, present, _ in scored_rounds(game):
        for seat in present:
            bid = record["bids"][seat] if "bids" in record else None
            sums[seat] += round_points(rules, deal, bid, record["tricks"][seat])
    starts = (r["starting_totals"] for r in joined_rounds(game) if "starting_totals" in r)
    return added(sums, *starts, *adjustments(game["rounds"]))


def joined_rounds(game):
    """Those whose leavers and newcomers count."""
    played = [record for _, record, _, _ in scored_rounds(game)]
    return played if played and game.get("ended_early") else game["rounds"]


def is_past(game):
    return not game.get("rounds", game.get("hands")) and game["finished"]


def places(game):
    """By name. There are none unless the game gives places."""
    sums, players = totals(game), game["players"]
    if not (
        game.get("counted") or (is_past(game) and "ended_early" not in game) or played_out(game)
    ):
        return {}
    absent = (
        joined_rounds(game)[-1].get("absent", []) if game.get("rounds") else game.get("left", [])
    )
    named = players.index(game["named_winner"]) % len(sums) if "named_winner" in game else None
    merits = {c: (sums[c], c == named) for c in range(len(sums)) if c not in absent}
    return {
        name: 1 + sum(other > merits[seat % len(sums)] for other in merits.values())
        for seat, name in enumerate(players)
        if seat not in absent
    }


def played_out(game):
    if game["game"] != "bid-whist":
        return len(list(scored_rounds(game))) == len(game["rules"]["schedule"])
    rules, hands = rules_of(game), counted_hands(game)
    on_the_sheet = added([0, 0], *(hand_points(rules, h) for h in hands), *adjustments(hands))
    by_a_hand = not rules["hands"] or ends_here(rules, on_the_sheet, hands)
    return decided(rules, totals(game), hands) and by_a_hand


def bids_made(game, seat):
    """Whether each bid that they chose was made."""
    if game["game"] == "bid-whist":
        return [made(rules_of(game), h) for h in counted_hands(game) if h.get("bidder") == seat]
    return [
        record["bids"][seat] == record["tricks"][seat]
        for deal, record, present, _ in scored_rounds(game)
        if seat in present and "kind" not in deal
    ]


def longest_run(game, seat):
    marks = "".join(
        "x" if record["bids"][seat] == record["tricks"][seat] else " "
        for _, record, present, _ in scored_rounds(game)
        if seat in present and "bids" in record
    )
    return max(map(len, marks.split(" ")))


def bostons(game, seat):
    every_trick = rules_of(game)["tricks_played"]
    return sum(
        hand.get("tricks") == every_trick * (hand.get("bidder", 0) % 2 == seat % 2)
        for hand in counted_hands(game)
    )


def furthest_behind(game, seat):
    if game["game"] == "bid-whist":
        part, records, seat = "hands", counted_hands(game), seat % 2
    else:
        part, records = "rounds", [record for _, record, _, _ in scored_rounds(game)]
    running = (
        totals({**game, part: records[:count]})
        for count, record in enumerate(records, 1)
        if seat not in record.get("absent", [])
    )
    return max((max(sums) - sums[seat] for sums in running), default=0)
