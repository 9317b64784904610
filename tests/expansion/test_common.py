"""The common rules, and their rows of the table of meetings."""

import pytest

from game.expansion.common.doom import RaiseTerror
from game.expansion.common.vocabulary import check, gain, monster
from game.expansion.town.gear import Gear
from game.rules.base import team_score
from game.rules.threats import Awaken, CultistsJoin, LoseSanity, Roll
from game.rules.turn import Draw
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table

TRAINING = {
    "detective": (3, 3, 3), "doctor": (2, 3, 4), "driver": (3, 4, 2), "hunter": (4, 3, 2),
    "magician": (2, 3, 4), "occultist": (2, 3, 4), "reporter": (2, 4, 3),
}  # fmt: skip


def common(*team, modules="otherworlds", **details):
    return Table(*team, modules=modules, **details).roll()


def doomed(*team, sanity=(1,), **details):
    """One ordeal from being devoured."""
    return common(*team, sanity=sanity, **details).having(stamina=1)


def devoured(table):
    return table.befall(ordeal=1).do("succeed", name="reporter")


def shown(table):
    return ["".join(event.cards) for event in table.seen("checked")]


@pytest.mark.parametrize("role", TRAINING)
def test_skills(role):
    table = common(role, "doctor" if role != "doctor" else "hunter")
    assert tuple(map(table.dice_in, ("fight", "sneak", "lore"))) == TRAINING[role]


@pytest.mark.parametrize(("modules", "money"), [("town", 2), ("scars", 0), ("otherworlds", 0)])
def test_what_everyone_starts_with(modules, money):
    sheet = common(modules=modules).sheet(1)
    assert (sheet.stamina, sheet.money, sheet.leads) == (4, money, 1)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_5_or_a_6_passes(face):
    table = common().having(leads=0).roll(1, face).befall(check("lore", -1, gain(trophies=1)))
    assert (shown(table), table.sheet().trophies) == ([f"1{face}"], face >= 5)
    assert table.game.revealed


def test_each_lead_buys_a_die_even_with_none_to_start_with():
    table = common().having(leads=2).roll(2, 5).befall(check("lore", -5, gain(trophies=1)))
    table.do("buy_die").do("buy_die")
    assert (shown(table), table.sheet().leads, table.sheet().trophies) == (["", "2", "25"], 0, 1)


def test_a_reroll_takes_every_die_so_far_bought_ones_too():
    table = common(modules="town", kits=["shining_prism"]).roll(1, 2, 3, 4, 2, 2, 2, 6)
    assert shown(table.befall(check("lore")).do("buy_die").do("reroll")) == ["123", "1234", "2226"]


def test_once_a_seal_two_leads_stand_in_for_one_clue():
    assert not common(at="Park", hands=[[ARKHAM] * 2]).having(leads=4).offers("seal")
    assert not common(at="Park", hands=[[ARKHAM] * 3]).offers("seal")
    table = common(at="Park", hands=[[ARKHAM] * 3]).having(leads=3).do("seal")
    assert (table.hand(), table.sheet().leads, table.sheet().gate_trophies) == ([], 1, 1)


def test_knocked_out():
    table = common(modules="town", kits=["lantern revolver whiskey professor"]).having(leads=5)
    table.befall(stamina=-4).do("give_up", name="lantern")
    assert table.kit() == ["professor", "revolver", "whiskey"]
    assert (table.where(), table.sheet().stamina, table.sheet().leads) == ("Hospital", 1, 3)
    assert [action.kind for action in table.game.legal_actions()] == ["end"]


def test_one_action_at_the_hospital_heals_even_while_its_gate_is_open():
    table = common(at="Hospital").having(stamina=1).do("heal")
    assert (table.sheet().stamina, table.state.actions) == (4, 3)
    assert not common().having(stamina=1).offers("heal")


