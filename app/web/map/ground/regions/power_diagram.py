"""Power diagrams, many at once. A cell has a limit for each site, and one for each side of the map."""

from typing import NamedTuple

import numpy as np

from app.web.map.ground.shapes import Lengths

# The way out through the top, right, bottom and left of the map.
WALLS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)], float)
TINY = 1e-7


class Diagrams(NamedTuple):
    """The ends of every edge, by diagram, cell, limit and axis. A limit that is not reached has zeros."""

    starts: Lengths
    ends: Lengths

    @property
    def lengths(self) -> Lengths:
        return _length(self.ends - self.starts)

    @property
    def areas(self) -> Lengths:
        return np.asarray(self._swept.sum(-1) / 2)

    @property
    def centres(self) -> Lengths:
        moments = ((self.starts + self.ends) * self._swept[..., None]).sum(-2)
        return np.asarray(moments / np.maximum(6 * self.areas, TINY)[..., None])

    @property
    def _swept(self) -> Lengths:
        return self.starts[..., 0] * self.ends[..., 1] - self.ends[..., 0] * self.starts[..., 1]


def diagrams(sites: Lengths, weights: Lengths, sizes: Lengths) -> Diagrams:
    """Each diagram has its own sites, a weight for each of those, and a width and a height."""
    outward, limits = _limits(sites, weights, sizes)
    x, y = outward[..., 0], outward[..., 1]
    # Along the line of each limit: how fast every other limit comes nearer, and how far off it starts.
    closing = x[..., :, None] * y[..., None, :] - y[..., :, None] * x[..., None, :]
    facing = x[..., :, None] * x[..., None, :] + y[..., :, None] * y[..., None, :]
    room = limits[..., None, :] - facing * limits[..., :, None]
    is_parallel = abs(closing) < TINY
    reach = room / np.where(is_parallel, 1, closing)
    first = np.where(closing <= -TINY, reach, -np.inf).max(-1)
    last = np.where(closing >= TINY, reach, np.inf).min(-1)
    is_edge = (first < last) & outward.any(-1) & ~(is_parallel & (room < -TINY)).any(-1)
    feet, ahead = outward * (limits * is_edge)[..., None], np.stack([-y, x], -1)
    return Diagrams(*(feet + ahead * np.where(is_edge, far, 0)[..., None] for far in (first, last)))


def _limits(sites: Lengths, weights: Lengths, sizes: Lengths) -> tuple[Lengths, Lengths]:
    """The way out through each, and how far it lies that way. A cell's limit to its own site is all zeros."""
    towards = sites[:, None, :] - sites[:, :, None]
    spans = np.maximum(_length(towards), TINY)
    powers = ((sites**2).sum(-1) - weights) / 2
    outward = np.empty((*weights.shape, weights.shape[1] + 4, 2))
    outward[:, :, :-4], outward[:, :, -4:] = towards / spans[..., None], WALLS
    limits = np.zeros(outward.shape[:-1])
    limits[..., :-4], limits[..., -3:-1] = (powers[:, None, :] - powers[:, :, None]) / spans, sizes[:, None]
    return outward, limits


def _length(steps: Lengths) -> Lengths:
    return np.sqrt(steps[..., 0] ** 2 + steps[..., 1] ** 2)
