"""The archive that `run.py build` made, unpacked as a player would."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game import __version__
from game.cli import main
from tests.real.desktop import until
from tests.real.places import ASCII_LOCALE, INSTALL_NAME, ROOT, USER_NAME, latin_1_locale, set_writable
from tools.packaging.notices import MISSING

pytestmark = pytest.mark.packaged
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")

NAME = "reign-of-cthulhu"
SIMULATE = "simulate", "--seed", "1", "--games", "6", "--agent", "random", "--json"
# Root may write anywhere, so it hands the program to a user who may not.
PLAYER = (
    {"user": 65534, "group": 65534, "extra_groups": []} if os.name == "posix" and not os.geteuid() else {}
)


@pytest.fixture(scope="module")
def public():
    """Unlike pytest's own folders, one that another user can enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="module")
def folder(public):
    archives = list(ROOT.glob(f"dist/{NAME}-{__version__}-*"))
    assert archives, "run `python3 run.py build` first"
    install = public / INSTALL_NAME
    install.mkdir()
    if os.name == "nt":
        shutil.unpack_archive(archives[0], install)
    else:
        subprocess.run(["tar", "-xf", archives[0], "-C", install], check=True)
        set_writable(install, False)
        assert subprocess.call(["test", "-w", install], **PLAYER) == 1
    return next(install.iterdir())


@pytest.fixture
def program(folder):
    return folder / {"win32": f"{NAME}.com", "darwin": f"Contents/MacOS/{NAME}"}.get(sys.platform, NAME)


@pytest.fixture
def bare_desktop(desktop, public):
    """It has no Python on its path."""
    user = Path(tempfile.mkdtemp(prefix=USER_NAME, dir=public))
    desktop.become(user)
    desktop.environment["PATH"] = str(user)
    if PLAYER:
        subprocess.run(["chown", "-R", str(PLAYER["user"]), user], check=True)
    return desktop


def output(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", timeout=120, **PLAYER, **options)


def test_it_is_under_100_mb(folder):
    assert sum(path.lstat().st_size for path in folder.rglob("*")) < 100e6


def test_it_tells_its_version(program):
    assert output(program, "--version") == f"{NAME} {__version__}\n"


def test_it_has_every_asset_and_map_and_its_fonts(folder):
    packed = {path.name for path in folder.rglob("*")}
    assert {path.name for name in ("assets", "maps") for path in (ROOT / name).rglob("*")} <= packed
    assert {"Cinzel[wght].ttf", "Spectral-Medium.ttf", "Spectral-SemiBold.ttf"} <= packed


def test_it_has_every_licence_and_no_library_of_the_tests_or_tools(folder):
    notices = next(folder.rglob("THIRD-PARTY-LICENSES.txt")).read_text(encoding="utf-8")
    assert [line for line in notices.splitlines() if MISSING in line] == []
    for work in "Python 3", "pygame-ce", "PyTMX", "SDL_ttf", "fontpkg-cinzel", "fontpkg-spectral":
        assert f"=\n{work}" in notices
    for work in "numpy", "pillow", "pytest", "hypothesis":
        assert f"=\n{work} " not in notices
    assert next(folder.rglob("VERSION.txt")).with_name("LICENSE.txt").exists()


def test_its_workers_play_the_same_games_as_the_source(program, capsys):
    main(SIMULATE)
    expected, found = (
        json.loads(capsys.readouterr().out),
        json.loads(output(program, *SIMULATE, "--jobs", "2")),
    )
    assert found | {"seconds": 0} == expected | {"seconds": 0}


@on_linux
def test_its_workers_start_no_copies_of_the_game(program, bare_desktop):
    command = [program, *SIMULATE, "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    bare_desktop.program = running = subprocess.Popen(
        command, env=bare_desktop.environment, **pipes, **PLAYER
    )
    while running.poll() is None:
        assert not bare_desktop.windows()
    # A copy that outlived it would hold the pipe open, and one that failed would write to it.
    assert json.loads(running.communicate(timeout=60)[0])["games"] == 6


@on_linux
@pytest.mark.parametrize("locale", ["ascii", "latin-1"])
def test_read_only_and_with_no_python_it_plays_a_turn_and_saves(program, bare_desktop, public, locale):
    bare_desktop.environment |= ASCII_LOCALE if locale == "ascii" else latin_1_locale(public)
    bare_desktop.play_with_a_teammate_and_load(program, cwd="/", **PLAYER)


@on_linux
def test_it_needs_no_stdout_or_stderr(program, bare_desktop):
    closed = {"preexec_fn": lambda: os.closerange(0, 3), **PLAYER}
    assert subprocess.call([program, *SIMULATE, "--jobs", "2"], **closed) == 0
    assert subprocess.call([program, "check", "nowhere.tmx"], **closed) == 2
    bare_desktop.play_a_turn(program, **closed)


@on_linux
def test_a_computer_teammate_takes_a_turn_and_a_kill_leaves_no_process(program, bare_desktop):
    arguments = "play", "--seed", "4", "--computers", "all", "--language", "es"
    bare_desktop.start(program, *arguments, stdout=subprocess.PIPE, **PLAYER)
    until(lambda: (save := bare_desktop.saved()) and save.state.turn > 1)
    assert len(bare_desktop.windows()) == 1
    bare_desktop.kill()
    # The planner's process holds this pipe too, so it closes only when that has gone.
    assert bare_desktop.program.communicate(timeout=30)[0] == b""
