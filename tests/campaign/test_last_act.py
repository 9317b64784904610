"""Chapters with the Mythos, the hills and an Ancient One: their twists, goals and consequences."""

from itertools import product

import pytest
from attrs import evolve

from game.campaign.book import Chapter
from game.campaign.course import Course
from game.campaign.goals import Goal
from game.campaign.journey import Journey
from game.campaign.proofs import chapter_faults
from game.engine.state import Setup
from game.expansion.ancients.battle import DOOM_FOR_A_SEAL, BeginBattle
from game.expansion.ancients.cards import FOES, VANQUISHED, Ancients, ancient_in
from game.expansion.common.effects import Apply, Effect
from game.expansion.common.harm import Devour
from game.expansion.hills.horror import HORROR, sentinel_hill
from game.expansion.mythos.fights import fight_check, sneak_check
from game.expansion.mythos.monsters import Mythos
from game.rules.base import CLUES_TO_SEAL, FINALE, PASS, WIN
from game.storage.codec import decode
from game.storage.session import Session
from game.twists.conjunction import CLUES_OF_ANY_TOWN, Conjunction, StarWanders
from game.twists.sightings import DICE_FOR_A_SIGHTING, DICE_LOST_UNSEEN, Sightings
from game.twists.summons import DOOM_FOR_AN_OLD_ONE, Summons
from tests.campaign.playing import (
    chapter,
    course_of,
    dealt,
    last_state,
    onward,
    reopened,
    shipped,
    through,
    write_campaign,
)
from tests.storage.test_saves import SAMPLES
from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, miskatonic, place

TEAM = "doctor", "hunter"
A_SET = [ARKHAM] * CLUES_TO_SEAL
OTHER_GATES = [INNSMOUTH, KINGSPORT, DUNWICH]


def under_the_star(*gates, **details):
    return Table(*TEAM, modules="mythos", twist=(Conjunction, *gates), **details)


def mixed(strangers):
    return [[ARKHAM] * (CLUES_TO_SEAL - strangers) + [DUNWICH] * strangers]


def test_only_beneath_the_star_do_so_many_clues_of_any_town_seal_a_gate():
    hands = mixed(CLUES_OF_ANY_TOWN)
    table = under_the_star("Park", "Hospital", at="Park", hands=hands).do("seal")
    assert (table.state.sealed[ARKHAM], table.hand(), Conjunction.of(table.state).tally) == (True, [], 1)
    assert not under_the_star("Hospital", "Park", at="Park", hands=hands).offers("seal")
    assert not under_the_star("Park", "Hospital", at="Park", hands=mixed(CLUES_OF_ANY_TOWN + 1)).offers(
        "seal"
    )


def test_a_seal_away_from_the_star_is_not_counted():
    table = under_the_star("Hospital", "Park", at="Park", hands=[A_SET]).do("seal")
    assert Conjunction.of(table.state).tally == 0


@pytest.mark.parametrize(("active", "moves"), [(0, False), (1, True)])
def test_the_star_moves_after_each_round(active, moves):
    table = under_the_star("Park", "Hospital")
    table.state.active = active
    assert bool(table.next_turn(active).end_turn().seen("star_wandered")) == moves


@pytest.mark.parametrize(
    ("sealed", "gate", "monsters"),
    [
        ([], "Hospital", 1),
        ([INNSMOUTH], "Old Mill", 1),
        ([INNSMOUTH, DUNWICH], "Park", 1),
        ([INNSMOUTH, DUNWICH, ARKHAM], "Park", 0),
    ],
)
def test_the_star_drops_a_monster_on_its_next_open_gate(sealed, gate, monsters):
    table = under_the_star("Park", "Hospital", "Old Mill", sealed=sealed).resolve(StarWanders())
    assert Conjunction.of(table.state).place == place(gate)
    assert [*Mythos.of(table.state).monsters.values()] == [place(gate)] * monsters


def with_the_horror(*stations, **details):
    return Table(*TEAM, modules="hills", twist=(Sightings, *stations), **details).resolve()


def test_the_last_gate_waits_for_the_horrors_death_and_no_other_does():
    assert with_the_horror("Diner", at="Park", hands=[A_SET], sealed=OTHER_GATES[1:]).offers("seal")
    table = with_the_horror("Diner", at="Park", hands=[A_SET], sealed=OTHER_GATES)
    assert not table.offers("seal")
    assert table.befall(close_gate=1).asked == "take_action"
    table.resolve(Apply(1, Effect("defeat", 1, HORROR.id)))
    while table.asked != "take_action":
        table.game.apply(table.game.legal_actions()[0])
    assert table.do("seal").state.ending == WIN


def test_unseen_the_horror_costs_everyone_dice_and_each_sighting_gives_some():
    def dice():
        checks = (
            fight_check(game, 1, HORROR.id),
            sneak_check(game, 1, HORROR.id),
            fight_check(game, 1, "mummy"),
        )
        return [check.dice(game) for check in checks]

    table = with_the_horror("University", "Park")
    game = table.game
    aimed, *others = dice()
    plain = Table(*TEAM, modules="hills").game
    assert aimed == fight_check(plain, 1, HORROR.id).dice(plain) - DICE_LOST_UNSEEN
    table.do("walk", "University").do("walk", "Park").do("walk", "University")
    assert dice() == [aimed + 2 * DICE_FOR_A_SIGHTING, *others]


