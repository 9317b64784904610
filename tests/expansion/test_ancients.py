"""The Ancient Ones: their choice, what each does while it sleeps, and the final battle."""

import pytest

from game.engine.board import BLACK
from game.engine.state import Setup
from game.expansion.ancients.battle import successes_to_win
from game.expansion.ancients.cards import Ancients, ancient_in
from game.expansion.common.harm import Devour
from game.expansion.mythos.arrivals import Appear
from game.expansion.otherworlds.rules import Reach
from game.expansion.town.visits import Visit
from game.modules import rules_for
from game.rules.base import WINS, team_score
from game.rules.setup import BadSetup, deal
from game.rules.threats import Awaken
from tests.expansion.test_mythos import AT_THE_PARK, IN_THE_CUP, NO_GATE, TEAM
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, miskatonic, name_of, place

FOES = ABHOTH, GLAAKI, SHUDDE_MELL, TSATHOGGUA = "abhoth", "glaaki", "shudde_mell", "tsathoggua"
RULES = rules_for(miskatonic().board, ("ancients",))
# Each location that can be destroyed, and where its black arrow leads.
RUBBLE = {
    "Diner": "Junkyard",
    "Historic Inn": "Church",
    "Factory": "Boardwalk",
    "Market": "Great Hall",
    "University": "Police Station",
    "Boardwalk": "Docks",
    "Police Station": "Secret Lodge",
}


def against(foe, players=2, modules="", **details):
    details = {"leads": (0,) * players} | details
    return Table(*TEAM[:players], modules=f"ancients {modules}", foe=foe, **details).roll()


def ruined(*names, **details):
    table = against(SHUDDE_MELL, **details)
    table.ancients.rubble = [*map(place, names)]
    return table.resolve()


def battle(foe, players=2, **details):
    return against(foe, players, awake=6, **details).resolve(Awaken())


def fight_a_round(table, *faces):
    """With no lead spent, up to the next question of another kind."""
    table.roll(*faces).do("go_on")
    while table.asked == "rolled_check":
        table.do("go_on")
    return table


def fallen(table):
    return [member.away == "fallen" for member in table.state.team]


# The choice.


@pytest.mark.parametrize("foe", FOES)
def test_the_chosen_one_is_known_from_the_start_and_its_namesake_leaves_the_row(foe):
    for seed in range(12):
        state = deal(RULES, Setup(seed, modules=("ancients",), foe=foe))
        assert Ancients.of(state).card == f"ancient_{foe}"
        assert foe not in state.old_ones and len(set(state.old_ones)) == 7


def test_any_may_come_at_random():
    states = (deal(RULES, Setup(seed, modules=("ancients",))) for seed in range(24))
    assert {Ancients.of(state).card for state in states} == {f"ancient_{foe}" for foe in FOES}


@pytest.mark.parametrize(("modules", "foe"), [(("ancients",), "cthulhu"), (("mythos",), ABHOTH)])
def test_a_foe_that_the_game_does_not_have_is_refused(modules, foe):
    with pytest.raises(BadSetup, match=foe):
        deal(rules_for(miskatonic().board, modules), Setup(1, modules=modules, foe=foe))


# Abhoth.


def test_each_surge_puts_a_child_on_its_gate_whatever_the_limit():
    table = against(ABHOTH).put("Swamp", *IN_THE_CUP[:5]).draw_mythos(AT_THE_PARK)
    assert {name: at for name, at in table.monsters.items() if "child" in name} == {"child_1": "Park"}


def test_a_burst_brings_none():
    assert against(ABHOTH, sealed=[ARKHAM]).draw_mythos("veiled_stars").monsters == {"zealot": "Park"}


def test_with_all_three_out_it_is_2_terror_and_a_doom():
    table = against(ABHOTH).put("Swamp", "child_1", "child_2", "child_3").draw_mythos(AT_THE_PARK)
    assert (table.tracks.terror, table.tracks.doom) == (2, 1)


def test_a_child_stalks_has_toughness_3_and_can_return():
    table = against(ABHOTH, at=["Diner", "Church"]).put("Junkyard", "child_1").star(BLACK)
    assert (table.roll(6, 6).do("fight").monsters, table.sheet().stamina) == ({"child_1": "Diner"}, 3)
    assert table.roll(6).do("fight").monsters == {}
    assert table.draw_mythos(AT_THE_PARK).monsters["child_1"] == "Park"


