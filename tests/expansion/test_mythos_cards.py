"""What each Mythos card does. A test's name is its card's id, so that none can be left out."""

import pytest

from game.engine.board import BLACK
from game.expansion.mythos.deck import CARDS
from game.rules.hands import hand_limit
from tests.expansion.test_mythos import NO_GATE
from tests.expansion.test_mythos_monsters import facing
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, name_of, place


def in_and_out(modules="mythos", **details):
    """The active investigator is in the open, and the other in a shelter."""
    return Table(modules=modules, at=["Diner", "Church"], leads=(0, 0), **details).roll()


def stamina(table):
    return [sheet.stamina for sheet in table.tracks.seats]


def at_the_rumor(card, town, **details):
    table = in_and_out(**details).read_mythos(card)
    assert table.game.routes.town_of[table.mythos.rumor_at] == town
    assert not table.offers("quell")
    table.state.team[0].place = table.mythos.rumor_at
    return table.resolve()


def test_every_card_has_its_test():
    assert {f"test_{card}" for card in CARDS} <= globals().keys()


# Headlines.


def test_dawn_raid():
    table = in_and_out(cultists={"Swamp": 2, "Park": 1}).read_mythos("dawn_raid")
    assert table.do("burn_cultist", "Swamp").do("burn_cultist", "Park").cultists == {"Swamp": 1}
    assert table.asked == "take_action"


def test_posse():
    table = in_and_out("hills ancients").put("Swamp", "zealot", "child_1").put("Whateley Farm", "mummy")
    table.put("Outskirts", "ghoul_1").read_mythos("posse")
    assert {action.name for action in table.offers("dispel")} == {"zealot", "mummy"}
    assert ("mummy" in table.do("dispel", name="mummy").monsters, table.sheet().trophies) == (False, 0)


def test_brush_fires():
    table = (
        in_and_out().put("Outskirts", "zealot", "mummy").put("Swamp", "ghoul_1").read_mythos("brush_fires")
    )
    assert (table.monsters, table.tracks.terror) == ({"ghoul_1": "Swamp"}, 0)


def test_gale():
    table = in_and_out("hills").put("Sky", "wraith_1").put("Whateley Farm", "hunting_horror", "zealot")
    assert table.read_mythos("gale").monsters == {"zealot": "Whateley Farm"}


def test_bells():
    table = (
        in_and_out("hills").put("Pawn Shop", "zealot").put("Dunwich Village", "mummy").put("Swamp", "ghoul_1")
    )
    assert table.put("Sky", "wraith_1").read_mythos("bells").monsters == {
        "ghoul_1": "Swamp",
        "wraith_1": "Sky",
    }


def test_one_dream():
    table = in_and_out().roll(6).read_mythos("one_dream")
    assert (table.checks, table.sanity) == ([(0, "lore", 3), (1, "lore", 4)], [4, 3])
    assert (table.sheet(0).leads, table.sheet(1).leads) == (1, 0)


def test_relief_train():
    assert stamina(in_and_out().having(0, stamina=1).having(1, stamina=3).read_mythos("relief_train")) == [
        3,
        4,
    ]


def test_vigil():
    assert in_and_out(sanity=[1, 1]).read_mythos("vigil").sanity == [1, 3]


def test_hailstones():
    assert stamina(in_and_out().read_mythos("hailstones")) == [3, 4]


def test_stampede():
    assert in_and_out().put("Boardwalk", "zealot").read_mythos("stampede").monsters == {"zealot": "Docks"}


def test_hill_noises():
    assert in_and_out().read_mythos("hill_noises").tracks.doom == 1


def test_exodus():
    assert in_and_out().read_mythos("exodus").tracks.terror == 1


def test_printed_diary():
    table = in_and_out(discards=[INNSMOUTH] * 2).read_mythos("printed_diary")
    assert (table.hand(0), table.hand(1)) == ([INNSMOUTH], [])


@pytest.mark.parametrize("doom", [0, 1, 2])
def test_comet(doom):
    assert in_and_out().befall(doom=doom).read_mythos("comet").tracks.doom == 0


def test_slime_trail():
    assert in_and_out(shoggoths=["Theater"]).read_mythos("slime_trail").shoggoths == ["Market"]


@pytest.mark.parametrize(("face", "cultists"), [(4, {"Diner": 1}), (5, {})])
def test_strangers(face, cultists):
    table = in_and_out().roll(face).read_mythos("strangers")
    assert (table.checks, table.cultists) == ([(0, "sneak", 3)], cultists)


def test_break_in():
    assert in_and_out().roll("mummy").read_mythos("break_in").monsters == {"mummy": "Diner"}


def test_estate_sale():
    table = in_and_out(relic_pile=["mi_go_eye"]).read_mythos("estate_sale")
    assert (table.hand(), table.sanity) == (["mi_go_eye"], [3, 4])


# Environments.


def skills_under(card):
    """Of the Doctor, who has 2, 3 and 4."""
    table = in_and_out().read_mythos(card)
    return [table.dice_in(skill, 1) for skill in ("fight", "sneak", "lore")]


