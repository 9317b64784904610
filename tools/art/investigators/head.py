"""A sculpted head, in millimetres from the point between the eyes, at the centre of the skull."""

import numpy as np
from attrs import frozen
from scipy import ndimage
from scipy.interpolate import PchipInterpolator

from tools.art.common.colour import cover
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, blur, floats, ramp, sample
from tools.art.common.noise import blotches
from tools.art.investigators.geometry import Pose, oval
from tools.art.investigators.sheet import Sheet, paint
from tools.art.investigators.stage import Stage

FACE = Sheet((600, 810), 3, (-100, -120))
LINE = paint("#170d0a")
MOUTH = 70
# Each level of the skull: y, half width, front, back.
SKULL = points(
    "-112,1,0,-2 -104,30,38,-44 -85,55,69,-76 -55,68,86,-93 -22,71,92,-97 0,70,89,-94 20,71,89,-84 48,65,92,-55 72,57,92,-24 92,44,86,6 106,30,85,36 114,18,80,54 118,2,69,66"
)


@frozen
class Face:
    skin: str
    brow_colour: str
    iris: str
    lip_colour: str
    width: float = 1
    jaw: float = 1
    length: float = 1
    short_chin: float = 2
    nose: float = 1
    nostrils: float = 1
    hook: float = 0
    lips: float = 1
    rugged: float = 1
    age: float = 0.3
    hollow: float = 3
    stubble: float = 0
    brow_weight: float = 5.5
    kohl: float = 0
    freckles: int = 0
    scar: str = ""
    moustache: str = ""


@frozen
class Mood:
    lids: tuple[float, float] = (4, 4)
    gaze: tuple[float, float] = (0, 0)
    worry: float = -2
    arch: tuple[float, float] = (0, 0)
    gape: float = 0
    grin: float = 0
    smirk: float = 0
    mouth: float = 25
    teeth: float = 6
    mad: bool = False
    tears: bool = False
    possessed: bool = False


