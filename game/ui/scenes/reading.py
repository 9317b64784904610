"""Paragraphs that scroll when they do not fit."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import lettering, theme, widgets
from game.ui.canvas import Canvas, Spot

PARAGRAPH_GAP = 0.45  # In lines.


class Reader:
    def __init__(self, key: str) -> None:
        self.key, self.first_line = key, 0

    def _scroll(self, lines: float) -> None:
        self.first_line = max(0, self.first_line - round(lines))

    def draw(
        self, canvas: Canvas, paragraphs: Sequence[str], box: FRect, style: theme.Style = theme.BODY
    ) -> None:
        width, step = box.w - 40, canvas.line_height(style)
        size = canvas.px(style.size * canvas.text_scale)
        rows = [
            (line, step * (1 + PARAGRAPH_GAP * (index == len(lines) - 1)))
            for paragraph in paragraphs
            for lines in [lettering.wrap(paragraph, style.face, size, canvas.px(width))]
            for index, line in enumerate(lines)
        ]
        last_start, height = len(rows), -step * PARAGRAPH_GAP
        while last_start and height + rows[last_start - 1][1] <= box.h:
            last_start -= 1
            height += rows[last_start][1]
        self.first_line = min(self.first_line, last_start)
        y, shown = box.y, 0
        for line, advance in rows[self.first_line :]:
            if y + step > box.bottom + 0.01:
                break
            canvas.text(line, FRect(box.x, y, width, step), style)
            y, shown = y + advance, shown + 1
        canvas.spot(Spot(None, box, wheel=lambda turns: self._scroll(3 * turns)))
        widgets.scroll_keys(canvas, self.key, box, self.first_line, shown, len(rows), self._scroll)
