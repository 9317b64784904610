"""Figures for the decoded files."""

from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage

from tools.sound.dsp import RATE, Wave, decibels, highpass, samples

MOMENT = 0.2  # About as long as the ear sums energy.


def peak(wave: Wave) -> float:
    return decibels(float(np.abs(wave).max()))


def rms(wave: Wave) -> float:
    return decibels(float(np.sqrt(np.mean(wave**2))))


def weighted(wave: Wave) -> Wave:
    """Roughly what the ear hears at a modest volume: less deep bass, more treble."""
    return np.hstack([highpass(wave, 90), 1.2 * highpass(wave, 1500)]) * np.float64(2**0.5)


def loudness(wave: Wave) -> float:
    """The weighted RMS of the loudest moment, in dBFS."""
    power = ndimage.uniform_filter1d(np.mean(weighted(wave) ** 2, axis=1), samples(MOMENT), mode="constant")
    return decibels(float(np.sqrt(power.max())))


def seam(wave: Wave) -> float:
    """The jump where a loop's end meets its start, beyond the slope on either side, in dBFS."""
    slope = (wave[-1] - wave[-2] + wave[1] - wave[0]) / 2
    return peak(wave[0] - wave[-1] - slope)


def _row(name: str, wave: Wave) -> str:
    figures = (
        f"{len(wave) / RATE:8.2f}{peak(wave):8.1f}{rms(wave):8.1f}{loudness(wave):9.1f}{wave.mean():10.5f}"
    )
    return f"{name:16}{figures}" + (f"{seam(wave):7.1f}" if name.startswith("music") else "")


def table(folder: Path) -> str:
    paths = sorted(folder.glob("*.ogg"), key=lambda path: (path.stem.startswith("music"), path.stem))
    waves = {path.stem: soundfile.read(path)[0] for path in paths}
    if loops := [wave for name, wave in waves.items() if name.startswith("music")]:
        waves["music, summed"] = np.sum(loops, axis=0)
    heading = f"{'levels in dBFS':16}{'seconds':>8}{'peak':>8}{'RMS':>8}{'loudest':>9}{'DC':>10}{'seam':>7}"
    total = f"{len(paths)} files, {sum(path.stat().st_size for path in paths) / 1e6:.2f} MB"
    return "\n".join([heading, *(_row(name, wave) for name, wave in waves.items()), total])
