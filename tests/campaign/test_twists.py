"""Each twist and boon does what its text says."""

import pytest
from attrs import evolve

from game.campaign.course import Result
from game.rules.base import CLUES_OF_A_TOWN, Relic
from game.twists.pages import Pages
from game.twists.sleepwalker import Sleepwalker
from game.twists.tide import Tide
from tests.campaign.playing import chapter, course_of, dealt
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, base_rules, name_of, place

COAST = Tide, "Docks", "Wharf", "Swamp"
WAY = Sleepwalker, "Market", "Wharf", "Graveyard"


def test_a_page_is_a_clue_of_its_town_for_one_action():
    table = Table("doctor", "driver", at="Cafe", twist=(Pages, "Cafe", "Diner"), actions=2).do("take_page")
    pages = Pages.of(table.state)
    assert (table.hand(), table.state.actions) == ([DUNWICH], 1)
    assert (pages.places, pages.tally) == ([place("Diner")], 1)
    assert not table.offers("take_page")


def test_a_cultist_guards_a_page():
    table = Table(at="Diner", twist=(Pages, "Diner"), cultists={"Diner": 1})
    assert not table.offers("take_page")
    assert table.do("defeat_cultist").offers("take_page")


def test_a_page_counts_against_the_hand_limit():
    table = Table(at="Diner", twist=(Pages, "Diner"), hands=[[DUNWICH] * 7])
    assert table.do("take_page").asked == "hand_limit"


def test_only_a_page_under_three_cultists_burns():
    table = Table(twist=(Pages, "Diner", "Swamp"), cultists={"Diner": 3, "Swamp": 2}).end_turn()
    pages = Pages.of(table.state)
    assert (pages.places, pages.tally, table.state.discards) == ([place("Swamp")], 0, [ARKHAM])


def test_waves_go_round_the_coast_and_land_a_cultist_where_nobody_stands():
    table = Table(at=["Wharf", "Wharf"], twist=COAST, summons=["Park", "Diner", "Cafe", "Church"])
    table.end_turn().end_turn()
    assert [table.cultists.get(name) for name in COAST[1:]] == [1, None, None]
    assert Tide.of(table.state).tally == 1
    table.end_turn().end_turn()
    waves = [(event.kind, name_of(event.place)) for event in table.seen("wave_broke", "wave_held")]
    assert waves[2:] == [("wave_broke", "Swamp"), ("wave_broke", "Docks")]


def test_a_wave_on_three_cultists_completes_a_ritual():
    assert Table(twist=COAST, cultists={"Docks": 3}).end_turn().state.awake == 1


def test_a_boat_joins_any_two_places_of_the_coast_for_one_action_and_no_card():
    table = Table(at="Docks", twist=COAST, hands=[[KINGSPORT]], actions=2)
    assert table.destinations("bus", name="boat") == {"Wharf", "Swamp"}
    table.do("bus", "Swamp")
    assert (table.where(), table.hand(), table.state.actions) == ("Swamp", [KINGSPORT], 1)
    assert not Table(twist=COAST).offers("bus", name="boat")


def test_the_surveyor_walks_one_place_a_turn_unless_someone_is_with_her():
    table = Table(at=["Diner", "Wharf"], twist=WAY)
    for _ in range(2):
        assert name_of(Sleepwalker.of(table.end_turn().state).place) == "Wharf"


@pytest.mark.parametrize(("sealed", "left", "lost"), [([], [], 1), ([KINGSPORT], ["Graveyard"], 0)])
def test_she_is_lost_only_through_an_open_gate_and_only_once(sealed, left, lost):
    table = Table(twist=WAY, sealed=sealed).end_turn().end_turn().end_turn()
    walker = Sleepwalker.of(table.state)
    assert ([*map(name_of, walker.places)], walker.tally, table.state.awake) == (left, 1 - lost, lost)


@pytest.mark.parametrize(
    ("at", "sanity", "costs"), [("Market", 4, [1]), ("Wharf", 4, []), ("Market", 0, [2])]
)
def test_beside_her_any_clue_is_traded_at_its_usual_cost(at, sanity, costs):
    table = Table("detective", "doctor", at=at, twist=WAY, hands=[[INNSMOUTH]], sanity=[sanity])
    assert [action.cost for action in table.offers("trade")] == costs


