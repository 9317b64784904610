"""Where the Mythos, the hills and the Ancient Ones meet the other modules, and each other."""

import pytest

from game.engine.board import BLACK
from game.expansion.common.harm import Devour
from game.expansion.common.vocabulary import gain
from game.expansion.mythos.fights import LEADS_FOR_A_KILL
from game.expansion.otherworlds.rules import Reach
from game.expansion.town.visits import Happen
from game.rules.summoning import SummonCards
from game.rules.threats import Awaken, PlaceCultists
from game.rules.turn import EvilStirs
from tests.expansion.model import answer_plainly
from tests.expansion.test_ancients import GLAAKI, SHUDDE_MELL, against, battle, fallen, fight_a_round
from tests.expansion.test_hills import DEPOT, HEATH, hills, slain
from tests.expansion.test_mythos import AT_THE_PARK, NO_GATE, RED_AT_THE_PARK, census, crowded, drawn, mythos
from tests.expansion.test_mythos_monsters import facing
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, place


def order_of(table, *kinds):
    return [event.kind for event in table.seen(*kinds)]


def in_a_world(modules="mythos", **details):
    """Behind the Park, with no stories left there."""
    table = Table(modules=f"otherworlds {modules}", at=["Park", "Church"], leads=(0, 0), **details).roll()
    table.worlds.encounters.clear()
    return table.resolve(Reach(0, 1))


# Winning, and the price of a seal.


def test_a_burst_gate_must_be_sealed_again_to_win_and_gives_no_second_trophy():
    table = Table(modules="mythos", sealed=[ARKHAM, INNSMOUTH, KINGSPORT], at=["Old Mill", "Park"],
                  hands=[[DUNWICH] * 4, [KINGSPORT] * 2])  # fmt: skip
    assert not table.roll().draw_mythos(RED_AT_THE_PARK).do("seal").game.outcome
    assert table.next_turn(1).roll(6).do("seal").game.outcome == "sealed"
    assert [sheet.gate_trophies for sheet in table.tracks.seats] == [1, 0]


# Without the town, and with the Mythos.


def test_without_the_town_the_train_is_free_and_the_hills_have_no_stories():
    table = hills("Train Station").do("train")
    assert (table.where(), table.do("end").offers("encounter")) == (DEPOT, [])


def test_with_the_mythos_a_shoggoth_does_not_fight_back():
    table = facing(shoggoths=["Diner"]).do("defeat_shoggoth")
    assert (table.shoggoths, table.checks, table.sheet().stamina, table.sheet().trophies) == ([], [], 4, 1)


# Encounters.


@pytest.mark.parametrize(
    ("choice", "faces", "after"),
    [
        ("stand", [6, 6], (4, 1, 1 + LEADS_FOR_A_KILL)),
        ("stand", [6], (2, 0, 0)),
        ("flee", [6], (4, 0, 0)),
        ("flee", [], (2, 0, 0)),
    ],
)
def test_an_encounters_monster_comes_from_the_cup_and_never_stays(choice, faces, after):
    table = hills("Wizard's Hill", "hills town").on_top("meet_one_stone_too_many").resolve(Happen(0))
    sheet = table.roll("mummy", *faces).do("way").do(choice, name="mummy").sheet()
    assert (sheet.stamina, sheet.trophies, sheet.leads) == after
    assert (table.monsters, table.mythos.wounds, len(table.checks), table.asked) == ({}, {}, 1, "take_action")


def test_one_that_opens_a_gate_adds_doom_pulls_you_in_delayed_and_its_monster_stays():
    table = Table(
        modules="mythos town otherworlds", at=["Hospital", "Church"], sealed=[INNSMOUTH], leads=(0,)
    )
    table.worlds.encounters.clear()
    table.on_top("meet_the_knocking_in_the_morgue").resolve(Happen(0)).roll().do("way", other=0)
    assert (table.tracks.doom, table.sheet().delayed, table.worlds.areas[0]) == (1, True, 1)
    assert (table.monsters, any(table.state.sealed)) == ({"zealot": "Hospital"}, False)


def test_where_the_seal_holds_its_monster_comes_alone_and_does_not_stay():
    table = Table(
        modules="mythos town", at="Hospital", sealed=[INNSMOUTH], hands=[["elder_sign"]], leads=(0,)
    )
    table.play("elder_sign").on_top("meet_the_knocking_in_the_morgue").resolve(Happen(0)).roll()
    answer_plainly(table.do("way", other=0))
    assert (table.monsters, len(table.seen("ambushed")), table.state.sealed[INNSMOUTH]) == ({}, 1, True)


