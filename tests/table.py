"""A small builder: set out a position, act, assert."""

from functools import cache

from game.rules import build_rules
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map

ARKHAM, INNSMOUTH, KINGSPORT, DUNWICH = range(4)


@cache
def miskatonic():
    return load_map(DEFAULT_MAP)


@cache
def base_rules():
    return build_rules(miskatonic().board)


def place(name):
    return [location.name for location in miskatonic().board.locations].index(name)
