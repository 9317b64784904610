"""Frames, clicks, resizes, idling and memory, through the real main loop on a crowded late board.

It uses the display that it is given; `xvfb-run -s "-screen 0 3840x2160x24"` gives it one.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
import pygame

from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.state import Setup, State
from game.expansion.mythos.arrivals import counted_monsters, monster_limit
from game.expansion.mythos.monsters import Mythos, cup
from game.expansion.town.conditions import CONDITIONS
from game.expansion.town.gear import Gear, Town, pull
from game.modules import EXPANSION, rules_for
from game.rules import new_game
from game.rules.turn import TakeAction
from game.storage.folders import DEFAULT_MAP
from game.storage.hills import map_for
from game.storage.maps import load_map
from game.storage.saves import Label
from game.storage.scenery import GameMap
from game.storage.session import Session
from game.ui.app import FRAME_RATE, App
from game.ui.board.scene import BoardScene
from game.ui.board.targets import Target, button
from game.ui.board.team_play import TeamPlay
from game.ui.launch import open_app
from tools.large_map import write_large_map
from tools.soak import late_position

HD, ULTRA_HD = (1920, 1080), (3840, 2160)
ALL_MODULES = tuple(EXPANSION)
FRAMES = 7200  # Two minutes of play.


def _load_sheets(state: State, rules: Rules, chance: Random) -> None:
    """Ten cards of gear each, and every Condition."""
    town = Town.of(state)
    town.conditions[:] = CONDITIONS
    # A card that lowers a maximum would need its holder's counters cut to match.
    spare = [
        card
        for deck in town.decks
        for card in deck.cards
        if min(rules.deck(Gear)[card].bonus.values(), default=0) >= 0
    ]
    for index, card in enumerate(chance.sample(spare, 10 * len(state.team))):
        pull(state, card)
        state.team[index % len(state.team)].kit += (card,)


def _fill_the_towns(game: Game, chance: Random) -> None:
    for name in chance.sample(cup(game), monster_limit(game) - counted_monsters(game)):
        Mythos.of(game.state).monsters[name] = chance.choice(game.routes.places)


def crowded_session(game_map: GameMap, seed: int, modules: tuple[str, ...] = ()) -> Session:
    """A late game of four, with every Shoggoth but one and most cultists on the board."""
    game_map = map_for(game_map, modules)
    rules, chance = rules_for(game_map.board, modules), Random(seed)
    game = new_game(rules, Setup(seed, 4, modules=modules))
    while not isinstance(game.question, TakeAction):
        game.apply(game.legal_actions()[0])
    state = late_position(game, chance).state
    while state.cultist_supply > 6:
        place = chance.choice(rules.routes.places)
        if state.cultists[place] < 3:
            state.cultists[place] += 1
            state.cultist_supply -= 1
    while state.shoggoth_supply > 1:
        state.shoggoths.append(chance.choice(rules.routes.places))
        state.shoggoth_supply -= 1
    if Town.tag in state.parts:
        _load_sheets(state, rules, chance)
    if Mythos.tag in state.parts:
        _fill_the_towns(Game(rules, state), chance)
    return Session.at(game_map, rules, state, Label())


class Bot:
    """Clicks whatever glows, and starts another game when one ends."""

    def __init__(self, game_map: GameMap, size: tuple[int, int], modules: tuple[str, ...] = ()) -> None:
        self.game_map, self.modules, self.chance, self.games = game_map, modules, Random(0), 0
        self.app = open_app(lambda: crowded_session(game_map, 0, modules), size)
        self.app.sound.start()
        self.app.sound.wait()
        self.app.step(0)

    def close(self) -> None:
        self.app.window.destroy()

    def click(self) -> bool:
        app = self.app
        scene = app.scenes[-1]
        if not isinstance(scene, BoardScene):
            self.games += 1
            app.screens.board(crowded_session(self.game_map, self.games, self.modules))
            app.step(0)
            return False
        if not scene.play.waiting or app.canvas.is_behind:
            return False
        spots = [
            spot
            for spot in app.pointer.spots
            if spot.lit
            and isinstance(spot.key, tuple)
            and (spot.key[0] in ("option", "sheet") or isinstance(spot.key[0], Target))
        ]
        ends = [spot for spot in spots if spot.key in ((button("end"), 0), (button("pass"), 0))]
        spot = self.chance.choice(ends if ends and self.chance.random() < 0.3 else spots)
        position = tuple(round(value * app.canvas.scale) for value in spot.box.center)
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            pygame.event.post(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))
        return True

    def timed_step(self) -> float:
        began = time.perf_counter()
        self.app.step(1 / FRAME_RATE)
        return (time.perf_counter() - began) * 1000


def _spread(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[98]:.1f} ms"


def frames(
    game_map: GameMap, size: tuple[int, int], modules: tuple[str, ...] = ()
) -> Iterator[tuple[str, str]]:
    bot, times, clicks = Bot(game_map, size, modules), list[float](), []
    while len(times) < FRAMES:
        clicked = bot.click()
        if isinstance(bot.app.scenes[-1], BoardScene):
            times.append(bot.timed_step())
            clicks += times[-1:] * clicked
    bot.close()
    where = f"{size[0]}x{size[1]}, {len(game_map.board.locations)} locations" + ", all modules" * bool(
        modules
    )
    yield f"Frame at {where}", _spread(times)
    yield f"Click to changed frame at {where}", f"median {median(clicks):.1f} ms, worst {max(clicks):.1f} ms"


def _resize(app: App, size: tuple[int, int]) -> tuple[float, float]:
    """Seconds to a stretched frame, and to a sharp one."""
    app.window.size = size
    began, stretched, pace = time.perf_counter(), 0.0, pygame.Clock()
    while not stretched or app.resizing:
        app.step(pace.tick(FRAME_RATE) / 1000)
        stretched = stretched or time.perf_counter() - began
    return stretched, time.perf_counter() - began


def _share_of_core(app: App, seconds: float = 4) -> str:
    pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), loops=1)
    began, app.running = time.process_time(), True
    app.run()
    return f"{(time.process_time() - began) / seconds:.1%} of a core"


def _waiting(game_map: GameMap) -> Iterator[tuple[str, str]]:
    bot = Bot(game_map, HD)
    app = bot.app
    times = [_resize(app, size) for size in ((1280, 720), HD, (2560, 1080), (1024, 768), HD)]
    yield (
        "Resize, worst of 5",
        "stretched in {:.3f} s, sharp in {:.3f} s".format(*map(max, zip(*times, strict=True))),
    )
    _share_of_core(app, 2)
    for label, event in (
        ("Waiting at 1080p", pygame.WINDOWFOCUSGAINED),
        ("Waiting, unfocused", pygame.WINDOWFOCUSLOST),
        ("Waiting, minimised", pygame.WINDOWMINIMIZED),
    ):
        pygame.event.post(pygame.Event(event))
        yield label, _share_of_core(app)
    for event in pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED:
        pygame.event.post(pygame.Event(event))
    app.settings.reduced_motion = True
    yield "Waiting, reduced motion", _share_of_core(app)
    bot.close()


def _while_thinking(game_map: GameMap) -> Iterator[tuple[str, str]]:
    """The same still board in real time, while a teammate thinks and while it is told to wait.

    The frames that paint a new board, or change it from waiting to thinking, count for neither.
    """
    bot, pace = Bot(game_map, HD), pygame.Clock()
    times: dict[bool, list[float]] = {True: [], False: []}
    for seed in range(12):
        session = crowded_session(game_map, seed)
        session.relabel(computers=(0, 1, 2, 3))
        bot.app.screens.board(session)
        scene = bot.app.scenes[-1]
        assert isinstance(scene, BoardScene) and isinstance(scene.play, TeamPlay)
        crew = scene.play.crew
        for crew.held, most in (True, 40), (False, 120):
            for frame in range(most):
                if crew.intent or session.history.played > 1:
                    break
                pace.tick(FRAME_RATE)
                pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
                took = bot.timed_step()
                times[crew.held] += [took] * (frame >= (10 if crew.held else 1))
    bot.app.thinker.stop()
    bot.close()
    yield "Frame at 1080p while a teammate thinks", _spread(times[False])
    yield "Frame at 1080p while none does", _spread(times[True])


def _memory(game_map: GameMap, modules: tuple[str, ...]) -> tuple[str, str]:
    bot, sizes, process = Bot(game_map, HD, modules), [0.0] * 20, psutil.Process()
    while (games := bot.games) < len(sizes):
        bot.click()
        bot.app.step(0.25)
        if bot.games > games:
            for size in (1300 + 10 * games, 760), HD:
                _resize(bot.app, size)
        sizes[games] = max(sizes[games], process.memory_info().rss / 1e6)
    bot.close()
    return (
        f"Memory at 1080p{', all modules' * bool(modules)}, most in games 1-10 and 11-20",
        f"{max(sizes[:10]):.0f} MB, {max(sizes[10:]):.0f} MB",
    )


def _start_up() -> tuple[str, str]:
    script = (
        "import os, game.cli, game.ui.app; game.ui.app.App.run = lambda app: os._exit(0); game.cli.main()"
    )
    times = []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", script, "--size", "1920x1080"], check=True)
        times.append(time.perf_counter() - began)
    return "Start to title screen, with a game to continue", f"median {median(times):.2f} s"


def measure() -> Iterator[tuple[str, str]]:
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    game_map = load_map(DEFAULT_MAP)
    for modules in (), ALL_MODULES:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # No other run has grown its heap.
            yield fresh.submit(_memory, game_map, modules).result()
    yield from frames(game_map, HD)
    yield from frames(game_map, HD, ALL_MODULES)
    with tempfile.TemporaryDirectory() as folder:
        yield from frames(load_map(write_large_map(Path(folder))), HD)
    yield from _waiting(game_map)
    yield from _while_thinking(game_map)
    yield from frames(game_map, ULTRA_HD)
    yield _start_up()
