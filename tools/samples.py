"""Turns positions into the arrays that the network is fitted to."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from game.ai import network
from game.ai.judge import Judge
from game.ai.tables import SHAPES
from tools.selfplay import NONE, Position

Array = NDArray[Any]

CELLS = sum(prod(shape.values()) for shape in SHAPES.values())


class Samples(NamedTuple):
    """A row for each `Position`."""

    cells: Any  # Sparse: how often the position uses each cell of the tables.
    survival: Array
    following: Array
    won: Array
    twin: Array
    planned: Array
    toll: Array


@cache
def _one_hot() -> list[int]:
    return [1 << 8 * cell for cell in range(CELLS)]


def samples_of(positions: Sequence[Position]) -> Samples:
    """This leaves the tables one-hot, with which the game's own features count the cells, a byte for each."""
    network.install(_one_hot())
    used, counts, survival = [], [], []
    for position in positions:
        total, alive = Judge(position.game).features(position.game)
        row = np.frombuffer(total.to_bytes(CELLS, "little"), np.uint8)
        used.append(np.flatnonzero(row > 0))
        counts.append(row[used[-1]])
        survival.append(alive)
    bounds = np.cumsum([0, *map(len, used)], dtype=np.int32)
    cells = sparse.csr_array(
        (np.concatenate(counts, dtype=np.float32), np.concatenate(used, dtype=np.int32), bounds),
        (len(positions), CELLS),
    )
    links = np.array([(at.following, at.won, at.twin, at.planned) for at in positions], np.int32)
    tolls = np.array([at.toll for at in positions], np.float32)
    return Samples._make([cells, np.array(survival, np.float32), *links.T, tolls])


def joined(batches: Sequence[Samples]) -> Samples:
    sizes = [len(batch.won) for batch in batches]
    starts = np.repeat(np.cumsum(sizes) - sizes, sizes)
    cells, *parts = zip(*batches, strict=True)
    whole = Samples(sparse.vstack(cells, "csr"), *map(np.concatenate, parts))
    for links in whole.following, whole.twin, whole.planned:
        links += starts * (links != NONE)
    return whole
