"""When to take the train: for leads, to guard the vortices, and to kill the Horror."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser
from game.ai.atlas import gait_of
from game.ai.modules.values import NEAR, UNITS, gear_worth
from game.engine.board import STREET
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.sheets import TRAINING, seats_at, sheet_of
from game.expansion.hills.horror import HORROR, RELICS, ChoosePile, ChoosePrize
from game.expansion.hills.rules import HILLS, TOKENS_FOR_THE_HORROR, TRAIN, Hills
from game.expansion.mythos.monsters import FLIER, STILL, Monster, Mythos
from game.expansion.town.gear import Gear

if TYPE_CHECKING:
    from game.ai.judge import Judge

A_TOKEN = 0.12
HORRORS_TURN = 0.09  # What its doom costs, for each turn that it is left alone.
HORRORS_PRIZE = 1.2
MONSTER_NEAR, LEAD_NEAR = 0.3, 0.4
A_STEP_TO_THE_HORROR = 0.1  # Of its menace.
FEWEST_TURNS_TO_HUNT = 2
BEST_RELICS = ("last_hourglass", "mi_go_eye", "alien_carving", "alhazreds_flame", "silver_key")


def _bound_for_a_vortex(game: Game) -> list[int]:
    monsters = game.rules.deck(Monster)
    return [
        place
        for name, place in Mythos.of(game.state).monsters.items()
        if place >= len(game.routes.places) and monsters[name].traits.gait not in (FLIER, STILL)
    ]


def _hunt(game: Game, judge: "Judge", lair: int) -> float:
    """How far the likeliest hunter has come, from 0 to about 1."""
    best = 0.0
    for seat, member in enumerate(game.state.team):
        sheet = sheet_of(game, seat)
        if not member.away and (judge.outlook.turns[seat] >= FEWEST_TURNS_TO_HUNT or member.place == lair):
            away = judge.atlas.rough(gait_of(member), member.place)[lair]
            fitness = min(1.0, (TRAINING[member.role][0] + sheet.stamina + 1) / 7)
            best = max(best, fitness * (0.9 - A_STEP_TO_THE_HORROR * away))
    return best


class _Hills(Adviser):
    moves = (TRAIN,)

    def _lair(self, game: Game) -> int | None:
        return None if HORROR.id in self.spared else Mythos.of(game.state).monsters.get(HORROR.id)

    def worth(self, game: Game, judge: "Judge") -> float:
        state, hills, mythos = game.state, Hills.of(game.state), Mythos.of(game.state)
        rows = [judge.atlas.rough(gait_of(member), member.place) for member in state.team if not member.away]

        def nearness(place: int) -> float:
            return float(NEAR ** (min((row[place] for row in rows), default=99) / 2))

        filling = hills.tokens < TOKENS_FOR_THE_HORROR
        worth, entering = -A_TOKEN * hills.tokens * filling, UNITS["terror"] - A_TOKEN * filling
        for place in _bound_for_a_vortex(game):
            soon = 1 if game.rules.board.locations[place].ground == STREET else 0.8
            worth += entering * soon * (1 - MONSTER_NEAR * nearness(place))
        for place in hills.leads:
            # A journey that the search skips has not yet picked up what lies at its end.
            worth += UNITS["leads"] * (0.8 if seats_at(game, place) else LEAD_NEAR * nearness(place) ** 2)
        worth *= min(1.0, judge.outlook.turns_left / 6)
        if (lair := self._lair(game)) is not None:
            standing = 1 - 0.7 * mythos.wounds.get(HORROR.id, 0) / HORROR.traits.toughness
            menace = HORRORS_TURN * judge.outlook.turns_left + HORRORS_PRIZE
            worth -= menace * (standing + 0.6 - _hunt(game, judge, lair))
        return worth

    def landmarks(self, game: Game) -> Iterable[int]:
        lair = self._lair(game)
        return *game.rules.board.railway, *_bound_for_a_vortex(game), *([] if lair is None else [lair])

    def purpose(self, game: Game) -> str:
        in_the_hills = not game.routes.in_towns(game.state.team[game.state.active].place)
        if in_the_hills and HORROR.id in Mythos.of(game.state).monsters:
            return "horror"
        return "vortices" * bool(in_the_hills and _bound_for_a_vortex(game))

    def answer(self, game: Game) -> Action | None:
        question, gear = game.question, game.rules.deck(Gear)
        if isinstance(question, ChoosePile):
            return min(game.legal_actions(), key=lambda action: action.name != RELICS)
        if not isinstance(question, ChoosePrize):
            return None
        if question.pile == RELICS:
            return min(
                game.legal_actions(), key=lambda action: (*BEST_RELICS, action.name).index(action.name)
            )
        return max(game.legal_actions(), key=lambda action: gear_worth(gear[action.name]))


ADVISERS[HILLS.name] = _Hills()
