import csv

from scorekeeper.exchange import spreadsheet
from scorekeeper.rules.nomination.schedule import Deal
from tests.support.games import as_entries, bid_whist, nomination, with_hand, with_round


def rows(game, *columns):
    data = spreadsheet.write(as_entries([game]))
    assert data.startswith(b"\xef\xbb\xbf")
    table = csv.DictReader(data.decode("utf-8-sig").splitlines())
    return [tuple(row[column] for column in columns) for row in table]


def test_names_stay_text_and_scores_stay_numbers():
    game = nomination(Deal(7, "clubs", "misere"), players=("=1+1", "Zoë", 'A, "B"', "007"))
    assert rows(with_round(game, (), (2, 5, 0, 0)), "player", "points") == [
        ("'=1+1", "-4"),
        ("Zoë", "-10"),
        ('A, "B"', "0"),
        ("'007", "0"),
    ]


def test_a_hand_has_a_row_for_each_player():
    game = with_hand(bid_whist(), 1, 4, "uptown", 11)
    assert rows(game, "player", "bid", "tricks", "total") == [
        ("Ann", "", "1", "0"),
        ("Bob", "4", "11", "5"),
        ("Cat", "", "1", "0"),
        ("Dan", "", "11", "5"),
    ]
