"""What each relic does."""

from itertools import permutations

import pytest

from game.rules.base import EVIL_STIRS
from game.rules.threats import Awaken
from tests.rules.test_board import EVERYWHERE
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table


def play(relic, *team, holder=0, hands=((), ()), **position):
    hands = [[*hand, relic] if seat == holder else hand for seat, hand in enumerate(hands)]
    return Table(*team, hands=hands, **position).play(relic)


@pytest.mark.parametrize(
    ("relic", "position"),
    [
        ("alhazreds_flame", {}),
        ("book_of_shadow", {"deck_size": 0}),
        ("elder_sign", {}),
        ("last_hourglass", {"discards": ["silver_key"]}),
        ("seal_of_leng", {"awake": ["dagon"], "next_old_ones": ["yig"]}),
        ("song_of_kadath", {}),
    ],
)
def test_a_relic_that_could_do_nothing_cannot_be_played(relic, position):
    assert not Table(hands=[[relic]], **position).can_play(relic)


def test_the_roll_comes_after_the_effect():
    table = play("silver_key", dice=["paranoid"])
    assert table.rolls == []
    assert table.do("key", "Wharf").cultists == {"Wharf": 2}


def test_the_flame_removes_four_cultists_from_anywhere():
    table = play("alhazreds_flame", cultists={"Wharf": 3, "Cafe": 2}, shoggoths=["Woods"])
    for name in "Wharf", "Cafe", "Wharf", "Wharf":
        assert not table.do("burn_cultist", name).offers("burn_shoggoth")
    assert (table.cultists, table.state.cultist_supply, table.asked) == ({"Cafe": 1}, 25, "take_action")


def test_the_flame_may_stop_short():
    table = play("alhazreds_flame", cultists={"Wharf": 3}, shoggoths=["Woods"]).do("burn_cultist").do("pass")
    assert (table.cultists, table.asked) == ({"Wharf": 2}, "take_action")


def test_the_flame_removes_one_shoggoth_instead_and_gives_no_relic():
    table = play("alhazreds_flame", cultists={"Wharf": 3}, shoggoths=["Woods", "Woods"]).do("burn_shoggoth")
    assert (table.shoggoths, table.cultists) == (["Woods"], {"Wharf": 3})
    assert (table.hand(), table.asked) == ([], "take_action")


@pytest.mark.parametrize("holder", [0, 1])
def test_the_carving_gives_the_active_player_three_more_actions(holder):
    assert play("alien_carving", holder=holder).state.actions == 7


def test_the_carving_reopens_the_actions_before_the_draw():
    table = Table(hands=[[], ["alien_carving"]]).do("end").play("alien_carving")
    assert (table.asked, table.state.actions, table.hand()) == ("take_action", 3, [])
    table.do("walk", "Cafe").end_turn()
    assert (len(table.hand()), table.state.turn) == (2, 2)


@pytest.mark.parametrize("ended", [False, True])
def test_going_insane_over_the_carving_takes_one_of_its_actions(ended):
    table = Table(hands=[["alien_carving"]], sanity=[1], actions=0, dice=["delirious"])
    assert (table.do("end") if ended else table).play("alien_carving").state.actions == 2


def test_the_carving_gives_all_three_to_one_who_went_insane_on_their_last_action():
    table = Table(at="Park", hands=[["alien_carving"]], sanity=[1], actions=1, dice=["delirious"])
    assert table.do("gate", "Hospital").play("alien_carving").state.actions == 3


def test_the_statue_skips_the_next_summoning_only():
    table = play("bizarre_statue", holder=1).end_turn()
    assert (table.cultists, table.state.summoning_discards, len(table.hand())) == ({}, [], 2)
    assert len(table.end_turn().cultists) == 2


def test_the_statue_played_between_summoning_cards_skips_the_following_step():
    table = Table(hands=[["bizarre_statue"]]).do("end").do("pass").do("pass").play("bizarre_statue")
    assert (len(table.cultists), table.state.turn) == (2, 2)
    assert len(table.end_turn().cultists) == 2


@pytest.mark.parametrize("order", list(permutations([ARKHAM, DUNWICH, EVIL_STIRS, "silver_key"])))
def test_the_book_puts_the_top_four_cards_in_any_order(order):
    table = play("book_of_shadow", deck=[ARKHAM, DUNWICH, EVIL_STIRS, "silver_key", KINGSPORT])
    rest = table.state.deck[:-4]
    for card in order[:3]:
        assert not table.offers("arrange", cards=[KINGSPORT])
        table.do("arrange", cards=[card])
    assert (table.state.deck, table.asked) == (rest + list(order[::-1]), "take_action")


def test_the_book_reads_a_short_deck_with_equal_cards():
    table = play("book_of_shadow", deck=[ARKHAM, ARKHAM, DUNWICH], deck_size=3).do("arrange", cards=[DUNWICH])
    assert (table.state.deck[::-1], table.asked) == ([DUNWICH, ARKHAM, ARKHAM], "take_action")


