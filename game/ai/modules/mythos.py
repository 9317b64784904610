"""Which monsters to fight, which to slip past, and when a rumor is worth a journey."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, offered
from game.ai.atlas import gait_of
from game.ai.modules.values import NEAR, UNITS, usual_worth, worth_to
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.checks import chance_to_pass
from game.expansion.common.sheets import FIGHT, Sheets, seats_at, sheet_of, skill_of
from game.expansion.mythos.ambushes import Ambush
from game.expansion.mythos.arrivals import Spread, monster_limit
from game.expansion.mythos.fights import FIGHT_MONSTER, blockers, fight_check, sanity_rolls, sneak_check
from game.expansion.mythos.headlines import Dispel
from game.expansion.mythos.monsters import MYTHOS, OUTSKIRTS, Monster, Mythos, cup
from game.expansion.mythos.movement import ChoosePrey
from game.expansion.mythos.rumors import QUELL, rumor_in
from game.expansion.town.using import dice_of

if TYPE_CHECKING:
    from game.ai.judge import Judge

A_MONSTER, ONE_THAT_STIRS, A_SPAWN = 0.05, 0.08, 0.12
IN_THE_WAY = 0.7  # Of what it would cost to leave, for ending a turn beside a monster.
SAFE_CUP, A_MONSTER_SHORT = 6, 0.3
LEAST_SNEAK = 0.12
RUMOR_NEAR = 0.4
A_ROLL = 0.12


def cost_to_pass(game: Game, seat: int, name: str) -> float:
    """The actions and stamina that sneaking past it takes, on average."""
    check = sneak_check(game, seat, name)
    chance = max(LEAST_SNEAK, chance_to_pass(check.dice(game)))
    return (1 - chance) / chance * (UNITS["actions"] - worth_to(game, seat, check.test.failed))


def cards_to_come(game: Game, judge: "Judge") -> float:
    return judge.outlook.turns_left / len(game.state.team) + judge.outlook.stirs_left


def _stand_or_flee(game: Game, ambush: Ambush) -> Action:
    seat, name = ambush.seat, ambush.monster
    worths = []
    for check in fight_check(game, seat, name, ambush.spoils), sneak_check(game, seat, name):
        chance, test = chance_to_pass(dice_of(game, check), check.wanted(game)), check.test
        worths.append(
            chance * worth_to(game, seat, test.passed) + (1 - chance) * worth_to(game, seat, test.failed)
        )
    return game.legal_actions()[worths[0] - A_ROLL * sanity_rolls(game, seat, name) < worths[1]]


def _wanted(game: Game, gate: int) -> int:
    """How soon the team will need this gate."""
    town = game.routes.town_of[gate]
    return max(member.hand.count(town) for member in game.state.team) + 3 * len(seats_at(game, gate))


class _Mythos(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        state, mythos, monsters = game.state, Mythos.of(game.state), game.rules.deck(Monster)
        seat, member = state.active, state.team[state.active]
        worth, in_play = UNITS["terror"] * Sheets.of(state).terror, 0
        for name, place in mythos.monsters.items():
            monster = monsters[name]
            in_play += not monster.spawn
            if place != OUTSKIRTS:
                worth -= A_SPAWN if monster.spawn else A_MONSTER + ONE_THAT_STIRS * bool(monster.stirs_on)
            if place == member.place and not member.away:
                worth -= IN_THE_WAY * judge.hazard(game, seat, place) / len(mythos.at(place))
        if in_play > monster_limit(game):
            worth -= A_MONSTER_SHORT * max(0, SAFE_CUP - len(cup(game)))
        if rumor := rumor_in(game):
            away = min(judge.atlas.rough(gait_of(one), one.place)[mythos.rumor_at] for one in state.team)
            tolls = min(5, cards_to_come(game, judge)) * usual_worth(rumor.toll)
            worth += tolls * (1 - RUMOR_NEAR * NEAR ** (away / 2))
        return worth * min(1.0, judge.outlook.turns_left / 6)

    def hazard(self, game: Game, seat: int, place: int) -> float:
        here = place == game.state.team[seat].place
        names = blockers(game, seat) if here else Mythos.of(game.state).at(place)
        return sum(cost_to_pass(game, seat, name) for name in names)

    def hazards(self, game: Game) -> Iterable[int]:
        return Mythos.of(game.state).monsters.values()

    def deeds(self, game: Game) -> Iterable[Action]:
        mythos, here = Mythos.of(game.state), game.state.team[game.state.active].place
        if here in mythos.monsters.values():
            yield from (fight for fight in offered(game, FIGHT_MONSTER) if fight.name not in self.spared)
        if here == mythos.rumor_at:
            yield from offered(game, QUELL)

    def landmarks(self, game: Game) -> Iterable[int]:
        return [Mythos.of(game.state).rumor_at] * bool(rumor_in(game))

    def answer(self, game: Game) -> Action | None:
        question = game.question
        if isinstance(question, Spread):
            return min(game.legal_actions(), key=lambda action: _wanted(game, action.place))
        if isinstance(question, ChoosePrey):
            return max(
                game.legal_actions(),
                key=lambda action: max(
                    skill_of(game, seat, FIGHT) + sheet_of(game, seat).stamina
                    for seat in seats_at(game, action.place)
                ),
            )
        if isinstance(question, Dispel):
            monsters, routes = game.rules.deck(Monster), game.routes
            return max(
                game.legal_actions(),
                key=lambda action: (
                    monsters[action.name].traits.toughness
                    + 3 * (not routes.in_towns(action.place))
                    + (
                        _wanted(game, action.place)
                        if action.place in routes.gates
                        else len(seats_at(game, action.place))
                    )
                ),
            )
        return _stand_or_flee(game, question) if isinstance(question, Ambush) else None


ADVISERS[MYTHOS.name] = _Mythos()
