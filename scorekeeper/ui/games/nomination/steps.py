"""What the banner and the foot say in each step of a round, and in a correction."""

from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.forced_bids import slips_left
from scorekeeper.rules.nomination.legality import barred_bid
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.rules.words import count
from scorekeeper.ui import scale, theme
from scorekeeper.ui.actions import Do
from scorekeeper.ui.games.nomination import words
from scorekeeper.ui.games.nomination.banner import ANNOUNCED_ON, Banner
from scorekeeper.ui.games.nomination.taps import Taps
from scorekeeper.ui.parts.headline import Headline
from scorekeeper.ui.parts.keys import Key
from scorekeeper.ui.table.foot import Foot, back_key, side_key

_MOST_SLIPS_LISTED = 4


def banner_for(taps: Taps) -> Banner:
    game = taps.scorer.game
    record = taps.record
    phase = taps.phase
    trump = record.deal.trump
    stage = game.round_name(taps.index)
    title = words.headline(game, record, phase)
    detail = Headline(words.special_name(record.deal) or count(record.deal.cards, "card"))
    balance = words.tricks_balance(record) if phase is Phase.COUNT else words.bids_balance(record)
    if draft := taps.scorer.draft:
        doing = "Change a bid" if phase is Phase.BID else "Tricks won"
        if draft.opened.scored:
            stage = f"Correcting round {taps.index + 1}"
        return Banner(trump, Headline(doing), stage, detail, balance, theme.BEING_EDITED)
    if phase is Phase.DEAL:
        said = Headline(f"{{}} deals {record.deal.cards}, to each player", record.dealer)
        if news := words.announcement(game, taps.index):
            return Banner(trump, title, stage, ground=ANNOUNCED_ON[news.name], news=news, said=said)
        return Banner(trump, title, stage, Headline("{} bids first", record.first), said=said)
    if record.deal.kind == "misere":
        counted = balance if phase is Phase.COUNT else None
        return Banner(trump, title, stage, detail, counted, theme.MISERE)
    if record.deal.kind == "forced-bid" and record.yet_to_bid:
        if record.by_hand and len(left := slips_left(record)) <= _MOST_SLIPS_LISTED:
            detail = Headline(f"left: {', '.join(map(str, left))}")
        return Banner(trump, title, stage, detail, ground=theme.FORCED_BID)
    leads = Headline("{} leads, and so plays first", record.first) if phase is Phase.PLAY else None
    return Banner(trump, title, stage, detail, balance, said=leads)


def foot_for(taps: Taps) -> Foot:
    if taps.scorer.draft:
        return _correcting(taps)
    steps = {Phase.DEAL: _deal, Phase.BID: _bid, Phase.PLAY: _play, Phase.COUNT: _count}
    return steps[taps.phase](taps)


def _deal(taps: Taps) -> Foot:
    index = taps.index
    kind = taps.record.deal.kind
    left = (back_key("Recount", Do(taps.recount, index - 1)),) if index else ()
    if kind == "misere":
        return Foot(left, "Start Misère", Do(taps.open, Phase.PLAY))
    if kind == "forced-bid":
        paper = side_key(
            "We drew on paper", Do(taps.open, Phase.BID), "Paper slips, we drew on paper"
        )
        return Foot((*left, paper), "Draw forced bids", Do(taps.draw, index))
    return Foot(left, "Take the bids", Do(taps.open, Phase.BID))


def _bid(taps: Taps) -> Foot:
    record = taps.record
    back = (_back(Do(taps.back_to_the_deal, taps.index)),)
    if record.deal.kind == "forced-bid":
        return Foot(back, hint="Tap the slip that each player drew")
    if barred_bid(record, taps.scorer.game.rules, record.yet_to_bid[0]) is not None:
        return Foot(hint=f"The bids can’t total {record.deal.cards}")
    return Foot(() if record.begun else back, hint="Tap each player’s bid")


def _play(taps: Taps) -> Foot:
    table = taps.scorer.table
    stored = taps.scorer.game.round_at(taps.index)
    if table.partly_shown:
        skip = side_key("Count the tricks", Do(taps.count))
        return Foot((skip,), "Open them all", Do(taps.open_every_slip))
    if not stored.begun:
        left = _back(Do(taps.open, None))
    elif stored.deal.kind == "misere" or play.slips_are_drawn(stored):
        left = Key()
    else:
        left = back_key("Change a bid", Do(taps.scorer.open, taps.index))
    return Foot((left,), "Count the tricks", Do(taps.count))


def _count(taps: Taps) -> Foot:
    back = (_back(Do(taps.open, Phase.PLAY)),)
    record = taps.record
    if not play.rest_made_it_refusal(taps.scorer.game, taps.index):
        return Foot(back, "The rest made it", Do(taps.rest_made_it, taps.index))
    if record.trick_total > record.deal.cards:
        return Foot(back, hint=f"That is more than the {record.deal.cards} dealt: change one")
    if record.deal.kind == "misere":
        return Foot(back, hint="Tap the tricks that each took")
    return Foot(back, hint="Tap what each won. A ring marks their bid")


def _correcting(taps: Taps) -> Foot:
    scorer = taps.scorer
    record = taps.record
    scored = bool(scorer.draft and scorer.draft.opened.scored)
    left = [side_key("Cancel", Do(scorer.cancel))]
    if scored and taps.phase is Phase.BID:
        left.append(side_key("Tricks", Do(taps.open, Phase.COUNT), "Change the tricks"))
    elif scored and record.deal.kind != "misere":
        left.append(side_key("Bids", Do(taps.open, Phase.BID), "Change a bid"))
    label = "Save" if scored and not taps.choices.recounting else "Done"
    barred = scorer.draft_refusal()
    instead = None
    if barred and not scorer.draft_refusal(let_stand=True):
        instead = Key(
            "Let it stand",
            "Let it stand",
            Do(scorer.save, let_stand=True),
            "lit",
            size=scale.HEADING,
        )
    return Foot(tuple(left), label, Do(scorer.save), barred, instead=instead)


def _back(press: Do) -> Key:
    return back_key("Back", press, "Back a step")
