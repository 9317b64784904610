"""The people of the dioramas. Each is modelled 180 tall and facing -y, and stands 60 tall."""

from contextlib import AbstractContextManager
from functools import partial

import numpy as np

from tools.art.common.curves import points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, curve

SKIN = Material("#c8a080")
HAIR = Material("#30241c", "bark")
# Each elbow, then its hand, on the side of positive x.
HANGING = "26,3,114 25,-6,86"
POCKETED = "28,6,116 16,-10,98"
REACHING = "24,-14,120 14,-42,126"
HOLDING = "30,-6,118 38,-28,132"
RAISED = "36,-6,160 40,-14,190"
HATS = {
    "fedora": "17.5,1 14,0 10.5,1 10,6 9,11 6,13 0.1,11",
    "bowler": "15,2 13,0 10,1 10,6 8,11 4,13.5 0.1,14",
    "cap": "9,-1 11,1 13,4 11,7 6,8.5 0.1,9",
    "cloche": "14,-7 11.5,-3 11,3 8,8 4,10 0.1,10.5",
    "helmet": "19,-2 15,-0.5 11,1 9,6 5,9 0.1,10",
    "hood": "19,-28 13,-18 13,-6 11,4 6,14 0.1,28",
}


def someone(
    m: Model,
    x: float,
    y: float,
    turn: float,
    coat: str,
    hat: str = "fedora",
    arms: tuple[str, str] = (HANGING, HANGING),
    *,
    stride: float = 0,
    hem: float = 48,
    stoop: float = 0,
    z: float = 0,
    size: float = 1,
) -> AbstractContextManager[None]:
    """Returns the figure's own frame, for what it carries. The second arm is on the side of positive x."""
    cloth = Material(coat, "stained")
    frame = partial(m.at, x, y, z, turn, size=size / 3, tip=stoop)
    with frame():
        for side, arm in zip((-1, 1), arms, strict=True):
            step, lift = side * stride, max(0, side * stride - 26) * 1.6
            leg = [
                (side * 8, 0, 92),
                (side * 9, step * 0.5 - 3 - abs(step) * 0.2, 50),
                (side * 10, step, 5 + lift),
            ]
            m.tube(Material("#38342e"), curve(leg, 3), 9.5, 5.4)
            with m.at(side * 10, step - 5, 3.6 + lift, size=(1, 2.4, 0.9)):
                m.ball(mat.BLACK, 0, 0, 0, 5.4)
            elbow, hand = points(arm) * (side, 1, 1)
            sleeve = np.array([(side * 9, 0, 146), (side * 19, 0, 140), elbow, hand * 0.85 + elbow * 0.15])
            m.tube(cloth, curve(sleeve, 4), 7.4, 5)
            m.ball(SKIN, hand[0], hand[1], hand[2], 4.4)
        turns = np.linspace(0, 2 * np.pi, 49)
        rows = []
        for radius, level in curve(
            [(31 - hem / 9, hem), (19.5, 92), (16.5, 110), (20, 134), (17, 147), (6, 154)], 3
        ):
            loose = max(0, 1 - level / 125)
            folds = radius * (1 + loose * 0.2 * np.sin(turns * 9 + np.sin(turns * 4) * 2))
            trail = loose**2 * abs(stride) * 0.9
            rows.append(
                np.column_stack(
                    [folds * np.cos(turns), folds * np.sin(turns) * 0.72 + trail, turns * 0 + level]
                )
            )
        m.skin(cloth, np.array(rows))
        m.lathe(cloth, "11,147 8.5,153 10,160", y=2)
        with m.at(size=(1, 0.75, 1)):
            m.lathe(mat.TIMBER, "17.6,106 17.4,111")
        with m.at(0, -2, 166, size=(0.86, 1, 1.18)):
            m.ball(mat.BLACK if hat == "hood" else SKIN, 0, 0, 0, 9.4)
            m.ball(HAIR, 0, 2.4, 1.6, 9.4)
            for x in (-3.8, 3.8):
                m.ball(HAIR, x, -7.6, 1.2, 1.4)
            m.tube(SKIN, "0,-8.4,2 0,-10.4,-2.6", 0.8, 1.8)
        with m.at(0, -2, 171, tip=6):
            if hat:
                m.lathe(cloth, curve(HATS[hat], 2))
            if hat == "cap":
                m.lathe(cloth, "9,0 0.1,2", y=-9)
            if hat == "hood":
                with m.at(0, -9, -7, size=(1, 0.8, 1.5)):
                    m.ball(mat.BLACK, 0, 0, 0, 7.5)
    return frame()


def bystander(m: Model, x: float, y: float, turn: float, z: float = 0, stride: float = 0) -> None:
    """Anyone at all."""
    coat = m.random.choice(("#484038", "#686050", "#383c44", "#786858", "#504038"))
    hat = m.random.choice(("fedora", "bowler", "cap", "cloche"))
    size = m.random.uniform(0.9, 1.04)
    someone(m, x, y, turn, coat, hat, (POCKETED, HANGING), stride=stride, z=z, size=size)
