"""An event's animation, and the curves that they share."""

import math
from collections.abc import Callable

from attrs import frozen

from game.engine.records import Event
from game.engine.state import State
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas


@frozen
class Cue:
    stage: Stage
    event: Event
    before: State
    after: State


@frozen
class Clip:
    seconds: float
    draw: Callable[[Canvas, float], None]  # Given its progress, from 0 up to 1.
    sound: str = ""
    sounds_at: float = 0  # The progress at which the sound starts.
    ends_with: str = ""  # A second sound, as the board changes.
    shows_at: float = 0  # The progress at which the board and its counters change.
    hides: tuple[str, int] | None = None  # The piece that it draws itself.
    on_map: bool = True  # Otherwise it is drawn over the whole screen.
    covers: tuple[float, float] = (1, 1)  # The span of progress in which nothing under it can be seen.
    insists: bool = False  # A click does not skip it; its own button and the keys do.
    crosses_at: float = 1  # The progress at which the view sets out for the event's place.


Animation = Callable[[Cue], Clip]
ANIMATIONS: dict[str, Animation] = {}


def animates(*kinds: str) -> Callable[[Animation], Animation]:
    def register(animation: Animation) -> Animation:
        ANIMATIONS.update(dict.fromkeys(kinds, animation))
        return animation

    return register


def animates_only(kind: str, name: str) -> Callable[[Animation], Animation]:
    """For the events of this name, in place of the animation that their kind has already."""

    def register(animation: Animation) -> Animation:
        usual = ANIMATIONS[kind]
        ANIMATIONS[kind] = lambda cue: (animation if cue.event.name == name else usual)(cue)
        return animation

    return register


def span(progress: float, start: float, end: float) -> float:
    """The progress through one part of a clip."""
    return max(0, min(1, (progress - start) / (end - start)))


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def arc(progress: float) -> float:
    return math.sin(math.pi * progress)


def appear(progress: float, edge: float = 0.15) -> float:
    """An opacity that fades in, holds, and fades out."""
    return min(span(progress, 0, edge), 1 - span(progress, 1 - edge, 1))


def stepped(value: float, steps: int = 10) -> float:
    """Sizes that change by steps can come from the cache."""
    return round(value * steps) / steps
