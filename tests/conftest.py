import os

import pytest
from hypothesis import settings

from game.text.language import use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saves."""
    from game.storage import autosave

    folder = tmp_path / "home"
    monkeypatch.setenv("REIGN_OF_CTHULHU_HOME", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    yield folder
    use_language("en")
    autosave.finish_writing()
