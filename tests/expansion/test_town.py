from random import Random

import pytest
from attrs import evolve

from game.ai.hidden import redealt
from game.engine.game import Game
from game.engine.state import Setup
from game.expansion.common.doom import RaiseTerror
from game.expansion.common.vocabulary import check
from game.expansion.town.gear import Gear, Town
from game.expansion.town.visits import Happen, Visit
from game.expansion.town.vocabulary import shop
from game.modules import rules_for
from game.rules import deal
from game.rules.threats import Awaken, Ritual
from game.rules.turn import EvilStirs
from game.text.modules.town import gear_rule
from tests.expansion.model import answer_plainly, expected, visible
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, miskatonic, place

GEAR = rules_for(miskatonic().board, ("betrayal",)).deck(Gear)


def town(kit="", *team, modules="town", conditions=(), **details):
    table = Table(*team, modules=modules, kits=[kit], **details).roll()
    table.town.conditions = list(conditions)
    return table.resolve()


def attack(*cards):
    return sum(GEAR[card].attack for card in cards)


def dice(table):
    return [(event.name, len(event.cards)) for event in table.seen("checked")]


def test_after_the_actions_an_encounter_or_the_ability_but_not_both():
    table = town(at="Docks").do("end")
    assert [action.kind for action in table.game.legal_actions()] == ["encounter", "ability", "pass"]
    assert table.do("ability").state.active == 1


@pytest.mark.parametrize("sealed", [[], [ARKHAM]])
def test_no_encounter_on_an_open_gate(sealed):
    assert (town(at="Park", sealed=sealed).do("end").asked == "visit") == bool(sealed)


def test_an_encounter_that_moves_you_finishes_and_gives_one_more_once_a_turn():
    table = town(at="Historic Inn").on_top("meet_the_room_with_the_odd_corner", "meet_a_paid_volunteer")
    table.resolve(Happen(0)).do("way", other=0)
    assert (table.where(), table.sanity[0], table.game.question.card) == (
        "University",
        3,
        "meet_a_paid_volunteer",
    )
    table.do("way").do("walk", "Park").do("walk", "Secret Lodge").on_top("meet_the_wrong_cupboard")
    assert (table.resolve(Happen(0)).do("way").where(), table.asked) == ("Woods", "take_action")


def test_a_way_with_a_price_needs_it_in_full():
    table = town().having(money=0).on_top("meet_the_3_10").resolve(Happen(0))
    assert len(table.offers("way")) == 1


def test_a_shop_shows_three_sells_one_and_puts_the_rest_under():
    wares = ["lantern", "shotgun", "motorcycle"]
    table = town().having(money=GEAR["lantern"].price).on_top(*wares).befall(shop("common"))
    assert [action.name for action in table.game.legal_actions()] == ["lantern"]
    assert table.do("buy").town.deck("common").cards[:2] == wares[1:]
    assert (table.kit(), table.sheet().money, table.game.revealed) == (["lantern"], 0, False)


def test_a_shop_that_leaves_no_choice_has_still_revealed_its_cards():
    assert town(patient=False).having(money=0).befall(shop("common")).game.revealed


def test_a_fresh_deal_keeps_what_was_seen_and_hides_the_rest():
    table = town(modules="town scars otherworlds").having(money=9).resolve(Happen(0))
    table.befall(shop("common"))
    twins = [redealt(table.game, Random(seed)) for seed in range(6)]
    for twin in twins:
        assert twin.legal_actions() == table.game.legal_actions()
        assert Town.of(twin.state).encounters[0] == table.town.encounters[0]
    assert len({Town.of(twin.state).deck("common").cards[-1] for twin in twins}) > 1
    table.on_top("jinxed", "mania", "oracle", "meet_grist", "meet_yesterday")
    assert redealt(table.game, Random(0)).state == twins[0].state


def test_two_hands_with_a_handless_weapon_on_top():
    table = town("revolver star_blade fire_axe brass_knuckles")
    best = sorted(map(attack, ("revolver", "star_blade", "fire_axe")))[1:]
    assert table.dice_in("fight") == 3 + sum(best) + attack("brass_knuckles")


@pytest.mark.parametrize("casts", [True, False])
def test_a_spell_fills_its_hand_for_one_fight_whether_or_not_it_works(casts):
    table = town("withering shotgun revolver").having(leads=0).roll(6 if casts else 1).befall(check("fight"))
    table.do("wield", cards=["withering", "revolver"])
    assert dice(table) == [("lore", 3), ("fight", 3 + attack("revolver") + attack("withering") * casts)]
    assert table.befall(check("fight")).do("wield", cards=["shotgun"]).sheet().wielded == ()
    assert dice(table)[-1] == ("fight", 3 + attack("shotgun"))


