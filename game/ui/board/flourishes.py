"""The strokes that many animations share: ripples, sparks, captions, bands and shaking."""

import math

from pygame import FRect, Vector2

from game.expansion.common.checks import D6
from game.text.cards import card_picture
from game.text.chronicle import describe
from game.text.names import Names
from game.ui import art, shapes, theme
from game.ui.board.clips import Cue, stepped
from game.ui.board.stage import Stage
from game.ui.canvas import Canvas, around


def ripple(
    canvas: Canvas, centre: Vector2, width: float, colour: str, progress: float, flat: float = 0.45
) -> None:
    if 0 < progress < 1:
        across = width * (0.3 + 0.7 * stepped(math.sqrt(progress), 8))
        size = canvas.px(across), canvas.px(across * flat)
        canvas.put(shapes.ring(size, colour, canvas.px(3)), centre, 1 - progress**2)


def sparks(
    canvas: Canvas, centre: Vector2, reach: float, colour: str, progress: float, count: int = 12
) -> None:
    for spark in range(count if 0 < progress < 1 else 0):
        flight = Vector2(reach * math.sqrt(progress) * (0.55 + spark * 7 % 5 / 9), 0).rotate(spark * 137.5)
        position = centre + flight - Vector2(0, reach * 0.35 * progress)
        canvas.glow(position, (9, 9), colour, 1 - progress**2, 0.3)


def caption(canvas: Canvas, text: str, centre: Vector2, colour: str = theme.BONE, alpha: float = 1) -> None:
    box = around(centre, canvas.text_width(text, theme.BODY) + 20, canvas.line_height(theme.BODY) + 8)
    box.clamp_ip(canvas.box)
    if alpha > 0.5:
        canvas.panel(box, theme.NIGHT, colour)
        canvas.text(text, box, theme.BODY, colour, 0.5)


def draw_band(canvas: Canvas, centre: Vector2, width: float, height: float, alpha: float) -> None:
    """A dark strip that fades out at both ends."""
    size = canvas.px(width / 4), canvas.px(height)
    solid, clear = "#070c0deb", "#070c0d00"
    for index, ends in enumerate(((clear, solid), (solid, solid), (solid, solid), (solid, clear))):
        x = (round(centre.x * canvas.scale) + (index - 1.5) * size[0]) / canvas.scale
        canvas.put(shapes.gradient(size, *ends, True), (x + 0.01, centre.y), alpha)


def feature(canvas: Canvas, cue: Cue, title: str, text: str, colour: str, alpha: float) -> FRect:
    """A band across the map with words on its right. Gives the room for a picture on its left."""
    centre = Vector2(cue.stage.camera.view.center)
    draw_band(canvas, centre, 1150, 270, alpha)
    height = min(168, canvas.paragraph_height(text, 390, theme.BODY))
    top = centre.y - (height + 60) / 2
    canvas.text(title, FRect(centre.x - 80, top, 420, 46), theme.TITLE, colour, alpha=alpha)
    canvas.paragraph(text, FRect(centre.x - 80, top + 56, 390, height + 4), theme.BODY, alpha=alpha)
    return around(centre - Vector2(215, 0), 220, 220)


def line_of(cue: Cue) -> tuple[str, str]:
    """The event in the chronicle's words, and their colour."""
    line = describe(cue.event, Names.of(cue.stage.game_map.board, cue.after))
    return line.text, theme.TONES[line.tone]


def tremor(cue: Cue, progress: float, strength: float) -> tuple[float, float]:
    strength *= not cue.stage.calm
    return strength * math.sin(progress * 150), strength * math.cos(progress * 110)


def jolt(canvas: Canvas, shift: tuple[float, float]) -> None:
    """Moves what has been drawn within the clip."""
    canvas.surface.scroll(round(shift[0] * canvas.scale), round(shift[1] * canvas.scale))


def shake(canvas: Canvas, stage: Stage, force: float, now: float) -> None:
    if force > 0.3 and not stage.calm:
        jolt(canvas, (math.sin(now * 61) * force, math.cos(now * 83) * force))


def lids(canvas: Canvas, shut: float) -> None:
    """The dark closes in like eyelids, which needs no blending."""
    screen, lid = canvas.box, canvas.box.h / 2 * shut
    for top in (0, screen.h - lid) if lid > 0 else ():
        canvas.fill(FRect(0, top, screen.w, lid + 1), "#000000")


def loom(canvas: Canvas, name: str, shift: Vector2) -> FRect:
    """Fills the screen with the card's picture, and gives the room for words beside it."""
    screen = canvas.box
    side = min(screen.h, screen.w * 0.6)
    left = (screen.w - side - 400) / 2
    canvas.fill(screen, "#000000")
    picture = art.vignette(card_picture(name), (canvas.px(side), canvas.px(side)))
    canvas.put(picture, Vector2(left + side / 2, screen.centery) + shift)
    return FRect(left + side - 10, screen.centery - 220, 400, 440)


def tumbling_face(face: int, index: int, left: float) -> int:
    """What the die at this place in a throw shows, with so much of its tumble left."""
    return D6[(face - 1 + math.ceil(left * 7) * (index % 2 * 2 + 1)) % len(D6)]
