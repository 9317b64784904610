"""Every card's effect, against the model."""

from collections import Counter

import pytest

from game.engine.hooks import Module
from game.expansion.common.effects import BadCard, Effect
from game.expansion.common.encounters import Encounter, Way, encounter
from game.expansion.common.vocabulary import check, gain
from game.expansion.otherworlds.rules import Reach
from game.expansion.town.gear import Errand, Gear, Power
from game.expansion.town.visits import ABILITIES, Happen, Visit
from game.modules import rules_for
from tests.expansion.model import (
    CONDITIONS,
    ELSEWHERE,
    answer_plainly,
    dice_for,
    expected,
    outcomes,
    reach_of,
    roomy_table,
    visible,
)
from tests.table import ARKHAM, Table, miskatonic

RULES = rules_for(miskatonic().board, ("newcomers", "scars", "otherworlds", "betrayal"))
GEAR, ENCOUNTERS = RULES.deck(Gear), RULES.deck(Encounter)
WORLDS = ("another_time", "lost_carcosa")
SKILLS = ("fight", "sneak", "lore")


def gear_where(test):
    cards = [card for card in GEAR.values() if test(card)]
    return pytest.mark.parametrize("card", cards, ids=[card.id for card in cards])


def powers(*moments):
    return gear_where(lambda card: card.power and card.power.moment in moments)


def holding(card, at="Train Station", **details):
    return roomy_table(at, card.id, **details)


def checks_made(table):
    return [(event.name, len(event.cards)) for event in table.seen("checked")]


@pytest.mark.parametrize(
    ("card", "index"),
    [
        pytest.param(card, index, id=f"{card.id}-{index}")
        for card in ENCOUNTERS.values()
        for index in range(len(card.ways))
    ],
)
def test_each_way_of_each_encounter(card, index):
    way = card.ways[index]
    for effects, checks in outcomes(way.effects):
        on = CONDITIONS - {effect.name for effect in effects if effect.amount > 0}
        if card.where in WORLDS:
            table = roomy_table("Park", modules="town otherworlds", sealed=[], conditions=on)
            table.worlds.behind.sort(key=lambda world: world != card.where)
            table.on_top(card.id).resolve(Reach(0, 1))
        else:
            table = roomy_table(card.where, conditions=on).on_top(card.id).resolve(Happen(0))
        assert table.game.question.card == card.id
        before = visible(table)
        answer_plainly(table.roll(*dice_for(checks)).do("way", other=index))
        assert visible(table) == expected(before, way.price + effects)
        assert checks_made(table) == [(skill, 3 + modifier) for skill, modifier, _ in checks]
        assert (table.asked == "meet") == any(effect.kind == "go_to" for effect in effects)


@powers("action")
def test_each_power_of_the_action_step(card):
    power = card.power
    effects = power.effects if power.cast is None else check("lore", power.cast, power.effects)
    for plain, checks in outcomes(effects):
        table = holding(card, shoggoths=["Theater"])
        want = expected(visible(table), power.price + plain, 4 + card.bonus.get("most_stamina", 0))
        want["actions"] -= power.actions
        want["kit"] -= Counter({card.deck: power.discards})
        table.roll(*dice_for(checks, card.bonus)).do("use_gear", name=card.id)
        if want["place"] == ELSEWHERE:
            assert table.destinations("key") == reach_of(plain[0].kind, "Train Station")
            want["place"] = min(table.destinations("key"))
            table.do("key", want["place"])
        assert visible(answer_plainly(table)) == want
        assert not table.offers("use_gear")


@powers("seal", "shoggoth", "cultist")
def test_each_power_that_follows_a_deed(card):
    def after_the_deed(kit):
        table = roomy_table("Park", kit, sealed=[], shoggoths=["Park"]).roll(*[6] * 9)
        deed = "seal" if card.power.moment == "seal" else f"defeat_{card.power.moment}"
        return visible(answer_plainly(table.do(deed))) | {"kit": None}

    assert after_the_deed(card.id) == expected(after_the_deed(""), card.power.effects)


@powers("reroll")
@pytest.mark.parametrize("skill", SKILLS)
def test_each_reroll_serves_its_skill_once(card, skill):
    table = holding(card).roll().befall(check(skill, 0, gain(money=1)))
    assert bool(table.offers("reroll")) == (card.power.skill in ("", skill))
    if table.offers("reroll"):
        assert table.roll(5).do("reroll").sheet().money == 10
        assert not table.befall(check(skill)).offers("reroll")


@powers("sanity", "stamina")
def test_each_shield_softens_its_loss_once(card):
    loss = card.power.moment
    table = holding(card).roll(6).befall(**{loss: -2}).do("shield")
    assert visible(table)[loss] == 3 - max(0, 2 - card.power.stops)
    assert (card.id not in table.kit()) == card.power.discards
    assert table.befall(**{loss: -1}).asked == "take_action"


