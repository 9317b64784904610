"""Fits the network to samples of play.

Games are scarce, so a table is not learnt cell by cell. It is a sum of patterns, from a constant through slopes
along each axis down to single cells, and the finer a pattern is, the less it may move.
"""

from functools import cache, reduce

import numpy as np

from game.ai.tables import RELICS, SHAPES, UNITS
from tools.samples import Array, Samples
from tools.selfplay import NONE

TRACE = 0.7  # λ.
STRESS = 4.0  # What the difference between two rivals counts for, against the error at one position.
BATCH = 2048
STIFFNESS = 5.0  # Holds the weights near those that the run began with, against learning the luck by heart.
AVERAGED = 150  # The steps over which the weights that play are averaged.
UNORDERED = ("role", "effect", "relic", "old one", "gait", "cold, hot or warded")
SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


def _axis_patterns(name: str, length: int) -> Array:
    """The principal axes of a prior by which near cells are alike."""
    apart = np.subtract.outer(np.arange(length), np.arange(length)) / length
    near = np.eye(length) if name in UNORDERED else np.exp(-8 * apart**2)
    sizes, patterns = np.linalg.eigh(0.55 + 0.42 * near + 0.03 * np.eye(length))
    return np.array(patterns * np.sqrt(sizes))


@cache
def _patterns() -> list[tuple[slice, Array]]:
    """Each table's cells, and its patterns as columns."""
    found, start = [], 0
    for shape in SHAPES.values():
        patterns = reduce(np.kron, [_axis_patterns(*axis) for axis in shape.items()]).astype(np.float32)
        found.append((slice(start, start + len(patterns)), patterns))
        start += len(patterns)
    return found


def _rows(amounts: Array) -> Array:
    return np.concatenate([patterns @ amounts[cells] for cells, patterns in _patterns()])


def forward(sums: Array) -> tuple[Array, Array]:
    """The log-odds for each sum of rows, and their slopes along the units."""
    slopes = (sums > 0) * SIGNS
    slopes[:, 0] = 1
    return np.einsum("ij,ij->i", sums, slopes), slopes


def chance_from(log_odds: Array) -> Array:
    return np.array(1 / (1 + np.exp(-np.clip(log_odds, -12, 12))))


def returns(samples: Samples, values: Array, trace: float) -> Array:
    """Each position's λ-return. Where play was not followed, its own value stands."""
    found = last = np.where(samples.won == NONE, values, samples.won.astype(np.float32))
    for _ in range(12 if trace else 1):
        found = np.where(
            samples.following == NONE, last, (values + trace * (found - values))[samples.following]
        )
    return found


class Learner:
    """Adam, on the amount of each pattern."""

    def __init__(self, rows: Array, seed: int) -> None:
        parts = [np.linalg.solve(patterns, rows[cells]) for cells, patterns in _patterns()]
        self._amounts = np.concatenate(parts, dtype=np.float32)
        self._start, self._average = self._amounts.copy(), self._amounts.copy()
        self._mean, self._square = np.zeros_like(self._amounts), np.zeros_like(self._amounts)
        self._steps = 0
        self._chance = np.random.default_rng(seed)

    def rows(self) -> Array:
        rows = _rows(self._average)
        # The search meets relics that are still face down, and play does not: each counts as the average one.
        relics = rows[_patterns()[list(SHAPES).index("relic")][0]].reshape(len(RELICS) + 1, -1)
        relics[-1] = relics[:-1].mean(axis=0)
        return rows

    def latest(self) -> Array:
        return _rows(self._amounts)

    def step(self, gradient: Array, rate: float) -> None:
        """`gradient` is by cell and unit."""
        gradient = np.concatenate([patterns.T @ gradient[cells] for cells, patterns in _patterns()])
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.01, 1 / self._steps) * (gradient**2 - self._square)
        pull = STIFFNESS * (self._amounts - self._start)
        self._amounts -= rate * (self._mean / (np.sqrt(self._square) + 1e-3) + pull)
        self._average += (self._amounts - self._average) / AVERAGED

    def epoch(self, samples: Samples, rate: float) -> None:
        """One pass, toward targets that are worked out anew from the present weights."""
        values = chance_from(forward(samples.cells @ self.rows())[0]) * samples.survival
        values = chance_from(np.log(values / (1 - values)) - samples.toll)
        targets = returns(samples, values, TRACE)
        next_values = np.where(samples.planned == NONE, returns(samples, values, 0), values[samples.planned])
        rivals = np.flatnonzero(samples.twin != NONE)
        single = (samples.following != NONE) | (samples.won != NONE)
        single[rivals] = single[samples.twin[rivals]] = False
        count = 1 + (single.sum() + 2 * len(rivals)) // BATCH
        for some, others in zip(
            np.array_split(self._chance.permutation(rivals), count),
            np.array_split(self._chance.permutation(np.flatnonzero(single)), count),
            strict=True,
        ):
            batch, pairs = np.concatenate([some, samples.twin[some], others]), len(some)
            cells = samples.cells[batch]
            log_odds, slopes = forward(cells @ self.latest())
            chance = chance_from(log_odds)
            value = chance * samples.survival[batch]
            error, surprise = value - targets[batch], value - next_values[batch]
            # Rivals share their luck for one turn only, so they are compared over that turn.
            contrast = STRESS * (surprise[:pairs] - surprise[pairs : 2 * pairs])
            error[: 2 * pairs] += np.concatenate([contrast, -contrast])
            error *= (1 - chance) / (1 - value)
            self.step(cells.T @ (slopes * error[:, None]), rate)
