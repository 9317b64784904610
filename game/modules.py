"""Every module that a game can be set up with, by name."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine.board import Board
from game.engine.hooks import Module, Rules, assemble
from game.expansion import EXPANSION
from game.expansion.common import COMMON
from game.expansion.town import BETRAYAL
from game.rules.base import BASE
from game.rules.setup import BadSetup
from game.twists import TWISTS
from game.twists.boons import LEGACY

__all__ = ["EXPANSION", "MODULES", "SWITCHES", "missing_places", "rules_for", "with_needs"]

SWITCHES = EXPANSION | {BETRAYAL.name: BETRAYAL}  # All that players can switch on.
# In the order in which their handlers run.
MODULES = {module.name: module for module in (COMMON, *SWITCHES.values(), LEGACY, *TWISTS.values())}


def _closure(names: Iterable[str], known: dict[str, Module]) -> list[Module]:
    wanted = list(names)
    for name in wanted:
        if name not in known:
            raise BadSetup(f"unknown module {name!r}; choose from {', '.join(SWITCHES)}")
    for name in wanted:
        wanted += MODULES[name].needs
    return [module for name, module in MODULES.items() if name in wanted]


def with_needs(names: Iterable[str]) -> tuple[str, ...]:
    """These switches and those that they need, in the one order that names each mix."""
    return tuple(module.name for module in _closure(names, SWITCHES) if module.name in SWITCHES)


def missing_places(board: Board, module: Module) -> list[str]:
    present = {location.name.casefold() for location in board.locations}
    return [name for name in module.places if name.casefold() not in present]


@lru_cache(maxsize=32)
def rules_for(board: Board, names: tuple[str, ...] = ()) -> Rules:
    modules = _closure(names, MODULES)
    for module in modules:
        if missing := missing_places(board, module):
            raise BadSetup(
                f"the module {module.name!r} needs a map with these locations: {', '.join(missing)}"
            )
        if lack := module.lacks(board):
            raise BadSetup(f"the module {module.name!r} needs a map with {lack}; 'check' says more")
    return assemble(board, [BASE, *modules])
