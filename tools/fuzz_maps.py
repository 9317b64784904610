"""Damages our maps at random: `python -m tools.fuzz_maps [--minutes N] [--seed N]`.

Each must be refused in one line, or give a board on which a frame draws and a game plays to an end.
"""

import argparse
import base64
import os
import shutil
import struct
import sys
import tempfile
import time
import traceback
import zlib
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import pygame

from game.ai.agents import random_agent
from game.engine.state import Setup
from game.rules import build_rules, new_game
from game.storage import autosave
from game.storage.codec import decode, encode
from game.storage.files import BadFile
from game.storage.folders import DEFAULT_MAP, SHIPPED_MAPS
from game.storage.maps import load_map
from game.storage.scenery import GameMap
from game.storage.session import Session
from game.ui.launch import open_app

MOST_DECISIONS = 20_000
NUMBERS = "0 1 -1 2 7 0.001 0.5 40 999999 -999999 1e9 1e-320 nan inf 2147483649 3758096385 4294967296 ٣"
VALUES = (
    *NUMBERS.split(),
    *("", " ", "true", "FALSE", "location", "road", "town", "river", "class", "Arkham", "%s {0}", "拉莱耶"),
    *(
        "a\nb",
        "W" * 40,
        "x" * 5000,
        "0,0",
        "0,0 0,0",
        "1,2,3 4",
        "0,0 999999,-999999",
        "csv",
        "zstd",
        "topright",
    ),
    *(".", "missing.png", "landmarks/cafe.png", "sheet.png", "linked.tmx", "linked.tsx", "site.tx"),
)
KEYS = (
    "x y width height rotation gid id name type class template visible opacity offsetx offsety value "
    "source firstgid tilewidth tileheight margin spacing objectalignment encoding compression points"
)
TAGS = "object objectgroup group layer imagelayer image tile tileset tileoffset chunk polygon polyline text"
SNIPPETS = b"<", b">", b'"', b"&", b"&#0;", b"\0", b"\xff\xfe", b"<!--", b"-", b"9999", b"e9", b"\r\n", b"."


def _write_linked_map(folder: Path) -> None:
    """The first map again, with an external tileset, a template, a group and tile layers."""
    root = fromstring(DEFAULT_MAP.read_bytes())
    tileset = next(root.iter("tileset"))
    (folder / "linked.tsx").write_bytes(tostring(tileset))
    tileset.clear()
    tileset.attrib.update(firstgid="1", source="linked.tsx")
    (folder / "site.tx").write_bytes(
        b'<template><tileset firstgid="1" source="linked.tsx"/><object type="location" gid="3">'
        b'<properties><property name="bus" value="true"/></properties></object></template>'
    )
    for site in root.findall(".//object[@type='location']")[::3]:
        site.set("template", "site.tx")
        del site.attrib["gid"]
    pygame.image.save(pygame.Surface((80, 80)), folder / "sheet.png")
    sheet = SubElement(root, "tileset", firstgid="100", tilewidth="40", tileheight="40")
    SubElement(sheet, "image", source="sheet.png")
    group = SubElement(root, "group", offsetx="0.5", opacity="0.5")
    layer = SubElement(group, "layer", width="2", height="2")
    SubElement(layer, "data", encoding="csv").text = "100,0,101,3"
    data = SubElement(SubElement(group, "layer"), "data", encoding="base64", compression="zlib")
    packed = zlib.compress(struct.pack("<4L", 102, 103, 0, 0xA0000064))
    SubElement(data, "chunk", x="-2", y="0", width="2", height="2").text = base64.b64encode(packed).decode()
    (folder / "linked.tmx").write_bytes(tostring(root))


def _damage_bytes(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.choice((1, 1, 2, 5))):
        # A picture is measured by its header, so the start of a file gets more than its share.
        at = chance.randrange(min(len(data), chance.choice((200, len(data), len(data)))) + 1)
        span = chance.choice((0, 1, 1, 4, 60, len(data)))
        filler = chance.choice((b"", chance.randbytes(1), chance.choice(SNIPPETS), data[at : at + 200] * 2))
        data = data[:at] + filler + data[at + span :]
    return data


