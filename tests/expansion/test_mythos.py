"""The Mythos deck, surges, bursts, the limit and the Outskirts."""

from collections import Counter

import pytest

from game.engine.state import Setup
from game.expansion.mythos.arrivals import Appear
from game.expansion.mythos.deck import CARDS, DrawMythos
from game.expansion.mythos.environments import Environment
from game.expansion.mythos.fights import WATCHFUL_ACTIONS
from game.expansion.mythos.headlines import Headline
from game.expansion.mythos.monsters import Monster, Mythos, cup
from game.expansion.mythos.rumors import Rumor
from game.modules import rules_for
from game.rules.setup import deal
from game.rules.threats import Awaken
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, miskatonic, place, valley

RULES = rules_for(miskatonic().board, ("mythos",))
IN_THE_CUP = [name for name in RULES.deck(Monster) if name != "beast"]
TEAM = ("detective", "doctor", "hunter", "reporter")
# Cards whose text does nothing to monsters or gates.
AT_THE_PARK, RED_AT_THE_PARK, NO_GATE = "conjunction", "veiled_stars", "bus_strike"


def mythos(players=2, modules="mythos", **details):
    return Table(*TEAM[:players], modules=modules, **details)


def crowded(players, in_town, outside=0, **details):
    table = mythos(players, **details).put("Swamp", *IN_THE_CUP[:in_town])
    return table.put("Outskirts", *IN_THE_CUP[in_town : in_town + outside])


def census(table):
    return Counter(table.monsters.values())


def opening(*cards, modules=("mythos",)):
    """A real setup, with these Mythos cards on top."""
    table = mythos(modules=" ".join(modules))
    table.game.state = deal(table.game.rules, Setup(3, investigators=TEAM[:2], modules=modules))
    return table.on_top(*cards).resolve()


def drawn(table):
    return [event.name for event in table.seen("mythos_drawn")]


def test_the_deck():
    cards = CARDS.values()
    assert Counter(map(type, cards)) == {Headline: 18, Environment: 15, Rumor: 3}
    gated = [card for card in cards if card.gate in range(4)]
    assert (len(gated), sum(card.red for card in gated), sum(card.red for card in cards)) == (24, 8, 8)
    unstable = {location.name for location in valley().board.locations if location.ground == "unstable"}
    assert {card.hill for card in cards} == unstable
    assert sorted(mythos().mythos.deck) == sorted(CARDS)


def test_the_setup_card_places_just_one_monster():
    table = opening(AT_THE_PARK)
    assert (drawn(table), census(table), table.state.turn) == ([AT_THE_PARK], {"Park": 1}, 1)
    assert table.state.actions == 4 + WATCHFUL_ACTIONS


def test_the_setup_draws_again_for_a_rumor():
    table = opening("long_chant", "sweet_water", "empty_beds")
    [card] = drawn(table)
    assert not isinstance(CARDS[card], Rumor)
    assert {"long_chant", "sweet_water", "empty_beds"} <= set(table.mythos.deck)


@pytest.mark.parametrize("card", [name for name, card in CARDS.items() if not isinstance(card, Rumor)])
def test_any_other_card_can_open_the_game(card):
    table = opening(card, modules=("mythos", "hills"))
    while table.asked != "take_action":
        table._record(table.game.apply(table.game.legal_actions()[0]))
    assert (drawn(table)[0], table.state.turn) == (card, 1)


@pytest.mark.parametrize("first", [0, 1, 2])
def test_a_card_is_drawn_after_each_round(first):
    table = mythos(3, active=first).on_top(NO_GATE)
    assert [len(drawn(table.end_turn())) for _turn in range(3)] == [0, 0, 1]


def test_a_card_is_drawn_once_an_old_one_has_resolved():
    table = mythos(next_old_ones=["dagon"], modules="mythos town").on_top(NO_GATE).resolve(Awaken())
    kinds = [event.kind for event in table.seen("awakened", "cultist_placed", "mythos_drawn")]
    assert kinds == ["awakened", *["cultist_placed"] * 4, "mythos_drawn"]
    assert table.tracks.terror == 0


def test_an_empty_deck_is_made_again_from_the_discards_but_not_from_the_cards_in_play():
    table = mythos().read_mythos(NO_GATE)
    table.mythos.deck, table.mythos.discards = [], table.mythos.deck
    table.resolve(DrawMythos())
    assert (len(table.mythos.deck), NO_GATE in table.mythos.deck) == (34, False)


