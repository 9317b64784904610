"""A player at the real window, who has only the mouse, the keyboard and what the last frame showed."""

import pygame
from pygame import Event, Vector2

from game.engine.game import Game
from game.modules import rules_for
from game.rules.base import PASS
from game.storage.hills import map_for
from game.storage.saves import Label
from game.storage.session import Session
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.board.choices import choices_in
from game.ui.board.scene import BoardScene
from game.ui.board.targets import Target, button
from game.ui.launch import start_pygame
from game.ui.screens import Screens
from tests.table import Table, miskatonic

FRAME = 1 / 60


def session_at(table):
    """A session that begins at a built position."""
    game = table.game
    return Session.at(map_for(miskatonic(), game.state.setup.modules), game.rules, game.state.copy(), Label())


class Player:
    def __init__(self, game=None, size=(1280, 720), sound=False, **settings):
        """`game` is a built position, a session or, for the title screen, None."""
        start_pygame()
        self.app = App(size, Settings(**{"speed": "instant", "tips": False} | settings))
        if sound:
            self.app.sound.start()
        self.app.screens = Screens(self.app)
        pygame.event.clear()
        self.clicks = 0
        self.open(game)

    def open(self, game):
        if game:
            self.app.screens.board(session_at(game) if isinstance(game, Table) else game)
        else:
            self.app.screens.title()
        self.look()

    def close(self):
        self.app.thinker.stop()
        self.app.sound.wait()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def play(self):
        return next(scene.play for scene in self.app.scenes if isinstance(scene, BoardScene))

    @property
    def game(self):
        return self.play.game

    @property
    def state(self):
        return self.game.state

    @property
    def words(self):
        """All the text of the top scene, with its tip and notice."""
        return " ".join(written.text for written in self.app.canvas.written)

    def stage_for(self, state):
        """The board's stage, showing this state under its own modules."""
        game_map = map_for(miskatonic(), state.setup.modules)
        if self.play.table.stage.game_map.board != game_map.board:
            self.open(Table(modules="hills" if game_map.board.railway else ""))
        stage = self.play.table.stage
        stage.game = Game(rules_for(game_map.board, state.setup.modules), state)
        stage.show(state)
        return stage

    def look(self, seconds=FRAME):
        self.app.step(seconds)
        self.app.step(0)

    def look_away(self):
        self.send(pygame.MOUSEMOTION, pos=(-1, -1))
        self.look()

    def wait(self):
        """Watches until the animation is over."""
        for _ in range(2000):
            self.look(0.1)
            if not isinstance(self.scene, BoardScene) or (
                self.play.waiting and not self.app.canvas.is_behind
            ):
                return
        raise AssertionError("the game never asked for anything")

    def send(self, kind, **details):
        pygame.event.post(Event(kind, **details))

    def spots(self, key):
        """The controls with this key, or those that stand for this target."""
        return [
            spot
            for spot in self.app.pointer.spots
            if spot.key == key
            or (isinstance(key, Target) and isinstance(spot.key, tuple) and spot.key[0] == key)
        ]

    def pixel_of(self, spot):
        """A pixel of the window where this control lies on top; None if it is covered."""
        scale = Vector2(self.app.window.size).elementwise() / Vector2(self.app.canvas.box.size)
        shares = 0.5, 0.3, 0.7, 0.12, 0.88
        for down in shares:
            for across in shares:
                x, y = spot.box.x + spot.box.w * across, spot.box.y + spot.box.h * down
                pixel = round(x * scale.x), round(y * scale.y)
                under = self.app.pointer.under(Vector2(pixel).elementwise() / scale)
                if under and under[0].key == spot.key and self.app.canvas.box.collidepoint(x, y):
                    return pixel
        return None

    def find(self, key):
        pixels = [pixel for spot in self.spots(key) if spot.click and (pixel := self.pixel_of(spot))]
        pixels = pixels or [pixel for spot in self.spots(key) if (pixel := self.pixel_of(spot))]
        assert pixels, f"nothing visible stands for {key}"
        return pixels[0]

    def hover(self, key):
        self.send(pygame.MOUSEMOTION, pos=(-1, -1))
        self.send(pygame.MOUSEMOTION, pos=self.find(key))
        self.look()

    def click_at(self, pixel, mouse_button=pygame.BUTTON_LEFT):
        self.clicks += 1
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=mouse_button)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=mouse_button)
        self.app.step(FRAME)

    def click(self, *keys):
        for key in keys:
            self.click_at(self.find(key))

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=mod)
            self.app.step(FRAME)

    def resize(self, size):
        self.app.window.size = size
        self.send(pygame.WINDOWSIZECHANGED)
        self.look()
        self.look(0.1)

    def do(self, action, activate=None):
        """Takes this legal action, by clicks on glowing things alone."""
        activate = activate or self.click
        history = self.play.session.history
        played = history.played
        choices = [choice for choice in choices_in(self.game) if not choice.repeats]
        ways = [choice for choice in choices if choice.actions == (action,)]
        # With the town, ending the turn answers the visit too.
        ways = ways or [choice for choice in choices if choice.actions == (action, PASS)]
        # The way by a button is the one that no shorter way overrules.
        choice = max(ways, key=lambda way: way.path[0] in map(button, ("bus", "gate", "power")))
        for target in choice.path:
            if target.kind == "gear" and not self.play.table.in_battle:
                activate(("sheet", target.where if target.where >= 0 else self.state.active))
            if self.spots("signpost") and not any(map(self.pixel_of, self.spots(target))):
                activate("signpost")
            assert any(spot.lit for spot in self.spots(target)), f"{target} does not glow"
            activate(target)
            if menu := self.play.menu:
                last = target == choice.path[-1]
                activate(
                    (
                        "option",
                        next(
                            index
                            for index, option in enumerate(menu.options)
                            if (
                                option.choice.actions == choice.actions and not option.goes_on
                                if last
                                else option.goes_on
                            )
                        ),
                    )
                )
        assert history.action(played) == action

    def tab_to(self, key):
        wanted = [spot.key for spot in self.spots(key) if spot.lit]
        for _ in range(len(self.app.pointer.spots) + 1):
            if self.app.pointer.focused and self.app.pointer.focused.key in wanted:
                self.press(pygame.K_RETURN)
                return
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key}")
