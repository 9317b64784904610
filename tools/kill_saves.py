"""Kills a playing process at random moments, and reports how far behind its save was."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from game.ai.agents import AGENTS
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.engine.state import Setup
from game.storage.autosave import Autosave, stamp_of
from game.storage.folders import DEFAULT_MAP
from game.storage.maps import load_map
from game.storage.saves import Draft, load_save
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


class _Announcing(Autosave):
    """Prints each draft's checksum and time, before it can reach the disk."""

    def store(self, draft: Draft) -> None:
        print(self.path.name, zlib.crc32(draft.document()), time.time(), flush=True)
        super().store(draft)


def _campaign_until_killed(first_seed: int) -> None:
    """It announces from the last decisions of some chapter on, and lingers between chapters."""
    chance, skipping = Random(first_seed), True
    agent = AGENTS["greedy" if first_seed % 2 else "random"]  # Only a win brings a boon.
    for seed in count(first_seed):
        journey = Journey.begin(DEFAULT_CAMPAIGN, Setup(seed, 4, "introductory"), "Victim")
        first_chapter = chance.randrange(len(journey.course.book.chapters)) * skipping
        while (course := journey.course).stage != "over":
            session = journey.session
            near = course.number == first_chapter and (journey.is_decided or not skipping or seed % 3 == 0)
            if near and not isinstance(session.autosave, _Announcing):
                session.autosave.wait()
                path, skipping = session.autosave.path, False
                session.autosave = _Announcing(path, stamp_of(path))
                session.store()
            if not skipping:
                in_play = course.stage == "playing" and not journey.is_decided
                time.sleep(chance.random() * (0.004 if in_play else 0.06))
            if journey.is_decided:
                journey.retry() if not journey.is_victory and chance.random() < 0.2 else journey.conclude()
            elif course.stage == "playing":
                session.decide(agent(session.game, chance))
            else:
                journey.answer(chance.choice(course.options()))


def _kill(home: Path, seed: int, *options: str) -> tuple[float, list[list[str]]]:
    """When the victim was killed, and the words of each line that it had printed."""
    command = [sys.executable, "-m", "tools.kill_saves", "--victim", str(seed), *options]
    environment = os.environ | {"REIGN_OF_CTHULHU_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        first = victim.stdout.readline()
        time.sleep(Random(seed).random() * 0.25)
        assert victim.poll() is None, "the victim stopped by itself"
        victim.kill()
        killed_at, lines = time.time(), [first, *victim.stdout]
    return killed_at, [line.split() for line in lines if line.endswith("\n")]


def seconds_lost(home: Path, seed: int) -> float:
    """The age, at the kill, of the oldest decision that was not saved. A save that does not load raises."""
    killed_at, decisions = _kill(home, seed)
    saved = {path.name: load_save(path).history.played for path in (home / "saves").glob("*.json")}
    return max([0, *(killed_at - float(at) for name, played, at in decisions if int(played) > saved[name])])


def campaign_seconds_lost(home: Path, seed: int) -> tuple[float, str]:
    """The same, and the stage that was saved. A file that is not exactly one of the victim's moments raises."""
    killed_at, moments = _kill(home, seed, "--campaign")
    lost, stage = 0.0, ""
    for path in (home / "saves").glob("*.json"):
        journey = Journey(Session(load_save(path), Autosave()))
        for number in range(journey.course.number):
            journey.replay(number)
        if newest_first := [
            (int(check), float(at)) for name, check, at in moments[::-1] if name == path.name
        ]:
            behind = [check for check, _at in newest_first].index(zlib.crc32(path.read_bytes()))
            lost = max([lost, *(killed_at - at for _check, at in newest_first[:behind])])
        if path.name == moments[-1][0]:
            stage = "decided" if journey.is_decided else journey.course.stage
    return lost, stage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--campaign", action="store_true", help="kill campaigns, mostly near a chapter's end")
    parser.add_argument("--victim", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim is not None:
        (_campaign_until_killed if options.campaign else _play_until_killed)(options.victim)
    with tempfile.TemporaryDirectory() as folder:
        homes = [(Path(folder) / str(kill), kill) for kill in range(options.kills)]
        if options.campaign:
            losses, stages = zip(*(campaign_seconds_lost(*home) for home in homes), strict=True)
            print(
                "Saved at:", ", ".join(f"{stage} {times}" for stage, times in Counter(stages).most_common())
            )
        else:
            losses = tuple(seconds_lost(*home) for home in homes)
    print(f"After {options.kills} kills every save loaded, at most {max(losses):.3f} s behind.")


if __name__ == "__main__":
    main()