def test_the_sign_guards_one_town_with_a_sealed_gate():
    table = play("elder_sign", sealed=[ARKHAM, KINGSPORT], summons=["Wharf", "Diner"])
    assert table.destinations("ward") == {"Park", "Graveyard"}
    assert table.do("ward", "Graveyard").end_turn().cultists == {"Diner": 1}


def test_under_the_sign_there_is_no_ritual_and_no_loss():
    table = play(
        "elder_sign",
        at="Wharf",
        sealed=[KINGSPORT],
        cultists={"Wharf": 3},
        supply=0,
        shoggoths=["Cafe"] * 3,
        deck=[EVIL_STIRS],
        summons=["Wharf"],
        summons_bottom=["Theater"],
        dice=["paranoid", "paranoid"],
    ).end_turn()
    assert (table.game.outcome, table.seen("ritual"), table.state.turn) == ("", [], 2)
    assert (table.cultists, table.shoggoths) == ({"Wharf": 3}, ["Cafe"] * 3)


def test_the_sign_holds_against_old_ones():
    table = play("elder_sign", sealed=[ARKHAM], next_old_ones=["dagon", "atlach_nacha"])
    table.resolve(Awaken(), Awaken()).do("take_cultist").do("take_cultist")
    assert table.cultists == {"Hospital": 1, "Graveyard": 1, "Old Mill": 1}


def test_pieces_still_move_in_past_the_sign_and_a_star_still_acts():
    table = play(
        "elder_sign",
        "occultist",
        "doctor",
        sealed=[ARKHAM, DUNWICH],
        cultists={"Junkyard": 1},
        shoggoths=["Cafe"],
        summons=["University", "Wharf"],
        at="Theater",
    ).do("ward", "Park")
    table.do("lure_cultist", "Diner").do("lure_shoggoth", "Train Station").end_turn()
    assert (table.cultists, table.shoggoths) == ({"Diner": 1, "Wharf": 1}, ["University"])


@pytest.mark.parametrize("holder", [0, 1])
def test_the_hourglass_gives_the_active_player_any_discarded_clue(holder):
    table = play("last_hourglass", holder=holder, discards=[KINGSPORT, "silver_key", DUNWICH, KINGSPORT])
    assert {action.cards for action in table.game.legal_actions()} == {(KINGSPORT,), (DUNWICH,)}
    table.do("retrieve", cards=[KINGSPORT])
    assert (table.hand(0), table.hand(1), table.state.discards.count(KINGSPORT)) == ([KINGSPORT], [], 1)


@pytest.mark.parametrize(("role", "clues"), [("hunter", 4), ("detective", 3)])
def test_the_eye_takes_a_clue_off_the_next_seal(role, clues):
    table = play("mi_go_eye", role, "doctor", hands=[[ARKHAM] * 5, []], at="Park").do("seal")
    assert table.state.discards.count(ARKHAM) == clues


def test_the_seal_after_the_eye_costs_the_full_price():
    table = play("mi_go_eye", at=["Park", "Old Mill"], hands=[[ARKHAM] * 3, [DUNWICH] * 4])
    assert not table.do("seal").end_turn().offers("seal")


def test_the_eye_waits_for_a_later_turn_and_any_sealer():
    assert play("mi_go_eye", at="Park", hands=[[], [ARKHAM] * 4]).end_turn().do("seal").hand(1) == []


def test_under_yig_the_sealer_chooses_which_clue_the_eye_saves():
    hands = [[ARKHAM] * 5 + [DUNWICH, KINGSPORT], []]
    table = play("mi_go_eye", "hunter", "doctor", holder=1, at="Park", awake=["yig"], hands=hands)
    assert sorted(sorted(seal.cards) for seal in table.offers("seal")) == [
        [ARKHAM] * 5,
        [ARKHAM] * 4 + [DUNWICH],
    ]


def test_leng_cancels_one_awake_lasting_old_one_which_keeps_its_place():
    awake = ["yig", "dagon", "nyarlathotep", "hastur"]
    table = play("seal_of_leng", awake=awake, next_old_ones=["ithaqua"])
    assert {action.name for action in table.game.legal_actions()} == {"yig", "nyarlathotep"}
    table.do("cancel", name="yig")
    assert (table.state.effects.keys(), table.state.old_ones[: table.state.awake]) == (
        {"nyarlathotep"},
        awake,
    )
    assert len(table.end_turn().cultists) == 3
    assert table.resolve(Awaken()).seen("awakened")[0].name == "ithaqua"


