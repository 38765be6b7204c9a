import pytest

from tests.seats import skirmish


@pytest.fixture
def fight(gm):
    """The GM of a fight in which it is Ranger's turn."""
    return skirmish(gm)
