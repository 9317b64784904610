from collections import Counter

import pytest

from game.expansion.common.vocabulary import check
from game.expansion.scars.rules import Scars, chance_to_be_devoured
from game.rules.threats import die_of
from tests.table import ARKHAM, Table

KINDS = pytest.mark.parametrize(
    ("loss", "scar", "cure"), [("sanity", "mania", "Church"), ("stamina", "jinxed", "Hospital")]
)


def scarred(kit="", *team, modules="", **details):
    return Table(*team, modules=f"scars {modules}", kits=[kit], **details).roll()


def decks(table):
    return Scars.of(table.state)


def test_each_deck_has_twelve_kinds_twice():
    for deck in decks(scarred()).madness, decks(scarred()).injuries:
        assert list(Counter(deck).values()) == [2] * 12


@KINDS
def test_a_scar_refills_loses_nothing_and_ends_the_actions(loss, scar, cure):
    table = scarred("lantern revolver", modules="town").having(leads=4).on_top(scar).befall(**{loss: -4})
    assert table.do("take_scar").game.revealed
    assert (table.sanity[0], table.sheet().stamina, table.sheet().leads) == (4, 4, 4)
    assert (table.kit(), table.where(), table.offers("walk")) == (
        sorted([scar, "lantern", "revolver"]),
        cure,
        [],
    )


def test_a_scar_may_be_refused_and_is_offered_only_on_falling():
    table = scarred().befall(sanity=-4).do("pass")
    assert (table.sanity[0], table.where(), table.state.actions) == (0, "Train Station", 3)
    assert table.befall(sanity=-1).asked == "take_action"


def test_an_empty_deck_offers_nothing():
    table = scarred()
    decks(table).aside, decks(table).madness = decks(table).madness, []
    assert table.befall(sanity=-4).sanity[0] == 0


@KINDS
def test_a_second_copy_devours_and_both_go_back(loss, scar, cure):
    table = scarred(scar).on_top(scar).befall(**{loss: -4})
    assert chance_to_be_devoured(table.game, 0, loss) == 1 / 23
    assert table.do("take_scar").do("succeed", name="hunter").where() == "Train Station"
    assert len(decks(table).deck(loss)) == 24


def test_a_shoggoths_fight_is_not_left_to_a_successor():
    table = scarred("jinxed", at="Docks", shoggoths=["Docks"]).having(stamina=2, leads=0).on_top("jinxed")
    table.do("defeat_shoggoth").do("take_scar").do("succeed", name="hunter")
    assert (len(table.seen("checked")), table.sheet().stamina, table.sheet().trophies) == (1, 4, 1)


def test_scars_cannot_be_traded_or_discarded():
    table = scarred("jinxed amnesia", modules="town")
    assert not table.offers("hand_over")
    assert table.befall(stamina=-4).do("pass").kit() == ["amnesia", "jinxed"]


@KINDS
@pytest.mark.parametrize("face", [4, 5])
def test_a_cure_is_an_action_two_dollars_and_one_die(loss, scar, cure, face):
    table = scarred("amnesia jinxed", modules="town", at=cure).roll(face).do("cure_scar")
    assert (table.state.actions, table.sheet().money, len(table.kit())) == (3, 0, 2 - (face == 5))
    assert len(decks(table).deck(loss)) == 23 + (face == 5)
    assert not table.offers("cure_scar")


def test_without_the_town_a_cure_is_free():
    assert scarred("jinxed", at="Hospital").roll(6).do("cure_scar").kit() == []


def test_retirement():
    assert not scarred("jinxed").offers("retire")
    table = scarred("jinxed amnesia", hands=[[ARKHAM]]).do("retire").do("succeed", name="hunter")
    assert (table.hand(), table.kit(), table.tracks.feats, table.offers("walk")) == ([ARKHAM], [], -1, [])
    assert not table.seen("devoured")
    assert len(table.end_turn().hand()) == 3


def test_nobody_retires_without_a_successor():
    table = scarred("jinxed amnesia")
    table.tracks.gone = ["driver", "hunter", "magician", "occultist", "reporter"]
    assert not table.resolve().offers("retire")


def test_nobody_retires_after_an_action_even_a_free_one():
    assert (
        not scarred("jinxed amnesia", "athlete", "doctor", modules="newcomers")
        .do("walk", "Cafe")
        .offers("retire")
    )


def test_a_new_scar_skips_its_first_roll():
    table = scarred().on_top("addiction").befall(sanity=-4).do("take_scar")
    assert [table.next_turn().state.actions for _turn in range(2)] == [4, 3]


@pytest.mark.parametrize(("face", "actions"), [(2, 3), (3, 4)])
def test_addiction(face, actions):
    assert scarred("addiction").roll(face).next_turn().state.actions == actions


@pytest.mark.parametrize(
    ("scar", "walks", "sanity"),
    [
        ("agoraphobia", ["Cafe"], 3),
        ("agoraphobia", ["University"], 4),
        ("claustrophobia", ["Cafe", "Train Station"], 3),
        ("claustrophobia", ["Cafe"], 4),
    ],
)
def test_the_fears_of_where_the_actions_end(scar, walks, sanity):
    table = scarred(scar).next_turn()
    for to in walks:
        table.do("walk", to)
    assert table.do("end").sanity[0] == sanity