def test_one_environment_and_one_rumor_are_in_play():
    table = mythos()
    for card in "sea_fog", "long_chant", "black_rain", "sweet_water":
        table.read_mythos(card)
    assert (table.mythos.environment, table.mythos.rumor) == ("black_rain", "long_chant")
    assert (table.mythos.discards, table.dice_in("sneak")) == (["sea_fog", "sweet_water"], 3)


# Surges.


@pytest.mark.parametrize(
    ("players", "sealed", "gates"),
    [
        (2, [], {"Park": 1, "Hospital": 1, "Graveyard": 1, "Old Mill": 1}),
        (2, [DUNWICH], {"Park": 1, "Hospital": 1, "Graveyard": 1}),
        (4, [DUNWICH], {"Park": 2, "Hospital": 1, "Graveyard": 1}),
        (3, [KINGSPORT, DUNWICH], {"Park": 2, "Hospital": 1}),
        (4, [INNSMOUTH, KINGSPORT, DUNWICH], {"Park": 4}),
    ],
)
def test_a_surge_is_the_open_gates_or_the_players_spread_evenly(players, sealed, gates):
    table = mythos(players, sealed=sealed).draw_mythos(AT_THE_PARK)
    assert (census(table), table.asked) == (gates, "take_action")


def surge_of(count, table, monkeypatch):
    monkeypatch.setattr("game.expansion.mythos.deck.surge_size", lambda game: count)
    return table.draw_mythos(AT_THE_PARK)


def test_7_monsters_over_3_gates_go_3_2_2(monkeypatch):
    table = surge_of(7, mythos(4, sealed=[DUNWICH]), monkeypatch)
    assert census(table) == {"Park": 3, "Hospital": 2, "Graveyard": 2}


def test_the_players_place_an_odd_monster_but_no_gate_gets_more_than_the_named_one(monkeypatch):
    table = surge_of(5, mythos(4, sealed=[DUNWICH]), monkeypatch)
    assert table.destinations("surge_to") == {"Hospital", "Graveyard"}
    assert census(table.do("surge_to", "Graveyard")) == {"Park": 2, "Hospital": 1, "Graveyard": 2}


def test_past_the_limit_the_gates_are_chosen_before_any_monster_is_drawn():
    table = crowded(2, in_town=3).draw_mythos(AT_THE_PARK).do("surge_to", "Old Mill")
    assert (table.destinations("surge_to"), len(table.monsters)) == ({"Park", "Hospital", "Graveyard"}, 3)
    table.do("surge_to", "Graveyard")
    assert census(table) == {"Swamp": 3, "Old Mill": 1, "Graveyard": 1, "Outskirts": 2}


def test_3_players_6_in_town_4_outside_and_a_surge_of_3():
    table = crowded(3, in_town=6, outside=4, sealed=[DUNWICH]).draw_mythos(AT_THE_PARK)
    kinds = [event.kind for event in table.seen("monster_turned_away", "outskirts_overflowed")]
    assert kinds == ["monster_turned_away"] * 2 + ["outskirts_overflowed", "monster_turned_away"]
    assert (census(table), table.tracks.terror) == ({"Swamp": 6, "Outskirts": 1}, 1)


def test_a_surge_that_lifts_the_limit_goes_on_evenly():
    table = crowded(2, in_town=5, outside=6).terrify(9).draw_mythos(AT_THE_PARK)
    assert census(table) == {"Swamp": 5, "Hospital": 1, "Graveyard": 1, "Old Mill": 1}


@pytest.mark.parametrize(("players", "in_town", "outside"), [(2, 5, 6), (3, 6, 5), (4, 7, 4)])
def test_the_towns_with_the_sky_and_the_outskirts_have_their_limits(players, in_town, outside):
    table = mythos(players).put("Sky", "wraith_1").resolve(*[Appear(place("Park"))] * (in_town + outside - 1))
    assert (census(table), table.tracks.terror) == ({"Sky": 1, "Park": in_town - 1, "Outskirts": outside}, 0)
    table.resolve(Appear(place("Park")))
    assert (census(table)["Outskirts"], table.tracks.terror) == (0, 1)


def test_spawn_are_outside_the_limit_and_the_cup():
    table = crowded(2, in_town=4, modules="ancients").put("Diner", "child_1", "servant_1")
    assert census(table.resolve(Appear(place("Park"))))["Park"] == 1
    assert set(cup(table.game)) <= set(IN_THE_CUP)


# Bursts.


def test_a_sealed_gate_holds_against_a_plain_card():
    table = mythos(sealed=[ARKHAM]).draw_mythos(AT_THE_PARK)
    assert (table.state.sealed[ARKHAM], table.monsters) == (True, {})


