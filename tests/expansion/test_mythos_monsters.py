"""The monsters: how they move, and how they are evaded and fought."""

from collections import Counter

import pytest

from game.engine.board import BLACK, WHITE
from game.expansion.mythos.fights import LEADS_FOR_A_KILL
from game.expansion.mythos.monsters import Monster, cup
from game.expansion.town.gear import Gear
from game.rules.summoning import SummonCards
from tests.expansion.test_mythos import RULES
from tests.table import ARKHAM, Table, miskatonic

# Copies, gait, toughness, Sneak, damage, and whether it is horrifying.
BESTIARY = {
    "zealot": (1, "walker", 1, 0, 1, False),
    "ghoul": (2, "walker", 1, -1, 1, False),
    "rat_thing": (2, "stalker", 1, -1, 1, False),
    "goat_spawn": (2, "fast", 2, 0, 1, False),
    "wraith": (2, "flier", 1, 0, 1, True),
    "colour": (2, "never", 2, 0, 1, False),
    "mummy": (1, "walker", 2, 1, 2, False),
    "spectral_hunter": (1, "walker", 2, -2, 1, False),
    "formless_spawn": (1, "walker", 2, 0, 2, False),
    "wizard_whateley": (1, "never", 2, 0, 1, False),
    "dark_young": (1, "walker", 3, 0, 2, True),
    "star_vampire": (1, "stalker", 3, -1, 2, True),
    "hunting_horror": (1, "flier", 3, 0, 2, True),
    "beast": (1, "stalker", 3, -1, 2, False),
}
# Where a black star takes it from the Junkyard: with nobody near, and with someone at the Diner.
GAITS = {
    "walker": ("Pawn Shop", "Pawn Shop"),
    "fast": ("Factory", "Factory"),
    "stalker": ("Pawn Shop", "Diner"),
    "flier": ("Sky", "Diner"),
    "never": ("Junkyard", "Junkyard"),
}
each_monster = pytest.mark.parametrize("monster", RULES.deck(Monster).values(), ids=list(RULES.deck(Monster)))


def facing(*monsters, team=("detective", "doctor"), modules="mythos", at="Diner", **details):
    """The Detective, with 3 in each skill and no lead, and alone unless `at` names more places."""
    at = [at, "Church"] if isinstance(at, str) else at
    details = {"leads": (0,) * len(team)} | details
    return Table(*team, modules=modules, at=at, **details).put(at[0], *monsters).roll()


def after_a_star(monster, where, at=("Church", "Church"), colour=BLACK, team=("detective", "doctor")):
    return Table(*team, modules="mythos", at=at).put(where, monster).roll().star(colour)


def test_the_cup_has_the_copies_of_the_rules():
    kinds = Counter(monster.kind for monster in RULES.deck(Monster).values())
    assert kinds == {kind: line[0] for kind, line in BESTIARY.items()}


@each_monster
def test_each_monster_moves_its_own_way_unless_someone_is_with_it(monster):
    goals = tuple(
        after_a_star(monster.id, "Junkyard", [at, "Church"]).monsters[monster.id]
        for at in ("Church", "Diner", "Junkyard")
    )
    assert goals == (*GAITS[BESTIARY[monster.kind][1]], "Junkyard")


@each_monster
def test_each_monster_when_sneaked_past(monster):
    _copies, _gait, _toughness, sneak, damage, _horrifying = BESTIARY[monster.kind]
    table = facing(monster.id).do("walk", "Junkyard")
    assert (table.checks, table.sheet().stamina, table.rolls) == ([(0, "sneak", 3 + sneak)], 4 - damage, [])


@each_monster
def test_each_monster_when_fought(monster):
    _copies, _gait, toughness, _sneak, damage, horrifying = BESTIARY[monster.kind]
    table = facing(monster.id).roll(*[6] * (toughness - 1)).do("fight")
    assert (table.sheet().stamina, table.monsters) == (4 - damage, {monster.id: "Diner"})
    table.roll(5).do("fight")
    assert (table.sheet().stamina, table.monsters) == (4 - damage, {})
    assert (table.checks, table.rolls) == ([(0, "fight", 3)] * 2, [(0, "monster")] * horrifying)
    assert (table.sheet().trophies, table.sheet().leads) == (1, LEADS_FOR_A_KILL)


@each_monster
def test_each_monsters_defence(monster):
    shotgun = {"wraith": 0, "formless_spawn": 0, "dark_young": 2}.get(monster.kind, 4)
    for weapon, bonus in ("shotgun", shotgun), ("star_blade", 4):
        table = facing(monster.id, modules="mythos town", kits=[weapon])
        assert table.game.rules.deck(Gear)[weapon].attack == 4
        assert table.do("fight").checks == [(0, "fight", 3 + bonus)]


