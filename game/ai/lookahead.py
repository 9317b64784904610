"""Chooses among the best lines of a turn by playing on from each.

Two views are blended with the line's own score. A calm round, in which every seat takes a turn and no card is
drawn, shows how well the team can work together. Fresh deals, played through the next turn, show what the
cards may do. Every line meets the same deals, and the weaker lines drop out early.

A line that rolls or reveals is cut there, and the turn is planned again. So such a line gets work only for the
actions that it spends first, and the whole allowance goes to the one plan that finishes the turn.
"""

from random import Random

from attrs import Factory, define

from game.ai.advice import advised_prospects
from game.ai.decide import QUICK, is_a_replan, playable, quick_actions
from game.ai.foresight import foreseeing
from game.ai.hidden import redealt
from game.ai.judge import WON, Judge, chance_of, log_odds_of
from game.ai.search import EAGERNESS, SMALL_MAP, Line, Search, fingerprint
from game.engine.chance import Chance
from game.engine.game import Game
from game.rules.base import FINALE, WINS
from game.rules.relics import WARDED_BOX
from game.rules.turn import END, EndTurn, TakeAction

STAYING = (6, 6, 5, 4, 4, 3, 3, 3, 3, 3, *[2] * 14)  # How many lines meet each deal.
# The positions that may be scored.
WORK = 2700  # By the plan that finishes the turn, its search included.
WORK_A_ROLL, WORK_AN_ACTION = 200, 140  # By one that is cut short.
WORK_A_JUDGE = 12  # Dealing and playing up to a decision costs about as much as so many.
WORK_A_CALM_TURN = 80
MARGIN = 0.6  # A line that scores this much below the best is not tried.
ALIKE = 3  # At most so many lines that differ only in where they end.
CALM_SHARE = 0.2
DEALT_SHARE = 0.7  # Approached as the deals grow in number.
NOISE = 1.5  # The deals that earn half of that share.
CLEAR_LEAD = 0.7  # In log-odds, after one deal. A line that is further behind drops out.
LAST_TURNS = 2  # With no more than these left, deals are played to the end.
NEVER = -1


@define
class Candidate:
    line: Line
    allowance: int  # It may be chosen only while no more work than this has been done.
    own: float  # The chance to win that the line's score gives, were its rolls harmless.
    extra: float  # What requests and eagerness add to its score, and rolls take from it.
    calm: float
    dealt: list[float] = Factory(list)

    def score(self) -> float:
        chance = self.own + CALM_SHARE * (self.calm - self.own)
        chance += DEALT_SHARE * (sum(self.dealt) - self.own * len(self.dealt)) / (len(self.dealt) + NOISE)
        return log_odds_of(chance) + self.extra


def best_line(game: Game, judge: Judge, lines: list[Line], chance: Random) -> Line:
    """`lines` are best first."""
    state, best = game.state, lines[0]
    if not isinstance(best.game.question, TakeAction) or best.score > WON / 2 or judge.outlook.last_turn:
        return best
    most = WORK - round(judge.work * judge.burden) if len(game.routes.places) <= SMALL_MAP else WORK // 4
    affordable = int(most / (WORK_A_CALM_TURN * len(state.team) * judge.burden))
    rivals = varied(lines, STAYING[0] if judge.burden == 1 else max(2, min(STAYING[0], affordable)))
    if len(rivals) == 1 or is_a_replan(game) or (state.actions <= 0 and not best.actions):
        return best
    candidates = [_candidate(game, judge, line, most, chance) for line in rivals]
    judges: list[Judge] = []
    if candidates[0].allowance < most or most < WORK // 4 or affordable < 2:
        del candidates[3:]
    else:
        for candidate in candidates:
            candidate.calm = _calm(judge, candidate.line, judges)
    turns = judge.outlook.turns_left if judge.outlook.turns_left <= LAST_TURNS else 1
    for deals, staying in enumerate(STAYING):
        candidates.sort(key=Candidate.score, reverse=True)
        leader, work = candidates[0], _work(judges)
        worst = leader.score() - CLEAR_LEAD / max(1, deals) ** 0.5
        # One that is out of work stays only as the answer, since to choose it later would overspend the turn.
        candidates = [one for one in candidates[:staying] if work < one.allowance and one.score() >= worst]
        if work >= leader.allowance or len(candidates) < 2:
            return leader.line
        seed = chance.getrandbits(62)
        for candidate in candidates:
            candidate.dealt.append(_dealt(game, candidate.line, seed, turns, judges))
    return max(candidates, key=Candidate.score).line


def _work(judges: list[Judge]) -> float:
    return sum((judge.work + WORK_A_JUDGE) * judge.burden for judge in judges)


def varied(lines: list[Line], most: int) -> list[Line]:
    """The best lines that lead to different positions, not all by the same deeds."""
    chosen: dict[object, Line] = {}
    deeds: list[object] = []
    for line in lines:
        if line.score < lines[0].score - MARGIN or len(chosen) == most:
            break
        done = sorted((action for step in line.steps for action in step[-1:]), key=str)
        if deeds.count(done) < ALIKE and (end := fingerprint(line.final())) not in chosen:
            chosen[end] = line
            deeds.append(done)
    return list(chosen.values())


def _candidate(game: Game, judge: Judge, line: Line, most: int, chance: Random) -> Candidate:
    actions = playable(game, line, frozenset(), chance)
    spent = sum(action.cost for action in actions)
    if END not in actions and spent < game.state.actions:
        most = min(most, WORK_A_ROLL + WORK_AN_ACTION * spent)
    final = line.final()
    own = judge.score(final) - judge.obedience(final)
    return Candidate(line, most, chance_of(own), line.score - own, chance_of(own))


def eagerness(line: Line) -> float:
    return sum(EAGERNESS.get(action.kind, 0.0) for action in line.actions)


def _calm(judge: Judge, line: Line, judges: list[Judge]) -> float:
    toll = 0.0
    for _ in range(min(len(line.game.state.team), judge.outlook.turns_left)):
        game = line.final()
        if game.outcome:
            break
        game.state.stack[:] = [EndTurn()]
        game.advance()
        judges.append(Judge(game))
        line = Search(judges[-1], QUICK).lines(game)[0]
        toll += line.toll + eagerness(line)
    return chance_of(line.score + line.toll - toll)


def _dealt(game: Game, line: Line, seed: int, turns: int, judges: list[Judge]) -> float:
    """The chance to win when the actions end, so many turns after this one."""
    chance = Random(seed)
    trial = redealt(game, chance)
    trial.patient = True
    state = trial.state
    # The line's own rolls are charged at their average cost, which is far steadier than making them.
    state.effects.setdefault(WARDED_BOX.id, NEVER)
    for action in (*line.actions, END):
        # The relic that a Shoggoth leaves may spoil the rest of the line.
        if action not in trial.legal_actions():
            break
        trial.apply(action)
    if state.effects.get(WARDED_BOX.id) == NEVER:
        del state.effects[WARDED_BOX.id]
    state.chance = Chance(seed)
    while not trial.outcome:
        if state.phase == FINALE:
            return advised_prospects(trial) or 0.0
        if state.turn >= game.state.turn + turns and isinstance(trial.question, TakeAction):
            judges.append(Judge(trial))
            last = Search(judges[-1], QUICK).lines(foreseeing(trial, chance))[0]
            return chance_of(last.score - eagerness(last))
        for action in quick_actions(trial, chance, judges):
            trial.apply(action)
    return float(trial.outcome in WINS)
