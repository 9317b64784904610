"""Painting a map at either size. Washes are worked out at the small one; lines are drawn at the canvas's."""

from tools.art.common import colour
from tools.art.common.fields import Field, resized
from tools.art.common.svg import layer
from tools.art.easel.sizes import density
from tools.art.survey.geography import SIZE


def fine(field: Field) -> Field:
    """The field, with a value for each pixel of the canvas."""
    shape = SIZE[1] * density(), SIZE[0] * density()
    return field if field.shape[:2] == shape else resized(field, shape)


def inked(body: str) -> tuple[Field, Field]:
    return layer(body, (SIZE[0] * density(), SIZE[1] * density()), density())


def cover(canvas: Field, paint: str | Field, mask: Field) -> None:
    colour.cover(canvas, paint, fine(mask))


def glaze(canvas: Field, paint: str | Field, mask: Field) -> None:
    colour.glaze(canvas, paint, fine(mask))


def shine(canvas: Field, paint: str, mask: Field) -> None:
    colour.shine(canvas, paint, fine(mask))
