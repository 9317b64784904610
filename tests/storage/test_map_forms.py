"""A map gives the same board and scenery however it is saved."""

import codecs
from xml.etree.ElementTree import Element, SubElement

import pytest

from game.storage.files import BadFile
from game.storage.maps import load_map
from tests.storage.editing import ENCODINGS, SHEET
from tests.table import place

ACROSS, DIAGONAL = 0x80000000, 0x20000000
CELLS = {(0, 0): SHEET, (17, 2): SHEET, (79, 44): SHEET + 3, (5, 20): SHEET + 1 | ACROSS | DIAGONAL}


def class_attribute(tmx):
    for found in tmx.root.iter("object"):
        found.set("class", found.attrib.pop("type"))


def no_classes(tmx):
    for found in [*tmx.locations, *tmx.layer("Roads")]:
        del found.attrib["type"]


def roads_by_their_ends(tmx):
    for road in tmx.layer("Roads"):
        road.remove(road.find("properties"))


def roads_by_name(tmx):
    names = {found.get("id"): found.get("name") for found in tmx.locations}
    for entry in tmx.layer("Roads").iter("property"):
        entry.attrib = {"name": entry.get("name"), "value": names[entry.get("value")]}


def external_tileset(tmx):
    tileset = tmx.layer("landmarks")
    first = tileset.attrib.pop("firstgid")
    for image in tileset.iter("image"):
        image.set("source", f"../{image.get('source')}")
    tmx.write("tuiles à part/landmarks.tsx", tileset)
    tileset.clear()
    tileset.attrib.update(firstgid=first, source="tuiles à part/landmarks.tsx")


def later_first_gid(tmx):
    tmx.layer("landmarks").set("firstgid", "31")
    for found in tmx.locations:
        found.set("gid", str(int(found.get("gid")) + 30))


def a_template_each(tmx):
    """A template counts its tiles from 1, whatever the map does."""
    later_first_gid(tmx)
    external_tileset(tmx)
    for found in tmx.locations:
        own = {key: found.attrib.pop(key) for key in ("id", "x", "y")}
        found.set("gid", str(int(found.get("gid")) - 30))
        template = Element("template")
        SubElement(template, "tileset", firstgid="1", source="../tuiles à part/landmarks.tsx")
        template.append(found)
        tmx.write(f"modèles/{own['id']}.tx", template)
        found.clear()
        found.attrib.update(own, template=f"modèles/{own['id']}.tx")


def overridden_templates(tmx):
    tmx.write(
        "site.tx",
        '<template><object name="Nowhere" type="river" width="9" height="9"><properties>'
        '<property name="town" value="Arkham"/><property name="gate" type="bool" value="true"/>'
        "</properties></object></template>",
    )
    tmx.write("road.tx", '<template><object type="road"><polyline points="0,0 5,5"/></object></template>')
    for found in tmx.locations:
        found.set("template", "site.tx")
        if found.find(".//*[@name='gate']") is None:
            tmx.add('<property name="gate" type="bool" value="false"/>', found.find("properties"))
        if found.find(".//*[@value='Arkham']") is not None:
            tmx.set(found.get("name"), "town", None)
    roads_by_their_ends(tmx)
    for road in tmx.layer("Roads"):
        del road.attrib["type"]
        road.set("template", "road.tx")


def inherited_from_tiles(tmx):
    for found, tile in zip(tmx.locations, tmx.layer("landmarks").iter("tile"), strict=True):
        tile.set("type", found.attrib.pop("type"))
        tile.insert(0, found.find("properties"))
        found.remove(found.find("properties"))


def overridden_tiles(tmx):
    for tile in tmx.layer("landmarks").iter("tile"):
        tile.set("type", "river")
        tmx.add('<properties><property name="town" value="Leng"/></properties>', tile)


def nested_groups_with_offsets(tmx):
    outer = tmx.add('<group id="80" name="All" offsetx="10.25" offsety="-7.1"/>')
    inner = tmx.add('<group id="81" name="Inner" offsetx="-0.05" offsety="0.3"/>', outer)
    for layer in [*tmx.root.findall("imagelayer"), *tmx.root.findall("objectgroup")]:
        tmx.root.remove(layer)
        inner.append(layer)
        layer.attrib.update(offsetx="-10.2", offsety="6.8")


def offset_layers(tmx):
    for layer in tmx.root.findall("objectgroup"):
        layer.attrib.update(offsetx="100.5", offsety="-0.25")
        for found in layer:
            found.attrib.update(x=str(float(found.get("x")) - 100.5), y=str(float(found.get("y")) + 0.25))