def test_no_encounter_moves_one_who_is_delayed():
    table = Table(modules="town", at="Secret Lodge").befall(delay=1).next_turn()
    table.on_top("meet_the_wrong_cupboard").do("end").do("encounter").do("way")
    assert (table.where(), len(table.seen("encountered"))) == ("Secret Lodge", 1)


# Chains.


def test_a_card_finishes_then_its_mythos_card_and_then_its_doom():
    table = mythos(cultists={"Train Station": 3}).on_top(NO_GATE, "black_rain")
    table.befall(gain(doom=3, cultists=1, leads=1))
    assert order_of(table, "awakened", "counted", "mythos_drawn") == [
        "awakened", "counted", "mythos_drawn", "awakened", "mythos_drawn",
    ]  # fmt: skip


def test_an_evil_stirs_finishes_before_the_mythos_card_of_its_old_one():
    table = mythos().on_top(NO_GATE).resolve(EvilStirs())
    kinds = ["awakened", "shoggoth_placed", "regrouped", "mythos_drawn"]
    assert order_of(table, *kinds) == kinds


def test_a_summoning_card_finishes_before_the_mythos_card_of_its_ritual():
    table = mythos(summons=["University"], cultists={"University": 3}, shoggoths=["Wharf"])
    table.put("Boardwalk", "zealot").on_top(NO_GATE).resolve(SummonCards(1))
    kinds = ["awakened", "shoggoth_moved", "monster_moved", "mythos_drawn"]
    assert order_of(table, *kinds) == kinds


def test_an_old_one_finishes_before_the_mythos_card_of_the_next():
    table = mythos(next_old_ones=["dagon", "yig"], cultists={"Park": 3}).on_top(NO_GATE, "black_rain")
    assert order_of(table.resolve(Awaken()), "awakened", "cultist_placed", "mythos_drawn") == [
        *["awakened"] * 2, *["cultist_placed"] * 3, *["mythos_drawn"] * 2,
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("card", "last"), [(EvilStirs(), "regrouped"), (SummonCards(1), "awakened")], ids=["stirs", "star"]
)
def test_a_card_finishes_before_the_hand_limit_of_a_scar_lets_relics_be_played(card, last):
    table = Table(modules="scars", at=["Graveyard", "Church"], sanity=[1], hands=[[ARKHAM] * 5 + ["mi_go_eye"]],
                  summons=["University"], shoggoths=["Wharf", "Park"])  # fmt: skip
    table.on_top("amnesia").roll("delirious").resolve(card).do("take_scar")
    assert (table.asked, len(table.seen(last))) == ("hand_limit", 1)


def test_a_mythos_card_finishes_before_the_ritual_of_its_doom():
    table = (
        crowded(2, in_town=5, outside=6).terrify(2).befall(doom=2).on_top(NO_GATE).draw_mythos(AT_THE_PARK)
    )
    assert order_of(table, "monster_turned_away", "environment_began", "ritual") == [
        *["monster_turned_away"] * 4, "environment_began", "ritual", "environment_began",
    ]  # fmt: skip
    assert drawn(table) == [AT_THE_PARK, NO_GATE]


def test_all_monsters_move_before_the_ritual_of_a_vortex():
    table = hills().put("Village Commons", "ghoul_1").put("Boardwalk", "zealot").terrify(2).befall(doom=2)
    kinds = ["vortex_entered", "monster_moved", "ritual"]
    assert order_of(table.on_top(NO_GATE).star(BLACK), *kinds) == kinds


def test_a_mythos_card_goes_on_when_it_devours_the_active_investigator():
    table = Table(modules="mythos scars", kits=["jinxed"]).having(stamina=1).on_top("jinxed")
    table.draw_mythos("hailstones").do("take_scar").do("succeed", name="hunter")
    assert (table.sheet(0).stamina, table.sheet(1).stamina) == (4, 3)


def test_no_relic_is_played_within_a_mythos_card():
    table = crowded(2, in_town=3, hands=[["mi_go_eye"], ["silver_key"]]).draw_mythos(AT_THE_PARK)
    assert {action.kind for action in table.game.legal_actions()} == {"surge_to"}


