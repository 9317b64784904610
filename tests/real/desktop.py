"""A real window on a virtual screen, with a real pointer."""

import mmap
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from game.storage.files import BadFile
from game.storage.saves import load_save
from game.storage.session import Session
from game.ui.board.targets import button
from tests.window.player import Player
from tools.packaging.start_time import painted

END_TURN = button("end"), ("option", 0)


def until(find, seconds=40):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


class Desktop:
    def __init__(self, home):
        self.settle_in(home)
        self.frames = tempfile.TemporaryDirectory()
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(
            [*command, "-fbdir", self.frames.name], stdout=subprocess.PIPE, text=True
        )
        self.environment = os.environ | {
            "DISPLAY": f":{self.server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        with Path(self.frames.name, "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.program = None

    def settle_in(self, home):
        """`home` is where the game is expected to keep its settings and saves."""
        self.home = home
        home.mkdir(parents=True, exist_ok=True)
        settings = 'speed = "instant"\nrelic_pause = "never"\nlanguage = "en"\nseen = ["welcome"]\n'
        (home / "settings.toml").write_text(settings, encoding="utf-8")

    def become(self, user):
        """Nothing but this user's home folder tells the game where to save."""
        for name in "REIGN_OF_CTHULHU_HOME", "XDG_DATA_HOME", "PYTHONPATH":
            self.environment.pop(name, None)
        self.environment["HOME"] = str(user)
        self.settle_in(user / ".local/share/reign-of-cthulhu")

    def close(self):
        self.kill()
        self.server.terminate()
        self.server.communicate()
        self.frames.cleanup()

    def kill(self):
        if self.program:
            self.program.kill()
            self.program.wait()

    def xdotool(self, *arguments):
        command = [shutil.which("xdotool"), *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--class", ".").split()

    def start(self, *command, **options):
        until(lambda: not painted(self.screen))
        self.program = subprocess.Popen([*command, "--size", "1280x720"], env=self.environment, **options)
        # A click before the first frame would meet no control.
        until(lambda: painted(self.screen) or self.program.poll() is not None)
        assert self.program.poll() is None, "the program stopped"
        self.window = until(self.windows)[-1]

    def newest_save(self):
        return max(self.home.glob("saves/*.json"), key=os.path.getmtime, default=None)

    def saved(self):
        try:
            return (path := self.newest_save()) and load_save(path)
        except BadFile as error:
            raise AssertionError("a save was unreadable while it was being written") from error

    def pixels(self, keys, on_title=False):
        """Where these controls are, found on a copy of the saved game in a window of the test's own."""
        session = None
        if not on_title:
            session = Session.resume(self.newest_save())
            session.store = lambda: None
        double, found = Player(session, relic_pause="never"), []
        for key in keys:
            found.append(double.find(key))
            if not on_title:
                double.click(key)
        double.close()
        return found

    def click_until_saved(self, pixels):
        before = self.saved().history.played
        for x, y in pixels:
            self.xdotool("mousemove", "--window", self.window, x, y, "sleep", 0.1, "click", 1, "sleep", 0.3)
        until(lambda: self.saved().history.played > before)

    def play_a_turn(self, *command, **options):
        self.start(*command, "play", "--seed", "4", "--investigators", "doctor,hunter", **options)
        until(self.saved)
        self._end_turn(2)

    def play_with_a_teammate_and_load(self, *command, **options):
        team = "--investigators", "doctor,hunter", "--computers", "2"
        self.start(*command, "play", "--seed", "4", *team, **options)
        until(self.saved)
        self._end_turn(3)
        self.xdotool("windowkill", self.window)  # Under Wine the game is no child of ours.
        self.kill()
        self.start(*command, "play", "--load", self.newest_save(), **options)
        self.click_until_saved(self.pixels(END_TURN))
        assert self.saved().state.turn >= 3

    def _end_turn(self, next_turn):
        self.click_until_saved(self.pixels(END_TURN))
        until(lambda: self.saved().state.turn == next_turn)
