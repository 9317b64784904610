"""The window, its stack of scenes and the main loop."""

import gc
import time
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect, Surface, Vector2

from game.ai.thinker import Thinker
from game.storage.files import in_words
from game.storage.folders import ASSETS
from game.storage.settings import TEXT_SCALES, Settings, store_settings
from game.text.language import _, use_language
from game.ui import art, shapes, theme, widgets
from game.ui.cache import drawn, loaded, scaled
from game.ui.canvas import BACKDROP, NARROW, Canvas, Spot
from game.ui.pointer import Pointer
from game.ui.scene import Scene
from game.ui.sound import Sound

if TYPE_CHECKING:
    from game.ui.screens import Screens

FRAME_RATE = 60
IDLE_FRAME = 1 / 32  # Every other turn of the loop.
RESIZE_SETTLES = 0.06
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class App:
    screens: "Screens"

    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        self.settings = settings
        self.window = pygame.Window("Reign of Cthulhu", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = NARROW
        self.window.set_icon(pygame.image.load(ASSETS / "art" / "icon.png"))
        if settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self.sound = Sound(settings)
        self.pointer = Pointer()
        self.thinker = Thinker()
        self.scenes: list[Scene] = []
        self.running = True
        self.clock = 0.0
        self.canvas = self._new_canvas()
        self._full_screen = settings.full_screen
        self._attended = self._visible = self._stale = True
        self._drawn_at = self._resized_at = self._notice_until = 0.0
        self._window_size = self.canvas.surface.size
        self._notice, self._notice_colours = "", (theme.GOLD, theme.PANEL)

    @property
    def resizing(self) -> bool:
        return self._resized_at > 0

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].left_focus = spot.key if (spot := self.pointer.focused) else None
        self.scenes.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        self.scenes.pop()
        self.pointer.come_back_to(self.scenes[-1].left_focus)
        self.scenes[-1].resumed()
        self._scene_changed()

    def show(self, scene: Scene) -> None:
        """In place of every other scene."""
        self.scenes.clear()
        self.canvas.forget_layers()
        art.forget_reading()
        self.push(scene)
        gc.collect()  # A board's parts refer to one another, and hold large pictures.

    def _scene_changed(self) -> None:
        self.pointer.spots = []
        self.canvas.forget_layers(but=BACKDROP)
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def notify(self, text: str, seconds: float = 3, *, good: bool = False) -> None:
        self._notice_colours = (theme.GOLD, theme.PANEL) if good else (theme.DANGER, "#2a1715")
        self._notice, self._notice_until, self._stale = text, self.clock + seconds, True

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if self.settings.full_screen != self._full_screen:
            self._full_screen = self.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        if name == "language":
            use_language(self.settings.language)
        self.canvas.text_scale = TEXT_SCALES[self.settings.text_size]
        self.canvas.forget_layers()
        self._store_settings()

    def _store_settings(self) -> None:
        try:
            store_settings(self.settings)
        except OSError as error:
            self.notify(_("The settings could not be saved: {cause}").format(cause=in_words(error)), 6)

    def remember(self, mark: str) -> None:
        if mark not in self.settings.seen:
            self.settings.seen = [*self.settings.seen, mark]
            self._store_settings()

    def run(self) -> None:
        pace, last = pygame.Clock(), time.perf_counter()
        while self.running:
            now = time.perf_counter()
            self.step_safely(min(now - last, 0.1))
            last = now
            pace.tick(FRAME_RATE)

    def step_safely(self, seconds: float) -> None:
        try:
            self.step(seconds)
        except Exception as error:
            self.canvas.surface.set_clip(None)
            self.screens.mishap(error)

    def step(self, seconds: float) -> bool:
        """One turn of the main loop. True if it drew a frame."""
        self.clock += seconds
        acted = False
        for event in pygame.event.get():
            if acted and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
                self._draw()  # Input must meet the controls that the input before it left.
                acted = False
            self._handle(event)
            acted |= event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.MOUSEWHEEL)
        self._stale |= self.scenes[-1].update(seconds)
        if not acted:
            art.shelve_reading()
        self.canvas.has_painted = acted  # A click costs as much.
        dangers = (scene.danger() for scene in reversed(self.scenes))
        self.sound.update(seconds, next((danger for danger in dangers if danger is not None), 0))
        if self._notice and self.clock > self._notice_until:
            self._notice, self._stale = "", True
        idling = self.scenes[-1].idles and self._attended and not self.settings.reduced_motion
        if not self._visible or not (self._stale or (idling and self.clock - self._drawn_at >= IDLE_FRAME)):
            return False
        self._draw()
        self.window.flip()
        return True

    def _new_canvas(self) -> Canvas:
        surface = self.window.get_surface()
        megapixels = surface.width * surface.height / 1e6
        drawn.clear()
        drawn.allow(1 + 4 * megapixels, 2 + 2 * megapixels)
        scaled.clear()
        scaled.allow(1 + 4 * megapixels, 2 + 7 * megapixels)
        # Above 1080p a zoomed map needs much more.
        loaded.allow(min(300, max(20, 100 * (megapixels - 1.9))), min(60, max(22, 11 * megapixels)))
        return Canvas(surface, TEXT_SCALES[self.settings.text_size])

    def _draw(self) -> None:
        self._stale, self._drawn_at = False, self.clock
        screen = self.window.get_surface()
        if screen.size != self._window_size:
            # Drawing at the old size needs no new pictures, so a stretched frame is ready at once.
            if not self.resizing:
                self.canvas.surface = Surface(self._window_size, 0, screen)
            self._window_size, self._resized_at = screen.size, self.clock + 1e-9
        elif self.resizing and self.clock - self._resized_at >= RESIZE_SETTLES:
            self.canvas, self._resized_at = self._new_canvas(), 0
        if not self.resizing:
            self.canvas.surface = screen
        self._compose(self.canvas)
        if self.resizing:
            pygame.transform.scale(self.canvas.surface, screen.size, screen)
            self._stale = True

    def _compose(self, canvas: Canvas) -> None:
        if not self.settings.reduced_motion:
            canvas.time = self.clock
        before, canvas.is_behind = self.pointer.current, False
        bottom = max(index for index, scene in enumerate(self.scenes) if scene.opaque)
        for scene in self.scenes[bottom:]:
            canvas.hovered = before.key if before and scene is self.scenes[-1] else None
            canvas.spots, canvas.written = [], []
            scene.draw(canvas)
        self.pointer.spots = canvas.spots
        self.pointer.land()
        spot = self.pointer.current
        self._stale |= canvas.is_behind or (spot and spot.key) != (before and before.key)
        if spot and self.pointer.by_keyboard:
            for colour, reach, line in (theme.INK, 12, 7), (theme.WHITE, 8, 3):  # It must show on any ground.
                ring = spot.box.inflate(reach, reach)
                outline = shapes.rounded(canvas.size(ring), colour, canvas.px(reach - 1), canvas.px(line))
                canvas.put(outline, ring.center)
        wants_tip = self.scenes[-1].shows_tips and not self.pointer.lingers
        if spot and spot.tip and wants_tip and (tip := spot.tip()):
            subject = spot.box.unionall([FRect(x, spot.box.y, 1, 1) for x in tip.shows])
            widgets.draw_tip(
                canvas, tip, subject.inflate(2 * tip.clearance, 0), self.pointer.inspecting == spot.key
            )
        if self._notice:
            self._draw_notice(canvas)

    def _draw_notice(self, canvas: Canvas) -> None:
        width = min(canvas.text_width(self._notice, theme.BODY) + 2, 680)
        text = FRect(0, 96, width, canvas.paragraph_height(self._notice, width, theme.BODY))
        text.centerx = canvas.box.centerx
        canvas.floating(text.inflate(32, 20), *self._notice_colours)
        canvas.paragraph(self._notice, text, theme.BODY, theme.BONE, 0.5)

    def _in_layout(self, position: tuple[int, int]) -> Vector2:
        """On a scaled desktop, the window's units are not its surface's pixels."""
        width, height = self.window.size
        return Vector2(position[0] * self.canvas.box.w / width, position[1] * self.canvas.box.h / height)

    def _handle(self, event: Event) -> None:
        self._stale = True
        match event.type:
            case pygame.QUIT:
                self.screens.leaving(self.quit)
            case pygame.MOUSEMOTION:
                self.pointer.move(self._in_layout(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.pointer.press(self._in_layout(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._click(self.pointer.release(self._in_layout(event.pos)))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.pointer.move(self._in_layout(event.pos))
                self._inspect()
            case pygame.MOUSEWHEEL:
                self.pointer.wheel(event.y)
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.DROPFILE:
                self.screens.open_save(Path(event.file))
            case pygame.TEXTINPUT:
                self.scenes[-1].typed(event.text)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._attended = event.type == pygame.WINDOWFOCUSGAINED
            case (
                pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED
            ):
                self._visible = event.type != pygame.WINDOWMINIMIZED

    def _inspect(self) -> None:
        """Shows the large card if the hover did not, and otherwise the rule."""
        spot = self.pointer.current
        self.pointer.stop_lingering()
        tip = spot.tip() if spot and spot.tip else None
        if spot and tip and tip.shy and self.pointer.inspecting != spot.key:
            self.pointer.inspecting = spot.key
        elif page := self._page_in_view():
            self.screens.rulebook(page)

    def _page_in_view(self) -> str:
        spot = self.pointer.current
        tip = spot.tip() if spot and spot.tip else None
        return (tip and tip.page) or (spot and spot.page) or ""

    def _click(self, spot: Spot | None) -> None:
        self.pointer.inspecting = None
        if spot and spot.click:
            self._notice = ""
            self.pointer.linger()
            if spot.key is not None and spot.lit:
                self.sound.play("click")
            spot.click()

    def _key(self, event: Event) -> None:
        if event.key == pygame.K_F11:
            self.change_setting("full_screen", not self.settings.full_screen)
        elif self.scenes[-1].key(event):
            pass
        elif event.key == pygame.K_F1:
            self.screens.rulebook(self._page_in_view() or "turn")
        elif event.key == pygame.K_ESCAPE:
            self._notice = ""
            self.scenes[-1].back()
        elif event.key == pygame.K_TAB:
            self.pointer.cycle(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in ARROWS:
            self.pointer.steer(Vector2(ARROWS[event.key]), bool(event.mod & pygame.KMOD_CTRL))
        elif event.key == pygame.K_i:
            self._inspect()
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            if self.pointer.focused:
                self._click(self.pointer.focused)
            elif event.key != pygame.K_SPACE:  # A tap that came too late to skip must not begin a move.
                self.pointer.cycle(1)