# Glaaki.

KITS = ["withering lantern healing_stone prowling", "flesh_ward whiskey bone_flute scholarship"]


@pytest.mark.parametrize(
    ("servant", "lost", "leads"),
    [
        ("servant_1", {"withering", "flesh_ward"}, [3, 1]),
        ("servant_2", {"lantern", "whiskey"}, [3, 1]),
        ("servant_3", {"healing_stone", "bone_flute"}, [3, 1]),
        ("servant_4", set(), [1, 0]),
        ("servant_5", {"prowling", "scholarship"}, [3, 1]),
    ],
)
def test_each_servant_comes_to_a_gate_and_takes_its_toll_of_everyone(servant, lost, leads):
    table = against(GLAAKI, kits=KITS, leads=(3, 1)).roll(servant, place("Graveyard")).befall(terror=1)
    assert table.monsters == {servant: "Graveyard"}
    assert set(" ".join(KITS).split()) - {*table.kit(0), *table.kit(1)} == lost
    assert [sheet.leads for sheet in table.tracks.seats] == leads


def test_an_ally_discarded_by_its_owner_brings_one_too():
    table = against(GLAAKI, kits=["stray_dog"], sanity=[1]).do("use_gear")
    assert (table.sanity[0], len(table.monsters)) == (4, 1)


def test_a_servant_walks_has_toughness_2_and_never_returns():
    table = against(GLAAKI, at=["Secret Lodge", "University"]).befall(terror=1).star(BLACK)
    assert table.roll(6).do("fight").monsters == {"servant_1": "Secret Lodge"}
    table.roll(6).do("fight")
    assert sorted(table.befall(terror=5).monsters) == [f"servant_{number}" for number in (2, 3, 4, 5)]


def test_a_devouring_is_2_terror_and_a_retirement_none():
    table = against(GLAAKI, kits=["professor"]).resolve(Devour(0)).do("succeed", name="hunter")
    assert (table.tracks.terror, len(table.monsters)) == (2, 3)
    table = (
        against(GLAAKI, modules="scars", kits=["amnesia jinxed"]).do("retire").do("succeed", name="hunter")
    )
    assert table.tracks.terror == 0


# Shudde M'ell.


@pytest.mark.parametrize("name", RUBBLE)
def test_each_surge_destroys_a_location_and_pushes_its_occupants_out(name):
    table = against(SHUDDE_MELL, at=[name, name]).put(name, "colour_1").roll(place(name))
    table.draw_mythos(AT_THE_PARK)
    assert [*map(name_of, table.ancients.rubble)] == [name]
    assert (table.where(0), table.where(1), table.monsters["colour_1"]) == (RUBBLE[name],) * 3
    assert table.checks == []


def test_rubble_has_no_bus_stop_ability_or_encounters():
    table = ruined("Diner", at="Diner", hands=[[ARKHAM]]).having(trophies=1)
    assert not table.offers("bus")
    assert table.resolve(Visit(0)).asked == "take_action"


@pytest.mark.parametrize("role", ["detective", "athlete", "explorer"])
def test_rubble_costs_one_more_action_to_enter(role):
    table = Table(role, "doctor", modules="ancients newcomers", foe=SHUDDE_MELL)
    table.ancients.rubble = [place("University")]
    for kind in ("walk", "escort") if role == "explorer" else ("walk",):
        costs = {name_of(action.place): action.cost for action in table.resolve().offers(kind)}
        assert costs["University"] == costs["Cafe"] + 1


def test_a_free_ride_skips_a_ruined_stop_and_a_paid_one_does_not():
    table = ruined("Diner", hands=[[ARKHAM]])
    table.state.team[0].kit = ("rail_pass",)
    assert [(ride.cards, ride.cost) for ride in table.resolve().offers("bus", "Diner")] == [((ARKHAM,), 2)]


def test_with_no_token_left_to_turn_the_team_loses():
    table = ruined(*list(RUBBLE)[1:]).draw_mythos(AT_THE_PARK)
    assert (len(table.ancients.rubble), table.game.outcome) == (7, "")
    assert ruined(*RUBBLE).draw_mythos(AT_THE_PARK).game.outcome == "ruined"


# Tsathoggua.


