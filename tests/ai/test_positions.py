"""What the planner does in built positions."""

from random import Random

import pytest

from game.ai.decide import THOROUGH, lines_for
from game.ai.judge import Judge
from game.ai.odds import odds_now
from game.ai.planner import plan
from game.ai.search import Search
from game.rules.base import EVIL_STIRS, WIN
from tests.ai.playing import kinds, play_actions, play_turn, relics
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, name_of

ALL_BUT_ARKHAM = [INNSMOUTH, KINGSPORT, DUNWICH]
SET = [ARKHAM] * 5
# Five Old Ones of no further effect and one more: the next to wake is Cthulhu.
LAST = 6


def last_chance(*team, **details):
    """Only Arkham is open, and the game is lost unless this turn wins it."""
    return Table(*(team or ("hunter", "doctor")), sealed=ALL_BUT_ARKHAM, deck_size=0, **details)


def wins(table):
    played = play_turn(table)
    assert table.game.outcome == WIN, played
    return played


@pytest.mark.parametrize("patient", [True, False])
def test_it_takes_a_win_that_needs_a_trade_on_the_way(patient):
    table = Table(
        "hunter",
        "doctor",
        at=["Train Station", "University"],
        hands=[[ARKHAM] * 4, [ARKHAM]],
        sealed=ALL_BUT_ARKHAM,
        cultists={"Train Station": 3},
        patient=patient,
    )
    assert [reason.kind for reason in plan(table.game, 0).reasons] == ["win"]
    assert kinds(wins(table)) == ["walk", "trade", "walk", "seal"]


def test_it_wins_by_bus_with_a_clue_that_it_can_spare():
    assert "bus" in kinds(wins(last_chance(at="Market", hands=[[*SET, KINGSPORT]])))


def test_it_fights_its_way_out_under_ithaqua():
    table = last_chance(at="University", hands=[SET], awake=["ithaqua"], cultists={"University": 2})
    assert kinds(wins(table)) == ["defeat_cultist", "walk", "seal"]


def test_it_clears_the_crowd_whose_ritual_would_wake_cthulhu():
    table = Table(
        "doctor",
        "hunter",
        hands=[SET],
        awake=LAST,
        cultists={"Old Mill": 3},
        summons=["Old Mill"],
        actions=4,
    )
    table.state.summoning_layers = [23, 1]
    assert plan(table.game, 0).reasons[0].kind == "survive"
    play_turn(table)
    assert not table.game.outcome


def test_it_refills_an_empty_supply():
    table = Table("doctor", "hunter", hands=[SET], cultists={"Church": 2}, supply=0, actions=4)
    play_turn(table)
    assert not table.game.outcome


def test_it_kills_a_shoggoth_on_a_gate():
    table = Table("doctor", "driver", at="University", shoggoths=["Park"], awake=3)
    assert "defeat_shoggoth" in kinds(play_actions(table))


def test_it_keeps_its_set_at_the_hand_limit():
    hand = [*SET, INNSMOUTH, INNSMOUTH]
    table = Table(
        "hunter", "doctor", at="Wharf", hands=[hand], deck=[DUNWICH] * 2, sealed=[DUNWICH]
    ).end_turn()
    play_turn(table)
    assert table.hand() == hand


@pytest.mark.parametrize("team", [("doctor", "detective"), ("detective", "doctor")])
@pytest.mark.parametrize("first", [0, 1])
def test_it_never_passes_a_card_back_and_forth(team, first):
    hands = [[ARKHAM] * 3, [ARKHAM, *[INNSMOUTH] * 3, KINGSPORT, KINGSPORT, DUNWICH]]
    game = Table(*team, at=["University"] * 2, hands=[hands[first], hands[1 - first]]).game
    search = Search(Judge(game), THOROUGH)
    for line in lines_for(game, search, Random(0)):
        trades = {(a.seat, a.other, a.cards) for a in line.actions if a.kind == "trade"}
        assert not any((taker, giver, cards) in trades for giver, taker, cards in trades)


def test_it_plays_the_eye_after_the_trade_that_makes_it_enough():
    table = last_chance(at=["University", "Park"], hands=[SET[2:], [ARKHAM, "mi_go_eye"]])
    assert relics(wins(table)) == ["mi_go_eye"]


def test_it_chains_two_relics_and_two_trades_in_the_last_turn():
    hands = [SET[3:], [*SET[3:], "last_hourglass", "silver_key"]]
    table = last_chance(at=["Wharf", "University"], hands=hands, discards=[ARKHAM])
    assert sorted(relics(wins(table))) == ["last_hourglass", "silver_key"]


