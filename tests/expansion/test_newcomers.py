import pytest

from game.expansion.common.sheets import TRAINING
from game.rules.threats import Awaken, PlaceCultists, Ritual, Roll
from tests.table import ARKHAM, DUNWICH, Table, name_of, place

NEWCOMERS = ("penitent", "psychic", "musician", "explorer", "singer", "soldier", "athlete", "handyman")
SIDES = pytest.mark.parametrize("sanity", [3, 0], ids=["sane", "insane"])


def newcomer(role, sanity=3, modules="", **details):
    return Table(role, "doctor", modules=f"newcomers {modules}", sanity=[sanity], **details).roll()


@pytest.mark.parametrize("role", NEWCOMERS)
def test_skills_total_9_and_insanity_costs_an_action(role):
    assert sum(TRAINING[role]) == 9
    assert [newcomer(role, sanity).next_turn().state.actions for sanity in (3, 0)] == [4, 3]


@SIDES
def test_the_penitent_prays_after_each_awakening(sanity):
    table = newcomer("penitent", sanity, cultists={"Diner": 1}, next_old_ones=["dagon"], active=1).resolve(
        Awaken()
    )
    far = {"Hospital", "Graveyard", "Old Mill"} if sanity else set()
    assert table.destinations("burn_cultist") == {"Diner", "Park"} | far
    assert "Diner" not in table.do("burn_cultist", "Diner").cultists
    assert (table.sanity[0], table.asked) == (4 if sanity else 0, "take_action")


@SIDES
def test_the_psychic_sees_three_cards_once_a_turn(sanity):
    top = ["Cafe", "Diner", "Wharf"]
    table = newcomer("psychic", sanity, summons=top, actions=3).do("foresee")
    assert table.game.revealed
    assert [*map(name_of, table.game.question.places(table.game))] == top
    assert table.destinations("bury") == (set(top) if sanity else set())
    deck = [*map(name_of, (table.do("bury", "Diner") if sanity else table.do("pass")).state.summoning_deck)]
    assert (deck[0], deck[-2:]) == ("Diner", ["Wharf", "Cafe"]) if sanity else deck[-3:] == top[::-1]
    assert (table.state.actions, table.offers("foresee")) == (2, [])


@SIDES
def test_the_musician_and_the_die(sanity):
    table = newcomer("musician", sanity, at=["Park", "Cafe"], shoggoths=["Hospital"]).do("gate", "Hospital")
    assert table.rolls == ([] if sanity else [(0, "gate"), (0, "shoggoth")])
    assert table.roll("paranoid").resolve(Roll(0, "relic")).cultists == {"Hospital": 2 if sanity else 1}


@SIDES
def test_the_explorer_takes_someone_along_who_rolls_for_themselves(sanity):
    table = newcomer("explorer", sanity, shoggoths=["Cafe"], actions=3).do("escort", "Cafe")
    assert (table.where(0), table.where(1), table.state.actions) == ("Cafe", "Cafe", 2)
    assert table.rolls == [(0, "shoggoth"), (1, "shoggoth")]
    assert not table.do("walk", "Church").offers("escort")


@SIDES
def test_the_sane_explorer_stops_one_point_a_turn(sanity):
    table = (
        newcomer("explorer", sanity, at=["Docks", "Cafe"])
        .roll("psychotic", "delirious")
        .resolve(Roll(1, "gate"))
    )
    if sanity:
        table.do("shield")
    assert table.resolve(Roll(1, "gate")).sanity[1] == (2 if sanity else 1)


def test_the_explorer_stops_stamina_too():
    assert newcomer("explorer", modules="scars").befall(seat=1, stamina=-2).do("shield").sheet(1).stamina == 3


@SIDES
def test_the_singer_cancels_one_ritual_of_a_fourth_cultist(sanity):
    table, fourth = (
        newcomer("singer", sanity, cultists={"Cafe": 3}, hands=[[ARKHAM] * 4]),
        PlaceCultists(place("Cafe")),
    )
    assert table.resolve(Ritual(place("Park"), "shoggoth")).state.awake == 1
    assert table.resolve(fourth).do("pass").state.awake == 2
    assert table.resolve(fourth).do("sing").state.awake == 2
    assert len(table.hand()) == (4 if sanity else 2)
    assert table.resolve(fourth).state.awake == 3


def test_the_insane_singer_needs_her_two_cards():
    table = newcomer("singer", 0, cultists={"Cafe": 3}, hands=[[ARKHAM]])
    assert table.resolve(PlaceCultists(place("Cafe"))).state.awake == 1


@SIDES
def test_the_soldier(sanity):
    table = newcomer("soldier", sanity, "scars", at="Cafe", cultists={"Cafe": 3}, actions=3)
    assert bool(table.offers("walk")) == bool(sanity)
    assert table.do("defeat_cultist").state.actions == 3
    assert table.offers("walk")
    assert table.do("defeat_cultist").state.actions == 2
    assert not table.befall(delay=1).sheet().delayed


@SIDES
def test_the_athlete(sanity):
    table = newcomer("athlete", sanity, "scars", hands=[[ARKHAM]], kits=["jinxed"], actions=3)
    assert bool(table.offers("bus")) == bool(sanity)
    assert [table.do("walk", to).state.actions for to in ("Cafe", "Church")] == [3, 2]
    table.on_top("jinxed").befall(stamina=-4).do("take_scar")
    assert (table.kit(), table.where(), table.sheet().stamina) == (["jinxed"], "Hospital", 4)


@pytest.mark.parametrize("role", ["athlete", "reporter"])
@SIDES
def test_tokens_and_a_pass_are_no_use_to_one_who_takes_no_bus(role, sanity):
    table = newcomer(role, sanity, "town", kits=["bus_tokens rail_pass"])
    assert bool(table.offers("use_gear")) == bool(table.offers("bus")) == bool(sanity)


@SIDES
@pytest.mark.parametrize("active", [0, 1])
def test_the_handyman_trades_clues_of_any_town(sanity, active):
    table = newcomer("handyman", sanity, hands=[[DUNWICH], [DUNWICH]], active=active)
    assert table.offers("trade", seat=0, cost=1)
    assert bool(table.offers("trade", seat=1)) == bool(sanity)
