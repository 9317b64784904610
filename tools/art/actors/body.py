"""A skeleton that reaches for its hands' and feet's places, and the clothes that hang on it."""

from collections.abc import Iterator

import numpy as np
from attrs import frozen
from scipy import ndimage

from tools.art.actors.heads import LEATHER, SKIN, head
from tools.art.actors.surfaces import ROUND, Part, blob, loft, sweep, turned
from tools.art.common.curves import points, spline
from tools.art.common.fields import Field, bell, unit
from tools.art.easel.clay import Stuff

TRUNK = "-10,0,0,0 -7,8,-10,14 2,10,-11,15.5 14,10.4,-10,14.6 28,12.4,-11.6,16.4 40,12.4,-12.4,18 50,8,-11.4,19.6 55,5,-8.6,14 59,4,-5.5,6 60,0,0,0"
SHOE = "-7.4,6,6,0 -7,18,-5.4,4.4 -4.4,16,-5.2,4.2 -1.4,8,-4.6,3.7 2,3.4,-3.6,3.2 4,0,0,0"
LINEN = Stuff("#b8b09c", gloss=0)
# Six places along a limb, as shares of its three joints.
STATIONS = np.array([(1, 0, 0), (0.6, 0.4, 0), (0.14, 0.86, 0), (0, 0.86, 0.14), (0, 0.45, 0.55), (0, 0, 1)])


@frozen
class Pose:
    """Wrists and ankles are left, then right. Angles are those of `turned`; `back` is at the shoulders."""

    hips: tuple[float, float, float]
    wrists: str
    ankles: str
    back: tuple[float, float, float] = (0, 0, 0)
    head: tuple[float, float, float] = (0, 0, 0)
    holds: tuple[tuple[str, Stuff], ...] = ()
    open_hands: tuple[bool, bool] = (False, False)


@frozen
class Costume:
    """`coat` and `cape` are lengths, from the waist and from the neck. Only trousers go with an open coat."""

    colour: str
    headgear: str = ""
    coat: float = 66
    trousers: str = "#38342f"
    build: float = 1
    hair: str = "#33241c"
    scarf: str = ""
    cape: float = 0
    beard: bool = False


def _reach(root: Field, goal: Field, bone: float, bend: Field) -> Field:
    """The three joints of a limb of two equal bones."""
    along, span = unit(goal - root), min(float(np.linalg.norm(goal - root)), bone * 1.995)
    aside = unit(bend - along * (bend @ along)) * np.sqrt(bone**2 - span**2 / 4)
    return np.array([root, root + along * span / 2 + aside, root + along * span])


def _limb(joints: Field, radii: tuple[float, ...]) -> Field:
    return np.column_stack([STATIONS @ joints, radii])


def _drape(ring: Field, length: float, flare: float, wind: Field, bones: list[Field], seed: float) -> Field:
    """Let cloth fall from a ring, a row at a time, over the bones and along the ground."""
    out, angle = unit((ring - ring.mean(0)) * (1, 0, 1)), np.linspace(0, 2 * np.pi, len(ring))
    beads = np.vstack([spline(bone, steps=4, uniform=True) for bone in bones])
    rows, count = [ring], 30
    for t in np.linspace(0, 1, count):
        gust = (
            wind
            * (0.15 + t)
            * (1 + 0.9 * (out @ unit(wind)) + 0.3 * np.sin(angle * 3 + t * 6 + seed))[:, None]
        )
        row = rows[-1] + unit(out * flare * (1.3 - t * 0.6) + gust - (0, 1, 0)) * length / count
        for _ in range(3):
            away = row[:, None] - beads[:, :3]
            depth = beads[:, 3] + 2.6 - np.linalg.norm(away, axis=2)
            push = unit(away[np.arange(len(row)), depth.argmax(1)]) * depth.max(1).clip(0)[:, None]
            row = row + ndimage.gaussian_filter1d(push, 2, axis=0)
        row[:, 1] = np.maximum(row[:, 1], 1.5)
        rows.append(row)
    cloth = ndimage.gaussian_filter(np.array(rows), (1, 2, 0), mode="nearest")
    t = np.linspace(0, 1, count + 1)[:, None]
    pleats = np.abs(np.sin(angle * 5.5 + 1.5 * np.sin(angle * 3 + seed) + t * np.sin(angle * 2 + seed) * 2))
    cloth[..., 1] += np.abs(wind).sum() * t**2 * length / 14 * (1 + np.sin(angle * 3 + seed + t * 3))
    return np.asarray(cloth + out * ((pleats - 0.3) * (0.5 + t * length / 15))[..., None])


