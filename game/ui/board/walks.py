"""Walks of several actions, found by asking the rules what each step allows."""

import heapq
from itertools import count

from game.engine.game import Game
from game.engine.records import NONE, Action
from game.rules.base import ACTED
from game.rules.moves import WALK
from game.rules.turn import TakeAction, offer_of

MOVES = ("walk", "bus", "gate", "key", "cure", "escort", "go_home", "train")


def long_walks(game: Game, budget: int | None = None) -> list[tuple[Action, ...]]:
    """The shortest walk to each place within the budget; among equals, the one past fewest Shoggoths."""
    if not isinstance(game.question, TakeAction):
        return []
    trial = game.copy()
    state = trial.state
    member, start = state.team[state.active], state.team[state.active].place
    budget = max(0, state.actions) if budget is None else budget
    walks: dict[int, tuple[Action, ...]] = {}
    order = count(1)
    frontier: list[tuple[int, int, int, int, tuple[Action, ...]]] = [(0, 0, 0, start, ())]
    while frontier:
        cost, rolls, _, place, walk = heapq.heappop(frontier)
        if place in walks:
            continue
        walks[place] = walk
        member.place, member.fought_here = place, member.fought_here and not walk
        state.used = game.state.used.copy()
        for step in walk:
            trial.adjust(ACTED, state.active, None, step)
        offer = offer_of(trial, WALK, state.active)
        for step in () if isinstance(offer, str) else offer:
            if step.place not in walks and cost + step.cost <= budget:
                risk = rolls + state.shoggoths.count(step.place)
                heapq.heappush(frontier, (cost + step.cost, risk, next(order), step.place, (*walk, step)))
    return [walk for walk in walks.values() if walk]


def places_passed(game: Game, origin: int, place: int) -> list[int]:
    """The places that one walking step covers after its origin: the Driver's may cover two roads."""
    neighbours = game.routes.neighbours
    if place in neighbours[origin]:
        return [place]
    return [*[middle for middle in neighbours[origin] if place in neighbours[middle]][:1], place]


def route_of(game: Game, action: Action, here: int) -> tuple[str, list[int]]:
    """The means and the places of the move that this action makes, an enemy's included; none if it makes none."""
    if action.kind in ("walk", "escort"):
        return "walk", [here, *places_passed(game, here, action.place)]
    if action.kind in MOVES and action.place != NONE:
        return action.kind, [here, action.place]
    return ("gate", [action.origin, action.place]) if action.origin != NONE else ("", [])