def test_the_devoured_keep_only_trophies_and_the_successor_arrives_next_turn():
    table = doomed(modules="town", at="Docks", hands=[[ARKHAM, "mi_go_eye"]], kits=["lantern rail_pass"])
    table.having(trophies=2, gate_trophies=1, leads=5, money=7, delayed=True).befall(ordeal=1)
    assert {action.name for action in table.offers("succeed")} == TRAINING.keys() - {"detective", "doctor"}
    sheet = table.do("succeed", name="reporter").sheet()
    assert (table.hand(), table.kit(), table.sanity[0], table.away()) == ([], [], 4, "arriving")
    assert (sheet.trophies, sheet.gate_trophies, sheet.leads, sheet.money, sheet.stamina) == (2, 1, 1, 2, 4)
    assert not table.offers("walk")
    assert len(table.end_turn().hand()) == 2
    assert len(table.seen("flipped")) == 2
    assert (table.next_turn().where(), table.away()) == ("Train Station", "")
    assert table.offers("walk")


def test_one_effect_that_would_take_both_devours_the_insane_too():
    assert doomed(sanity=(0,)).befall(ordeal=1).asked == "succession"


def test_two_effects_in_a_row_do_not_devour():
    table = doomed().befall(sanity=-1, stamina=-1)
    assert (table.state.team[0].role, table.where(), table.sanity[0]) == ("detective", "Hospital", 0)


@pytest.mark.parametrize("maximum", ["most_sanity", "most_stamina"])
def test_a_maximum_of_0_devours(maximum, monkeypatch):
    table = common(modules="town", kits=["", "pallid_mask"], sanity=[4, 3])
    monkeypatch.setitem(table.game.rules.deck(Gear)["pallid_mask"].bonus, maximum, -4)
    assert table.do("hand_over").asked == "succession"


def test_with_no_successor_the_team_loses():
    table = doomed()
    table.tracks.gone = list(TRAINING.keys() - {"detective", "doctor"})
    assert table.befall(ordeal=1).game.outcome == "devoured"


def test_a_successor_counts_as_sane_and_makes_no_roll():
    table = devoured(doomed(sanity=[1, 0])).resolve(Roll(0, "evil_stirs"), CultistsJoin(0), LoseSanity(0))
    assert (table.game.outcome, table.rolls, table.sanity, table.cultists) == ("", [], [4, 0], {})


def test_what_was_to_befall_the_devoured_spares_the_successor_but_not_the_team():
    table = doomed().befall(gain(ordeal=1, leads=3, delay=1) + check("lore") + gain(doom=1))
    table.do("succeed", name="reporter")
    assert (table.sheet().leads, table.sheet().delayed, shown(table), table.tracks.doom) == (1, False, [], 1)


def test_the_shoggoths_fight_comes_before_the_hand_limit():
    table = common(at="Docks", shoggoths=["Docks"], hands=[[ARKHAM] * 7]).do("defeat_shoggoth")
    assert table.asked == "rolled_check"
    assert table.do("go_on").asked == "hand_limit"


@pytest.mark.parametrize(("face", "stamina"), [(5, 4), (4, 1)])
def test_a_shoggoth_dies_either_way_but_failing_costs_3_stamina(face, stamina):
    table = common(at="Docks", shoggoths=["Docks"]).having(leads=0).roll(face).do("defeat_shoggoth")
    assert (table.shoggoths, table.sheet().stamina, table.sheet().trophies) == ([], stamina, 1)


@pytest.mark.parametrize(("face", "stamina", "trophies"), [(5, 4, 1), (4, 3, 0)])
def test_an_encounters_monster_is_one_fight_check(face, stamina, trophies):
    table = common().having(leads=0).roll(face).befall(monster(0, 1))
    assert (table.sheet().stamina, table.sheet().trophies, len(shown(table))) == (stamina, trophies, 1)


def test_a_delay_bars_every_move_of_one_turn_and_does_not_add_up():
    table = common(modules="town otherworlds", at="Park", hands=[["silver_key"]], kits=["motorcycle"])
    assert table.befall(gain(delay=1) * 2).offers("walk")
    assert {action.kind for action in table.next_turn().game.legal_actions()}.isdisjoint(
        {"walk", "gate", "enter_world", "relic", "use_gear"}
    )
    assert table.next_turn().offers("walk")


