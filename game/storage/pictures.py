"""The size of a picture file, and the limits on it."""

import struct
from pathlib import Path

import imagesize

from game.storage.files import MEGABYTE, BadFile
from game.text.language import _, grouped

MAX_PICTURE_BYTES = 64 * MEGABYTE
MAX_PIXELS = 64_000_000


def measure_picture(path: Path) -> tuple[int, int]:
    """Its size from its header alone, so that a huge one is refused before it is decoded."""
    try:
        if not path.is_file():
            raise BadFile(
                _("the picture {name!r} is missing from {folder!r}").format(
                    name=path.name, folder=str(path.parent)
                )
            )
        if path.stat().st_size > MAX_PICTURE_BYTES:
            raise BadFile(
                _("the picture {name!r} is over the limit of {limit} MB").format(
                    name=path.name, limit=MAX_PICTURE_BYTES // MEGABYTE
                )
            )
        width, height = imagesize.get(path, exif_rotation=False)
    except (OSError, ValueError, struct.error):
        width = height = 0
    if width <= 0 or height <= 0:
        raise BadFile(_("the picture {name!r} cannot be read; save it as PNG or JPEG").format(name=path.name))
    if width * height > MAX_PIXELS:
        raise BadFile(
            _("the picture {name!r} has more than the limit of {limit} pixels").format(
                name=path.name, limit=grouped(MAX_PIXELS)
            )
        )
    return int(width), int(height)
