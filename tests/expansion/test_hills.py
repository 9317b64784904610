"""The hills: their map, the train, leads, vortices, the Horror, and what the town adds to them."""

from collections import Counter

import pytest

from game.engine.board import BLACK, WHITE
from game.expansion.common.encounters import Encounter
from game.expansion.common.sheets import FIRST_LEADS
from game.expansion.hills.horror import HORROR, TOO_LARGE_TO_MISS, VICTORS_DUE, Stance
from game.expansion.hills.rules import EXTRA_LEADS, HILLS
from game.expansion.mythos.arrivals import Appear
from game.expansion.town.visits import Happen, Visit
from game.rules.threats import Roll
from tests.expansion.model import (
    CONDITIONS,
    answer_plainly,
    dice_for,
    expected,
    outcomes,
    roomy_table,
    visible,
)
from tests.expansion.test_mythos import AT_THE_PARK, IN_THE_CUP, NO_GATE, census, opening
from tests.table import ARKHAM, DUNWICH, Table, name_of, place, valley

BACKWOODS, HEATH, COMMONS, SENTINEL = "Backwoods Country", "Blasted Heath", "Village Commons", "Sentinel Hill"
DEPOT, SHACK, CARNIVAL = "Bishop's Brook Bridge", "Harney Jones' Shack", "Darke's Carnival"
UNSTABLE = {"Whateley Farm", "Wizard's Hill", "Cold Spring Glen", "Gardners' Place", "Devil's Hopyard"}
VORTEX = None
# Its locations, and where its black and its white arrow lead.
STREETS = {
    BACKWOODS: ({"Whateley Farm", "Wizard's Hill", "Cold Spring Glen"}, VORTEX, COMMONS),
    HEATH: ({"Gardners' Place", "Devil's Hopyard", SHACK}, COMMONS, VORTEX),
    COMMONS: ({CARNIVAL, DEPOT, "Dunwich Village"}, VORTEX, VORTEX),
    SENTINEL: (set(), COMMONS, COMMONS),
}
LOCATIONS = {name for names, _black, _white in STREETS.values() for name in names}
ENCOUNTERS = [card for card in HILLS.cards if isinstance(card, Encounter)]
DICE = 3 + TOO_LARGE_TO_MISS  # The Detective's, against the Horror.


def hills(at="Church", modules="hills", **details):
    at = [at, "Church"] if isinstance(at, str) else at
    return Table(modules=modules, at=at, **{"leads": (0, 0)} | details).roll()


def with_the_horror(at=SENTINEL, **details):
    return hills(at, **details).befall(horror_token=1).befall(horror_token=1).befall(horror_token=1)


def slain(**details):
    return with_the_horror(**details).roll("barrel_feet", *[6] * 5).do("fight")


def leads(table):
    return Counter(map(name_of, table.hills.leads))


@pytest.mark.parametrize("street", STREETS)
def test_the_roads_and_the_arrows(street):
    locations, *goals = STREETS[street]
    assert hills(street).destinations("walk") == locations | STREETS.keys() - {street}
    for colour in BLACK, WHITE:
        assert hills().put(street, "zealot").star(colour).monsters.get("zealot") == goals[colour]
        for name in locations:
            assert hills().put(name, "zealot").star(colour).monsters == {"zealot": street}
            assert hills(name).destinations("walk") == {street}


def test_the_stable_locations_are_the_shelters():
    beyond = [location for location in valley().board.locations if location.ground]
    assert {location.name for location in beyond if location.shelter} == LOCATIONS - UNSTABLE
    assert (len(beyond), any(location.bus for location in beyond)) == (4 + 9 + 3, False)


@pytest.mark.parametrize(("origin", "goal"), [("Train Station", DEPOT), (DEPOT, "Train Station")])
def test_the_train_takes_a_dollar_and_an_action(origin, goal):
    table = hills(origin, "hills town", actions=4).do("train")
    assert (table.where(), table.sheet().money, table.state.actions) == (goal, 1, 3)
    assert not hills("University").offers("train")


def test_the_rail_pass_pays_for_it():
    table = hills("Train Station", "hills town")
    table.state.team[0].kit = ("rail_pass",)
    assert table.resolve().do("train").sheet().money == 2


def test_the_train_is_a_move():
    assert hills("Train Station").put("Train Station", "zealot").do("train").where() == "Train Station"
    assert not hills("Train Station").befall(delay=1).next_turn().offers("train")


