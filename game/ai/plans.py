"""What a computer player is asked, and what it answers. Ids only, never text."""

from typing import NamedTuple

from game.engine.records import NONE, Action


class Request(NamedTuple):
    """A standing request to `seat`: "collect" or "guard" a town, or "meet" a seat."""

    seat: int
    kind: str
    target: int


class Intent(NamedTuple):
    """What the seat is working toward.

    `kind` is "seal" (place, town), "give" or "take" (place, other, town), "meet" (place, other),
    "clear" (place), "shoggoth" (place), "relic", "wait", or a module's purpose (place).
    """

    kind: str
    place: int = NONE
    other: int = NONE
    town: int = NONE


class Reason(NamedTuple):
    """One gain in the evaluation.

    `kind` is "win", "seal" (town), "ritual" (place, amount: the chance removed), "supply" (amount: cultists
    returned), "shoggoth" (place), "set" (seat, town, amount: clues then held), "approach" (place, town),
    "meet" (place, seat), "guard" (place), "sanity" (seat), "actions", "survive", or a module's purpose (place).
    """

    kind: str
    place: int = NONE
    seat: int = NONE
    town: int = NONE
    amount: float = 0.0


class Plan(NamedTuple):
    """`actions` run to the end of the turn, or to the first one that rolls or reveals. Best reason first."""

    actions: tuple[Action, ...]
    intent: Intent
    reasons: tuple[Reason, ...]
