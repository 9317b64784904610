"""Each screen to its first frame, and each command to its end, on small and large inputs.

With `PROGRAM` set to a packaged program, the commands run that.
"""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from attrs import evolve

from game.ai.agents import AGENTS
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.engine.state import Setup
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from game.storage.records import add_record, record_of
from game.storage.session import Session
from game.ui.app import FRAME_RATE
from game.ui.board.scene import BoardScene
from game.ui.launch import open_app
from tools.bench.window import ALL_MODULES, HD, ULTRA_HD
from tools.large_map import write_large_map

MANY = 1000
LONG_CAMPAIGN = Path(__file__).parents[2] / "saves/samples/format-3-campaign-last-battle.json"
Figures = Iterator[tuple[str, str]]


def _timed(label: str, act: Callable[[], object]) -> tuple[str, str]:
    began = time.perf_counter()
    act()
    return label, f"{time.perf_counter() - began:.2f} s"


def _finished_game() -> Session:
    session, chance = Session.begin(load_map(DEFAULT_MAP), Setup(77, 4, modules=ALL_MODULES)), Random(77)
    while not session.game.outcome:
        session.decide(AGENTS["greedy"](session.game, chance))
    session.autosave.wait()
    return session


def _screens(size: tuple[int, int], finished: Session, campaign: Path, large_map: Path) -> Figures:
    app = open_app(None, size)
    screens = app.screens

    def shown(label: str, act: Callable[[], object]) -> tuple[str, str]:
        def until_sharp() -> None:
            act()
            app.step(0)
            app.step(1)

        return _timed(f"{size[0]}x{size[1]}: {label}", until_sharp)

    def deal(path: Path, modules: tuple[str, ...] = ()) -> None:
        screens.board(Session.begin(load_map(path), Setup(78, 4, modules=modules)))

    def board() -> BoardScene:
        scene = app.scenes[0]
        assert isinstance(scene, BoardScene)
        return scene

    app.settings.speed = "instant"
    yield shown(f"title, {MANY} saves", screens.title)
    dialogs: dict[str, Callable[[], object]] = {
        "new game": screens.new_game,
        "settings": screens.settings,
        "rulebook": screens.rulebook,
        "campaigns": screens.campaigns,
        f"load screen, {MANY} saves": screens.library,
        f"records, {MANY} games": screens.records,
        "replay of a whole game, all modules": partial(screens.replay, finished),
    }
    for label, act in dialogs.items():
        yield shown(label, act)
        app.pop()
        app.step(0)
    yield shown("deal a base game", partial(deal, DEFAULT_MAP))
    yield shown(
        "deal on 240 locations, all but town", partial(deal, large_map, ("mythos", "scars", "otherworlds"))
    )
    yield shown("deal with all modules", partial(deal, DEFAULT_MAP, ALL_MODULES))
    for _ in range(3 * FRAME_RATE):
        app.step(1 / FRAME_RATE)
        time.sleep(1 / FRAME_RATE)
    yield shown("first zoom, 3 s later", lambda: board().table.map_view.zoom(3))
    yield shown("look at the hills", lambda: board().table.stage.camera.look_across())
    yield shown("open a campaign in its last chapter", partial(screens.open_save, campaign))
    yield shown("open a finished game, to its ending", partial(screens.board, finished))
    app.thinker.stop()
    app.window.destroy()


def _commands(campaign: Path, large_map: Path) -> Figures:
    program = [os.environ["PROGRAM"]] if "PROGRAM" in os.environ else [sys.executable, "-m", "game"]
    commands: dict[str, Sequence[str | Path]] = {
        "--version": ["--version"],
        "check, the usual map": ["check", DEFAULT_MAP],
        "check, 240 locations": ["check", large_map],
        "check, a campaign's files": ["check", DEFAULT_CAMPAIGN],
        "check, a campaign's save": ["check", campaign],
        "simulate, 1000 random games": shlex.split("simulate --seed 79 --games 1000"),
        "simulate, 1000 random games, all modules": shlex.split(
            "simulate --seed 79 --games 1000 --modules all"
        ),
        "simulate, a planner's game on 240 locations": [
            *shlex.split("simulate --seed 79 --games 1 --agent planner --map"),
            large_map,
        ],
        "simulate, a greedy campaign": shlex.split("simulate --seed 79 --games 1 --agent greedy --campaign"),
    }
    for label, arguments in commands.items():
        yield _timed(label, partial(subprocess.run, [*program, *arguments], check=True, capture_output=True))


def measure() -> Figures:
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    home, finished = Path(os.environ["REIGN_OF_CTHULHU_HOME"]), _finished_game()
    campaign, large_map = Path(shutil.copy(LONG_CAMPAIGN, home)), write_large_map(home)
    for copy in range(MANY - 1):
        shutil.copy(finished.autosave.path, finished.autosave.path.with_name(f"{copy}.json"))
    record = record_of(finished, date.today())
    for game in range(MANY):
        add_record(evolve(record, game=str(game)))
    yield from _commands(campaign, large_map)
    for size in HD, ULTRA_HD:
        yield from _screens(size, finished, campaign, large_map)
