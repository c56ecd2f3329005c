import pytest

from scorekeeper.exchange import dates


@pytest.fixture(autouse=True)
def no_date_is_remembered():
    dates.moment.cache_clear()