@gear_where(lambda card: card.bonus or card.attack or card.deck == "ally")
def test_each_standing_bonus(card):
    table, bonus = holding(card), card.bonus
    if card.deck == "spell":
        table.roll(6).befall(check("fight")).do("wield", cards=[card.id])
        assert checks_made(table) == [("lore", 3 + card.power.cast), ("fight", 3 + card.attack)]
        return
    assert bonus or card.attack
    for skill in SKILLS:
        assert table.dice_in(skill) == 3 + bonus.get(skill, 0) + card.attack * (skill == "fight")
    table.befall(stamina=9, sanity=9)
    assert table.sheet().stamina == 4 + bonus.get("most_stamina", 0)
    assert table.sanity[0] == 4 + bonus.get("most_sanity", 0)
    full = Table(
        modules="town", kits=[card.id], hands=[[ARKHAM] * (7 + bonus.get("hand_limit", 0))], discards=[1, 1]
    )
    assert len(full.befall(clues=1).do("discard", cards=[ARKHAM]).hand()) == 7 + bonus.get("hand_limit", 0)
    assert full.asked == "take_action"


@gear_where(lambda card: card.deck == "skill")
@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_gives_one_die_and_one_more_for_each_lead_spent_on_it(card, skill):
    table = holding(card).roll().befall(check(skill)).do("buy_die")
    taught = skill == card.schooled
    assert checks_made(table) == [(skill, 3 + taught), (skill, 3 + taught + 1 + taught)]


@pytest.mark.parametrize("name", ABILITIES)
def test_each_locations_ability(name):
    ability, table = ABILITIES[name], roomy_table(name)
    before = visible(table)
    table.resolve(Visit(0)).do("ability")
    if table.asked == "shop":
        deck = {"Market": "common", "Pawn Shop": "unique", "Secret Lodge": "spell", "University": "skill"}[
            name
        ]
        wares = [GEAR[action.name] for action in table.offers("buy")]
        assert [card.deck for card in wares] == [deck] * 3
        table.do("buy", name=wares[0].id)
        assert (table.kit(), table.sheet().money) == ([wares[0].id], 9 - wares[0].price)
        return
    assert visible(answer_plainly(table)) == expected(before, ability.price + ability.effects)
    poor = Table(modules="town", at=name).having(money=0, stamina=1).resolve(Visit(0))
    assert poor.offers("encounter") and not poor.offers("ability")


def test_the_decks_have_the_sizes_of_the_rules():
    sizes = Counter((card.deck, bool(card.errand)) for card in GEAR.values())
    assert sizes.pop(("common", False)) >= 12
    assert sizes == {
        ("common", True): 5, ("unique", False): 10, ("unique", True): 8, ("spell", False): 8,
        ("skill", False): 6, ("ally", False): 16, ("membership", False): 2,
    }  # fmt: skip
    for card in GEAR.values():
        assert not card.errand or len(card.errand.stops) in ((2, 3, 4) if card.is_mission else (3,))


def test_each_location_has_two_encounters_and_half_of_all_give_a_choice():
    places = Counter(card.where for card in ENCOUNTERS.values())
    assert all(places[location.name] >= 2 for location in miskatonic().board.locations)
    assert 2 * sum(len(card.ways) > 1 for card in ENCOUNTERS.values()) >= len(ENCOUNTERS)


@pytest.mark.parametrize(
    ("details", "fault"),
    [
        ({"deck": "hats"}, "hats"),
        ({"bonus": {"luck": 1}}, "luck"),
        ({"schooled": "luck"}, "luck"),
        ({"power": Power(moment="never")}, "never"),
        ({"power": Power(gain(luck=1))}, "luck"),
        ({"power": Power(check("lore", 0, failed=gain(luck=1)))}, "luck"),
        ({"power": Power(check("luck"))}, "luck"),
        ({"power": Power(price=gain(doom=-1))}, "price"),
        ({"errand": Errand(("Park",), (), gain(doom=-1))}, "price"),
        ({"errand": Errand(("Moon",), ())}, "Moon"),
    ],
)
def test_wrong_gear_is_named_at_load(details, fault):
    with pytest.raises(BadCard, match=f"'odd'.*{fault}"):
        Gear(Module("trial"), "odd", **{"deck": "common", "name": "Odd", "flavour": ""} | details)


@pytest.mark.parametrize(
    ("where", "ways", "fault"),
    [
        ("Park", [gain(luck=1)], "luck"),
        ("Park", [(Effect("go_to", 1, "Moon"),)], "Moon"),
        ("Park", [Way("Pay", (), gain(money=-1))], "free"),
        ("Park", [Way("Pay", (), gain(doom=-1)), Way("Go")], "price"),
        ("Moon", [gain(leads=1)], "Moon"),
    ],
)
def test_a_wrong_encounter_is_named_at_load(where, ways, fault):
    with pytest.raises(BadCard, match=f"'meet_odd'.*{fault}"):
        encounter(Module("trial", places=("Park",)), where, "Odd", "", *ways)
