"""Plays the games that `tools.tune` learns from.

Now and then a turn follows a line other than the best, so that poor positions get a value too.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.ai.decide import QUICK, lines_for, obvious, playable, relic_plays
from game.ai.hidden import redealt
from game.ai.judge import Judge, Weights
from game.ai.lookahead import varied
from game.ai.outlook import Features
from game.ai.search import Effort, Line, Search
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Action
from game.engine.state import Setup
from game.rules import new_game
from game.rules.base import CLUES_REMOVED, PASS, WIN
from game.rules.hands import RelicWindow
from game.rules.turn import END, TakeAction

SPREAD = 0.5  # Of the random leanings, in steps.
EXPLORE = 0.02
FORKING = Effort(width=2, breadth=2, most=14)
RIVALS = 3  # Of the best line, at a fork.
HORIZON = 3  # The turns for which each is played on.
DECIDED = 4.0  # A game with such a score has little more to teach.
SUMMONINGS_NOTED = 0.25

# Ways to lean the play away from the fitted weights: what one step adds to some of them.
LEANINGS: dict[str, Weights] = {
    "cultists": {"supply": 0.4, "always": -0.35},
    "low supply": {"supply low": -0.7},
    "threes": {"threes": -0.06, "threes hot": -0.09},
    "rituals": {"threes soon": -0.2, "ritual now": -0.25},
    "twos": {"twos hot": -0.12, "twos soon": -0.06},
    "shoggoths": {f"shoggoth at {roads}": -0.25 for roads in range(5)},
    "relics": {"relics": 0.25, "always": -0.2},
    "sanity": {"sanity spent": -0.5},
    "sets": {"missing 0": 0.13, "missing 2": -0.12, "missing 3": -0.22, "missing 4": -0.3},
    "clues": {"open clues": 0.45, "always": -0.8},
    "seals": {"ready, near": 0.25, "open 1": 0.6, "open 2": 0.4, "open 3": 0.2},
    "meetings": {f"{stage}, giver near": 0.15 for stage in ("last", "enough", "early")},
    "watching crowds": {"crowds covered": 0.15, "crowds close": 0.15},
    "watching shoggoths": {"kills next": 0.12, "shoggoth near, urgent": 0.15},
    "harvest": {"harvest": 0.2},
    "bus stops": {"near a bus": 0.3},
}


def leaned(weights: Weights, steps: Sequence[float]) -> Weights:
    """The weights with so many steps of each leaning."""
    found = dict(weights)
    for count, changes in zip(steps, LEANINGS.values(), strict=True):
        for name, change in changes.items():
            found[name] = found.get(name, 0.0) + count * change
    return found


class Position(NamedTuple):
    """Where the actions ended or the summoning began."""

    features: Features
    survival: float
    unplayed: bool  # The best line led here, but the game went on from the next position instead.


class Played(NamedTuple):
    positions: list[Position]
    ending: str


def _new_game(rules: Rules, seed: int) -> Game:
    difficulties = list(CLUES_REMOVED)
    game = new_game(rules, Setup(seed, 2 + seed % 3, difficulties[seed // 3 % len(difficulties)]))
    game.patient = True
    return game


def play(rules: Rules, weights: Weights, seed: int) -> Played:
    chance, game = Random(seed), _new_game(rules, seed)
    positions, turn = list[Position](), 0

    def note(position: Game, *, skipped: bool = False) -> None:
        positions.append(Position(*Judge(position).features(position), skipped))

    while not game.outcome:
        question = game.question
        if isinstance(question, RelicWindow) and not relic_plays(game, frozenset()):
            actions: tuple[Action, ...] = (PASS,)
        else:
            lines = _lines(game, weights, chance)
            line = lines[0]
            if isinstance(question, TakeAction) and turn != game.state.turn:
                turn = game.state.turn
                if chance.random() < EXPLORE and line.toll <= 0 and not line.game.outcome:
                    note(line.final(), skipped=True)
                    line = chance.choice([other for other in lines if other.score > line.score - 1])
            actions = playable(game, line, frozenset(), chance)
        for action in actions:
            summoning = action == PASS and getattr(question, "moment", "") == "before_summoning"
            if action == END or (summoning and chance.random() < SUMMONINGS_NOTED):
                note(game)
            game.apply(action)
    return Played(positions, game.outcome)


def play_pair(
    rules: Rules, weights: Weights, steps: Sequence[float], seed: int
) -> tuple[list[Played], list[float]]:
    """One deal played with opposite random leanings, and what it says of the slope of the win rate along each."""
    chance = Random(f"leanings {seed}")
    signs = [chance.choice((-1, 1)) for _ in steps]
    games = [
        play(
            rules,
            (leaned(weights, [s + side * sign * SPREAD for s, sign in zip(steps, signs, strict=True)])),
            seed,
        )
        for side in (1, -1)
    ]
    lead = (games[0].ending == WIN) - (games[1].ending == WIN)
    return games, [lead * sign / 2 for sign in signs]


def _played_on(game: Game, weights: Weights, line: Line, seed: int) -> tuple[Game, list[Position]]:
    """A fresh deal played from the line, and where the actions ended in each of its first few turns."""
    chance, positions = Random(seed), list[Position]()
    trial = redealt(game, chance)
    trial.patient = True
    actions = [*line.actions, END]
    while not trial.outcome and len(positions) <= HORIZON:
        if not actions or actions[0] not in trial.legal_actions():
            actions = list(
                obvious(trial) or playable(trial, _lines(trial, weights, chance)[0], frozenset(), chance)
            )
        if actions[0] == END:
            positions.append(Position(*Judge(trial).features(trial), False))
        trial.apply(actions.pop(0))
    return trial, positions


def _lines(game: Game, weights: Weights, chance: Random, effort: Effort = QUICK) -> list[Line]:
    return lines_for(game, Search(Judge(game, weights=weights), effort), chance)


def forks(rules: Rules, weights: Weights, seed: int) -> Iterator[list[Played]]:
    """Every few turns of one game, some rival lines played on through the same deal.

    Each gives its first and last position, or only the first if the game ended.
    """
    chance, game = Random(seed), _new_game(rules, seed)
    while not game.outcome:
        if not isinstance(game.question, TakeAction) or (
            game.state.turn <= HORIZON and chance.random() < 0.3
        ):
            for action in obvious(game) or playable(
                game, _lines(game, weights, chance)[0], frozenset(), chance
            ):
                game.apply(action)
            continue
        best, *others = varied(_lines(game, weights, chance, FORKING), 12, margin=1.0)
        if abs(best.score) > DECIDED:
            return
        deal = chance.getrandbits(62)
        rivals = [best, *chance.sample(others, min(RIVALS, len(others)))]
        trials = [_played_on(game, weights, line, deal) for line in rivals]
        fork = [
            Played(found[::HORIZON], "" if len(found) > HORIZON else trial.outcome)
            for trial, found in trials
            if found
        ]
        if len(fork) > 1:
            yield fork
        game = trials[0][0]
