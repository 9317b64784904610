"""Game after game with every module in one window, at instant speed. It prints the memory every ten minutes.

`xvfb-run python -m tests.window.marathon 120` plays for two hours. `greedy` clicks, and every fifth game is left to
the computer teammates.
"""

import os
import sys
import tempfile
import time
from itertools import count
from random import Random

import psutil

from game.ai.agents import AGENTS
from game.engine.state import Setup
from game.modules import EXPANSION
from game.storage.session import Session
from game.ui.launch import open_app
from game.ui.scenes.ending import EndingScene
from tests.table import miskatonic
from tests.window.player import Player

REPORT_SECONDS, PAUSE = 600, 0.05


def play_out(player, seed):
    players, chance = 2 + seed % 3, Random(seed)
    computers = tuple(range(players)) if seed % 5 == 0 else ()
    player.open(
        Session.begin(miskatonic(), Setup(seed, players, modules=tuple(EXPANSION)), computers=computers)
    )
    while not isinstance(player.scene, EndingScene):
        if not computers and player.play.waiting and not player.game.outcome:
            player.do(AGENTS["greedy"](player.game, chance))
        player.look(PAUSE)
        time.sleep(PAUSE)
        yield


def run(minutes):
    player, window = Player(), psutil.Process()
    player.close()
    player.app = open_app(None, (1920, 1080), "en")  # As the game itself starts.
    player.app.settings.speed = "instant"
    player.app.sound.start()
    began, reports, most = time.monotonic(), 1, (0, 0)
    for games in count():
        for _ in play_out(player, games):
            sizes = window.memory_info().rss, sum(child.memory_info().rss for child in window.children())
            most = tuple(map(max, most, sizes))
            if (seconds := time.monotonic() - began) >= reports * REPORT_SECONDS:
                print(
                    f"{seconds / 60:.0f} min, {games} games, {player.clicks} clicks:",
                    f"window {most[0] / 1e6:.0f} MB, planner {most[1] / 1e6:.0f} MB",
                    flush=True,
                )
                reports, most = reports + 1, (0, 0)
            if seconds >= minutes * 60:
                player.close()
                return


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(
            SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0", REIGN_OF_CTHULHU_HOME=home
        )
        run(float(sys.argv[1]))
