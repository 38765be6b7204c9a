"""Which rows the Edges on a sheet stand for, and what they grant at a hook."""

from functools import lru_cache

from engine.core.base.text import as_key
from engine.core.state.dice import Modifier
from engine.savage.content.edges import EDGES
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.edge import Edge, Hook

# An Edge whose id has one of these in front takes the plain one's place.
BETTER = ("improved_", "very_")


def row_of(name: str) -> str | None:
    """The id of the row that applies. A better form with no row of its own does what the plain one does."""
    key = as_key(name)
    return next((each for each in (key, _plain(key)) if each in EDGES), None)


def _plain(key: str) -> str:
    return next((key.removeprefix(better) for better in BETTER if key.startswith(better)), key)


@lru_cache(maxsize=1024)
def _recognised(names: tuple[str, ...]) -> dict[str, Edge]:
    ids = [key for name in names if (key := row_of(name))]
    bettered = {_plain(each) for each in ids if _plain(each) != each}
    return {each: EDGES[each] for each in ids if each not in bettered}


def granted(who: Combatant, hook: Hook) -> list[Modifier]:
    """What this combatant's Edges give at a hook, each with its name as the reason."""
    edges = _recognised(tuple(who.edges)).items() if who.edges else ()
    return [
        Modifier(id=key, value=edge.hooks[hook], reason=edge.name)
        for key, edge in edges
        if hook in edge.hooks
    ]


def amount(who: Combatant, hook: Hook) -> int:
    return sum(edge.hooks.get(hook, 0) for edge in _recognised(tuple(who.edges)).values()) if who.edges else 0
