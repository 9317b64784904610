"""Cut a painting into a newspaper's wood engraving."""

import numpy as np
from PIL import Image

from tools.art.common.colour import GAMMA, cover, rgb, to_image
from tools.art.common.fields import blur, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import box

NEWSPRINT = "#eadcb8"
PRINTERS_INK = "#1f1813"
PITCH = 5.2


def engraved(canvas: Canvas, exposure: float = 2.6) -> Image.Image:
    """Lines swell with the shade and bend over the forms. Only a strong colour survives, as a second ink."""
    colour = (1 - np.exp(-exposure * np.maximum(canvas.light, 0))) ** (1 / GAMMA)
    value = colour.mean(2) * 0.6 + colour.max(2) * 0.4
    value = value + 0.45 * (value - blur(value, 14)) + 0.9 * (value - blur(value, 1.6))
    shade = np.clip(1.1 - value * 1.22, 0, 1)
    burin = np.sin((canvas.y - canvas.x * 0.12 + blur(value, 5) * 11) * 2 * np.pi / PITCH)
    lines = ramp(shade - 0.5 + burin * 0.36, -0.26, 0.26)
    chroma = blur(colour - colour.mean(2, keepdims=True), 1.5)
    second_ink = ramp(np.ptp(chroma, axis=2), 0.24, 0.5)[..., None]
    paper = rgb(NEWSPRINT) * (1 + 0.018 * canvas.noise(90, 2, 3))[..., None]
    paper *= 1 + (chroma - chroma.max(2, keepdims=True)) * second_ink * 1.05
    cover(paper, PRINTERS_INK, lines * 0.55 + shade * 0.45)
    margin = np.maximum(np.abs(canvas.x - 255.5), np.abs(canvas.y - 255.5))
    cover(paper, NEWSPRINT, ramp(margin, 238, 239))
    for reach, width in ((239, 1.5), (246, 4)):
        rule = canvas.lines([box(-reach, -reach, reach, reach)], width)
        cover(paper[rule.window], PRINTERS_INK, rule.alpha)
    return to_image(paper)
