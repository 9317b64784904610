"""A small depth-buffered renderer, so that faces turn and hats cast true shadows."""

import numpy as np
from scipy import ndimage

from tools.art.common.curves import Points, points
from tools.art.common.fields import Field, resized, unit
from tools.art.common.noise import blotches
from tools.art.common.relief import rounded
from tools.art.investigators.geometry import FINE, PIXELS, Pose, spline
from tools.art.investigators.sheet import CANVAS, Patch, paint

EMPTY = -900.0
SEAM = paint("#120d0a")


def _subdivide(grid: Field) -> tuple[Field, Field, Field]:
    """Enough samples in each cell of a grid to leave no pixel uncovered: (cell, down, across)."""
    flat = grid[..., :2] * (FINE / 0.66)
    down, across = (np.abs(np.diff(flat, axis=axis)).max(axis=2) for axis in (0, 1))
    rows = np.ceil(np.maximum(down[:, 1:], down[:, :-1]) + 1e-3).astype("i4").ravel()
    columns = np.ceil(np.maximum(across[1:], across[:-1]) + 1e-3).astype("i4").ravel()
    counts = rows * columns
    cell = np.repeat(np.arange(len(counts), dtype="i4"), counts)
    row, column = np.divmod(np.arange(len(cell)) - (np.cumsum(counts) - counts)[cell], columns[cell])
    return (
        cell + cell // (grid.shape[1] - 1),
        (row / rows[cell]).astype("f4"),
        (column / columns[cell]).astype("f4"),
    )


def _sample(grid: Field, cell: Field, down: Field, across: Field) -> Field:
    flat, width = grid.reshape(-1, grid.shape[2]).astype("f4"), grid.shape[1]
    a, b, c, d = (flat.take(cell + step, axis=0) for step in (0, 1, width, width + 1))
    upper, lower = a + (b - a) * across[:, None], c + (d - c) * across[:, None]
    return np.asarray(upper + (lower - upper) * down[:, None])


