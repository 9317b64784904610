"""Features of where the pawns stand: what each can seal, trade, kill or clear in its next turn."""

from typing import NamedTuple

from game.ai.atlas import BY_PRESS_PASS, MOST_PACES, WITH_TICKET, Atlas
from game.ai.clues import Clues, Goal
from game.ai.network import REACH, TABLES
from game.ai.outlook import Outlook
from game.ai.perils import Perils
from game.engine.game import Game
from game.rules.base import SHOGGOTH_ACTIONS
from game.rules.old_ones import NYARLATHOTEP

NOBODY = 4  # The wait for a deed that no pawn can do in its next turn.
LIKELY = 4  # As a grade.
CROWDS_WATCHED = 4

STAND, POST, HARVEST, COVER = (TABLES[name] for name in ("stand", "post", "harvest", "cover"))
GATE, GIVER, HANDOVER = (TABLES[name] for name in ("gate", "giver", "handover"))


class Pawn(NamedTuple):
    """What a seat brings to its next turn."""

    gait: int
    actions: int
    turns: int  # How many it still has.
    wait: int  # The turns that pass first.
    sanity: int
    sweeps: bool  # One action defeats every cultist.
    hunts: bool  # And a Shoggoth.


# A pawn, its place, its gait with any ticket, and its paces to each place.
Station = tuple[Pawn, int, int, list[int]]


def actions_to_gate(game: Game, atlas: Atlas, goal: Goal, gait: int, place: int) -> int:
    routes, state, fares = game.routes, game.state, goal.fares
    free = atlas.free(gait, place)
    best = min(free[routes.gates[goal.town]], MOST_PACES)
    if best > 1 and NYARLATHOTEP.id not in state.effects:
        for other, sealed in zip(routes.gates, state.sealed, strict=True):
            if not sealed and free[other] + 1 < best:
                best = free[other] + 1
    if best > 1 and fares:
        any_stop = gait == BY_PRESS_PASS or goal.town in fares
        for stop in routes.bus_stops:
            if free[stop] + 1 < best and (any_stop or routes.town_of[stop] in fares):
                best = free[stop] + 1
    return best


def station_rows(
    game: Game, atlas: Atlas, outlook: Outlook, pawns: list[Pawn], perils: Perils, clues: Clues
) -> int:
    state, routes = game.state, game.routes
    cultists, stations = state.cultists, list[Station]()
    rows: int = TABLES["paranoia"][cultists[state.team[state.active].place]][outlook.stirs_grade]
    for seat, member in enumerate(state.team):
        pawn, place = pawns[seat], member.place
        gait = pawn.gait + WITH_TICKET * clues.tickets[seat]
        stations.append((pawn, place, gait, atlas.paces(gait, place)))
        if pawn.turns:
            town, beside = routes.town_of[place], 0
            for other in routes.neighbours[place]:
                beside += cultists[other]
            stake = 0 if state.sealed[town] else 1 + (clues.collectors[town] == seat)
            bus = atlas.to_bus[place]
            rows += (
                STAND[stake][member.hand.count(town)][pawn.wait]
                + POST[bus if bus < REACH else -1][gait][stake > 0 and routes.gates[town] == place]
                + HARVEST[cultists[place]][beside][pawn.sweeps][pawn.wait]
            )
    gates = len(clues.goals) - 1
    for goal in clues.goals:
        pawn, place, _, paces = stations[goal.seat]
        if goal.missing < 2:
            siege, roads = MOST_PACES, atlas.roads(routes.gates[goal.town])
            for lair in state.shoggoths:
                if roads[lair] < siege:
                    siege = roads[lair]
            rows += TABLES["clears"][goal.missing][perils.occupied[goal.town]]
            rows += TABLES["besieged"][goal.missing][siege][pawn.wait]
        if goal.stage == "ready":
            away = actions_to_gate(game, atlas, goal, pawn.gait, place)
            until = min(pawn.wait + len(pawns) * (away // max(1, pawn.actions)), REACH - 1)
            rows += GATE[0][away][pawn.wait]
            rows += TABLES["seal"][until][gates][max(0, outlook.turns_left - until + 1) // 2]
            continue
        if goal.missing < 4:
            rows += GATE[goal.missing or 1][paces[routes.gates[goal.town]]][pawn.wait]
        if goal.givers:
            rows += _trades(game, atlas, stations, goal, gates)
    if perils.shoggoths:
        rows += _shoggoths(outlook, stations, perils)
    for _, crowd in perils.crowds[:CROWDS_WATCHED]:
        first, nearest = NOBODY, MOST_PACES
        for pawn, _, _, paces in stations:
            away = paces[crowd]
            if away < pawn.actions and pawn.wait < first and pawn.turns:
                first = pawn.wait
            if away < nearest:
                nearest = away
        rows += COVER[cultists[crowd] - 2][outlook.grades[crowd][0] // 2][first][nearest]
    return rows


def _trades(game: Game, atlas: Atlas, stations: list[Station], goal: Goal, gates: int) -> int:
    town, seat, missing, _, stage, givers, _ = goal
    pawn, place, gait, paces = stations[seat]
    town_of, rows, spare = game.routes.town_of, 0, 0
    for giver, count in givers:
        other, there, other_gait, other_paces = stations[giver]
        apart = atlas.apart(gait, place, other_gait, there, town)
        rows += GIVER[missing - 1][count - 1][apart]
        if town_of[there] == town and (left := pawn.actions - paces[there]) > 0 and pawn.turns:
            rows += HANDOVER[missing - 1][pawn.wait][min(left, count) - 1][True]
        if town_of[place] == town and (left := other.actions - other_paces[place]) > 0 and other.turns:
            rows += HANDOVER[missing - 1][other.wait][min(left, count) - 1][False]
        if stage != "early":
            spare = max(spare, pawn.actions * pawn.turns + other.actions * other.turns - apart - missing)
    if stage != "early":
        rows += TABLES["trade_time"][missing - 1][min(spare // 2, REACH - 1)][gates]
    return rows


def _shoggoths(outlook: Outlook, stations: list[Station], perils: Perils) -> int:
    rows = 0
    for lair, roads, heading in perils.shoggoths:
        first, hunter, gap = NOBODY, False, MOST_PACES
        for pawn, place, _, paces in stations:
            if place == heading != lair:
                rows += TABLES["in_the_way"][outlook.star_grade][pawn.sanity]
            if pawn.turns:
                reach = pawn.actions - (1 if pawn.hunts else SHOGGOTH_ACTIONS)
                if paces[lair] <= reach and pawn.wait < first:
                    first, hunter = pawn.wait, pawn.hunts
                if paces[heading] - reach < gap:
                    gap = paces[heading] - reach
        rows += TABLES["kill"][roads][first][hunter][outlook.star_grade >= LIKELY]
        rows += TABLES["stalk"][roads][gap if gap > 0 else 0]
    return rows
