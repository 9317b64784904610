"""Drawing, Evil Stirs and the hand limit."""

from game.rules.base import EVIL_STIRS
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, name_of

SEVEN = [ARKHAM] * 4 + [DUNWICH] * 3


def test_the_active_player_draws_the_top_two_cards():
    table = Table(active=1, deck=[DUNWICH, "elder_sign", KINGSPORT]).end_turn()
    assert (table.hand(0), table.hand(1), table.state.deck[-1]) == ([], [DUNWICH, "elder_sign"], KINGSPORT)


def test_evil_stirs_rolls_awakens_brings_a_shoggoth_and_regroups_in_that_order():
    table = Table(
        active=1,
        deck=[EVIL_STIRS, DUNWICH],
        dice=["delirious"],
        next_old_ones=["yig"],
        summons_bottom=["Theater"],
        summons_discards=["Cafe", "Wharf", "Diner"],
        hands=[["silver_key"]],
    )
    table.do("end").do("pass")
    steps = ["drew", "rolled", "awakened", "shoggoth_placed", "regrouped"]
    assert [event.kind for event in table.seen(*steps)] == steps
    assert (table.sanity, table.state.effects.keys(), table.shoggoths) == ([4, 3], {"yig"}, ["Theater"])
    assert set(map(name_of, table.state.summoning_deck[-4:])) == {"Cafe", "Wharf", "Diner", "Theater"}
    assert table.state.summoning_discards == []


def test_evil_stirs_leaves_the_game_and_is_not_replaced():
    table = Table(deck=[DUNWICH, EVIL_STIRS, KINGSPORT]).end_turn()
    assert (table.hand(), table.state.deck[-1]) == ([DUNWICH], KINGSPORT)
    assert (table.state.discards, table.state.boxed) == ([], [EVIL_STIRS])


def test_the_regrouped_cards_are_shuffled():
    discards = ["Cafe", "Wharf", "Diner", "Park", "Market", "Church", "Factory", "Junkyard"]
    table = Table(deck=[EVIL_STIRS], summons_discards=discards, hands=[["silver_key"]]).do("end").do("pass")
    order = [name for name in map(name_of, table.state.summoning_deck) if name in discards]
    assert order not in (discards, discards[::-1])


def test_a_ritual_from_the_roll_resolves_before_the_old_one_of_evil_stirs():
    table = Table(deck=[EVIL_STIRS], dice=["paranoid"], cultists={"Train Station": 3}).end_turn()
    kinds = [event.kind for event in table.seen("ritual", "awakened", "shoggoth_placed")]
    assert kinds == ["ritual", "awakened", "awakened", "shoggoth_placed"]


def test_both_cards_are_drawn_before_evil_stirs_resolves():
    table = Table(deck=[EVIL_STIRS, DUNWICH], next_old_ones=["tsathoggua"]).end_turn()
    assert (table.hand(), table.state.discards) == ([], [DUNWICH])


def test_two_evil_stirs_each_resolve_in_full():
    table = Table(deck=[EVIL_STIRS] * 2, summons_bottom=["Theater", "Wharf"], dice=["delirious", "psychotic"])
    table.end_turn()
    steps = ["rolled", "awakened", "shoggoth_placed", "regrouped"]
    assert [event.kind for event in table.seen(*steps)] == steps * 2
    assert (table.sanity, table.state.awake, table.hand()) == ([1, 4], 2, [])
    assert table.shoggoths == ["Theater", "Wharf"]
    assert [name_of(event.place) for event in table.seen("cultist_placed")] == ["Wharf", "Theater"]


def test_seven_cards_are_within_the_limit():
    assert Table(hands=[SEVEN[:5]]).end_turn().state.active == 1


def test_nine_cards_are_discarded_down_to_seven_before_the_summoning():
    table = Table(hands=[SEVEN], deck=[KINGSPORT, "elder_sign"]).end_turn()
    assert {action.cards[0] for action in table.offers("discard")} == {
        ARKHAM,
        DUNWICH,
        KINGSPORT,
        "elder_sign",
    }
    assert not table.offers("pass")
    table.do("discard", cards=["elder_sign"])
    assert (table.asked, table.cultists) == ("hand_limit", {})
    table.do("discard", cards=[ARKHAM])
    assert (len(table.hand()), table.state.discards, table.state.active) == (7, ["elder_sign", ARKHAM], 1)


def test_relics_may_be_played_down_to_the_limit():
    table = Table(hands=[SEVEN], deck=["mi_go_eye", "bizarre_statue"]).end_turn()
    table.play("mi_go_eye").play("bizarre_statue")
    assert (table.hand(), table.state.active, table.rolls) == (SEVEN, 1, [(0, "relic")] * 2)


def test_a_relic_from_another_hand_does_not_meet_the_limit():
    table = Table(hands=[SEVEN[:6], ["mi_go_eye"]]).end_turn().play("mi_go_eye")
    assert table.asked == "hand_limit"
    assert {action.seat for action in table.offers("discard")} == {0}


def test_the_limit_waits_for_evil_stirs():
    table = Table(hands=[SEVEN], deck=[KINGSPORT, EVIL_STIRS]).end_turn()
    assert (table.asked, table.state.awake, len(table.shoggoths)) == ("hand_limit", 1, 1)


def test_the_limit_applies_straight_after_a_gift_on_the_turn_of_the_giver():
    table = Table(hands=[[ARKHAM], SEVEN]).do("trade", seat=0)
    assert (table.asked, table.game.question.seat) == ("hand_limit", 1)
    table.do("discard", cards=[DUNWICH])
    assert (len(table.hand(1)), table.asked, table.state.active, table.state.actions) == (
        7,
        "take_action",
        0,
        3,
    )


def test_nine_cards_on_the_turn_of_another():
    table = Table("doctor", "magician", hands=[[ARKHAM], [*SEVEN, INNSMOUTH]], sanity=[4, 0])
    table.do("trade", seat=0)
    for _ in range(2):
        assert (table.asked, table.game.question.seat) == ("hand_limit", 1)
        table.do("discard", cards=[DUNWICH])
    assert (len(table.hand(1)), table.asked, table.state.active) == (7, "take_action", 0)


def test_the_limit_applies_straight_after_the_relic_for_a_shoggoth():
    assert Table(hands=[SEVEN], shoggoths=["Train Station"]).do("defeat_shoggoth").asked == "hand_limit"


def test_a_relic_resolves_with_its_roll_before_a_limit_that_it_causes():
    table = Table(hands=[SEVEN, ["last_hourglass"]], discards=[KINGSPORT]).play("last_hourglass")
    assert (table.asked, table.game.question.seat, table.rolls) == ("hand_limit", 0, [(1, "relic")])


def test_every_hand_is_checked_after_the_draw():
    table = Table(
        "doctor",
        "magician",
        at=["Cafe", "Theater"],
        hands=[[], [*SEVEN, INNSMOUTH]],
        sanity=[4, 1],
        deck=[EVIL_STIRS],
        summons_bottom=["Theater"],
        dice=["blank", "delirious"],
    ).end_turn()
    assert (table.sanity, table.asked, table.game.question.seat) == ([4, 0], "hand_limit", 1)
