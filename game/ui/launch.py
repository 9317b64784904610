"""Opens the window."""

import ctypes
import gc
import os
import platform
import sys
from collections.abc import Callable

import pygame

from game.storage.session import Session
from game.storage.settings import load_settings
from game.text.language import _, nearest_language, use_language
from game.ui.app import App
from game.ui.canvas import WIDE
from game.ui.screens import Screens

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
YOUNG_OBJECTS = 20_000  # More than a frame makes, so that a frame's controls never grow old.


class NoDisplay(Exception):
    pass


def start_pygame() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # With no display SDL would pick a driver that shows nothing, and the game would wait unseen.
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    ):
        raise NoDisplay
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay
    if platform.libc_ver()[0] == "glibc":
        # Otherwise glibc keeps the memory of freed pictures, about 100 MB after a few resizes.
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 1 << 20)
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    pygame.font.init()


def _comfortable_size() -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    scale = max(1, 0.85 * min(desktop[0] / WIDE[0], desktop[1] / WIDE[1]))
    return round(WIDE[0] * scale), round(WIDE[1] * scale)


def open_app(
    start: Callable[[], Session] | None, size: tuple[int, int] | None, language: str | None = None
) -> App:
    start_pygame()
    gc.freeze()  # The modules last for good, and searching them for garbage would drop frames.
    gc.set_threshold(YOUNG_OBJECTS)
    session = start() if start else None
    system = nearest_language(str(locale["language"]) for locale in pygame.system.get_pref_locales())
    use_language(language or system or "en")  # For the message about a damaged settings file.
    settings, damage = load_settings()
    use_language(language or settings.language or system or "en")
    app = App(size or _comfortable_size(), settings)
    app.screens = Screens(app)
    if session:
        app.screens.board(session)
    else:
        app.screens.title()
        app.screens.offer_tutorial()
    if damage:
        app.notify(
            _("The settings file was damaged, and is set aside as {problem}").format(problem=damage), 12
        )
    return app


def launch(start: Callable[[], Session] | None, size: tuple[int, int] | None, language: str | None) -> None:
    app = open_app(start, size, language)
    app.step(0)
    app.sound.start()
    try:
        app.run()
    finally:
        app.thinker.stop()
        app.sound.wait()
