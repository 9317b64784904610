"""A campaign, the records and setup codes, by mouse."""

from datetime import date

import pygame

from game.campaign.journey import Journey, can_go_on
from game.campaign.reading import DEFAULT_CAMPAIGN
from game.rules.base import CLUES_TO_SEAL, FINALE
from game.storage import shelf
from game.storage.autosave import finish_writing
from game.storage.codes import code_of, daily_setup
from game.storage.folders import campaigns_folder
from game.storage.records import load_records, records_path
from game.storage.saves import load_save
from game.storage.session import Session
from game.storage.shelf import game_to_continue
from game.twists.conjunction import Conjunction
from game.twists.summons import Summons
from game.ui.board.targets import Target
from game.ui.scenes.campaign.desk import DeskScene
from game.ui.scenes.campaign.verdict import ChapterOverScene
from tests.campaign.playing import (
    TEAM,
    chapter,
    lose,
    one_seal_from_a_win,
    reopened,
    shipped,
    win,
    write_campaign,
)
from tests.storage.test_saves import SAMPLES
from tests.table import ARKHAM, DUNWICH, Table, miskatonic, place


def in_chapter_one():
    journey = Journey.begin(DEFAULT_CAMPAIGN, TEAM, "Ours")
    journey.answer()
    return journey


def after_chapter_one():
    journey = in_chapter_one()
    journey.session.decide(journey.session.game.legal_actions()[0])
    win(journey)
    journey.conclude()
    while journey.course.stage != "briefing":
        journey.answer(journey.course.options()[0])
    return journey


def campaigns():
    finish_writing()
    labels = (load_save(path).label for path, _ in shelf.list_campaign_saves())
    return sorted((label.campaign, label.name) for label in labels)


def walk(player):
    player.wait()
    player.do(next(action for action in player.game.legal_actions() if action.kind == "walk"))
    player.wait()


def type_in(player, text):
    player.send(pygame.TEXTINPUT, text=text)
    player.click("agree")


def keep_the_first_relics(player):
    while (course := player.scene.journey.course).stage == "keepsake":
        player.click(("pick", course.options()[0]))
    return course


def test_a_campaign_is_begun_left_continued_won_and_carried_into_its_second_chapter(sit, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _limit: 1)
    player = sit()
    player.click("campaign", "name")
    type_in(player, "Ours")
    player.click("begin")
    assert shipped().chapters[0].title in player.words
    player.click("go_on", "go_on")
    walk(player)
    left = player.state.copy()
    player.click("menu", "quit")
    assert not player.app.running

    player = sit()
    assert "Ours · Chapter 1 · Turn 1" in player.words
    player.click("continue")
    assert player.state == left
    seal = one_seal_from_a_win(player.play.session)
    player.open(player.play.session)
    player.do(seal)
    player.wait()
    player.click("go_on", "go_on")
    boon = keep_the_first_relics(player).options()[1]
    player.click(("pick", boon))
    mark = player.scene.journey.course.options()[1]
    player.click("back", "go_on", ("pick", mark), "go_on", "go_on")
    course = reopened(player.play.journey).course
    assert (course.number, course.stage, course.boons) == (1, "playing", [boon])
    assert {"won_1", mark} <= course.marks
    assert boon in player.state.effects
    assert campaigns() == [("Ours", "")]
    assert [(record.kind, record.won) for record in load_records()[0]] == [("own", True)]


def test_a_lost_chapter_is_tried_again_and_then_borne(sit):
    journey = in_chapter_one()
    lose(journey)
    player = sit(reopened(journey).session)
    player.click("board", "menu", "retry", "go_on")
    journey = player.play.journey
    assert (journey.course.progress.attempt, player.state.turn) == (1, 1)
    lose(journey)
    player.open(journey.session)
    player.click("go_on", "cancel")
    assert isinstance(player.scene, ChapterOverScene)
    player.click("go_on", "agree", "go_on")
    course = keep_the_first_relics(player)
    player.click(("pick", course.options()[0]), "go_on")
    assert (course.boons, course.lost_towns) == ([], ["Arkham"])
    player.click("journal", "left")
    assert "Attempts: 2." in player.words


def test_a_campaign_that_ended_with_five_chapters_is_taken_up_and_reaches_the_sixth(sit):
    player = sit(Session.resume(SAMPLES / "format-2-campaign-second-act.json"))
    journey = player.scene.journey
    while journey.course.stage != "briefing":
        player.click(("pick", journey.course.options()[0]))
    assert shipped().chapters[5].title in player.words
    player.click("go_on", "go_on")
    assert Conjunction.tag in player.state.parts


def test_continue_offers_a_finished_campaign_that_has_since_grown():
    session = Session.resume(SAMPLES / "format-2-campaign-second-act.json")
    session.store()
    assert not session.label.goes_on
    assert game_to_continue(can_go_on)[0][0] == session.autosave.path


def test_a_mixed_seal_is_chosen_beneath_the_star(sit):
    hand = [ARKHAM] * CLUES_TO_SEAL + [DUNWICH]
    table = Table(modules="mythos", twist=(Conjunction, "Park", "Hospital"), at="Park", hands=[hand])
    player = sit(table)
    player.do(next(seal for seal in table.offers("seal") if DUNWICH in seal.cards))
    assert player.state.sealed[ARKHAM]
    assert DUNWICH not in player.state.team[0].hand


