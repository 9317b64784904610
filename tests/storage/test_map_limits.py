"""Each limit in docs/maps.md is kept, and named when it is passed."""

import os
import struct

import pytest

from game.storage.files import BadFile
from game.storage.maps import load_map
from tests.storage.editing import SHEET
from tools.large_map import write_large_map

MEGABYTE = 1 << 20


def claim_size(path, width, height):
    """Changes only a PNG's header, which is all that may be read of a picture so large."""
    data = path.read_bytes()
    path.write_bytes(data[:16] + struct.pack(">LL", width, height) + data[24:])


def large_files(tmx):
    for index in range(3):
        tmx.write(f"{index}.tsx", f"<tileset>{' ' * 3 * MEGABYTE}</tileset>")
        tmx.add(f'<tileset firstgid="{50 + index}" source="{index}.tsx"/>')


def many_templates(tmx):
    for index in range(256):
        tmx.write(f"{index}.tx", "<template><object/></template>")
        tmx.add(f'<object template="{index}.tx"/>', tmx.layer("Towns"))


def a_long_line_many_times(tmx):
    tmx.write("line.tx", f'<template><object><polyline points="{"1,1 " * 1000}"/></object></template>')
    objects(tmx, '<object template="line.tx"/>' * 21)


def many_pictures(tmx):
    tmx.add_sheet()
    for index in range(1001):
        (tmx.folder / f"{index}.png").write_bytes((tmx.folder / "sheet.png").read_bytes())
    tiles = "".join(f'<tile id="{index}"><image source="{index}.png"/></tile>' for index in range(1001))
    tmx.add(f'<tileset firstgid="1000">{tiles}</tileset>')
    tmx.paint({(index % 80, index // 80): 1000 + index for index in range(1001)})


def many_kinds_of_tile(tmx):
    tmx.add_sheet().attrib.update(tilewidth="1", tileheight="1", margin="0", spacing="0")
    tmx.paint({(index % 80, index // 80): SHEET + index for index in range(5001)}, size=(80, 80))


def many_tiles(tmx):
    tmx.paint({(x, y): 1 for x in range(1000) for y in range(101)}, "zlib", size=(1000, 101))


def objects(tmx, text):
    tmx.add(f"<objectgroup>{text}</objectgroup>")


PAST_THE_LIMITS = {
    "size": (lambda m: m.root.set("padding", " " * 8 * MEGABYTE), "limit of 8 MB"),
    "size together": (large_files, "'2.tsx' takes the map over the limit of 8 MB"),
    "depth": (lambda m: m.add("<group>" * 64 + "</group>" * 64), "deeper than the limit of 64"),
    "elements": (lambda m: m.add(f"<a>{'<b/>' * 200_000}</a>"), "limit of 200,000 XML elements"),
    "layers": (lambda m: m.add(f"<group>{'<objectgroup/>' * 251}</group>"), "limit of 256 layers"),
    "links": (many_templates, "limit of 256 tilesets and templates"),
    "objects": (lambda m: objects(m, "<object/>" * 5000), "limit of 5,000 objects"),
    "points": (a_long_line_many_times, "limit of 20,000 points"),
    "roads": (lambda m: objects(m, '<object type="road"/>' * 2000), "roads, more than the limit of 2000"),
    "cells": (lambda m: m.paint({}, "zlib").attrib.update(width="1001", height="1000"), "1,000,000 cells"),
    "tiles": (many_tiles, "limit of 100,000 painted tiles"),
    "kinds": (many_kinds_of_tile, "limit of 5,000 different tiles"),
    "pictures": (many_pictures, "limit of 1,000 pictures"),
    "pixels": (lambda m: claim_size(m.folder / "landmarks/cafe.png", 8001, 8000), "'cafe.png' .* 64,000,000"),
    "pixels together": (lambda m: claim_size(m.folder / "landmarks/cafe.png", 8000, 7900), "together"),
    "picture file": (lambda m: os.truncate(m.folder / "miskatonic.jpg", 65 * MEGABYTE), "limit of 64 MB"),
    "reach": (lambda m: m.layer("Locations").set("offsetx", "999999"), "limit of 1,000,000 pixels"),
    "name": (lambda m: m.object("Park").set("name", "n" * 41), "name of 1 to 40"),
}


@pytest.mark.parametrize(("edit", "message"), PAST_THE_LIMITS.values(), ids=PAST_THE_LIMITS)
def test_a_map_past_a_limit_is_refused(tmx, edit, message):
    edit(tmx)
    with pytest.raises(BadFile, match=message):
        tmx.load()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_never_expanded(tmx, encoding):
    tmx.path.write_text('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', encoding=encoding)
    with pytest.raises(BadFile, match="XML entities"):
        load_map(tmx.path)


def test_packed_tiles_are_unpacked_no_further_than_their_layer(tmx):
    layer = tmx.paint({(0, 0): 1, (500, 0): 2}, "zlib", size=(1000, 100))
    layer.attrib.update(width="2", height="2")
    assert len(tmx.load().scenery.backdrops) == 2


@pytest.mark.parametrize("locations", [12, 240, 500])
def test_a_map_may_have_12_to_500_locations(tmp_path, locations):
    assert len(load_map(write_large_map(tmp_path, locations)).board.locations) == locations


@pytest.mark.parametrize("locations", [11, 501])
def test_fewer_or_more_locations_are_refused(tmp_path, locations):
    with pytest.raises(BadFile, match=f"has {locations} locations; a map needs 12 to 500"):
        load_map(write_large_map(tmp_path, locations))
