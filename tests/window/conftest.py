import pytest

from tests.window.player import Player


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