def test_resistance_rounds_each_weapons_bonus_up():
    table = facing("dark_young", modules="mythos town", kits=["brass_knuckles"])
    assert table.do("fight").checks == [(0, "fight", 3 + 1)]


def test_an_immune_monster_leaves_a_weapon_its_other_effects():
    table = facing("formless_spawn", modules="mythos town", kits=["fire_axe"]).do("fight")
    assert table.roll(6, 6).do("reroll").monsters == {}


@pytest.mark.parametrize(("face", "sanity"), [(5, [4, 4, 4]), (6, [3, 3, 4])])
def test_the_colour_drains_its_town_on_a_6(face, sanity):
    table = Table("detective", "doctor", "hunter", modules="mythos", at=["Park", "Police Station", "Cafe"])
    assert table.put("Diner", "colour_1").roll(face).star(BLACK).sanity == sanity


@pytest.mark.parametrize(
    ("face", "at", "cultists"), [(5, "Cafe", {}), (6, "Cafe", {"Diner": 1}), (6, "Diner", {})]
)
def test_wizard_whateley_calls_a_cultist_on_a_6_if_he_is_alone(face, at, cultists):
    table = Table(modules="mythos", at=at).put("Diner", "wizard_whateley")
    assert table.roll(face).star(WHITE).cultists == cultists


# Moving.


def test_the_arrows_lead_opposite_ways_round_one_ring_and_the_side_roads_onto_it():
    locations = miskatonic().board.locations

    def after(place, colour, steps):
        return after(locations[place].arrows[colour], colour, steps - 1) if steps else place

    rings = [{after(start, colour, 24) for start in range(24)} for colour in (BLACK, WHITE)]
    assert rings[BLACK] == rings[WHITE]
    assert {locations[place].town for place in rings[BLACK]} == {0, 1, 2, 3}
    assert all(after(after(place, BLACK, 1), WHITE, 1) == place for place in rings[BLACK])


def test_the_shelters():
    shelters = {location.name for location in miskatonic().board.locations if location.shelter}
    assert shelters == {"Police Station", "Church", "Great Hall", "Pawn Shop"}


@pytest.mark.parametrize("town", range(4))
def test_each_town_has_a_black_star_and_a_white_one_and_monsters_follow_the_shoggoths(town):
    goals = set()
    for star in (one.name for one in miskatonic().board.locations if one.star and one.town == town):
        table = Table(modules="mythos", summons=[star], shoggoths=["Theater"]).put("Boardwalk", "zealot")
        moves = table.resolve(SummonCards(1)).seen("shoggoth_moved", "monster_moved")
        assert [event.kind for event in moves] == ["shoggoth_moved", "monster_moved"]
        goals.add(table.monsters["zealot"])
    assert goals == {"Docks", "Factory"}


def test_a_fast_monster_stops_for_an_investigator():
    assert after_a_star("goat_spawn_1", "Diner", ["Junkyard"]).monsters == {"goat_spawn_1": "Junkyard"}


@pytest.mark.parametrize(("monster", "otherwise"), [("rat_thing_1", "Diner"), ("wraith_1", "Sky")])
def test_a_hunter_takes_any_road_but_passes_over_a_shelter(monster, otherwise):
    assert after_a_star(monster, "Secret Lodge", ["Park", "Church"]).monsters == {monster: "Park"}
    assert after_a_star(monster, "Secret Lodge", ["Police Station", "Church"]).monsters == {
        monster: otherwise
    }


@pytest.mark.parametrize(
    ("monster", "where"), [("rat_thing_1", "Secret Lodge"), ("wraith_1", "Secret Lodge"), ("wraith_1", "Sky")]
)
def test_a_hunter_takes_the_lowest_sneak_and_the_active_player_breaks_ties(monster, where):
    at = ["Park", "Diner"]
    assert after_a_star(monster, where, at, team=("driver", "doctor")).monsters == {monster: "Diner"}
    table = after_a_star(monster, where, at)
    assert (table.game.question.seat, table.destinations("prey")) == (0, {"Park", "Diner"})
    assert table.do("prey", "Park").monsters == {monster: "Park"}


@pytest.mark.parametrize(("at", "goal"), [("Wharf", "Wharf"), ("Great Hall", "Sky")])
def test_a_flier_drops_on_anyone_unsheltered_or_stays_up(at, goal):
    assert after_a_star("wraith_1", "Sky", [at, "Church"]).monsters == {"wraith_1": goal}


def test_nothing_stirs_in_the_outskirts():
    table = Table(modules="mythos").put("Outskirts", "wraith_1", "zealot", "colour_1").roll(6).star(BLACK)
    assert (set(table.monsters.values()), table.sanity) == ({"Outskirts"}, [4, 4])


