"""Seeded noise, with a deviation of about 1."""

from functools import cache

import numpy as np
from scipy import ndimage

from tools.art.common.fields import Field, Size, floats, resized


def _standardised(field: Field) -> Field:
    return floats((field - field.mean()) / field.std())


def blotches(shape: tuple[int, ...], rows: int, columns: int, seed: int = 0) -> Field:
    """One grid of random values, stretched smoothly over `shape`."""
    return resized(np.random.default_rng(seed).standard_normal((rows, columns)), shape)


def fractal(
    shape: tuple[int, ...], cell: float, seed: int, octaves: int = 4, stretch: float = 1, density: int = 1
) -> Field:
    """The largest features are `cell` pixels tall, and `stretch` times as wide. `density` enlarges it all."""
    random = np.random.default_rng(seed)
    total = np.zeros((2, 2), np.float32)
    for octave in range(octaves):
        size = max(1.5, cell / 2**octave)
        grid = (int(shape[0] / size) + 3, int(shape[1] / size / stretch) + 3)
        total = resized(total, grid) + random.standard_normal(grid, np.float32) * 0.55**octave
    return resized(total, (shape[0] * density, shape[1] * density))


def clouds(size: Size, cell: float, seed: int, octaves: int = 4, stretch: float = 1) -> Field:
    """Fractal noise with a mean of exactly 0 and a deviation of exactly 1, for cutting at a level."""
    return _standardised(fractal(size[::-1], cell, seed, octaves, stretch))


@cache
def fractal_tile(seed: int, largest: float, roughness: float = 1.9, stretch: float = 1) -> Field:
    """Seamless fractal noise, 512 pixels square."""
    frequency = np.hypot(np.fft.rfftfreq(512)[None] * stretch, np.fft.fftfreq(512)[:, None])
    spectrum = np.fft.rfft2(np.random.default_rng(seed).normal(size=(512, 512)))
    tile = np.fft.irfft2(spectrum / (frequency**2 + largest**-2) ** (roughness / 2))
    return _standardised(tile)


@cache
def fine_tile(seed: int, largest: float, roughness: float = 1.9, stretch: float = 1) -> Field:
    """The same tile, 1024 pixels square, with one more octave of detail."""
    spectrum = np.fft.rfft2(np.random.default_rng(seed + 1000).normal(size=(1024, 1024))) / 2
    coarse = np.fft.rfft2(np.random.default_rng(seed).normal(size=(512, 512)))
    spectrum[:256, :256], spectrum[-256:, :256] = coarse[:256, :256], coarse[256:, :256]
    frequency = 2 * np.hypot(np.fft.rfftfreq(1024)[None] * stretch, np.fft.fftfreq(1024)[:, None])
    return _standardised(np.fft.irfft2(spectrum / (frequency**2 + largest**-2) ** (roughness / 2)))


@cache
def smooth_tile(shape: tuple[int, ...], radius: float, seed: int) -> Field:
    """Seamless noise with features of one size."""
    white = np.random.default_rng(seed).standard_normal(shape, np.float32)
    return _standardised(np.fft.ifft2(ndimage.fourier_gaussian(np.fft.fft2(white), radius)).real)
