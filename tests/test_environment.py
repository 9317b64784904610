"""The game starts, plays and saves whatever the folders' names, the locale and the permissions."""

import os
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest

from game.storage.saves import load_save
from tests.real.places import (
    ASCII_LOCALE,
    INSTALL_NAME,
    ROOT,
    USER_NAME,
    copy_sources,
    latin_1_locale,
    set_writable,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets up Linux's folders and locales")

PLAY_A_TURN = """
from game.__main__ import restart_in_utf_8

restart_in_utf_8()

from game.engine.state import Setup
from game.storage.session import Session
from game.ui.board.targets import button
from tests.table import miskatonic
from tests.window.player import Player

session = Session.begin(miskatonic(), Setup(4, investigators=("doctor", "hunter")))
player = Player(session, sound=True, relic_pause="never")
player.click(button("end"), ("option", 0))
player.app.change_setting("music_volume", 0)
player.close()
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = copy_sources(tmp_path_factory.mktemp("install") / INSTALL_NAME)
    for fonts in "fontpkg_cinzel", "fontpkg_spectral":
        shutil.copytree(files(fonts), folder / fonts)
    set_writable(folder, False)
    yield folder
    set_writable(folder, True)


@pytest.fixture
def run(checkout, tmp_path):
    """Runs Python on the read-only copy, as a user whose home is `run.user`."""
    # Root ignores permissions until it gives up that power. Another user might not reach this Python.
    humble = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if humble and (not shutil.which("setpriv") or subprocess.call([*humble, "true"])):
        pytest.skip("root cannot give up its powers here")
    assert subprocess.call([*humble, "test", "-w", checkout]) == 1

    def run(*arguments, variables=ASCII_LOCALE, **options):
        environment = os.environ | variables | {"HOME": str(run.user), "PYTHONPATH": f"{checkout}:{ROOT}"}
        for name in "REIGN_OF_CTHULHU_HOME", "XDG_DATA_HOME":
            environment.pop(name, None)
        command = [*humble, sys.executable, *arguments]
        return subprocess.run(command, env=environment, cwd=run.user, capture_output=True, **options)

    run.user = tmp_path / USER_NAME
    run.user.mkdir()
    return run


@pytest.mark.parametrize("locale", ["utf-8", "ascii", pytest.param("latin-1", marks=pytest.mark.tools)])
def test_from_a_read_only_folder_it_plays_and_saves_in_the_users_own(run, tmp_path, locale):
    if locale == "latin-1":
        variables = latin_1_locale(tmp_path)
    else:
        variables = ASCII_LOCALE if locale == "ascii" else {"LC_ALL": "C.UTF-8"}
    played = run("-c", PLAY_A_TURN, variables=variables)
    assert played.returncode == 0, played.stderr.decode(errors="replace")
    data = run.user / ".local/share/reign-of-cthulhu"
    (save,) = data.glob("saves/*.json")
    assert load_save(save).state.turn == 2
    assert (data / "settings.toml").exists()
    assert b"turn 2" in run("-m", "game", "check", save, variables=variables).stdout


def test_an_error_names_a_file_that_the_locale_cannot_spell(run):
    refused = run("-m", "game", "check", "地图.tmx")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize(
    ("arguments", "status"), [("--help", 0), ("simulate --games 4 --jobs 2", 0), ("check nowhere.tmx", 2)]
)
def test_it_needs_no_stdout_or_stderr(run, arguments, status):
    closed = run("-m", "game", *arguments.split(), preexec_fn=lambda: os.closerange(0, 3))
    assert closed.returncode == status


def test_run_py_says_why_it_cannot_install_into_a_read_only_folder(run, checkout):
    refused = run(checkout / "run.py", "--version")
    assert refused.returncode == 1
    assert b"could not be made" in refused.stderr.splitlines()[-1]