def before_the_battle(**details):
    return Table(*TEAM, modules="ancients", twist=(Summons, "Church"), **details)


def test_the_bell_begins_the_battle_and_each_old_one_adds_doom():
    assert not before_the_battle().offers("ring")
    table = before_the_battle(at="Church", awake=["yig", "ithaqua", "hastur"], sealed=[ARKHAM]).do("ring")
    doom = ancient_in(table.game).doom - DOOM_FOR_A_SEAL + 3 * DOOM_FOR_AN_OLD_ONE
    assert (table.state.phase, Ancients.of(table.state).doom) == (FINALE, doom)


def test_the_last_seal_and_the_empty_deck_begin_the_battle_instead_of_ending_the_game():
    sealing = before_the_battle(at="Park", hands=[A_SET], sealed=OTHER_GATES).do("seal")
    drawing = before_the_battle(deck_size=1).do("end").do(PASS.kind)
    for table in sealing, drawing:
        assert (table.state.phase, table.state.ending) == (FINALE, "")


@pytest.mark.parametrize(
    ("asked", "accepted"), [("", [WIN, VANQUISHED]), (WIN, [WIN]), ("vanquished", [VANQUISHED])]
)
def test_any_win_meets_a_goal_that_names_no_ending(asked, accepted):
    assert [*filter(Goal("Win.", asked).accepts, (WIN, VANQUISHED, "deck"))] == accepted


def test_a_goal_counts_terror_and_those_who_fell_in_the_battle_stay_dead(tmp_path):
    course = course_of(tmp_path, chapter(modules=["ancients"]), chapter())
    game = dealt(course)
    game.state.parts["sheets"].terror = 2
    assert [Goal("Calm.", most_terror=most).holds(game.state) for most in (1, 2)] == [False, True]
    for step in BeginBattle(), Devour(0):
        game.next(step)
        game.advance()
    assert [Goal("Whole.", most_gone=most).holds(game.state) for most in (0, 1)] == [False, True]
    game.state.ending = VANQUISHED
    after = onward(course.answered().concluded(game.state))
    assert (after.progress.dead, after.progress.results[0].won) == (("doctor",), True)
    assert "doctor" not in [member.role for member in dealt(after).state.team]


@pytest.mark.parametrize(("result", "foe"), [("won", "abhoth"), ("lost", "glaaki")])
def test_a_variations_ancient_one_overrules_the_chapters(tmp_path, result, foe):
    other = {"when": ["lost_1"], "say": "Wet.", "ancient_one": "Glaaki"}
    last = chapter(modules=["ancients"], ancient_one="Abhoth", variations=[other])
    assert ancient_in(dealt(through(course_of(tmp_path, chapter(), last), result))).foe == foe


@pytest.fixture(scope="module")
def sixth():
    return through(Course.begin(shipped(), Setup(1, 3)), *["won"] * 5)


def test_the_seventh_chapter_starts_with_the_horror_on_its_hill(sixth):
    assert not dealt(sixth).rules.board.railway
    game = dealt(through(sixth, "won"))
    assert Mythos.of(game.state).monsters[HORROR.id] == sentinel_hill(game)


def test_the_story_always_names_one_ancient_one_and_can_name_each(sixth):
    met = set()
    for stars, hills, name in product(("won", "lost"), ("won", "lost"), ("name_read", "name_sunk")):
        course = through(sixth, stars)
        course = course.answered().concluded(last_state(course, hills))
        while course.stage != "choice":
            course = course.answered(course.options()[0])
        course = course.answered(name)
        [named] = [variation.ancient_one for variation in course.variations if variation.ancient_one]
        assert ancient_in(dealt(course)).foe == named
        met.add(named)
    assert met == set(FOES)


def test_a_players_own_chapter_in_the_hills_is_saved_with_them(tmp_path):
    own = chapter(modules=["hills"], position={"at": ["Village Commons"]})
    journey = Journey.begin(write_campaign(tmp_path, own), Setup(1), "Ours")
    journey.answer()
    again = reopened(journey)
    assert again.course == journey.course
    assert (
        again.session.game_map.board.locations[again.session.game.state.team[0].place].name
        == "Village Commons"
    )


def test_check_blames_a_map_without_arrows_on_the_chapter_that_needs_them():
    game_map = miskatonic()
    bare = evolve(game_map.board, locations=tuple(evolve(one, arrows=()) for one in game_map.board.locations))
    part = decode(chapter(modules=["mythos"]), Chapter, "chapter")
    key, problem = next(chapter_faults(part, evolve(game_map, board=bare), set(), 0))
    assert (key, "arrows" in problem) == ("map", True)


def test_a_campaign_that_ended_with_five_chapters_takes_its_rewards_and_goes_on():
    journey, stages = Journey(Session.resume(SAMPLES / "format-2-campaign-second-act.json")), []
    before = journey.course.progress
    while journey.course.stage != "playing":
        stages.append(journey.course.stage)
        journey.answer(journey.course.options()[0])
    state = journey.session.game.state
    assert [stage for stage in stages if stage != "keepsake"] == [
        *["boon"] * before.results[-1].won,
        "choice",
        "briefing",
    ]
    assert journey.course.progress.results[:4] == before.results[:4]
    assert {Mythos.tag, Conjunction.tag} <= state.parts.keys()
    assert set(journey.course.boons) <= state.effects.keys()
    assert journey.session.label.goes_on