def test_only_the_shops_keep_their_abilities():
    def has_ability(foe, name):
        table = against(foe, modules="hills", at=name, hands=[["mi_go_eye"]])
        return bool(table.having(money=9, trophies=1, leads=1, stamina=3).resolve(Visit(0)).offers("ability"))

    shops, others = ["Market", "Pawn Shop", "Secret Lodge"], ["Diner", "Train Station", "Harney Jones' Shack"]
    assert [name for name in shops + others if has_ability(ABHOTH, name)] == shops + others
    assert [name for name in shops + others if has_ability(TSATHOGGUA, name)] == shops


def test_the_hospital_and_the_church_still_cure():
    table = against(TSATHOGGUA, modules="scars", at=["Hospital", "Church"], kits=["jinxed", "amnesia"])
    assert table.having(stamina=1).offers("heal") and table.offers("cure_scar")
    assert table.next_turn(1).offers("cure_scar")


@pytest.mark.parametrize(("foe", "goal"), [(TSATHOGGUA, "Diner"), (ABHOTH, "Pawn Shop")])
def test_formless_spawn_stalk(foe, goal):
    assert (
        against(foe, at="Diner").put("Junkyard", "formless_spawn").star(BLACK).monsters["formless_spawn"]
        == goal
    )


# The battle.


@pytest.mark.parametrize("foe", FOES)
def test_the_last_place_begins_the_battle_and_each_seal_is_2_doom_and_a_die(foe):
    table = battle(foe, sealed=[ARKHAM, DUNWICH])
    ancient = ancient_in(table.game)
    assert (table.game.outcome, table.asked, table.ancients.doom) == ("", "muster", ancient.doom - 4)
    assert fight_a_round(table).checks == [(0, "fight", 5 + ancient.fight), (1, "fight", 4 + ancient.fight)]


def test_the_seals_give_no_dice_to_cast_a_spell():
    table = battle(SHUDDE_MELL, sealed=[ARKHAM, DUNWICH], kits=["withering"]).do("go_on")
    assert table.do("wield", cards=["withering"]).checks[0] == (0, "lore", 3)


def test_an_empty_cup_and_a_crowd_begin_it_at_once():
    table = against(ABHOTH, modules="hills").put("Sentinel Hill", *IN_THE_CUP)
    assert table.draw_mythos(NO_GATE).asked == "muster"
    table = against(ABHOTH).terrify(10).put("Swamp", *IN_THE_CUP[:9])
    assert table.resolve(Appear(place("Park"))).asked == "muster"


@pytest.mark.parametrize(
    ("foe", "revolver", "blade"), [(ABHOTH, 2, 2), (GLAAKI, 1, 4), (SHUDDE_MELL, 1, 2), (TSATHOGGUA, 2, 4)]
)
def test_each_defence_and_the_forging(foe, revolver, blade):
    table = battle(foe, kits=["revolver", "star_blade"])
    table.town.blessings.append("forged")
    fight = ancient_in(table.game).fight + 2
    assert fight_a_round(table).checks == [
        (0, "fight", 3 + fight + revolver),
        (1, "fight", 2 + fight + blade),
    ]


def test_4_players_against_10_doom_need_40_and_9_successes_remove_2_and_carry_1():
    table = battle(SHUDDE_MELL, 4, sealed=[ARKHAM, DUNWICH])
    table.ancients.doom = 10
    assert successes_to_win(table.game) == 40
    fight_a_round(table, *[6] * 9)
    assert (table.ancients.doom, table.ancients.carried) == (8, 1)
    assert (fight_a_round(table, 6, 6, 6).ancients.doom, table.ancients.carried) == (7, 0)


def test_the_last_token_wins_at_once_and_the_fallen_still_count_as_players():
    table = battle(SHUDDE_MELL, 3)
    sane = team_score(table.game)
    table.ancients.doom = 1
    assert not fight_a_round(table.resolve(Devour(2)), 6, 6).game.outcome
    table.events.clear()
    assert fight_a_round(table, 6).game.outcome in WINS
    assert (len(table.checks), table.seen("ancient_attacked"), team_score(table.game)) == (1, [], sane - 1)


def test_mythos_cards_in_play_are_discarded():
    table = (
        against(SHUDDE_MELL, awake=6).read_mythos("black_rain").read_mythos("long_chant").resolve(Awaken())
    )
    assert (table.mythos.environment, table.mythos.rumor, table.dice_in("fight")) == ("", "", 3)


