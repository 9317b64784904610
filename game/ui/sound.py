"""Effects and music. With no audio device, all of it quietly does nothing."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import mixer

from game.storage.folders import ASSETS
from game.storage.settings import VOLUMES, Settings

# Loops of one length that play together; each joins in over its range of danger.
MUSIC = {"calm": (-1.0, 0.0), "uneasy": (0.15, 0.45), "dread": (0.5, 0.85)}
FADE_SECONDS = 4


def _open_device() -> dict[str, mixer.Sound]:
    try:
        mixer.init(44100, buffer=1024)
    except pygame.error:
        return {}
    mixer.set_num_channels(16)
    mixer.set_reserved(len(MUSIC))
    return {path.stem: mixer.Sound(path) for path in (ASSETS / "sound").glob("*.ogg")}


class Sound:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._levels = dict.fromkeys(MUSIC, 0.0)
        self._sounds: dict[str, mixer.Sound] = {}
        self._loading: Future[dict[str, mixer.Sound]] | None = None

    def start(self) -> None:
        # Opening the device and decoding the music would hold up the title screen.
        self._loading = ThreadPoolExecutor(1).submit(_open_device)

    def wait(self) -> None:
        if self._loading:
            self._sounds, self._loading = self._loading.result(), None
            for channel, layer in enumerate(MUSIC if self._sounds else ()):
                self._sounds[f"music_{layer}"].set_volume(0)
                mixer.Channel(channel).play(self._sounds[f"music_{layer}"], loops=-1)

    def play(self, name: str) -> None:
        if self._sounds and name:
            self._sounds[name].set_volume(_loudness(self.settings.effects_volume))
            self._sounds[name].play()

    def update(self, seconds: float, danger: float) -> None:
        if self._loading and self._loading.done():
            self.wait()
        for layer, (silent, full) in MUSIC.items() if self._sounds else ():
            wanted = pygame.math.clamp((danger - silent) / (full - silent), 0, 1)
            step = seconds / FADE_SECONDS
            self._levels[layer] += pygame.math.clamp(wanted - self._levels[layer], -step, step)
            self._sounds[f"music_{layer}"].set_volume(
                self._levels[layer] * _loudness(self.settings.music_volume)
            )


def _loudness(volume: int) -> float:
    return (volume / VOLUMES[-1]) ** 2
