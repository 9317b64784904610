import pytest

from tests.real.desktop import Desktop


@pytest.fixture
def desktop(home):
    desktop = Desktop(home)
    yield desktop
    desktop.close()
