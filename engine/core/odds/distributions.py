"""The arithmetic of dice: how likely each reading of a throw is."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from operator import add

from engine.core.base.text import Text, _
from engine.core.state.dice import Die, Face, Reading

# A total past any number on a sheet, and the most that is worked out exactly.
BEYOND = 100_000
HIGHEST_EXACT = 200

Spread = Mapping[tuple[int, ...], float]


class TooManyCases(Exception):
    """There are too many cases to go through."""


@dataclass(frozen=True)
class Likelihood:
    id: str
    label: Text
    probability: float


@dataclass(frozen=True)
class Odds:
    """The first outcome is the one that matters most."""

    outcomes: Sequence[Likelihood] = ()
    is_estimate: bool = False


def percent(probability: float) -> Text:
    return _("{n}%", n=per_hundred(probability))


def per_hundred(probability: float) -> int:
    """Only the certain is 0 or 100."""
    margin = 1 if 1e-9 < probability < 1 - 1e-9 else 0
    return max(margin, min(100 - margin, round(100 * probability)))


def throws(dice: Sequence[Die], is_summed: bool, reads: Reading) -> list[tuple[list[Face], float]]:
    """One throw for each reading, with the chance of all that read alike.

    An acing die has no end, but its reading has: all the throws from there on are one.
    """
    top = BEYOND if any(die.aces for die in dice) else (sum if is_summed else max)(die.sides for die in dice)
    best = [Face(die=None, value=top)] if is_summed else [Face(die=die, value=top) for die in dice]
    shown: dict[Hashable, list[Face]] = {(last := reads(best)): best}
    chances: dict[Hashable, float] = defaultdict(float)
    for number, cases in enumerate(_sums(dice) if is_summed else _bests(dice), start=1):
        readings = [reads(faces) for faces, _chance in cases]
        if all(reading == last for reading in readings):
            break
        if number > HIGHEST_EXACT:
            raise TooManyCases
        for reading, (faces, chance) in zip(readings, cases, strict=True):
            shown.setdefault(reading, faces)
            chances[reading] += chance
    chances[last] += 1 - sum(chances.values())
    return [(shown[reading], chance) for reading, chance in chances.items() if chance > 1e-15]


def together(spreads: Iterable[Spread], width: int = 1) -> Spread:
    """Independent dice, each with some counts, added up."""
    whole: Spread = {(0,) * width: 1.0}
    for spread in spreads:
        grown: dict[tuple[int, ...], float] = defaultdict(float)
        for counts, chance in whole.items():
            for more, its_chance in spread.items():
                grown[tuple(map(add, counts, more))] += chance * its_chance
        whole = grown
    return whole


def _shows(die: Die, number: int) -> float:
    if not die.aces:
        return (1 <= number <= die.sides) / die.sides
    return float(die.sides ** -(number // die.sides + 1)) if number % die.sides else 0


def _sums(dice: Sequence[Die]) -> Iterator[list[tuple[list[Face], float]]]:
    # For each die, the chance of each total of it and those before it.
    totals = [[0.0] for _die in dice]
    for number in count(1):
        totals[0].append(_shows(dice[0], number))
        for die, before, these in zip(dice[1:], totals, totals[1:], strict=False):
            these.append(sum(before[number - face] * _shows(die, face) for face in range(1, number)))
        yield [([Face(die=None, value=number)], totals[-1][number])]


def _bests(dice: Sequence[Die]) -> Iterator[list[tuple[list[Face], float]]]:
    """Of one die or two. A 1 on the first is told apart, as rules care about it."""
    first, other = dice[0], dice[-1]
    first_above_one = other_at_most = 0.0
    for number in count(1):
        if len(dice) == 1:
            yield [([Face(die=first, value=number)], _shows(first, number))]
            continue
        before = first_above_one * other_at_most
        first_above_one += _shows(first, number) if number > 1 else 0
        other_at_most += _shows(other, number)
        yield [
            (
                [Face(die=first, value=1), Face(die=other, value=number)],
                _shows(first, 1) * _shows(other, number),
            ),
            (
                [Face(die=first, value=number), Face(die=other, value=1)],
                first_above_one * other_at_most - before,
            ),
        ]
