"""The window, the audio device and the settings."""

from random import Random

import pygame
import pytest

from game.engine.state import Setup
from game.modules import SWITCHES
from game.storage.folders import ASSETS
from game.storage.session import Session
from game.storage.settings import Settings, load_settings
from game.ui.board.clips import ANIMATIONS, Cue
from game.ui.board.scene import BoardScene
from game.ui.board.targets import Target
from game.ui.launch import open_app, start_pygame
from game.ui.lettering import width_of, wrap
from tests.table import Table, miskatonic, place
from tests.window.monkey import rampage
from tests.window.positions import sample_beats


def test_with_no_audio_device_the_game_is_silent_and_otherwise_the_same(sit, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    player = sit(Table(), speed="normal", sound=True)
    player.app.sound.wait()
    player.click(Target("place", place("Cafe")))
    player.wait()
    assert not pygame.mixer.get_init()
    assert player.state.team[0].place == place("Cafe")


def test_the_music_grows_with_the_danger_and_obeys_its_volume(sit):
    def loudness(player):
        player.app.sound.wait()
        for _ in range(5):
            player.look(1)
        return [pygame.mixer.Channel(index).get_sound().get_volume() for index in range(3)]

    assert loudness(sit(Table(), music_volume=10, sound=True)) == [1, 0, 0]
    assert loudness(sit(Table(awake=6), music_volume=10, sound=True)) == [1, 1, 1]
    assert loudness(sit(Table(awake=6), music_volume=0, sound=True)) == [0, 0, 0]


def test_every_kind_of_event_has_an_animation_that_draws_and_a_sound(sit):
    player = sit(Table())
    samples = sample_beats()
    assert {beat.event.kind for _, beat in samples.values()} == set(ANIMATIONS)
    for name, (before, beat) in samples.items():
        stage, canvas = player.stage_for(beat.state), player.app.canvas
        if beat.event.place >= 0:
            stage.camera.bring_into_view(beat.event.place)
        clip = ANIMATIONS[beat.event.kind](Cue(stage, beat.event, before, beat.state))
        assert (ASSETS / "sound" / f"{clip.sound}.ogg").is_file(), name
        frames = set()
        for step in range(12):
            canvas.surface.fill("gray")
            canvas.written = []
            clip.draw(canvas, step / 12)
            frames.add(hash(canvas.surface.get_buffer().raw))
            assert not [written.text for written in canvas.written if written.clipped], name
        assert len(frames) > 2, name


def test_reduced_motion_draws_nothing_while_waiting(sit):
    assert sit(Table()).app.step(0.5)
    assert not sit(Table(), reduced_motion=True).app.step(0.5)


def test_leaving_full_screen_restores_the_window(sit):
    player = sit(Table(), size=(1400, 800))
    for _ in range(2):
        player.press(pygame.K_F11)
        player.look(0.2)
        player.look(0.2)
    assert player.app.window.size == player.app.canvas.surface.size == (1400, 800)
    player.click(Target("place", place("Cafe")))
    assert player.state.team[0].place == place("Cafe")


def test_clicks_land_rightly_when_the_surface_has_more_pixels_than_the_window(sit):
    class ScaledWindow:
        size = 1280, 720
        surface = pygame.Surface((2560, 1440))
        get_surface = staticmethod(lambda: ScaledWindow.surface)
        flip = destroy = staticmethod(lambda: None)

    player = sit(Table())
    pixel = player.find(Target("place", place("Cafe")))
    player.app.window.destroy()
    player.app.window = ScaledWindow
    player.resize((1280, 720))
    assert player.app.canvas.scale == 2
    player.click_at(pixel)
    assert player.state.team[0].place == place("Cafe")


def test_a_resize_is_stretched_at_once_and_then_sharp(sit):
    player = sit(Table())
    player.app.window.size = 1920, 1080
    player.send(pygame.WINDOWSIZECHANGED)
    assert player.app.step(0.01)
    assert player.app.canvas.scale == 1
    assert player.app.window.get_surface().get_at((1000, 500))[:3] != (0, 0, 0)
    player.look(0.1)
    assert player.app.canvas.scale == 1.5


def test_escape_goes_back_one_screen(sit):
    player = sit(Table())
    player.press(pygame.K_ESCAPE)
    player.click("settings")
    for depth in 2, 1:
        player.press(pygame.K_ESCAPE)
        assert len(player.app.scenes) == depth


def test_settings_are_kept_between_runs(sit):
    player = sit(speed="normal")
    player.click("settings", ("text_size", "large"), ("music_volume", 0), ("relic_pause", "always"))
    assert load_settings() == (
        Settings(tips=False, text_size="large", music_volume=0, relic_pause="always"),
        "",
    )


@pytest.mark.parametrize(
    "content", [b"speed = ", b'speed = "warp"', b"music_volume = 2.5", b"\xff\xfe", b"sped = 1"]
)
def test_a_damaged_settings_file_is_set_aside_and_named(home, content):
    home.mkdir()
    (home / "settings.toml").write_bytes(content)
    app = open_app(None, (1280, 720))
    app.step(0)
    app.sound.wait()
    app.window.destroy()
    [aside] = home.glob("*damaged*")
    assert app.settings == Settings(seen=["welcome"])
    assert aside.read_bytes() == content
    assert aside.name in " ".join(written.text for written in app.canvas.written)


@pytest.mark.parametrize(("seed", "modules"), [(0, ()), (1, ()), (2, tuple(SWITCHES))])
def test_random_input_raises_nothing_and_leaves_a_game_that_can_be_finished(sit, seed, modules):
    player = sit(Session.begin(miskatonic(), Setup(seed, 4, draft=True, modules=modules)), speed="fast")
    rampage(player, Random(seed), 250 if modules else 700)
    assert isinstance(player.app.scenes[0], BoardScene)
    assert player.game.outcome


def test_no_line_ends_between_a_number_and_what_it_counts():
    start_pygame()
    width = width_of("He draws 1 Ark", "text", 16)
    assert wrap("He draws 1 Arkham", "text", 16, width) == ("He draws", "1 Arkham")
