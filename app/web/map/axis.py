"""Keeping zones apart along an axis: a scheduling problem, whose longest chain is the room needed."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple


class Axis(NamedTuple):
    """The zones in order along an axis, each with those that must end before it starts."""

    after: dict[int, list[int]]
    gap: float

    def need(self, lengths: Sequence[float]) -> float:
        return max(self._ends(lengths, [0.0] * len(lengths)))

    def place(self, lengths: Sequence[float], centres: Sequence[float], room: float) -> list[float]:
        """Where each zone starts: halfway between pushing all forwards and pushing all backwards."""
        before = {zone: [z for z in self.after if zone in self.after[z]] for zone in reversed(self.after)}
        mirror = Axis(before, self.gap)
        forwards = self._pushed(mirror, lengths, centres, room)
        backwards = mirror._pushed(self, lengths, [room - centre for centre in centres], room)
        return [
            (f + room - b - length) / 2 for f, b, length in zip(forwards, backwards, lengths, strict=True)
        ]

    def grown(
        self, lengths: Sequence[float], centres: Sequence[float], ideal: float, room: float
    ) -> list[float]:
        """The lengths, as near to `ideal` as they get without crowding a neighbour. They grow in turns."""
        wanted = [max(ideal * 0.6, min(ideal, free)) for free in self._elbow_room(centres, room)]
        result = list(lengths)
        for step, zone in product(range(4, 11), range(len(result))):
            length = result[zone]
            result[zone] = max(length, wanted[zone] * step / 10)
            if result[zone] > length and self.need(result) > room:
                result[zone] = length
        return result

    def _elbow_room(self, centres: Sequence[float], room: float) -> list[float]:
        free = [2 * min(centre, room - centre) for centre in centres]
        for zone, others in self.after.items():
            for other in others:
                apart = centres[zone] - centres[other]
                free[zone], free[other] = min(free[zone], apart), min(free[other], apart)
        return [each - self.gap for each in free]

    def _pushed(
        self, mirror: "Axis", lengths: Sequence[float], centres: Sequence[float], room: float
    ) -> list[float]:
        tails = mirror._ends(lengths, [0.0] * len(lengths))
        wishes = [
            max(0, min(centre - (length + self.gap) / 2, room - tail))
            for centre, length, tail in zip(centres, lengths, tails, strict=True)
        ]
        ends = self._ends(lengths, wishes)
        return [end - length - self.gap / 2 for end, length in zip(ends, lengths, strict=True)]

    def _ends(self, lengths: Sequence[float], wishes: Sequence[float]) -> list[float]:
        """Where each zone ends, with half a gap on each side, if none starts before its wish."""
        ends = list(wishes)
        for zone, others in self.after.items():
            ends[zone] = max([wishes[zone], *[ends[other] for other in others]]) + lengths[zone] + self.gap
        return ends