# Forced moves, and shops.


@pytest.mark.parametrize(
    ("terror", "shop", "out"),
    [(2, "Market", "Great Hall"), (5, "Pawn Shop", "Factory"), (8, "Secret Lodge", "Diner")],
)
def test_a_closing_shop_pushes_out_along_the_black_arrow_with_no_sneak_check(terror, shop, out):
    table = facing("zealot", modules="mythos town", at=[shop, shop]).terrify(terror).befall(terror=1)
    assert (table.where(0), table.where(1), table.checks) == (out, out, [])
    assert table.do("walk", shop).where() == shop


def test_a_monsters_knockout_leaves_no_encounter():
    table = facing("mummy", modules="mythos town", sealed=[INNSMOUTH]).having(stamina=2).do("fight")
    assert (table.where(), table.do("end").offers("encounter")) == ("Hospital", [])


def test_nobody_retires_after_a_seal_that_a_monster_foiled():
    table = facing("zealot", modules="mythos scars", at="Park", hands=[[ARKHAM] * 4], kits=["amnesia jinxed"])
    assert table.offers("retire") and not table.do("seal").offers("retire")


# A cultist where none may stand, and getting home.


@pytest.mark.parametrize(("sanity", "after"), [(4, 3), (0, 0)])
def test_a_cultist_in_the_hills_costs_a_sanity_if_any_is_left(sanity, after):
    table = hills(HEATH, sanity=[sanity]).read_mythos("strangers")
    assert (table.sanity[0], table.cultists) == (after, {})


def test_a_choice_with_no_option_is_skipped():
    table = hills([HEATH, HEATH], sanity=[1, 1], next_old_ones=["atlach_nacha"]).on_top(NO_GATE)
    assert (table.resolve(Awaken()).sanity, table.read_mythos("posse").asked) == ([1, 1], "take_action")


def test_only_the_train_home_is_free_to_the_penniless():
    table = hills(DEPOT, "hills town").having(money=0).do("train")
    assert (table.where(), table.offers("train")) == ("Train Station", [])


def test_the_silver_key_and_the_lost_reach_the_hills():
    table = hills(hands=[["silver_key"]]).play("silver_key").do("key", "Whateley Farm")
    assert (table.where(), table.sheet().leads) == ("Whateley Farm", 1)
    table = in_a_world("hills").befall(lost=1).next_turn().do("end")
    assert len(table.destinations("key")) == 24 + 4 + 9
    assert table.do("key", HEATH).where() == HEATH


# Other Worlds and successors.


def test_entering_a_world_is_leaving_and_needs_a_sneak_check():
    table = facing("zealot", modules="mythos otherworlds", at="Park").do("enter_world")
    assert (table.away(), table.tracks.doom, table.sheet().stamina) == ("", 0, 3)


def test_nothing_on_the_board_reaches_one_who_is_in_a_world():
    table = in_a_world().put("Park", "zealot").put("Sky", "wraith_1").put("University", "rat_thing_1")
    table.put("Diner", "colour_1").roll(6).star(BLACK).read_mythos("hailstones").read_mythos("break_in")
    assert (table.sanity[0], table.sheet().stamina) == (4, 4)
    assert census(table) == {"Secret Lodge": 1, "Sky": 1, "Police Station": 1, "Diner": 1}
    table.put("Park", "mummy")
    assert not table.offers("fight") and table.do("go_deeper").checks == []


def test_no_condition_reaches_one_who_is_in_a_world():
    table = in_a_world("town", hands=[[ARKHAM], [DUNWICH]]).having(stamina=2)
    table.town.conditions = ["cooks_gratitude", "coded_messages"]
    assert table.next_turn(1).offers("meal") + table.offers("cipher") == []


def test_the_sheldon_gang_has_no_job_in_a_world():
    assert in_a_world("town", kits=["sheldon_gang"]).next_turn().asked == "take_action"


def test_one_who_is_in_a_world_is_no_company_to_the_paranoid():
    table = in_a_world("scars", kits=["", "paranoia"])
    table.state.team[1].place = place("Park")
    assert table.next_turn(1).sanity == [4, 4]


def test_one_who_is_lost_in_their_own_turn_still_misses_the_next():
    table = in_a_world("scars").befall(lost=1).end_turn()
    assert (table.state.active, table.away()) == (1, "lost")


