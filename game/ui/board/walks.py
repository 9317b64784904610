"""Walks of several actions, found by asking the rules what each step allows."""

import heapq
from itertools import count

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.engine.state import State
from game.expansion.mythos.monsters import Mythos
from game.rules.base import ACTED
from game.rules.moves import WALK
from game.rules.turn import TakeAction, offer_of

MOVES = ("walk", "bus", "gate", "key", "cure", "escort", "go_home", "train")


def monsters_in(state: State) -> dict[str, int]:
    return Mythos.of(state).monsters if Mythos.tag in state.parts else {}


def long_walks(game: Game, budget: int | None = None, shy: bool = False) -> list[tuple[Action, ...]]:
    """The shortest walk to each place within the budget; among equals, the one past fewest enemies.

    A `shy` walk may end at a monster, but passes none on the way.
    """
    if not isinstance(game.question, TakeAction):
        return []
    trial = game.copy()
    state = trial.state
    member, start = state.team[state.active], state.team[state.active].place
    budget = max(0, state.actions) if budget is None else budget
    walks: dict[int, tuple[Action, ...]] = {}
    order, monsters = count(1), [*monsters_in(state).values()]
    frontier: list[tuple[int, int, int, int, tuple[Action, ...]]] = [(0, 0, 0, start, ())]
    while frontier:
        cost, rolls, _, place, walk = heapq.heappop(frontier)
        if place in walks:
            continue
        walks[place] = walk
        if shy and walk and place in monsters:
            continue
        member.place, member.fought_here = place, member.fought_here and not walk
        state.used = game.state.used.copy()
        for step in walk:
            trial.adjust(ACTED, state.active, None, step)
        offer = offer_of(trial, WALK, state.active)
        for step in () if isinstance(offer, str) else offer:
            if step.place not in walks and cost + step.cost <= budget:
                risk = rolls + state.shoggoths.count(step.place) + monsters.count(step.place)
                heapq.heappush(frontier, (cost + step.cost, risk, next(order), step.place, (*walk, step)))
    return [walk for walk in walks.values() if walk]


def detours(game: Game, shortest: list[tuple[Action, ...]]) -> list[tuple[Action, ...]]:
    """For those of these walks that pass a monster, longer ones that do not."""
    held = set(monsters_in(game.state).values())
    beset = {walk[-1].place for walk in shortest if any(step.place in held for step in walk[:-1])}
    return [walk for walk in long_walks(game, shy=True) if walk[-1].place in beset] if beset else []


def places_passed(game: Game, origin: int, place: int) -> list[int]:
    """The places that one walking step covers after its origin: the Driver's may cover two roads."""
    neighbours = game.routes.neighbours
    if place in neighbours[origin]:
        return [place]
    middles = [middle for middle in neighbours[origin] if place in neighbours[middle]]
    return [*sorted(middles, key=[*monsters_in(game.state).values()].count)[:1], place]


def route_of(game: Game, action: Action, here: int) -> tuple[str, list[int]]:
    """The means and the places of the move that this action makes, an enemy's included; none if it makes none."""
    if action.kind in ("walk", "escort"):
        return "walk", [here, *places_passed(game, here, action.place)]
    if action.kind in MOVES and action.place != NONE:
        return action.kind, [here, action.place]
    return ("gate", [action.origin, action.place]) if action.origin != NONE else ("", [])
