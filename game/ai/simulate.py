"""Plays many games without a window."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from attrs import Factory, define, evolve

from game.ai.agents import AGENTS, Agent
from game.ai.planner import collect_seldom
from game.engine.board import Board
from game.engine.game import Game
from game.engine.state import Setup
from game.modules import rules_for
from game.rules import new_game
from game.rules.base import WINS

BATCH = 200


@define
class Tally:
    endings: Counter[str] = Factory(Counter)
    turns: int = 0
    decisions: int = 0
    seconds: float = 0
    wins: int = 0
    chapters: Counter[tuple[int, bool]] = Factory(Counter)  # Of campaigns, by number and by whether won.

    @property
    def games(self) -> int:
        return self.endings.total()

    def report(self, endings: Iterable[str]) -> dict[str, object]:
        found: dict[str, object] = {
            "games": self.games,
            "wins": self.wins,
            "endings": {ending: self.endings[ending] for ending in endings},
            "mean_turns": self.turns / self.games,
            "decisions": self.decisions,
            "seconds": self.seconds,
        }
        return found | ({"chapters": self.by_chapter()} if self.chapters else {})

    def by_chapter(self) -> list[dict[str, int]]:
        played = self.chapters
        return [
            {"games": played[number, True] + played[number, False], "wins": played[number, True]}
            for number in sorted({number for number, _won in played})
        ]

    def play_out(self, game: Game, agent: Agent, chance: Random) -> None:
        while not game.outcome:
            game.apply(agent(game, chance))
            self.decisions += 1
        self.turns += game.state.turn


def play_games(board: Board, setup: Setup, agent: str, seeds: range) -> Tally:
    rules, tally = rules_for(board, setup.modules), Tally()
    for seed in seeds:
        game = new_game(rules, evolve(setup, seed=seed))
        tally.play_out(game, AGENTS[agent], Random(f"agent {seed}"))
        tally.endings[game.outcome] += 1
    tally.wins = sum(tally.endings[ending] for ending in WINS)
    return tally


def simulate(
    play: Callable[[range], Tally], seeds: range, jobs: int, progress: Callable[[int], object]
) -> Tally:
    """Each game has its own seed, so the results do not depend on `jobs`."""
    size = max(1, min(BATCH, len(seeds) // (32 * jobs)))  # Small enough that no core waits long at the end.
    batches = [seeds[first : first + size] for first in range(0, len(seeds), size)]
    timed = partial(_with_start_time, play)
    if jobs == 1:
        collect_seldom()
        return _total(map(timed, batches), progress)
    pool = ProcessPoolExecutor(min(jobs, len(batches)), initializer=collect_seldom)
    try:
        return _total(pool.map(timed, batches), progress)
    finally:
        pool.shutdown(cancel_futures=True)


def _with_start_time(play: Callable[[range], Tally], seeds: range) -> tuple[float, Tally]:
    return time.time(), play(seeds)


def _total(results: Iterable[tuple[float, Tally]], progress: Callable[[int], object]) -> Tally:
    total, first_began = Tally(), float("inf")
    for began, tally in results:
        total.endings += tally.endings
        total.chapters += tally.chapters
        total.wins += tally.wins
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
