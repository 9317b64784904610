"""The hills' file, how it is laid beside a map, and saves that hold it."""

import json
import shutil

import pytest
from attrs import evolve

from game.cli import main
from game.engine.board import STABLE, STREET, UNSTABLE, VORTEX, neighbours_on
from game.engine.state import Setup
from game.modules import with_needs
from game.rules.setup import BadSetup
from game.storage import boards
from game.storage import hills as hills_file
from game.storage.files import BadFile
from game.storage.folders import DATA, HILLS_MAP
from game.storage.hills import CLOSEST, load_hills, map_for
from game.storage.maps import load_map
from game.storage.saves import load_save
from game.storage.scenery import spacing
from game.storage.session import Session
from tests.storage import test_map_forms as forms
from tests.storage.editing import MapCopy
from tests.storage.test_arrows import COAST, play_out
from tests.storage.test_autosave import stored
from tests.table import miskatonic
from tools.large_map import write_large_map

MODULES = with_needs(["hills"])
COMMONS = "Village Commons"
# Each street's unstable locations, its stable ones, and where its black and white arrows lead.
STREETS = {
    "Backwoods Country": (
        ["Whateley Farm", "Wizard's Hill", "Cold Spring Glen"],
        [],
        ["Backwoods Vortex", COMMONS],
    ),
    "Blasted Heath": (
        ["Gardners' Place", "Devil's Hopyard"],
        ["Harney Jones' Shack"],
        [COMMONS, "Heath Vortex"],
    ),
    COMMONS: ([], ["Darke's Carnival", "Bishop's Brook Bridge", "Dunwich Village"], ["Commons Vortex"] * 2),
    "Sentinel Hill": ([], [], [COMMONS] * 2),
}
HILLS_FORMS = (
    *(forms.roads_by_their_ends, forms.roads_by_name, forms.external_tileset, forms.offset_layers),
    *(
        forms.nested_groups_with_offsets,
        forms.foreign_properties,
        forms.other_case_and_spaces,
        forms.reordered,
    ),
)


@pytest.fixture
def hills(tmp_path):
    return MapCopy(tmp_path / "collines é", HILLS_MAP.name)


def joined(game_map):
    return map_for(game_map, MODULES)


@pytest.mark.parametrize("is_joined", [False, True])
def test_the_hills_are_four_streets_nine_locations_and_three_vortices(is_joined):
    board = (joined(miskatonic()) if is_joined else load_hills(HILLS_MAP)).board
    names = [location.name for location in board.locations]
    found = {
        one.name: (
            one.ground,
            one.shelter,
            {names[end] for end in beside},
            [names[end] for end in one.arrows],
        )
        for one, beside in zip(board.locations, neighbours_on(board), strict=True)
        if one.ground
    }
    expected = {f"{name} Vortex": (VORTEX, False, set(), []) for name in ("Backwoods", "Heath", "Commons")}
    for street, (unstable, stable, arrows) in STREETS.items():
        expected[street] = STREET, False, {*STREETS, *unstable, *stable} - {street}, arrows
        expected |= dict.fromkeys(unstable, (UNSTABLE, False, {street}, [street] * 2))
        expected |= dict.fromkeys(stable, (STABLE, True, {street}, [street] * 2))
    assert found == expected


def test_every_place_but_a_vortex_has_a_landmark_of_its_own():
    game_map = load_hills(HILLS_MAP)
    pairs = list(zip(game_map.board.locations, game_map.scenery.landmarks, strict=True))
    assert all((picture is None) == (location.ground == VORTEX) for location, picture in pairs)
    assert len({picture.path.read_bytes() for _, picture in pairs if picture}) == 13


def test_check_reads_a_hills_file(capsys):
    assert main(["check", str(HILLS_MAP)]) == 0
    assert capsys.readouterr().out == "The map is sound: 16 locations, 15 roads.\n"


@pytest.mark.parametrize("form", [*HILLS_FORMS, forms.class_attribute, forms.backslashes])
def test_the_hills_read_the_same_however_they_are_saved(hills, form):
    plain = hills.load()
    form(hills)
    assert hills.load() == plain


