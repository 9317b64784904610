"""When a journey through a gate pays."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from game.ai.advice import ADVISERS, Adviser, offered
from game.ai.atlas import gait_of
from game.ai.modules.values import NEAR, UNITS
from game.engine.game import Game
from game.engine.records import Action
from game.engine.state import Investigator
from game.expansion.otherworlds.rules import (
    DEEPER,
    ENTER,
    EXPLORERS_DISCOUNT,
    HOME,
    LOST,
    OTHERWORLDS,
    Worlds,
    gates_home,
)
from game.rules.base import CLUES_TO_SEAL
from game.rules.investigators import DETECTIVE
from game.rules.moves import on_open_gate, open_gates
from game.rules.old_ones import NYARLATHOTEP
from game.twists.bearings import Bearings

if TYPE_CHECKING:
    from game.ai.judge import Judge

AN_AREA = 0.3  # Its action, and its encounter or its roll.
A_GATE_IN_REACH = 0.35
STRANDED = 2.0


def clues_for_an_explorer(member: Investigator) -> int:
    return CLUES_TO_SEAL - (member.role == DETECTIVE.id) - EXPLORERS_DISCOUNT


def _gates_worth_entering(game: Game, seat: int) -> Iterator[int]:
    """Those that lead to the world of a gate for which exploring would complete the seat's set."""
    state, behind = game.state, Worlds.of(game.state).behind
    member = state.team[seat]
    pinned = Bearings.of(state).places if Bearings.tag in state.parts else ()
    wanted = {
        behind[town]
        for town, gate in enumerate(game.routes.gates)
        if not state.sealed[town]
        and 0
        <= member.hand.count(town) - clues_for_an_explorer(member)
        < (EXPLORERS_DISCOUNT if gate not in pinned else 99)
    }
    if wanted and (pinned or NYARLATHOTEP.id not in state.effects):
        yield from (gate for gate in open_gates(game) if behind[game.routes.town_of[gate]] in wanted)


class _OtherWorlds(Adviser):
    def worth(self, game: Game, judge: "Judge") -> float:
        worlds, worth = Worlds.of(game.state), 0.0
        for seat, member in enumerate(game.state.team):
            if area := worlds.areas[seat]:
                frail = 0.25 * (member.sanity == 1) + 0.1 * (member.sanity == 2)
                worth -= (AN_AREA + frail) * (3 - area) + STRANDED * (not judge.outlook.turns[seat])
                worth += A_GATE_IN_REACH
            elif worlds.explored[seat]:
                worth += A_GATE_IN_REACH * on_open_gate(game, member.place)
            elif member.away == LOST:
                worth += UNITS["lose_turn"]
            elif judge.outlook.turns[seat] > 1:
                away = judge.atlas.rough(gait_of(member), member.place)
                worth += A_GATE_IN_REACH * max(
                    (NEAR ** (away[gate] / 2) for gate in _gates_worth_entering(game, seat)), default=0
                )
        return worth

    def credit(self, game: Game) -> Iterable[tuple[int, int, int]]:
        worlds, town_of = Worlds.of(game.state), game.routes.town_of
        for seat, member in enumerate(game.state.team):
            gates = gates_home(game, seat) if worlds.areas[seat] else [member.place] * worlds.explored[seat]
            if gates:
                yield seat, max((town_of[gate] for gate in gates), key=member.hand.count), EXPLORERS_DISCOUNT

    def deeds(self, game: Game) -> Iterable[Action]:
        seat = game.state.active
        here = game.state.team[seat].place
        return (
            offered(game, ENTER)
            if here in game.routes.gates and here in _gates_worth_entering(game, seat)
            else ()
        )

    def powers(self, game: Game, breadth: int) -> Iterable[Action]:
        return (
            (*offered(game, DEEPER), *offered(game, HOME)) if game.state.team[game.state.active].away else ()
        )

    def landmarks(self, game: Game) -> Iterable[int]:
        return _gates_worth_entering(game, game.state.active)


ADVISERS[OTHERWORLDS.name] = _OtherWorlds()
