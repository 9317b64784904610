"""A dialog that shows a long list one page at a time, so that only the rows in view are ever read."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.text.language import _
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot, around
from game.ui.scene import Scene

ROWS = 5


class PagedScene(Scene):
    opaque = False
    page = 0

    def title(self) -> str:
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    def count(self) -> int:
        raise NotImplementedError

    def draw_row(self, canvas: Canvas, index: int, box: FRect) -> None:
        raise NotImplementedError

    def _turn(self, pages: float) -> None:
        self.page = max(0, min(self._last_page(), self.page + round(pages)))

    def _last_page(self) -> int:
        return max(0, self.count() - 1) // ROWS

    def key(self, event: Event) -> bool:
        pages = {
            pygame.K_PAGEUP: -1,
            pygame.K_PAGEDOWN: 1,
            pygame.K_HOME: -self.page,
            pygame.K_END: self.count(),
        }
        self._turn(pages.get(event.key, 0))
        return event.key in pages

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 980, 696, self.title())
        canvas.spot(Spot(None, box, wheel=lambda turns: self._turn(-turns)))
        self._turn(0)
        first = self.page * ROWS
        for index in range(first, min(first + ROWS, self.count())):
            self.draw_row(canvas, index, FRect(box.x, box.y + (index - first) * 102, box.w, 96))
        canvas.paragraph(self.note(), FRect(box.x, box.y + 510, box.w, 44), colour=theme.MUTED, align=0.5)
        foot = self.foot = FRect(box.x, box.bottom - 34, box.w, 42)
        widgets.button(canvas, "back", FRect(foot.topleft, (170, foot.h)), _("Back"), self.back)
        if last := self._last_page():
            label = _("Page {page} of {pages}").format(page=self.page + 1, pages=last + 1)
            canvas.text(label, around(foot.center, 190, foot.h), theme.BODY, align=0.5)
            for icon, step, lit in ("left", -1, self.page > 0), ("right", 1, self.page < last):
                key = around((foot.centerx + 124 * step, foot.centery), 46, foot.h)
                widgets.button(canvas, icon, key, "", partial(self._turn, step), icon=icon, lit=lit)
