"""Sculpt in relief on a height field, then light, ink and hatch the result."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from attrs import frozen
from scipy import ndimage

from tools.art.common.colour import cover, linear
from tools.art.common.curves import normals, points_at, travelled
from tools.art.common.fields import Field, Window, blur, floats, ramp, resized, unit
from tools.art.common.relief import fillet, overhangs, rounded, surface_normals
from tools.art.easel.shapes import Shape, drawn, oval
from tools.art.easel.sheet import Patch, Sheet

EMPTY = -3000.0
SHADOW_STEPS = (2, 3, 5, 7, 10, 13, 17, 22, 28, 35, 43, 52, 63)


@frozen
class Stuff:
    colour: str
    gloss: float = 0.1
    metal: float = 0
    rough: float = 0.3
    glow: float = 0

    def bands(self) -> Field:
        return np.array(
            [*linear(self.colour), self.gloss, self.metal, self.rough, *linear(self.colour, self.glow)]
        )


@frozen
class Lamp:
    """A distant light. `towards` is right, down and out of the picture, so a negative z gives a rim."""

    towards: tuple[float, float, float]
    colour: str
    strength: float
    shadows: bool = False


class Clay(Sheet):
    def __init__(self, width: int, height: int, scale: float = 1.5) -> None:
        super().__init__(width, height, scale)
        self.z: Field = np.full(self.shape, EMPTY, np.float32)
        self.skin: Field = np.zeros((*self.shape, 9), np.float32)

    def _merge(self, window: Window, height: Field, stuff: Stuff, blend: float = 0) -> None:
        old = self.z[window]
        self.skin[window][height > old] = stuff.bands()
        swell = fillet(old, height, blend * self.zoom) if blend else 0
        self.z[window] = np.where(height > EMPTY, np.maximum(old, height) + swell, old)

    def slab(
        self,
        form: Shape | Patch,
        stuff: Stuff,
        z: float = 0,
        bevel: float = 4,
        rise: float = 1,
        lean: tuple[float, float] = (0, 0),
        blend: float = 0,
    ) -> None:
        """A plate with a rounded edge. A bevel wider than the plate puffs it up like a cushion."""
        patch = form if isinstance(form, Patch) else self.area(form)
        inside = patch.alpha > 0.5
        if not inside.any():
            return
        inset = blur((ndimage.distance_transform_edt(inside) + patch.alpha - 1).astype(np.float32), 1.1)
        reach = max(1, min(bevel * self.zoom, float(inset.max())))
        share = np.clip(inset / reach, 0, 1)
        height = rounded(share) * reach * rise
        height += (blur(height, reach * 0.2) - height) * ramp(share, 0, 0.45)
        rows, columns = np.nonzero(inside)
        height[inside] += (columns - columns.mean()) * lean[0] + (rows - rows.mean()) * lean[1]
        self._merge(patch.window, np.where(inside, height + z * self.zoom, EMPTY), stuff, blend)

    def puff(self, form: Shape, stuff: Stuff, z: float = 0, rise: float = 0.8, blend: float = 0) -> None:
        self.slab(form, stuff, z, 999, rise, blend=blend)

    def ball(self, x: float, y: float, z: float, radius: float, stuff: Stuff, blend: float = 0) -> None:
        self.tube(np.array([[x, y, z, radius], [x + 0.01, y, z, radius]]), stuff, blend)

    def tube(self, path: Shape, stuff: Stuff, blend: float = 0) -> None:
        """Sweep a ball along points of x, y, z and radius."""
        points = drawn(path)
        spine = np.column_stack([self.pixels(points), points[:, 2:] * self.zoom])
        rows, columns = window = self.window(spine[:, :2], spine[:, 3].max() + 1)
        height = np.full_like(self.z[window], EMPTY)
        for start, end in pairwise(spine):
            down, across = self.window(np.array([start[:2], end[:2]]), max(start[3], end[3]) + 1)
            x = np.arange(across.start, across.stop)[None, :] - start[0]
            y = np.arange(down.start, down.stop)[:, None] - start[1]
            run = end - start
            t = np.clip((x * run[0] + y * run[1]) / (run[0] ** 2 + run[1] ** 2 + 1e-9), 0, 1)
            square = (start[3] + run[3] * t) ** 2 - (x - run[0] * t) ** 2 - (y - run[1] * t) ** 2
            top = np.where(square > 0, np.sqrt(np.abs(square)) + start[2] + run[2] * t, EMPTY)
            part = height[down.start - rows.start :, across.start - columns.start :][: len(y), : x.size]
            np.maximum(part, top, out=part)
        self._merge(window, height, stuff, blend)

    def wire(self, path: Shape, stuff: Stuff, z: float, radius: float, tip: float | None = None) -> None:
        points = drawn(path)
        radii = np.linspace(radius, radius if tip is None else tip, len(points))
        self.tube(np.column_stack([points, np.full(len(points), z), radii]), stuff)

    def tentacle(
        self, path: Shape, stuff: Stuff, z: float, radius: float, suckers: Stuff | None = None
    ) -> None:
        points = drawn(path)
        t = np.linspace(0, 1, len(points))
        radii, depth = radius * (1.05 - t) ** 0.85, z + radius * 1.2 * np.sin(t * 2.4)
        self.tube(np.column_stack([points, depth, radii]), stuff, radius * 0.3)
        side = -normals(points) * radii[:, None]
        if suckers:
            for index in range(6, len(points) - 3, 2):
                x, y = points[index] + side[index] * 0.8
                self.ball(x, y, depth[index] + radii[index] * 0.5, radii[index] * 0.3, suckers)

    def lathe(self, profile: str, stuff: Stuff, z: float = 0, rise: float = 1) -> None:
        """Turn points of radius and y, listed downwards, about x = 0."""
        points = drawn(profile)
        patch = self.area(np.vstack([points, points[::-1] * (-1, 1)]))
        down, across = np.mgrid[patch.window]
        local = (np.dstack([across, down]) - self.origin) @ np.linalg.inv(self.matrix)
        square = np.interp(local[..., 1], points[:, 1], points[:, 0]) ** 2 - local[..., 0] ** 2
        height = (np.sqrt(np.abs(square)) * rise + z) * self.zoom
        self._merge(patch.window, np.where((square > 0) & (patch.alpha > 0.3), height, EMPTY), stuff)

    def chain(self, path: Shape, stuff: Stuff, z: float, link: float) -> None:
        points = drawn(path)
        joints = points_at(points, np.arange(0, travelled(points)[-1], link * 1.4))
        for index, (start, end) in enumerate(pairwise(joints)):
            x, y = (start + end) / 2
            with self.at(x, y, turn=np.degrees(np.arctan2(*(end - start)[::-1]))):
                edgewise = index % 2
                ring = oval(0, 0, link * 0.92, link * (0.08 if edgewise else 0.56))[::4]
                self.wire(ring, stuff, z + edgewise * link * 0.4, link * 0.24)

    def raise_by(self, patch: Patch, amount: float) -> None:
        solid = self.z[patch.window] > EMPTY
        self.z[patch.window] += patch.alpha * amount * self.zoom * solid

    def coat(self, patch: Patch, stuff: Stuff, opacity: float = 1) -> None:
        cover(self.skin[patch.window], floats(stuff.bands()), patch.alpha * opacity)

    def engrave(self, patch: Patch, depth: float = 2, inlay: Stuff | None = None) -> None:
        """Cut a dark groove, or fill it with `inlay`; a negative depth embosses."""
        self.raise_by(patch.softened(0.9), -depth)
        if inlay:
            self.coat(patch, inlay)
        elif depth > 0:
            self.skin[patch.window][..., :4] *= 1 - 0.7 * patch.alpha[..., None]

    def cut_out(self, patch: Patch) -> None:
        self.z[patch.window][patch.alpha > 0.5] = EMPTY

    def weather(self, stain: Stuff, cell: float, amount: float, seed: int = 3) -> None:
        self.coat(self.everywhere(ramp(self.noise(cell, seed, 6), 0, 1.5)), stain, amount)

    def _shadow(self, floor: Field, towards: Field) -> Field:
        coarse = self.units(floor)[::2, ::2] / self.density
        shade = np.zeros_like(coarse)
        for step, over in overhangs(coarse, towards.tolist(), SHADOW_STEPS, 2):
            shade = np.maximum(shade, np.clip(over / (3 + step * 0.7), 0, 1))
        return 1 - 0.88 * resized(blur(shade, 1.2), self.shape)

    def fire(
        self, lamps: Sequence[Lamp], ambient: str = "#39464c", ink: float = 0.85, hatching: float = 0.4
    ) -> Field:
        """Light the sculpture and return it as premultiplied RGBA."""
        solid = self.z > EMPTY
        floor = np.where(solid, self.z, self.z[solid].min() - 12 * self.density).astype(np.float32)
        bumps = self.noise(9, 17, 3) * 0.5 * self.scale * self.skin[..., 5]
        normal = surface_normals(blur(floor, 0.7) + bumps)[solid]
        skin = self.skin[solid]
        colour, gloss, metal = skin[:, :3], skin[:, 3:4], skin[:, 4:5]
        hollow = sum(
            np.clip((blur(floor, reach * self.scale) - floor)[solid] / (reach * self.scale), 0, 1)
            for reach in (3, 12)
        )
        openness = np.exp(-1.1 * np.asarray(hollow))[:, None]
        diffuse, sheen = linear(ambient) * (0.8 - 0.4 * normal[:, 1:2]), np.zeros_like(colour)
        mirror = 2 * normal * normal[:, 2:] - np.array([0, 0, 1], np.float32)
        for lamp in lamps:
            towards = unit(floats(lamp.towards))
            power = linear(lamp.colour, lamp.strength)
            if lamp.shadows:
                power = power * self._shadow(floor, towards)[solid][:, None]
            facing, glint = (np.clip(vector @ towards, 0, 1)[:, None] for vector in (normal, mirror))
            diffuse = diffuse + power * facing**1.4
            sheen += power * (gloss * (glint**28 + 0.08 * glint**5) + metal * colour * 1.7 * glint**4)
            if towards[2] < 0:
                sheen += power * facing**2 * 0.16
        # Metal reads as metal by mirroring a room of bright and dark bands.
        room = 0.5 + 0.5 * np.sin(mirror[:, :1] * 4 + mirror[:, 1:2] * 6.5 + 1)
        light = (colour * diffuse * (1 - metal * (0.85 - 0.7 * room)) + sheen) * openness
        burin = np.sin((self.y * 0.8 + self.x * 0.6 + floor / self.scale * 0.45)[solid] * 1.5)
        light *= (1 - hatching * ramp(burin, -0.4, 0.6) * ramp(diffuse.mean(1), 0.75, 0.15))[:, None]
        step = ndimage.maximum_filter(floor, 6 * self.density + 1) - floor
        slope = floor - ndimage.minimum_filter(floor, 2 * self.density + 1)
        contour = blur(ramp((step - slope * 3) / self.density, 3, 9), 0.6)
        sprite = np.zeros((*self.shape, 4), np.float32)
        sprite[solid, :3] = light * (1 - ink * contour[solid])[:, None] + skin[:, 6:]
        sprite[..., 3] = ndimage.binary_dilation(solid, iterations=self.density)
        return resized(sprite, self.size)
