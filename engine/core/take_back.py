"""Taking back the effects of an older action, and keeping what has happened since."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from engine.core.changes import Change, changes_between, lasting, taken_back
from engine.core.command import Command
from engine.core.dice import Chance
from engine.core.errors import Refusal, validating
from engine.core.model import Id
from engine.core.scene import Scene
from engine.core.table import Table
from engine.core.text import Text, _, verbatim

if TYPE_CHECKING:
    from engine.core.game import Game

MOST_REMEMBERED = 500

WORDS = {
    "map": _("The map"),
    "present": _("On the table"),
    "markers": _("Marks"),
    "zone": _("Zone"),
    "engaged": _("Engaged with"),
    "hidden": _("Hidden"),
    "conditions": _("Conditions"),
    "cover": _("Cover"),
    "ready": _("In hand"),
    "dropped": _("Dropped"),
}


class Reverse(Command[Any]):
    """Reverse what a log entry changed. A room's `take_back` gives it the entry's changes."""

    is_side_change: ClassVar[bool] = True

    do: Literal["reverse"] = "reverse"
    entry: Id
    changes: list[Change]

    def check(self, scene: Scene[Any]) -> None:
        if self.entry in scene.taken_back:
            raise Refusal(_("That has already been taken back."))

    def run(self, table: Table[Any]) -> None:
        scene, touched = table.scene, _touched(self.changes)
        now, wanted = lasting(scene, touched), taken_back(lasting(scene, touched), self.changes)
        if wanted == now:
            raise Refusal(_("Nothing is left of that to take back."))
        scene.taken_back = [*scene.taken_back[-MOST_REMEMBERED:], self.entry]
        sheets = wanted.pop("combatants")
        with validating():
            restored = scene.model_validate(wanted)
        for field in wanted:
            setattr(scene, field, getattr(restored, field))
        for who in touched:
            old, new = now["combatants"].get(who), sheets.get(who)
            if new and new.get("zone") not in scene.map:
                new["zone"] = old and old["zone"]
            if old and not new:
                table.carry_out({"do": "remove", "who": who})
            elif new and not old:
                table.carry_out({"do": "add", "combatant": new})
            elif new != old:
                fields = {field: new.get(field) for field in old if new.get(field) != old[field]}
                table.carry_out({"do": "edit", "who": who, "set": fields})
        is_heard = any(line.for_players() for line in table.lines)
        table.log(_("The GM takes back an earlier action."), secret=not is_heard)


def preview(game: "Game[Any]", scene: Scene[Any], command: Reverse, chance: Chance) -> list[Text]:
    """What taking it back would do now, found by doing it on a copy."""
    table = Table(game, scene.duplicate(), chance, "preview")
    table.carry_out(command.model_dump())
    return described(game.words, scene, changes_between(scene, table.scene))


def described(words: Mapping[str, Text], scene: Scene[Any], changes: Sequence[Change]) -> list[Text]:
    names = {each.id: verbatim(each.name) for each in [*scene.cast, *scene.map.zones]}
    return [_described({**WORDS, **words, **names}, scene, change) for change in changes]


def _touched(changes: Sequence[Change]) -> list[str]:
    paths = (change.path for change in changes if len(change.path) > 1)
    return list(dict.fromkeys(path[1] for path in paths if path[0] == "combatants"))


def _described(words: Mapping[str, Text], scene: Scene[Any], change: Change) -> Text:
    def word(value: Any) -> Text:
        match value:
            case bool():
                return _("yes") if value else _("no")
            case None | []:
                return _("none")
            case list():
                return verbatim([word(each) for each in value])
            case {"between": ends, "kind": kind}:
                return _("{ends} ({kind})", ends=word(ends), kind=word(kind))
            case dict():
                return verbatim(value.get("name", "…"))
        return words.get(str(value)) or verbatim(str(value)[:60])

    what = [word(step) for step in _steps(scene, change)]
    return _("{what}: {old} → {new}", what=what, old=word(change.before), new=word(change.after))


def _steps(scene: Scene[Any], change: Change) -> Iterator[str]:
    """The path, with names for the ids of things, and without the lists that hold them."""
    holder: Any = lasting(scene, _touched([change]))
    for place, step in enumerate(change.path, start=1):
        is_last = place == len(change.path)
        if isinstance(holder, list):
            holder = next((each for each in holder if each["id"] == step), {})
            yield from [] if is_last else [holder.get("name", "…")]
            continue
        holder = holder.get(step) if isinstance(holder, dict) else None
        is_list = step == "combatants" or (isinstance(holder, list) and place < len(change.path) - 1)
        is_newcomer = is_last and isinstance(change.before or change.after, dict)
        yield from [] if is_list else ["present"] if is_newcomer else [step]
