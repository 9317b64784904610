"""Features of the threats: cultists, Shoggoths, Old Ones and sanity, and the chance to lose this turn."""

from collections import defaultdict
from itertools import compress
from math import exp
from typing import NamedTuple

from game.ai.outlook import Features, Outlook
from game.engine.game import Game
from game.rules.base import CULTISTS_ON_A_PLACE
from game.rules.old_ones import ITHAQUA
from game.rules.relics import ELDER_SIGN, STATUE, WARDED_BOX
from game.rules.shoggoths import next_steps, roads_to_open_gate
from game.rules.threats import DIE, SANITY_LOST

# How pressing a Shoggoth is, by its roads to an open gate.
URGENCY = (1.0, 0.7, 0.45, 0.3, 0.2)
NEARLY_SURE = 0.97


class Shoggoth(NamedTuple):
    place: int
    urgency: float
    heading: int  # Its next place.


class Perils(NamedTuple):
    features: Features
    crowds: list[
        tuple[float, int]
    ]  # The places that may soon hold a ritual, each after its weight, worst first.
    shoggoths: list[Shoggoth]
    occupied: list[int]  # By town, the places with a cultist.
    stirs_loss: float  # The chance to lose by this turn's draw.
    summons_loss: float  # And by its summoning.


def perils_of(game: Game, outlook: Outlook) -> Perils:
    state = game.state
    found: Features = defaultdict(float)
    skipped = STATUE.id in state.effects and not outlook.under_way
    occupied = [0] * len(state.sealed)
    crowds, ritual, stirred_ritual = _cultists(game, outlook, found, occupied)
    shoggoths = []
    for place in state.shoggoths:
        roads = min(roads_to_open_gate(game, place), len(URGENCY) - 1)
        shoggoths.append(Shoggoth(place, URGENCY[roads], (next_steps(game, place) or [place])[0]))
        found[f"shoggoth at {roads}"] += 1
        found["shoggoth soon"] += min(1.0, outlook.stars_soon / (roads + 1)) ** 2
        if not roads:
            ritual += (1 - ritual) * outlook.star_now
            stirred_ritual += (1 - stirred_ritual) * outlook.star_now
    if skipped:
        ritual = stirred_ritual = 0.0
    if len(shoggoths) > 1:
        found[f"shoggoths {len(shoggoths)}"] = outlook.stirs_soon + (outlook.stirs_left > 0) / 2

    asleep = len(state.old_ones) - state.awake - 1  # Before the last.
    spare = asleep - outlook.stirs_left
    frailty = 1 / (1 + max(0, spare))
    summons = 0 if skipped else outlook.summons
    supply = state.cultist_supply - summons
    found[f"spare rituals {max(-1, min(spare, 2))}"] = 1
    found[f"asleep {min(asleep, 4)}"] = 1
    found["ritual now"] = ritual
    found["ritual now, frail"] = ritual * frailty
    found["ritual soon, frail"] = (found["threes soon"] + found["shoggoth soon"]) * frailty
    found["supply"] = supply / 8
    found["supply low"] = low = exp(-max(supply, -1) / 5)
    found["supply very low"] = exp(-max(supply, -1) / 2)
    found["supply low, stirs"] = low * outlook.stirs
    found["supply low, long"] = low * outlook.turns_left / 10
    for effect in state.effects:
        found[effect] = outlook.turns_left / 8 if effect in (ELDER_SIGN.id, ITHAQUA.id) else 1
    if ELDER_SIGN.id in state.effects:
        warded = game.routes.in_town[state.effects[ELDER_SIGN.id]]
        found["warded summons"] = sum(outlook.soon[place] for place in warded) / 2

    stirs_loss = outlook.stirs if not asleep or not state.shoggoth_supply else 0.0
    summons_loss = ritual if not asleep else outlook.stirs * stirred_ritual if asleep == 1 else 0.0
    if supply < 0:
        summons_loss = max(summons_loss, NEARLY_SURE if ELDER_SIGN.id not in state.effects else 0.6)
    return Perils(found, crowds, shoggoths, occupied, stirs_loss, summons_loss)


def _cultists(
    game: Game, outlook: Outlook, found: Features, occupied: list[int]
) -> tuple[list[tuple[float, int]], float, float]:
    """The crowds, and the chance of a ritual this turn: in all, and if Evil Stirs."""
    state, town_of = game.state, game.routes.town_of
    cultists, warded = state.cultists, state.effects.get(ELDER_SIGN.id)
    crowds, calm, stirred_calm = [], 1.0, 1.0
    lasting = min(1.0, outlook.turns_left / 10)
    for place in compress(game.routes.places, cultists):
        count = cultists[place]
        occupied[town_of[place]] += 1
        if count < CULTISTS_ON_A_PLACE - 1 or town_of[place] == warded:
            continue
        soon, hot = outlook.soon[place], outlook.hot[place] * lasting
        if count == CULTISTS_ON_A_PLACE:
            calm *= 1 - outlook.now[place]
            stirred_calm *= 1 - outlook.after_stirs[place]
            found["threes"] += 1
            found["threes soon"] += soon
            found["threes hot"] += hot
            crowds.append((0.25 + soon, place))
        else:
            found["twos"] += 0.5
            found["twos soon"] += soon
            found["twos hot"] += hot / 2
            crowds.append((0.05 + soon / 4, place))
    crowds.sort(reverse=True)
    return crowds, 1 - calm, 1 - stirred_calm


def madness_odds(game: Game, outlook: Outlook) -> float:
    """The chance that the roll for this turn's Evil Stirs takes the team's last sanity."""
    state = game.state
    sanity = state.team[state.active].sanity
    if WARDED_BOX.id in state.effects or sanity < sum(member.sanity for member in state.team):
        return 0.0
    return outlook.stirs * sum(SANITY_LOST.get(face, 0) >= sanity for face in DIE) / len(DIE)


def sanity_features(game: Game, outlook: Outlook) -> Features:
    found: Features = defaultdict(float)
    team, lasting = game.state.team, min(1.0, outlook.turns_left / 10)
    for member in team:
        found[f"sanity {member.sanity}"] += 2 / len(team)
        if not member.sanity:
            found[f"insane {member.role}"] = 2 * lasting / len(team)
    total = sum(member.sanity for member in team)
    found["sanity low"] = exp(-total / 3)
    found["sanity spent"] = lasting * sum(1 / (1 + member.sanity) for member in team) * 2 / len(team)
    return found