class TestInvestigators:
    def test_the_detective_seals_with_four(self):
        wins(last_chance("detective", "doctor", hands=[[ARKHAM] * 4]))

    def test_the_doctor_uses_five_actions(self):
        assert len(wins(last_chance("doctor", "hunter", at="Church", hands=[SET]))) == 5

    def test_the_driver_covers_two_roads(self):
        wins(last_chance("driver", "doctor", at="Swamp", hands=[SET]))

    def test_the_hunter_kills_a_far_shoggoth(self):
        table = Table("hunter", "doctor", at=["Cafe", "Wharf"], shoggoths=["Park"], awake=3)
        assert "defeat_shoggoth" in kinds(play_actions(table))

    def test_the_magician_takes_a_relic_for_nothing(self):
        table = last_chance(
            "magician", "doctor", at="Wharf", hands=[SET, ["silver_key"]], awake=["yog_sothoth"], actions=1
        )
        assert kinds(wins(table)) == ["trade", "relic", "key", "seal"]

    def test_the_insane_magician_plays_a_relic_and_ends(self):
        table = Table("magician", "doctor", sanity=[0], hands=[["bizarre_statue"]])
        assert relics(play_actions(table)) == ["bizarre_statue"]

    def test_the_occultist_thins_a_far_crowd(self):
        table = Table("occultist", "doctor", awake=LAST, cultists={"Wharf": 3}, summons=["Wharf"])
        table.state.summoning_layers = [23, 1]
        assert "lure_cultist" in kinds(play_turn(table))
        assert not table.game.outcome

    def test_the_occultist_draws_a_shoggoth_off_a_gate(self):
        table = Table("occultist", "doctor", awake=LAST, shoggoths=["Graveyard"])
        assert "lure_shoggoth" in kinds(play_actions(table))

    def test_the_reporter_rides_for_nothing(self):
        assert "bus" in kinds(wins(last_chance("reporter", "doctor", at="Market", hands=[SET])))

    def test_the_insane_reporter_takes_a_discarded_clue(self):
        table = last_chance("reporter", "doctor", at="Park", sanity=[0], hands=[SET[1:]], discards=[ARKHAM])
        assert kinds(wins(table)) == ["scoop", "seal"]


class TestRelics:
    @pytest.mark.parametrize(
        ("relic", "details"),
        [
            ("alien_carving", {"at": "Old Mill", "hands": [SET, ["alien_carving"]]}),
            ("silver_key", {"at": "Graveyard", "hands": [SET, ["silver_key"]]}),
            ("mi_go_eye", {"hands": [SET[1:], ["mi_go_eye"]], "at": ["Cafe", "Wharf"]}),
            ("last_hourglass", {"hands": [SET[1:], ["last_hourglass"]], "discards": [ARKHAM, DUNWICH]}),
            ("seal_of_leng", {"hands": [SET, ["seal_of_leng"]], "awake": ["ithaqua", "yig"]}),
            (
                "xaos_mirror",
                {"hands": [[*SET[1:], DUNWICH], [ARKHAM, "xaos_mirror"]], "at": ["Cafe", "Wharf"]},
            ),
        ],
    )
    def test_a_relic_that_wins_the_game(self, relic, details):
        assert relics(wins(last_chance(**details))) == [relic]

    @pytest.mark.parametrize("relic", ["alhazreds_flame", "bizarre_statue", "elder_sign"])
    def test_a_relic_that_stops_the_last_ritual(self, relic):
        table = Table(
            hands=[[], [relic]], awake=LAST, sealed=[KINGSPORT], cultists={"Wharf": 3}, summons=["Wharf"]
        )
        table.state.summoning_layers = [23, 1]
        assert relics(play_turn(table)) == [relic]
        assert not table.game.outcome

    def test_the_book_puts_off_a_fatal_evil_stirs(self):
        table = Table(hands=[["book_of_shadow"]], awake=LAST, deck=[EVIL_STIRS, *SET[:3]], deck_size=4)
        assert relics(play_turn(table)) == ["book_of_shadow"]
        assert not table.game.outcome

    def test_the_song_restores_a_team_at_the_edge_of_madness(self):
        table = Table(hands=[["song_of_kadath"]], sanity=[0, 1])
        assert relics(play_turn(table)) == ["song_of_kadath"]

    def test_the_box_guards_the_last_sane_mind_from_a_certain_roll(self):
        table = Table(hands=[["warded_box"]], sanity=[1, 0], deck=[EVIL_STIRS], dice=["psychotic"])
        table.state.foreseen = 2
        assert relics(play_turn(table)) == ["warded_box"]
        assert not table.game.outcome

    def test_relics_are_kept_while_they_would_do_little(self):
        table = Table(hands=[["alhazreds_flame", "mi_go_eye"], ["xaos_mirror"]], cultists={"Wharf": 1})
        assert not relics(play_turn(table))


def test_the_intent_and_the_reasons_are_those_of_the_plan():
    table = Table("hunter", "doctor", at=["Train Station", "Wharf"], hands=[SET])
    found = plan(table.game, 0)
    assert (found.intent.kind, name_of(found.intent.place), found.intent.town) == ("seal", "Park", ARKHAM)
    assert (found.reasons[0].kind, found.reasons[0].town) == ("seal", ARKHAM)


def test_a_ritual_is_given_with_the_chance_that_it_had():
    table = Table("doctor", "driver", cultists={"Cafe": 3}, summons=["Cafe"], actions=2)
    table.state.summoning_layers = [19, 5]
    reason = plan(table.game, 0).reasons[0]
    assert (reason.kind, name_of(reason.place)) == ("ritual", "Cafe")
    assert reason.amount == pytest.approx(odds_now(table.game).ritual[reason.place], abs=0.01)