def test_a_successor_has_no_power_before_arriving():
    table = Table(modules="newcomers scars", cultists={"Cafe": 3}).resolve(Devour(0))
    assert table.do("succeed", name="singer").resolve(PlaceCultists(place("Cafe"))).state.awake == 1


def test_a_burst_pulls_in_whoever_stands_on_the_gate():
    table = Table(modules="mythos otherworlds", at=["Church", "Park"], sealed=[ARKHAM]).roll()
    table.worlds.encounters.clear()
    table.draw_mythos(RED_AT_THE_PARK)
    assert (table.worlds.areas, table.sheet(1).delayed, table.monsters) == ([0, 1], True, {"zealot": "Park"})


def test_no_monster_hunts_or_waits_for_a_successor():
    table = Table(modules="mythos", at="Church").resolve(Devour(0)).do("succeed", name="hunter")
    table.put("Sky", "wraith_1").put("Train Station", "zealot").star(BLACK)
    assert table.monsters == {"wraith_1": "Sky", "zealot": "University"}


# Walks.


@pytest.mark.parametrize(
    ("sanity", "ends"),
    [
        (4, {"Junkyard", "Secret Lodge", "Police Station", "Park"}),
        (0, {"Junkyard", "Police Station", "Park"}),
    ],
)
def test_a_two_road_walk_stops_at_a_monster(sanity, ends):
    table = facing(team=("driver", "doctor"), sanity=[sanity]).put("Junkyard", "zealot")
    assert table.destinations("walk") == ends


def test_it_may_go_round_one():
    table = facing(team=("driver", "doctor"), at="University").put("Park", "zealot")
    assert "Secret Lodge" in table.destinations("walk")


@pytest.mark.parametrize(
    ("faces", "places", "stamina"),
    [
        ([], ["Diner", "Diner"], [3, 4]),
        ([6], ["Junkyard", "Diner"], [4, 3]),
        ([6] * 4, ["Junkyard", "Junkyard"], [4, 4]),
    ],
)
def test_a_passenger_sneaks_for_themselves(faces, places, stamina):
    table = facing("zealot", team=("explorer", "doctor"), modules="mythos newcomers", at=["Diner", "Diner"])
    answer_plainly(table.roll(*faces).do("escort", "Junkyard"))
    assert [table.where(0), table.where(1)] == places
    assert [sheet.stamina for sheet in table.tracks.seats] == stamina


def test_the_athlete_loses_her_free_walk_to_a_failed_check():
    table = facing("zealot", team=("athlete", "doctor"), modules="mythos newcomers")
    assert table.do("walk", "Junkyard", cost=0).offers("walk", "Junkyard", cost=1)


def test_the_soldiers_free_blow_is_for_cultists_and_the_musician_still_rolls_for_a_monster():
    table = facing(
        "wraith_1", team=("soldier", "musician"), modules="mythos newcomers", at=["Diner", "Diner"]
    )
    assert table.do("fight", cost=1).next_turn(1).do("fight").rolls == [(0, "monster"), (1, "monster")]


# Monsters.


def test_only_the_summoning_steps_star_moves_them():
    table = mythos(next_old_ones=["hastur"], summons_bottom=["Docks"]).put("Boardwalk", "zealot")
    assert answer_plainly(table.on_top(NO_GATE).resolve(Awaken())).monsters == {"zealot": "Boardwalk"}


def test_the_bells_do_not_send_spawn_away():
    table = against(GLAAKI).put("Pawn Shop", "servant_1", "zealot").read_mythos("bells")
    assert table.monsters == {"servant_1": "Pawn Shop"}


def test_the_forging_is_no_help_in_sneaking_past_the_horror():
    table = facing("dunwich_horror", modules="hills town")
    table.town.blessings.append("forged")
    assert table.do("walk", "Junkyard").checks == [(0, "sneak", 3)]


def test_a_paranoid_victor_over_the_horror_takes_no_ally():
    piles = {action.name for action in slain(modules="hills town scars", kits=["paranoia"]).offers("search")}
    assert piles == {"relic", "common", "unique", "spell", "skill"}


def test_the_elder_sign_does_not_keep_them_out():
    table = mythos(sealed=[ARKHAM], hands=[["elder_sign"]], at="Church").play("elder_sign")
    assert table.put("Cafe", "zealot").star(BLACK).monsters == {"zealot": "Train Station"}


