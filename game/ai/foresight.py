"""The real rules with chance taken out, for trying actions ahead.

A roll is noted and not made, an Old One wakes without a face, a relic from the pile is unknown, and play
stops short of the next card.
"""

from functools import lru_cache
from random import Random

from game.ai.atlas import Atlas
from game.ai.hidden import redealt
from game.engine.board import Board
from game.engine.game import Game
from game.engine.hooks import Module, Rules, Source, assemble
from game.engine.records import Event
from game.engine.steps import Step
from game.expansion.common.checks import Check, chance_to_pass
from game.expansion.common.effects import steps_for
from game.expansion.common.sheets import sheet_of
from game.expansion.otherworlds.rules import Wonder
from game.expansion.scars.rules import TryCure
from game.modules import rules_for
from game.rules.base import Relic
from game.rules.hands import HandLimit
from game.rules.threats import Awaken, Roll
from game.rules.turn import Draw, TakeAction

FORESIGHT = Module("foresight")
_SOURCE = Source(FORESIGHT)
UNKNOWN_RELIC = Relic(FORESIGHT, "unknown", play=lambda game, seat: None, useful=lambda game, seat: False)
LIKELY = 0.5
ROLL_DUE = "roll_due"


@_SOURCE.instead_of(Roll)
def _note_roll(game: Game, step: Roll) -> bool:
    game.emit(Event(ROLL_DUE, step.seat, game.state.team[step.seat].place, name=step.cause))
    return True


@_SOURCE.instead_of(Awaken)
def _wake_unseen(game: Game, step: Awaken) -> bool:
    game.state.awake += 1
    if game.state.awake == len(game.state.old_ones):
        game.end("cthulhu")
    return True


def _skip(game: Game, step: Step) -> bool:
    return True


_SOURCE.instead_of(Draw)(_skip)
_SOURCE.instead_of(Wonder)(_skip)


@_SOURCE.instead_of(Check)
def _the_likelier_way(game: Game, step: Check) -> bool:
    passes = sheet_of(game, step.seat).passed = chance_to_pass(step.dice(game)) > LIKELY
    game.then(*steps_for(game, step.seat, step.test.passed if passes else step.test.failed))
    return True


@_SOURCE.instead_of(TryCure)
def _cured(game: Game, step: TryCure) -> bool:
    """The search charges for the chance that it fails."""
    step.succeed(game)
    return True


@lru_cache(maxsize=32)
def base_rules(rules: Rules) -> Rules:
    return rules_for(rules.board)


@lru_cache(maxsize=32)
def prepared(rules: Rules) -> tuple[Rules, Atlas]:
    """The same rules without chance, and their atlas."""
    return _prepared(rules.board, tuple(module for module in rules.modules if module is not FORESIGHT))


@lru_cache(maxsize=32)
def _prepared(board: Board, modules: tuple[Module, ...]) -> tuple[Rules, Atlas]:
    rules = assemble(board, [*modules, FORESIGHT])
    return rules, Atlas(rules.routes)


def foreseeing(game: Game, chance: Random) -> Game:
    """A fresh deal of the game that runs no further than the open question and the rest of the actions."""
    state = redealt(game, chance).state
    state.relic_pile = [UNKNOWN_RELIC.id] * len(state.relic_pile)
    kept = (TakeAction, HandLimit) if state.phase == "actions" else ()
    state.stack[:-1] = [step for step in state.stack[:-1] if isinstance(step, kept)]
    return Game(prepared(game.rules)[0], state, patient=True)
