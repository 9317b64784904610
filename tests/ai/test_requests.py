"""Standing requests, barred actions, and relics out of turn."""

from game.ai.planner import plan
from game.ai.plans import Request
from game.rules.turn import END
from tests.ai.playing import kinds, play_actions
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table


def between_two_crowds():
    return Table("hunter", "doctor", at=["Train Station", "Wharf"], cultists={"Park": 2, "Old Mill": 2})


def test_guard_decides_which_town_is_cleared():
    for town, left in (ARKHAM, {"Old Mill": 2}), (DUNWICH, {"Park": 2}):
        table = between_two_crowds()
        play_actions(table, requests=(Request(0, "guard", town),))
        assert table.cultists == left


def test_meet_brings_the_seat_to_the_other():
    table = Table("hunter", "doctor", at=["Train Station", "Swamp"], cultists={"Park": 2})
    requests = (Request(0, "meet", 1),)
    assert plan(table.game, 0, requests).intent[:3] == ("meet", table.state.team[1].place, 1)
    play_actions(table, requests=requests)
    assert table.where() == "Swamp"


def test_collect_decides_who_gets_the_clues():
    for seat in 0, 1:
        table = Table("hunter", "doctor", at="University", hands=[[ARKHAM] * 2] * 2)
        play_actions(table, requests=(Request(seat, "collect", ARKHAM),))
        assert table.hand(seat) == [ARKHAM] * 4


def test_a_barred_action_is_nowhere_in_the_plan():
    table = Table("hunter", "doctor", at=["Train Station", "University"], hands=[[ARKHAM] * 4, [ARKHAM]])
    barred = frozenset()
    assert "trade" in kinds(plan(table.game, 0).actions)
    for _ in range(4):
        actions = plan(table.game, 0, barred=barred).actions
        assert not barred.intersection(actions)
        barred |= set(actions[:2]) - {END}


def test_something_legal_is_planned_when_everything_is_barred():
    game = Table().game
    assert plan(game, 0, barred=frozenset(game.legal_actions())).actions[0] in game.legal_actions()
    assert END not in plan(game, 0, barred=frozenset([END])).actions


def test_a_seat_out_of_turn_plays_only_its_own_relic_and_only_when_it_should():
    def before_summoning(cultists):
        hands = [["bizarre_statue"], ["alhazreds_flame"], [INNSMOUTH, KINGSPORT]]
        table = Table(
            "hunter", "doctor", "driver", hands=hands, awake=6, cultists=cultists, summons=["Wharf"]
        )
        table.state.summoning_layers = [23, 1]
        return table.do("end").do("pass").game

    game = before_summoning({"Wharf": 3})
    found = plan(game, 0, seat=1)
    assert (found.actions[0].cards, found.intent.kind) == (("alhazreds_flame",), "relic")
    assert not plan(game, 0, seat=2).actions
    assert not plan(game, 0, barred=frozenset(found.actions), seat=1).actions
    assert not plan(before_summoning({"Cafe": 1}), 0, seat=1).actions


def test_a_request_gives_way_when_the_supply_runs_low():
    table = Table(at=["Cafe", "Graveyard"], cultists={"Cafe": 3, "Church": 3}, supply=4)
    play_actions(table, requests=(Request(0, "meet", 1),))
    assert table.state.cultist_supply >= 6
