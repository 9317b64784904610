"""Plays the games that `tools.tune` learns from.

Now and then a turn follows a line other than the best, so that poor positions get a value too.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.ai.decide import QUICK, lines_for, playable, relic_plays
from game.ai.judge import Judge
from game.ai.network import Network, Rows
from game.ai.outlook import Features
from game.ai.search import Search
from game.engine.game import Game
from game.engine.hooks import Rules
from game.engine.records import Action
from game.engine.state import Setup
from game.rules import new_game
from game.rules.base import CLUES_REMOVED, PASS, WIN
from game.rules.hands import RelicWindow
from game.rules.turn import END, TakeAction

EXPLORE = 0.02
SUMMONINGS_NOTED = 0.25

# Ways to lean the play away from the fitted weights: what one step adds to some features' linear weights.
LEANINGS: dict[str, dict[str, int]] = {
    "cultists": {"supply": 400},
    "low supply": {"supply low": -700},
    "threes": {"threes": -60, "threes hot": -90},
    "rituals": {"threes soon": -200, "ritual now": -250},
    "twos": {"twos hot": -120, "twos soon": -60},
    "shoggoths": {f"shoggoth at {roads}": -250 for roads in range(5)},
    "relics": {"relics": 250},
    "sanity": {"sanity spent": -500},
    "sets": {"missing 0": 130, "missing 2": -120, "missing 3": -220, "missing 4": -300},
    "clues": {"open clues": 450},
    "seals": {"ready, near": 250, "open 1": 600, "open 2": 400, "open 3": 200},
    "meetings": {f"{stage}, giver near": 150 for stage in ("last", "enough", "early")},
    "watching crowds": {"crowds covered": 150, "crowds close": 150},
    "watching shoggoths": {"kills next": 120, "shoggoth near, urgent": 150},
    "harvest": {"harvest": 200},
    "bus stops": {"near a bus": 300},
}


def leaning(steps: Sequence[float]) -> dict[str, int]:
    """What so many steps of each leaning add to the linear weights."""
    added: dict[str, int] = {}
    for count, changes in zip(steps, LEANINGS.values(), strict=True):
        for name, change in changes.items():
            added[name] = added.get(name, 0) + round(count * change)
    return added


def play_pair(
    rules: Rules, rows: Rows, steps: Sequence[float], seed: int
) -> tuple[list["Played"], list[float]]:
    """One deal played with opposite random leanings, and what it says of the slope of the win rate along each."""
    chance = Random(f"leanings {seed}")
    signs = [chance.choice((-1, 1)) for _ in steps]
    games = [
        play(
            rules,
            Network(rows, leaning([s + side * sign for s, sign in zip(steps, signs, strict=True)])),
            seed,
        )
        for side in (1, -1)
    ]
    lead = (games[0].ending == WIN) - (games[1].ending == WIN)
    return games, [lead * sign / 2 for sign in signs]


class Position(NamedTuple):
    """Where the actions ended or the summoning began."""

    features: Features
    survival: float
    unplayed: bool  # The best line led here, but the game went on from the next position instead.


class Played(NamedTuple):
    positions: list[Position]
    ending: str


def play(rules: Rules, network: Network, seed: int) -> Played:
    chance, difficulties = Random(seed), list(CLUES_REMOVED)
    game = new_game(rules, Setup(seed, 2 + seed % 3, difficulties[seed // 3 % len(difficulties)]))
    game.patient = True
    positions, turn = list[Position](), 0

    def note(position: Game, *, skipped: bool = False) -> None:
        positions.append(Position(*Judge(position).features(position), skipped))

    while not game.outcome:
        question = game.question
        if isinstance(question, RelicWindow) and not relic_plays(game, frozenset()):
            actions: tuple[Action, ...] = (PASS,)
        else:
            lines = lines_for(game, Search(Judge(game, network=network), QUICK), chance)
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
