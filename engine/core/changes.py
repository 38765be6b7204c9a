"""What an action changed, in a form that can be taken back after other things have happened."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.core.model import Frozen, Json
from engine.core.scene import Combatant, Scene


class Change(Frozen):
    """`path` leads through fields, and through lists by their items' ids. None is for not being there."""

    path: tuple[str, ...]
    before: Any
    after: Any


def changes_between(before: Scene[Any], after: Scene[Any], apart_from: Sequence[Change] = ()) -> list[Change]:
    ids = dict.fromkeys([*before.combatants, *after.combatants])
    touched = [each for each in ids if _differ(before.combatants.get(each), after.combatants.get(each))]
    touched += [change.path[1] for change in apart_from if change.path[0] == "combatants"]
    return list(_compare((), lasting(before, touched), taken_back(lasting(after, touched), apart_from)))


def lasting(scene: Scene[Any], ids: Sequence[str]) -> Json:
    """All that can be taken back, of the scene and of these combatants."""
    present = (scene.combatants[each] for each in ids if each in scene.combatants)
    combatants = {who.id: who.model_dump(mode="json", exclude=who.PASSING) for who in present}
    return scene.model_dump(mode="json", include=set(scene.LASTING)) | {"combatants": combatants}


def taken_back(state: Json, changes: Sequence[Change]) -> Json:
    """Reverse the changes in place, wherever they still make sense."""
    for change in reversed(changes):
        *way, last = change.path
        holder: Any = state
        for step in way:
            holder = _by_key(holder).get(step)
        now = _by_key(holder).get(last)
        if isinstance(holder, dict | list):
            _put(holder, last, _reversed(now, change))
    state["combatants"] = {who: sheet for who, sheet in state["combatants"].items() if sheet}
    return state


def _differ(one: Combatant | None, other: Combatant | None) -> bool:
    return one is not other and one != other


def _compare(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if _has_keys(before) and _has_keys(after):
        old, new = _by_key(before), _by_key(after)
        for key in old | new:
            yield from _compare((*path, key), old.get(key), new.get(key))
    else:
        yield Change(path=path, before=before, after=after)


def _reversed(now: Any, change: Change) -> Any:
    before, after = change.before, change.after
    if all(type(each) is int for each in (now, before, after)):
        return max(min(0, before), now - (after - before))
    if all(_is_words(each) for each in (now, before, after)):
        kept = [each for each in now if each in before or each not in after]
        return kept + [each for each in before if each not in after and each not in kept]
    # What was added goes, however it has changed. Anything else that has changed again stays.
    is_addition = before is None and isinstance(after, dict)
    return before if now == after or is_addition else now


def _has_keys(value: Any) -> bool:
    is_items = isinstance(value, list) and all(isinstance(each, dict) and "id" in each for each in value)
    return is_items or isinstance(value, dict)


def _is_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _by_key(value: Any) -> Json:
    if not _has_keys(value):
        return {}
    return value if isinstance(value, dict) else {each["id"]: each for each in value}


def _put(holder: Json | list[Json], key: str, value: Any) -> None:
    if isinstance(holder, list):
        holder[:] = [each for each in (_by_key(holder) | {key: value}).values() if each]
    elif value is None and isinstance(holder.get(key), dict | None):
        holder.pop(key, None)
    else:
        holder[key] = value