# Sneaking.


def test_leaving_takes_a_check_against_each_and_the_first_failure_loses_the_action():
    table = facing("mummy", "zealot", hands=[[ARKHAM]], actions=4).roll(6).do("bus", "Park")
    assert (table.where(), table.sheet().stamina, table.state.actions) == ("Diner", 3, 3)
    assert (table.checks, table.hand()) == ([(0, "sneak", 4), (0, "sneak", 3)], [ARKHAM])
    assert (table.roll(6).do("bus", "Park").where(), len(table.checks)) == ("Park", 3)


def test_an_evasion_ends_with_a_move():
    table = facing("zealot").roll(6).do("walk", "Junkyard").do("walk", "Diner")
    assert table.do("walk", "Junkyard").where() == "Diner"


def test_an_evasion_ends_with_the_turn():
    table = facing("mummy", "zealot").roll(6).do("walk", "Junkyard").next_turn()
    assert table.do("walk", "Junkyard").checks[-1] == (0, "sneak", 4)


@pytest.mark.parametrize(("face", "sealed"), [(4, False), (5, True)])
def test_sealing_takes_a_sneak_check(face, sealed):
    table = facing("goat_spawn_1", at="Park", hands=[[ARKHAM] * 4]).roll(face).do("seal")
    assert (table.state.sealed[ARKHAM], len(table.hand())) == (sealed, 4 * (not sealed))


def test_leads_spent_on_the_sneaking_cannot_also_pay_for_the_seal():
    table = facing("zealot", at="Park", hands=[[ARKHAM] * 3], leads=(2,), actions=4)
    table.do("seal").roll(6).do("buy_die")
    assert (table.state.sealed[ARKHAM], table.sheet().leads, table.state.actions) == (False, 1, 4)


def test_other_actions_need_no_check():
    table = facing("zealot", cultists={"Diner": 1}).do("defeat_cultist")
    assert (table.cultists, table.checks) == ({}, [])


def test_a_knockout_ends_the_sneaking_even_at_the_hospital():
    table = facing("mummy", "zealot", at="Hospital").having(stamina=2).do("walk", "Factory")
    assert (table.where(), len(table.checks), table.state.actions) == ("Hospital", 1, 0)


def test_gear_that_moves_you_is_lost_for_the_turn_to_a_failed_check():
    table = facing("zealot", modules="mythos town", kits=["motorcycle dream_compass"])
    table.do("use_gear", name="motorcycle").do("use_gear", name="dream_compass")
    assert (table.where(), table.offers("use_gear"), len(table.kit())) == ("Diner", [], 2)
    assert (table.sheet().stamina, table.sanity[0]) == (2, 4)
    assert table.next_turn().roll(6).do("use_gear", name="motorcycle").asked == "journey"


# Fighting.


def test_a_round_is_an_action_and_wounds_close_when_the_turn_ends():
    table = facing("mummy", at=["Diner", "Diner"], actions=4).roll(6).do("fight")
    assert table.state.actions == 3
    assert table.end_turn().roll(6).do("fight").monsters == {"mummy": "Diner"}


def test_a_defeated_monster_returns_to_the_cup():
    table = facing("zealot")
    assert "zealot" not in cup(table.game)
    assert "zealot" in cup(table.roll(6).do("fight").game)


def test_spawn_are_never_trophies():
    table = facing("servant_1", modules="ancients").roll(6, 6).do("fight")
    assert (table.monsters, table.sheet().trophies) == ({}, 0)


def test_a_madness_from_the_horror_of_it_ends_the_round_unfought():
    table = facing("wraith_1", modules="mythos scars", sanity=[1]).on_top("amnesia")
    table.roll("delirious").do("fight").do("take_scar")
    assert (table.where(), table.checks, table.monsters) == ("Church", [], {"wraith_1": "Diner"})


def test_nothing_changes_hands_in_a_fight():
    table = facing("mummy", modules="mythos town", at=["Diner", "Diner"], kits=["", "revolver"])
    assert table.offers("hand_over") and table.offers("pay")
    table.roll(6).do("fight")
    assert not table.offers("hand_over") and not table.offers("pay")
    assert table.roll(6).do("fight").do("hand_over").kit() == ["revolver"]


def test_the_great_banishing_clears_the_whole_board():
    table = Table(modules="hills town").put("Sky", "wraith_1").put("Whateley Farm", "zealot")
    table.put("Swamp", "mummy").put("Outskirts", "ghoul_1").befall(purge=1)
    assert table.monsters == {"ghoul_1": "Outskirts"}