def _damage_xml(data: bytes, chance: Random) -> bytes:
    root = fromstring(data)
    for _ in range(chance.choice((1, 1, 2, 5))):
        pairs = [(parent, child) for parent in root.iter() for child in parent] or [(root, Element("map"))]
        # By tag first, so that the few layers and tilesets are hit as often as the many properties.
        tag = chance.choice(sorted({child.tag for _, child in pairs}))
        parent, element = chance.choice([pair for pair in pairs if pair[1].tag == tag])
        element = root if chance.random() < 0.05 else element
        key = chance.choice(sorted(element.attrib) or ["name"])
        match chance.randrange(10):
            case 0:
                element.attrib.pop(key, None)
            case 1:
                parent[:] = [child for child in parent if child is not element]
            case 2:
                chance.choice(pairs)[0].append(deepcopy(element))
            case 3:
                element.tag = chance.choice(TAGS.split())
            case 4:
                element.text = chance.choice(VALUES)
            case 5 | 6:
                element.set(chance.choice(KEYS.split()), chance.choice(VALUES))
            case _:
                element.set(key, chance.choice(VALUES))
    return bytes(tostring(root, encoding="utf-8"))


class Fuzzer:
    """Works on its own copy of the maps folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        shutil.copytree(SHIPPED_MAPS, folder)
        _write_linked_map(folder)
        self.maps = sorted(folder.glob("*.tmx"))
        self.app = open_app(None, (1280, 720))

    def close(self) -> None:
        autosave.finish_writing()
        self.app.window.destroy()

    def trial(self, seed: int) -> str:
        """Gives "refused" or "played"; anything raised is a fault."""
        chance = Random(seed)
        path = victim = chance.choice(self.maps)
        if chance.random() < 0.3:
            path = self.folder / "linked.tmx"
            victim = self.folder / chance.choice(("linked.tsx", "site.tx", "sheet.png", path.name))
        sound = victim.read_bytes()
        damage = _damage_bytes if victim.suffix == ".png" or chance.random() < 0.3 else _damage_xml
        victim.write_bytes(damage(sound, chance))
        try:
            game_map = load_map(path)
        except BadFile as refusal:
            assert len(str(refusal).splitlines()) == 1 and len(str(refusal)) < 1000, refusal
            return "refused"
        else:
            self._play(game_map, chance)
            return "played"
        finally:
            victim.write_bytes(sound)

    def _play(self, game_map: GameMap, chance: Random) -> None:
        assert decode(encode(game_map), GameMap, "map") == game_map
        setup = Setup(chance.randrange(1000), chance.choice((2, 3, 4)))
        self.app.screens.board(Session.begin(game_map, setup))
        self.app.step(0)
        game = new_game(build_rules(game_map.board), setup)
        for _ in range(MOST_DECISIONS):
            if game.outcome:
                return
            game.apply(random_agent(game, chance))
        raise AssertionError("the game does not end")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="of the first trial; at least that one is run")
    options = parser.parse_args()
    tally, slowest = Counter[str](), (0.0, 0)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(REIGN_OF_CTHULHU_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        fuzzer, deadline = Fuzzer(Path(home, "maps")), time.monotonic() + 60 * options.minutes
        while not tally or time.monotonic() < deadline:
            seed, began = options.seed + tally.total(), time.process_time()
            try:
                tally[fuzzer.trial(seed)] += 1
            except Exception:
                tally["faults"] += 1
                print(f"Seed {seed}: {traceback.format_exc(-4)}", flush=True)
            slowest = max(slowest, (time.process_time() - began, seed))
        fuzzer.close()
    print(f"{tally['refused']:,} refused, {tally['played']:,} played, {tally['faults']} faults")
    print(f"The slowest, seed {slowest[1]}, took {slowest[0]:.2f} s")
    return bool(tally["faults"])


if __name__ == "__main__":
    sys.exit(main())