@pytest.mark.parametrize("spawn", ["child_1", "servant_1", "dunwich_horror"])
def test_spawn_have_sneak_0_damage_1_and_no_emblem(spawn):
    table = facing(spawn, modules="hills ancients").do("walk", "Junkyard")
    assert (table.checks, table.sheet().stamina) == ([(0, "sneak", 3)], 3)
    table.befall(close_gate=1).do("close_gate", "Park").befall(close_gate=1).do("close_gate", "Hospital")
    table.befall(close_gate=1).do("close_gate", "Graveyard").befall(close_gate=1)
    assert (table.game.outcome, table.monsters) == ("sealed", {spawn: "Diner"})


# The final battle.


def test_only_the_tables_doom_counts_and_draws_summoning_and_rituals_stop():
    table = against(GLAAKI, awake=6, at="Market").terrify(2).befall(doom=2).resolve(Awaken())
    doom = table.ancients.doom
    table.events.clear()
    fight_a_round(fight_a_round(table))
    assert (table.ancients.doom, table.ancients.round, table.tracks.terror) == (doom, 3, 4)
    assert table.seen("drew", "flipped", "ritual", "mythos_drawn", "moved") == []


def test_the_battle_drops_whatever_was_still_to_resolve():
    table = against(SHUDDE_MELL, awake=6, deck=["evil_stirs", "evil_stirs"]).do("end").do("pass").end_turn()
    assert (table.asked, len(table.seen("evil_stirs")), table.shoggoths) == ("muster", 1, [])


def test_relics_are_only_cards_even_at_the_hand_limit():
    table = battle(SHUDDE_MELL, hands=[["mi_go_eye"], [ARKHAM] * 7])
    assert not table.offers("relic")
    table.do("trade", cards=["mi_go_eye"])
    assert {action.kind for action in table.game.legal_actions()} == {"discard"}


def test_a_card_changes_hands_once_a_round_at_any_distance():
    table = battle(SHUDDE_MELL, at=["Park", "Swamp"], hands=[[KINGSPORT]], kits=["lantern nurse"])
    table.do("trade").do("hand_over")
    assert (table.hand(1), table.kit(1), len(table.game.legal_actions())) == ([KINGSPORT], ["lantern"], 1)
    assert fight_a_round(table).do("trade").do("hand_over").hand(0) == [KINGSPORT]


def test_a_refresh_heals_nothing_and_spells_must_be_cast_again():
    table = battle(SHUDDE_MELL, kits=["withering"], sanity=[2]).having(stamina=1)
    for face in 6, 1:
        table.do("go_on").roll(face).do("wield", cards=["withering"])
    mine = [(skill, dice) for seat, skill, dice in table.checks if not seat]
    assert [skill for skill, _dice in mine] == ["lore", "fight"] * 2
    assert (mine[1][1] - mine[3][1], table.sanity[0], table.sheet().stamina) == (2, 2, 1)


def test_the_first_player_strikes_first():
    assert [seat for seat, _skill, _dice in fight_a_round(battle(SHUDDE_MELL, active=1)).checks] == [1, 0]


def test_the_team_loses_only_when_all_are_devoured():
    table = battle(SHUDDE_MELL, hands=[[ARKHAM]], kits=["lantern"]).resolve(Devour(0))
    assert (fallen(table), table.game.outcome, table.hand(), table.kit()) == ([True, False], "", [], [])
    assert table.resolve(Devour(1)).game.outcome == "devoured"


def test_glaaki_feeds_on_the_lost_as_the_battle_begins():
    table = in_a_world("ancients", foe=GLAAKI, awake=6).befall(lost=1).resolve(Awaken())
    assert (fallen(table), table.tracks.terror, len(table.monsters)) == ([True, False], 2, 2)
    assert (table.asked, table.game.question.seat) == ("muster", 1)


@pytest.mark.parametrize("role", ["detective", "reporter"])
def test_bus_tokens_need_no_stop_and_so_work_on_rubble(role):
    table = Table(role, "doctor", modules="ancients", foe=SHUDDE_MELL, at="Diner", kits=["bus_tokens"])
    table.ancients.rubble.append(place("Diner"))
    table.resolve().do("use_gear")
    assert table.destinations("key") == {"Train Station", "Factory", "Market", "Historic Inn"}