def test_no_bus_comes_here():
    table = Table("reporter", "doctor", modules="hills", at="Historic Inn", hands=[[DUNWICH]])
    assert len(table.destinations("bus")) == 23
    assert not hills(DEPOT, "hills town", hands=[[DUNWICH]], kits=["bus_tokens"]).offers("use_gear")


def test_the_hills_are_dunwich_for_trades_and_for_nothing_else():
    table = hills([HEATH, HEATH], hands=[[ARKHAM, DUNWICH]])
    assert [action.cards for action in table.offers("trade")] == [(DUNWICH,)]
    assert table.put("Cafe", "colour_1").roll(6).star(BLACK).sanity == [4, 4]
    reporter = Table("reporter", "doctor", modules="hills", at=HEATH, sanity=[0], discards=[DUNWICH])
    assert not reporter.offers("scoop")


def test_paranoid_costs_a_sanity():
    table = hills(HEATH).roll("paranoid").resolve(Roll(0, "relic"))
    assert (table.sanity, table.cultists) == ([3, 4], {})


@pytest.mark.parametrize(("at", "goal"), [(HEATH, HEATH), ("Whateley Farm", "Sky"), (SHACK, "Sky")])
def test_the_sky_reaches_only_the_streets(at, goal):
    assert hills(at).put("Sky", "wraith_1").star(BLACK).monsters == {"wraith_1": goal}


@pytest.mark.parametrize(("monster", "goal"), [("rat_thing_1", "Whateley Farm"), ("wraith_1", "Sky")])
def test_a_stalker_comes_off_the_street_and_a_flier_does_not(monster, goal):
    assert hills("Whateley Farm").put(BACKWOODS, monster).star(BLACK).monsters == {monster: goal}


@pytest.mark.parametrize(("in_town", "goal"), [(4, "Sky"), (5, HEATH)])
def test_a_flier_rises_from_the_hills_only_if_the_limit_has_room(in_town, goal):
    table = hills().put("Theater", *IN_THE_CUP[:in_town]).put(HEATH, "hunting_horror")
    assert table.read_mythos("veiled_stars").monsters["hunting_horror"] == goal


# Leads and monsters.


def test_the_setup():
    table = opening(NO_GATE, modules=("mythos", "hills"))
    assert leads(table) == Counter(UNSTABLE) + Counter(["Devil's Hopyard"])
    assert len(table.monsters) == 2 and {"Devil's Hopyard"} <= set(census(table)) <= UNSTABLE
    assert [sheet.leads for sheet in table.tracks.seats] == [FIRST_LEADS + EXTRA_LEADS] * 2


def test_each_card_puts_a_monster_and_a_lead_on_its_hill_and_ending_a_move_there_takes_the_leads():
    table = hills(BACKWOODS, sealed=[ARKHAM]).draw_mythos(AT_THE_PARK)
    assert (census(table), leads(table)["Wizard's Hill"]) == ({"Wizard's Hill": 1}, 2)
    assert (table.do("walk", "Wizard's Hill").sheet().leads, leads(table)["Wizard's Hill"]) == (2, 0)


def test_a_lead_that_falls_at_someones_feet_is_theirs():
    table = hills(HEATH).do("walk", "Devil's Hopyard").draw_mythos(NO_GATE)
    assert (table.sheet().leads, leads(table)["Devil's Hopyard"]) == (2, 0)


def test_monsters_here_are_outside_the_limit():
    table = hills().put(HEATH, *IN_THE_CUP[:6]).resolve(*[Appear(place("Park"))] * 5, Appear(place(HEATH)))
    assert census(table) == {HEATH: 7, "Park": 5}


# The vortices.


def test_nobody_enters_a_vortex():
    table = hills(COMMONS, hands=[["silver_key"]]).play("silver_key")
    assert len(table.destinations("key")) == 24 + 4 + 9 - 1
    assert not any("Vortex" in name for name in table.destinations("key"))


def test_a_monster_that_does_raises_terror_and_adds_a_token():
    table = hills().put("Whateley Farm", "goat_spawn_1").star(BLACK)
    assert (table.monsters, table.tracks.terror, table.hills.tokens) == ({}, 1, 1)


