"""A row of small counters and marks that modules and chapters keep in view."""

from functools import partial

from pygame import FRect

from game.ui import art, theme
from game.ui.board.dressing import Badge, dressings_for
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, Spot, around

HEIGHT = 30


def badges_of(stage: Stage) -> list[Badge]:
    own = [badge for dressing in dressings_for(stage.game.rules) for badge in dressing.badges(stage.game)]
    return [*stage.controls.badges(), *own]


def draw_ledger(canvas: Canvas, stage: Stage, box: FRect) -> None:
    """From the right, closing up when there are many."""
    bare = badges_of(stage)
    named = [badge._replace(text=f"{badge.label} {badge.text}".strip()) for badge in bare]
    for badges in named, [*bare[:1], *named[1:]], bare:
        widths = [28 + (canvas.text_width(one.text, theme.STRONG) + 6) * bool(one.text) for one in badges]
        if sum(widths) <= box.w - 8:
            break
    squeeze = min(1, (box.w - 8) / max(1, sum(widths)))
    plate = FRect(0, box.y, sum(widths) * squeeze + 8, HEIGHT)
    plate.right = box.right
    if badges:
        canvas.panel(plate)
    x = plate.x + 4
    for badge, width in zip(badges, widths, strict=True):
        cell = FRect(x, plate.y, width * squeeze, plate.h)
        centre = cell.x + 14 * squeeze, cell.centery
        if badge.picture:
            side = min(24, cell.w)
            canvas.put(
                art.cameo(badge.picture, canvas.size(around(centre, side, side))),
                centre,
                0.4 if badge.spent else 1,
            )
        else:
            canvas.icon(badge.icon, centre, 19, badge.colour)
        if badge.text:
            canvas.text(
                badge.text, FRect(centre[0] + 11, cell.y, width - 26, cell.h), theme.STRONG, badge.colour
            )
        click = partial(setattr, stage, "dossier", stage.state.active) if badge.on_sheet else None
        canvas.spot(Spot(("badge", badge.picture or badge.icon), cell, click, badge.tip))
        x = cell.right