def _hand(arm: Field, spread: bool) -> Iterator[Part]:
    along = unit(arm[2] - arm[1])
    across = unit(np.cross(along, (0.1, 0.75, 0.65)))
    frame = np.array([along, across, np.cross(along, across)]) * 0.9
    yield blob((4, 0, 0), 6, 3.9, 2.1) @ frame + arm[2], SKIN
    for y in -2.7, -0.9, 0.9, 2.7:
        tip = (
            f"13,{y * 1.35},-.6,.9 {17 - abs(y) * 0.7},{y * 1.6},-2,.65"
            if spread
            else f"11.4,{y},-2,1.1 9,{y},-5,.8"
        )
        yield sweep(f"7,{y},0,1.2 {tip}", steps=4) @ frame + arm[2], SKIN
    yield sweep("2,2,0,1.7 6,5,-1.5,1.2 10,5.6,-3,.8", steps=4) @ frame + arm[2], SKIN


def _scarf(knot: Field, wind: Field, length: float, phase: float) -> Field:
    t = np.linspace(0, 1, 40)[:, None]
    line = knot + unit(wind * 3.4 - (0, 1, 0)) * t * length + np.sin(t * 9 + phase) * t * (0, 4.5, 2)
    width = np.hstack(
        [np.sin(t * 5 + phase) * 0.4, 0.8 + 0.3 * np.cos(t * 7 + phase), np.sin(t * 4 + phase)]
    ) * (2.6 + t * 2)
    return np.stack([line + width * share for share in np.linspace(-1, 1, 5)], 1)


