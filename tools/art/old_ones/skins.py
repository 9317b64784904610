"""Materials, and the repeating reliefs that are wrapped round the forms."""

from functools import cache
from typing import Literal

import numpy as np
from attrs import frozen
from scipy.spatial import KDTree

from tools.art.common.fields import Field, ramp
from tools.art.common.noise import fine_tile

Relief = Literal["hide", "warts", "scales", "rings", "sinew", "stone", "plates"]


@frozen
class Skin:
    colour: str
    relief: Relief = "hide"
    depth: float = 1
    size: float = 1
    gloss: float = 0.5
    glow: float = 0
    fur: float = 0
    mottle: str | None = None


TOOTH = Skin("#e6d9b4", "sinew", 0.25, 0.4, 0.9, mottle="#b09a68")
OLD_BONE = Skin("#d8cbaa", "stone", 0.5, 0.5, 0.2, mottle="#95805a")
GUM = Skin("#70262c", "sinew", 0.9, 0.5, 1.2, mottle="#42161f")
THROAT = Skin("#34090e", "hide", 2, 1, 0.15)
HORN = Skin("#4a4034", "sinew", 0.6, 0.5, 0.9)
VOID = Skin("#020203", depth=0, gloss=0)


def _cells(count: int) -> tuple[Field, Field]:
    seeds = np.random.default_rng(count).uniform(0, 512, (count, 2))
    distance = np.asarray(KDTree(seeds, boxsize=512).query(np.mgrid[:1024, :1024].reshape(2, -1).T / 2, 2)[0])
    return distance[:, 0].reshape(1024, 1024), distance[:, 1].reshape(1024, 1024)


@cache
def relief_tile(relief: Relief) -> Field:
    """Heights of about -1 to 1, two to the unit. Along a limb, x runs from root to tip."""
    v, u = np.mgrid[:1024, :1024].astype(np.float32) / 2
    drift = fine_tile(1, 110, 2.6)
    match relief:
        case "hide":
            tile = np.abs(fine_tile(2, 70, 2.6)) ** 0.6 * 1.2 + np.abs(fine_tile(3, 26, 2.6)) ** 0.6 * 0.5
        case "warts":
            near, _ = _cells(600)
            pebble, rival = _cells(3000)
            tile = ramp(near - drift * 2, 9, 0) * 2 + ramp(rival - pebble, 0, 5) * 0.55 + drift * 0.3
        case "plates":
            near, rival = _cells(600)
            tile = ramp(rival - near, -1, 6) * 1.5 + fine_tile(3, 26) * 0.12 - near / 25
        case "scales":
            tile = np.zeros_like(u)
            for back in (0, 1):
                row = u // 16 - back
                along, across = u - row * 16, (v + row % 2 * 16) % 32 - 16
                reach = np.hypot(along / 31, across / 18)
                tile = np.where(reach < 1, along / 13 * ramp(reach, 1.02, 0.82) - np.abs(across) / 40, tile)
        case "rings":
            tile = (
                np.abs(np.sin((u + drift * 4) * np.pi / 32)) ** 0.6 * 2.4 + fine_tile(4, 14, 2.2, 0.3) * 0.2
            )
        case "sinew":
            tile = np.abs(fine_tile(5, 44, 2.6, 8)) ** 0.7 * 1.7 + fine_tile(3, 26) * 0.1
        case "stone":
            tile = fine_tile(6, 80, 1.6) * 0.5 + ramp(np.abs(fine_tile(7, 220, 2.2)), 0, 0.07) * 0.9
    return np.asarray(tile - tile.mean(), np.float32)
