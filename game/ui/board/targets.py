"""The things on the board that can be clicked."""

from typing import NamedTuple

from game.engine.records import NONE, Card


class Target(NamedTuple):
    """`kind` is place, cultist, shoggoth, monster, pawn, token, seat, card, gear, old_one, tray, entry or button."""

    kind: str
    where: int = NONE  # A place, or a seat.
    what: Card = ""


def button(name: str) -> Target:
    return Target("button", what=name)
