"""The lights of a diorama, and the shadows that they throw."""

import numpy as np
from attrs import frozen

from tools.art.common.fields import Field, floats, ramp, unit
from tools.art.mythos.lens import NEAR, Lens

Place = tuple[float, float, float]


@frozen
class Lamp:
    """It shines all round, at half strength from `reach` away, unless it is aimed: then it lights a disc so `wide`."""

    at: Place
    colour: str
    strength: float
    reach: float = 1e6
    haze: float = 0
    aim: Place | None = None
    wide: float = 0
    beam: bool = True
    """An aimed lamp that is no beam also lights what lies outside its disc, though without shadows."""


def moonlight(towards: Place, colour: str, strength: float, ahead: float = 300, haze: float = 0) -> Lamp:
    """The sun or the moon, whose shadows are sharp round a place so far ahead."""
    x, y, z = (unit(floats(towards)) * 6000).tolist()
    return Lamp((x, y + ahead, z), colour, strength, haze=haze, aim=(0, ahead, 0), wide=ahead * 3, beam=False)


class Shadows:
    def __init__(self, lamp: Lamp, blockers: Field) -> None:
        self.lamp, eye = lamp, floats(lamp.at)
        if lamp.aim:
            run = floats(lamp.aim) - eye
            lenses = [Lens(eye, unit(run), float(np.linalg.norm(run)) / lamp.wide, 1100)]
        else:
            lenses = [Lens(eye, way, 0.5, 440) for way in (*np.eye(3), *-np.eye(3))]
        self.maps = [(lens, lens.distances(blockers)) for lens in lenses]

    def light(self, places: Field) -> Field:
        """How much of the lamp reaches each place."""
        offset = places - floats(self.lamp.at)
        lit = np.full(len(places), not self.lamp.beam, np.float32)
        for lens, distances in self.maps:
            local = lens.local(places)
            slant = np.maximum(np.abs(local[:, 0]), np.abs(local[:, 1])) * lens.focal * 2
            inside = np.nonzero((slant <= local[:, 2]) & (local[:, 2] > NEAR))[0]
            local = local[inside]
            columns, rows = lens.pixels(local)[:, :2].round().clip(0, lens.side - 1).astype(int).T
            lit[inside] = local[:, 2] * (1 - 2 / lens.focal / lens.side) < distances[rows, columns]
            if self.lamp.aim and self.lamp.beam:
                lit[inside] *= ramp(np.hypot(*local[:, :2].T) / local[:, 2] * lens.focal, 0.5, 0.36)
        return np.asarray(lit / (1 + np.einsum("ij,ij->i", offset, offset) / self.lamp.reach**2))