class Head:
    def __init__(self, pose: Pose, face: Face, mood: Mood) -> None:
        self.pose, self.face, self.mood = pose, face, mood
        self.y, self.x = (axis.astype("f4") / 3 for axis in np.ogrid[-360:450, -300:300])
        self.skin = paint(face.skin, 0.22)
        self.colour = np.tile(self.skin, (810, 600, 1))
        self.relief = np.zeros((810, 600), "f4")
        self.drop = mood.gape * 0.7
        self._bones()
        self._nose()
        for side in (-1, 1):
            self._wrinkles(side)
            self._eye(side)
            self._brow(side)
        self._mouth()
        self._marks()

    def on_skull(self, turn: Field, level: Field) -> Field:
        """The bare skull at an angle from the nose, in radians, and a height."""
        half, front, back = np.moveaxis(PchipInterpolator(SKULL[:, 0], SKULL[:, 1:])(level), -1, 0)
        half = half * self.face.width * (1 + (self.face.jaw - 1) * ramp(level, 25, 100))
        square = 2.05 + 0.55 * ramp(level, 70, 10) * ramp(level, -100, -40)
        reach = (np.abs(np.sin(turn)) ** square + np.abs(np.cos(turn)) ** square) ** (-1 / square)
        z = (front + back) / 2 + (front - back) / 2 * reach * np.cos(turn)
        y = level + self.drop * ramp(level, 55, 100) - self.face.short_chin * ramp(level, 70, 125)
        return np.stack(np.broadcast_arrays(half * reach * np.sin(turn), y, z), axis=-1)

    def draw(self, stage: Stage) -> None:
        spread = np.linspace(-1, 1, 400)
        turn = (1.35 * spread + 1.79 * spread**5)[None]
        level = np.concatenate([np.linspace(-112, -56, 30), np.linspace(-55, 118, 400)])[:, None]
        grid = self.on_skull(turn, level)
        x, y = (grid[..., 0] + 100) * 3, (grid[..., 1] + 120) * 3
        front = ramp(np.cos(turn), -0.05, 0.3)
        grid[..., 2] += sample(blur(self.relief, 1.1), x, y, "constant") * front
        painted = sample(self.colour, x, y, "constant")
        grid[..., 1] *= self.face.length
        stage.surface(self.pose(grid), self.skin + (painted - self.skin) * front[..., None])
        for side in (-1, 1):
            self._ear(stage, self.pose.mirrored(side).at(69 * self.face.width, 16, -2, yaw=58))

    def _ear(self, stage: Stage, pose: Pose) -> None:
        flesh = self.skin * np.array([0.95, 0.82, 0.8, 1, 1])
        stage.tube(pose, "9,-24,-3,3 13,-12,-3,13 10,8,-3,11 4,26,-3,3", flesh * 0.6, flat=0.15, joined=True)
        stage.tube(
            pose, "0,-12,0,2 7,-26,2,3 20,-25,3,3 26,-8,3,3 19,13,2,3 9,26,2,5 1,24,0,3", flesh, joined=True
        )
        stage.tube(pose, "9,-18,0,1 18,-9,1,2.6 14,8,1,2.6 5,14,1,2", flesh, joined=True)

    def _flush(self, amount: Field, colour: Field) -> None:
        cover(self.colour, colour, floats(amount))

    def _bones(self) -> None:
        x, y, face = np.abs(self.x), self.y, self.face
        socket = bell(x, 29, 21) * bell(y, -1, 14)
        cheek = bell(x, 49, 19) * bell(y, 23, 15)
        self.relief += (
            -10 * socket + 6.5 * bell(x, 32, 14) * bell(y, 0, 9) - 3 * bell(x, 16, 7) * bell(y, -2, 10)
        )
        self.relief += 3.8 * face.rugged * bell(x, 24, 28) * bell(y, -19, 8) + 4.5 * cheek
        self.relief += (2.5 + max(self.mood.grin, 0) / 3) * bell(x, 33, 15) * bell(y, 35, 15)
        self.relief -= (face.hollow + 2 * self.mood.mad) * bell(x, 49, 13) * bell(y + (x - 49) * 0.7, 56, 17)
        self.relief += 4 * bell(x, 0, 22) * bell(y, 104 + self.drop - face.short_chin, 10) - 3 * bell(
            x, 0, 19
        ) * bell(y, 88 + self.drop, 5)
        self.relief -= 1.3 * max(face.rugged - 0.8, 0) * bell(x, 0, 3) * bell(y, 107 + self.drop, 8)
        self.relief += face.rugged * (
            0.16 * blotches(socket.shape, 36, 28) + 0.025 * blotches(socket.shape, 190, 140)
        )
        warm = self.skin * np.array([0.98, 0.66, 0.62, 1, 1], "f4")
        self._flush(0.5 * bell(x, 43, 20) * bell(y, 32, 17) + 0.35 * bell(x, 0, 14) * bell(y, 36, 12), warm)
        dark = 0.42 + 0.5 * max(face.kohl, 0.95 * self.mood.mad)
        self._flush(
            dark * bell(x, 31, 21) * bell(y, 5 * self.mood.mad - 3, 11 + 4 * self.mood.mad),
            self.skin * np.array([0.3, 0.2, 0.24, 0, 0], "f4"),
        )
        beard = ramp(y - 26 * bell(x, 0, 48), 22, 36) * (1 + 0.4 * blotches(socket.shape, 400, 330))
        self._flush(beard * face.stubble, paint("#2f2c30"))

    def _nose(self) -> None:
        x, y, face = np.abs(self.x), self.y, self.face
        ridge = np.interp(y[:, 0], [-22, -7, 14, 33, 39, 44, 48], [0, 1, 11 + face.hook, 22, 21, 11, 0])
        ridge = ndimage.gaussian_filter1d(ridge, 5)[:, None] * face.nose
        breadth = np.interp(y, [-10, 15, 36, 48], [7, 8.5, 10.5 * face.nostrils, 8])
        wing = 12 * face.nostrils
        wings = 10 * np.exp(-(np.minimum(((x - wing) / 6.8) ** 2 + ((y - 39.5) / 6.8) ** 2, 5) ** 1.8))
        self.relief += ((ridge * np.exp(-((x / breadth) ** 2.3))) ** 3 + wings**3) ** (1 / 3)
        self.relief += 2.5 * bell(x, 0, 18) * bell(y, 26, 16)
        for side in (-1, 1):
            flip = np.array([side * face.nostrils, 1])
            FACE.stroke(points("4,45.5 9,43.6 14.5,45") * flip, 3.6, 0.5).tint(self.colour, LINE, 0.9)
            FACE.stroke(points("15,32 19,38 18.5,43.5 14,46.5") * flip, 1.2, 0.3).tint(
                self.colour, LINE, 0.55
            )

    def _crease(self, path: Field, strength: float, width: float = 1) -> None:
        FACE.stroke(path, 3 * width, 1.2 * width).lift(self.relief, -1.3 * strength * width)
        FACE.stroke(path, width, 0.2).tint(self.colour, LINE, min(0.6 * strength, 0.8))

    def _wrinkles(self, side: int) -> None:
        mood, flip = self.mood, np.array([side, 1])
        age = self.face.age + 0.4 * mood.mad
        corner = mood.mouth
        self._crease(
            points(f"19,37 {corner + 3},50 {corner + 8},64 {corner + 7},{76 + mood.gape}") * flip, age, 1.5
        )
        self._crease(points("18,7 28,14 40,14 49,8") * flip, age * 0.9)
        self._crease(points("4,-9 5,-19 8,-29") * flip, age)
        for path in ("49,0 55,-1 61,-4", "49,3 55,5 60,9", "21,14 32,22 45,23", "55,40 51,60 46,84"):
            self._crease(points(path) * flip, max(age - 0.4, 0), 0.9)
        for y in (-36, -44, -53):
            self._crease(
                points(f"-6,{y - mood.worry / 2} 14,{y - 1 - mood.worry / 2} 32,{y - 2} 50,{y + 3}") * flip,
                max(age - 0.35, 0),
                0.9,
            )

    def _eye(self, side: int) -> None:
        mood, face, flip = self.mood, self.face, np.array([side, 1])
        up = mood.lids[side > 0]
        low, outer = 1.5 + up * 0.55, -0.4 - 1.2 * face.kohl
        upper = f"17.5,1.8! 23,{-up * 0.7} 31,{-up} 40,{-up * 0.8} 47,{outer}!"
        lower = f"40,{low * 0.8} 32,{low} 24,{low * 0.8}"
        opening = FACE.shape(points(f"{upper} {lower}") * flip)
        within = opening.spread(self.relief.shape)
        opening.lift(self.relief, -0.8)
        self._crease(points(f"17,-2 23,{-up - 2.4} 33,{-up - 4} 43,{-up - 1.8} 50,-1") * flip, 1.1)
        if mood.tears:
            for x, end in ((24.0, 58), (33.0, 84), (41.0, 42)):
                FACE.stroke(
                    points(f"{x},2 {x + 1},16 {x + 4},{end * 0.6} {x + 2},{end + side * 9}") * flip, 3, 0.4
                ).tint(self.colour, LINE, 0.85)
        if mood.mad:
            FACE.shape(points(f"{upper} {lower}") * flip + [0, 1.4], 0.7).tint(
                self.colour, paint("#8c2230", 0, 0.4)
            )
        white = (
            paint("#b5ffdc", 0, 1)
            if mood.possessed
            else paint("#d9dcb8", 0, 0.62)
            if mood.mad
            else paint("#d6c8b0", 0, 0.3)
        )
        opening.tint(self.colour, white)
        if not mood.possessed:
            x, y = side * 32 + mood.gaze[0], mood.gaze[1] - 0.9
            size = 4.9 if mood.mad else 6
            for radius, colour in (
                (size, LINE),
                (size - 0.9, paint(face.iris, 0, 0.45)),
                (1.4 if mood.mad else 2.7, LINE),
            ):
                FACE.shape(oval(x, y, radius)).tint(self.colour, colour, within=within)
            FACE.stroke(points(upper) * flip, 4.5, 0.9).tint(self.colour, LINE, 0.6, within)
            FACE.shape(oval(x - 2, y - 0.8, 1.05)).tint(self.colour, paint("#fff6e0", 0, 1), within=within)
        FACE.stroke(
            points(f"{upper} {49 + 3 * face.kohl},{outer + 1 - 3 * face.kohl}") * flip - [0, 0.6],
            2 + 1.3 * face.kohl,
            taper=0.4,
        ).tint(self.colour, LINE)
        FACE.stroke(points(f"47,{outer} {lower} 18,2") * flip + [0, 0.4], 0.9 + 0.7 * face.kohl).tint(
            self.colour, LINE, 0.7
        )

    def _brow(self, side: int) -> None:
        face, worry, arch = self.face, self.mood.worry, self.mood.arch[side > 0]
        path = points(
            f"9,{-14 - worry} 20,{-16 - worry * 0.7 - arch * 0.6} 40,{-19 - arch} 56,{-12 - arch * 0.4}"
        ) * [side, 1]
        hair = paint(face.brow_colour)
        FACE.stroke(path, face.brow_weight, 0.4, 0.5).tint(self.colour, hair, 0.92)
        FACE.stroke(path, face.brow_weight, 1.2).lift(self.relief, face.brow_weight / 4)
        rng = np.random.default_rng(side + 1)
        for x in rng.uniform(10, 48, int(face.brow_weight**2)):
            y = np.interp(x, np.abs(path[:, 0]), path[:, 1]) + rng.normal(1, face.brow_weight / 5)
            FACE.stroke(np.array([[x * side, y], [(x + 6) * side, y - 5 + x / 9]]), 0.7).tint(
                self.colour, hair * rng.uniform(0.5, 1.1)
            )

    def _mouth(self) -> None:
        mood, face, y = self.mood, self.face, self.y
        across = self.x / mood.mouth
        span = np.clip(1 - across**2, 0, 1)
        line = (
            MOUTH
            - mood.grin * np.minimum(across**2, 1.3)
            - mood.smirk * across
            + 0.9 * bell(self.x, 0, 4)
            - 0.6 * bell(np.abs(self.x), 8, 5)
        )
        top, bottom = line - mood.gape * 0.22 * span**0.5, line + mood.gape * 0.78 * span**0.5
        upper = (6.2 * span**0.9 - 1.5 * bell(self.x, 0, 3)) * face.lips + 1e-3
        lower = 8.2 * span**0.8 * face.lips + 1e-3
        lips = ramp(y - top + upper, -0.5, 0.7) * ramp(bottom + lower - y, -0.5, 1) * ramp(span, 0, 0.1)
        self.relief += (
            span
            * (3.6 * bell(y, top - upper * 0.7, 5) + 4.2 * bell(y, bottom + lower * 0.5, 4.5))
            * face.lips**0.5
        )
        self.relief -= 0.9 * bell(self.x, 0, 3.2) * bell(y, 57, 7) + 2 * bell(
            np.abs(across), 1.05, 0.2
        ) * bell(y, line, 5)
        self._flush(lips, paint(face.lip_colour, 0.45))
        self._flush(lips * (y < top) * 0.28, LINE)
        gap = ramp(y - top, -1.1, -0.3) * ramp(bottom - y, -1.1, -0.3) * ramp(np.abs(across), 1.1, 0.98)
        self.relief -= gap * (1 + min(mood.gape, 12) / 5)
        self._flush(gap, paint("#14080a", 0, 0.8))
        if mood.gape:
            tooth = np.abs(np.sin(np.arcsin(np.clip(across * 0.9, -1, 1)) * mood.mouth * 0.48)) ** 0.16
            rows = np.maximum(
                ramp(top + mood.teeth * tooth - y, 0, 0.6),
                ramp(y - bottom + mood.teeth * 0.7 * tooth, 0, 0.6),
            )
            self._flush(
                rows
                * (y > top + 0.4)
                * (y < bottom - 0.4)
                * (0.35 + 0.65 * ramp(tooth, 0.45, 0.85))
                * ramp(span, 0.1, 0.7),
                paint("#d9cfae", 0.3, 0.35),
            )

    def _marks(self) -> None:
        face, rng = self.face, np.random.default_rng(3)
        for x, y in rng.normal([0, 23], [30, 8], (face.freckles, 2)):
            FACE.shape(oval(x, y, rng.uniform(0.4, 0.9))).tint(self.colour, paint("#70381c"), 0.45)
        if face.scar:
            FACE.stroke(face.scar, 3, 0.5).tint(self.colour, paint("#e5b5a0", 0.4), 0.6)
            self._crease(points(face.scar), 0.8, 0.8)
        for side in (-1, 1) if face.moustache else ():
            FACE.stroke(points(face.moustache) * [side, 1], 4.5, 0.2).tint(
                self.colour, paint(face.brow_colour)
            )