def test_no_money_is_gained():
    table = battle(SHUDDE_MELL, kits=["heiress gravedigger disguise"])
    table.state.team[0].kit += ("sheldon_gang",)
    assert {action.kind for action in table.resolve().game.legal_actions()} == {"go_on"}
    assert (fight_a_round(table, 6).asked, table.sheet().money) == ("muster", 2)


@pytest.mark.parametrize("lost", [False, True])
def test_the_lost_are_devoured_and_not_replaced_but_those_in_a_world_fight(lost):
    table = against(SHUDDE_MELL, modules="otherworlds", awake=6, at="Park")
    table.worlds.encounters.clear()
    table.resolve(Reach(0, 1))
    if lost:
        table.befall(lost=1)
    assert fallen(table.resolve(Awaken())) == [lost, False]
    assert [seat for seat, _skill, _dice in fight_a_round(table).checks] == [0, 1][lost:]


def test_a_successor_who_is_on_the_way_fights():
    table = against(SHUDDE_MELL, awake=6).resolve(Devour(0)).do("succeed", name="hunter").resolve(Awaken())
    assert fight_a_round(table).checks[0] == (0, "fight", 4 + ancient_in(table.game).fight)


def test_a_clue_may_be_spent_as_a_lead_and_a_relic_may_not():
    table = battle(SHUDDE_MELL, hands=[[ARKHAM, "mi_go_eye"]], leads=(1, 0)).do("go_on")
    table.do("buy_die").do("buy_die", cards=[ARKHAM])
    dice = 3 + ancient_in(table.game).fight
    assert [count for seat, _skill, count in table.checks if not seat] == [dice, dice + 1, dice + 2]
    assert (table.hand(), table.sheet().leads, table.asked) == (["mi_go_eye"], 0, "muster")


def test_each_round_refreshes_gear_and_conditions():
    table = against(SHUDDE_MELL, awake=6, kits=["shining_prism"]).having(exhausted=("shining_prism",))
    table.town.conditions, table.town.exhausted = ["darkes_blessing"], ["darkes_blessing"]
    table.resolve(Awaken())
    for number in 1, 2:
        assert table.ancients.round == number
        table.do("go_on").do("reroll", name="shining_prism").do("reroll", name="darkes_blessing")


def test_abhoth_takes_three_of_anything_or_devours():
    table = battle(
        ABHOTH, 3, hands=[[ARKHAM], ["mi_go_eye"], [DUNWICH]], kits=["lantern", "", "nurse prowling"]
    )
    fight_a_round(table.having(0, leads=1, trophies=1).having(1, gate_trophies=1, leads=1).having(2, leads=1))
    table.do("tribute", name="trophies").do("give_up").do("discard")
    assert (table.sheet().leads, table.sheet().trophies, table.hand(), table.kit()) == (1, 0, [], [])
    table.do("discard").do("tribute", name="trophies")
    assert (fallen(table), table.ancients.round) == ([False, False, True], 2)


def test_glaaki_raises_terror_and_his_servants_take_their_toll_but_do_not_fight():
    table = fight_a_round(battle(GLAAKI, at="Park", kits=["flesh_ward"]))
    assert (table.tracks.terror, table.monsters, table.kit()) == (1, {"servant_1": "Park"}, [])
    assert (table.seen("monster_faced"), table.asked) == ([], "muster")


def test_at_terror_10_glaaki_devours_all():
    table = fight_a_round(battle(GLAAKI).terrify(8))
    assert fallen(table) == [False, False]
    assert fight_a_round(table).game.outcome == "devoured"


def test_shudde_mell_discards_the_unturned_tokens_and_then_devours_all():
    table = ruined(*list(RUBBLE)[2:], awake=6).resolve(Awaken())
    assert [fight_a_round(table).game.outcome for _round in range(3)] == ["", "", "devoured"]


def test_tsathoggua_takes_all_leads_and_then_a_trophy_and_a_card_or_devours():
    table = battle(TSATHOGGUA, 3, leads=(3, 2, 1), hands=[[ARKHAM, KINGSPORT], [INNSMOUTH], []])
    assert [sheet.leads for sheet in table.tracks.seats] == [0, 0, 0]
    fight_a_round(table.having(0, trophies=2).having(2, trophies=2)).do("discard", cards=[ARKHAM])
    assert (table.sheet().trophies, table.hand(), fallen(table)) == (1, [KINGSPORT], [False, True, True])
