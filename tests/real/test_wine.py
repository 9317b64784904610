"""The archive that tools/packaging/wine.sh made, in a Wine that has no Python."""

import json
import os
import shutil
import subprocess

import pytest

from game import __version__
from tests.real.places import INSTALL_NAME, ROOT, USER_NAME
from tools.packaging.notices import MISSING

pytestmark = pytest.mark.wine

WINDOWED, CONSOLE = 2, 3  # A Windows program's subsystem.


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    install = tmp_path_factory.mktemp("install") / INSTALL_NAME
    shutil.unpack_archive(next(ROOT.glob(f"dist/windows/*-{__version__}-*.zip")), install)
    return install / "reign-of-cthulhu"


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    """The variables of a new Windows 10, whose code page is 1252."""
    prefix = tmp_path_factory.mktemp("wine")
    variables = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    variables |= {"LC_ALL": "C.UTF-8", "USER": USER_NAME, "SDL_VIDEODRIVER": "windows"}
    environment = os.environ | variables | {"DISPLAY": ""}
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment, check=True)
    subprocess.run(["wineserver", "--wait"], env=environment, check=True)
    yield variables
    subprocess.run(["wineserver", "--kill"], env=environment)
    subprocess.run(["wineserver", "--wait"], env=environment)
    shutil.rmtree(prefix)


@pytest.fixture
def windows(desktop, wine):
    desktop.environment |= wine
    del desktop.environment["REIGN_OF_CTHULHU_HOME"]
    yield desktop
    subprocess.run(["wineserver", "--kill"], env=desktop.environment)


@pytest.mark.parametrize(("suffix", "subsystem"), [("exe", WINDOWED), ("com", CONSOLE)])
def test_only_the_terminals_program_asks_for_a_console(folder, suffix, subsystem):
    image = (folder / f"reign-of-cthulhu.{suffix}").read_bytes()
    assert image[image.index(b"PE\0\0") + 92] == subsystem


def test_it_has_every_licence(folder):
    assert MISSING not in (folder / "THIRD-PARTY-LICENSES.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("suffix", ["exe", "com"])
def test_its_workers_play_and_start_no_copies_of_the_game(folder, windows, suffix):
    command = ["wine", folder / f"reign-of-cthulhu.{suffix}", "simulate", "--games=6", "--jobs=2", "--json"]
    done = subprocess.run(command, env=windows.environment, input=b"", capture_output=True, timeout=120)
    assert json.loads(done.stdout)["games"] == 6
    assert not windows.windows()


def test_started_as_by_a_double_click_it_plays_a_turn_and_saves(folder, windows, wine, tmp_path):
    users = tmp_path.joinpath(wine["WINEPREFIX"], "drive_c/users")
    windows.settle_in(users / USER_NAME / "AppData/Local/reign-of-cthulhu")
    windows.play_with_a_teammate_and_load(
        "wine", "start", "/wait", "/unix", folder / "reign-of-cthulhu.exe", cwd="/"
    )
