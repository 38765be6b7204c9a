"""Noise, joints and light on a square that repeats without a seam."""

from collections.abc import Callable
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

SIZE = 512
Y, X = np.mgrid[:SIZE, :SIZE].astype(float)

# A number for each pixel, or three for its colour.
Field = NDArray[np.float64]
# How far each pixel is from a joint, and a number from 0 to 1 for the stone that it is on.
Stones = tuple[Field, Field]
Scatter = Callable[[ImageDraw.ImageDraw, float, float, Random], None]


def step(field: Field, low: float, high: float) -> Field:
    """From 0 at `low` smoothly to 1 at `high`."""
    part = np.clip((field - low) / (high - low), 0, 1)
    return part * part * (3 - 2 * part)


def mix(one: str | Field, other: str | Field, part: Field) -> Field:
    start, end = (np.array(ImageColor.getrgb(c), float) if isinstance(c, str) else c for c in (one, other))
    return start + (end - start) * part[..., None]


def shaded(colours: Field, brightness: Field) -> Field:
    return colours * brightness[..., None]


def lit(colours: Field, heights: Field, strength: float) -> Field:
    """From the upper left."""
    slope = np.roll(heights, (-1, -1), (0, 1)) - np.roll(heights, (1, 1), (0, 1))
    return shaded(colours, 1 + strength * np.clip(slope, -1, 1))


def paved(stones: Stones, dark: str, light: str, grout: str, gap: float, bevel: float) -> Field:
    joint, tone = stones
    faces = lit(mix(dark, light, tone), step(joint, gap, gap + bevel), 0.3)
    return mix(grout, faces, step(joint, gap - 1, gap + 0.8))


def image(channels: Field) -> Image.Image:
    return Image.fromarray(np.clip(channels, 0, 255).astype("uint8"))


class Brush:
    """All that takes chance."""

    def __init__(self, seed: int) -> None:
        self.chance = np.random.default_rng(seed)

    def noise(self, across: float, down: float | None = None) -> Field:
        """Blots of about this size, with a deviation of 1."""
        waves = np.fft.fftfreq(SIZE)
        kept = np.exp(-4 * ((waves[None] * across) ** 2 + (waves[:, None] * (down or across)) ** 2))
        field = np.fft.ifft2(np.fft.fft2(self.chance.normal(size=(SIZE, SIZE))) * kept).real
        return (field - field.mean()) / field.std()

    def washed(self, colours: Field, size: float = 30) -> Field:
        """With lighter and darker patches, as watercolour dries."""
        patches = self.noise(size) + 0.45 * self.noise(size / 3.5)
        return shaded(colours, 1 + 0.037 * (step(patches, 0.5, 0.7) - step(-patches, 0.5, 0.7)))

    def earth(self, dark: str, light: str, size: float = 70) -> Field:
        return self.washed(mix(dark, light, step(self.noise(size) + 0.4 * self.noise(size / 4), -1.3, 1.3)))

    def courses(self, height: int, shortest: float, longest: float, warp: float) -> Stones:
        """Bricks or boards, in rows."""
        x, y = (X + warp * self.noise(26)) % SIZE, (Y + warp * self.noise(26)) % SIZE
        joint, tone = np.zeros((2, SIZE, SIZE))
        for row in range(SIZE // height):
            lengths = self.chance.uniform(shortest, longest, max(2, round(2 * SIZE / (shortest + longest))))
            cuts = np.r_[0, np.cumsum(lengths) / lengths.sum() * SIZE]
            here = y // height == row
            far, down = (x[here] + self.chance.uniform(0, SIZE)) % SIZE, y[here] % height
            brick = np.clip(np.searchsorted(cuts, far) - 1, 0, len(lengths) - 1)
            to_end, to_side = (
                np.minimum(far - cuts[brick], cuts[brick + 1] - far),
                np.minimum(down, height - down),
            )
            joint[here] = -2 * np.log(np.exp(-to_end / 2) + np.exp(-to_side / 2))  # rounds the corners
            tone[here] = self.chance.random(len(lengths))[brick]
        return joint, tone

    def cobbles(self, count: int, warp: float, disorder: float = 0.4) -> Stones:
        """A Voronoi diagram, so many cells across."""
        x, y = ((axis + warp * self.noise(40)) * count / SIZE for axis in (X, Y))
        centres = 0.5 + self.chance.uniform(-disorder, disorder, (2, count, count))
        tone_of = self.chance.random((count, count))
        distances, tones = [], []
        for east, south in product((-1, 0, 1), repeat=2):
            column, row = np.floor(x).astype(int) + east, np.floor(y).astype(int) + south
            across, down = centres[:, column % count, row % count]
            distances.append(np.hypot(x - column - across, y - row - down) * SIZE / count)
            tones.append(tone_of[column % count, row % count])
        nearest, second = np.sort(distances, 0)[:2]
        return (second - nearest) / 2, np.choose(np.argmin(distances, 0), tones)

    def cracked(self, colours: Field, count: int, depth: float, rarity: float) -> Field:
        cracks = 1 - step(self.cobbles(count, 5)[0], 0.2, 2)
        heights = 1 - cracks * step(self.noise(70), rarity, rarity + 0.7)
        return lit(shaded(colours, 1 - depth + depth * heights), heights, 0.13)

    def strewn(self, colours: Field, count: int, scatter: Scatter) -> Field:
        """Things are drawn at twice the size, which smooths them, and again beyond each edge."""
        large = image(colours).resize((2 * SIZE, 2 * SIZE))
        draw = ImageDraw.Draw(large, "RGBA")
        for x, y in self.chance.uniform(0, 2 * SIZE, (count, 2)).tolist():
            for east, south in product((-2 * SIZE, 0, 2 * SIZE), repeat=2):
                scatter(draw, x + east, y + south, Random(x))
        return np.array(large.resize((SIZE, SIZE), Image.Resampling.LANCZOS), float)
