"""The evaluation's arithmetic: a linear term plus one hidden layer, in whole numbers.

All the weights of a feature lie side by side in one long integer, so a feature costs one multiplication,
and the sum over a group of features can be kept and added to others.
"""

import struct
from collections.abc import Mapping

from game.ai import weights
from game.ai.outlook import Features

WEIGHT_UNIT = 1000
FEATURE_UNIT = 256
LANE_BITS = 32
OUTPUT = "output"

Rows = dict[str, list[int]]


class Network:
    """Each row is a feature's linear weight and then its hidden weights; `OUTPUT` weighs those sums."""

    def __init__(self, rows: Rows, leaning: Mapping[str, int] | None = None) -> None:
        lanes = len(rows[OUTPUT])
        self._packed = {
            name: sum(weight << LANE_BITS * lane for lane, weight in enumerate(row))
            for name, row in rows.items()
        }
        for name, weight in (leaning or {}).items():
            self._packed[name] = self._packed.get(name, 0) + weight
        self._output = rows[OUTPUT][1:]
        self._signs = sum(1 << LANE_BITS * (lane + 1) - 1 for lane in range(lanes))
        self._lanes = struct.Struct(f"<{lanes}i")

    def pack(self, features: Features) -> int:
        """A feature with no row, such as a card from a module that was not tuned for, counts for nothing."""
        row = self._packed.get
        return sum([row(name, 0) * int(value * FEATURE_UNIT) for name, value in features.items() if value])

    def log_odds(self, packed: int) -> float:
        raw = ((packed + self._signs) ^ self._signs).to_bytes(self._lanes.size, "little")
        linear, *hidden = self._lanes.unpack(raw)
        bent = sum([weight * value for weight, value in zip(self._output, hidden, strict=True) if value > 0])
        return float((linear + bent / WEIGHT_UNIT) / (WEIGHT_UNIT * FEATURE_UNIT))


def parse(table: str) -> Rows:
    lines = (line.split(":") for line in table.strip().splitlines())
    return {name: [int(weight) for weight in row.split()] for name, row in lines}


TUNED = Network(parse(weights.TABLE))