def test_the_rules_find_the_hills_names_in_any_case(hills, monkeypatch):
    plain = play_out(miskatonic(), "hills", "town").state
    for found in hills.locations:
        found.set("name", found.get("name").upper())
    monkeypatch.setattr(hills_file, "_shipped_hills", hills.load)
    assert play_out(miskatonic(), "hills", "town").state == plain


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda m: m.set("Bishop's Brook Bridge", "depot", None), "has 0 depots"),
        (lambda m: m.set(COMMONS, "depot", "true"), "has 2 depots"),
        (lambda m: m.set(COMMONS, "depot", "soon"), "'Village Commons'.* depot='soon'"),
        (lambda m: m.set(COMMONS, "ground", None), r"'Village Commons' \(ID 3, at .* needs a 'ground'"),
        (lambda m: m.set("Heath Vortex", "ground", "vortx"), "'Heath Vortex'.* one of street, stable"),
        (lambda m: m.set("Whateley Farm", "ground", "stable"), "'Whateley Farm', of unstable ground"),
        (lambda m: m.set("Dunwich Village", "ground", "unstable"), "'Dunwich Village', of stable ground"),
        (
            lambda m: m.object("Sentinel Hill").set("name", "Round Mountain"),
            "needs a location 'Sentinel Hill'",
        ),
        (lambda m: m.object("Heath Vortex").set("name", ""), "ID 15.* needs a name"),
        (lambda m: m.object("Heath Vortex").set("name", "commons VORTEX"), "repeats the name"),
        (lambda m: m.set("Whateley Farm", "white", None), "'Whateley Farm'.* needs a 'black' and a 'white'"),
        (lambda m: m.set("Whateley Farm", "black", COMMONS), "'Whateley Farm'.* along one of its roads"),
        (lambda m: m.set("Heath Vortex", "black", "Blasted Heath"), "'Heath Vortex'.* is a vortex"),
        (lambda m: m.draw_road(m.position("Heath Vortex"), m.position("Blasted Heath")), "is a vortex"),
        (lambda m: m.remove_roads("Wizard's Hill"), "Wizard's Hill.* is cut off"),
        (lambda m: (m.folder / "dunwich.jpg").unlink(), "'dunwich.jpg' is missing"),
    ],
)
def test_a_wrong_hills_file_is_refused_in_one_line(hills, capsys, edit, message):
    edit(hills)
    with pytest.raises(BadFile, match=message) as refusal:
        hills.load()
    assert "\n" not in str(refusal.value)
    with pytest.raises(SystemExit, match="2"):
        main(["check", str(hills.path)])
    assert str(refusal.value) in capsys.readouterr().err


def test_the_hills_are_added_once_and_only_for_their_module():
    assert map_for(miskatonic(), with_needs(["mythos"])) == miskatonic()
    assert joined(joined(miskatonic())) == joined(miskatonic())


def ends_of_the_railway(game_map):
    board = joined(game_map).board
    return [board.locations[end].name for end in board.railway]


def test_the_train_leaves_from_the_train_station_or_else_from_the_start(tmx):
    tmx.set("Train Station", "start", None)
    tmx.set("Swamp", "start", "true")
    tmx.object("Train Station").set("name", " TRAIN  station")
    assert ends_of_the_railway(tmx.load()) == ["TRAIN station", "Bishop's Brook Bridge"]
    assert ends_of_the_railway(load_map(COAST)) == ["Last Light", "Bishop's Brook Bridge"]


def test_a_map_may_not_use_a_name_of_the_hills(tmx):
    tmx.object("Swamp").set("name", "sentinel hill")
    with pytest.raises(BadSetup, match="'hills' has a location of its own called 'Sentinel Hill'"):
        joined(tmx.load())


@pytest.mark.parametrize(("scale", "left", "top"), [(1, 0, 0), (0.25, 0, 0), (3, -5000, 700)])
def test_the_sheets_lie_edge_to_edge_at_any_scale(scale, left, top):
    def placed(points):
        return tuple((left + x * scale, top + y * scale) for x, y in points)

    towns, alone = miskatonic().scenery, load_hills(HILLS_MAP).scenery
    sheet = evolve(towns.backdrops[0], size=(3200 * scale, 1800 * scale), corners=((left, top),))
    towns = evolve(towns, positions=placed(towns.positions), backdrops=(sheet,))
    both = joined(evolve(miskatonic(), scenery=towns)).scenery
    assert both.positions == towns.positions + placed((x - 2400, y) for x, y in alone.positions)
    assert both.rivers[-1] == placed((x - 2400, y) for x, y in alone.rivers[0])
    assert both.backdrops[0] == sheet
    assert (both.backdrops[1].corners, both.backdrops[1].size) == (
        placed([(-2400, 0)]),
        (2400 * scale, 1800 * scale),
    )


