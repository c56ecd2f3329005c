"""Scores worked out again from an exported game, with none of the app's code."""


def round_points(rules, deal, bid, won):
    if deal.get("kind") == "misere":
        return -rules["misere_penalty"] * won
    if bid == won:
        return won + rules["bonus"]
    if rules["miss"] == "minus-difference":
        return -abs(won - bid)
    return won if rules["miss"] == "tricks" else 0


def scored_rounds(game):
    """Each round with its deal, and who bid last."""
    seats, first = len(game["players"]), game["first_bidder"] - 1
    for deal, record in zip(game["rules"]["schedule"], game["rounds"], strict=False):
        deal = {**deal, "cards": record.get("cards", deal["cards"])}
        present = [seat for seat in range(seats) if seat not in record.get("absent", [])]
        first = record.get("first_bidder", next((s for s in present if s > first), present[0]))
        if sum(won or 0 for won in record["tricks"]) == deal["cards"]:
            yield deal, record, present, present[present.index(first) - 1]


def made(rules, hand):
    return hand.get("tricks", -9) + rules["kitty_counts"] - 6 >= hand["bid"]


def counted_hands(game):
    """Each hand that counts, with the totals after it."""
    rules, totals = game["rules"], [0, 0]
    for hand in game["hands"]:
        if decided(rules, totals) or not {"tricks", "conceded", "thrown_in"} & set(hand):
            return
        totals = [t + a for t, a in zip(totals, hand.get("adjustments", [0, 0]), strict=True)]
        if "bidder" in hand:
            side = hand["bidder"] % 2
            times = 1 + (rules["no_trump_doubles"] and hand["strain"] == "no-trump")
            if made(rules, hand):
                books = hand["tricks"] + rules["kitty_counts"] - 6
                totals[side] += times * (books if rules["made"] == "books" else hand["bid"])
            elif rules["set"] == "bidders-lose":
                totals[side] -= times * hand["bid"]
            else:
                totals[1 - side] += times * hand["bid"]
        yield hand, totals


def decided(rules, totals):
    sunk = rules["lose_at_minus_target"] and min(totals) <= -rules["target"]
    return totals[0] != totals[1] and (max(totals) >= rules["target"] or sunk)


def totals(game):
    if game["game"] == "bid-whist":
        return [[0, 0], *(totals for _, totals in counted_hands(game))][-1]
    sums = [0] * len(game["players"])
    for deal, record, present, _ in scored_rounds(game):
        for seat in present:
            bid = record["bids"][seat] if "bids" in record else None
            sums[seat] += round_points(game["rules"], deal, bid, record["tricks"][seat])
            sums[seat] += record["adjustments"][seat] if "adjustments" in record else 0
    return sums
