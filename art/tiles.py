"""Bake the map's tiles into static/tiles. From the repository's root: python -m art.tiles"""

from collections.abc import Callable
from math import cos, pi, sin
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image
from PIL.ImageDraw import ImageDraw

from art.texture import SIZE, Brush, Field, X, Y, image, lit, mix, paved, shaded, step
from engine.core.state.zones import Terrain

FOLDER = Path(__file__).parents[1] / "static" / "tiles"


def tuft(draw: ImageDraw, x: float, y: float, chance: Random) -> None:
    colour = chance.choice([(190, 215, 120, 70), (15, 45, 20, 80)])
    for blade in (-1, 0, 1):
        tip = x + blade * 13 + chance.uniform(-3, 3), y - chance.uniform(13, 24)
        draw.polygon([(x + blade * 6 - 3, y), (x + blade * 6 + 3, y), tip], colour)


def leaf(draw: ImageDraw, x: float, y: float, chance: Random) -> None:
    colour = chance.choice([(150, 120, 50, 80), (110, 140, 60, 70), (10, 25, 12, 70)])
    draw.ellipse([x - chance.uniform(4, 8), y - 4, x + 6, y + chance.uniform(1, 6)], colour)


def pebble(draw: ImageDraw, x: float, y: float, chance: Random) -> None:
    wide = chance.uniform(6, 12) * (1.7 if chance.random() < 0.12 else 1)
    high, tone = wide * chance.uniform(0.62, 0.9), chance.randint(-16, 20)
    draw.ellipse([x - wide + 2, y - high + 4, x + wide + 3, y + high + 4], (40, 34, 30, 80))
    draw.ellipse([x - wide, y - high, x + wide, y + high], (140 + tone, 133 + tone, 120 + tone))
    draw.ellipse([x - wide * 0.7, y - high * 0.8, x + wide * 0.3, y], (255, 250, 235, 34))


def shard(draw: ImageDraw, x: float, y: float, chance: Random) -> None:
    size, turn = chance.uniform(5, 17) * (1.9 if chance.random() < 0.14 else 1), chance.uniform(0, 6)
    angles = [turn + corner * pi / 2 + chance.uniform(-0.4, 0.4) for corner in range(4)]
    corners = [(x + size * cos(angle), y + size * 0.75 * sin(angle)) for angle in angles]
    draw.polygon([(east + 3, south + 4) for east, south in corners], (20, 14, 10, 90))
    draw.polygon(corners, chance.choice([(126, 114, 101), (110, 99, 88), (128, 88, 68), (98, 88, 80)]))


def boards(brush: Brush, dark: str, light: str, gaps: str) -> Field:
    laid = paved(brush.courses(32, 170, 320, 0.4), dark, light, gaps, 1.2, 2.5)
    return shaded(laid, 1 + 0.05 * np.tanh(2 * brush.noise(90, 3)))


def flagstones(brush: Brush) -> Field:
    laid = paved(brush.courses(64, 60, 130, 0.9), "#6f6c69", "#868077", "#3b3835", 1.5, 4)
    return brush.cracked(brush.washed(laid), 4, 0.25, 0.5)


def water(brush: Brush) -> Field:
    glints = (1 - step(brush.cobbles(7, 9)[0], 0.3, 2.6)) * step(brush.noise(60), -0.7, 1)
    return mix(brush.earth("#17505f", "#1c6070", 110), "#5fb0b4", 0.36 * glints)


def sand(brush: Brush) -> Field:
    ripples = np.sin((Y * 14 + X * 3) / SIZE * 2 * pi + 2 * brush.noise(90)) ** 3
    return lit(brush.earth("#b08f5a", "#bf9f68"), ripples * step(brush.noise(90), -1.2, 1), 0.11)


def snow(brush: Brush) -> Field:
    drifts = 2 * step(brush.noise(150, 50), 0.1, 0.5) + 2 * step(brush.noise(130, 44), 0.5, 0.9)
    return lit(mix("#93a6bc", "#aab9c9", step(brush.noise(110), -1.5, 1.5)), drifts, 0.3)


