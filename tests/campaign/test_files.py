"""Campaigns as players write them."""

import re
import shutil
from random import Random

import pytest
from attrs import evolve
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.campaign.book import Book, Chapter, Cover
from game.campaign.course import Course, Result
from game.campaign.dealing import deal_chapter
from game.campaign.proofs import chapter_faults
from game.campaign.reading import DEFAULT_CAMPAIGN, list_campaigns, load_book
from game.cli import main
from game.engine.state import Setup
from game.rules.base import CLUES_REMOVED, OldOne, Relic
from game.storage.codec import decode
from game.storage.files import BadFile
from game.storage.folders import ASSETS, DATA, campaigns_folder
from game.twists import TWISTS
from game.twists.boons import BOONS
from tests.campaign.playing import CHOICE, TEAM, chapter, course_of, dealt, shipped, through, write_campaign
from tests.table import base_rules, miskatonic
from tools.soak_campaigns import audited_campaign, audited_chapter

ENDING = {"title": "The End", "text": "It ends."}


def choice(**changes):
    return CHOICE | {"options": [CHOICE["options"][0], CHOICE["options"][1] | changes]}


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"titel": "x"}, r"\(titel\)"),
        ({"title": " "}, "at title"),
        ({"title": 3}, "at chapter.title"),
        ({"town": "Salem"}, "'Salem'.* at town"),
        ({"goal": {}}, "missing at chapter.goal.say"),
        ({"goal": {"say": "x", "ending": "tea"}}, "at goal.ending"),
        ({"goal": {"say": "x", "tally": 1}}, "at goal.tally"),
        ({"second_goal": {"say": "x", "by_turn": -1}}, "at second_goal.by_turn"),
        ({"won": {"text": ""}}, "at won.text"),
        ({"lost": {"text": "x" * 2001}}, "at lost.text"),
        ({"opening": {"text": "x", "picture": "gone.png"}}, "at opening.picture"),
        ({"map": "gone.tmx"}, "at map"),
        ({"modules": ["tea"]}, "at modules"),
        ({"twist": {"name": "tea"}}, "at twist.name"),
        ({"twist": {"name": "tide", "places": ["Docks"]}}, "at twist.places"),
        ({"twist": {"name": "pages", "places": ["Docks", "docks"]}}, "twice at twist.places"),
        ({"twist": {"name": "summons", "places": ["Docks"]}}, "'ancients' at modules"),
        (
            {"modules": ["mythos"], "twist": {"name": "conjunction", "places": ["Docks"]}},
            "'Docks'.* at twist.places",
        ),
        (
            {"modules": ["hills"], "twist": {"name": "sightings", "places": ["Heath Vortex"]}},
            "at twist.places",
        ),
        ({"modules": ["hills"], "position": {"at": ["Heath Vortex"]}}, "at position.at"),
        ({"modules": ["hills"], "position": {"cultists": {"Sentinel Hill": 1}}}, "at position.cultists"),
        ({"modules": ["ancients"], "position": {"awake": ["tsathoggua"]}}, "at position.awake"),
        ({"ancient_one": "abhoth"}, "at ancient_one"),
        ({"modules": ["ancients"], "ancient_one": "dagon"}, "at ancient_one"),
        ({"variations": [{"say": "x", "ancient_one": "tea"}]}, r"at variations\[0\].ancient_one"),
        ({"goal": {"say": "x", "ending": "vanquished"}}, "at goal.ending"),
        ({"goal": {"say": "x", "most_terror": -1}}, "at goal.most_terror"),
        ({"goal": {"say": "x", "most_gone": -1}}, "at goal.most_gone"),
        ({"position": {"at": ["Moon"]}}, "at position.at"),
        ({"position": {"sealed": "Arkham"}}, "expected list.* at chapter.position.sealed"),
        ({"position": {"hands": ["Arkham"]}}, r"expected list.* at chapter.position.hands\[0\]"),
        ({"position": {"hands": [["evil_stirs"]]}}, "at position.hands"),
        ({"position": {"sanity": [0]}}, "at position.sanity"),
        ({"position": {"cultists": {"Park": 4}}}, "at position.cultists"),
        ({"position": {"shoggoths": ["Park"] * 3}}, "at position.shoggoths"),
        ({"position": {"sealed": ["Arkham", "Dunwich", "Innsmouth", "Kingsport"]}}, "at position.sealed"),
        ({"position": {"awake": ["cthulhu"]}}, "at position.awake"),
        ({"deck": {"evil_stirs": 0}}, "at deck.evil_stirs"),
        ({"deck": {"clues": {"Arkham": 4}}}, "at deck.clues.Arkham"),
        ({"variations": [{"say": "x", "when": ["won_2"]}]}, r"at variations\[0\].when"),
        ({"choice": CHOICE | {"options": []}}, "at choice.options"),
        ({"choice": choice(mark="North")}, r"at choice.options\[1\].mark"),
        ({"choice": choice(mark="won_2")}, r"at choice.options\[1\].mark"),
        ({"choice": choice(mark="excelled_9")}, r"at choice.options\[1\].mark"),
        ({"choice": choice(label="x" * 61)}, r"at choice.options\[1\].label"),
        ({"endings": [ENDING | {"when": ["won_2"]}]}, r"no condition at endings\[0\]"),
        ({"endings": [ENDING | {"unless": ["tea"]}, ENDING]}, r"at endings\[0\].unless"),
    ],
)
def test_check_names_the_file_and_the_key(tmp_path, capsys, changes, key):
    write_campaign(tmp_path, chapter(), chapter(**changes))
    with pytest.raises(SystemExit) as exit:
        main(["check", str(tmp_path)])
    [line] = capsys.readouterr().err.splitlines()
    assert exit.value.code == 2
    assert re.search(rf"2\.toml'.*{key}", line), line


