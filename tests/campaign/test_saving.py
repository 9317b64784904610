"""A campaign is one file, which always holds a whole moment."""

import errno
import os
import shutil
from random import Random

import pytest
from attrs import evolve

from game.campaign import journey as journeys
from game.campaign.journey import Journey
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.cli import main
from game.engine.state import Setup
from game.storage import autosave, shelf
from game.storage.files import BadFile
from game.storage.folders import DATA
from game.storage.saves import load_save
from game.storage.session import Session
from tests.campaign.playing import CHOICE, TEAM, chapter, lose, reopened, shipped, step, win, write_campaign
from tests.storage.editing import MapCopy
from tests.storage.test_saves import SAMPLES
from tools.kill_saves import campaign_seconds_lost


def set_out(folder=DEFAULT_CAMPAIGN):
    journey = Journey.begin(folder, TEAM, "Ours")
    journey.answer()
    return journey


def to_the_end(journey):
    chance = Random(1)
    while journey.course.stage != "over":
        step(journey, chance)
    return journey


def test_a_campaign_saved_and_loaded_at_every_decision_ends_like_one_that_was_not():
    steady, reloaded = set_out(), set_out()
    for journey in steady, reloaded:
        win(journey)
    chances = Random(2), Random(2)
    while steady.course.stage != "over":
        reloaded = reopened(reloaded)
        step(steady, chances[0])
        step(reloaded, chances[1])
    assert reopened(reloaded).session.draft().document() == steady.session.draft().document()
    assert steady.course.boons
    assert len(shelf.list_saves()) == 2


@pytest.mark.parametrize("writes", range(7))
def test_a_crash_around_a_chapters_end_neither_loses_nor_doubles_a_reward(monkeypatch, writes):
    def to_the_next_briefing(journey):
        while journey.course.stage != "briefing":
            journey.conclude() if journey.is_decided else journey.answer(journey.course.options()[0])
            journey.session.autosave.wait()
        return journey

    def dying(descriptor):
        if next(lives, None) is None:
            raise OSError(errno.EIO, "The power is off")

    steady, crashing, lives = set_out(), set_out(), iter(range(writes))
    for journey in steady, crashing:
        win(journey)
    autosave.finish_writing()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", dying)
        to_the_next_briefing(crashing)
    assert crashing.session.autosave.trouble
    course = to_the_next_briefing(reopened(crashing)).course
    assert course.progress == to_the_next_briefing(steady).course.progress
    assert (course.number, len(course.boons)) == (1, 1)


def test_a_second_click_on_go_on_or_retry_does_nothing():
    journey = set_out()
    lose(journey)
    for again in journey.conclude, journey.conclude, journey.retry:
        again()
    course = reopened(journey).course
    assert (course.number, course.progress.attempt, course.stage) == (1, 0, "aftermath")


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_leaves_one_of_the_campaigns_own_moments(home, seed):
    _lost, stage = campaign_seconds_lost(home, seed)
    assert stage
    assert shelf.game_to_continue()[1] == []


def test_continue_offers_a_campaign_until_it_is_over():
    journey, chance = set_out(), Random(1)
    while journey.course.stage != "over":
        if journey.is_decided or journey.course.stage != "playing":
            assert shelf.game_to_continue()[0][0] == journey.session.autosave.path
        step(journey, chance)
    assert shelf.game_to_continue() == (None, [])
    assert DATA.as_posix().encode() not in journey.session.autosave.path.read_bytes()


def test_a_players_own_campaign_travels_in_its_save(tmp_path):
    own = MapCopy(tmp_path / "mine")
    own.draw_road(own.position("Cafe"), own.position("Historic Inn"))
    own.save()
    later = chapter(map=own.path.name, twist={"name": "tide", "places": ["Docks", "Wharf"]})
    journey = set_out(write_campaign(own.path.parent, chapter(choice=CHOICE), later))
    journey.session.autosave.wait()
    gift = journey.session.autosave.path.replace(tmp_path / "gift.json")
    shutil.rmtree(tmp_path / "mine")
    travelled = Journey(Session.resume(gift))
    assert travelled.course == journey.course
    assert len(reopened(to_the_end(travelled)).replay(1).game_map.board.roads) == 30


def test_a_finished_campaign_goes_on_when_its_story_grows_and_not_the_other_way(monkeypatch):
    journey, book = to_the_end(set_out()), shipped()
    monkeypatch.setattr(journeys, "shipped_book", lambda _: evolve(book, chapters=book.chapters[:1]))
    with pytest.raises(BadFile, match="newer release"):
        reopened(journey)
    longer = evolve(book, chapters=(*book.chapters, book.chapters[-1]))
    monkeypatch.setattr(journeys, "shipped_book", lambda _: longer)
    assert to_the_end(reopened(journey)).course.number == len(longer.chapters)


def test_renaming_a_campaign_keeps_it_in_its_own_file():
    path = reopened(set_out()).session.autosave.path
    shelf.rename(path, "Theirs")
    journey = Journey(Session.resume(path))
    step(journey, Random(1))
    assert reopened(journey).name == "Theirs"
    assert [found for found, _ in shelf.list_campaign_saves()] == [path]


@pytest.mark.parametrize(
    ("name", "played", "playing"),
    [
        ("2-campaign-in-chapter", 1, True),
        ("2-campaign-between-chapters", 1, False),
        ("2-campaign-finished", 3, False),
        ("2-campaign-second-act", 5, False),
        ("3-campaign-last-battle", 7, True),
    ],
)
def test_each_sample_campaign_opens_whole_and_plays_to_its_end(name, played, playing):
    path = SAMPLES / f"format-{name}.json"
    content, journey = path.read_bytes(), Journey(Session.resume(path))
    assert (journey.course.number, journey.course.progress.playing) == (played, playing)
    for session in journey.session, *map(journey.replay, range(played)):
        assert session.history.state_after(session.history.played) == session.game.state
    for number, result in enumerate(journey.course.progress.results):
        assert journey.replay(number).game.outcome == result.ending
    assert main(["check", str(path)]) == 0
    assert to_the_end(journey).course.number == len(shipped().chapters)
    assert path.read_bytes() == content


def test_the_sample_single_game_is_no_campaign():
    save = load_save(SAMPLES / "format-2-single.json")
    assert (save.annex, save.state.setup) == (None, Setup(5, 3))
    assert save.history.state_after(save.history.played) == save.state
