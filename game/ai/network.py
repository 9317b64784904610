"""The evaluation's network: each feature has a row, the rows are summed, and one hidden layer reads the sum.

A row is one long integer with a lane for each unit, so plain Python adds all the units at once.
"""

import zlib
from base64 import b64decode
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.ai.tables import OFFSET, SCALE, SHAPES, UNITS
from game.ai.weights import PACKED

LANE = 24  # Bits.
REACH = 64  # An index up to this needs no check, since each axis repeats its last cell.

_ONES = sum(1 << LANE * unit for unit in range(UNITS))
_SIGNS = _ONES << LANE - 1
_LIFT = 256 * SCALE  # Keeps the first unit above zero, so that it passes unrectified.
_BIAS = _SIGNS + _LIFT
_HALF = LANE * UNITS // 2
_FIRST_HALF = (1 << _HALF) - 1
_LANE_FULL = (1 << LANE) - 1

TABLES: dict[str, list[Any]] = {name: [] for name in SHAPES}


def planes_of(packed: str) -> tuple[bytes, bytes]:
    """The low and the high byte of every weight."""
    planes = zlib.decompress(b64decode(packed))
    return planes[: len(planes) // 2], planes[len(planes) // 2 :]


def rows_of(packed: str) -> Iterator[int]:
    low, high = planes_of(packed)
    step = LANE // 8
    lanes = bytearray(len(low) * step)
    lanes[0::step], lanes[1::step] = low, high
    for start in range(0, len(lanes), UNITS * step):
        yield int.from_bytes(lanes[start : start + UNITS * step], "little") - OFFSET * _ONES


def _table(rows: Iterator[int], lengths: Sequence[int]) -> list[Any]:
    cells = [_table(rows, lengths[1:]) if lengths[1:] else next(rows, 0) for _ in range(lengths[0])]
    return cells + cells[-1:] * (REACH - len(cells))


def install(rows: Iterable[int]) -> None:
    """Fill the tables, cell by cell. Cells past the last row count for nothing, so a new table goes last."""
    each = iter(rows)
    for name, shape in SHAPES.items():
        TABLES[name][:] = _table(each, list(shape.values()))


def log_odds_from(total: int) -> float:
    """The network's output for a sum of rows."""
    total += _BIAS
    positive = total & _SIGNS
    total &= positive - (positive >> LANE - 1)
    # The remainder by a full lane is the sum of the lanes, as that by nine is the sum of the digits.
    return ((total & _FIRST_HALF) % _LANE_FULL - (total >> _HALF) % _LANE_FULL - _LIFT) / SCALE


install(rows_of(PACKED))
