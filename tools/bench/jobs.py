"""What a second process adds to `simulate`, through the command line."""

import json
import subprocess
import sys
from collections.abc import Iterator


def _seconds(agent: str, games: int, jobs: int) -> float:
    options = f"simulate --json --seed 1 --players 3 --agent {agent} --games {games} --jobs {jobs}"
    result = subprocess.run([sys.executable, "-m", "game", *options.split()], capture_output=True, check=True)
    return float(json.loads(result.stdout)["seconds"])


def measure() -> Iterator[tuple[str, str]]:
    for agent, games in ("random", 20_000), ("greedy", 120):
        one, two = (_seconds(agent, games, jobs) for jobs in (1, 2))
        yield (
            f"Two jobs against one, {games:,} {agent} games",
            f"{two:.1f} s against {one:.1f} s: {one / two:.2f} ×",
        )
