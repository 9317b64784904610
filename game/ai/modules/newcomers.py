"""The newcomers' powers."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, offered
from game.ai.modules.common import best_shield
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.newcomers import ESCORT, FORESEE, NEWCOMERS, Song, Vision
from game.expansion.shields import Harm
from game.rules.base import CULTISTS_ON_A_PLACE
from game.rules.moves import on_open_gate

if TYPE_CHECKING:
    from game.ai.judge import Judge

RITUAL = 0.7


def _menace(game: Game, place: int) -> float:
    """Of this place's summoning card."""
    state = game.state
    moves_them = game.rules.board.locations[place].star * sum(
        0.3 + 3 * on_open_gate(game, s) for s in state.shoggoths
    )
    return moves_them + (3.5 if state.cultists[place] == CULTISTS_ON_A_PLACE else state.cultists[place] / 3)


class _Newcomers(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        """A vision is worth the danger that it is likely to turn aside."""
        state = game.state
        if "vision" not in state.used or not state.team[state.active].sanity:
            return 0.0
        return RITUAL * min(
            1, sum(odds * _menace(game, place) / 4 for place, odds in enumerate(judge.outlook.now) if odds)
        )

    def powers(self, game: Game, breadth: int) -> Iterable[Action]:
        return *offered(game, FORESEE), *(offered(game, ESCORT) if breadth > 2 else ())

    def answer(self, game: Game) -> Action | None:
        question = game.question
        if isinstance(question, Harm):
            return best_shield(game, question)
        if isinstance(question, Vision):
            return max(game.legal_actions(), key=lambda action: _menace(game, action.place))
        return game.legal_actions()[0] if isinstance(question, Song) else None


ADVISERS[NEWCOMERS.name] = _Newcomers()
