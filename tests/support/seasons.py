"""Three years of a family's Fridays, with all that makes counting hard."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from scorekeeper.rules import mishaps, named_winner
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.round import Round
from scorekeeper.rules.past import past_result
from scorekeeper.rules.refusal import Refusal
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games.editor import Step
from scorekeeper.store.players import commands as player_commands
from scorekeeper.when import When
from tests.support.games import NAMES, any_game, club_night, store

GUESTS = "Christopher A", "Bartholomew Featherstonehaughs", "Zoë"
NOTES = "Cornwall", "Bill cheated!", "Boxing Day, at the big table, with the good cards for once"


def last_friday():
    yesterday = When.now().day - timedelta(days=1)
    return yesterday - timedelta(days=(yesterday.weekday() - 4) % 7)


def _past(dice):
    """Its totals lie close, so that there are ties."""
    names = dice.sample([*NAMES[:6], dice.choice(GUESTS)], 4)
    if dice.random() < 0.3:
        return past_result(BidWhistGame, [((*names[:2],), 7), ((*names[2:],), dice.randint(0, 6))])
    scores = [((name,), dice.randint(88, 92)) for name in names]
    game = past_result(NominationGame, scores, dice.choice(["", "", "Oh Hell"]))
    if game.tied_columns and dice.random() < 0.5:
        return named_winner.name(game, game.tied_columns[-1])
    return replace(game, past_leavers=(0,)) if dice.random() < 0.2 else game


def _with_mishaps(dice):
    return replace(any_game(dice), rules_name="Friday rules")


def _corrected(game, dice):
    index = dice.randrange(game.in_hand)
    record = game.rounds[index]
    tricks = record.tricks[::-1] if isinstance(record, Round) else dice.randint(0, 12)
    return mishaps.correct(game, index, record, replace(record, tricks=tricks))


def three_years(folder, dice, games=90):
    """Two games a night. Some are then corrected, undone or deleted, and a spelling is merged."""
    db, uids = store(folder), []
    for number in reversed(range(games)):
        game = dice.choice([_past, _with_mishaps, club_night])(dice)
        if number % 5 == 4:
            game = replace(game, players=tuple(n.replace("Ann", "Anne") for n in game.players))
        if number % 7 == 1:
            game = mishaps.write_note(game, NOTES[min(number // 7, 2)])
        day = last_friday() - timedelta(weeks=number // 2 * 312 // games)
        started = datetime.combine(day, time(20 - number % 2), UTC)
        uids.append(game_commands.create(db, game, when=When(day, started)))
    for uid in dice.sample(uids[:-2], games // 2):
        if game_commands.load(db, uid).stored.game.in_hand:
            with suppress(Refusal):
                game_commands.change(db, uid, Step("a correction"), lambda g: _corrected(g, dice))
        for redo in [False, True][: dice.randrange(3)]:
            game_commands.undo_or_redo(db, uid, redo=redo)
        for change in [game_commands.delete_game, game_commands.bring_back][
            : dice.choice([0, 0, 1, 2])
        ]:
            change(db, uid)
    ids = {player.name: player.id for player in player_commands.known(db)}
    player_commands.merge(db, ids["Anne"], ids["Ann"])
    return db
