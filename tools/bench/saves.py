"""Saving and loading a long game, and the load screen over 1,000 saves."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import median

from game.engine.state import Setup
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from game.storage.saves import load_save
from game.storage.session import Session
from game.ui.launch import open_app

LONG = 400


def _milliseconds(act: Callable[[], object], times: int = 15) -> float:
    found = []
    for _ in range(times):
        began = time.perf_counter()
        act()
        found.append((time.perf_counter() - began) * 1000)
    return median(found)


def _longer(session: Session, chance: Random, decisions: int) -> None:
    """Random play ends early, so a lost game starts over within the same history."""
    opening = session.game.copy()
    while session.history.played < decisions:
        session.decide(chance.choice(session.game.legal_actions()))
        if session.game.outcome:
            session.game = opening.copy()


def measure() -> Iterator[tuple[str, str]]:
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    session, chance = Session.begin(load_map(DEFAULT_MAP), Setup(1, 4)), Random(1)

    def save() -> None:
        session.store()
        session.autosave.wait()

    for decisions in 10, LONG:
        _longer(session, chance, decisions)
        on_frame, whole = _milliseconds(session.draft), _milliseconds(save)
        path = session.autosave.path
        size = f"{decisions} decisions, {path.stat().st_size // 1000} kB"
        yield f"Autosave, {size}", f"{on_frame:.2f} ms on the frame, {whole:.1f} ms to the disk"
        yield f"Load, {size}", f"{_milliseconds(lambda: load_save(session.autosave.path)):.1f} ms"
    for copy in range(999):
        shutil.copy(path, path.with_name(f"{copy}.json"))
    app = open_app(None, (1920, 1080))
    app.step(0)

    def open_library() -> None:
        app.screens.library()
        app.step(0)

    yield "Load screen over 1,000 such saves, first opening", f"{_milliseconds(open_library, 1):.0f} ms"
