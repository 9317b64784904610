"""What every ally's sitting has in common: a bust, and stock props and weather."""

from collections.abc import Callable

from tools.art.common.fields import Field
from tools.art.common.palette import LAMP
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    SHOULDERS,
    SLEEVE_FOLDS,
    SLIM_SHOULDERS,
    hair,
    hoop,
    lapels,
    neck,
    necktie,
    shirt,
)
from tools.art.investigators.geometry import PAGE, Pose, box, oval
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import Hooded
from tools.art.newcomers.wardrobe import GOLD, glow

Ally = Callable[[Stage, Backdrop], None]
WOOD = paint("#6a4426", 0.3)


class Sitter:
    """A head, and below it a `body` pose in which the investigators' clothes fit."""

    def __init__(
        self,
        stage: Stage,
        pose: Pose,
        face: Face,
        mood: Mood,
        build: float = 1,
        lean: float = 0,
        ears: bool = True,
    ) -> None:
        self.stage, self.pose = stage, pose
        self.head = (Head if ears else Hooded)(pose, face, mood)
        self.skin = self.head.skin
        self.scale = pose.scale / 1.4
        x, y, _ = pose.origin
        collarbone = y + self.scale * (72 + 150 * face.length)
        self.body = PAGE.at(x, collarbone, scale=self.scale * build, roll=lean).at(-320, -500)

    def dress(self, cloth: Field, girth: float, slim: bool = False) -> None:
        outline = (SLIM_SHOULDERS if slim else SHOULDERS).replace("700", "820")
        self.stage.slab(self.body, outline, cloth, -70, 70, SLEEVE_FOLDS)
        neck(self.stage, self.head, self.body.at(0, -66), girth * self.scale)

    def suit(self, cloth: Field, girth: float, tie: Field | None = None) -> None:
        self.dress(cloth, girth)
        shirt(self.stage, self.body)
        if tie is not None:
            necktie(self.stage, self.body.at(320, 476), tie)
        lapels(self.stage, self.body, cloth * 1.15)

    def face(self) -> None:
        self.stage.layer(casting=True)
        self.head.draw(self.stage)

    def short_hair(self, colour: Field, wild: float = 0) -> None:
        hair(self.stage, self.head, colour, 1.2, "1.2,12 1.4,-8 1.8,-5 2.2,48", 40, wild, 2, -52)


def book(stage: Stage, pose: Pose, half: float, leather: Field) -> None:
    """A volume lying flat, spine outwards."""
    stage.slab(pose, box(-half, -19, half, 19), leather, 120, 14, crumple=0.4)
    for x in (-0.8, -0.66, 0.66, 0.8):
        stage.mark(pose, f"{x * half},-30 {x * half},30", 4, GOLD)
    stage.spot(pose, box(-half * 0.36, -9, half * 0.36, 9), leather * 0.4)


def lantern(stage: Stage, pose: Pose) -> None:
    """A storm lantern with its flame at the origin."""
    tin = paint("#55504a", 0.8)
    stage.layer()
    stage.lathe(pose, "20,-42 31,-14 33,14 24,40", paint("#ffdf9a", 0, 0.95))
    stage.spot(pose, "0,-26! 9,6 0,22 -9,6", paint("#ffffff", 0, 1), blur=1.5)
    stage.lathe(pose, "1,-76 14,-72 16,-58 32,-44 30,-38", tin)
    stage.lathe(pose, "24,36 40,46 42,68 1,70", tin)
    for side in (-1, 1):
        stage.tube(pose.mirrored(side), "38,50,10,4 46,10,10,4 43,-44,10,4 14,-62,10,4", tin)
        stage.tube(pose.mirrored(side), "-30,28,36,1.4 0,4,38,1.4 28,-22,34,1.4", tin)
    hoop(stage, pose.at(0, -92), 22, 2.6, tin)
    glow(stage, pose, 66, LAMP, 0.4)
    stage.lamp(pose("0,0,40"), LAMP, 230)


def moon(back: Backdrop, x: float, y: float, radius: float) -> None:
    back.shape(box(-20, -20, 660, 660), back.dark, 0.5)
    back.shape(oval(x, y, radius * 1.4), back.pale, 0.5, radius / 3)
    back.shape(oval(x, y, radius), paint("#f4ecd0"))
    for across, down in back.rng.uniform(-0.55, 0.55, (12, 2)) * radius:
        back.shape(oval(x + across, y + down, radius * back.rng.uniform(0.06, 0.2)), back.hue, 0.2, 2)


def rain(back: Backdrop) -> None:
    for x, y in back.rng.uniform(-20, 660, (170, 2)):
        back.line(f"{x},{y} {x - 12},{y + 52}", 1.6, back.pale, 0.55)


def window(back: Backdrop, left: int, top: int, columns: int, rows: int) -> None:
    back.shape(box(left - 9, top - 9, left + columns * 56 + 3, top + rows * 72 + 3), back.dark, 0.85)
    for x in range(left, left + columns * 56, 56):
        for y in range(top, top + rows * 72, 72):
            back.shape(box(x, y, x + 50, y + 66), paint("#efe4c4"), 0.85)