@pytest.mark.parametrize("locations", [12, 240, "in a row"])
def test_beside_a_map_with_no_picture_the_hills_keep_their_distance(tmp_path, locations):
    game_map = load_map(write_large_map(tmp_path, 24 if locations == "in a row" else locations))
    if locations == "in a row":
        row = tuple((place * 300.0, 50.0) for place in range(24))
        game_map = evolve(game_map, scenery=evolve(game_map.scenery, positions=row))
    towns, both = game_map.scenery.positions, joined(game_map).scenery
    [sheet] = both.backdrops
    assert sheet.corners[0][0] + sheet.size[0] < min(x for x, _ in towns) - spacing(towns) / 2
    assert spacing(both.positions[len(towns) :]) >= CLOSEST * spacing(towns) - 1e-6


def save_with_hills(game_map=None):
    return stored(Session.begin(game_map or miskatonic(), Setup(1, modules=MODULES)))


def test_a_save_holds_its_hills_and_no_path_of_this_machine(hills, monkeypatch):
    assert DATA.as_posix().encode() not in save_with_hills().read_bytes()
    hills.set("Sentinel Hill", "black", "Blasted Heath")
    monkeypatch.setattr(hills_file, "_shipped_hills", hills.load)
    expected, path = joined(miskatonic()), save_with_hills()
    shutil.rmtree(hills.folder)
    session = Session.resume(path)
    while not session.game.outcome:
        session.decide(session.game.legal_actions()[0])
    assert load_save(stored(session)).game_map == expected


def test_the_hills_do_not_count_against_a_saved_maps_limits(monkeypatch):
    path = save_with_hills()
    monkeypatch.setattr(boards, "MAX_LOCATIONS", 24)
    monkeypatch.setattr(boards, "MAX_ROADS", 29)
    assert len(load_save(path).game_map.board.roads) == 29 + 15


@pytest.mark.parametrize(
    ("name", "key", "value", "cause"),
    [
        *(
            ("", "railway", ends, "no railway")
            for ends in ([], [0], [0, 35, 1], [0, 99], [-1, 35], [35, 0], [0, 1])
        ),
        ("", "railway", [0, 39], "'Commons Vortex' is a vortex|is cut off"),
        ("", "railway", "0,35", "expected int"),
        ("", "start", 35, "is cut off"),
        ("Cafe", "arrows", [0, 99], "'Cafe' has an arrow that leads nowhere"),
        ("Cafe", "arrows", [0, -1], "'Cafe' has an arrow that leads nowhere"),
        ("Cafe", "arrows", [0, 0, 0], "'Cafe' has an arrow that leads nowhere"),
        ("Cafe", "arrows", [0, 35], "'mythos' needs a map with arrows"),
        ("Cafe", "arrows", [0, 1.5], "expected int"),
        ("Sentinel Hill", "arrows", [], "'Sentinel Hill' needs a 'black' and a 'white'"),
        ("Sentinel Hill", "arrows", [0, 0], "'Sentinel Hill' needs a 'black' and a 'white'"),
        ("Heath Vortex", "arrows", [25, 25], "'Heath Vortex' is a vortex"),
        ("Park", "ground", "street", "mixes the hills with the towns"),
        ("Heath Vortex", "ground", "", "is cut off"),
        ("Sentinel Hill", "ground", "bog", "'Sentinel Hill' needs a 'ground'"),
        ("Sentinel Hill", "ground", "vortex", "'Sentinel Hill' is a vortex"),
        ("Sentinel Hill", "ground", 3, "expected str"),
        ("Whateley Farm", "ground", "stable", "'Whateley Farm', of unstable ground"),
        ("Sentinel Hill", "name", "Round Mountain", "needs a location 'Sentinel Hill'"),
        ("Sentinel Hill", "bus", True, "mixes the hills with the towns"),
    ],
)
def test_a_save_with_a_damaged_board_is_refused_in_one_line(name, key, value, cause):
    path = save_with_hills()
    document = json.loads(path.read_bytes())
    board = document["map"]["board"]
    next((one for one in board["locations"] if one["name"] == name), board)[key] = value
    path.write_text(json.dumps(document))
    with pytest.raises(BadFile, match=cause) as refusal:
        load_save(path)
    assert path.name in str(refusal.value)
    assert "\n" not in str(refusal.value)
