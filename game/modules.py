"""Every module that a game can be set up with, by name."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine.board import Board
from game.engine.hooks import Module, Rules, assemble
from game.rules.base import BASE
from game.rules.setup import BadSetup
from game.twists import TWISTS
from game.twists.boons import LEGACY

EXPANSION: dict[str, Module] = {}  # Those that players switch on.
# In the order in which their handlers run.
MODULES = {module.name: module for module in (*EXPANSION.values(), LEGACY, *TWISTS.values())}


@lru_cache(maxsize=16)
def rules_for(board: Board, names: tuple[str, ...] = ()) -> Rules:
    for name in names:
        if name not in MODULES:
            raise BadSetup(f"unknown module {name!r}")
    return assemble(board, [BASE, *(module for name, module in MODULES.items() if name in names)])


def with_needs(names: Iterable[str]) -> tuple[str, ...]:
    """These modules of the expansion and all that they need, in the one order that names each mix."""
    wanted = list(names)
    for name in wanted:
        if name not in EXPANSION:
            raise BadSetup(f"unknown module {name!r}; this release has no expansion modules")
        wanted += EXPANSION[name].needs
    return tuple(name for name in EXPANSION if name in wanted)
