"""Render the pictures: `python -m tools.art [SET ...] [--only TEXT] [--sheets FOLDER]`."""

import argparse
import importlib
import math
from pathlib import Path

import imagequant
from PIL import Image

from tools.art.common.picture import LARGE, Picture

ROOT = Path(__file__).parents[2]
ALPHA_QUALITY = 72  # WebP keeps 32 levels of opacity. With 16, a glow shows rings.
SETS = (
    "allies",
    "boons",
    "cards",
    "chart",
    "icons",
    "investigators",
    "items",
    "landmarks",
    "learning",
    "monsters",
    "mythos",
    "newcomers",
    "old_ones",
    "pieces",
    "relics",
    "scars",
    "scenes",
    "story",
    "survey",
    "tokens",
    "uplands",
)


def render(picture: Picture) -> None:
    image = picture.draw()
    target = ROOT / picture.path
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.suffix == ".png":
        # These are for programs that may not read WebP. A palette takes a third of the bytes.
        image = imagequant.quantize_pil_image(image, dithering_level=0.6)
    # Smaller pixels hide more loss.
    quality = min(62, picture.quality) if LARGE in picture.path else picture.quality
    if target.suffix == ".jpg":  # A map's background, whose grain hides loss too.
        image, quality = image.convert("RGB"), min(quality, 78)
    image.save(target, quality=quality, alpha_quality=ALPHA_QUALITY, optimize=True)


def contact_sheet(pictures: list[Picture], width: int = 1920) -> Image.Image:
    columns = math.ceil(math.sqrt(len(pictures) * 1.5))
    cell = width // columns
    sheet = Image.new("RGB", (width, cell * math.ceil(len(pictures) / columns)), "#6f6853")
    for index, picture in enumerate(pictures):
        image = Image.open(ROOT / picture.path).convert("RGBA")
        image.thumbnail((cell - 8, cell - 8))
        sheet.paste(image, (index % columns * cell + 4, index // columns * cell + 4), image)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    parser.add_argument("--only", default="", help="render only the paths that contain this text")
    parser.add_argument("--sheets", type=Path, help="write a contact sheet of each set to this folder")
    options = parser.parse_args()
    if unknown := [name for name in options.sets if name not in SETS]:
        parser.error(f"no such set: {', '.join(unknown)}")
    for name in options.sets or SETS:
        pictures = list(importlib.import_module(f"tools.art.{name}").pictures())
        for picture in pictures:
            if options.only in picture.path:
                render(picture)
        if options.sheets:
            options.sheets.mkdir(parents=True, exist_ok=True)
            small = [picture for picture in pictures if LARGE not in picture.path]
            contact_sheet(small).save(options.sheets / f"{name}.png")


if __name__ == "__main__":
    main()