def hidden_drafts(tmx):
    draft = '<object id="{}" name="Park" type="location" x="5" y="5" {}/>'
    tmx.add(f'<group visible="0"><group><objectgroup>{draft.format(700, "")}</objectgroup></group></group>')
    tmx.add('<imagelayer visible="0"><image source="miskatonic.jpg"/></imagelayer>')
    tmx.add(draft.format(701, 'visible="0"'), tmx.layer("Locations"))


def notes_and_outlines(tmx):
    tmx.add(
        '<objectgroup><object id="700" x="9" y="9" width="90" height="20"><text>To do</text></object>'
        '<object id="701" x="240" y="700"><polygon points="0,0 530,20 0,90"/></object>'
        '<object id="702" type="note" x="1" y="1"><point/></object></objectgroup>'
    )
    tmx.add('<imagelayer name="Empty"/>')


def foreign_properties(tmx):
    for holder in [tmx.root, tmx.layer("Roads"), *tmx.locations]:
        if holder.find("properties") is None:
            holder.insert(0, Element("properties"))
        for text in (
            *(f'<property name="{name}" value="mine"/>' for name in ("name", "type", "id", "x", "visible")),
            '<property name="lore">Two\nlines</property>',
            '<property name="loot" type="class" propertytype="Loot"><properties>'
            '<property name="town" value="Leng"/></properties></property>',
        ):
            tmx.add(text, holder.find("properties"))


def other_case_and_spaces(tmx):
    for found in tmx.root.iter("object"):
        found.set("type", f" {found.get('type').title()} ")
        found.set("name", f" {found.get('name', '').replace(' ', '  ')}\u00a0")
    for entry in tmx.root.iter("property"):
        entry.attrib = {"name": f"{entry.get('name').title()} ", "value": f" {entry.get('value').upper()} "}


def towns_named_by_their_text(tmx):
    for label in tmx.layer("Towns"):
        del label.attrib["name"]


def reordered(tmx):
    for layer in tmx.root.findall("objectgroup"):
        layer[:] = layer[::-1]
        tmx.root.remove(layer)
        tmx.root.insert(2, layer)


def bottom_left_alignment(tmx):
    del tmx.layer("landmarks").attrib["objectalignment"]
    for found in tmx.locations:
        found.attrib.update(x=str(float(found.get("x")) - 128), y=str(float(found.get("y")) + 128))


def offset_tiles(tmx):
    """The landmarks are shown at two thirds of their size, and so is their offset."""
    tmx.layer("landmarks").insert(0, Element("tileoffset", x="30", y="-60"))
    for found in tmx.locations:
        found.attrib.update(x=str(float(found.get("x")) - 20), y=str(float(found.get("y")) + 40))


def backslashes(tmx):
    for image in tmx.root.iter("image"):
        image.set("source", image.get("source").replace("/", "\\"))


# Tiled 1.8 keeps all of these when it saves the map again.
FORMS = (
    *(no_classes, roads_by_their_ends, roads_by_name, external_tileset, later_first_gid, a_template_each),
    *(
        overridden_templates,
        inherited_from_tiles,
        overridden_tiles,
        nested_groups_with_offsets,
        offset_layers,
    ),
    *(
        hidden_drafts,
        notes_and_outlines,
        foreign_properties,
        other_case_and_spaces,
        towns_named_by_their_text,
    ),
    *(reordered, bottom_left_alignment, offset_tiles),
)


@pytest.mark.parametrize("form", [*FORMS, class_attribute, backslashes])
def test_another_form_of_the_map_reads_the_same(tmx, form):
    plain = tmx.load()
    form(tmx)
    assert tmx.load() == plain


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"\n{text}".encode(),
        lambda text: text.replace("utf-8", "UTF-16").encode("utf-16"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_BE + text.encode("utf-16-be"),
        lambda text: text.replace("utf-8", "windows-1252").encode("cp1252"),
        lambda text: text.replace("é", "e\u0301").encode(),
        lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><!-- mine --><map').encode(),
    ],
    ids=["crlf", "bom", "blank line", "utf-16", "notepad", "big-endian", "ansi", "decomposed", "doctype"],
)
def test_the_text_may_be_saved_in_any_usual_way(tmx, saved):
    tmx.object("Cafe").set("name", "Café")
    plain = tmx.load()
    tmx.path.write_bytes(saved(tmx.path.read_text(encoding="utf-8")))
    assert load_map(tmx.path) == plain
    assert plain.board.locations[place("Cafe")].name == "Café"


