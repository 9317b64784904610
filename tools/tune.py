"""Fits the evaluation to games that it plays against the board, and writes `game/ai/weights.py`.

Each round plays a batch with the present weights, then fits them to the TD(λ) returns of all the recent
games.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import weights
from game.ai.network import OUTPUT, WEIGHT_UNIT, Network, parse
from game.engine.hooks import Rules
from game.rules import build_rules
from game.rules.base import WIN
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from tools.selfplay import Played, play

Floats = NDArray[np.float32]
Rows = dict[str, list[int]]

FIRST_UNTUNED_SEED = 1_000_000
HIDDEN = 32
BATCH = 25
HEADER = '"""The evaluation\'s weights, in thousandths. `python -m tools.tune` writes this file."""\n'


class Samples(NamedTuple):
    names: list[str]
    features: NDArray[np.float16]
    survival: Floats
    unplayed: NDArray[np.bool_]
    result: Floats  # 1 or 0 at a game's last position, and -1 before it.


@cache
def _rules() -> Rules:
    return build_rules(load_map(DEFAULT_MAP).board)


def samples_of(games: list[Played]) -> Samples:
    positions = [position for game in games for position in game.positions]
    names = sorted({name for position in positions for name in position.features})
    return Samples(
        names,
        np.array([[p.features.get(name, 0) for name in names] for p in positions], np.float16),
        np.array([position.survival for position in positions], np.float32),
        np.array([position.unplayed for position in positions]),
        np.array(
            [
                game.ending == WIN if position is game.positions[-1] else -1
                for game in games
                for position in game.positions
            ],
            np.float32,
        ),
    )


def _play_batch(rows: Rows, seeds: range) -> tuple[list[Played], Samples]:
    network = Network(rows)
    games = [play(_rules(), network, seed) for seed in seeds]
    return games, samples_of(games)


class Model:
    """`Network` in floating point, with its gradient."""

    def __init__(self, rows: Rows) -> None:
        self.random = np.random.default_rng(0)
        self.prior = {name: row[0] / WEIGHT_UNIT for name, row in rows.items()}
        self.names = [name for name in rows if name != OUTPUT]
        self.inner: Floats = np.array([rows[name] for name in self.names], np.float32) / np.float32(
            WEIGHT_UNIT
        )
        self.outer: Floats = np.array(rows[OUTPUT][1:], np.float32) / np.float32(WEIGHT_UNIT)
        if not len(self.outer):
            fresh = self.random.normal(0, 0.08, (len(self.names), HIDDEN))
            self.inner = np.hstack([self.inner, fresh]).astype(np.float32)
            self.outer = np.resize(np.array([0.03, -0.03], np.float32), HIDDEN)

    def rows(self) -> Rows:
        table = dict(sorted(zip(self.names, self.inner, strict=True))) | {OUTPUT: np.append(1, self.outer)}
        return {name: [round(float(weight) * WEIGHT_UNIT) for weight in row] for name, row in table.items()}

    def table(self, batches: list[Samples]) -> Floats:
        """The batches' features in this model's columns, which grow to take new ones."""
        self.names += sorted({name for batch in batches for name in batch.names} - set(self.names))
        self.inner = np.pad(self.inner, ((0, len(self.names) - len(self.inner)), (0, 0)))
        column = {name: index for index, name in enumerate(self.names)}
        table, at = np.zeros((sum(len(batch.result) for batch in batches), len(column)), np.float32), 0
        for batch in batches:
            table[at : at + len(batch.result), [column[name] for name in batch.names]] = batch.features
            at += len(batch.result)
        return table

    def forward(self, features: Floats) -> tuple[Any, Any]:
        sums = features @ self.inner
        hidden = np.maximum(sums[:, 1:], 0)
        return 1 / (1 + np.exp(-np.clip(sums[:, 0] + hidden @ self.outer, -20, 20))), hidden

    def fit(self, batches: list[Samples], options: argparse.Namespace) -> None:
        features = self.table(batches)
        survival, unplayed, result = (
            np.concatenate([getattr(batch, name) for batch in batches])
            for name in ("survival", "unplayed", "result")
        )
        # Adam is at ease with inputs around zero, so each row's mean is folded into the constant feature.
        constant, mean = self.names.index("always"), features.mean(axis=0)
        mean[constant] = 0
        features -= mean
        self.inner[constant] += mean @ self.inner
        decay = np.full(self.inner.shape, options.decay / len(result), np.float32)
        decay[:, 0] = options.linear_decay / len(result)
        decay[constant] = 0
        anchor = np.zeros_like(self.inner)
        anchor[:, 0] = [self.prior.get(name, 0) for name in self.names]
        means, squares = ([np.zeros_like(self.inner), np.zeros_like(self.outer)] for _ in range(2))
        step, steps = 0, options.passes * options.steps
        for _ in range(options.passes):
            targets = _returns(self.forward(features)[0] * survival, unplayed, result, options.trace)
            for chosen in self.random.integers(0, len(result), (options.steps, 512)):
                inputs, survives = features[chosen], survival[chosen]
                chance, hidden = self.forward(inputs)
                value = chance * survives
                error = (value - targets[chosen]) * (1 - chance + 1e-6) / (1 - value + 1e-6) / len(chosen)
                back = np.hstack([error[:, None], error[:, None] * self.outer * (hidden > 0)])
                gradients = (
                    inputs.T @ back + decay * (self.inner - anchor),
                    error @ hidden + options.decay / len(result) * self.outer,
                )
                step += 1
                rate = options.rate * min(step / 50, 1 - step / steps)
                for values, gradient, first, second in zip(
                    (self.inner, self.outer), gradients, means, squares, strict=True
                ):
                    first += 0.1 * (gradient - first)
                    second += max(0.005, 1 / step) * (gradient * gradient - second)
                    values -= rate * first / (np.sqrt(second) + 1e-6)
        self.inner[constant] -= mean @ self.inner


