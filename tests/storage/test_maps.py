"""The map file decides the board, and a wrong one is refused by name and place."""

import pytest

from game.engine.state import Setup
from game.rules import build_rules, new_game
from game.storage.files import BadFile
from tests.table import place


def test_drawing_a_line_between_two_locations_adds_a_road(tmx):
    tmx.draw_road(tmx.position("Train Station"), tmx.position("Police Station"))
    game = new_game(build_rules(tmx.load().board), Setup(1, investigators=("doctor", "hunter")))
    walks = {action.place for action in game.legal_actions() if action.kind == "walk"}
    assert walks == {place("University"), place("Cafe"), place("Police Station")}


def test_a_moved_location_moves_on_screen_and_keeps_its_roads(tmx):
    before = tmx.load()
    tmx.object("Theater").attrib.update(x="1500", y="1650")
    after = tmx.load()
    assert after.scenery.positions[place("Theater")] == (1500, 1650)
    assert after.board == before.board


def test_properties_decide_the_start_the_gates_and_the_bus_stops(tmx):
    for name, key, value in (
        *(("Train Station", "start", None), ("Swamp", "start", "true")),
        *(("Park", "gate", "false"), ("Diner", "gate", "true"), ("Wharf", "bus", "true")),
    ):
        tmx.set(name, key, value)
    rules = build_rules(tmx.load().board)
    assert rules.board.start == place("Swamp")
    assert rules.routes.gates[0] == place("Diner")
    assert place("Wharf") in rules.routes.bus_stops


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (
            lambda m: m.draw_road(m.position("Cafe"), (1500, 1050)),
            r"ID 900.* leads nowhere: its end at 1500, 1050",
        ),
        (lambda m: m.layer("Locations").remove(m.object("Theater")), r"road \(ID 45.* leads nowhere"),
        (
            lambda m: m.draw_road(m.position("Cafe"), m.position("Church")),
            "repeats the road between 'Cafe' and",
        ),
        (lambda m: m.remove_roads("Old Mill"), r"'Old Mill' \(ID 21, at 240, 1580\) is cut off"),
        (lambda m: m.set("Park", "gate", None), "'Arkham' has no gate"),
        (
            lambda m: m.set("Diner", "gate", "true"),
            "more than one gate: location 'Park'.* and location 'Diner'",
        ),
        (lambda m: m.object("Wharf").set("name", " park"), "'park'.* repeats the name of location 'Park'"),
        (lambda m: m.object("Wharf").set("name", ""), r"ID 17.* needs a name"),
        (lambda m: m.set("Train Station", "start", None), "has no start"),
        (lambda m: m.set("Cafe", "start", "true"), "both location 'Train Station'.* and location 'Cafe'"),
        (lambda m: [m.set(name, "cure", None) for name in ("Church", "Hospital")], "no place of cure"),
        (lambda m: m.set("Cafe", "town", "Dunwhich"), "5 towns.*'Cafe'.* is in 'Dunwhich'"),
        (lambda m: m.set("Cafe", "town", None), "'Cafe'.* has no 'town'"),
        (lambda m: m.set("Cafe", "bus", "maybe"), "'Cafe'.* bus='maybe'"),
        (lambda m: m.object("Cafe").set("type", "locaton"), "'Cafe'.* unknown class"),
        (lambda m: m.object("Cafe").set("x", "nan"), "'Cafe' has x='nan'"),
        (lambda m: (m.path.parent / "miskatonic.jpg").unlink(), "'miskatonic.jpg' is missing"),
        (lambda m: (m.path.parent / "landmarks/cafe.png").write_text("no"), "'cafe.png' cannot be read"),
        (lambda m: m.layer("Roads").set("visible", "0"), "cut off.*hidden layers"),
        (lambda m: m.root.set("orientation", "isometric"), "set Map > Map Properties > Orientation"),
    ],
)
def test_a_wrong_map_is_refused_in_one_line(tmx, edit, message):
    edit(tmx)
    with pytest.raises(BadFile, match=message) as refusal:
        tmx.load()
    assert "\n" not in str(refusal.value)
