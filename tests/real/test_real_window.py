import sys

import pytest

from game.engine.state import Setup
from game.storage.session import Session
from game.ui.board.targets import Target
from tests.table import miskatonic

pytestmark = pytest.mark.tools


def test_killed_in_a_prompt_it_continues_at_that_prompt(desktop):
    session = Session.begin(miskatonic(), Setup(1, 3, draft=True))
    session.store()
    session.autosave.wait()
    for drafted in 1, 2:
        role = desktop.saved().state.stack[-1].roles[0]
        pixels = desktop.pixels(["continue"], on_title=True) + desktop.pixels([Target("tray", what=role)])
        desktop.start(sys.executable, "-m", "game")
        desktop.click_until_saved(pixels)
        desktop.kill()
        state = desktop.saved().state
        assert state.team[drafted - 1].role == role
        assert (state.stack[-1].tag, state.stack[-1].seat) == ("draft", drafted)
