"""Trains the evaluation by self-play, and writes `game/ai/weights.py` after each round."""

import argparse
import time
import zlib
from array import array
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.ai import tables
from game.rules import build_rules
from game.rules.base import ENDINGS
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from tools.selfplay import Trainer

LINE = 100
CHECK = 9000  # Games.


def write(rows: Sequence[int], path: Path) -> None:
    stored = [number + tables.OFFSET for number in rows]
    planes = bytes(number & 255 for number in stored) + bytes(number >> 8 for number in stored)
    text = b64encode(zlib.compress(planes)).decode()
    lines = "\n".join(text[at : at + LINE] for at in range(0, len(text), LINE))
    path.write_text(
        '"""The network\'s rows, packed. `python -m tools.tune` writes this file."""\n\n'
        f'PACKED = """\n{lines}\n"""\n',
        encoding="utf-8",
    )


def read(packed: str) -> "array[int]":
    planes = zlib.decompress(b64decode(packed))
    halves = zip(planes[: len(planes) // 2], planes[len(planes) // 2 :], strict=True)
    return array("h", [low + (high << 8) - tables.OFFSET for low, high in halves])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--games", type=int, default=12_000, help="in a round")
    parser.add_argument("--rates", type=float, nargs=2, default=(6e-4, 5e-5), help="the first and the last")
    parser.add_argument("--width", type=int, default=2, help="of the search")
    parser.add_argument("--progress", type=Path, help="a file to resume from, and to save to")
    parser.add_argument("--out", type=Path, default=Path(tables.__file__).with_name("weights.py"))
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        trainer = Trainer(build_rules(load_map(DEFAULT_MAP).board), Path(folder))
        if options.progress and options.progress.exists():
            trainer.progress[:] = options.progress.read_bytes()
        first, last = options.rates
        for done in range(options.rounds):
            began, rate = time.time(), first * (last / first) ** (done / max(1, options.rounds - 1))
            counts = trainer.train(options.games, rate, options.width)
            write(trainer.rows, options.out)
            if options.progress:
                options.progress.write_bytes(trainer.progress)
            shares = ", ".join(f"{end} {n / sum(counts):.1%}" for end, n in zip(ENDINGS, counts, strict=True))
            print(f"round {done + 1}, on normal: {shares}; {time.time() - began:.0f} s", flush=True)
        print(f"with no exploring: {trainer.wins(CHECK, options.width) / CHECK:.1%} of {CHECK} on normal")


if __name__ == "__main__":
    main()