def tiles_of(game_map):
    return {
        (backdrop.picture.part, backdrop.picture.flips): backdrop.corners
        for backdrop in game_map.scenery.backdrops[1:]
    }


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_tile_layer_format_gives_the_painted_tiles(tmx, encoding, infinite):
    tmx.add_sheet()
    tmx.paint(CELLS, encoding, infinite)
    assert tiles_of(tmx.load()) == {
        ((1, 1, 40, 40), 0): ((0, 0), (680, 80)),
        ((43, 43, 40, 40), 0): ((3160, 1760),),
        ((43, 1, 40, 40), 5): ((200, 800),),
    }


def test_an_infinite_map_reaches_left_of_its_origin_and_takes_offsets(tmx):
    tmx.add_sheet().insert(0, Element("tileoffset", x="3", y="4"))
    tmx.paint({(-1, -20): SHEET}, infinite=True).attrib.update(offsetx="0.5", opacity="0.25")
    tiles = tmx.load().scenery.backdrops[-1]
    assert (tiles.corners, tiles.opacity) == (((-36.5, -796),), 0.25)


def test_a_tall_tile_stands_on_the_foot_of_its_cell(tmx):
    tmx.paint({(2, 10): 1})
    assert tmx.load().scenery.backdrops[-1].corners == ((80, 440 - 384),)


def test_a_tile_may_be_a_part_of_its_own_picture(tmx):
    tmx.layer("landmarks").find("tile").attrib.update(x="10", y="20", width="100", height="200")
    assert tmx.load().scenery.landmarks[place("Train Station")].part == (10, 20, 100, 200)


@pytest.mark.parametrize(
    ("attributes", "shape"),
    [
        ({"x": "1500", "y": "1650"}, "<point/>"),
        ({"x": "1450", "y": "1630", "width": "100", "height": "40"}, "<ellipse/>"),
        ({"x": "1520", "y": "1600", "width": "100", "height": "40", "rotation": "90"}, "<ellipse/>"),
        ({"x": "1450", "y": "1600"}, '<polygon points="0,0 100,0 50,100"/>'),
    ],
)
def test_a_location_of_any_shape_lies_at_its_middle(tmx, attributes, shape):
    theater = tmx.object("Theater")
    theater.attrib = {key: theater.get(key) for key in ("id", "name", "type")} | attributes
    tmx.add(shape, theater)
    assert tmx.load().scenery.positions[place("Theater")] == (1500, 1650)


def json_tileset(tmx):
    tmx.write("ground.tsj", '{"type": "tileset"}')
    tmx.add('<tileset firstgid="50" source="ground.tsj"/>')


def foreign_template(tmx):
    tmx.write("site.tx", '<template><tileset firstgid="1" source="other.tsx"/><object gid="1"/></template>')
    tmx.object("Park").set("template", "site.tx")


def class_for_a_flag(tmx):
    tmx.add('<property name="bus" type="class" propertytype="Bus"/>', tmx.object("Park").find("properties"))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (json_tileset, "tileset 'ground.tsj' .* save it from Tiled in the TSX format"),
        (foreign_template, "'site.tx' .* Map > Add External Tileset"),
        (class_for_a_flag, "'Park' has a class for its 'bus'; in Tiled, make it a plain property"),
        (lambda m: m.object("Park").set("template", "gone.tx"), "template 'gone.tx' is missing"),
        (lambda m: m.add('<tileset firstgid="50" source="gone.tsx"/>'), "tileset 'gone.tsx' is missing"),
        (lambda m: m.paint({}, "zlib").find("data").set("compression", "zstd"), "'Ground' .* Format to CSV"),
        (lambda m: (m.add_sheet(), m.paint({(0, 0): SHEET + 4})), "tile 4 of tileset 'ground' lies outside"),
        (lambda m: m.object("Park").set("gid", "77"), "'landmarks' has no picture for tile 76"),
        (lambda m: m.object("Park").set("gid", "four"), "'Park' has gid='four'"),
        (lambda m: m.object("Park").set("id", "5"), "'Secret Lodge'.* same ID as location 'Park'"),
        (lambda m: m.root.find(".//polyline").set("points", "0,0 5"), "'Miskatonic' .* draw it again"),
        (lambda m: m.root.find(".//image").attrib.pop("source"), "choose a PNG or JPEG file"),
    ],
)
def test_what_cannot_be_read_says_what_to_change(tmx, edit, message):
    edit(tmx)
    with pytest.raises(BadFile, match=message) as refusal:
        tmx.load()
    assert "\n" not in str(refusal.value)


def test_a_json_map_is_told_which_format_to_use(tmx):
    tmx.path.write_text('{"type": "map"}')
    with pytest.raises(BadFile, match="save it from Tiled in the TMX format"):
        load_map(tmx.path)
