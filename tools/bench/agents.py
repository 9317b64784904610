"""Win rates and thinking time of the computer players, on seeds that the tuner never uses.

`python -m tools.bench.agents` takes options for a longer or a narrower run.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import fmean

from game.ai.agents import AGENTS
from game.ai.planner import collect_seldom
from game.ai.simulate import wilson_interval
from game.engine.hooks import Rules
from game.engine.state import Setup
from game.rules import build_rules, new_game
from game.rules.base import CLUES_REMOVED, PLAYER_COUNTS, WIN
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map

FIRST_SEED = 1_000_000
GAMES = 300


@cache
def _rules() -> Rules:
    return build_rules(load_map(DEFAULT_MAP).board)


def _play(agent: str, difficulty: str, seed: int) -> tuple[int, str, list[float]]:
    """The team's size, the ending, and the CPU seconds that all the decisions of each turn took."""
    players = PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]
    game, chance = new_game(_rules(), Setup(seed, players, difficulty)), Random(f"agent {seed}")
    turns: dict[int, float] = {}
    while not game.outcome:
        began = time.process_time()
        action = AGENTS[agent](game, chance)
        turns[game.state.turn] = turns.get(game.state.turn, 0) + time.process_time() - began
        game.apply(action)
    return players, game.outcome, list(turns.values())


def wilson(wins: int, games: int) -> str:
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} of {games} ({low:.1%} to {high:.1%})"


def measure(
    agents: Sequence[str] = ("greedy", "planner"),
    difficulties: Sequence[str] = tuple(CLUES_REMOVED),
    games: int = GAMES,
    jobs: int = os.cpu_count() or 1,
    seed: int = FIRST_SEED,
) -> Iterator[tuple[str, str]]:
    with ProcessPoolExecutor(jobs, initializer=collect_seldom) as pool:
        for agent in agents:
            times = []
            for difficulty in difficulties:
                results = list(pool.map(partial(_play, agent, difficulty), range(seed, seed + games)))
                times += [seconds for _, _, turns in results for seconds in turns]
                endings = Counter(ending for _, ending, _ in results)
                yield f"{agent} wins, {difficulty}", wilson(endings.pop(WIN, 0), games)
                sizes = [[end == WIN for n, end, _ in results if n == size] for size in PLAYER_COUNTS]
                yield (
                    "  with 2, 3 and 4 investigators",
                    ", ".join(f"{fmean(won or [0]):.0%}" for won in sizes),
                )
                yield "  losses", ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
            yield (
                f"{agent} thinking, a turn",
                f"{fmean(times) * 1000:.1f} ms, at worst {max(times) * 1000:.0f} ms",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("--agents", nargs="+", choices=list(AGENTS))
    parser.add_argument("--difficulties", nargs="+", choices=list(CLUES_REMOVED))
    for number in "games", "jobs", "seed":
        parser.add_argument(f"--{number}", type=int)
    for label, figure in measure(**vars(parser.parse_args())):
        print(f"{label:<40}{figure}", flush=True)


if __name__ == "__main__":
    main()
