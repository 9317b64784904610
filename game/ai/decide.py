"""Finds the best lines for whichever question is open, and turns one into actions that can be played."""

from random import Random

from game.ai import book, shortlist
from game.ai.advice import advised_answer, advisers_for
from game.ai.dangers import helpful_relics
from game.ai.foresight import foreseeing
from game.ai.hidden import redealt
from game.ai.judge import Judge
from game.ai.search import Effort, Line, Search
from game.engine.game import Game
from game.engine.records import Action
from game.expansion.common.sheets import UNDER_WAY, Sheets
from game.rules.base import PASS
from game.rules.hands import RelicWindow
from game.rules.relics import Arrange
from game.rules.setup import Draft
from game.rules.turn import END, TakeAction

QUICK = Effort(width=1, breadth=1, most=4)
THOROUGH = Effort(width=7, breadth=4, most=40)
MODEST = Effort(width=4, breadth=3, most=20)
FRUGAL = Effort(width=1, breadth=2, most=6)
FEW_ADVISERS = 2
DRAFT_ORDER = ("hunter", "detective", "doctor", "driver", "magician", "reporter", "occultist")


def is_a_replan(game: Game) -> bool:
    """A turn with checks is planned again after each roll, and at each question on the way."""
    state = game.state
    return Sheets.tag in state.parts and (
        UNDER_WAY in state.used or not isinstance(game.question, TakeAction)
    )


def effort_for(game: Game) -> Effort:
    if not is_a_replan(game):
        return THOROUGH
    return MODEST if len(advisers_for(game.rules)) <= FEW_ADVISERS else FRUGAL


def relic_plays(game: Game, barred: frozenset[Action]) -> list[Action]:
    """Those worth a thought in the open relic window."""
    question = game.question
    assert isinstance(question, RelicWindow)
    likely = shortlist.RELICS_AT.get(question.moment, ())
    if question.moment == "before_draw":
        likely += (shortlist.BOOK,)
    return [a for a in game.legal_actions() if a.kind == "relic" and a.cards[0] in likely and a not in barred]


def lines_for(game: Game, search: Search, chance: Random) -> list[Line]:
    """Best first."""
    judge, trial = search.judge, foreseeing(game, chance)
    question = trial.question
    if isinstance(question, Draft):
        rank = {role: index for index, role in enumerate(DRAFT_ORDER)}
        options = sorted(trial.legal_actions(), key=lambda action: rank.get(action.name, len(rank)))
        return [Line(0.0, trial, ((action,),)) for action in search.allowed(options) or options]
    if isinstance(question, Arrange):
        return [Line(judge.score(trial), trial, ((book.arrangement(trial, judge, question),),))]
    if not isinstance(question, RelicWindow):
        return search.lines(trial)
    root = Line(judge.score(trial), trial)
    lines = [root._replace(steps=((PASS,),))]
    for relic in relic_plays(game, search.barred):
        if relic.cards[0] == shortlist.BOOK:
            gain = book.gain_of_reading(game, judge, chance, 3 * search.effort.breadth)
            spent = search.after(root, relic)
            spent = search.settled(spent)
            lines.append(spent._replace(score=spent.score + gain, steps=((relic,),)))
        else:
            lines += search.played(root, relic)[:1]
    return sorted(lines, key=lambda line: -line.score)


def playable(game: Game, line: Line, barred: frozenset[Action], chance: Random) -> tuple[Action, ...]:
    """The line by the real rules, up to the end of the actions or the first action that rolls or reveals."""
    trial = redealt(game, chance)
    trial.patient = game.patient
    actions: list[Action] = []
    for action in [*line.actions, *([END] if isinstance(line.game.question, TakeAction) else [])]:
        if action in barred or action not in trial.legal_actions():
            break
        actions.append(action)
        if action in (END, PASS) and isinstance(trial.question, TakeAction | RelicWindow):
            break
        trial.apply(action)
        if trial.revealed:
            break
    if actions:
        return tuple(actions)
    options = [action for action in game.legal_actions() if action not in barred] or game.legal_actions()
    return (next((action for action in options if action in (END, PASS)), options[0]),)


def obvious(game: Game) -> tuple[Action, ...]:
    """The answer to a question that needs no search; empty for any other."""
    options = game.legal_actions()
    if len(options) == 1:
        return (options[0],)
    if advised := advised_answer(game):
        return (advised,)
    return (PASS,) if isinstance(game.question, RelicWindow) and not relic_plays(game, frozenset()) else ()


def quick_actions(game: Game, chance: Random, judges: list[Judge] | None = None) -> tuple[Action, ...]:
    """What the narrowest search would play. Away from the summoning, only a danger makes it think of relics.

    Its judge, if it needs one, is added to `judges`.
    """
    window = game.question
    if (
        isinstance(window, RelicWindow)
        and window.moment != "before_summoning"
        and not helpful_relics(game, window)
    ):
        return (PASS,)
    if actions := obvious(game):
        return actions
    judge = Judge(game)
    if judges is not None:
        judges.append(judge)
    return playable(game, lines_for(game, Search(judge, QUICK), chance)[0], frozenset(), chance)