@pytest.mark.parametrize(
    ("cover", "cause"),
    [
        ({"title": ""}, "campaign.toml.* at title"),
        ({"blurb": ""}, "campaign.toml.* at blurb"),
        ({"chapters": []}, "campaign.toml.* at chapters"),
        ({"chapters": "1.toml"}, "campaign.toml.* at cover.chapters"),
        ({"chapters": ["gone.toml"]}, "gone.toml.*no such file"),
    ],
)
def test_a_wrong_cover_is_named(tmp_path, cover, cause):
    with pytest.raises(BadFile, match=cause):
        load_book(write_campaign(tmp_path, chapter(), **cover))


def test_broken_toml_is_named_with_its_line_and_so_is_a_stray_file(tmp_path):
    write_campaign(tmp_path, chapter())
    (tmp_path / "1.toml").write_text('title = "x"\ntown = Arkham', encoding="utf-8")
    with pytest.raises(BadFile, match=r"1\.toml.*line 2"):
        load_book(tmp_path / "1.toml")
    with pytest.raises(BadFile, match=r"2\.toml.*not among"):
        load_book(tmp_path / "2.toml")


def test_a_byte_order_mark_windows_line_ends_and_capitals_change_nothing(tmp_path):
    for path in DEFAULT_CAMPAIGN.glob("*.toml"):
        text = re.sub(r"(?m)^(\w+) =", lambda key: f"  {key[1].upper()}\t=", path.read_text(encoding="utf-8"))
        (tmp_path / path.name.upper()).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_book(tmp_path) == shipped()


def test_names_may_have_any_case_and_stray_spaces(tmp_path):
    def second_chapter(spell):
        first = chapter(town=spell("Dunwich"), choice=choice(mark=spell("far_south")))
        position = {"awake": [spell("shub_niggurath")], "hands": [[spell("silver_key"), spell("Arkham")]]}
        second = chapter(
            map=spell("miskatonic.tmx"),
            twist={"name": spell("tide"), "places": [spell("Pawn Shop"), spell("Docks")]},
            deck={"clues": {spell("Arkham"): 9}},
            variations=[{"when": [spell("lost_1")], "say": "x", "position": position}],
        )
        course = through(course_of(tmp_path, first, second), "lost")
        return course.lost_towns, deal_chapter(course)[1]

    assert second_chapter(lambda name: f" {name.upper().replace('_', '-')} ") == second_chapter(str)