def with_boon(folder, boon, **changes):
    """The same deal without the boon and with it."""
    course = course_of(folder, chapter(), chapter(**changes))
    results = [(Result("sealed", True, False, 1, 1, (), boon=name),) for name in ("", boon)]
    return [dealt(evolve(course, progress=evolve(course.progress, results=some))).state for some in results]


@pytest.mark.parametrize(("held", "asked"), [(6, "take_action"), (7, "hand_limit")])
def test_the_satchel_holds_an_eighth_card(held, asked):
    assert Table(boons=["satchel"], hands=[[DUNWICH] * held]).end_turn().asked == asked


def test_the_night_watch_thins_the_two_largest_crowds(tmp_path):
    crowds = [sorted(filter(None, state.cultists)) for state in with_boon(tmp_path, "night_watch")]
    assert crowds == [[1, 1, 2, 2, 3, 3], [1, 1, 2, 2, 2, 2]]


def test_the_milk_train_gives_each_first_turn_two_more_actions(tmp_path):
    plain, early = with_boon(tmp_path, "milk_train")
    assert early.actions == plain.actions + 2
    table = Table("driver", "detective", boons=["milk_train"])
    assert [table.end_turn().state.actions for _ in range(2)] == [6, 4]


def test_the_rest_cure_fills_everyones_sanity(tmp_path):
    states = with_boon(tmp_path, "rest_cure", position={"sanity": [1, 3]})
    assert [[member.sanity for member in state.team] for state in states] == [[1, 3], [4, 4]]


@pytest.mark.parametrize("taken", [0, 8])
def test_the_reliquary_gives_the_first_player_a_relic_however_few_are_left(tmp_path, taken):
    gifts = list(base_rules().deck(Relic))[:taken]
    plain, rich = with_boon(tmp_path, "reliquary", position={"hands": [gifts[:2], gifts[2:]]})
    assert [len(rich.team[seat].hand) - len(plain.team[seat].hand) for seat in range(2)] == [1, 0]
    assert rich.team[0].hand[len(gifts[:2])] in base_rules().deck(Relic)


@pytest.mark.parametrize(("boons", "sanity"), [([], 2), (["hip_flask"], 3)])
def test_the_hip_flask_makes_psychotic_delirious(boons, sanity):
    table = Table(boons=boons, shoggoths=["University"], dice=["psychotic"])
    assert table.do("walk", "University").sanity[0] == sanity


@pytest.mark.parametrize(("role", "actions"), [("doctor", 2), ("doctor", 5), ("hunter", 2)])
def test_with_silver_shot_a_shoggoth_takes_two_actions_at_most(role, actions):
    table = Table(role, "driver", boons=["silver_shot"], shoggoths=["Train Station"], actions=actions)
    cost = min(action.cost for action in table.offers("defeat_shoggoth"))
    assert cost == (1 if role == "hunter" else 2)
    assert not table.do("defeat_shoggoth", cost=cost).shoggoths


def test_the_bells_give_one_sanity_to_each_who_is_sane():
    team = "doctor", "driver", "hunter", "reporter"
    table = Table(*team, at="Park", boons=["church_bells"], hands=[[ARKHAM] * 5], sanity=[1, 0, 3, 4])
    assert table.do("seal").sanity == [2, 0, 4, 4]


def test_the_theodolite_spares_the_roll_for_a_gate_and_no_other():
    table = Table(at="Park", boons=["theodolite"], shoggoths=["Graveyard"])
    assert table.do("gate", "Graveyard").rolls == [(0, "shoggoth")]


def test_pages_come_out_of_their_towns_clues(tmp_path):
    state = dealt(course_of(tmp_path, chapter(twist={"name": "pages", "places": ["Diner", "Park"]}))).state
    elsewhere = state.deck + state.boxed + [card for member in state.team for card in member.hand]
    assert elsewhere.count(ARKHAM) == CLUES_OF_A_TOWN - 2