def metal(brush: Brush) -> Field:
    across, down = abs(X % 128 - 64), abs(Y % 128 - 64)
    joint = 64 - np.maximum(across, down)
    tone = brush.chance.random((4, 4))[(Y // 128).astype(int), (X // 128).astype(int)]
    rivets = 1 - step(np.hypot(across - 52, down - 52), 2, 4.5)
    x, y = X % 16 - 8, (Y % 16 - 8) * np.where((X // 16 + Y // 16) % 2, 1, -1)
    tread = (1 - step(np.hypot((x + y) / 4, x - y), 1, 2.8)) * (joint > 18) * (tone > 0.5)
    plates = lit(paved((joint, tone), "#4d5a5c", "#5f6c6b", "#1c2122", 1.4, 3), rivets + 0.35 * tread, 0.45)
    return mix(plates, "#7a4526", 0.5 * step(brush.noise(60) + 0.5 * brush.noise(10), 0.7, 1.5))


def rooftop(brush: Brush) -> Field:
    aside = (X + Y // 32 % 2 * 16) % 32 - 16
    below_rim = Y % 32 - 18 - 0.8 * np.sqrt(np.clip(256 - aside**2, 0, None))
    row = (Y // 32 + (below_rim > 0)).astype(int) % 16
    tone = brush.chance.random((16, 16))[row, ((X + row % 2 * 16) // 32).astype(int) % 16]
    light = (0.66 + 0.34 * step(below_rim % 32, 0, 14)) * (0.8 + 0.2 * step(16 - abs(aside), 0, 1.6))
    return brush.washed(shaded(mix("#83463a", "#9b5a44", tone), light), 60)


def puff(brush: Brush, dark: str, light: str, opacity: int) -> Image.Image:
    billows = brush.noise(80) + 0.45 * brush.noise(30) + 0.15 * brush.noise(12)
    inward = 1 - np.hypot(X - SIZE / 2, Y - SIZE / 2) / (SIZE / 2)
    cover = step(inward + 0.13 * billows, 0.1, 0.85) * step(inward, 0, 0.25)
    colours = lit(mix(dark, light, step(billows, -1.8, 2.1)), billows, 0.4)
    return image(np.dstack([colours, cover * opacity])).resize((256, 256), Image.Resampling.LANCZOS)


FLOORS: dict[Terrain, Callable[[Brush], Field]] = {
    "grass": lambda brush: brush.strewn(brush.earth("#4b6637", "#5c773f"), 190, tuft),
    "forest": lambda brush: brush.strewn(
        brush.strewn(brush.earth("#2f472b", "#44512d"), 330, leaf), 50, tuft
    ),
    "shore": lambda brush: brush.strewn(brush.earth("#81755f", "#92866d"), 520, pebble),
    "water": water,
    "sand": sand,
    "snow": snow,
    "mud": lambda brush: brush.washed(
        paved(brush.cobbles(9, 3), "#8a633d", "#997147", "#634326", 0.9, 4), 60
    ),
    "cave": lambda brush: brush.washed(paved(brush.cobbles(6, 6), "#4b4552", "#59515c", "#332e3a", 0.8, 7)),
    "stone": flagstones,
    "planks": lambda brush: boards(brush, "#6d4a2e", "#8a6139", "#2c1b10"),
    "deck": lambda brush: boards(brush, "#7d6c54", "#9a8565", "#13262b").transpose(1, 0, 2),
    "street": lambda brush: paved(brush.cobbles(15, 1.5, 0.3), "#64625f", "#7a746b", "#45423c", 1.3, 5),
    "rooftop": rooftop,
    "rubble": lambda brush: brush.strewn(brush.earth("#5e5043", "#736251"), 520, shard),
    "asphalt": lambda brush: brush.cracked(brush.earth("#454240", "#54504b"), 5, 0.5, -0.5),
    "metal": metal,
}

if __name__ == "__main__":
    for seed, (terrain, floor) in enumerate(FLOORS.items()):
        image(floor(Brush(seed))).save(FOLDER / f"{terrain}.webp", quality=82)
    puff(Brush(1), "#9c9c9e", "#d9d6d0", 215).save(FOLDER / "smoke.webp", quality=88)
    puff(Brush(1), "#0b0d15", "#1c2130", 255).save(FOLDER / "murk.webp", quality=88)