@pytest.mark.parametrize(
    ("name", "kind"),
    [("ithaqua", "walk"), ("nyarlathotep", "gate"), ("yig", "seal"), ("yog_sothoth", "relic")],
)
def test_leng_gives_back_what_the_old_one_forbade(name, kind):
    hands = [["seal_of_leng", *[ARKHAM] * 4], ["warded_box"]]
    table = Table(at="Park", awake=[name], cultists={"Park": 2}, hands=hands)
    assert table.offers(kind) == table.offers(kind, cards=["seal_of_leng"])
    assert table.play("seal_of_leng").offers(kind)


@pytest.mark.parametrize(("name", "supply"), [("azathoth", 26), ("yig", 23)])
def test_leng_returns_the_cultists_of_azathoth(name, supply):
    assert (
        play("seal_of_leng", awake=["azathoth", "yig"]).do("cancel", name=name).state.cultist_supply == supply
    )


@pytest.mark.parametrize("holder", [0, 1])
def test_the_key_moves_the_active_player_anywhere(holder):
    table = play(
        "silver_key", holder=holder, awake=["ithaqua", "nyarlathotep"], cultists={"Train Station": 3}
    )
    assert table.destinations("key") == EVERYWHERE - {"Train Station"}
    table.do("key", "Graveyard")
    assert (table.where(0), table.where(1), table.rolls) == (
        "Graveyard",
        "Train Station",
        [(holder, "relic")],
    )


def test_the_song_gives_everyone_one_sanity_up_to_four():
    table = play("song_of_kadath", "detective", "doctor", "driver", sanity=[0, 2, 4]).do("soothe_all")
    assert (table.sanity, table.where(), table.state.actions) == ([1, 3, 4], "Train Station", 4)


def test_the_song_gives_one_investigator_all():
    table = play("song_of_kadath", sanity=[2, 0]).do("soothe", seat=1)
    assert (table.sanity, table.where(1), table.state.actions) == ([2, 4], "Train Station", 4)


def test_the_song_does_not_ask_when_both_ways_are_the_same():
    table = play("song_of_kadath", sanity=[4, 3])
    assert (table.sanity, table.asked) == ([4, 4], "take_action")


@pytest.mark.parametrize(("holder", "turns"), [(0, 4), (1, 2), (2, 3)])
def test_the_box_lasts_to_the_end_of_the_next_turn_of_its_player(holder, turns):
    table = play("warded_box", "detective", "doctor", "reporter", holder=holder, hands=[[]] * 3, at="Park")
    for _ in range(turns):
        table.do("gate", "Graveyard" if table.where(table.state.active) == "Park" else "Park").end_turn()
    assert table.rolls == []
    assert len(table.do("gate", "Hospital").rolls) == 1


def test_the_box_stops_every_kind_of_roll():
    table = play(
        "warded_box",
        "hunter",
        "doctor",
        at="Park",
        sanity=[0],
        hands=[[], ["mi_go_eye"]],
        shoggoths=["Hospital"],
        deck=[EVIL_STIRS],
        summons_bottom=["Hospital"],
    )
    table.do("gate", "Hospital").play("mi_go_eye").end_turn()
    assert (table.rolls, table.state.awake) == ([], 1)


def test_the_box_covers_the_summoning_of_its_last_turn():
    summons = ["Cafe", "Wharf", "Diner", "Docks"]
    table = play("warded_box", holder=1, at="Market", shoggoths=["Theater"], summons=summons)
    assert (table.end_turn().end_turn().shoggoths, table.rolls) == (["Market"], [])


def test_the_mirror_swaps_a_clue_of_its_player_at_any_distance():
    hands = [[ARKHAM], [DUNWICH, "silver_key"], [KINGSPORT, INNSMOUTH]]
    table = play("xaos_mirror", "detective", "doctor", "driver", holder=1, hands=hands, at=["Cafe", "Wharf"])
    assert {(swap.other, *swap.cards) for swap in table.game.legal_actions()} == {
        (0, DUNWICH, ARKHAM),
        (2, DUNWICH, KINGSPORT),
        (2, DUNWICH, INNSMOUTH),
    }
    table.do("swap", cards=[DUNWICH, KINGSPORT])
    assert list(map(table.hand, range(3))) == [[ARKHAM], [KINGSPORT, "silver_key"], [INNSMOUTH, DUNWICH]]


@pytest.mark.parametrize(
    ("mine", "theirs"), [([], [ARKHAM]), ([ARKHAM], ["silver_key"]), ([ARKHAM], [ARKHAM])]
)
def test_the_mirror_needs_two_different_clues(mine, theirs):
    assert not Table(hands=[["xaos_mirror", *mine], theirs]).can_play("xaos_mirror")


def test_the_mirror_does_not_overfill_a_full_hand():
    table = play("xaos_mirror", hands=[[ARKHAM], [DUNWICH] * 7])
    assert (table.hand(1), table.asked) == ([ARKHAM] + [DUNWICH] * 6, "take_action")
