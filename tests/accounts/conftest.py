import pytest

from tests.accounts.world import World


@pytest.fixture
def world(chainage, signed_in, table, work_off, tmp_path):
    return World(chainage, signed_in, table, work_off, tmp_path)
