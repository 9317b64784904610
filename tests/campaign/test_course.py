"""What carries over from chapter to chapter, and where the shipped story can lead."""

from random import Random

import pytest
from attrs import evolve

from game.campaign.course import Course, Member
from game.campaign.dealing import deal_chapter
from game.engine.state import Setup
from game.twists.boons import BOONS, Legacy
from tests.campaign.playing import CHOICE, chapter, course_of, dealt, last_state, onward, shipped, through
from tests.table import INNSMOUTH, place
from tools.soak_campaigns import audited_campaign


@pytest.fixture
def course(tmp_path):
    first = chapter(town="Innsmouth", choice=CHOICE, second_goal={"say": "Be quick.", "by_turn": 5})
    north = {"when": ["north"], "unless": ["lost_1"], "say": "Cold.", "position": {"at": ["Swamp"]}}
    return course_of(tmp_path, first, chapter(variations=[north]), chapter())


def stages_after(course, result):
    course, stages = course.concluded(last_state(course, result)), []
    while course.stage not in ("briefing", "over"):
        stages.append(course.stage)
        course = course.answered(course.options()[0])
    return [stage for stage in stages if stage != "keepsake"]


def test_the_roster_is_the_team_and_two_more(course):
    roles = [member.role for member in course.progress.roster]
    assert (roles[:2], len(set(roles))) == (["doctor", "hunter"], 4)
    assert course.seated(0, roles[3]).progress.team == (roles[3], "hunter")
    assert course.seated(0, "hunter").progress.team == ("hunter", "doctor")


@pytest.mark.parametrize(("result", "sanity"), [("lost", [2, 3]), ("won", [2, 3]), ("excelled", [4, 4])])
def test_players_regain_two_sanity_or_all_for_the_second_goal(course, result, sanity):
    state = last_state(course, result)
    state.team[0].sanity, state.team[1].sanity = 0, 1
    assert [member.sanity for member in dealt(course.concluded(state)).state.team] == sanity


def test_each_keeps_one_relic_and_whoever_rests_keeps_theirs_and_recovers(course):
    state = last_state(course, "won")
    state.team[0].hand, state.team[0].sanity = [0, "warded_box", "silver_key"], 0
    state.team[1].hand = ["elder_sign", 1]
    course = course.concluded(state).answered()
    assert (course.stage, course.options()) == ("keepsake", ["silver_key", "warded_box"])
    course = onward(course.answered("warded_box"))
    assert [member.hand[0] for member in dealt(course).state.team] == ["warded_box", "elder_sign"]
    course = course.seated(0, course.progress.roster[2].role)
    assert "warded_box" in dealt(course).state.boxed
    assert through(course, "lost").member("doctor") == Member("doctor", 4, ("warded_box",))


def test_only_a_win_brings_a_boon_and_none_is_offered_twice(course):
    assert stages_after(course, "won") == ["aftermath", "boon", "choice"]
    assert stages_after(course, "lost") == ["aftermath", "choice"]
    later = through(course, "won")
    offered = later.concluded(last_state(later, "won")).boons_offered
    assert len(set(offered) - set(later.boons)) == 3
    last = through(later, "won")
    assert len(set(last.boons) & set(dealt(last).state.effects)) == 2


def test_more_wins_than_boons_are_no_dead_end(tmp_path):
    course = through(course_of(tmp_path, *[chapter()] * (len(BOONS) + 2)), *["won"] * (len(BOONS) + 2))
    assert (course.stage, sorted(course.boons)) == ("over", sorted(BOONS))


def test_a_lost_town_starts_every_later_chapter_with_three_cultists_by_its_gate(course):
    for results in ["lost"], ["lost", "won"]:
        later = through(course, *results)

        rules, state = deal_chapter(later)
        held = [where for where, cultists in enumerate(state.cultists) for _ in range(cultists)]
        distance = rules.routes.gate_distance[INNSMOUTH]
        assert Legacy.of(state).lost_towns == [INNSMOUTH]
        assert len(set(held) & set(rules.routes.in_town[INNSMOUTH])) == len(held) == 3
        others = set(rules.routes.in_town[INNSMOUTH]) - set(held)
        assert max(distance[where] for where in held) <= min(distance[where] for where in others)


def test_no_ritual_is_completed_in_the_setup(tmp_path):
    crowds = {"cultists": {"Park": 3, "Diner": 3, "Cafe": 3}}
    course = course_of(tmp_path, chapter(position=crowds))
    for _ in range(20):
        course = course.retried()
        assert dealt(course).state.awake == 0


def test_a_retry_has_a_new_deal_and_changes_nothing_else(course):
    again = course.answered().retried()
    assert evolve(again.progress, attempt=0) == course.progress
    assert dealt(again).state.deck != dealt(course).state.deck
    assert through(again, "won").progress.results[0].attempts == 2


@pytest.mark.parametrize(("result", "start"), [("won", "Swamp"), ("lost", "Train Station")])
def test_a_variation_follows_the_marks(course, result, start):
    assert dealt(through(course, result)).state.team[0].place == place(start)


@pytest.mark.parametrize(
    ("results", "won"), [(("lost", "lost", "won"), True), (("won", "won", "lost"), False)]
)
def test_the_last_chapter_decides_the_campaign(course, results, won):
    course = through(course, *results)
    assert (course.stage, course.is_won, course.options()) == ("over", won, [])


def test_a_second_goal_can_be_met_whatever_ending_the_first_asks_for(tmp_path):
    goals = {"goal": {"say": "Last.", "ending": "deck"}, "second_goal": {"say": "Quietly.", "most_awake": 0}}
    assert "excelled_1" in through(course_of(tmp_path, chapter(**goals)), "excelled").marks


def test_an_answer_that_is_not_offered_is_refused(course):
    with pytest.raises(ValueError, match="briefing"):
        course.answered("satchel")


def test_every_ending_boon_variation_and_choice_of_the_shipped_story_is_reached():

    book, missing = shipped(), {("boon", boon) for boon in BOONS}
    for number, part in enumerate(book.chapters):
        missing |= {
            (number, item) for item in (*(e.title for e in part.endings), *(v.say for v in part.variations))
        }
        missing |= {("choice", option.mark) for option in (part.choice.options if part.choice else ())}
    for seed in range(300):
        if not missing:
            break
        course, chance = Course.begin(book, Setup(seed)), Random(seed)
        while course.stage != "over":
            if course.stage == "playing":
                missing -= {(course.number, variation.say) for variation in course.variations}
                course = course.concluded(last_state(course, chance.choice(["lost", "won", "excelled"])))
                continue
            if course.stage == "finale":
                missing.discard((course.number - 1, course.finale.title))
            option = chance.choice(course.options())
            missing.discard((course.stage, option))
            course = course.answered(option)
    assert not missing
    assert len(book.chapters[-1].endings) >= 3


@pytest.mark.parametrize(("agent", "seeds"), [("random", range(18)), ("greedy", range(1))])
def test_whole_campaigns_pass_the_audit_at_every_decision(agent, seeds):
    for seed in seeds:
        assert audited_campaign(shipped(), agent, seed).number == len(shipped().chapters)