def test_the_bell_is_rung_only_after_its_menu_has_said_what_follows(sit):
    player = sit(Table(modules="ancients", twist=(Summons, "Church"), at="Church"))
    player.click(Target("token", place("Church"), "bell"))
    assert player.state.phase == "actions"
    assert "Ring the bell: begin the final battle" in player.words
    player.click(("option", 0))
    assert player.state.phase == FINALE


def test_the_roster_changes_places_and_a_seat_goes_to_the_computer(sit):
    journey = Journey.begin(DEFAULT_CAMPAIGN, TEAM, "Ours")
    reserve = journey.course.progress.roster[-1].role
    player = sit(journey.session)
    player.click("go_on", ("role", reserve), ("role", "doctor"), ("seat", 1), "go_on")
    assert [member.role for member in player.state.team] == [reserve, "hunter"]
    assert player.play.session.label.computers == (1,)


def test_playing_on_from_a_finished_chapters_replay_leaves_the_campaign_as_it_is(sit):
    journey = after_chapter_one()
    player = sit(journey.session)
    player.click("go_on", ("chapter", 0))
    finish_writing()
    content = journey.session.autosave.path.read_bytes()
    player.click("play_on")
    walk(player)
    assert player.play.session.annex is None
    assert campaigns() == [("Ours", "")]
    assert journey.session.autosave.path.read_bytes() == content


def test_playing_on_from_the_replay_of_a_chapter_in_play_does_too(sit):
    player = sit(in_chapter_one().session)
    walk(player)
    journey, state = player.play.journey, player.state.copy()
    player.click("menu", "replay", "play_on")
    walk(player)
    assert campaigns() == [("Ours", "")]
    assert reopened(journey).session.game.state == state


def test_a_campaign_is_saved_by_name_renamed_and_deleted(sit):
    player = sit(in_chapter_one().session)
    player.click("menu", "save")
    type_in(player, "Early")
    assert campaigns() == [("Ours", ""), ("Ours", "Early")]
    player.click("campaign")
    assert isinstance(player.scene, DeskScene)
    player.click("title", "campaign", ("pencil", 0))
    type_in(player, "Theirs")
    assert campaigns() == [("Ours", "Early"), ("Theirs", "")]
    player.click(("trash", 0), "agree")
    assert campaigns() == [("Ours", "Early")]
    player.click(("open", 0))
    assert player.play.journey.course.stage == "playing"


def test_renaming_the_campaign_in_play_does_not_split_it_in_two(sit):
    player = sit(in_chapter_one().session)
    player.click("menu", "load", ("pencil", 0))
    type_in(player, "Theirs")
    player.click("back", "resume")
    walk(player)
    assert campaigns() == [("Theirs", "")]


def test_a_players_own_story_is_offered_and_a_wrong_one_is_named(sit):
    write_campaign(campaigns_folder() / "mine", chapter())
    write_campaign(campaigns_folder() / "wrong", chapter(town="Salem"))
    player = sit()
    player.click("campaign", "story")
    assert "'Salem'" in player.words
    player.click(("story", "mine"), "begin")
    assert "The opening passage." in player.words
    assert campaigns() == [("My Own", "")]


def test_a_chapter_whose_goal_is_missed_is_recorded_as_lost(sit, tmp_path):
    folder = write_campaign(tmp_path / "hard", chapter(goal={"say": "Seal them at once.", "by_turn": 1}))
    journey = Journey.begin(folder, TEAM, "Ours")
    journey.answer()
    journey.session.game.state.turn = 2
    seal = one_seal_from_a_win(journey.session)
    player = sit(journey.session)
    player.wait()
    player.do(seal)
    [record] = load_records()[0]
    assert (record.ending, record.won, record.score) == ("sealed", False, 0)
    player.app.screens.records()
    player.look()
    assert "Won 0 of 1 game" in player.words
    assert "Lost · 1" in player.words


def test_a_finished_game_shows_in_the_records_of_its_own_kind(sit):
    player = sit(Table(at="Park", hands=[[ARKHAM] * 4], sealed=[1, 2, 3]))
    player.do(next(action for action in player.game.legal_actions() if action.kind == "seal"))
    player.wait()
    with records_path().open("ab") as file:
        file.write(b"\n{")
    player.click("title", "records")
    assert "Won 1 of 1 game" in player.words
    assert "1 of its lines cannot be read" in player.words
    player.click(("kind", "computer"))
    assert "No such game" in player.words


def test_a_setup_code_is_typed_after_a_slip_and_the_daily_game_opens(sit):
    code, player = code_of(miskatonic().board, TEAM), sit()
    player.click("new_game", "code")
    type_in(player, code[:-1])
    assert "not a setup code" in player.words
    type_in(player, code[-1].lower())
    assert player.state.setup == TEAM
    player.click("menu")
    assert code in player.words
    player.click("title", "daily")
    assert player.state.setup == daily_setup(date.today())
