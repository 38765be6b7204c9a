"""Sharing a map out among its zones: a power diagram, relaxed towards equal areas."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.web.map.ground.regions.power_diagram import WALLS, Diagrams, diagrams
from app.web.map.ground.shapes import Lengths, MapSpot, Pair, heading

# In place of a neighbour, along the edge of the map.
NOBODY = -1
# The diagram is made on a map so much narrower, and stretched back. That changes which cells meet.
WIDE_SQUASHES, TALL_SQUASHES = (1, 0.7, 0.45), (1, 0.7, 1.5)
ROUNDS = 7
# How far zones are drawn from their places towards tidy seats, until no cell is cramped.
TIDINESS = (0.03, 0.5, 1)
# A cell is cramped below either, against a square of a fair share.
LEAST_GIRTH, LEAST_SHARE = 0.74, 0.65
# A border of this length has ample room for a link.
AMPLE = 230


class CellEdge(NamedTuple):
    start: MapSpot
    end: MapSpot
    neighbour: int


Cell = list[CellEdge]


def share_out(
    places: Sequence[MapSpot], seats: Sequence[MapSpot], pairs: Sequence[Pair], width: float, height: float
) -> list[Cell]:
    """A convex cell for each place. Of many diagrams, it is the one where linked zones best share borders."""
    wanted, tidy = np.array(places, float), np.array(seats, float)
    for tidiness in TIDINESS:
        choices = _relaxing(wanted + (tidy - wanted) * tidiness, width, height)
        merits, is_roomy = _judged(choices, pairs, width * height / len(places))
        if is_roomy.any():
            merits[~is_roomy] = -np.inf
            break
    best = merits.round(2).argmax()
    return [_cell(*ends) for ends in zip(choices.starts[best], choices.ends[best], strict=True)]


def _relaxing(places: Lengths, width: float, height: float) -> Diagrams:
    """The diagram after each round, for each squash."""
    stretches = np.array([(squash, 1) for squash in (WIDE_SQUASHES if width > height else TALL_SQUASHES)])
    sizes, zones = stretches * (width, height), np.arange(len(places))
    # The nudge keeps four cells from meeting in one point.
    sites = places * sizes[:, None] + np.stack([zones * 0.013, zones**2 * 0.007], -1)
    weights, fair_shares = np.zeros(sites.shape[:2]), sizes.prod(-1, keepdims=True) / len(places)
    rounds = []
    for _ in range(ROUNDS):
        rounds.append(latest := diagrams(sites, weights, sizes))
        areas = latest.areas
        weights = weights + 0.4 * (fair_shares - areas)
        sites = sites + 0.36 * (latest.centres - sites) * (areas > 0)[..., None]
    by_squash = (np.stack(ends, 1) / stretches[:, None, None, None] for ends in zip(*rounds, strict=True))
    return Diagrams(*map(np.concatenate, by_squash))


def _judged(choices: Diagrams, pairs: Sequence[Pair], fair_share: float) -> tuple[Lengths, NDArray[np.bool]]:
    """Each one's merit, and whether none of its cells is cramped."""
    lengths, shares = choices.lengths, choices.areas / fair_share
    # 1 for a square of a fair share, and less for a smaller or a thinner cell.
    girths = 4 * shares * sqrt(fair_share) / np.maximum(lengths.sum(-1), 1)
    joined = sum(np.minimum(lengths[:, one, other] / AMPLE, 1) for one, other in pairs)
    least = shares.min(-1)
    merits = np.where(least > 0, 2 * joined + 4 * least + 8 * girths.mean(-1), -np.inf)
    return merits, (girths.min(-1) >= LEAST_GIRTH) & (least >= LEAST_SHARE)


def _cell(starts: Lengths, ends: Lengths) -> Cell:
    """Its edges in turn, clockwise. Rounding makes neighbours agree on the corners that they share."""
    zones = len(starts) - len(WALLS)
    edges = [
        CellEdge((x, y), (end_x, end_y), limit if limit < zones else NOBODY)
        for limit, (x, y, end_x, end_y) in enumerate((np.hstack([starts, ends]).round(4) + 0).tolist())
        if (x, y) != (end_x, end_y)
    ]
    return sorted(edges, key=lambda edge: round(heading(edge.start, edge.end), 3) % 360)
