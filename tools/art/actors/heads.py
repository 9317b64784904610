"""Heads, hair and hats, about the middle of the skull."""

from collections.abc import Iterator

import numpy as np

from tools.art.actors.surfaces import Part, blob, loft, sweep, turned
from tools.art.common.curves import spline
from tools.art.common.fields import bell, ramp
from tools.art.easel.clay import Stuff

SKIN = Stuff("#b08c70", gloss=0.05, rough=0.05)
LEATHER = Stuff("#241c17", gloss=0.25, rough=0.1)
SKULL = "12,-1,-1,0 10.5,5,-6.5,4.4 6,8.6,-9.6,7 2,9.3,-10,7.4 0,8.7,-9.8,7.3 -4,9,-8,6.8 -7,9,-4.5,5.7 -10,8.6,0,3.7 -11.6,6,6,0"
CROWNS = {
    "fedora": "13,0,0,0 14.6,7,-7.5,3.4 13.6,9,-9.4,6.2 9,10.2,-10.8,7.8 4.6,10.6,-11.2,8.4",
    "bowler": "15.6,0,0,0 14.4,5.6,-6,4.6 10.6,9.4,-10,7.6 4.6,10.4,-11,8.3",
    "cloche": "13.6,-1,-1,0 12,6,-8,5.6 7,10,-11.6,8.5 2,10.6,-12,8.8",
    "cap": "13,-1,-1,0 11.8,8,-9,7 8.6,13.4,-12.4,9.8 6,11,-11,8.4 4,9.8,-10.4,7.9",
}
# Each brim's height, its reach ahead, aside and behind, and how far it rises at the same three places.
BRIMS = {
    "fedora": (4.6, (8, 6.6, 6), (-2.4, 1.6, 2.2)),
    "bowler": (4.6, (4, 3, 4), (-0.6, 2.2, -0.4)),
    "cloche": (2, (4.4, 3.6, 2), (-1.6, -4, -4)),
    "cap": (5, (7, 0, 0), (-2, 0, 0)),
}
ANGLES = np.linspace(-np.pi, np.pi, 97)


def hat(kind: str, felt: Stuff) -> Iterator[Part]:
    if kind == "hood":
        rows = "16,-5,-5,0 13.6,9,-11,5.6 6,13.6,-13.6,10 -4,12,-15,10.8 -13,8,-17,11 -21,9,-15,17"
        yield loft(rows, np.linspace(0.6, 2 * np.pi - 0.6, 49)), felt
        yield blob((3, -1, 0), 8.6, 13, 8.6), Stuff("#08080a", gloss=0)
        return
    crown, (y, reach, rise) = loft(CROWNS[kind], ANGLES), BRIMS[kind]
    out, up = (
        spline([(n, value) for n, value in enumerate((*three[::-1], *three[1:]))], steps=24)[:, 1]
        for three in (reach, rise)
    )
    t = np.linspace(0, 1, 8)[:, None]
    brim = crown[-1] + np.dstack([np.cos(ANGLES) * out * t, up * t * t, np.sin(ANGLES) * out * t])
    tipped = turned(-5, 5)
    yield crown @ tipped, felt
    yield np.vstack([brim, brim[::-1] - (0, 0.8, 0)]) @ tipped, felt
    if kind != "cap":
        yield loft(f"{y + 3},10.6,-11.8,8.6 {y},11,-12,8.9") @ tipped, LEATHER


def head(headgear: str, felt: Stuff, hair: Stuff, beard: bool) -> Iterator[Part]:
    """`headgear` is a hat, a hood, or hair that is worn in a `bun` or `loose`."""
    skull = loft(spline(SKULL, steps=2, uniform=True), ANGLES)
    x, y, z = np.moveaxis(skull, 2, 0)
    nose = np.interp(y, (-4.6, -3.4, 1.4), (0, 2.7, 0.2)) * bell(z, 0, 1.2) * (y < 2)
    lips = (bell(y, -5.8, 0.6) + bell(y, -7.3, 0.6) + bell(y, -10, 1)) * bell(z, 0, 2.2) * 0.55
    sockets = bell(y, 0.3, 1.3) * bell(np.abs(z), 3.2, 1.8) * 1.2
    yield np.dstack([x + (nose + lips - sockets) * (x > 0), y, z]), SKIN
    hairline = np.interp(np.abs(ANGLES), (0, 0.8, 1.2, 1.7, 2.3), (7.4, 6.6, 1, 1, -7))
    combed = 0.014 * np.sin(ANGLES * 23 + y * 0.7)
    yield skull * (0.9 + (0.2 + combed) * ramp(y - hairline, -1.5, 1))[..., None], hair
    if beard:
        yield skull * (0.9 + (0.26 + combed) * ramp(y + x * 0.3, 0, -3) * ramp(x, -3, 0))[..., None], hair
    for side in -1, 1:
        yield blob((-0.6, -1, side * 7.2), 1.5, 2.6, 0.9), SKIN
        yield blob((6.8, 0.2, side * 3.2), 0.7, 0.4, 1.3), LEATHER
        yield sweep(f"8.9,1.9,{side * 1.4},.3 8.2,2.3,{side * 3.4},.4 6.6,1.8,{side * 5.2},.2"), hair
    if headgear in ("bun", "cloche"):
        yield blob((-11.6, 4, 0) if headgear == "bun" else (-8, -5, 0), 4.6, 4.4, 5), hair
    if headgear == "loose":
        for n, angle in enumerate(np.linspace(0.5, 2 * np.pi - 0.5, 34)):
            lock = f"1,12,0,1 7.5,9,0,1.6 10,0,0,1.5 {10 + n % 3},-9,{n % 2},1.1 {11 + n * 5 % 4},{-15 - n * 7 % 9},1,.2"
            yield sweep(lock, steps=4) @ turned(yaw=np.degrees(angle)) * (1, 1, 0.82), hair
    elif headgear not in ("", "bun"):
        yield from hat(headgear, felt)