def test_whoever_guards_a_street_keeps_its_monsters_out():
    table = hills(COMMONS).put(COMMONS, "zealot").put(DEPOT, "goat_spawn_1").star(BLACK)
    assert (census(table), table.hills.tokens) == ({COMMONS: 2}, 0)


def test_the_third_token_brings_the_horror_and_a_fourth_is_only_terror():
    table = hills().put(COMMONS, "zealot", "mummy").star(WHITE)
    assert (table.monsters, table.hills.tokens) == ({}, 2)
    table.put(COMMONS, "zealot", "mummy").star(WHITE)
    assert (table.monsters, table.hills.tokens, table.tracks.terror) == ({HORROR.id: SENTINEL}, 3, 4)


def test_wizard_whateley_adds_a_token_here():
    table = hills().put(HEATH, "wizard_whateley").roll(6).star(BLACK)
    assert (table.hills.tokens, table.cultists, table.tracks.terror) == (1, {}, 0)


def test_in_a_town_he_still_calls_a_cultist():
    table = hills().put("Swamp", "wizard_whateley").roll(6).star(BLACK)
    assert (table.hills.tokens, table.cultists) == (0, {"Swamp": 1})


def test_no_token_comes_off_a_full_track():
    assert with_the_horror().befall(horror_token=-1).hills.tokens == 3


# The Horror.


@pytest.mark.parametrize(("face", "doom"), [(3, 0), (4, 1), (5, 1), (6, 1)])
def test_in_place_of_moving_it_adds_doom_on_a_4_to_6(face, doom):
    table = with_the_horror("Church").roll(face).star(BLACK)
    assert (table.monsters, table.tracks.doom) == ({HORROR.id: SENTINEL}, doom)


# Over two lost rounds: dice, stamina lost, sanity rolls, doom. With a Revolver and a Star-Iron Blade, +2 and +4.
STANCES = {
    "unseen_bulk": (-1 + 6, 2, 0, 0),
    "barrel_feet": (6, 6, 0, 0),
    "half_a_face": (6, 2, 2, 0),
    "ropes_of_jelly": (1 + 4, 2, 0, 0),
    "fathers_child": (2 + 2, 2, 0, 0),
    "calling_home": (6, 2, 0, 2),
    "made_visible": (1 + 6, 2, 2, 0),
}


@pytest.mark.parametrize("card", STANCES)
def test_each_combat_card(card):
    bonus, damage, rolls, doom = STANCES[card]
    table = with_the_horror(modules="hills town", kits=["revolver star_blade"]).roll(card).do("fight")
    lost = 4 - table.sheet().stamina
    lost += 4 - table.having(stamina=4).do("fight").sheet().stamina
    assert table.checks == [(0, "fight", DICE + bonus)] * 2
    assert (lost, len(table.rolls), table.tracks.doom) == (damage, rolls, doom)
    assert table.game.rules.deck(Stance).keys() == STANCES.keys()


@pytest.mark.parametrize("card", STANCES)
def test_its_toughness_is_always_5(card):
    table = with_the_horror().read_mythos("blood_moon").roll(card, 6, 6, 6, 6).do("fight")
    assert HORROR.id in table.monsters
    doom = table.tracks.doom
    assert (table.roll(6).do("fight").monsters, table.tracks.doom) == ({}, doom)


def test_a_card_holds_until_its_investigator_leaves_and_each_combat_has_its_own():
    table = with_the_horror([SENTINEL, SENTINEL]).roll("made_visible").do("fight")
    table.next_turn(1).roll("unseen_bulk").do("fight").next_turn(0).roll("barrel_feet").do("fight")
    assert table.hills.stances == ["made_visible", "unseen_bulk"]
    table.roll(6).do("walk", HEATH).do("walk", SENTINEL).events.clear()
    table.roll("made_visible").do("fight")
    assert (len(table.seen("stance_drawn")), len(table.rolls)) == (1, 2)


def test_its_wounds_last_while_anyone_stays():
    table = with_the_horror([SENTINEL, SENTINEL]).roll(6, 6).do("fight").roll(6).do("walk", HEATH).end_turn()
    assert table.mythos.wounds == {HORROR.id: 2}
    assert table.roll(6).do("walk", HEATH).mythos.wounds == {}


@pytest.mark.parametrize("fate", [{"stamina": -4}, {"devoured": 1}])
def test_they_close_when_its_last_foe_falls(fate):
    table = with_the_horror().roll(6, 6).do("fight").befall(**fate)
    assert (table.mythos.wounds, table.hills.stances) == ({}, ["", ""])


