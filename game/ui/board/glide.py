"""The view's passage from one land to the other."""

from collections.abc import Callable

from pygame import SRCALPHA, Color, FRect, Surface, transform

from game.ui import theme
from game.ui.board.camera import DUSK_WIDTH, Camera
from game.ui.board.clips import ease, span
from game.ui.cache import drawn
from game.ui.canvas import Canvas

GLIDE_SECONDS = 0.3
DUSK_DEPTH = 242


@drawn
def _dusk(width: int, height: int) -> Surface:
    row = Surface((width, 1), SRCALPHA)
    for x in range(width):
        row.set_at((x, 0), (*Color(theme.NIGHT)[:3], round(DUSK_DEPTH * ease(span(x / width, 0, 0.75)))))
    return transform.scale(row, (width, height))


class Glide:
    """The camera turns at once. A still of each land then slides by, so a frame costs two copies."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._shown = camera.facing
        self._stills: list[Surface] = []  # Of the land that is left, then of the one that is reached.
        self._distance = 0.0
        self._progress = 1.0
        self._rehearsed_at = 0, 0

    @property
    def under_way(self) -> bool:
        return self._progress < 1 or self._shown != self.camera.facing

    def update(self, seconds: float) -> bool:
        """Infinite seconds make it a cut."""
        moving = self.under_way
        if seconds == float("inf"):
            self._shown = self.camera.facing
        if len(self._stills) == 2 or seconds == float("inf"):
            self._progress += seconds / GLIDE_SECONDS
        if self._progress >= 1:
            self._stills, self.camera.drift = [], 0
        return moving

    def draw(self, canvas: Canvas, view: FRect, draw_land: Callable[[], None]) -> None:
        camera, area = self.camera, canvas.pixels(view).clip(canvas.surface.get_rect())
        spots, written = len(canvas.spots), len(canvas.written)
        if len(camera.lands) > 1 and self._rehearsed_at != area.size:
            # Drawn once unseen, the other land has its terrain and pictures ready for the first glide.
            self._rehearsed_at = area.size
            with camera.glancing_at(1 - camera.facing):
                draw_land()
            del canvas.spots[spots:], canvas.written[written:]
        camera.gliding = self.under_way
        if not camera.gliding:
            draw_land()
            return
        if self._shown != camera.facing:
            self._set_out(canvas, view, draw_land)
        elif len(self._stills) == 1:
            draw_land()
            self._stills.append(canvas.surface.subsurface(area).copy())
        del canvas.spots[spots:], canvas.written[written:]  # A click would land on something else.
        gone = round(self._distance * ease(self._progress) * canvas.scale)
        camera.drift = self._distance - gone / canvas.scale
        with canvas.clipped_to(view):
            for still, left in zip(self._stills, (0, round(self._distance * canvas.scale)), strict=False):
                canvas.surface.blit(still, area.move(left - gone, 0))

    def draw_dusk(self, canvas: Canvas) -> None:
        """It falls as the view arrives, since in a still it would slide by as a black bar."""
        if dusk := self.camera.dusk:
            fallen = span(self._progress, 0.5, 1)
            with canvas.clipped_to(dusk):
                dusk.w = DUSK_WIDTH
                canvas.put(_dusk(*canvas.size(dusk)), dusk.center, fallen)

    def _set_out(self, canvas: Canvas, view: FRect, draw_land: Callable[[], None]) -> None:
        camera = self.camera
        left, self._shown = self._shown, camera.facing
        if len(self._stills) == 2:  # Turned back on the way.
            self._stills.reverse()
            self._distance, self._progress = -self._distance, 1 - self._progress
            return
        with camera.glancing_at(left):
            draw_land()
        area = canvas.pixels(view).clip(canvas.surface.get_rect())
        self._stills, self._progress = [canvas.surface.subsurface(area).copy()], 0
        apart = (camera.centre.x - camera.lands[left].centre.x) * camera.zoom
        self._distance = max(-view.w, min(view.w, apart))
