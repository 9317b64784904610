"""Envelopes, filters, a mixing desk and a reverberant room. Mono is (n,); stereo is (n, 2)."""

import numpy as np
from numpy.typing import NDArray
from scipy import interpolate, signal

RATE = 44100
Wave = NDArray[np.float64]
Rng = np.random.Generator
FRAME = 1024
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a note such as "A4", "C#5" or "Bb2"."""
    semitone = SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def decibels(amplitude: float) -> float:
    return 20 * float(np.log10(max(amplitude, 1e-9)))


def amplitude(level: float) -> float:
    return 10 ** (level / 20)


def unit(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def curve(seconds: float, *values: float) -> Wave:
    """A smooth line through evenly spaced values, which never overshoots them."""
    line = interpolate.PchipInterpolator(np.linspace(0, seconds, len(values)), values)
    return np.asarray(line(clock(seconds)))


def shape(wave: Wave, *values: float) -> Wave:
    return wave * curve(len(wave) / RATE, *values)


def fade(wave: Wave, attack: float, release: float) -> Wave:
    index = np.arange(len(wave))
    rise = np.minimum(index / max(samples(attack), 1), 1)
    fall = np.minimum(index[::-1] / max(samples(release), 1), 1)
    return np.asarray((wave.T * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2).T)


def wander(rng: Rng, seconds: float, speed: float) -> Wave:
    """A drift between -1 and 1 that changes course `speed` times a second."""
    return curve(seconds, *rng.uniform(-1, 1, int(seconds * speed) + 2))


def phase(pitch: Wave) -> Wave:
    return np.cumsum(pitch) * (2 * np.pi / RATE)


def lowpass(wave: Wave, top: float, order: int = 2) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(order, top, fs=RATE, output="sos"), wave, axis=0))


def highpass(wave: Wave, bottom: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, bottom, "high", fs=RATE, output="sos"), wave, axis=0))


def band(wave: Wave, bottom: float, top: float) -> Wave:
    return unit(lowpass(highpass(wave, bottom), top))


def resonate(wave: Wave, *peaks: tuple[float, float, float]) -> Wave:
    """Pass a wave through a body with these resonances: (frequency, Q, gain)."""
    rings = [gain * signal.lfilter(*signal.iirpeak(centre, q, RATE), wave) for centre, q, gain in peaks]
    return np.asarray(sum(rings))


def moving_filter(wave: Wave, *peaks: tuple[Wave, float, float]) -> Wave:
    """Filter through resonances that move: (frequency at each sample, width in octaves, gain)."""
    bins, times, spectrum = signal.stft(wave, RATE, nperseg=FRAME, noverlap=FRAME * 3 // 4)
    frames = np.minimum((times * RATE).astype(int), len(wave) - 1)
    octaves = np.log2(np.maximum(bins, 1))[:, None]
    response = sum(
        gain / (1 + ((octaves - np.log2(centre[frames])) / width) ** 2) ** 1.5
        for centre, width, gain in peaks
    )
    _, filtered = signal.istft(spectrum * response, RATE, nperseg=FRAME, noverlap=FRAME * 3 // 4)
    return unit(filtered[: len(wave)])


def room_response(rng: Rng, decay: float) -> Wave:
    """A stone room that falls 60 dB in `decay` seconds, losing its treble first. The bass stays central."""
    time = clock(decay)[:, None]
    noise = rng.standard_normal((len(time), 2))
    bass = lowpass(highpass(noise[:, :1], 90), 220) * 0.7
    response = bass * np.exp(-6.9 * time / decay)
    for bottom, top, share, gain in ((220, 900, 1, 1), (900, 2800, 0.7, 0.7), (2800, 7000, 0.35, 0.35)):
        response = response + gain * lowpass(highpass(noise, bottom), top) * np.exp(
            -6.9 * time / decay / share
        )
    response = fade(response, min(0.04, decay / 15), 0.01)
    # Scaled to pass the middle of the range at about its own level.
    return response / float(np.sqrt(np.mean(np.sum(response**2, axis=0)) * 14))


class Mix:
    """A stereo track. In a loop, whatever runs off one end comes round to the other."""

    def __init__(self, seconds: float, loop: bool = False) -> None:
        self.wave: Wave = np.zeros((samples(seconds), 2))
        self.loop = loop

    def add(self, wave: Wave, at: float = 0, gain: float = 1, pan: float | Wave = 0) -> None:
        if wave.ndim == 1:
            angle = (pan + 1) * np.pi / 4
            wave = np.stack([wave * np.cos(angle), wave * np.sin(angle)], axis=1) * np.sqrt(2)
        start = samples(at) % len(self.wave) if self.loop else samples(at)
        while len(wave):
            part, wave = wave[: len(self.wave) - start], wave[len(self.wave) - start :]
            self.wave[start : start + len(part)] += gain * part
            if not self.loop:
                break
            start = 0

    def room(self, rng: Rng, decay: float, wet: float) -> Wave:
        """The finished track as heard in a room."""
        heard = Mix(len(self.wave) / RATE, self.loop)
        heard.add(self.wave)
        heard.add(signal.oaconvolve(self.wave, room_response(rng, decay), axes=0), gain=wet)
        return heard.wave