def test_a_lost_turn_skips_refresh_actions_and_encounter_but_not_the_cards():
    table = common(modules="town", kits=["heiress"]).do("use_gear").befall(lose_turn=1).next_turn()
    assert (table.sheet().exhausted, table.offers("walk")) == (("heiress",), [])
    assert (len(table.end_turn().hand()), len(table.seen("flipped")), table.state.active) == (2, 2, 1)


def test_a_cost_is_not_a_loss():
    table = common(modules="town", kits=["painter priest whiskey"]).do("use_gear", name="painter")
    assert (table.asked, table.sanity[0]) == ("take_action", 3)
    assert not common(modules="town", kits=["painter"], sanity=[1]).offers("use_gear")


def test_no_relic_is_played_until_a_card_has_finished():
    table = common(hands=[[ARKHAM] * 6 + ["song_of_kadath"]], discards=[ARKHAM] * 2)
    table.befall(relic=1, clues=2, sanity=-1)
    assert (table.asked, len(table.hand()), table.sanity[0]) == ("hand_limit", 10, 3)


@pytest.mark.parametrize(("doom", "left", "rituals"), [(2, 2, 0), (3, 0, 1), (7, 1, 2)])
def test_every_third_doom_is_a_ritual_after_its_card(doom, left, rituals):
    table = common().befall(doom=doom, leads=1)
    assert table.tracks.doom == left
    assert [e.kind for e in table.seen("counted", "ritual", "awakened")] == [
        "counted",
        *["ritual", "awakened"] * rituals,
    ]


def test_a_card_within_a_card_does_not_hasten_the_ritual():
    table = common(at=["Park", "Cafe"], sealed=[ARKHAM])
    table.tracks.doom, table.worlds.behind = 2, sorted(table.worlds.behind)
    table.on_top("meet_the_last_beach").befall(open_gate=1, leads=1)
    assert (table.asked, table.sheet().leads, table.state.awake) == ("meet", 2, 0)
    assert table.do("way").state.awake == 1


@pytest.mark.parametrize(("level", "doom"), [(1, 0), (3, 1), (6, 1), (9, 1), (10, 0), (11, 1)])
def test_terror_adds_doom_at_3_6_9_and_past_10(level, doom):
    table = common()
    table.tracks.terror = level - 1
    table.resolve(RaiseTerror())
    assert (table.tracks.terror, table.tracks.doom) == (min(10, level), doom)


def test_the_score():
    table = (
        common(sealed=[ARKHAM, DUNWICH], awake=2).having(gate_trophies=1, trophies=4).having(1, trophies=3)
    )
    table.tracks.terror, table.tracks.feats = 5, 3
    assert team_score(table.game) == 13 - 2 + 1 + 2 - 5 + 2 + 3


def test_the_score_pools_the_teams_trophies():
    assert team_score(common().having(trophies=2).having(1, trophies=1).game) == 13 + 2 + 1


def test_a_broken_seal_costs_two_clues_of_any_town_and_earns_no_trophy():
    table = common(
        "doctor",
        "hunter",
        modules="scars",
        at="Park",
        sealed=[ARKHAM],
        sanity=[0],
        cultists={"Diner": 2},
        hands=[[DUNWICH, KINGSPORT]],
    )
    table.befall(open_gate=1).do("seal")
    assert (table.sanity[0], table.cultists, table.sheet().gate_trophies) == (4, {"Diner": 1}, 0)


def test_all_four_gates_must_be_sealed_at_once():
    table = common(
        modules="scars",
        at=["Park", "Old Mill"],
        sealed=[ARKHAM, INNSMOUTH, KINGSPORT],
        hands=[[], [DUNWICH] * 5],
        active=1,
    )
    assert not table.befall(open_gate=1).do("seal").game.outcome


