"""Plays many games without a window."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from attrs import Factory, define, evolve

from game.ai.agents import AGENTS
from game.engine.board import Board
from game.engine.state import Setup
from game.rules import build_rules, new_game
from game.rules.base import ENDINGS, WIN

BATCH = 200


@define
class Tally:
    endings: Counter[str] = Factory(Counter)
    turns: int = 0
    decisions: int = 0
    seconds: float = 0

    @property
    def games(self) -> int:
        return self.endings.total()

    def report(self) -> dict[str, object]:
        return {
            "games": self.games,
            "wins": self.endings[WIN],
            "endings": {ending: self.endings[ending] for ending in ENDINGS},
            "mean_turns": self.turns / self.games,
            "decisions": self.decisions,
            "seconds": self.seconds,
        }


def play_batch(board: Board, setup: Setup, agent_name: str, seeds: range) -> tuple[Tally, float]:
    """The tally, and the time at which play began."""
    rules, agent, tally = build_rules(board), AGENTS[agent_name], Tally()
    began = time.time()
    for seed in seeds:
        game, chance = new_game(rules, evolve(setup, seed=seed)), Random(f"agent {seed}")
        while not game.outcome:
            game.apply(agent(game, chance))
            tally.decisions += 1
        tally.endings[game.outcome] += 1
        tally.turns += game.state.turn
    return tally, began


def simulate(
    board: Board, setup: Setup, agent: str, games: int, jobs: int, progress: Callable[[int], object]
) -> Tally:
    """Game i uses the seed plus i, so the results do not depend on `jobs`."""
    size = max(1, min(BATCH, games // (32 * jobs)))  # Small enough that no core waits long at the end.
    last = setup.seed + games
    batches = [range(first, min(first + size, last)) for first in range(setup.seed, last, size)]
    play = partial(play_batch, board, setup, agent)
    if jobs == 1:
        return _total(map(play, batches), progress)
    pool = ProcessPoolExecutor(min(jobs, len(batches)))
    try:
        return _total(pool.map(play, batches), progress)
    finally:
        pool.shutdown(cancel_futures=True)


def _total(results: Iterable[tuple[Tally, float]], progress: Callable[[int], object]) -> Tally:
    total, first_began = Tally(), float("inf")
    for tally, began in results:
        total.endings += tally.endings
        total.turns += tally.turns
        total.decisions += tally.decisions
        first_began = min(first_began, began)
        progress(tally.games)
    total.seconds = time.time() - first_began
    return total


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = 1.96
    middle, scale = wins + z * z / 2, games + z * z
    spread = z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return max(0, middle - spread) / scale, (middle + spread) / scale
