import subprocess
import sys
import venv

import pytest

from game.engine.state import Setup
from game.storage.session import Session
from game.ui.board.choices import Target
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


def test_installed_outside_the_checkout_it_plays(desktop, tmp_path, request):
    root = request.config.rootpath
    venv.create(tmp_path / "venv", with_pip=True)
    pip = [tmp_path / "venv/bin/pip", "install", "--quiet", "-c", root / "constraints.txt", root]
    subprocess.run(pip, check=True)
    desktop.play_a_turn(tmp_path / "venv/bin/reign-of-cthulhu", cwd=tmp_path)
