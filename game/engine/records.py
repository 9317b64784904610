"""What passes between the rules and the outside. It carries ids, never text."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

# A clue is its town's index; any other card is its id.
Card = int | str

# Stands in a seat or place field that does not apply.
NONE = -1


class Action(NamedTuple):
    """One answer to the open question. A tuple, since a decision compares dozens."""

    kind: str
    place: int = NONE
    cards: tuple[Card, ...] = ()
    seat: int = NONE
    other: int = NONE
    origin: int = NONE
    name: str = ""
    cost: int = 0


class Event(NamedTuple):
    """Something that happened. It is emitted after the state has changed."""

    kind: str
    seat: int = NONE
    place: int = NONE
    origin: int = NONE
    cards: tuple[Card, ...] = ()
    name: str = ""
    amount: int = 0
    other: int = NONE


def interned(make: Callable[P, T]) -> Callable[P, T]:
    """Make each immutable value once and share it: finding one costs a fraction of building it."""
    return cast(Callable[P, T], lru_cache(4096)(make))


action_of = interned(Action)
event_of = interned(Event)


class IllegalAction(Exception):
    """The action was refused and nothing changed. `reason` is an id that the text layer words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
