"""A scene with more or fewer of each kind of foe, to rehearse beside the real one."""

from collections.abc import Mapping
from itertools import count, islice
from typing import Any

from engine.core.base.errors import Refusal
from engine.core.base.numbering import unnumbered
from engine.core.base.text import _
from engine.core.state.combatant import Combatant
from engine.core.state.scene import S, Scene


def kinds_of_foe(scene: Scene[Any]) -> dict[str, list[Combatant]]:
    """Those who can fight, by their name without its number."""
    kinds: dict[str, list[Combatant]] = {}
    for who in scene.cast:
        if who.is_fighting and scene.allegiance(who) not in ("hero", "neutral"):
            kinds.setdefault(unnumbered(who.name), []).append(who)
    return kinds


def with_foes(scene: S, numbers: Mapping[str, int]) -> S:
    """The last of a kind leave first. More are copies of each in turn, in its zone and its group."""
    scene = scene.duplicate()
    kinds = kinds_of_foe(scene)
    free_ids = (key for number in count() if (key := f"more{number}") not in scene.combatants)
    for name, number in numbers.items():
        if not (kind := kinds.get(name)):
            raise Refusal(_("No foe here is called {name}.", name=name))
        for who in kind[number:]:
            scene.disengage(who)
            del scene.combatants[who.id]
        for place, key in enumerate(islice(free_ids, max(0, number - len(kind)))):
            copy = scene.combatants[key] = kind[place % len(kind)].duplicate()
            copy.id, copy.engaged = key, []
            copy.forget_places()
    scene.tidy()
    return scene
