"""Saving and loading a long game and a finished campaign, and the load screen over 1,000 saves."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import median

from game.ai.agents import AGENTS
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN, shipped_book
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


def _campaign() -> Iterator[tuple[str, str]]:
    journey, chance = Journey.begin(DEFAULT_CAMPAIGN, Setup(1, 4, "introductory"), "Bench"), Random(1)
    endings = []
    while journey.course.stage != "over":
        if journey.is_decided:
            journey.session.autosave.wait()
            endings.append(_milliseconds(journey.conclude, 1))
        elif journey.course.stage == "playing":
            journey.session.decide(AGENTS["greedy"](journey.session.game, chance))
        else:
            journey.answer(journey.course.options()[0])
    session = journey.session
    session.autosave.wait()
    path = session.autosave.path

    def load() -> None:
        shipped_book.cache_clear()
        Journey(Session.resume(path))

    def longest_stall() -> float:
        """The writer shares the interpreter, so it can hold up a frame that does not wait for it."""
        stall, last = 0.0, time.perf_counter()
        began = last
        session.store()
        while last < began + 0.05:
            now = time.perf_counter()
            stall, last = max(stall, now - last), now
        session.autosave.wait()
        return stall * 1000

    size = f"a finished campaign of {journey.course.number} chapters, {path.stat().st_size // 1000} kB"
    yield f"Load, {size}", f"{_milliseconds(load):.1f} ms, with its chapter files and map read afresh"
    stall = max(longest_stall() for _ in range(15))
    yield (
        f"Autosave, {size}",
        f"{_milliseconds(session.draft):.2f} ms on the frame, longest stall {stall:.1f} ms",
    )
    yield "From a chapter's end to its rewards", f"at most {max(endings):.1f} ms on the frame"


def measure() -> Iterator[tuple[str, str]]:
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    yield from _campaign()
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