def test_the_forging_adds_two_dice():
    table = with_the_horror(modules="hills town")
    table.town.blessings.append("forged")
    assert table.roll("barrel_feet").do("fight").checks == [(0, "fight", DICE + 2)]


def test_its_death_empties_the_track_which_can_fill_again():
    table = answer_plainly(slain(discards=[ARKHAM] * 5))
    assert (table.hills.tokens, table.monsters, table.sheet().trophies) == (0, {}, 0)
    clues = sum(effect.amount for effect in VICTORS_DUE if effect.kind == "clues")
    assert (table.hand().count(ARKHAM), len(table.hand())) == (clues, clues + 1)
    assert table.where() != SENTINEL
    for _token in range(3):
        table.befall(horror_token=1)
    assert table.monsters == {HORROR.id: SENTINEL}


@pytest.mark.parametrize("pile", ["relic", "common", "unique", "spell", "skill", "ally"])
def test_the_victor_takes_any_one_card(pile):
    table = slain(modules="hills town")
    cards = table.state.relic_pile if pile == "relic" else table.town.deck(pile).cards
    assert {action.name for action in table.do("search", name=pile).offers("prize")} == set(cards)
    card = cards[0]
    table.do("prize", name=card)
    assert table.hand() + table.kit() == [card]


# With the town.


def visiting(at, **details):
    return hills(at, "hills town", **details)


@pytest.mark.parametrize(("kind", "after"), [("sanity", (3, 2)), ("stamina", (2, 3))])
def test_the_shack_restores_a_sanity_or_a_stamina(kind, after):
    table = visiting(SHACK, sanity=[2]).having(stamina=2).do("end").do("ability").do("respite", name=kind)
    assert (table.sanity[0], table.sheet().stamina) == after
    assert not visiting(SHACK).do("end").offers("ability")


def test_the_hopyard_trades_a_trophy_for_a_lead_and_two_dollars():
    sheet = visiting("Devil's Hopyard").having(trophies=1).resolve(Visit(0)).do("ability").sheet()
    assert (sheet.trophies, sheet.leads, sheet.money) == (0, 1, 4)
    assert not visiting("Devil's Hopyard").do("end").offers("ability")


def test_the_village_sells_a_random_item_for_four_dollars():
    table = visiting("Dunwich Village").on_top("lantern").having(money=4).resolve(Visit(0)).do("ability")
    assert (table.kit(), table.sheet().money) == (["lantern"], 0)
    assert not visiting("Dunwich Village").having(money=3).do("end").offers("ability")


def test_darkes_blessing_moves_from_the_theater_to_the_carnival():
    assert not visiting("Theater").having(money=4).do("end").offers("ability")
    table = visiting(CARNIVAL).having(money=4).resolve(Visit(0)).do("ability")
    assert (table.town.conditions, table.sheet().money) == (["darkes_blessing"], 0)


def test_each_location_has_three_encounters_and_half_give_a_choice():
    assert Counter(card.where for card in ENCOUNTERS) == dict.fromkeys(LOCATIONS, 3)
    assert 2 * sum(len(card.ways) > 1 for card in ENCOUNTERS) >= len(ENCOUNTERS)
    assert not visiting(HEATH).do("end").offers("encounter")


@pytest.mark.parametrize(
    ("card", "index"),
    [
        pytest.param(card, index, id=f"{card.id}-{index}")
        for card in ENCOUNTERS
        for index in range(len(card.ways))
    ],
)
def test_each_way_of_each_encounter(card, index):
    """Its monster is a Zealot, against which the card's own modifier and damage do not count."""
    way = card.ways[index]
    for effects, checks in outcomes(way.effects, real_monsters=True):
        on = CONDITIONS - {effect.name for effect in effects}
        table = roomy_table(
            card.where, "whiskey" * any(e.kind == "items" for e in way.price), "hills town", on
        )
        table.put("Swamp", "mummy").befall(horror_token=1).on_top(card.id).resolve(Happen(0))
        assert table.game.question.card == card.id
        before = visible(table)
        answer_plainly(table.roll(*dice_for(checks)).do("way", other=index))
        assert visible(table) == expected(before, way.price + effects)
        assert table.checks == [(0, skill, 3 + modifier) for skill, modifier, _passes in checks]