def test_after_every_discount_one_real_clue_is_paid():
    table = common(modules="scars", at="Park", sealed=[ARKHAM], hands=[[DUNWICH, "mi_go_eye"]]).having(
        leads=2
    )
    table.befall(open_gate=1).play("mi_go_eye")
    assert [(action.cards, action.name) for action in table.offers("seal")] == [((DUNWICH,), "")]


def test_yig_and_the_discounts_add_up():
    table = common(modules="town otherworlds", at="Park", awake=["yig"], hands=[[ARKHAM] * 3 + [DUNWICH]])
    table.worlds.explored[0], table.town.blessings = True, ["cheap_seal"]
    assert table.resolve().do("seal").hand() == [ARKHAM] * 2


def test_alien_carving_reopens_actions_that_were_cut_short_but_gives_no_encounter():
    table = common(modules="town", hands=[["alien_carving"]]).befall(stamina=-4).play("alien_carving")
    assert table.state.actions == 3
    assert table.do("walk", "Factory").do("end").asked == "take_action"
    assert table.state.active == 1


def test_alien_carving_is_of_no_use_to_a_successor():
    assert not devoured(doomed(hands=[[], ["alien_carving", "silver_key"]])).offers("relic")


def test_regained_sanity_does_not_reopen_actions_that_were_ended():
    table = common(sanity=[0], hands=[["song_of_kadath"]]).befall(stamina=-4).play("song_of_kadath")
    table.do("soothe")
    assert (table.sanity[0], table.offers("walk"), table.state.actions) == (4, [], 0)


def test_the_insane_magician_owes_no_trick_once_knocked_out():
    table = common("magician", "doctor", sanity=[0], hands=[["mi_go_eye"]])
    assert not table.offers("end")
    assert table.befall(stamina=-4).offers("end")


def test_free_actions_remain_when_madness_has_taken_a_spent_action():
    table = common("athlete", "doctor", modules="newcomers town", kits=["heiress"], sanity=[1], actions=0)
    assert table.befall(sanity=-1).state.actions == -1
    assert table.do("use_gear").do("walk", "Cafe").state.actions == -1
    assert not table.offers("walk")


def test_the_warded_box_stops_the_sanity_die_and_no_other():
    table = common(
        modules="scars", at="Docks", shoggoths=["Woods"], kits=["hysteria"], hands=[["warded_box"]]
    )
    table.play("warded_box").do("walk", "Woods").do("defeat_shoggoth")
    assert (table.rolls, shown(table)) == ([], ["11"])  # Fight 3, less 1.


def test_atlach_nacha_and_shudde_mell_pass_over_a_successor():
    table = devoured(doomed(next_old_ones=["atlach_nacha", "shudde_mell"])).resolve(Awaken())
    assert table.game.question.seat == 1
    assert table.do("take_cultist").resolve(Awaken()).sanity == [4, 1]


def test_atlach_nachas_sanity_is_a_price_that_nothing_softens():
    table = common("explorer", "doctor", modules="newcomers scars", next_old_ones=["atlach_nacha"])
    assert table.resolve(Awaken()).do("lose_sanity").do("lose_sanity").sanity == [3, 3]


def test_shudde_mells_loss_can_be_softened():
    table = common("explorer", "doctor", modules="newcomers", next_old_ones=["shudde_mell"]).resolve(Awaken())
    assert table.do("lose_sanity", seat=1).do("shield").do("lose_sanity", seat=1).do(
        "lose_sanity", seat=1
    ).sanity == [4, 2]


def test_shudde_mell_takes_no_more_than_the_team_had():
    table = common(modules="scars", sanity=[1, 0], next_old_ones=["shudde_mell"]).on_top("mania")
    assert table.resolve(Awaken()).do("take_scar").sanity == [4, 0]


def test_the_rest_of_an_evil_stirs_outlasts_its_drawer():
    table = common(modules="scars", sanity=[1], kits=["mania"], deck=["evil_stirs"]).on_top("mania")
    table.roll("delirious").resolve(Draw()).do("take_scar").do("succeed", name="hunter")
    assert (table.state.awake, len(table.shoggoths), table.state.active) == (1, 1, 1)
