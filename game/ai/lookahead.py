"""Chooses among the best lines of a turn by playing on from each.

Two views are blended with the line's own score. A calm round, in which every seat takes a turn and no card is
drawn, shows how well the team can work together. Fresh deals, played through the next turn, show what the
cards may do. Every line meets the same deals, and the weaker lines drop out early.
"""

from random import Random

from attrs import Factory, define

from game.ai.decide import QUICK, quick_actions
from game.ai.hidden import redealt
from game.ai.judge import LEAST_ROLL, WON, Judge, chance_of, log_odds_of
from game.ai.search import EAGERNESS, SMALL_MAP, Line, Search, fingerprint
from game.engine.game import Game
from game.rules.base import WIN
from game.rules.turn import END, EndTurn, TakeAction

# How many lines stay in, and for how many more deals.
ROUNDS = ((6, 3), (3, 3), (2, 3))
SHORT_ROUNDS = ((3, 2), (2, 2))
WORK, SHORT_WORK = 6000, 2400  # The positions that may be scored, the search's own included.
MARGIN = 0.6  # A line that scores this much below the best is not tried.
ALIKE = 3  # At most so many lines that differ only in where they end.
CALM_SHARE = 0.2
DEALT_SHARE = 0.7  # Approached as the deals grow in number.
NOISE = 1.5  # The deals that earn half of that share.
LAST_TURNS = 3  # With no more than these left, deals are played to the end.


@define
class Candidate:
    line: Line
    own: float  # The chance to win that the line's score gives.
    calm: float
    extra: float  # What requests and eagerness add to its score.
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
    ending = judge.outlook.turns_left <= LAST_TURNS
    # After a roll the rest of the turn is planned again, so the work is shared with that plan.
    rolls = best.toll + _eagerness(best) > LEAST_ROLL / 2
    brief = ending or rolls or state.actions <= 2 or len(state.cultists) > SMALL_MAP
    rounds = SHORT_ROUNDS if brief else ROUNDS
    rivals = varied(lines, rounds[0][0])
    if len(rivals) == 1 or (state.actions <= 0 and not best.actions):
        return best
    judges, work = [judge], SHORT_WORK if brief else WORK
    candidates: list[Candidate] = []
    for line in rivals:
        if _work(judges) < work / 2 + judge.work / 2:
            candidates.append(_candidate(judge, line, judges))
    turns = judge.outlook.turns_left if ending else 1
    for staying, deals in rounds:
        del candidates[staying:]
        for _ in range(deals):
            if len(candidates) > 1 and _work(judges) < work:
                seed = chance.getrandbits(62)
                for candidate in candidates:
                    candidate.dealt.append(_dealt(game, candidate.line, Random(seed), turns, judges))
        candidates.sort(key=Candidate.score, reverse=True)
    return candidates[0].line if candidates else best


def _work(judges: list[Judge]) -> int:
    return sum(judge.work for judge in judges)


def varied(lines: list[Line], most: int, margin: float = MARGIN) -> list[Line]:
    """The best lines that lead to different positions, not all by the same deeds."""
    chosen: dict[object, Line] = {}
    deeds: list[object] = []
    for line in lines:
        if line.score < lines[0].score - margin or len(chosen) == most:
            break
        done = sorted((action for step in line.steps for action in step[-1:]), key=str)
        if deeds.count(done) < ALIKE and (end := fingerprint(line.final())) not in chosen:
            chosen[end] = line
            deeds.append(done)
    return list(chosen.values())


def _candidate(judge: Judge, line: Line, judges: list[Judge]) -> Candidate:
    eagerness = _eagerness(line)
    extra = eagerness + judge.obedience(line.final())
    turns = min(len(line.game.state.team), judge.outlook.turns_left)
    return Candidate(
        line, chance_of(line.score - extra), _calm(line, turns, line.toll + eagerness, judges), extra
    )


def _eagerness(line: Line) -> float:
    return sum(EAGERNESS.get(action.kind, 0.0) for action in line.actions)


def _calm(line: Line, turns: int, toll: float, judges: list[Judge]) -> float:
    for _ in range(turns):
        game = line.final()
        if game.outcome:
            break
        game.state.stack[:] = [EndTurn()]
        game.advance()
        judges.append(Judge(game))
        line = Search(judges[-1], QUICK).lines(game)[0]
        toll += line.toll + _eagerness(line)
    return chance_of(line.score + line.toll - toll)


def _dealt(game: Game, line: Line, chance: Random, turns: int, judges: list[Judge]) -> float:
    """The chance to win when the actions end, so many turns after this one."""
    trial = redealt(game, chance)
    trial.patient = True
    for action in (*line.actions, END):
        # A roll may spoil the rest of the line.
        if action not in trial.legal_actions():
            break
        trial.apply(action)
    while not trial.outcome:
        for action in quick_actions(trial, chance, judges):
            if action == END and trial.state.turn >= game.state.turn + turns:
                return chance_of(Judge(trial).score(trial))
            trial.apply(action)
    return float(trial.outcome == WIN)
