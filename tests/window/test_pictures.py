"""No picture is shown larger than its file."""

import pygame
import pytest

from game.storage.folders import HILLS_MAP, SHIPPED_MAPS
from game.storage.maps import load_map
from game.text.cards import ENDINGS, OLD_ONES
from game.ui import art
from game.ui.board.camera import LARGEST_SITE, Camera
from game.ui.board.pieces import GATE_SIDE
from tests.window.test_legibility import SIZES


@pytest.mark.parametrize("size", SIZES)
def test_no_painting_is_enlarged(size, monkeypatch):
    def checked(picture, wanted):
        assert picture.height >= wanted[1] - 1
        return picture

    monkeypatch.setattr(art, "_read", lambda path, _shrink: pygame.Surface(art._measure(path), depth=8))
    monkeypatch.setattr(art, "smoothscale", checked)
    for name in "title", *ENDINGS:
        art.backdrop(f"scenes/{name}", size)
    for name in OLD_ONES:
        assert art._measure(art._file_for(art._path_of(f"old_ones/{name}"), size[1]))[1] >= size[1]


def test_a_zoomed_map_reads_its_larger_pictures_at_4k_and_not_at_1080p():
    heights = {art._path_of("pieces/gate"): LARGEST_SITE * GATE_SIDE}
    for file in {*SHIPPED_MAPS.glob("*.tmx")} - {HILLS_MAP}:
        scenery = load_map(file).scenery
        zoom = LARGEST_SITE / Camera(scenery, 0).site_in_map
        heights |= {backdrop.picture.path: backdrop.size[1] * zoom for backdrop in scenery.backdrops}
    for path, height in heights.items():
        assert art._file_for(path, height * 1.5) == path
        assert art._measure(art._file_for(path, height * 3))[1] * 1.35 >= height * 3
