"""The difference between two states, which can be made or unmade after other things have happened."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from engine.core.base.model import Frozen, Json

# Through fields by their names, and through lists by the keys of their items.
Path = tuple[str, ...]
# A picture's size means nothing beside another's id.
INDIVISIBLE = [("map", "picture")]


class Change(Frozen):
    """None is for not being there."""

    path: Annotated[Path, Field(min_length=1)]
    before: Any
    after: Any

    @property
    def is_a_count(self) -> bool:
        return type(self.before) is int and type(self.after) is int

    @property
    def opposite(self) -> "Change":
        return Change(path=self.path, before=self.after, after=self.before)


def difference(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    if before == after:
        return
    if _has_keys(before) and _has_keys(after) and path not in INDIVISIBLE:
        old, new = by_key(before), by_key(after)
        for key in old | new:
            yield from difference(old.get(key), new.get(key), (*path, key))
    else:
        yield Change(path=path, before=before, after=after)


def made(state: Json, changes: Sequence[Change], *, insists: bool = True) -> Json:
    """Make the changes in place. Unless it `insists`, a value that has since become another stays."""
    for change in changes:
        *way, last = change.path
        holder = value_at(state, way)
        if _has_keys(holder):
            _put(holder, last, _changed(by_key(holder).get(last), change, insists))
    return state


def unmade(state: Json, changes: Sequence[Change]) -> Json:
    """Reverse the changes in place, wherever they still make sense."""
    return made(state, [change.opposite for change in reversed(changes)], insists=False)


def without_gaps(value: Any) -> Any:
    """A key that has been taken away is left as a None, which a table of traits would not take."""
    if not isinstance(value, dict):
        return value
    return {key: without_gaps(each) for key, each in value.items() if each is not None}


def value_at(state: Any, path: Sequence[str]) -> Any:
    for step in path:
        state = by_key(state).get(step)
    return state


def by_key(value: Any) -> Json:
    if isinstance(value, dict):
        return value
    return {str(_key(each)): each for each in value} if _has_keys(value) else {}


def _changed(now: Any, change: Change, insists: bool) -> Any:
    if change.is_a_count and type(now) is int:
        return max(min(0, change.after), now + change.after - change.before)
    # What was added goes, however it has changed.
    is_removal = change.after is None and isinstance(change.before, dict)
    return change.after if insists or is_removal or now == change.before else now


def _key(item: Any) -> object:
    """A word is its own key, a thing has its id, and a link its two ends."""
    match item:
        case str():
            return item
        case {"id": key}:
            return key
        case {"between": [str(one), str(other)]}:
            return " ".join(sorted([one, other]))
    return None


def _has_keys(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and None not in map(_key, value))


def _put(holder: Json | list[Any], key: str, value: Any) -> None:
    if isinstance(holder, list):
        holder[:] = [each for each in (by_key(holder) | {key: value}).values() if each]
    else:
        holder[key] = value


def merged_notes(was: str, typed: str, now: str) -> str:
    """Notes that were `typed` over what they `was`, with the lines that have been written since."""
    if was == now:
        return typed
    old, mine, present = (notes.splitlines() for notes in (was, typed, now))
    kept = [line for line in present if line in mine or line not in old]
    return "\n".join(kept + [line for line in mine if line not in old and line not in present])
