"""The rulebook: a searchable list of pages beside the open one."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.storage.scenery import Picture
from game.text import rulebook
from game.text.language import _
from game.ui import art, theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, around
from game.ui.scene import Scene
from game.ui.scenes.reading import Reader

LONGEST_QUERY = 24
ROW = 30


class RulebookScene(Scene):
    opaque = False

    def __init__(self, app: App, page: str) -> None:
        super().__init__(app)
        self.book = self.found = rulebook.pages()
        self.query = ""
        self.reader = Reader("page")
        self.page = next(candidate for candidate in self.book if candidate.id == page)
        self.first_row = max(0, self._rows().index(self.page) - 5)

    def _rows(self) -> list[rulebook.Page | str]:
        """The pages that were found, under their chapters' names when all are shown."""
        rows: list[rulebook.Page | str] = []
        for page in self.found:
            if not self.query and page.chapter not in rows:
                rows.append(page.chapter)
            rows.append(page)
        return rows

    def _open(self, page: rulebook.Page) -> None:
        self.page, self.reader.first_line = page, 0

    def _search(self, query: str) -> None:
        self.query, self.first_row = query[:LONGEST_QUERY].lstrip(), 0
        self.found = rulebook.search(self.book, self.query)
        if self.found and self.query:
            self._open(self.found[0])

    def _scroll(self, rows: float) -> None:
        self.first_row = max(0, self.first_row - round(rows))

    def typed(self, text: str) -> None:
        self._search(self.query + "".join(filter(str.isprintable, text)))

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self._search(self.query[:-1])
        return event.key in (pygame.K_BACKSPACE, pygame.K_SPACE, pygame.K_i, pygame.K_F1)

    def draw(self, canvas: Canvas) -> None:
        box = widgets.dialog(canvas, 1180, 696, _("Rulebook"))
        side = FRect(box.x, box.y, 330, box.h + 6)
        self._draw_search(canvas, FRect(side.topleft, (side.w, 38)))
        self._draw_list(canvas, FRect(side.x, side.y + 46, side.w, side.h - 100))
        widgets.button(
            canvas, "back", FRect(side.x, side.bottom - 44, side.w, 44), _("Done"), self.back, primary=True
        )
        canvas.fill(FRect(side.right + 14, box.y, 1, box.h), theme.EDGE)
        self._draw_page(canvas, FRect(side.right + 34, box.y - 4, box.w - side.w - 34, box.h + 10))

    def _draw_search(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, theme.NIGHT, theme.GOLD)
        words = FRect(box.x + 12, box.y + 4, box.w - 56, box.h - 8)
        canvas.text(
            self.query or _("Type to search"), words, theme.BODY, theme.BONE if self.query else theme.DIM
        )
        if self.query:
            clear = around((box.right - 20, box.centery), 28, 28)
            widgets.button(canvas, "clear", clear, "", partial(self._search, ""), icon="close")

    def _draw_list(self, canvas: Canvas, box: FRect) -> None:
        rows, room = self._rows(), int(box.h / ROW)
        self.first_row = min(self.first_row, max(0, len(rows) - room))
        canvas.spot(Spot(None, box, wheel=lambda turns: self._scroll(3 * turns)))
        if not rows:
            canvas.text(_("Nothing was found."), FRect(box.topleft, (box.w, ROW)), theme.BODY, theme.MUTED)
        for index, row in enumerate(rows[self.first_row : self.first_row + room]):
            cell = FRect(box.x, box.y + index * ROW, box.w - 34, ROW - 1)
            if isinstance(row, str):
                canvas.text(row, cell, theme.LABEL, theme.GOLD)
                continue
            if canvas.spot(Spot(("page", row.id), cell, partial(self._open, row))) or row == self.page:
                canvas.panel(cell, theme.RAISED, theme.GOLD if row == self.page else theme.RAISED)
            canvas.text(
                row.title, cell.inflate(-16, 0), theme.BODY, theme.LAMP if row == self.page else theme.BONE
            )
        widgets.scroll_keys(canvas, "list", box, self.first_row, room, len(rows), self._scroll)

    def _draw_page(self, canvas: Canvas, box: FRect) -> None:
        page = self.page
        canvas.text(page.title, FRect(box.topleft, (box.w, 40)), theme.Style("title", 28), theme.LAMP, 0.5)
        top = box.y + 50
        if page.pictures:
            # A card has few words, so its picture takes the room.
            is_card = page.pictures[0].endswith(f"/{page.id}") and len(page.paragraphs) <= 2
            top = (
                _draw_pictures(
                    canvas,
                    page.pictures,
                    FRect(box.x, top, box.w, 380 if is_card else 200 if len(page.paragraphs) > 3 else 280),
                )
                + 16
            )
        self.reader.draw(
            canvas, page.paragraphs, FRect(box.x, top, box.w, box.bottom - top), theme.Style("text", 18)
        )


def _draw_pictures(canvas: Canvas, names: tuple[str, ...], box: FRect) -> float:
    """Side by side, each in its own shape. Gives their foot."""
    gap = 14
    ratios = [
        {"cards": 5 / 7, "scenes": 16 / 9, "story": 16 / 9}.get(name.partition("/")[0], 1) for name in names
    ]
    height = min(box.h, (box.w - gap * (len(names) - 1)) / sum(ratios))
    x = box.centerx - (height * sum(ratios) + gap * (len(names) - 1)) / 2
    for name, ratio in zip(names, ratios, strict=True):
        frame = FRect(x, box.y, height * ratio, height)
        folder, _slash, file = name.partition("/")
        if folder == "landmarks":
            canvas.put(art.landmark(Picture(f"{name}.png"), canvas.size(frame)), frame.center)
        elif file == "gate" or file.endswith("_idle"):
            canvas.put(art.frame(file, 0, canvas.px(height)), frame.center)
        else:
            if folder not in ("pieces", "tokens"):
                canvas.fill(frame.inflate(4, 4), theme.EDGE)
            canvas.picture(name, frame)
        x = frame.right + gap
    return box.y + height