def test_a_red_card_bursts_it_with_one_monster_and_it_is_resealed_for_two_clues():
    table = mythos(sealed=[ARKHAM], active=1, hands=[[], [KINGSPORT, DUNWICH]], at="Park")
    table.roll("mummy").draw_mythos(RED_AT_THE_PARK)
    assert (table.state.sealed[ARKHAM], table.monsters, table.tracks.doom) == (False, {"mummy": "Park"}, 0)
    assert not table.seen("surge")
    assert table.roll(6).do("seal", cards=[KINGSPORT, DUNWICH]).state.sealed[ARKHAM]


def test_a_red_card_on_an_open_gate_is_a_surge():
    assert len(mythos().roll().draw_mythos(RED_AT_THE_PARK).monsters) == 4


def test_the_elder_signs_town_never_bursts():
    table = mythos(sealed=[ARKHAM], hands=[["elder_sign"]]).play("elder_sign").draw_mythos(RED_AT_THE_PARK)
    assert (table.state.sealed[ARKHAM], table.monsters) == (True, {})


def test_nor_does_any_after_the_binding_chain():
    table = mythos(sealed=[ARKHAM], modules="mythos town")
    table.town.blessings.append("chained")
    assert table.draw_mythos(RED_AT_THE_PARK).state.sealed[ARKHAM]


@pytest.mark.parametrize("sealed", [[], [ARKHAM]])
@pytest.mark.parametrize(("card", "flier"), [(RED_AT_THE_PARK, "Sky"), (AT_THE_PARK, "Swamp")])
def test_any_red_card_moves_every_flier_and_nothing_else(card, flier, sealed):
    table = mythos(3, sealed=sealed).put("Swamp", "wraith_1", "mummy").roll().draw_mythos(card)
    assert (table.monsters["wraith_1"], table.monsters["mummy"]) == (flier, "Swamp")


def test_it_moves_them_even_when_the_seal_holds():
    table = mythos(sealed=[ARKHAM], hands=[["elder_sign"]]).play("elder_sign").put("Swamp", "wraith_1")
    assert table.draw_mythos(RED_AT_THE_PARK).monsters == {"wraith_1": "Sky"}


# The last resorts.


def test_a_monster_from_an_empty_cup_wakes_the_last_old_one():
    table = mythos(modules="hills").put("Sentinel Hill", *IN_THE_CUP[1:]).resolve(Appear(place("Park")))
    assert not table.game.outcome
    assert table.resolve(Appear(place("Park"))).game.outcome == "cthulhu"


def test_at_terror_10_the_limit_is_lifted_and_twice_as_many_wake_it():
    table = crowded(2, in_town=8, outside=3).terrify(10).resolve(Appear(place("Park")))
    assert (census(table)["Park"], table.game.outcome) == (1, "")
    assert table.resolve(Appear(place("Park"))).game.outcome == "cthulhu"


def test_a_flier_from_the_hills_can_be_the_one_too_many():
    table = mythos(modules="hills", at="Church").put("Sentinel Hill", "wraith_1").terrify(10)
    table.put("Theater", *[name for name in IN_THE_CUP if name != "wraith_1"][:9])
    assert table.read_mythos(RED_AT_THE_PARK).game.outcome == "cthulhu"


# Emblems and the Mask.


@pytest.mark.parametrize("where", ["Swamp", "Sky", "Outskirts", "Whateley Farm"])
def test_a_seal_returns_the_monsters_of_its_emblem_from_anywhere(where):
    table = mythos(modules="hills", at="Park", hands=[[ARKHAM] * 4]).put(where, *IN_THE_CUP).do("seal")
    emblems = {name: RULES.deck(Monster)[name].emblem for name in IN_THE_CUP}
    assert set(emblems.values()) == {ARKHAM, INNSMOUTH, KINGSPORT, DUNWICH}
    assert set(table.monsters) == {name for name, emblem in emblems.items() if emblem != ARKHAM}
    assert table.sheet().trophies == 0


def test_the_beast_joins_the_cup_only_when_nyarlathotep_wakes():
    table = mythos(next_old_ones=["yig", "nyarlathotep"]).on_top(NO_GATE, "black_rain")
    assert ["beast" in cup(table.resolve(Awaken()).game) for _old_one in range(2)] == [False, True]


def test_without_the_module_there_is_no_mythos():
    assert Mythos.tag not in Table(modules="town scars otherworlds").state.parts
