"""Colours and type. Sizes are in layout units: pixels of a 1280x720 window."""

from typing import NamedTuple

NIGHT = "#0b1113"
PANEL = "#151e21"
RAISED = "#233034"
EDGE = "#5a5138"
INK = "#1d1712"
BONE = "#efe3c4"
MUTED = "#b5ad98"
DIM = "#9a9889"
GOLD = "#d2af60"
LAMP = "#ffd875"
ELDRITCH = "#6dffbe"
DANGER = "#ff9a88"
BLOOD = "#e0392e"
SANITY = "#96d3f5"
GOOD = "#b9dcf0"
WHITE = "#ffffff"

TONES = {"plain": BONE, "good": GOOD, "bad": DANGER, "eldritch": ELDRITCH, "turn": LAMP}

# By region: the four towns, then the hills.
TOWN_IDS = ("arkham", "innsmouth", "kingsport", "dunwich", "hills")
TOWN_COLOURS = ("#3f8a55", "#7a55b0", "#bd4237", "#d29a22", "#3f86a0")
TOWN_LIGHTS = ("#8fd9a2", "#c6a8f5", "#ff9c8f", "#f7cd6a", "#a4dbee")
TOWN_DARKS = ("#173523", "#2b1c45", "#4a1713", "#4a340a", "#122f3c")
UNSTABLE = "#ee9bff"
RELIC_COLOUR = "#7fb7bd"

ROLE_COLOURS = {
    "": EDGE,
    "detective": "#4f8fdc",
    "doctor": "#58c7b8",
    "driver": "#e3c93f",
    "hunter": "#e8822e",
    "magician": "#b58cf0",
    "occultist": "#d8474f",
    "reporter": "#f08fc0",
    "penitent": "#c9c2b0",
    "psychic": "#7f7ff0",
    "musician": "#e0a458",
    "explorer": "#8fae4f",
    "singer": "#d85fc4",
    "soldier": "#9a8462",
    "athlete": "#63d1f0",
    "handyman": "#b5654a",
}

SMALLEST_TEXT = 14
LINE_HEIGHT = 1.2


class Style(NamedTuple):
    face: str
    size: float


SMALL = Style("text", 14)
BODY = Style("text", 16)
STRONG = Style("bold", 14)
FLAVOUR = Style("italic", 17)
CAPTION = Style("title", 14)
LABEL = Style("title", 16)
HEADING = Style("title", 20)
NUMBER = Style("bold", 22)
TITLE = Style("title", 34)
BANNER = Style("title", 54)
