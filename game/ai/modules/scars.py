"""When a scar is better than a collapse, and when to be rid of one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, offered
from game.ai.modules.values import UNITS
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.sheets import sheet_of
from game.expansion.scars.rules import (
    CURE,
    RETIRE,
    SCARS,
    Breaking,
    Scar,
    chance_to_be_devoured,
    place_of_cure,
    scars_of,
)
from game.rules.base import PASS

if TYPE_CHECKING:
    from game.ai.judge import Judge

BURDENS = {"amnesia": 0.5, "agoraphobia": 0.4, "back_injury": 0.25, "sprained_ankle": 0.3, "addiction": 0.25}
BURDEN = 0.12
SANITY_REFILLED = 0.3
LOST_ACTION = 0.14


class _Scars(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        scars, lasting = game.rules.deck(Scar), min(1.0, judge.outlook.turns_left / 10)
        return -lasting * sum(
            BURDENS.get(card, BURDEN) for member in game.state.team for card in member.kit if card in scars
        )

    def deeds(self, game: Game) -> Iterable[Action]:
        return offered(game, CURE) if game.state.team[game.state.active].kit else ()

    def powers(self, game: Game, breadth: int) -> Iterable[Action]:
        return offered(game, RETIRE)

    def landmarks(self, game: Game) -> Iterable[int]:
        return (
            place_of_cure(game, scar.counter)
            for scar in scars_of(game, game.state.active)
            if scar.id in BURDENS
        )

    def answer(self, game: Game) -> Action | None:
        question, state = game.question, game.state
        if not isinstance(question, Breaking):
            return None
        seat, take = question.seat, game.legal_actions()[0]
        risk = chance_to_be_devoured(game, seat, question.counter) * -UNITS["devoured"]
        if question.counter == "stamina":
            at_stake = (
                sheet_of(game, seat).leads // 2 * UNITS["leads"]
                + len(state.team[seat].kit) // 2 * UNITS["items"]
            )
            return take if at_stake + SANITY_REFILLED > BURDEN + risk else PASS
        sane = sum(member.sanity > 0 for member in state.team)
        actions = max(0, state.actions - 1) if seat == state.active and state.phase == "actions" else 0
        turns = len(state.deck) / 2 / len(state.team)
        insanity = LOST_ACTION * min(turns, 4) + SANITY_REFILLED * (sane == 2)
        return take if sane == 1 or insanity > 2 * BURDEN + risk + LOST_ACTION * actions else PASS


ADVISERS[SCARS.name] = _Scars()
