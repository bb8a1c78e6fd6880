import pytest

from sensors import batches
from tests.sensors.feeds import Feed


@pytest.fixture(autouse=True)
def forget_places():
    batches._remembered.cache_clear()  # revisions start again with each test


@pytest.fixture
def device(town, signed_in, work_off):
    return Feed(signed_in, work_off)
