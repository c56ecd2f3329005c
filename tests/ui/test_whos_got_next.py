from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from sqlmodel import update

from scorekeeper.rules import mishaps, waiting
from scorekeeper.rules.refusal import Refusal
from scorekeeper.rules.waiting import Party
from scorekeeper.store.db.tables import WaitingRow
from scorekeeper.store.games import commands as game_commands
from scorekeeper.store.games import waiting_list
from scorekeeper.store.players import commands as player_commands
from scorekeeper.ui.board import board
from scorekeeper.ui.games.bid_whist import ending
from scorekeeper.ui.games.bid_whist.sides import side_badges
from scorekeeper.when import When
from tests.support.files import stored_games
from tests.support.games import FOUR, bid_whist, nomination, with_hand
from tests.support.pages import at_table, page_at, set_up, shared_state, stored
from tests.support.screens import line_up
from tests.support.tablet import PHONE


def parties(written):
    return tuple(Party(tuple(party.split("&"))) for party in written.split())


def listed(db):
    return " ".join(board(db)["next"]).replace(" & ", "&")


async def win(page, name):
    await page.tap(f"{name} to speak", "Bid 3 uptown", "Made 3")


async def at_the_end(db, written):
    page = await at_table(db, bid_whist(target=3), size=PHONE)
    line_up(db, [Party(party.names, since=1) for party in parties(written)])
    await win(page, "Ann")
    return page


@pytest.mark.parametrize(
    ("written", "sit_down"),
    [
        ("", ""),
        ("Eve", ""),
        ("Eve&Fay Gus", "Eve Fay"),
        ("Gus Eve&Fay", "Eve Fay"),
        ("Gus Eve&Fay Hal Ivo", "Gus Hal"),
    ],
)
def test_the_next_two(written, sit_down):
    assert " ".join(waiting.challengers(parties(written))) == sit_down


async def test_the_next_two_sit_down_in_one_tap_and_the_losers_go_to_the_back(db):
    page = await at_the_end(db, "Eve&Fay Gus")
    assert page.shows("3. Bob & Dan, just lost")
    await page.tap("Eve & Fay sit down")
    assert (stored(page).players, listed(db)) == (("Ann", "Eve", "Cat", "Fay"), "Gus Bob&Dan")
    await win(page, "Ann")
    assert page.shows("2. Bob & Dan, waited 1 game") and page.shows("2 wins in a row")
    await page.tap("Bob & Dan sit down")
    await win(page, "Bob")
    assert page.shows("Ann & Cat’s run of 2 is over")
    await page.tap("Eve & Fay sit down")
    await win(page, "Eve")
    assert page.shows("Eve & Fay win") and not page.shows("run of")


async def test_a_pair_keeps_its_colour_while_it_holds_the_table(db):
    page = await at_the_end(db, "Eve&Fay Gus&Hal Ivo&Jon")
    colours = set()
    for challengers in ("Eve & Fay", "Gus & Hal", "Ivo & Jon"):
        await page.tap(f"{challengers} sit down")
        await win(page, "Fay" if challengers == "Eve & Fay" else "Eve")
        colours |= {
            b.colour
            for b in side_badges(page.app.screen.table.state.stored)
            if b.name == "Eve & Fay"
        }
    assert len(colours) == 1


async def test_a_changeover_is_undone_after_a_restart_keeping_who_arrived_since(db):
    page = await at_the_end(db, "Gus Eve&Fay Hal")
    finished = page.app.route
    await page.tap(
        "Gus & Hal sit down", "Game menu", "Players", "Who’s got next", "Someone arrived"
    )
    await page.type("Someone new", "Ivo")
    await page.tap("Put on the list")
    other = page_at(page.app.shared, page.app.route)
    await other.tap("Undo the changeover")
    await page.settle()
    assert (page.app.route, other.app.route) == (finished, finished)
    assert (listed(db), len(stored_games(db))) == ("Gus Eve&Fay Hal Ivo", 1)


async def test_a_rematch_by_mistake_is_undone_too(db):
    page = await at_the_end(db, "Eve&Fay")
    await page.tap("Rematch", "Undo the rematch")
    assert page.shows("1. Eve & Fay, just arrived")
    assert (stored(page).over, len(stored_games(db))) == (True, 1)