def test_an_end_of_action_effect_fires_once_a_turn():
    table = scarred("claustrophobia", hands=[["alien_carving"]])
    assert table.do("end").play("alien_carving").do("end").sanity[0] == 3


def test_xenophobia():
    assert scarred("xenophobia", at="Park").do("gate", "Hospital").do("walk", "Factory").sanity[0] == 3


def test_paranoia():
    table = (
        scarred("professor", modules="town", at="Church").on_top("paranoia").befall(sanity=-4).do("take_scar")
    )
    assert table.kit() == ["paranoia"]
    assert table.on_top("meet_fresh_flowers").next_turn().sanity[0] == 3
    assert table.do("walk", "Historic Inn").next_turn().sanity[0] == 3
    assert not table.having(money=9).do("end").offers("ability")


def test_necrophobia():
    assert scarred("necrophobia", at="Market").do("walk", "Wharf").do("walk", "Graveyard").sanity[0] == 3


@pytest.mark.parametrize(("loss", "scar", "limit"), [("sanity", "amnesia", 5), ("stamina", "back_injury", 6)])
def test_the_scars_that_shrink_a_hand_do_so_at_once(loss, scar, limit):
    table = scarred(hands=[[ARKHAM] * 7]).on_top(scar).befall(**{loss: -4}).do("take_scar")
    assert len(table.hand()) == limit


@pytest.mark.parametrize("role", ["detective", "soldier"])
def test_mania(role):
    def restless():
        return scarred("mania", role, "doctor", modules="newcomers", cultists={"Train Station": 2, "Cafe": 1})

    assert not restless().offers("defeat_cultist")
    assert restless().do("walk", "Cafe").offers("defeat_cultist")


def test_mania_yields_to_one_who_cannot_move():
    assert scarred("mania", at="Cafe", cultists={"Cafe": 2}, awake=["ithaqua"]).offers("defeat_cultist")
    assert (
        scarred("mania", at="Cafe", cultists={"Cafe": 1}).befall(delay=1).next_turn().offers("defeat_cultist")
    )


def test_depression():
    table = scarred("depression", at="Cafe", cultists={"Cafe": 2})
    assert [table.do("defeat_cultist").state.actions for _cultist in range(2)] == [2, 1]


def test_hysteria():
    assert len(scarred("hysteria", shoggoths=["Cafe"]).do("walk", "Cafe").rolls) == 2
    assert len(scarred("hysteria", at="Park").do("gate", "Hospital").rolls) == 1


def test_delirium():
    assert Counter(die_of(scarred("delirium").game, 0)) == {
        "blank": 1,
        "delirious": 3,
        "psychotic": 1,
        "paranoid": 1,
    }


@pytest.mark.parametrize(
    ("loss", "scar", "after"),
    [
        ("sanity", "night_terrors", (3, 4)),
        ("stamina", "head_wound", (3, 4)),
        ("stamina", "consumption", (4, 3)),
    ],
)
def test_the_scars_that_lower_a_maximum(loss, scar, after):
    table = scarred().on_top(scar).befall(**{loss: -4}).do("take_scar")
    assert (table.sanity[0], table.sheet().stamina) == after
    assert (table.befall(sanity=2, stamina=2).sanity[0], table.sheet().stamina) == after


def test_broken_hand():
    assert scarred("broken_hand shotgun", modules="town").dice_in("fight") == 3
    assert scarred("broken_hand revolver", modules="town").dice_in("fight") > 3


def test_concussion():
    table = scarred("concussion").having(leads=3).befall(check("lore")).do("buy_die")
    assert (len(table.seen("checked")[-1].cards), table.sheet().leads, table.asked) == (4, 1, "take_action")


@pytest.mark.parametrize(("role", "cost"), [("detective", 4), ("hunter", 2)])
def test_double_vision(role, cost):
    assert scarred("double_vision", role, "doctor", at="Cafe", shoggoths=["Cafe"]).offers(
        "defeat_shoggoth", cost=cost
    )


@pytest.mark.parametrize(
    ("scar", "dice"), [("injured_arm", [2, 3, 3]), ("hearing_loss", [3, 2, 3]), ("memory_loss", [3, 3, 2])]
)
def test_the_scars_that_weaken_a_skill(scar, dice):
    assert [*map(scarred(scar).dice_in, ("fight", "sneak", "lore"))] == dice


def test_jinxed():
    table = scarred("jinxed shining_prism", modules="town")
    table.town.conditions = ["darkes_blessing"]
    assert table.befall(check("lore")).offers("buy_die")
    assert not table.offers("reroll")


def test_sprained_ankle():
    table = (
        scarred("sprained_ankle", "explorer", "doctor", modules="newcomers")
        .do("escort", "Cafe")
        .do("escort", "Church")
    )
    assert not table.offers("walk") + table.offers("escort")
    assert table.next_turn().offers("walk")


@pytest.mark.parametrize(("face", "cultists"), [(1, {"Train Station": 1}), (2, {})])
def test_tainted(face, cultists):
    assert scarred("tainted").roll(face).next_turn().cultists == cultists