class Body:
    def __init__(self, pose: Pose, costume: Costume) -> None:
        self.pose, self.costume = pose, costume
        self.girth = np.array([costume.build, 1, costume.build])
        hips, shoulders = np.array(pose.hips, float), self._bent(points("-2,49,-16 -2,49,16"))
        self.arms = [
            _reach(shoulder, wrist, 28, np.array([-0.6, -0.7, side * 0.6]))
            for side, shoulder, wrist in zip((-1, 1), shoulders, points(pose.wrists), strict=True)
        ]
        self.legs = [
            _reach(hips + np.array([0, 0, side * 8]), ankle, 44, np.array([1, 0.1, side * 0.2]))
            for side, ankle in zip((-1, 1), points(pose.ankles), strict=True)
        ]

    def _bent(self, straight: Field) -> Field:
        """Carry points from an upright trunk, about its hips, to the posed one."""
        heights = np.linspace(-12, 72, 15)
        shares = np.interp(heights, (0, 56), (0.4, 1))
        frames = np.array([turned(*np.multiply(self.pose.back, share)) for share in shares])
        spine = np.cumsum(frames[:, 1] * 6, 0)
        table = np.dstack([spine - spine[2] + self.pose.hips, frames[:, 0], frames[:, 2]])
        x, y, z = np.moveaxis(straight * self.girth, -1, 0)
        return np.stack(
            [
                sum(
                    np.interp(y, heights, column) * amount
                    for column, amount in zip(axis.T, (1, x, z), strict=True)
                )
                for axis in table.swapaxes(0, 1)
            ],
            -1,
        )

    def parts(self, wind: Field) -> Iterator[Part]:
        costume, cloth = self.costume, Stuff(self.costume.colour, gloss=0, rough=0.35)
        sleeves = [_limb(arm, (6, 5.7, 5.2, 5, 4.6, 4.1)) for arm in self.arms]
        thighs = [
            _limb(leg, (9, 8.4, 7, 6.6, 6.2, 5.6) if costume.trousers else (8, 7, 5.2, 5, 5, 2.8))
            for leg in self.legs
        ]
        for arm, sleeve, spread in zip(self.arms, sleeves, self.pose.open_hands, strict=True):
            yield sweep(sleeve, 0.17, 12), cloth
            yield blob(arm[0], 6.2, 5.8, 6), cloth
            yield from _hand(arm, spread)
        for side, leg, thigh in zip((-1, 1), self.legs, thighs, strict=True):
            yield (
                sweep(thigh, 0.15 if costume.trousers else 0, 12),
                Stuff(costume.trousers or "#2c2622", gloss=0),
            )
            # A raised ankle lifts the heel and leaves the toe down.
            heel = np.degrees(np.arcsin(np.clip((leg[2, 1] - 7) / 14, 0, 0.95)))
            yield loft(SHOE) * self.girth @ turned(heel, 0, side * 14) + leg[2], LEATHER
        yield from self._coat(cloth, wind, thighs, sleeves)
        nape, facing = self._bent(points("-1,57,0"))[0], turned(*self.pose.head)
        skull = nape + np.array([1, 2.4, 0]) @ turned(*self.pose.back) + np.array([1.5, 10, 0]) @ facing
        yield sweep([(*nape, 5), (*skull, 4.4)]), SKIN
        for surface, stuff in head(costume.headgear, cloth, Stuff(costume.hair, gloss=0.08), costume.beard):
            yield surface @ facing + skull, stuff
        for path, stuff in self.pose.holds:
            yield sweep(path), stuff

    def _coat(self, cloth: Stuff, wind: Field, thighs: list[Field], sleeves: list[Field]) -> Iterator[Part]:
        costume, seed = self.costume, sum(self.pose.hips) + self.pose.back[0]
        trunk = loft(TRUNK, np.linspace(0, 2 * np.pi, 97))
        y, angle = trunk[..., 1], np.linspace(0, 2 * np.pi, 97)
        gathers = np.abs(np.sin(angle * 6 + np.sin(angle * 3 + seed) + y * 0.07 * np.sin(angle + seed))) - 0.5
        trunk[..., ::2] *= (1 + 0.11 * gathers * bell(y, 24, 18))[..., None]
        yield self._bent(trunk), cloth
        gap = 0.3 if costume.trousers else 0
        waist = self._bent(loft("14,10.4,-10,14.6 13,10.4,-10,14.6", np.linspace(gap, 2 * np.pi - gap, 145)))[
            0
        ]
        seat = np.column_stack([self._bent(points("-1,0,-5 -1,0,5")), (8, 8)])
        yield (
            _drape(waist, costume.coat, 0.09, wind * min(1, costume.coat / 66) ** 2, [*thighs, seat], seed),
            cloth,
        )
        if costume.coat > 40:
            yield self._bent(loft("16.4,11.6,-11,15.6 12,11.6,-11,15.6")), LEATHER
        if costume.cape:
            yoke = self._bent(loft("59,5,-7,8 58,5,-7,8", np.linspace(0.35, 2 * np.pi - 0.35, 145)))[0]
            chest = [
                np.column_stack([self._bent(points(f"-1,46,{z} 0,20,{z}")), (10.5, 10.5)]) for z in (-7, 7)
            ]
            yield _drape(yoke, costume.cape, 0.25, wind, [*chest, *(one[:4] for one in sleeves)], seed), cloth
        yield self._bent(loft("64,7.6,-9.4,8.8 59,6,-7.6,7.4 54,8,-10,11", ROUND[5:-5])), cloth
        if costume.scarf:
            wool = Stuff(costume.scarf, gloss=0)
            yield self._bent(loft("63,5,-7,6 61,8.4,-9.6,8.8 57,9,-10.6,10 53,8,-9,9")), wool
            for length, phase in (58, seed), (40, seed + 2):
                yield _scarf(self._bent(points("-6,58,3"))[0], wind, length, phase), wool
        elif costume.trousers:
            yield self._bent(sweep("4,59,0,3 8.6,50,0,3 12,38,0,.8")), LINEN
            for side in -1, 1:
                yield self._bent(sweep(f"3,58,{side * 6},1.4 9,47,{side * 6},2.4 12,28,{side},.6")), cloth
