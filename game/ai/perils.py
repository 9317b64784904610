"""Features of the threats: cultists, Shoggoths, Old Ones and sanity, and the chance to lose this turn."""

from itertools import compress
from typing import NamedTuple

from game.ai.network import REACH, TABLES
from game.ai.outlook import SUMMONING, Outlook
from game.ai.tables import EFFECTS, grade, role_cell
from game.engine.game import Game
from game.rules.base import CULTISTS_ON_A_PLACE
from game.rules.relics import ELDER_SIGN, STATUE, WARDED_BOX
from game.rules.shoggoths import next_steps, roads_to_open_gate
from game.rules.threats import DIE, SANITY_LOST

NEARLY_SURE = 0.97
WARDED = 2  # In the crowd table, after cold and hot.


class Shoggoth(NamedTuple):
    place: int
    roads: int  # To an open gate.
    heading: int  # Its next place.


class Perils(NamedTuple):
    rows: int
    crowds: list[tuple[float, int]]  # Where a ritual may soon be, each after its weight, worst first.
    shoggoths: list[Shoggoth]
    occupied: list[int]  # By town, the places with a cultist.
    stirs_loss: float  # The chance to lose by this turn's draw.
    summons_loss: float  # And by its summoning.


def perils_of(game: Game, outlook: Outlook) -> Perils:
    state = game.state
    skipped = STATUE.id in state.effects and outlook.phase < SUMMONING
    occupied = [0] * len(state.sealed)
    rows, crowds, calm, stirred_calm = _cultists(game, outlook, skipped, occupied)
    shoggoths = []
    for place in state.shoggoths:
        roads = min(roads_to_open_gate(game, place), REACH - 1)
        shoggoths.append(Shoggoth(place, roads, (next_steps(game, place) or [place])[0]))
        rows += TABLES["shoggoth"][roads][0 if skipped else outlook.star_grade][outlook.stars_soon]
        if not roads:
            calm *= 1 - outlook.star_now
            stirred_calm *= 1 - outlook.star_now
    if skipped:
        calm = stirred_calm = 1.0

    asleep = max(0, len(state.old_ones) - state.awake - 1)  # Before the last.
    summons, supply = 0 if skipped else outlook.summons, max(0, state.cultist_supply)
    rows += (
        TABLES["pack"][len(shoggoths)][outlook.stirs_soon_grade][outlook.stirs_left]
        + TABLES["supply"][supply][summons]
        + TABLES["supply_age"][supply // 2][outlook.age]
        + TABLES["asleep"][asleep][outlook.stirs_left][(outlook.stirs_grade + 1) // 2]
        + TABLES["ritual"][grade(1 - calm)][max(0, asleep - outlook.stirs_left + 1)]
    )
    if ELDER_SIGN.id in state.effects:
        hot = sum(outlook.hot[place] for place in game.routes.in_town[state.effects[ELDER_SIGN.id]])
        rows += TABLES["ward"][min(hot, REACH - 1)][outlook.age]

    stirs_loss = outlook.stirs if not asleep or not state.shoggoth_supply else 0.0
    summons_loss = 1 - calm if not asleep else outlook.stirs * (1 - stirred_calm) if asleep == 1 else 0.0
    if supply < summons:
        summons_loss = max(summons_loss, NEARLY_SURE if ELDER_SIGN.id not in state.effects else 0.6)
    return Perils(rows, crowds, shoggoths, occupied, stirs_loss, summons_loss)


def _cultists(
    game: Game, outlook: Outlook, skipped: bool, occupied: list[int]
) -> tuple[int, list[tuple[float, int]], float, float]:
    """The rows, the crowds, and the chance of no ritual this turn: in all, and if Evil Stirs."""
    state, town_of, table = game.state, game.routes.town_of, TABLES["crowd"]
    cultists, warded = state.cultists, state.effects.get(ELDER_SIGN.id)
    rows, crowds, calm, stirred_calm = 0, [], 1.0, 1.0
    for place in compress(game.routes.places, cultists):
        count, town = cultists[place], town_of[place]
        occupied[town] += 1
        soon, now = outlook.grades[place]
        rows += table[count - 1][WARDED if town == warded else outlook.hot[place]][soon][
            0 if skipped else now
        ]
        if count < CULTISTS_ON_A_PLACE - 1 or town == warded:
            continue
        if count == CULTISTS_ON_A_PLACE:
            calm *= 1 - outlook.now[place]
            stirred_calm *= 1 - outlook.after_stirs[place]
            crowds.append((0.25 + outlook.soon[place], place))
        else:
            crowds.append((0.05 + outlook.soon[place] / 4, place))
    crowds.sort(reverse=True)
    return rows, crowds, calm, stirred_calm


def madness_odds(game: Game, outlook: Outlook) -> float:
    """The chance that the roll for this turn's Evil Stirs takes the team's last sanity."""
    state = game.state
    sanity = state.team[state.active].sanity
    if WARDED_BOX.id in state.effects or sanity < sum(member.sanity for member in state.team):
        return 0.0
    return outlook.stirs * sum(SANITY_LOST.get(face, 0) >= sanity for face in DIE) / len(DIE)


def lasting_rows(game: Game, outlook: Outlook) -> int:
    """For what few actions change: sanity, the effects in force and the seals."""
    state = game.state
    size, gates = max(0, len(state.team) - 2), state.sealed.count(False) - 1
    rows = TABLES["gates"][gates][min(outlook.turns_left, REACH - 1)]
    total = sane = 0
    for member, wait, turns in zip(state.team, outlook.wait, outlook.turns, strict=True):
        role, sanity = role_cell(member.role), member.sanity
        total, sane = total + sanity, sane + (sanity > 0)
        rows += (
            TABLES["role"][role][sanity][size]
            + TABLES["role_wait"][role][sanity][wait]
            + TABLES["role_turns"][role][sanity][turns]
        )
    for effect in state.effects:
        if effect in EFFECTS:
            rows += TABLES["effect"][EFFECTS.index(effect)][outlook.age][gates]
    rows += TABLES["drawer"][state.team[state.active].sanity][outlook.stirs_grade]
    rows += TABLES["sanity"][total][outlook.stirs_left] + TABLES["sane"][sane][size]
    return int(rows)
