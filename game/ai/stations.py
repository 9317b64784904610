"""Features of where the pawns stand: what each can seal, trade, kill or clear in its next turn."""

from collections import defaultdict
from typing import NamedTuple

from game.ai.atlas import Atlas
from game.ai.clues import Clues, Goal
from game.ai.outlook import Features, Outlook
from game.ai.perils import Perils
from game.engine.game import Game
from game.rules.base import CULTISTS_ON_A_PLACE, SHOGGOTH_ACTIONS
from game.rules.old_ones import NYARLATHOTEP

NEAR = 0.75  # What a goal keeps of its pull, for each action away.
LATER = (1.0, 0.85, 0.72, 0.6)  # And for each turn that passes first.
THROUGH_A_GATE = 1.4


class Pawn(NamedTuple):
    """What a seat brings to its next turn."""

    gait: int
    actions: int
    turns: int  # How many it still has.
    hunts: bool
    weight: float  # Less the later that turn comes; 0 if it never does.


def actions_to_gate(game: Game, atlas: Atlas, goal: Goal, gait: int, place: int) -> float:
    routes, state = game.routes, game.state
    gate, free = routes.gates[goal.town], atlas.free(gait, place)
    best = atlas.rough(gait, place)[gate] + 0.5 * (free[gate] > 3)
    best = min(best, free[gate])
    if best > 1 and NYARLATHOTEP.id not in state.effects:
        for other, sealed in zip(routes.gates, state.sealed, strict=True):
            if not sealed and free[other] + THROUGH_A_GATE < best:
                best = free[other] + THROUGH_A_GATE
    if best > 1 and goal.fares:
        for stop in routes.bus_stops:
            if free[stop] + 1 < best and (goal.town in goal.fares or routes.town_of[stop] in goal.fares):
                best = free[stop] + 1
    return best


def station_features(
    game: Game, atlas: Atlas, outlook: Outlook, pawns: list[Pawn], perils: Perils, clues: Clues
) -> Features:
    state = game.state
    places = [member.place for member in state.team]
    rows = [atlas.rough(pawn.gait, place) for pawn, place in zip(pawns, places, strict=True)]
    found: Features = defaultdict(float)
    for goal in clues.goals:
        _goal(game, atlas, pawns, places, rows, goal, len(clues.goals) == 1, found)
        if not goal.missing:
            found["cleared by a seal"] += perils.occupied[goal.town] / 4
    if perils.shoggoths:
        _shoggoths(outlook, pawns, places, rows, perils, found)
    seats = list(zip(pawns, places, rows, strict=True))
    covered = close = 0.0
    for weight, crowd in perils.crowds[:4]:
        best = 0.0
        for pawn, _, row in seats:
            if row[crowd] < pawn.actions:
                best = max(best, pawn.weight * (1 - row[crowd] / 8))
                close += weight * NEAR ** row[crowd] * (2 if pawn.hunts else 1)
        covered += weight * best
    found["crowds covered"] = covered
    found["crowds close"] = close / len(pawns)
    cultists, neighbours = state.cultists, game.routes.neighbours
    harvest = stops = 0.0
    for pawn, place, _ in seats:
        beside = [cultists[other] for other in neighbours[place]]
        harvest += pawn.weight * min(4.0, cultists[place] + 0.4 * max(beside, default=0) + 0.15 * sum(beside))
        stops += pawn.weight * 0.5 ** atlas.to_bus[place]
    found["harvest"] = harvest / len(pawns)
    found["harvest, low supply"] = harvest / len(pawns) * perils.features["supply low"]
    found["near a bus"] = stops / len(pawns)
    if cultists[places[state.active]] >= CULTISTS_ON_A_PLACE - 1:
        found["paranoia"] = outlook.stirs
    return found


def _goal(
    game: Game,
    atlas: Atlas,
    pawns: list[Pawn],
    places: list[int],
    rows: list[list[float]],
    goal: Goal,
    final: bool,
    found: Features,
) -> None:
    town, seat, missing, _, stage, givers, _ = goal
    pawn, place, town_of = pawns[seat], places[seat], game.routes.town_of
    if stage == "ready":
        away = actions_to_gate(game, atlas, goal, pawn.gait, place)
        found["ready, near"] += NEAR**away
        found["ready, hurried"] += min(1.5, (away + 1) / (0.5 + pawn.actions * pawn.turns)) ** 2
        if away < pawn.actions - 0.5:
            found["wins next" if final else "seals next"] += pawn.weight
        return
    if missing <= 1:
        found["one short, near"] += NEAR ** rows[seat][game.routes.gates[town]]
    best = total = at_once = hurry = 0.0
    for giver, count in givers:
        other, there = pawns[giver], places[giver]
        apart = atlas.meeting(pawn.gait, place, other.gait, there, town)[0]
        near = NEAR**apart
        if near > best:
            best = near
            hurry = (apart + missing + 3) / (1 + pawn.actions * pawn.turns + other.actions * other.turns)
        total += near * count
        if town_of[there] == town and rows[seat][there] < pawn.actions:
            at_once = max(at_once, pawn.weight * (1 - rows[seat][there] / 8))
        if town_of[place] == town and rows[giver][place] < other.actions:
            at_once = max(at_once, other.weight * (0.9 - rows[giver][place] / 8))
    if givers:
        near_name, total_name, next_name = _TRADE_FEATURES[stage]
        found[near_name] += best
        found[total_name] += min(total, missing) / 2
        found[next_name] += at_once
        if stage != "early":
            found["trade hurried"] += min(1.5, hurry) ** 2
        if final and stage != "early":
            found["final trade"] = (best + at_once) / missing


_TRADE_FEATURES = {
    stage: (f"{stage}, giver near", f"{stage}, clues near", f"{stage}, trades next")
    for stage in ("last", "enough", "early")
}


def _shoggoths(
    outlook: Outlook,
    pawns: list[Pawn],
    places: list[int],
    rows: list[list[float]],
    perils: Perils,
    found: Features,
) -> None:
    star = outlook.star_now
    for lair, urgency, heading in perils.shoggoths:
        kill = near = 0.0
        for pawn, place, row in zip(pawns, places, rows, strict=True):
            reach = pawn.actions - (1 if pawn.hunts else SHOGGOTH_ACTIONS)
            chance = (1 - star) * (row[lair] <= reach) + star * (row[heading] <= reach and heading != lair)
            kill = max(kill, chance * pawn.weight * (1.3 if pawn.hunts else 1.0))
            near = max(near, NEAR ** max(0.0, row[heading] - reach) * pawn.weight)
            if place == heading != lair:
                found["in a shoggoth's way"] += star
            elif place == lair:
                found["beside a shoggoth"] += pawn.weight
        found["kills next"] += kill
        found["kills next, urgent"] += kill * urgency
        found["shoggoth near, urgent"] += near * urgency