async def test_with_fewer_than_two_waiting_the_challengers_are_asked_for(db):
    page = await at_the_end(db, "Eve")
    await page.tap("Winners stay", "Seat Bob", "Seat Bob", "Seat Eve")
    await page.enter("Someone new", "ann")
    assert page.shows("Ann is already at the table")
    await page.tap("Seat Dan")
    assert (stored(page).players, listed(db)) == (("Ann", "Eve", "Cat", "Dan"), "Bob")


@pytest.mark.parametrize(
    ("taps", "then"),
    [
        (["3. Hal", "Move up", "Move up", "Move up"], "Hal Eve&Fay Gus"),
        (["1. Eve", "Move down"], "Gus Eve&Fay Hal"),
        (["1. Eve", "Fay left"], "Eve Gus Hal"),
        (["1. Eve", "Split up", "Pair with Hal"], "Fay Gus Eve&Hal"),
        (["Someone arrived", "Add Ivo", "Add Jon", "Put on the list"], "Eve&Fay Gus Hal Ivo&Jon"),
    ],
)
async def test_anyone_can_be_moved_dropped_or_added_in_the_middle_of_a_hand(db, taps, then):
    await at_table(db, nomination(players=("Ivo", "Jon")))
    line_up(db, parties("Eve&Fay Gus Hal"))
    page = await at_table(db, bid_whist())
    await page.tap("Ann to speak", "Bid 3 uptown", "Game menu", "Players", "Who’s got next", *taps)
    await page.tap("Done", "Made 3")
    assert (listed(db), stored(page).standing.totals) == (then, (3, 0))


async def test_the_list_follows_a_new_name_and_ends_with_the_evening(db):
    await at_the_end(db, "Eve&Fay")
    player_commands.rename(db, player_commands.called(db, "Eve").id, "Evie")
    assert listed(db) == "Evie&Fay"
    with db.writing() as session:
        session.exec(update(WaitingRow).values(changed=datetime.now(UTC) - timedelta(days=1)))
    assert listed(db) == ""


async def test_someone_who_takes_over_a_seat_changes_places_with_whoever_had_it(db):
    line_up(db, parties("Eve&Fay"))
    page = await at_table(db, bid_whist())
    await page.tap("Game menu", "Players", "Replace a player", FOUR[1])
    await page.type("Who has that seat", "Eve")
    await page.tap("Apply")
    assert listed(db) == "Fay Bob"
    await page.tap("Undo")
    assert listed(db) == "Eve&Fay"
    await page.tap("Game menu", "Players", "Replace a player", FOUR[1])
    await page.type("Who has that seat", "Zde")
    await page.tap("Apply", "Undo")
    assert listed(db) == "Eve&Fay"


async def test_a_single_takes_a_loser_as_partner_and_the_other_loser_waits(db):
    page = await at_the_end(db, "Gus Eve&Fay")
    assert page.shows("1. Gus, needs a partner")
    await page.tap("Choose who plays", "Seat Gus", "Seat Dan")
    assert (stored(page).players, listed(db)) == (("Ann", "Gus", "Cat", "Dan"), "Eve&Fay Bob")


async def test_swapping_partners_is_undone_as_a_changeover(db):
    page = await at_the_end(db, "")
    await page.tap("Swap partners")
    assert stored(page).players == ("Ann", "Cat", "Dan", "Bob")
    await page.tap("Undo the changeover")
    assert stored(page).players == FOUR


async def test_the_end_says_when_a_set_decided_it(db):
    page = await at_table(db, bid_whist(target=3), size=PHONE)
    await page.tap("Bob to speak", "Bid 4 uptown", "Set")
    assert page.shows("Bob was set on 4 uptown")


async def test_a_tablet_opens_the_list_in_one_tap(db):
    page = await at_table(db, bid_whist())
    line_up(db, parties("Eve&Fay"))
    await page.tap("Bob to speak", "Bid 3 uptown")
    assert "passed" not in page.drawn("Ann to speak")[0]
    await page.tap("Got next")
    assert page.shows("1. Eve & Fay")


def long_ago(db, players):
    game = replace(with_hand(bid_whist(target=3), 0, 3, "uptown", 9), players=players)
    return f"/game/{game_commands.create(db, game, when=When(date(2025, 1, 1)))}"


async def test_playing_on_from_an_old_game_adds_nobody_to_the_list_and_loses_nobody(db):
    line_up(db, parties("Ann&Bob Gus Eve&Fay"))
    page = page_at(shared_state(db), long_ago(db, FOUR))
    await page.tap("Winners stay", "Seat Eve", "Seat Fay")
    assert listed(db) == "Bob Gus"
    await page.tap("Undo the changeover", "Rematch", "Undo the rematch")
    assert waiting_list.load(db).waiting == parties("Ann&Bob Gus Eve&Fay")


