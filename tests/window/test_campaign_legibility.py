"""The campaign's screens and the records, held to the same standard as the others."""

from datetime import date
from itertools import cycle

from attrs import evolve

from game.campaign.course import Course, Member
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.engine.state import Setup
from game.rules.base import CLUES_REMOVED, Relic
from game.storage.records import add_record, record_of
from game.text.cards import ENDINGS, ROLES
from game.twists.boons import BOONS
from game.ui.scenes.campaign.story import StoryScene
from tests.campaign.playing import last_state, lose, shipped, win
from tests.table import base_rules
from tests.window import test_legibility
from tests.window.positions import FOUR, ended
from tests.window.test_legibility import SIZES, faults, on

sit = test_legibility.sit
# Every language at its most crowded, and the narrowest window.
SCREENS = [("es", SIZES[0], "largest"), ("pt_BR", SIZES[0], "largest"), ("en", SIZES[1], "normal")]
RELICS = tuple(base_rules().deck(Relic))


def look(player, *keys):
    for key in keys:
        player.click(key)
        player.look_away()
        assert not faults(player), key


def show(player, journey, course):
    journey.course = course
    player.app.screens.journey(journey)
    player.look()
    assert not faults(player), (course.number, course.stage)


def begun():
    return Journey.begin(DEFAULT_CAMPAIGN, Setup(1, 4, investigators=FOUR), "The Last Survey")


@on(SCREENS[::2])
def test_every_stage_of_every_chapter(sit):
    player, journey, results = sit(), begun(), cycle(["excelled", "lost"])
    course = Course.begin(shipped(), Setup(1, 4, investigators=FOUR))
    while course.stage != "over":
        if course.stage == "playing":
            course = course.concluded(last_state(course, next(results)))
        show(player, journey, course)
        if course.stage == "briefing":
            look(player, "go_on")
        course = course.answered(course.options()[0])
    show(player, journey, course)
    look(player, "journal", *["left"] * (course.number - 1))


@on(SCREENS[:2])
def test_every_passage_boon_and_keepsake(sit, monkeypatch):
    player, journey = sit(), begun()
    for chapter in shipped().chapters:
        # The test above shows the openings.
        for part in chapter.won, chapter.lost, *chapter.endings:
            title = getattr(part, "title", chapter.title)
            player.app.show(StoryScene(player.app, "", "", title, part.text, player.app.pop))
            player.look()
            assert not faults(player), title
    course = journey.course.concluded(last_state(journey.course, "won")).answered()
    for relics in RELICS[:5], RELICS[4:9], RELICS[8:], ():
        roster = Member(FOUR[0], keepsakes=relics), *map(Member, FOUR[1:])
        course = evolve(course, progress=evolve(course.progress, roster=roster))
        show(player, journey, course)
    for first in range(0, len(BOONS), 3):
        monkeypatch.setattr(Course, "boons_offered", list(BOONS[first : first + 3]))
        show(player, journey, course)


@on(SCREENS[:1])
def test_the_board_and_the_verdict_of_every_chapter(sit):
    player, journey = sit(), begun()
    for finish in cycle([lose, win]):
        while journey.course.stage not in ("playing", "over"):
            journey.answer(journey.course.options()[0])
        if journey.course.stage == "over":
            break
        player.open(journey.session)
        assert not faults(player), journey.course.number
        player.click_at(player.find(("badge", "goal")), 3)
        assert not [fault for fault in faults(player) if "lies on" not in fault]
        player.open(journey.session)
        look(player, "menu")
        finish(journey)
        player.open(journey.session)
        assert not faults(player), journey.course.number
        if finish is lose:
            look(player, "go_on")
        journey.conclude()


@on(SCREENS)
def test_the_lists_the_records_and_the_code_dialog(sit):
    record = record_of(ended("sealed"), date.today())
    for number, ending, difficulty in zip(range(60), cycle(ENDINGS), cycle([*CLUES_REMOVED, "normal"])):
        add_record(
            evolve(
                record, game=str(number), kind="own", ending=ending, difficulty=difficulty, team=tuple(ROLES)
            )
        )
    begun()
    player = sit()
    look(player, "records", ("grouping", "investigator"), ("grouping", "module"), ("kind", "rewound"), "back")
    look(player, "new_game", "code", "agree", "cancel", "back")
    look(player, "campaign", "new_campaign", ("players", 4), "story")
