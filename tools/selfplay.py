"""Plays the games that `tools.tune` learns from, with the real rules and `greedy`'s search.

At many turns a rival line is played too, through the same cards and dice. The luck is then the same on both
sides, so the pair shows a small difference in value that whole games would drown.
"""

from copy import copy
from functools import cache
from random import Random

from attrs import define

from game.ai.decide import QUICK, lines_for, playable, quick_actions
from game.ai.judge import Judge
from game.ai.lookahead import eagerness
from game.ai.search import Line, Search
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Action
from game.engine.state import Setup
from game.modules import rules_for
from game.rules import new_game
from game.rules.base import PASS, WIN
from game.rules.turn import END, TakeAction
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map

DIFFICULTIES = ("introductory", "normal", "normal", "normal", "difficult")
WITH_NEWCOMERS = WITH_A_SEAL = 0.05  # Shares of the games.
FORKED = 0.85  # Of the turns.
MARGIN = 0.8  # A rival scores no more than this below the best line.
DECIDED = 4.0  # A position with such a score has little to teach.
SUMMONINGS_NOTED = 0.3
NONE = -1


@define
class Position:
    """Where the actions ended or the summoning began."""

    game: Game
    following: int = NONE  # The index of the position where the next turn's actions ended.
    won: int = NONE  # 1 or 0, if the game ended before that.
    twin: int = NONE  # For a rival, the index of the position that met the same luck.
    planned: int = NONE  # The index of where the next turn's plan would end, before any die is rolled.
    toll: float = 0.0  # For such a position, the average cost of those rolls.


@cache
def _rules(modules: tuple[str, ...]) -> Rules:
    return rules_for(load_map(DEFAULT_MAP).board, modules)


def _new_game(seed: int, chance: Random) -> Game:
    modules = ("newcomers",) if chance.random() < WITH_NEWCOMERS else ()
    setup = Setup(seed, 2 + seed % 3, DIFFICULTIES[seed // 3 % len(DIFFICULTIES)], modules=modules)
    game = new_game(_rules(modules), setup)
    if chance.random() < WITH_A_SEAL:
        game.state.sealed[chance.randrange(len(game.state.sealed))] = True
    return Game(game.rules, game.state, patient=True)


def _finish_actions(game: Game, chance: Random, actions: tuple[Action, ...]) -> None:
    """Play these, and on up to where the actions next end or the game does."""
    while not game.outcome:
        for action in actions or quick_actions(game, chance):
            if action == END:
                return
            game.apply(action)
        actions = ()


def _rival(game: Game, lines: list[Line], chance: Random) -> Game | None:
    """Where another line than the best would end the actions."""
    rivals = [line for line in lines[1:] if line.score > lines[0].score - MARGIN]
    if not rivals or abs(lines[0].score) > DECIDED or chance.random() >= FORKED:
        return None
    # Most lines differ only in where they end, so the deeds are drawn first.
    steps = chance.choice(list(dict.fromkeys(line.steps for line in rivals)))
    line = chance.choice([line for line in rivals if line.steps == steps])
    trial = game.copy()
    _finish_actions(trial, chance, playable(game, line, frozenset(), chance))
    return None if trial.outcome else trial


def _next_plan(game: Game, chance: Random, noted: list[Position]) -> list[Line]:
    """End the actions, play up to the next turn's, and search them. No lines if the game ends first."""
    if END in game.legal_actions():
        game.apply(END)
    while not game.outcome and not isinstance(game.question, TakeAction):
        for action in quick_actions(game, chance):
            summoning = getattr(game.question, "moment", "") == "before_summoning"
            if summoning and action == PASS and chance.random() < SUMMONINGS_NOTED:
                noted.append(Position(game.copy()))
            game.apply(action)
            if isinstance(game.question, TakeAction):
                break
    return [] if game.outcome else lines_for(game, Search(Judge(game), QUICK), chance)


def _planned(game: Game, line: Line) -> Position:
    if line.game.outcome:
        return Position(game.copy(), toll=-line.score)
    return Position(line.final(), toll=line.toll + eagerness(line))


def play(seed: int, positions: list[Position]) -> str:
    """Add a game's positions to the list, and give its ending."""
    chance = Random(seed)
    game = _new_game(seed, chance)
    lines = lines_for(game, Search(Judge(game), QUICK), chance)
    waiting: list[Position] = []
    while not game.outcome:
        rival = _rival(game, lines, chance)
        _finish_actions(game, chance, playable(game, lines[0], frozenset(), chance))
        if game.outcome:
            break
        here = len(positions)
        for position in waiting:
            position.following = here
        waiting = [Position(game.copy())]
        lines = _next_plan(game, chance, waiting)
        positions += waiting
        if rival and rival.state.turn == waiting[0].game.state.turn:
            if lines:
                waiting[0].planned = len(positions)
                positions.append(_planned(game, lines[0]))
            _play_on(rival, here, positions, chance)
    for position in waiting:
        position.won = game.outcome == WIN
    return game.outcome


def _play_on(rival: Game, twin: int, positions: list[Position], chance: Random) -> None:
    rival.state.chance = copy(positions[twin].game.state.chance)
    positions.append(start := Position(rival.copy(), twin=twin))
    if lines := _next_plan(rival, chance, []):
        start.following = start.planned = len(positions)
        positions.append(_planned(rival, lines[0]))
    else:
        start.won = rival.outcome == WIN
