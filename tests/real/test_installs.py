"""Each way to install the game from its source."""

import subprocess
import sys
import venv

import pytest

from tests.real.places import ASCII_LOCALE, INSTALL_NAME, ROOT, USER_NAME, copy_sources

pytestmark = pytest.mark.tools


def as_wheel(pip, source):
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", source.parent, source], check=True)
    return next(source.parent.glob("*.whl"))


def as_git_url(pip, source):
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in ["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "The game"]:
        subprocess.run([*git, *command], check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("offer", [as_wheel, as_git_url])
def test_installed_by_pip_it_plays_and_saves_in_the_users_data_folder(desktop, tmp_path, offer):
    install, source = tmp_path / INSTALL_NAME, copy_sources(tmp_path / "source")
    venv.create(install, with_pip=True)
    pip = [install / "bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "-c", ROOT / "constraints.txt", offer(pip, source)], check=True)
    desktop.become(tmp_path / USER_NAME)
    desktop.environment |= ASCII_LOCALE
    desktop.play_with_a_teammate_and_load(install / "bin/reign-of-cthulhu", cwd=tmp_path)


def test_run_py_plays_from_a_folder_with_a_space_and_an_accent(desktop, tmp_path):
    command = sys.executable, copy_sources(tmp_path / INSTALL_NAME) / "run.py"
    subprocess.run([*command, "--version"], check=True)
    desktop.play_a_turn(*command, cwd=tmp_path)
