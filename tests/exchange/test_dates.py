from datetime import UTC, date, datetime

import pytest

from scorekeeper.exchange import dates
from scorekeeper.local_time import local
from scorekeeper.store.sync.review import Review
from scorekeeper.when import When


@pytest.mark.parametrize(
    ("typed", "day_first", "day", "clock"),
    [
        ("2025-03-04", True, "2025-03-04", None),
        ("2025/03/04", True, "2025-03-04", None),
        ("03/04/2025", True, "2025-04-03", None),
        ("03/04/25", False, "2025-03-04", None),
        ("2025-03-04 00:00:00", False, "2025-03-04", None),
        ("Friday 14 March 2025, 7:30 pm", False, "2025-03-14", "19:30"),
        ("2025-03-15 00:30", False, "2025-03-14", "00:30"),
        ("14-Mar-25", False, "2025-03-14", None),
        ("March 14th, 2025 at 8pm", False, "2025-03-14", "20:00"),
        ("1900-01-02T09:00", False, "1900-01-02", "09:00"),
        ("14 March" + " " * 48 + "2025", False, "2025-03-14", None),
    ],
    ids=lambda _: "case",
)
def test_a_typed_date_is_a_day_and_perhaps_a_local_time(typed, day_first, day, clock):
    when = dates.when(dates.moment(typed, day_first=day_first))
    assert (str(when.day), when.started and f"{local(when.started):%H:%M}") == (day, clock)


@pytest.mark.parametrize("typed", ["2025/03/14 8:05 PM GMT-5", "2025-03-14T20:05-05:00"])
def test_a_time_with_a_zone_keeps_its_own_day(typed):
    started = datetime(2025, 3, 15, 1, 5, tzinfo=UTC)
    assert dates.when(dates.moment(typed)) == When(date(2025, 3, 14), started)


def test_what_is_no_date():
    typed = "14 March", "2025", "1899-12-31", "3000-01-01", "soon", "31/02/2025", "20:15"
    typed += "March 2025", "14-15 March 2025", "21/22 March", "Monday 14 March 2025", "3/4"
    assert [dates.moment(text) for text in typed] == [None] * len(typed)
    assert dates.moment("14 March" + " " * 49 + "2025") is None


@pytest.mark.parametrize(
    ("typed", "said", "day_first", "asks"),
    [
        (["03/04/2025", "13/04/2025"], "", True, False),
        (["03/04/2025", "04/13/2025"], "", False, False),
        (["03/04/2025", "04/13/2025"], "day-first", True, False),
        (["11/12/2025"], "month-first", False, False),
        (["04/04/2025", "2025-03-04"], "", None, False),
        (["13/04/2025", "04/13/2025"], "", None, False),
        (["03/04/25", "05/06/25"], "", None, True),
        (["03/04/25", "04/14/25", "13/04/25", "04/13/25"], "", None, True),
    ],
)
def test_which_comes_first(typed, said, day_first, asks):
    review = Review({"dates": said})
    settled = dates.settle_order(typed, review)
    assert [question.likelier for question in review.unanswered] == ([None] if asks else [])
    assert asks or settled == day_first
