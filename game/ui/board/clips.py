"""An event's animation, and the curves that they share."""

import math
from collections import deque
from collections.abc import Callable

from attrs import frozen

from game.engine.records import Event
from game.engine.state import State
from game.rules.base import FINALE
from game.storage.history import Beat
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


Chorus = Callable[[list[Cue]], Clip]
CHORUSES: dict[str | tuple[str, str], Chorus] = {}  # By an event's kind, or by its kind and name.


def animates_together(*keys: str | tuple[str, str]) -> Callable[[Chorus], Chorus]:
    """Such events share one clip when they come in a row."""

    def register(chorus: Chorus) -> Chorus:
        CHORUSES.update(dict.fromkeys(keys, chorus))
        animates(*(key for key in keys if isinstance(key, str)))(lambda cue: chorus([cue]))
        return chorus

    return register


def _chorus_for(event: Event) -> Chorus | None:
    return CHORUSES.get((event.kind, event.name)) or CHORUSES.get(event.kind)


def _goes_with(devouring: Event, event: Event) -> bool:
    """What the devoured held is not mourned card by card."""
    return event.seat == devouring.seat and event.kind in ("discarded", "gear_lost")


def _is_a_purchase(payment: Event, roll: Event) -> bool:
    return payment.kind in ("counted", "discarded") and roll.kind == "checked" and roll.amount > 0


def _dice_bought(waiting: deque[Beat]) -> list[Beat]:
    """Takes the purchases that head the queue."""
    beats = []
    while len(waiting) > 1 and _is_a_purchase(waiting[0].event, waiting[1].event):
        beats += [waiting.popleft(), waiting.popleft()]
    return beats


def next_clip(stage: Stage, waiting: deque[Beat], alone: Animation) -> tuple[Clip, list[Beat]]:
    """Takes from those waiting the beats that it plays. `alone` animates an event that has no chorus."""
    if beats := _dice_bought(waiting):  # They are thrown together.
        throw = beats[-1].event._replace(amount=beats[1].event.amount)
        return alone(Cue(stage, throw, stage.state, beats[-1].state)), beats
    beats = [waiting.popleft()]
    chorus = None if stage.state.phase == FINALE else _chorus_for(beats[0].event)
    while chorus and waiting and _chorus_for(waiting[0].event) is chorus:
        beats.append(waiting.popleft())
    while beats[0].event.kind == "devoured" and waiting and _goes_with(beats[0].event, waiting[0].event):
        beats.append(waiting.popleft())
    befores = stage.state, *(beat.state for beat in beats)
    cues = [Cue(stage, beat.event, before, beat.state) for beat, before in zip(beats, befores, strict=False)]
    return chorus(cues) if chorus else alone(cues[0]), beats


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
