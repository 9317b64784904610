"""Exact odds for the rest of this turn, from what players can know.

They count the summoning cards, a regrouping, and the Shoggoths now on the board. They leave out dice,
relics not yet played, and whatever a new Old One or a new Shoggoth would do.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from attrs import frozen

from game.ai.hidden import redealt, summoning_layers, unseen_piles
from game.engine.game import Game
from game.engine.state import State
from game.rules.base import CULTISTS_ON_A_PLACE, EVIL_STIRS, FINALE, PASS, WINS
from game.rules.relics import STATUE, is_warded
from game.rules.shoggoths import next_steps
from game.rules.summoning import SummonCards, summoning_rate
from game.rules.turn import CARDS_DRAWN, END, TakeAction

# What happens to the summoning deck, as letters.
FLIP_TOP, FLIP_BOTTOM, REGROUP = "t", "b", "r"

# Cards differ here only in this: the one in question, those with a star, and the rest.
Pile = tuple[int, int, int]
EMPTY: Pile = 0, 0, 0
Outcomes = dict[tuple[int, int], float]  # By how often that card is summoned, and how many other stars are.


@frozen
class Odds:
    cultist: tuple[float, ...]
    ritual: tuple[float, ...]
    evil_stirs: float


def evil_stirs_odds(state: State) -> list[float]:
    """The chances of no, one and two Evil Stirs in the next draw."""
    odds = [1.0, 0.0, 0.0]
    drawn = range(len(state.deck) - CARDS_DRAWN, len(state.deck))
    if drawn.start < 0:
        return odds
    chances = [float(state.deck[at] == EVIL_STIRS) for at in drawn if at >= len(state.deck) - state.foreseen]
    chances += [
        sum(at in pile for at in drawn) / len(pile) for pile, waiting in unseen_piles(state) if waiting
    ]
    for chance in chances:
        odds = [odds[count] * (1 - chance) + (odds[count - 1] * chance if count else 0) for count in range(3)]
    return odds


def shoggoth_route(game: Game, shoggoth: int) -> list[int]:
    """From its place to a gate, taking the first way at each tie."""
    route = [shoggoth]
    while steps := next_steps(game, route[-1]):
        route.append(steps[0])
    return route


def _scripts(state: State) -> Iterator[tuple[str, float]]:
    """Each way that the rest of the turn may treat the summoning deck, with its chance."""
    draw_is_ahead = state.phase in ("actions", "after_actions")
    if state.ending or state.phase == "setup" or (draw_is_ahead and len(state.deck) < CARDS_DRAWN):
        return
    for stirs, chance in enumerate(evil_stirs_odds(state) if draw_is_ahead else [1.0]):
        script, awake = (FLIP_BOTTOM + REGROUP) * stirs, state.awake + stirs
        summons = draw_is_ahead
        for step in () if draw_is_ahead else reversed(state.stack):
            script += {
                "evil_stirs": FLIP_BOTTOM + REGROUP,
                "shoggoth_from_bottom": FLIP_BOTTOM,
                "regroup": REGROUP,
            }.get(step.tag, FLIP_TOP * step.count if isinstance(step, SummonCards) else "")
            awake += step.tag in ("evil_stirs", "awaken", "ritual")
            summons |= step.tag in ("before_summoning", "summon")
        if chance:
            yield (
                script + FLIP_TOP * summoning_rate(awake) * (summons and STATUE.id not in state.effects),
                chance,
            )


def _shifted(pile: Pile, kind: int, change: int) -> Pile:
    return pile[0] + change * (kind == 0), pile[1] + change * (kind == 1), pile[2] + change * (kind == 2)


@lru_cache(maxsize=4096)
def _outcomes(script: str, layers: tuple[Pile, ...], discards: Pile) -> Outcomes:
    if FLIP_TOP not in script:
        return {(0, 0): 1.0}
    if script[0] == REGROUP or not layers:
        rest = script[1:] if script[0] == REGROUP else script
        return _outcomes(rest, (*layers, discards) if any(discards) else layers, EMPTY)
    on_top = script[0] == FLIP_TOP
    layer, others = (layers[-1], layers[:-1]) if on_top else (layers[0], layers[1:])
    outcomes: Outcomes = defaultdict(float)
    for kind, count in enumerate(layer):
        if count:
            left = (_shifted(layer, kind, -1),) if sum(layer) > 1 else ()
            after = _outcomes(
                script[1:], others + left if on_top else left + others, _shifted(discards, kind, 1)
            )
            for (hits, stars), chance in after.items():
                outcomes[hits + (on_top and kind == 0), stars + (on_top and kind == 1)] += (
                    chance * count / sum(layer)
                )
    return outcomes


def odds_now(game: Game) -> Odds:
    state, locations = game.state, game.rules.board.locations
    groups = [*summoning_layers(state), state.summoning_discards]
    piles = [(0, stars := sum(locations[p].star for p in group), len(group) - stars) for group in groups]
    stars_to_ritual: dict[int, int] = {}
    for route in sorted(
        (shoggoth_route(game, shoggoth) for shoggoth in state.shoggoths), key=len, reverse=True
    ):
        stars_to_ritual[route[-1]] = len(route)
    cultist, ritual, scripts = [0.0] * len(locations), [0.0] * len(locations), list(_scripts(state))
    for index, group in enumerate(groups):
        for place in group:
            star, open_to_cultists = locations[place].star, not is_warded(game, place)
            marked = [
                *piles[:index],
                _shifted(_shifted(piles[index], 2 - star, -1), 0, 1),
                *piles[index + 1 :],
            ]
            for script, weight in scripts:
                for (hits, stars), chance in _outcomes(script, tuple(marked[:-1]), marked[-1]).items():
                    comers = hits * open_to_cultists
                    cultist[place] += weight * chance * bool(comers)
                    crowded = state.cultists[place] + comers > CULTISTS_ON_A_PLACE
                    if crowded or stars + hits * star >= stars_to_ritual.get(place, len(script) + 1):
                        ritual[place] += weight * chance
    return Odds(tuple(cultist), tuple(ritual), 1 - evil_stirs_odds(state)[0])


def likeliest_loss(game: Game, deals: int = 48) -> tuple[str, float]:
    """The commonest ending, and the chance of any loss, if the turn ended now and no relic were played.

    This one plays fresh deals by the real rules, so dice and Old Ones count too. The start of the final
    battle counts as the ending `FINALE`.
    """
    chance, endings = Random(0), Counter[str]()
    for deal in range(deals):
        if deal == deals // 4 and not endings:
            break  # Most turns are safe, and a likely loss would have shown by now.
        trial = redealt(game, chance)
        trial.patient = True  # Listing a turn's actions costs more than the rest of a trial.
        trial.apply(END) if isinstance(trial.question, TakeAction) else trial.advance()
        while not trial.outcome and trial.state.turn == game.state.turn and trial.state.phase != FINALE:
            options = trial.legal_actions()
            plain = [action for action in options if action in (END, PASS)]
            trial.apply(chance.choice(plain or [a for a in options if a.kind != "relic"] or options))
        if trial.outcome and trial.outcome not in WINS:
            endings[trial.outcome] += 1
        elif trial.state.phase == FINALE:
            endings[FINALE] += 1
    return max(endings, key=endings.__getitem__, default=""), endings.total() / deals
