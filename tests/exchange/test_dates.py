from datetime import UTC, datetime

import pytest

from scorekeeper.exchange import dates
from scorekeeper.exchange.errors import BadFile
from scorekeeper.local_time import local


@pytest.mark.parametrize(
    ("typed", "day_first", "meant"),
    [
        ("2025-03-04", True, "2025-03-04 12:00"),
        ("2025/03/04", True, "2025-03-04 12:00"),
        ("03/04/2025", True, "2025-04-03 12:00"),
        ("03/04/2025", False, "2025-03-04 12:00"),
        ("Friday 14 March 2025, 7:30 pm", False, "2025-03-14 19:30"),
        ("March 2025", False, "2025-03-01 12:00"),
        ("1900-01-02T09:00", False, "1900-01-02 09:00"),
        ("14 March" + " " * 48 + "2025", False, "2025-03-14 12:00"),
    ],
    ids=lambda _: "case",
)
def test_a_typed_date_is_local_and_kept_as_utc(typed, day_first, meant):
    moment = dates.moment(typed, day_first=day_first)
    assert (f"{local(moment):%Y-%m-%d %H:%M}", moment.tzinfo is UTC) == (meant, True)


def test_midnight_with_a_zone_is_midnight():
    moment = dates.moment("2025-03-14T00:00+02:00")
    assert (moment, moment.tzinfo is UTC) == (datetime(2025, 3, 13, 22, tzinfo=UTC), True)


def test_what_is_no_date():
    typed = "14 March", "2025", "1899-12-31", "3000-01-01", "soon", "14 March" + " " * 49 + "2025"
    assert [dates.moment(text) for text in typed] == [None] * len(typed)


def test_which_comes_first():
    assert [
        dates.settle_order(typed, said)
        for typed, said in [
            (["03/04/2025", "13/04/2025"], False),
            (["03/04/2025", "04/13/2025"], True),
            (["12/11/2025"], True),
            (["11/12/2025"], False),
            (["04/04/2025", "2025-03-04"], None),
            (["13/04/2025", "04/13/2025"], None),
        ]
    ] == [True, False, True, False, False, True]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            ["03/04/25", "05/06/25"],
            "no date shows whether “03/04/25” has its day or its month first: "
            "say which with --dates day-first or --dates month-first",
        ),
        (
            ["03/04/25", "13/04/25", "14/04/25", "04/13/25"],
            "“13/04/25” has its day first but “04/13/25” its month: write them one way",
        ),
    ],
    ids=["unsettled", "both-ways"],
)
def test_an_order_that_cannot_be_settled(typed, said):
    with pytest.raises(BadFile) as complaint:
        dates.settle_order(typed, None)
    assert str(complaint.value) == said
