"""Edges, Hindrances and abilities: each is a row that gives a number to some of the rules' hooks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.core.dice import Modifier
from engine.core.text import Text, as_key
from engine.savage.sheet import Combatant

Hook = Literal["more_wounds", "ignores_wounds"] | str


@dataclass(frozen=True)
class Edge:
    name: Text
    help: Text
    hooks: dict[Hook, int]


EDGES: dict[str, Edge] = {}


@lru_cache(maxsize=1024)
def _recognised(names: tuple[str, ...]) -> list[Edge]:
    ids = dict.fromkeys(as_key(name) for name in names)
    return [EDGES[each] for each in ids if each in EDGES and f"improved_{each}" not in ids]


def granted(who: Combatant, hook: Hook) -> list[Modifier]:
    """What this combatant's Edges give at a hook, each with its name as the reason."""
    edges = _recognised(tuple(who.edges))
    return [
        Modifier(id=hook, value=edge.hooks[hook], reason=edge.name) for edge in edges if hook in edge.hooks
    ]


def amount(who: Combatant, hook: Hook) -> int:
    return sum(edge.hooks.get(hook, 0) for edge in _recognised(tuple(who.edges)))