@pytest.mark.parametrize(("face", "stamina"), [(6, 4), (1, 1)])
def test_flesh_ward_stops_the_loss_of_a_failed_fight_if_it_is_cast(face, stamina):
    table = town("flesh_ward", at="Cafe", shoggoths=["Cafe"]).having(leads=0).do("defeat_shoggoth")
    assert table.roll(face).do("shield").sheet().stamina == stamina


def test_items_and_money_pass_freely_once_a_turn_and_nothing_else_does():
    table = town("lantern withering professor boxing rail_pass")
    assert {action.name for action in table.offers("hand_over")} == {"lantern", "withering"}
    table.do("hand_over", name="lantern").do("pay", seat=1, name="2")
    assert (table.kit(1), table.sheet().money, table.sheet(1).money, table.state.actions) == (
        ["lantern"],
        4,
        0,
        4,
    )
    assert not table.offers("pay") + table.offers("hand_over", name="lantern")
    assert not table.do("walk", "Cafe").offers("hand_over")
    assert not town("lantern").befall(check("fight")).offers("hand_over")


def test_giving_away_what_raised_the_hand_limit_lowers_it_at_once():
    assert len(town("pallid_mask", sanity=[3], hands=[[ARKHAM] * 8]).do("hand_over").hand()) == 7


@pytest.mark.parametrize("betrayal", [False, True])
def test_the_setup_shows_eleven_allies_and_deals_a_task_each(betrayal):
    modules = ("town", "betrayal")[: 1 + betrayal]
    rules = rules_for(miskatonic().board, modules)
    game = Game(rules, deal(rules, Setup(3, 4, modules=modules)))
    [shown] = [event.cards for event in game.advance() if event.kind == "allies_shown"]
    assert list(shown) == sorted(Town.of(game.state).deck("ally").cards)
    assert len(shown) == 11
    for member in game.state.team:
        [task] = member.kit
        assert GEAR[task].errand and not GEAR[task].is_mission
    assert ("winning_team" in Town.of(game.state).deck("unique").cards) == betrayal


def test_an_exhausted_item_stays_so_in_new_hands():
    table = town("motorcycle", at=["Train Station", "Cafe"]).do("use_gear").do("key", "Cafe").do("hand_over")
    assert table.sheet(1).exhausted == ("motorcycle",)


def test_a_power_that_follows_a_deed_serves_once_a_turn_as_its_card_says():
    table = town("disguise", cultists={"Train Station": 3}).do("defeat_cultist").do("defeat_cultist")
    assert (table.sheet().money, table.next_turn().do("defeat_cultist").sheet().money) == (3, 4)
    assert "Once a turn, when" in gear_rule("disguise")


def test_an_exhausted_ally_keeps_its_bonus_and_refreshes_on_its_owners_turn():
    table = town("heiress").do("use_gear")
    assert table.dice_in("sneak") == 3 + GEAR["heiress"].bonus["sneak"]
    assert table.next_turn(1).sheet().exhausted
    assert table.next_turn(0).offers("use_gear")


@pytest.mark.parametrize(("level", "name"), [(3, "Market"), (6, "Pawn Shop"), (9, "Secret Lodge")])
def test_terror_discards_an_ally_and_closes_a_shop_pushing_everyone_out(level, name):
    table = town(at=name).having(money=9)
    table.tracks.terror = level - 1
    answer_plainly(table.resolve(RaiseTerror()))
    assert len(table.town.deck("ally").cards) == 10
    assert name not in (table.where(0), table.where(1))
    assert not table.do("walk", name).resolve(Visit(0)).offers("ability")


def test_an_awakening_raises_terror_only_with_the_town():
    assert town().resolve(Awaken()).tracks.terror > 0
    assert Table(modules="scars").resolve(Awaken()).tracks.terror == 0


@pytest.mark.parametrize(("modules", "doom"), [("town", 1), ("scars", 0)])
def test_evil_stirs_adds_a_doom_only_with_the_town(modules, doom):
    table = Table(modules=modules).resolve(EvilStirs())
    assert (table.state.awake, table.tracks.doom) == (1, doom)


# Tasks and Missions.


def end_actions_at(table, name):
    """The other seat's relic holds the turn before its draw."""
    table.state.team[0].place = place(name)
    table.resolve().do("end")
    return table


def on_errand(name, kit="", **details):
    hands = [[ARKHAM] * 4, ["mi_go_eye"]]
    table = town(f"{name} {kit}", modules="betrayal", hands=hands, discards=[DUNWICH] * 2, **details)
    return table.having(money=5, leads=5, trophies=5)