async def test_changing_the_list_from_an_earlier_game_keeps_those_who_played_it(db):
    page = await at_table(db, bid_whist(target=3))
    first = page.app.route
    line_up(db, parties("Eve&Fay Gus"))
    await win(page, "Ann")
    await page.tap("Eve & Fay sit down", "Ann to speak", "Bid 3 uptown")
    await page.go(first)
    await page.tap("Got next", "1. Gus", "Gus left")
    assert listed(db) == "Bob&Dan"


async def test_deleting_a_changeover_puts_the_challengers_back(db):
    page = await at_the_end(db, "Eve&Fay Gus")
    await page.tap("Eve & Fay sit down", "Game menu", "Delete")
    assert (listed(db), len(stored_games(db))) == ("Eve&Fay Gus", 1)


async def test_a_next_game_with_only_a_note_in_it_is_never_thrown_away(db):
    page = await at_the_end(db, "")
    first = page.app.route
    await page.tap("Rematch", "Game menu", "Note and date")
    await page.type("Note", "Cornwall")
    await page.tap("Done")
    await page.go(first)
    await page.tap("Swap partners", "Start another as well")
    assert [each.game.note for each in stored_games(db)] == ["", "Cornwall", ""]


async def test_nobody_can_take_the_name_of_someone_who_is_waiting(db):
    await at_the_end(db, "Eve")
    with pytest.raises(Refusal, match="already"):
        player_commands.rename(db, 1, "Eve")


async def test_a_game_started_from_home_loses_nobody(db):
    page = await at_the_end(db, "Eve&Fay Gus")
    await page.go("/new/bid-whist")
    await page.tap("Seat Ann", "Seat Gus", "Seat Cat", "Seat Eve", "Start game")
    assert listed(db) == "Fay Bob&Dan"


async def test_deleting_a_game_that_has_begun_puts_its_challengers_back(db):
    page = await at_the_end(db, "Eve&Fay Gus")
    await page.tap("Eve & Fay sit down", "Ann to speak", "Bid 3 uptown", "Game menu", "Delete")
    await page.tap("Who’s got next, Eve & Fay · Gus")
    assert page.shows("Ann & Cat win") and "Eve & Fay sit down" in page.buttons()


async def test_deleting_the_evenings_only_game_leaves_its_players_here(db):
    page = await at_the_end(db, "Eve")
    await page.tap("Game menu", "Delete")
    assert [party.name for party in waiting_list.load(db).waiting] == [
        *("Eve", "Ann & Cat", "Bob & Dan")
    ]


async def test_someone_who_has_left_stays_off_the_list_until_they_sit_down_again(db):
    page = await at_the_end(db, "Eve&Fay")
    await page.tap("Eve & Fay sit down", "Game menu", "Players", "Who’s got", "1. Bob", "Bob left")
    await page.tap("Done", "Undo the changeover", "Eve & Fay sit down")
    assert listed(db) == "Dan"


@pytest.mark.parametrize("typed", ["Kim & Lee", "Kim&Lee", "Kim and Lee"])
async def test_a_pair_can_be_typed_as_it_is_said(db, typed):
    page = await at_the_end(db, "")
    await page.tap("Someone arrived")
    await page.type("Someone new", typed)
    await page.tap("Put on the list", "Kim & Lee sit down")
    assert stored(page).players == ("Ann", "Kim", "Cat", "Lee")


async def test_set_up_puts_a_fifth_name_on_the_list(db):
    page = await set_up(db, ["Ann & Cat"], "bid-whist")
    assert page.shows("Type one name at a time")
    await page.enter("Someone new", *FOUR, "Eve", "Kim & Lee", "Zed")
    await page.tap("Seat Zed")
    await page.type("Someone new", "Fay")
    await page.tap("Start game")
    assert (stored(page).players, listed(db)) == (FOUR, "Eve Kim&Lee Fay")


async def test_any_four_can_be_seated_after_a_game_that_nobody_won(db):
    page = await at_table(db, bid_whist())
    line_up(db, parties("Eve&Fay Gus"))
    await page.tap("Game menu", "End the game", "Stop early", "Choose who plays")
    await page.tap("Seat Eve", "Seat Fay", "Seat Gus", "Seat Ann")
    assert (stored(page).players, listed(db)) == (("Eve", "Gus", "Fay", "Ann"), "Cat Bob&Dan")


