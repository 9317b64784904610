"""The planner fights, sneaks, guards the vortices and plays the final battle."""

import pytest

from game.ai.advice import ADVISERS
from game.ai.planner import plan, prospects
from game.engine.records import Action
from game.expansion.ancients.attacks import Tribute
from game.expansion.ancients.battle import BeginBattle
from game.expansion.ancients.cards import Ancients
from game.expansion.hills.horror import HORROR
from game.expansion.hills.rules import Hills
from game.expansion.mythos.monsters import Mythos
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, place


def with_monsters(table, **places):
    Mythos.of(table.state).monsters |= {name: place(where) for name, where in places.items()}
    return table.resolve()


def battle_against(foe, *team, **details):
    table = Table(*team, modules="ancients", patient=True, **details)
    del table.state.effects[Ancients.of(table.state).card]
    Ancients.of(table.state).card = f"ancient_{foe}"
    table.state.effects[f"ancient_{foe}"] = 0
    return table.resolve(BeginBattle())


def first(table):
    return plan(table.game, 0).actions[0]


@pytest.mark.parametrize(
    ("role", "monster", "kind"), [("hunter", "ghoul_1", "fight"), ("reporter", "dark_young", "seal")]
)
def test_it_fights_what_it_can_kill_and_sneaks_past_the_rest(role, monster, kind):
    table = Table(role, "doctor", modules="mythos", at=["Park", "Docks"], hands=[[ARKHAM] * 5])
    assert first(with_monsters(table, **{monster: "Park"})).kind == kind


def test_it_takes_the_way_with_no_monster_on_it():
    # The University is two roads from the Secret Lodge, by the Park or by the Police Station.
    table = Table(
        "doctor",
        "driver",
        modules="mythos",
        at=["Secret Lodge", "Docks"],
        actions=3,
        cultists={"University": 3},
    )
    table.state.summoning_deck.sort(key=lambda card: card == place("University"))
    table.state.summoning_layers = [len(table.state.summoning_deck) - 1, 1]
    assert first(with_monsters(table, star_vampire="Police Station")) == Action("walk", place("Park"), cost=1)


def test_it_kills_a_monster_that_is_about_to_enter_a_vortex():
    table = Table("hunter", "doctor", modules="hills", at=["Bishop's Brook Bridge", "Docks"])
    found = plan(with_monsters(table, zealot="Village Commons").game, 0)
    assert [action.kind for action in found.actions] == ["walk", "fight"]
    assert found.intent.kind == "monster"


def test_it_goes_up_after_the_horror():
    table = Table("hunter", "doctor", modules="hills", at=["Bishop's Brook Bridge", "Docks"])
    Hills.of(table.state).tokens = 3
    actions = plan(with_monsters(table, dunwich_horror="Sentinel Hill").game, 0).actions
    assert actions[-1].name == HORROR.id


def test_it_leaves_a_spared_horror_alone(monkeypatch):
    for module in "hills", "mythos":
        monkeypatch.setattr(ADVISERS[module], "spared", (HORROR.id,))
    table = Table("hunter", "doctor", modules="hills", at=["Sentinel Hill", "Docks"])
    Hills.of(table.state).tokens = 3
    actions = plan(with_monsters(table, dunwich_horror="Sentinel Hill").game, 0).actions
    assert "fight" not in [action.kind for action in actions]


def test_it_hands_a_weapon_to_whoever_has_hands_for_it():
    table = battle_against(
        "abhoth",
        "hunter",
        "doctor",
        kits=["shotgun revolver fire_axe"],
        hands=[[ARKHAM] * 6] * 1 + [[DUNWICH] * 6],
    )
    assert (first(table).kind, first(table).other) == ("hand_over", 1)


def test_it_gives_up_a_relic_before_a_weapon_or_a_clue():
    table = battle_against("abhoth", "hunter", "doctor", kits=["shotgun"], hands=[["silver_key", ARKHAM]])
    assert first(table.resolve(Tribute(0, ("anything",)))).cards == ("silver_key",)


def test_seals_and_weapons_raise_its_hopes_of_the_battle():
    bare = battle_against("shudde_mell", "hunter", "doctor")
    armed = battle_against(
        "shudde_mell",
        "hunter",
        "doctor",
        kits=["shotgun", "star_blade"],
        sealed=[ARKHAM, INNSMOUTH, KINGSPORT],
    )
    assert prospects(bare.game) < 0.5 < prospects(armed.game)
