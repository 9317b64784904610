"""Damages saves at random. Each must be refused in one line, or be a game that plays to its end."""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from game.storage.files import BadFile
from game.storage.folders import DATA
from game.storage.session import Session

ODD_VALUES: list[Any] = [
    *(None, True, False, "false", "", "x", "\ud800", "evil_stirs", "roll", "doctor"),
    *(0, 1, -1, 3, 24, 2.9, 10**30, float("nan"), float("inf"), [], {}, [[]], [0, 1], {"step": "roll"}),
]


def _damage_bytes(data: bytes, chance: Random) -> bytes:
    at, length = chance.randrange(len(data)), chance.choice([1, 1, 4, 200])
    middle = chance.choice(
        [b"", chance.randbytes(length), b"\0" * length, b"7", b" ", b"[" * 5000, data[at : at + 60]]
    )
    return (
        data[:at] if chance.random() < 0.1 else data[:at] + middle + data[at + chance.choice([0, length]) :]
    )


def _damage_values(data: bytes, chance: Random) -> bytes:
    document = holder = json.loads(data)
    while True:
        key: Any = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.85):
            break
        holder = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return json.dumps(document, indent=chance.choice([None, None, 1])).encode()


def try_damage(folder: Path, seed: int) -> str:
    """Gives "refused" or "played"; anything else is raised."""
    chance, path = Random(seed), folder / "damaged.json"
    sample = chance.choice(sorted((DATA / "saves" / "samples").glob("*.json")))
    path.write_bytes(chance.choice([_damage_bytes, _damage_values])(sample.read_bytes(), chance))
    try:
        session = Session.resume(path)
    except BadFile as error:
        assert "\n" not in str(error), error
        return "refused"
    assert session.history.state_after(session.history.played) == session.game.state
    while not session.game.outcome:
        session.game.apply(chance.choice(session.game.legal_actions()))
    return "played"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1)
    deadline, results = time.monotonic() + 60 * parser.parse_args().minutes, Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REIGN_OF_CTHULHU_HOME"] = folder
        for seed in count():
            if time.monotonic() > deadline:
                break
            results[try_damage(Path(folder), seed)] += 1
    print(dict(results))


if __name__ == "__main__":
    main()
