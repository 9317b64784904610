import gc

import pytest

from tests.window.player import Player


@pytest.fixture(scope="module", autouse=True)
def lasting_objects_set_aside():
    """As at the game's start. Each new board collects garbage, and would search all that pytest holds."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def sit():
    """Opens a window on a built position, a session or, with neither, the title."""
    players = []

    def open_window(game=None, **options):
        players.append(Player(game, **options))
        return players[-1]

    yield open_window
    for player in players:
        player.close()
