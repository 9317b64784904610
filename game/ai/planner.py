"""Plans a turn, or the answer to any other question, and says why."""

import gc
from random import Random

from game.ai.advice import advised_prospects
from game.ai.decide import QUICK, effort_for, lines_for, obvious, playable
from game.ai.explain import intent_of, reasons_for
from game.ai.foresight import foreseeing
from game.ai.judge import Judge, chance_of
from game.ai.lookahead import best_line
from game.ai.plans import Intent, Plan, Reason, Request
from game.ai.search import Line, Search
from game.engine.game import Game
from game.engine.records import Action
from game.rules.base import FINALE, WINS
from game.rules.turn import TakeAction

# A search makes many objects and few cycles, so the usual 700 would spend a fifth of its time collecting.
YOUNG_OBJECTS = 200_000
NEVER = 2**30  # What survives is in caches, and a search through those takes over half a second.
NO_PLAN = Plan((), Intent("wait"), ())


def collect_seldom() -> None:
    """For the start of a process whose work is to plan."""
    gc.set_threshold(YOUNG_OBJECTS, NEVER)


def plan(
    game: Game,
    seed: int,
    requests: tuple[Request, ...] = (),
    barred: frozenset[Action] = frozenset(),
    seat: int | None = None,
) -> Plan:
    """With `seat`, only that seat's relic play: no actions if it should not play one now."""
    if not game.question:
        return NO_PLAN
    if game.state.phase == FINALE:
        answers = [action for action in obvious(game) if action not in barred] or game.legal_actions()
        return Plan((answers[0],), Intent("battle"), (Reason("battle"),))
    chance = Random(seed)
    if seat is not None:
        relics = {action for action in game.legal_actions() if action.kind == "relic"}
        own = {action for action in relics if action.seat == seat} - barred
        if not own:
            return NO_PLAN
        barred |= relics - own
    search = Search(Judge(game, requests), effort_for(game), barred)
    lines = lines_for(game, search, chance)
    line = best_line(game, search.judge, lines, chance) if seat is None else lines[0]
    if seat is not None:
        if not line.steps or line.steps[0][0] not in own:
            return NO_PLAN
        line = Line(line.score, line.game, line.steps[:1])
    actions = playable(game, line, barred, chance)
    if game.state.phase == "setup":
        return Plan(actions, Intent("wait"), ())
    start = foreseeing(game, chance)
    reasons = reasons_for(search, start, line)
    if seat is not None:
        return Plan(actions[: len(line.steps[0])], Intent("relic"), reasons)
    return Plan(actions, intent_of(search.judge, start, line), reasons)


def planned_actions(game: Game, chance: Random) -> tuple[Action, ...]:
    """The actions of a plan, without the cost of explaining them."""
    if actions := obvious(game):
        return actions
    search = Search(Judge(game), effort_for(game))
    line = best_line(game, search.judge, lines_for(game, search, chance), chance)
    return playable(game, line, frozenset(), chance)


def prospects(game: Game) -> float:
    """A quick estimate of the chance to win, from public facts."""
    if game.outcome:
        return float(game.outcome in WINS)
    if game.state.phase == "setup":
        return 0.5
    if (chance := advised_prospects(game)) is not None:
        return chance
    judge, trial = Judge(game), foreseeing(game, Random(0))
    if any(isinstance(step, TakeAction) for step in trial.state.stack):
        best = Search(judge, QUICK).lines(trial)[0]
        return chance_of(best.score + min(0.0, best.toll))
    return chance_of(judge.score(trial))