@pytest.mark.parametrize(
    ("said", "waits"),
    [
        ([], "Cat Bob&Dan"),
        (["Cat has left"], "Bob&Dan"),
        (["Cat has left", "Cat is still here"], "Cat Bob&Dan"),
    ],
)
async def test_a_winner_who_gets_up_waits_unless_they_have_left(db, said, waits):
    page = await at_the_end(db, "Eve&Fay Gus")
    await page.tap("Choose who plays", "Seat Cat")
    assert page.shows("Who partners Ann?") and page.shows("Cat will wait to play.")
    await page.tap(*said, "Seat Gus", "Seat Eve", "Seat Fay")
    assert (stored(page).players, listed(db)) == (("Ann", "Eve", "Gus", "Fay"), waits)


async def test_a_rematch_that_has_only_been_given_other_rules_is_not_replaced_unasked(db):
    page = await at_the_end(db, "")
    first = page.app.route
    await page.tap("Rematch", "Game menu", "Rules and rounds", "Change the rules")
    await page.tap("Traditional", "Apply")
    await page.go(first)
    await page.tap("Swap partners")
    assert page.shows("A game is already on")


async def test_a_rematch_of_an_earlier_game_asks_first_while_another_is_on(db):
    page = await at_the_end(db, "Eve&Fay")
    first = page.app.route
    await page.tap("Eve & Fay sit down", "Ann to speak", "Bid 3 uptown")
    second = page.app.route
    await page.go(first)
    await page.tap("Rematch")
    assert page.shows("A game is already on") and len(stored_games(db)) == 2
    await page.tap("Go to that game")
    assert (page.app.route, listed(db)) == (second, "Bob&Dan")


async def test_the_end_is_never_drawn_with_another_yellow_key(db, monkeypatch):
    yellow_keys = []
    draw_foot = ending.draw_foot
    monkeypatch.setattr(
        ending,
        "draw_foot",
        lambda foot, size: yellow_keys.append(foot.label) or draw_foot(foot, size),
    )
    await at_the_end(db, "Eve&Fay")
    assert set(yellow_keys) == {"Eve & Fay sit down"}


async def test_undoing_a_changeover_forgets_the_names_that_were_typed_for_it(db):
    page = await at_the_end(db, "")
    await page.tap("Winners stay")
    await page.enter("Someone new", "Kmi & Lee")
    await page.tap("Undo the changeover")
    assert listed(db) == ""


async def test_tidying_up_an_old_game_puts_nobody_on_the_list(db):
    old = replace(bid_whist(), players=("Gus", "Hal", "Ivo", "Jon"))
    route = f"/game/{game_commands.create(db, old, when=When(date(2025, 1, 1)))}"
    await page_at(shared_state(db), route).tap("Game menu", "End the game", "Stop early")
    await at_the_end(db, "")
    assert listed(db) == ""
    page = await set_up(db, FOUR, "bid-whist")
    await page.tap("Start game")
    assert listed(db) == ""


async def test_nobody_who_is_playing_at_a_second_table_is_waiting(db):
    one = await at_table(db, bid_whist(target=3))
    line_up(db, parties("Eve&Fay"))
    other = page_at(one.app.shared, "/new/bid-whist")
    await other.enter("Someone new", "Gus", "Hal", "Ivo", "Jon")
    await other.tap("Start game")
    await win(one, "Ann")
    await win(other, "Gus")
    assert one.shows("2. Bob & Dan, just lost") and "Eve & Fay sit down" in one.buttons()


async def test_two_spellings_that_are_merged_wait_if_either_did(db):
    page = await at_the_end(db, "Jon John")
    await page.tap("1. Jon", "Jon left")
    player_commands.merge(db, *(player_commands.called(db, name).id for name in ("John", "Jon")))
    assert listed(db) == "Jon"


async def test_a_game_counts_as_waited_once_it_is_over(db):
    page = await at_the_end(db, "Eve&Fay")
    await page.tap("Eve & Fay sit down", "Game menu", "Players", "Who’s got next")
    assert page.shows("1. Bob & Dan, sitting out")
    await page.tap("Done")
    await win(page, "Ann")
    assert page.shows("1. Bob & Dan, waited 1 game")


async def test_after_a_shared_win_every_chair_is_free(db):
    level = with_hand(with_hand(bid_whist(), 0, 3, "uptown", 9), 1, 3, "uptown", 9)
    page = await at_table(db, mishaps.finish_here(level))
    await page.tap("Choose who plays")
    assert page.shows("? & ? against ? & ?")
