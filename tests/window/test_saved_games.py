"""Saving, loading, undo, replay and mishaps, by mouse."""

import shutil

import pygame

from game.engine.state import Setup
from game.rules import moves
from game.storage import shelf
from game.storage.folders import maps_folder
from game.storage.saves import load_save
from game.storage.session import Session
from game.ui.board.scene import BoardScene
from game.ui.board.targets import Target, button
from tests.storage.editing import MapCopy
from tests.storage.test_autosave import stored
from tests.storage.test_saves import SAMPLES
from tests.table import Table, miskatonic, place
from tests.window.positions import PROMPTS

CAFE = Target("place", place("Cafe"))


def names():
    return sorted(load_save(path).label.name for path, _ in shelf.list_saves())


def test_a_game_is_saved_by_name_renamed_loaded_and_deleted(sit):
    player = sit(Table())
    player.click("menu", "save")
    player.send(pygame.TEXTINPUT, text="{0} 100%s")
    player.press(pygame.K_RETURN)
    player.click("resume", CAFE, "menu", "load")
    assert names() == ["", "{0} 100%s"]
    assert "{0} 100%s Detective and Doctor Turn 1" in player.words
    player.click(("pencil", 1))
    player.send(pygame.TEXTINPUT, text="../Dawn")
    player.click("agree", ("open", 1))
    assert player.state.team[0].place == place("Train Station")
    player.click("menu", "load", ("trash", 2), "cancel")
    assert names() == ["", "", "../Dawn"]
    assert "This game" in player.words
    assert not player.spots(("trash", 0))
    player.click(("trash", 2), "agree")
    assert names() == ["", ""]


def test_one_bad_file_is_named_and_the_rest_still_load(sit, home):
    stored(Session.begin(miskatonic(), Setup(1)))
    (home / "saves" / "torn.json").write_text('{"game": ', encoding="utf-8")
    player = sit()
    assert "torn.json" in player.words
    player.click("load")
    assert "'torn.json': is cut short" in player.words
    player.click(("open", 1))
    assert player.state.setup.seed == 1


def test_a_dropped_save_opens_and_a_dropped_stranger_loses_nothing(sit):
    player = sit()
    for path in SAMPLES / "format-1-relic-prompt.json", __file__:
        player.send(pygame.DROPFILE, file=str(path))
        player.look()
        assert player.game.question.tag == "arrange"
    assert "not JSON" in player.words


def test_a_save_whose_pictures_have_gone_still_shows_and_plays(sit, tmp_path):
    path = stored(Session.begin(MapCopy(tmp_path / "mine").load(), Setup(1)))
    shutil.rmtree(tmp_path / "mine")
    player = sit(Session.resume(path), relic_pause="never")
    player.click(button("end"), ("option", 0))
    player.wait()
    assert player.state.turn == 2


def test_the_new_game_screen_lists_the_players_maps_and_names_a_wrong_one(sit):
    mine = MapCopy(maps_folder() / "mine")
    for other in mine.path.parent.glob("*.tmx"):
        other.unlink()
    mine.path = mine.path.with_name("Más caminos.TMX")
    mine.draw_road(mine.position("Cafe"), mine.position("Historic Inn"))
    mine.save()
    (maps_folder() / "broken.tmx").write_text("<map", encoding="utf-8")
    player = sit()
    player.click("new_game", "map_file")
    assert "'broken.tmx': is not Tiled's XML" in player.words
    player.click(("map", "Más caminos.TMX"), "begin")
    assert len(player.game.rules.board.roads) == 30


def test_a_folder_that_cannot_be_written_is_told_and_play_goes_on(sit, home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    player = sit(Table())
    player.click(CAFE)
    player.play.session.autosave.wait()
    player.look()
    assert "could not be saved" in player.words
    assert player.state.team[0].place == place("Cafe")
    player.click("menu", "quit")
    assert "Leave without saving?" in player.words
    assert player.app.running


def test_undo_restores_an_open_prompt_and_redo_answers_it_again(sit):
    player = sit(PROMPTS["share_discards"]())
    before = player.state.copy()
    player.do(player.game.legal_actions()[0])
    after = player.state.copy()
    player.click("undo")
    assert player.state == before
    assert "4 still to discard" in player.words
    player.press(pygame.K_y)
    assert player.state == after


def test_undo_does_not_go_back_past_a_draw(sit):
    player = sit(Table(actions=0))
    player.click(button("end"))
    player.wait()
    player.click("undo")
    assert player.state.turn == 2
    assert "past a roll or a revealed card" in player.words


def test_a_replay_steps_jumps_plays_to_the_end_and_can_be_played_on_from(sit, home):
    (home / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "format-1-won.json", home / "saves")
    player = sit()
    player.click("load", ("sanity", 0), "later_turn", "later_turn", "step_on", "step_back")
    replay = player.scene
    assert "turn 2 of" in player.words
    player.click("toggle")
    for _ in range(2 * replay.end):
        player.app.step(0.3)
    assert replay.table.stage.state == replay.session.game.state
    player.click("timeline")
    assert abs(replay.position - replay.end / 2) <= 1
    shown = replay.table.stage.state
    player.click("play_on")
    assert (player.state, player.play.session.label.rewound) == (shown, True)
    assert load_save(home / "saves" / "format-1-won.json").state.ending == "sealed"


def test_an_unexpected_error_keeps_the_game_and_writes_a_report(sit, home, monkeypatch):
    def fault(game, seat, destination, means):
        game.state.team[seat].place = destination
        raise ZeroDivisionError("half-way through a move")

    player = sit(Table())
    before = player.state.copy()
    monkeypatch.setattr(moves, "move", fault)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        player.send(kind, pos=player.find(CAFE), button=1)
    player.app.step_safely(0)
    player.look()
    [report] = (home / "reports").iterdir()
    assert report.name in player.words.replace(" ", "")
    assert "ZeroDivisionError: half-way" in (report / "traceback.txt").read_text(encoding="utf-8")
    assert load_save(report / "game.json").state == before
    player.click("resume")
    assert isinstance(player.scene, BoardScene)
    assert player.state == before
