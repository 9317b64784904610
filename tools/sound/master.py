"""From a recipe to a file at the right level."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage

from tools.sound import monsters
from tools.sound.catalogue import LEVELS, MUSIC, Recipe
from tools.sound.dsp import RATE, Wave, amplitude, fade, highpass, lowpass, samples
from tools.sound.measure import loudness, rms, seam, weighted

CEILING = -4  # Decoding overshoots a little, and must stay under -3 dBFS.
SEAM = -68
COMPRESSION = {monsters.__name__: 0.45}  # Growls and rumbles hide more loss.
BLOCK = 4096  # One long write crashes libsndfile's Vorbis encoder.


def _tame(wave: Wave) -> Wave:
    return lowpass(highpass(wave, 28), 9000)


def _limit(wave: Wave) -> Wave:
    """Turn down smoothly around any peak that would pass the ceiling."""
    allowed = 1 / np.maximum(np.abs(wave).max(axis=1) / amplitude(CEILING), 1)
    reach = samples(0.012) | 1
    return np.asarray(
        wave * ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, reach), reach)[:, None]
    )


def render(recipe: Recipe) -> Wave:
    wave = recipe(np.random.default_rng(zlib.crc32(recipe.__name__.encode())))
    if recipe in MUSIC:
        # The filters run in from the loop's own end, so that they leave no seam.
        wave = _tame(np.concatenate([wave[-RATE:], wave]))[RATE:]
        return wave * amplitude(LEVELS[recipe] - rms(weighted(wave)))
    wave = fade(_tame(wave), 0.002, len(wave) / RATE * 0.2)
    return _limit(wave * amplitude(LEVELS[recipe] - loudness(wave)))


def encode(wave: Wave, compression: float) -> bytes:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, 2, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(wave), BLOCK):
            file.write(wave[start : start + BLOCK])
    return encoded.getvalue()


def decode(encoded: bytes) -> Wave:
    return np.asarray(soundfile.read(io.BytesIO(encoded))[0])


def encode_loop(wave: Wave) -> bytes:
    """Vorbis errs differently at the two ends, which ticks. Start a few samples later until the errors agree."""
    for shift in range(0, samples(0.005), 3):
        encoded = encode(np.roll(wave, shift, axis=0), 0.1)
        if seam(decode(encoded)) < SEAM:
            return encoded
    raise ValueError("the loop's end does not meet its start")


def write(recipe: Recipe, path: Path) -> None:
    wave = render(recipe)
    encoded = encode_loop(wave) if recipe in MUSIC else encode(wave, COMPRESSION.get(recipe.__module__, 0.3))
    # Each Ogg stream gets a random serial number, so leave a file alone if it already sounds the same.
    if not (path.exists() and np.array_equal(decode(path.read_bytes()), decode(encoded))):
        path.write_bytes(encoded)