def test_a_town_spelt_two_ways_gives_up_its_clues_once(tmp_path):
    deck, position = {"clues": {"Arkham": 0, "Arkham'": 0}}, {"sealed": ["Arkham"]}
    assert 0 not in dealt(course_of(tmp_path, chapter(deck=deck, position=position))).state.deck


def test_own_campaigns_are_listed_after_the_shipped_ones_with_their_pictures():
    folder = write_campaign(
        campaigns_folder() / "mine", chapter(opening={"text": "x", "picture": "Dawn.PNG"})
    )
    shutil.copy(ASSETS / "art" / "icon.png", folder / "dawn.png")
    assert list_campaigns()[-1] == folder
    assert load_book(folder).chapters[0].opening.picture == str(folder / "dawn.png")


def test_the_example_in_the_docs_is_sound_and_plays(tmp_path):
    page = (DATA / "docs" / "campaigns.md").read_text(encoding="utf-8")
    for text, name in re.findall(r"```toml\n(# (\S+)\n.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    book = load_book(tmp_path)
    assert audited_campaign(book, "random", 1).number == 2
    assert through(Course.begin(book, TEAM), "won", "won").finale.title == "Morning"


BOARD = miskatonic().board
PLACES = st.sampled_from([location.name for location in BOARD.locations])
TOWNS = st.sampled_from(BOARD.towns)
RELICS = list(base_rules().deck(Relic))
SLEEPERS = st.sampled_from([name for name, one in base_rules().deck(OldOne).items() if not one.last])
LAYOUTS = st.fixed_dictionaries(
    {},
    optional={
        "at": st.lists(PLACES, max_size=5),
        "hands": st.lists(st.lists(TOWNS | st.sampled_from(RELICS), max_size=14), max_size=5),
        "sanity": st.lists(st.integers(1, 4), max_size=5),
        "cultists": st.dictionaries(PLACES, st.integers(0, 3), max_size=3),
        "shoggoths": st.lists(PLACES, max_size=1),
        "sealed": st.lists(TOWNS, max_size=2),
        "awake": st.lists(SLEEPERS, max_size=3),
        "next_old_ones": st.lists(SLEEPERS, max_size=8),
    },
)


@st.composite
def chapters(draw):
    position = draw(LAYOUTS)
    clues = {
        town: draw(st.integers(0 if town in position.get("sealed", ()) else 7, 11)) for town in BOARD.towns
    }
    twist = {
        "name": draw(st.sampled_from(list(TWISTS))),
        "places": draw(st.lists(PLACES, min_size=2, unique=True)),
    }
    table = chapter(
        position=position,
        variations=[{"say": "x", "position": draw(LAYOUTS)}],
        deck={"clues": clues, "evil_stirs": draw(st.integers(1, 4))},
        twist=draw(st.sampled_from([twist, None])),
    )
    return decode(table, Chapter, "chapter")


@settings(max_examples=100)
@given(
    chapters(),
    st.builds(Setup, st.integers(), st.integers(2, 4), st.sampled_from(list(CLUES_REMOVED))),
    st.lists(st.sampled_from(RELICS), max_size=6, unique=True),
    st.lists(TOWNS, max_size=4),
    st.lists(st.sampled_from(BOONS), unique=True),
)
def test_whatever_check_accepts_can_be_dealt_and_played_out(part, setup, relics, lost, boons):
    assume(not next(chapter_faults(part, miskatonic(), set(), 0), None))
    earlier = [evolve(part, town=town) for town in lost] + [part] * len(boons)
    results = [Result("deck", False, False, 1, 1, ())] * len(lost)
    results += [Result("sealed", True, False, 1, 1, (), boon=boon) for boon in boons]
    course = Course.begin(Book(Cover("x", "x", ()), (*earlier, part), {part.map: miskatonic()}), setup)
    roster = [
        evolve(member, sanity=2, keepsakes=tuple(relics[index : index + 1]))
        for index, member in enumerate(course.progress.roster)
    ]
    course = evolve(course, progress=evolve(course.progress, roster=tuple(roster), results=tuple(results)))
    assert audited_chapter(course, "random", Random(setup.seed)).turn >= 1
