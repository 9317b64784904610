"""Random clicks, keys, wheel turns and resizes. A long run: `python -m tests.window.monkey 20000`."""

import os
import sys
import tempfile
from random import Random

import pygame

from game.engine.state import Setup
from game.modules import SWITCHES
from game.storage.session import Session
from game.ui.board.scene import BoardScene
from tests.table import miskatonic
from tests.window.player import Player

KEYS = [getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")]
USED_KEYS = [
    pygame.K_TAB,
    pygame.K_RETURN,
    pygame.K_ESCAPE,
    pygame.K_LEFT,
    pygame.K_UP,
    *b"bgftspezyrdhwok+-",
]


def poke(player, chance):
    width, height = player.app.window.size
    anywhere = chance.randrange(-5, width + 5), chance.randrange(-5, height + 5)
    lit = [spot for spot in player.app.pointer.spots if spot.click and spot.lit]
    kind = chance.random()
    if kind < 0.45 and lit:
        player.click_at(player.pixel_of(chance.choice(lit)) or anywhere)
    elif kind < 0.62:
        player.click_at(anywhere, chance.choice([1, 1, 1, 2, 3, 4]))
    elif kind < 0.84:
        player.press(
            chance.choice(chance.choice([KEYS, USED_KEYS])), mod=chance.choice([0, 0, pygame.KMOD_SHIFT])
        )
    elif kind < 0.86:
        player.send(pygame.TEXTINPUT, text=chance.choice(["a", "%s", "{0}", "../", "存", " ", "\0"]))
    elif kind < 0.92:
        player.send(chance.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN]), pos=anywhere, button=1)
    elif kind < 0.995:
        player.send(pygame.MOUSEWHEEL, y=chance.choice([-9, -1, 0, 1, 9]))
    else:
        player.app.window.size = chance.randrange(1024, 1800), chance.randrange(720, 1000)
        player.send(pygame.WINDOWSIZECHANGED)
    player.app.step(chance.choice([0.016, 0.1]))


def rampage(player, chance, inputs):
    """Afterwards, plays the game that is left to its end, by mouse."""
    session = player.play.session
    for _ in range(inputs):
        poke(player, chance)
        if isinstance(player.app.scenes[0], BoardScene) and not player.play.session.label.lesson:
            session = player.play.session
    player.app.settings.speed = "instant"
    player.app.pointer.cancel()
    player.resize((1280, 720))
    session.relabel(computers=())
    player.open(session)
    while not player.game.outcome:
        player.do(chance.choice(player.game.legal_actions()))
        player.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", REIGN_OF_CTHULHU_HOME=home)
        for seed in range(100, 100 + int(sys.argv[1]) // 500):
            modules = tuple(SWITCHES) if seed % 4 < 2 else ()
            setup = Setup(seed, 2 + seed % 3, draft=seed % 2 == 0, modules=modules)
            player = Player(Session.begin(miskatonic(), setup), speed="fast")
            rampage(player, Random(seed), 500)
            player.close()
        print(f"{sys.argv[1]} inputs raised nothing, and each game that they left was finished.")