def done(name, kit="", **details):
    table, errand = on_errand(name, kit, **details), GEAR[name].errand
    for stop in errand.stops:
        assert name in table.kit()
        end_actions_at(table, stop)
        if errand.sacrifice:
            table.having(stamina=4).next_turn().do("sacrifice")
            while table.asked in ("give_up", "forfeit"):
                table._record(table.game.apply(table.game.legal_actions()[0]))
        elif stop != errand.stops[-1]:
            table.next_turn()
    assert (name not in table.kit(), table.tracks.feats) == (True, 1)
    return table


@pytest.mark.parametrize(
    ("name", "gains"),
    [
        ("parcel_round", {"money": 5}),
        ("lost_letters", {"clues": 2}),
        ("grave_rubbings", {"leads": 3}),
        ("missing_lodger", {}),
        ("evidence", {"cultists": -3}),
    ],
)
def test_each_task_pays(name, gains):
    crowd = {"Wharf": 3, "Old Mill": 1}
    before, table = visible(on_errand(name, cultists=crowd)), done(name, cultists=crowd)
    while table.asked == "banish":
        table._record(table.game.apply(table.game.legal_actions()[0]))
    after = visible(table)
    for counter in "money", "clues", "leads", "cultists":
        assert after[counter] - before[counter] == gains.get(counter, 0)
    assert after["kit"] == ({} if gains else {"ally": 1})


def test_stops_go_in_order_and_giving_the_card_away_wipes_them():
    first, second, _third = GEAR["parcel_round"].errand.stops
    table = end_actions_at(on_errand("parcel_round", at=first), second)
    assert table.town.progress == {}
    assert end_actions_at(table.next_turn(), first).town.progress == {"parcel_round": 1}
    assert table.next_turn().do("hand_over").town.progress == {}


def test_no_stop_is_made_when_the_actions_are_ended_for_you():
    assert on_errand("parcel_round").befall(lose_turn=1).next_turn().do("end").town.progress == {}


def test_an_open_gate_cannot_be_visited(monkeypatch):
    errand = GEAR["parcel_round"].errand
    monkeypatch.setattr(GEAR["parcel_round"], "errand", type(errand)(("Park", "Cafe"), ()))
    assert end_actions_at(on_errand("parcel_round"), "Park").town.progress == {}
    assert end_actions_at(on_errand("parcel_round", sealed=[ARKHAM]), "Park").town.progress


@pytest.mark.parametrize(
    "name", ["counter_rite", "oracle", "cleansing_fire", "binding_chain", "great_banishing"]
)
def test_a_missions_stop_takes_its_sacrifice_next_turn_if_you_are_still_there(name):
    errand = GEAR[name].errand
    table = end_actions_at(on_errand(name), errand.stops[0])
    assert table.town.progress == {}
    before = visible(table.next_turn())
    assert visible(table.do("sacrifice")) == expected(before, errand.sacrifice)
    assert table.town.progress == {name: 1}
    end_actions_at(table, errand.stops[1]).state.team[0].place = place("Cafe")
    assert table.next_turn().asked == "take_action"


def test_no_sacrifice_is_made_on_a_gate_that_has_opened_since(monkeypatch):
    monkeypatch.setattr(GEAR["oracle"], "errand", evolve(GEAR["oracle"].errand, stops=("Park", "Diner")))
    table = end_actions_at(on_errand("oracle", sealed=[ARKHAM]), "Park")
    assert table.town.arrived == ["oracle"]
    assert table.befall(open_gate=1).next_turn().asked == "take_action"


def test_the_counter_rite_cancels_one_ritual():
    table, ritual = done("counter_rite"), Ritual(place("Park"), "shoggoth")
    assert [table.resolve(ritual).state.awake for _ritual in range(2)] == [0, 1]


def test_the_oracle_gives_five_leads():
    assert done("oracle").sheet().leads == 10


def test_the_cleansing_fire_clears_one_town():
    assert done("cleansing_fire", cultists={"Cafe": 3, "Swamp": 1, "Diner": 1}).do(
        "cleanse", "Old Mill"
    ).cultists == {"Diner": 1}


def test_the_forging_takes_other_items_and_gives_two_dice_against_shoggoths():
    table = done("forging", "lantern camera dynamite", shoggoths=["Docks"])
    assert (table.kit(), table.dice_in("fight")) == ([], 3)
    assert dice(table.do("defeat_shoggoth")) == [("fight", 3 - 1 + 2)]


