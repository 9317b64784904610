"""Doom and terror."""

from attrs import frozen

from game.engine.game import Game
from game.engine.records import event_of
from game.engine.steps import Step
from game.expansion.common.sheets import MOST_TERROR, RULES, TERROR_ROSE, Sheets
from game.rules import base
from game.rules.threats import Ritual
from game.rules.turn import EvilStirs

DOOM_FOR_A_RITUAL = 3
PANICS = (3, 6, 9)


def add_doom(game: Game, count: int = 1) -> None:
    """It comes to nothing until the next `Reckoning`."""
    Sheets.of(game.state).doom += count
    game.emit(event_of("doom", amount=Sheets.of(game.state).doom))


@frozen
class Reckoning(Step):
    """It lies under the steps of each card. Within a chain of cards, only the outermost counts."""

    tag = "reckoning"

    def run(self, game: Game) -> None:
        state, sheets = game.state, Sheets.of(game.state)
        if sheets.doom >= DOOM_FOR_A_RITUAL and self not in state.stack:
            sheets.doom -= DOOM_FOR_A_RITUAL
            open_gates = (
                gate for gate, shut in zip(game.routes.gates, state.sealed, strict=True) if not shut
            )
            game.then(Ritual.of(next(open_gates), "doom"), self)


# The base game's cards end in one too. A summoning card with no star does just one thing, and needs none.
RULES.on(base.AWAKENING, early=True)(lambda game, seat, _: game.next(Reckoning.of()))
RULES.on(base.STAR_DRAWN, early=True)(lambda game, seat, _, place: game.next(Reckoning.of()))


@RULES.instead_of(EvilStirs)
def _a_card_like_any_other(game: Game, step: EvilStirs) -> bool:
    game.next(Reckoning.of())
    return False


def after_the_card(game: Game, step: Step) -> None:
    """Once the card that is resolving has finished, and before its doom counts. With no such card, next."""
    stack, end = game.state.stack, Reckoning.of()
    stack.insert(stack.index(end) + 1 if end in stack else len(stack), step)


@frozen
class RaiseTerror(Step):
    tag = "raise_terror"

    def run(self, game: Game) -> None:
        sheets = Sheets.of(game.state)
        if sheets.terror == MOST_TERROR:
            add_doom(game)
            return
        sheets.terror += 1
        game.emit(event_of("terror", amount=sheets.terror))
        if sheets.terror in PANICS:
            add_doom(game)
        game.adjust(TERROR_ROSE, game.state.active, None, sheets.terror)
