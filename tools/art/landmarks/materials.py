"""What the miniatures are made of, and the pattern that each surface carries."""

from functools import cache

import numpy as np
from attrs import frozen

from tools.art.common.fields import Field, sample
from tools.art.common.palette import ELDRITCH, LAMP


@frozen
class Material:
    colour: str
    pattern: str = "plain"
    gloss: float = 0
    glow: float = 0
    inked: bool = True


BRICK = Material("#a85c42", "brick")
SOOTY_BRICK = Material("#8a6258", "brick")
STONE = Material("#a39c88", "ashlar")
DARK_STONE = Material("#69706c", "ashlar")
SANDSTONE = Material("#cdb78c", "ashlar")
ROCK = Material("#7f8079", "rough")
TOMBSTONE = Material("#c2c4b6", "rough")
TRIM = Material("#e2d6b6")
PLASTER = Material("#e0d0a8", "stained")
WHITEWASH = Material("#dcdad0", "stained")
WHITE_BOARDS = Material("#e6dec8", "clapboard")
GREY_BOARDS = Material("#918a8c", "clapboard")
OCHRE_BOARDS = Material("#c8a05c", "clapboard")
BARN_BOARDS = Material("#a2402c", "planks")
PLANKS = Material("#977550", "planks")
WOOD = Material("#9c7446", "bark")
TIMBER = Material("#46301f")
BARK = Material("#66523e", "bark")
SLATE = Material("#434e5a", "shingle")
SHINGLE = Material("#5a4536", "shingle")
PURPLE_SLATE = Material("#554468", "shingle")
IRON = Material("#30343a", gloss=0.5)
BLACK = Material("#15120f")
RUBBER = Material("#48464a", gloss=0.35)
STEEL = Material("#c2cbcb", gloss=0.8)
RUST = Material("#a55c30", "rough")
TIN = Material("#8c9494", "planks", gloss=0.2)
BRASS = Material("#dca238", gloss=1.3, glow=0.14)
CHINA = Material("#f4e8cc", gloss=0.4, glow=0.22)
GREEN = Material("#3a7a52", gloss=0.4)
PURPLE = Material("#74529c", "stained", gloss=0.2)
RED = Material("#b5362e", gloss=0.2)
OCHRE = Material("#d59a26", gloss=0.15)
NAVY = Material("#36568c", gloss=0.4)
HAY = Material("#d9ae50", "bark")
COBBLES = Material("#857d6e", "cobble")
GRASS = Material("#66733f", "rough")
MOSS = Material("#485638", "rough")
EARTH = Material("#7a6244", "rough")
WATER = Material("#3c6a76", "ripple")
BOG = Material("#587e68", "ripple")
FOAM = Material("#c4e2e2", "bark", glow=0.35, inked=False)
LEAVES = Material("#628443", "leaf")
RED_LEAVES = Material("#b04c2c", "leaf")
NEEDLES = Material("#4c7058", "bark")
STEAM = Material("#dcd8cc", glow=0.3, inked=False)
SMOKE = Material("#7c7682", glow=0.2, inked=False)
LIGHT = Material(LAMP, "pane", glow=1)
FLAME = Material("#ff9a3a", "pane", glow=1)
WHITE_LIGHT = Material("#fff4d8", glow=0.9)
BLUE_LIGHT = Material("#8cc4ff", glow=1)
WITCH_LIGHT = Material(ELDRITCH, glow=1, inked=False)

# Block width, course height, and how far the blocks' tones differ.
COURSES = {
    "brick": (11, 5, 0.34),
    "ashlar": (19, 10, 0.26),
    "shingle": (8, 7, 0.5),
    "cobble": (14, 15, 0.45),
    "clapboard": (70, 7, 0.2),
    "planks": (120, 9, 0.34),
}


@cache
def _lattice() -> Field:
    return np.random.default_rng(1926).random((128, 128), dtype=np.float32) - 0.5


def noise(u: Field, v: Field) -> Field:
    """Value noise between -0.5 and 0.5, with features one unit across."""
    return sample(_lattice(), v % 127, u % 127)


def _masonry(pattern: str, u: Field, v: Field) -> Field:
    width, height, variety = COURSES[pattern]
    if pattern == "planks":
        u, v = v, u
    row = v / height + noise(u / 14, v / 14) * 0.25
    column = u / width + np.floor(row) * 0.47
    joint = (row % 1 * height < 1.1) | (column % 1 * width < 0.9)
    tone = 1 + noise(np.floor(column), np.floor(row)) * variety + (0.5 - row % 1) * 0.2
    return np.asarray(tone * np.where(joint, 0.62, 1.04) + noise(u / 9, v / 34) * 0.22)


def texture(pattern: str, u: Field, v: Field) -> Field:
    """The brightness of a pattern, around 1, at surface coordinates in pixels."""
    if pattern in COURSES:
        return _masonry(pattern, u, v)
    match pattern:
        case "rough":
            return np.asarray(1 + noise(u / 16, v / 16) * 0.34 + noise(u / 3.5, v / 4.5) * 0.3)
        case "stained":
            return np.asarray(1 + noise(u / 7, v / 30) * 0.2 + noise(u / 3, v / 4) * 0.08)
        case "bark":
            return 1 + noise(u / 1.8, v / 16) * 0.55
        case "leaf":
            return np.asarray(1 + np.round(noise(u / 3.2, v / 2.6) * 3) * 0.27)
        case "ripple":
            swell = noise(u / 24, v / 5)
            return np.asarray(1 + swell * 0.4 + (swell > 0.27) * 0.75)
        case "pane":
            return 0.97 + noise(u / 8, v / 10) * 0.36
    return 1 + noise(u / 10, v / 10) * 0.1