def test_the_binding_chain_holds_the_seals_and_takes_a_clue_off_the_next():
    table = done("binding_chain", sealed=[KINGSPORT]).befall(open_gate=1)
    assert table.state.sealed[KINGSPORT]
    table.state.team[0].place = place("Park")
    assert table.resolve().do("seal", name="").hand() == [ARKHAM]
    assert table.town.blessings == ["chained"]


def test_the_great_banishing_removes_every_shoggoth():
    assert done("great_banishing", shoggoths=["Cafe", "Diner"]).shoggoths == []


def test_the_last_door_seals_a_gate_and_devours():
    table = done("last_door").do("close_gate", "Park")
    assert (table.state.sealed[ARKHAM], table.asked) == (True, "succession")
    assert done("last_door", sealed=[INNSMOUTH, KINGSPORT, DUNWICH]).game.outcome == "sealed"


def test_the_winning_team_takes_four_allies_who_give_no_benefit_as_they_go():
    table = done("winning_team", "stray_dog professor medium cabbie", sanity=[1])
    assert (table.game.outcome, table.kit(), table.sanity[0]) == ("betrayal", [], 1)


# Conditions and memberships.


def test_conditions_start_face_down():
    assert Table(modules="town").town.conditions == []


def test_darkes_blessing_is_one_reroll_a_round_for_anyone():
    table = town(conditions=["darkes_blessing"]).befall(check("lore"), seat=1).do("reroll").do("go_on")
    assert not table.next_turn(1).befall(check("lore")).offers("reroll")
    assert table.next_turn(0).befall(check("lore")).offers("reroll")


def test_a_round_of_the_conditions_begins_with_the_first_player_whatever_their_seat():
    table = town(conditions=["darkes_blessing"], active=1).befall(check("lore")).do("reroll").do("go_on")
    assert not table.next_turn(0).befall(check("lore")).offers("reroll")
    assert table.next_turn(1).befall(check("lore")).offers("reroll")


def test_the_cooks_gratitude_feeds_someone_in_arkham():
    table = town(
        "",
        "detective",
        "doctor",
        "hunter",
        conditions=["cooks_gratitude"],
        at=["Cafe", "Park", "Diner"],
        sanity=[2, 2, 0],
    )
    table.having(2, stamina=1)
    assert {(meal.seat, meal.name) for meal in table.offers("meal")} == {(1, "sanity"), (2, "stamina")}
    assert (table.do("meal", seat=1).sanity[1], table.offers("meal")) == (3, [])
    assert table.next_turn().do("meal", seat=2).sheet(2).stamina == 2


def test_coded_messages_trade_one_clue_at_any_distance():
    table = town(conditions=["coded_messages"], at=["Cafe", "Docks"], hands=[[ARKHAM] * 2]).do("cipher")
    assert (table.hand(1), table.state.actions, table.offers("cipher")) == ([ARKHAM], 3, [])


def test_half_of_an_odd_purse_is_rounded_in_your_favour():
    assert town().having(money=5).befall(half_money=1).sheet().money == 3


def test_rare_books_give_a_clue_at_the_great_hall():
    table = town(conditions=["rare_books"], at="Woods", discards=[ARKHAM] * 2)
    assert not table.offers("read_books")
    table.do("walk", "Great Hall").do("read_books")
    assert (table.hand(), table.state.actions, table.offers("read_books")) == ([ARKHAM], 2, [])


def test_a_relic_paid_for_the_books_is_not_played():
    table = town(at="Great Hall", hands=[["mi_go_eye"]]).resolve(Visit(0)).do("ability")
    assert (table.town.conditions, table.state.effects, table.rolls) == (["rare_books"], {}, [])


def test_the_rail_pass_is_one_free_ride_a_turn_from_the_station():
    table = town("rail_pass")
    assert table.destinations("bus") == {"Diner", "Factory", "Market", "Historic Inn"}
    assert not table.do("bus", "Historic Inn").offers("bus")
    assert not table.do("walk", "Church").do("walk", "Cafe").do("walk", "Train Station").offers("bus")


def test_the_rail_pass_gives_no_second_ride_in_a_turn():
    table = town("rail_pass", hands=[[DUNWICH]]).do("bus", "Historic Inn").do("bus", "Train Station")
    assert (table.offers("bus"), len(table.next_turn().offers("bus"))) == ([], 4)


@pytest.mark.parametrize(
    ("face", "after"), [(5, (8, "Train Station", False)), (4, (3, "Police Station", True))]
)
def test_the_sheldon_gang(face, after):
    table = town("sheldon_gang").having(money=6, leads=0).roll(face).next_turn().do("heist")
    assert (table.sheet().money, table.where(), table.sheet().delayed) == after
