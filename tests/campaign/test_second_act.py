"""Chapters with the expansion: their twists, and what passes from one to the next."""

from random import Random

import pytest
from attrs import evolve

from game.campaign.course import Course
from game.campaign.dealing import deal_chapter
from game.engine.game import Game
from game.engine.state import Setup
from game.expansion.common.harm import Devour, unused_roles
from game.expansion.common.sheets import Sheets
from game.expansion.otherworlds.rules import Reach
from game.expansion.scars.rules import Scars
from game.expansion.town.gear import Town, pull
from game.expansion.town.visits import Happen
from game.rules.threats import PlaceCultists
from game.storage.audit import first_fault
from game.twists.bearings import Bearings
from game.twists.witnesses import Witnesses
from tests.campaign.playing import chapter, course_of, dealt, onward, shipped, through
from tests.expansion.test_newcomers import NEWCOMERS
from tests.table import ARKHAM, Table

ALL = ["newcomers", "scars", "town", "otherworlds"]


def test_a_gate_waits_for_its_own_towns_witness():
    table = Table(
        modules="town",
        twist=(Witnesses, "University", "Cafe"),
        at=["Park", "University"],
        hands=[[ARKHAM] * 4],
    )
    assert not table.offers("seal")
    table.on_top("meet_a_paid_volunteer").resolve(Happen(1)).do("way")
    assert table.offers("seal")
    assert table.sheet(1).leads > 1
    assert table.resolve(Happen(1)).state.parts["witnesses"].tally == 1


def test_a_pinned_gate_is_sealed_only_by_the_explored_whom_nyarlathotep_cannot_stop():
    table = Table(
        modules="otherworlds",
        twist=(Bearings, "Park"),
        at="Park",
        hands=[[ARKHAM] * 4],
        awake=["nyarlathotep"],
    )
    table.worlds.encounters.clear()
    assert table.offers("enter_world") and not table.offers("seal")
    assert table.resolve(Reach(0, 2)).do("go_home", "Park").offers("seal")
    assert Table(modules="otherworlds", twist=(Bearings, "Hospital"), at="Park", hands=[[ARKHAM] * 4]).offers(
        "seal"
    )


@pytest.mark.parametrize("twist", [(Witnesses, "Diner"), (Bearings, "Park")])
def test_the_last_door_is_no_way_round_a_twist(twist):
    table = Table(modules="town otherworlds", twist=twist).befall(close_gate=1)
    assert table.destinations("close_gate") == {"Hospital", "Graveyard", "Old Mill"}


def test_the_singer_is_not_asked_about_a_ritual_of_the_setup(tmp_path):
    setup = Setup(1, 2, investigators=("singer", "doctor"))
    game = Game(*deal_chapter(course_of(tmp_path, chapter(modules=ALL), setup=setup)))
    game.next(PlaceCultists(0, 4))
    game.advance()
    assert (game.question.tag, game.state.awake) == ("take_action", 0)


def lost(course, game):
    game.state.ending = game.state.ending or "deck"
    return course.answered().concluded(game.state)


def devour(game, seat, chance):
    game.next(Devour(seat))
    game.advance()
    if game.question and game.question.tag == "succession":
        game.apply(chance.choice(game.legal_actions()))


@pytest.mark.parametrize("benched", [False, True])
def test_one_keepsake_and_every_scar_are_carried_over(tmp_path, benched):
    course = course_of(tmp_path, chapter(modules=ALL), chapter())
    game = dealt(course)
    doctor = game.state.team[0]
    doctor.hand.clear()
    for card in "revolver", "boxing":
        pull(game.state, card)
    doctor.kit += ("revolver", "boxing", "rail_pass", "night_terrors", "jinxed")
    game.state.team[1].hand.clear()
    course = lost(course, game).answered()
    assert (course.stage, course.options()) == ("keepsake", ["boxing", "revolver"])
    course = onward(course.answered("boxing"))
    game = dealt(course.seated(0, course.progress.roster[-1].role) if benched else course)
    assert first_fault(game.rules, game.state) == ""
    assert "boxing" not in Town.of(game.state).deck("skill").cards
    assert Scars.of(game.state).injuries.count("jinxed") == 1
    assert ({"boxing", "night_terrors", "jinxed"} <= set(game.state.team[0].kit)) != benched
    assert (game.state.team[0].sanity, Sheets.of(game.state).seats[0].stamina) == (
        (4, 4) if benched else (3, 5)
    )


def test_the_dead_stay_dead_and_their_successors_join(tmp_path):
    course = course_of(tmp_path, chapter(modules=ALL), chapter())
    game = dealt(course)
    assert set(unused_roles(game)).isdisjoint(member.role for member in course.progress.roster)
    devour(game, 0, Random(1))
    after = onward(lost(course, game))
    assert (after.progress.dead, after.progress.team) == (("doctor",), (game.state.team[0].role, "hunter"))
    assert len(after.progress.roster) == len(course.progress.roster)
    assert "doctor" not in [*unused_roles(dealt(after)), *(member.role for member in after.progress.roster)]


def test_two_newcomers_join_for_the_fourth_chapter():
    third = through(Course.begin(shipped(), Setup(1, 2)), "lost", "lost")
    fourth = through(third, "lost")
    recruits = [member.role for member in fourth.progress.roster[len(third.progress.roster) :]]
    assert len(recruits) == 2
    assert set(recruits) <= set(NEWCOMERS)
    assert {"newcomers", "town"} <= set(fourth.chapter.modules)
    assert set(ALL) <= set(through(fourth, "lost").chapter.modules)


@pytest.mark.parametrize("modules", [["scars"], ALL])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("deaths", [1, 3, 20])
def test_no_roster_is_a_dead_end(tmp_path, modules, players, deaths):
    chance = Random(deaths)
    course = course_of(
        tmp_path, *[chapter(modules=modules)] * 9, setup=evolve(Setup(deaths), players=players)
    )
    while course.stage != "over":
        progress, game = course.progress, dealt(course)
        living = [member.role for member in progress.roster]
        assert len(set(progress.team)) == players
        assert set(progress.team) <= set(living)
        assert len({*living, *progress.dead}) == len(living) + len(progress.dead)
        assert first_fault(game.rules, game.state) == ""
        for _death in range(deaths):
            if not game.outcome:
                devour(game, chance.randrange(players), chance)
        course = onward(lost(course, game))
