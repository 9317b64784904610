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
from game.expansion.ancients.battle import BeginBattle
from game.expansion.common.checks import Check, chance_to_pass
from game.expansion.common.effects import Effect, steps_for
from game.expansion.hills.horror import ChoosePile
from game.expansion.mythos.deck import DrawMythos
from game.expansion.mythos.fights import Slip, blockers
from game.expansion.mythos.monsters import Monster
from game.expansion.otherworlds.rules import Wonder
from game.expansion.scars.rules import TryCure
from game.expansion.town.using import dice_of
from game.modules import rules_for
from game.rules.base import WIN, Relic
from game.rules.hands import HandLimit
from game.rules.threats import Awaken, Roll
from game.rules.turn import Draw, TakeAction

FORESIGHT = Module("foresight")
_SOURCE = Source(FORESIGHT)
UNKNOWN_RELIC = Relic(FORESIGHT, "unknown", play=lambda game, seat: None, useful=lambda game, seat: False)
LIKELY = 0.5
ROLL_DUE, SNEAK_DUE = "roll_due", "sneak_due"
GAMBLE = "gamble"  # Its amount is the chance, in percent, that a fight which was taken as won is not.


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
_SOURCE.instead_of(DrawMythos)(_skip)
_SOURCE.instead_of(ChoosePile)(_skip)


@_SOURCE.instead_of(Check)
def _the_likelier_way(game: Game, step: Check) -> bool:
    """A fight that needs several successes makes the usual number, and is charged for the risk."""
    dice, wanted = dice_of(game, step), step.wanted(game)
    successes = int(chance_to_pass(dice) > LIKELY) if wanted == 1 else round(dice * chance_to_pass(1))
    if step.cause in game.rules.deck(Monster) and successes >= wanted:
        game.emit(Event(GAMBLE, amount=round(100 * (1 - chance_to_pass(dice, wanted)))))
    step.conclude(game, successes)
    return True


@_SOURCE.instead_of(Slip)
def _slips_past(game: Game, step: Slip) -> bool:
    if names := blockers(game, step.seat):
        game.emit(Event(SNEAK_DUE, step.seat, step.place))
        game.then(*steps_for(game, step.seat, (Effect("evade", 1, name) for name in names)), step.onward)
    return bool(names)


@_SOURCE.instead_of(BeginBattle)
def _as_good_as_decided(game: Game, step: BeginBattle) -> bool:
    """A chapter may bring the battle with every gate sealed, which is the best that the search can do."""
    game.end(WIN if all(game.state.sealed) else "cthulhu")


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
