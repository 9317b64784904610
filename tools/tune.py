"""Trains the evaluation's network on games that it plays against the board, and writes `game/ai/weights.py`.

While one round's games are played, the network is fitted to the latest of the earlier ones.
"""

import argparse
import time
import zlib
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from game.ai import network, weights
from game.ai.tables import OFFSET, SCALE, UNITS
from tools.fitting import Learner
from tools.samples import CELLS, Array, Samples, joined, samples_of
from tools.selfplay import Position, play

FIRST_UNTUNED_SEED = 900_000  # Those from here are for choosing between networks, and for measuring.
GAMES = 30  # In a batch: every team size at every difficulty, twice.
BATCHES = 12  # In a round.
LINE = 100


def pack(rows: Array) -> str:
    stored = np.clip(np.rint(rows * SCALE) + OFFSET, 0, 0xFFFF).astype("<u2")
    return b64encode(zlib.compress(stored.reshape(-1, 1).view(np.uint8).T.tobytes())).decode()


def unpack(packed: str) -> Array:
    low, high = (np.frombuffer(plane, np.uint8).astype(np.float32) for plane in network.planes_of(packed))
    rows = np.zeros(CELLS * UNITS, np.float32)
    rows[: len(low)] = (low + 256 * high - OFFSET) / SCALE
    return rows.reshape(CELLS, UNITS)


def write(packed: str, path: Path) -> None:
    lines = "".join(packed[start : start + LINE] + "\n" for start in range(0, len(packed), LINE))
    heading = '"""The rows of the network. `python -m tools.tune` writes this file."""'
    path.write_text(f'{heading}\n\nPACKED = """\n{lines}"""\n', encoding="utf-8")


def play_batch(packed: str, first: int) -> tuple[Samples, Counter[str]]:
    network.install(network.rows_of(packed))
    positions: list[Position] = []
    endings = Counter(play(seed, positions) for seed in range(first, first + GAMES))
    return samples_of(positions), endings


def train(learner: Learner, memory: list[Samples], options: argparse.Namespace) -> Iterator[Counter[str]]:
    """Gives the endings of each round, once it is in `memory`."""
    with ProcessPoolExecutor(options.jobs) as pool:
        for number in range(options.rounds):
            first = options.seed + number * BATCHES * GAMES
            seeds = range(first, first + BATCHES * GAMES, GAMES)
            playing = pool.map(partial(play_batch, pack(learner.rows())), seeds)
            # A small memory would be learnt by heart.
            if len(memory) >= min(options.memory, 10 * BATCHES):
                samples = joined(memory)
                for _ in range(options.epochs):
                    learner.epoch(samples, options.rate)
            batches, endings = zip(*playing, strict=True)
            memory[:] = [*memory, *batches][-options.memory :]
            yield sum(endings, Counter[str]())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help=f"of {BATCHES * GAMES} games")
    parser.add_argument("--memory", type=int, default=900, help=f"the latest batches of {GAMES} games to fit")
    parser.add_argument("--epochs", type=int, default=3, help="passes over the memory in a round")
    parser.add_argument("--rate", type=float, default=5e-4, help="of learning")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path(weights.__file__))
    options = parser.parse_args()
    if options.seed + options.rounds * BATCHES * GAMES > FIRST_UNTUNED_SEED:
        parser.error(f"seeds from {FIRST_UNTUNED_SEED} on are kept for measuring")
    learner, began = Learner(unpack(weights.PACKED), options.seed), time.time()
    for number, endings in enumerate(train(learner, [], options), 1):
        write(pack(learner.rows()), options.out)
        shares = ", ".join(f"{name} {count / endings.total():.0%}" for name, count in endings.most_common())
        print(f"round {number}, {time.time() - began:.0f} s: {shares}", flush=True)


if __name__ == "__main__":
    main()
