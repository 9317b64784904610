"""Kills a playing process at random moments, and reports how far behind its save was."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random

from game.engine.state import Setup
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from game.storage.saves import load_save
from game.storage.session import Session


def _play_until_killed(first_seed: int) -> None:
    """Far faster than a person, so that most kills land in a write. It prints each decision's time."""
    game_map, chance = load_map(DEFAULT_MAP), Random(first_seed)
    for seed in count(first_seed):
        session = Session.begin(game_map, Setup(seed, 4))
        session.store()
        session.autosave.wait()
        while not session.game.outcome:
            session.decide(chance.choice(session.game.legal_actions()))
            print(session.autosave.path.name, session.history.played, time.time(), flush=True)
            time.sleep(chance.random() * 0.004)


def seconds_lost(home: Path, seed: int) -> float:
    """The age, at the kill, of the oldest decision that was not saved. A save that does not load raises."""
    command = [sys.executable, "-m", "tools.kill_saves", "--victim", str(seed)]
    environment = os.environ | {"REIGN_OF_CTHULHU_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        first = victim.stdout.readline()
        time.sleep(Random(seed).random() * 0.25)
        victim.kill()
        killed_at, lines = time.time(), [first, *victim.stdout]
    saved = {path.name: load_save(path).history.played for path in (home / "saves").glob("*.json")}
    decisions = (line.split() for line in lines if line.endswith("\n"))
    return max([0, *(killed_at - float(at) for name, played, at in decisions if int(played) > saved[name])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim is not None:
        _play_until_killed(options.victim)
    with tempfile.TemporaryDirectory() as folder:
        worst = max(seconds_lost(Path(folder) / str(kill), kill) for kill in range(options.kills))
    print(f"After {options.kills} kills every save loaded, at most {worst:.3f} s behind.")


if __name__ == "__main__":
    main()