def test_sea_fog():
    assert skills_under("sea_fog") == [2, 4, 4]


def test_black_rain():
    assert skills_under("black_rain") == [1, 3, 4]


def test_conjunction():
    assert skills_under("conjunction") == [2, 3, 5]


@pytest.mark.parametrize("role", ["detective", "reporter"])
def test_bus_strike(role):
    table = Table(role, "doctor", modules="hills town", hands=[[ARKHAM]], kits=["bus_tokens"])
    assert table.offers("bus") and table.offers("use_gear")
    table.read_mythos("bus_strike")
    assert table.offers("train") and not table.offers("bus") and not table.offers("use_gear")


def test_thin_places():
    table = Table(modules="mythos", at="Park", shoggoths=["Hospital"]).read_mythos("thin_places")
    assert table.do("gate", "Hospital").rolls == [(0, "shoggoth")]


def test_dead_calm():
    table = in_and_out().put("Swamp", "zealot").read_mythos("dead_calm")
    assert table.star(BLACK).monsters == {"zealot": "Swamp"}


def test_blood_moon():
    table = facing("zealot", "servant_1", modules="ancients").read_mythos("blood_moon")
    table.roll(6).do("fight", name="zealot").roll(6, 6).do("fight", name="servant_1")
    assert table.monsters == {"zealot": "Diner"}
    assert table.roll(6).do("fight").monsters == {}


@pytest.mark.parametrize("action", [("fight",), ("walk", "Junkyard")])
def test_hungry_season(action):
    assert facing("zealot").read_mythos("hungry_season").do(*action).sheet().stamina == 2


def test_open_archives():
    table = in_and_out(hands=[[], [ARKHAM] * 7], discards=[ARKHAM]).read_mythos("open_archives")
    assert (hand_limit(table.game, 0), len(table.befall(clues=1, seat=1).hand(1))) == (8, 8)
    assert len(table.read_mythos("sea_fog").hand(1)) == 7


def test_militia():
    assert in_and_out(cultists={"Diner": 3}).read_mythos("militia").do("defeat_cultist").cultists == {
        "Diner": 1
    }


def test_walpurgis():
    assert len(in_and_out().read_mythos("walpurgis").draw_mythos("conjunction").monsters) == 5


def test_veiled_stars():
    assert in_and_out(hands=[["mi_go_eye"]]).read_mythos("veiled_stars").play("mi_go_eye").rolls == []


def test_crossed_wires():
    table = Table(modules="mythos", hands=[[KINGSPORT]])
    assert not table.offers("trade")
    assert table.read_mythos("crossed_wires").do("trade", cost=1).hand(1) == [KINGSPORT]


def test_open_doors():
    table = in_and_out(sanity=[2, 2]).read_mythos("open_doors").on_top(NO_GATE)
    assert table.end_turn().end_turn().sanity == [2, 3]


@pytest.mark.parametrize(("role", "cost"), [("detective", 2), ("hunter", 1)])
def test_hard_frost(role, cost):
    table = Table(role, "doctor", modules="mythos", shoggoths=["Train Station"]).read_mythos("hard_frost")
    assert [action.cost for action in table.offers("defeat_shoggoth")] == [cost]


# Rumors.


def test_long_chant():
    table = at_the_rumor("long_chant", KINGSPORT, actions=4)
    assert (table.tracks.doom, table.draw_mythos(NO_GATE).tracks.doom) == (0, 1)
    assert (table.do("quell").mythos.rumor, table.sanity[0], table.checks) == (
        "long_chant",
        3,
        [(0, "lore", 2)],
    )
    assert (table.roll(6).do("quell").mythos.rumor, table.sheet().leads, table.state.actions) == ("", 2, 2)
    assert table.draw_mythos("black_rain").tracks.doom == 1


def test_a_rumor_never_goes_to_the_gate():
    table = Table(modules="mythos").roll(place("Hospital")).read_mythos("sweet_water")
    assert name_of(table.mythos.rumor_at) in {"Junkyard", "Pawn Shop", "Factory", "Boardwalk", "Docks"}


def test_sweet_water():
    table = at_the_rumor("sweet_water", INNSMOUTH).draw_mythos(NO_GATE).draw_mythos("black_rain")
    well = name_of(table.mythos.rumor_at)
    assert (table.cultists, table.having(stamina=2).offers("quell")) == ({well: 2}, [])
    table.having(stamina=3).do("quell").do("burn_cultist").do("burn_cultist")
    assert (table.mythos.rumor, table.sheet().stamina, table.cultists) == ("", 1, {})


def test_empty_beds():
    table = at_the_rumor("empty_beds", DUNWICH, discards=[ARKHAM]).draw_mythos(NO_GATE)
    assert (table.tracks.terror, table.offers("quell")) == (1, [])
    table.having(trophies=1).do("quell")
    assert (table.mythos.rumor, table.sheet().trophies, table.hand()) == ("", 0, [ARKHAM])