class Stage:
    """Surfaces within a layer hide each other by depth; a new layer covers all before it."""

    def __init__(self) -> None:
        self.depth = np.full((PIXELS, PIXELS), EMPTY, "f4")
        self.nearest = self.depth.copy()
        self.normal = np.zeros((PIXELS, PIXELS, 3), "f4")
        self.colour = np.zeros((PIXELS, PIXELS, 5), "f4")
        self.part = np.zeros((PIXELS, PIXELS), "i4")
        self.shade = np.zeros((PIXELS, PIXELS), "f4")
        self.casters: list[Field] = []
        self.casting = True
        self.veils: list[tuple[Patch, Field, float]] = []
        self.lamps: list[tuple[Field, Field, float]] = []
        self.parts = 0
        self.rng = np.random.default_rng(1926)

    def layer(self, casting: bool = False) -> None:
        self.nearest.fill(EMPTY)
        self.casting = casting

    def veil(self, patch: Patch, colour: str, alpha: float = 1) -> None:
        """Smoke, flame or glare, laid over the lit picture."""
        self.veils.append((patch, paint(colour), alpha))

    def lamp(self, at: Points, colour: str, reach: float) -> None:
        self.lamps.append((points(at)[0].astype("f4"), paint(colour)[:3], reach))

    def surface(self, grid: Field, colour: Field, joined: bool = False) -> None:
        """Draw a grid of points. A joined surface gets no ink line against the one before."""
        self.parts += not joined
        normal = unit(np.cross(np.gradient(grid, axis=0), np.gradient(grid, axis=1)))
        cell, down, across = _subdivide(grid)
        spots = _sample(grid, cell, down, across)
        if self.casting:
            self.casters.append(spots[::2])
        x, y = np.floor(spots[:, :2] * FINE).astype("i4").T
        inside = np.flatnonzero((x >= 0) & (x < PIXELS) & (y >= 0) & (y < PIXELS))
        pixel, z = (y * PIXELS + x)[inside], spots[inside, 2]
        np.maximum.at(self.nearest.ravel(), pixel, z)
        won = z >= self.nearest.ravel()[pixel]
        pixel, kept = pixel[won], inside[won]
        where = cell[kept], down[kept], across[kept]
        facing = _sample(normal, *where)
        self.depth.ravel()[pixel] = z[won]
        self.part.ravel()[pixel] = self.parts
        self.shade.ravel()[pixel] = 0
        self.normal.reshape(-1, 3)[pixel] = facing * np.where(facing[:, 2:] < 0, -1, 1)
        self.colour.reshape(-1, 5)[pixel] = (
            colour if colour.ndim == 1 else _sample(np.broadcast_to(colour, (*grid.shape[:2], 5)), *where)
        )

    def slab(
        self,
        pose: Pose,
        outline: Points,
        colour: Field,
        z: float = 0,
        puff: float = 12,
        folds: str = "",
        crumple: float = 1,
        tilt: float = 0,
    ) -> None:
        """Cloth and other flat things: an outline, inflated, over everything so far. Folds are split by "|"."""
        edge = pose(outline)
        cast = CANVAS.shape(edge + np.array([4, 5]), 5)
        self.shade[cast.window] = np.maximum(self.shade[cast.window], cast.mask * 0.95)
        patch = CANVAS.shape(edge)
        window, inside = patch.window, patch.mask > 0.5
        rise = rounded(ndimage.distance_transform_edt(inside[::2, ::2]) / puff)
        height = resized(ndimage.gaussian_filter(rise * puff * 0.75, 1 + puff / 14), inside.shape)
        self.parts += 1
        rows, columns = (side // 80 + 2 for side in inside.shape)
        height += (
            crumple * np.sqrt(blotches(inside.shape, rows // 2 + 1, columns, self.parts) ** 2 + 0.03) * 2.2
        )
        dyed = np.tile(colour, (*inside.shape, 1))
        dyed[..., :3] *= 1 + 0.045 * crumple * blotches(inside.shape, rows * 22, columns * 22)[..., None]
        self.colour[window][inside] = dyed[inside]
        self.part[window][inside] = self.parts
        creases = np.zeros_like(self.depth)
        for fold in filter(None, folds.split("|")):
            CANVAS.stroke(pose(fold), 8, 3.5).lift(creases, -5)
            self.mark(pose, fold, 2.2, SEAM, 0.8)
        if folds:
            height += ndimage.uniform_filter(creases[window], 5)
        down, across = np.gradient(height * FINE)
        self.normal[window][inside] = unit(np.dstack([tilt - across, -down, np.ones_like(down)]))[inside]
        self.depth[window][inside] = self.nearest[window][inside] = (height + z)[inside]
        self.shade[window][inside] = 0

    def mark(
        self, pose: Pose, path: Points, width: float, colour: Field = SEAM, alpha: float = 1, blur: float = 0
    ) -> None:
        """A stroke of paint on the last thing drawn."""
        self._stain(CANVAS.stroke(pose(path), width, blur), colour, alpha)

    def spot(self, pose: Pose, outline: Points, colour: Field, alpha: float = 1, blur: float = 0) -> None:
        self._stain(CANVAS.shape(pose(outline), blur), colour, alpha)

    def _stain(self, patch: Patch, colour: Field, alpha: float) -> None:
        Patch(patch.window, patch.mask * (self.part[patch.window] == self.parts)).tint(
            self.colour, colour, alpha
        )

    def tube(
        self,
        pose: Pose,
        path: Points,
        colour: Field,
        streak: float = 0,
        flat: float = 1,
        joined: bool = False,
    ) -> None:
        """A limb, lock or rod along "x,y,z,radius" points."""
        line = spline(path)
        centre, radius = pose(line[:, :3]), np.maximum(line[:, 3], 0.15) * pose.scale
        along = unit(np.gradient(centre, axis=0))
        side = unit(np.cross(along, [0.001, 0, 1]))
        turn = np.linspace(-0.1, np.pi + 0.1, int(np.clip(radius.max() * 2.5, 5, 70)))[None, :, None]
        ring = side[:, None] * np.cos(turn) + np.cross(side, along)[:, None] * np.sin(turn) * flat
        grid = centre[:, None] + ring * radius[:, None, None]
        if streak:
            colour = np.tile(colour, (1, turn.size, 1))
            colour[..., :4] *= self.rng.uniform(1 - streak, 1 + streak / 2, (1, turn.size, 1))
        self.surface(grid, colour, joined)

    def lathe(
        self, pose: Pose, profile: Points, colour: Field, deep: float = 1, joined: bool = False
    ) -> None:
        self.surface(pose(revolve(profile, deep)), colour, joined)

    def ball(self, pose: Pose, radius: float, colour: Field, tall: float = 1) -> None:
        turn = np.linspace(0.01, np.pi, 7)
        self.surface(
            pose(revolve(np.stack([np.sin(turn), -np.cos(turn) * tall], axis=1) * radius, around=32)), colour
        )

    def smoke(self, path: Points, colour: str, width: float = 9) -> None:
        knots = points(path)
        self.veil(CANVAS.stroke(knots, width * 3, width), colour, 0.35)
        for _ in range(5):
            drift = self.rng.normal(0, width, knots.shape) * np.linspace(0.1, 1.2, len(knots))[:, None]
            self.veil(CANVAS.stroke(knots + drift, self.rng.uniform(0.15, 0.7) * width, 1.1), colour, 0.34)


def revolve(profile: Points, deep: float = 1, around: int = 120) -> Field:
    """Spin "radius,y" points about the y axis; `deep` stretches the result from front to back."""
    radius, y = spline(profile, steps=6).T[:, :, None]
    turn = np.linspace(-np.pi, np.pi, around)
    return np.dstack([radius * np.sin(turn), y + 0 * turn, radius * np.cos(turn) * deep])
