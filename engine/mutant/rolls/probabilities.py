"""The chances of a pool. Each die is read by the real `Throw`, and the dice are then added up."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from engine.core.odds.distributions import Spread, together
from engine.core.state.dice import Die, Face
from engine.mutant.state.dice import Throw


def of_success(dice: Sequence[Die]) -> tuple[float, float]:
    """Unpushed, and when a failure is pushed."""
    return _of_success(tuple(dice))


@lru_cache(maxsize=1024)
def _of_success(dice: tuple[Die, ...]) -> tuple[float, float]:
    sixes = together((_before_and_after(die) for die in dice), width=2)
    unpushed = sum(chance for (before, _after), chance in sixes.items() if before > 0)
    return unpushed, sum(chance for counts, chance in sixes.items() if max(counts) > 0)


def after_a_push(throw: Throw, count: Callable[[Throw], int], at_least: int = 1) -> float:
    again = together(
        _spread((count(Throw([face])),) for face in _faces(each.die)) for each in throw.loose if each.die
    )
    return sum(chance for (more,), chance in again.items() if count(Throw(throw.staying)) + more >= at_least)


def of_none(dice: Sequence[Die], happens: Callable[[Throw], bool]) -> float:
    """That no die by itself makes something happen."""
    return together(_spread((happens(Throw([face])),) for face in _faces(die)) for die in dice).get((0,), 0)


@cache
def _before_and_after(die: Die) -> Spread:
    return _spread(
        (Throw([first]).sixes, Throw([second if Throw([first]).loose else first]).sixes)
        for first in _faces(die)
        for second in _faces(die)
    )


def _faces(die: Die) -> list[Face]:
    return [Face(die=die, value=value) for value in range(1, die.sides + 1)]


def _spread(equally_likely: Iterator[tuple[int, ...]]) -> Spread:
    cases = list(equally_likely)
    spread: dict[tuple[int, ...], float] = defaultdict(float)
    for case in cases:
        spread[case] += 1 / len(cases)
    return spread