def _returns(values: Floats, unplayed: NDArray[np.bool_], result: Floats, trace: float) -> Floats:
    """Each position's λ-return. It stops at a best line that was not played, whose own value stands."""
    following = np.roll(values, -1)
    carried = np.where((result >= 0) | unplayed, 0, trace).astype(np.float32)
    own = np.where(result >= 0, result, np.where(unplayed, values, (1 - trace) * following))
    returns = values
    for _ in range(25):
        returns = (own + carried * np.roll(returns, -1)).astype(np.float32)
    return returns


def write(rows: Rows, path: Path) -> None:
    lines = "".join(f"{name}: {' '.join(map(str, row))}\n" for name, row in rows.items())
    path.write_text(f'{HEADER}\n# ruff: noqa: E501\nTABLE = """\n{lines}"""\n', encoding="utf-8")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=20)
    add("--games", type=int, default=400, help="played in a round")
    add("--memory", type=int, default=12000, help="how many of the latest games are fitted")
    add("--seed", type=int, default=0, help="of the first game")
    add("--jobs", type=int, default=2)
    add("--trace", type=float, default=0.6, help="λ")
    add("--rate", type=float, default=0.004)
    add("--decay", type=float, default=3.0, help="pulls the hidden weights to zero")
    add(
        "--linear-decay",
        type=float,
        default=5.0,
        help="holds the linear weights near those that the run began with",
    )
    add("--passes", type=int, default=4, help="times in a round that the returns are worked out anew")
    add("--steps", type=int, default=500, help="of gradient descent in a pass")
    add("--out", type=Path, default=Path(weights.__file__))
    options = parser.parse_args()
    if options.seed + options.rounds * options.games > FIRST_UNTUNED_SEED:
        parser.error(f"seeds from {FIRST_UNTUNED_SEED} on are kept for measuring")
    return options


def main() -> None:
    options, model = _options(), Model(parse(weights.TABLE))
    most = options.memory // BATCH
    with ProcessPoolExecutor(options.jobs) as pool:
        batches = []
        for first in range(options.seed, options.seed + options.rounds * options.games, options.games):
            began, endings = time.time(), Counter[str]()
            seeds = [range(seed, seed + BATCH) for seed in range(first, first + options.games, BATCH)]
            for games, samples in pool.map(partial(_play_batch, model.rows()), seeds):
                endings.update(game.ending for game in games)
                batches.append(samples)
            del batches[:-most]
            model.fit(batches, options)
            write(model.rows(), options.out)
            shares = ", ".join(
                f"{name} {count / endings.total():.0%}" for name, count in endings.most_common()
            )
            print(f"seeds from {first}: {shares}; {time.time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
