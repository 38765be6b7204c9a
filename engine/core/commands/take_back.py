"""Taking back the effects of an older action, and keeping what has happened since."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from engine.core.base.changes import Change, unmade, value_at, without_gaps
from engine.core.base.errors import Malformed, Refusal, validating
from engine.core.base.field_flags import LASTING, UNCHECKED
from engine.core.base.model import Id, Json
from engine.core.base.text import _
from engine.core.play.change_words import changed_sheet
from engine.core.play.command import Command
from engine.core.play.log import Entry, Line
from engine.core.play.table import Rules, Table
from engine.core.state.dice import Chance
from engine.core.state.scene import Scene, touched

MOST_REMEMBERED = 500


class Shared(NamedTuple):
    """A change that the later entry `heir` also made. It stays, unless the GM says otherwise."""

    change: Change
    heir: str

    @property
    def key(self) -> str:
        return "/".join(self.change.path)


class Reverse(Command[Any]):
    """Reverse some changes of a log entry, and hand the rest on. A room's `take_back` works out which.

    Players hear nothing of what it does to the `unheard`, as they heard nothing of what the entry did.
    """

    is_side_change: ClassVar[bool] = True

    do: Literal["reverse"] = "reverse"
    entry: Annotated[Id, UNCHECKED]
    changes: list[Change]
    handed_on: Annotated[dict[Id, list[Change]], UNCHECKED] = {}
    unheard: Annotated[list[Id], UNCHECKED] = []

    def check(self, scene: Scene[Any]) -> None:
        if self.entry in scene.taken_back:
            raise Refusal(_("That has already been taken back."))

    def run(self, table: Table[Any]) -> None:
        scene, ids = table.scene, touched(self.changes)
        now, wanted = scene.lasting(ids), self._wanted(scene, ids)
        if wanted == now and not self.handed_on:
            raise Refusal(_("Nothing is left of that to take back."))
        self._remember(scene, table.entry_id)
        checked = _checked(scene, wanted)
        for field, value in checked:
            if field in scene.fields_flagged(LASTING):
                setattr(scene, field, value)
        if wanted["map"]["zones"] != now["map"]["zones"] and scene.map.zones:
            scene.check_map()
        for who in ids:
            _restore(table, who, now["combatants"].get(who), wanted["combatants"].get(who))
        # Heroes go back one at a time, and one who was still in a zone has revealed it again.
        scene.map = checked.map
        # Opponents go back one at a time, which parts them.
        for who in (each for each in ids if each in wanted["combatants"] and each in scene.combatants):
            scene[who].engaged = [
                each for each in wanted["combatants"][who].get("engaged") or [] if each in scene.combatants
            ]
        scene.tidy()
        self._announce(table)

    def _announce(self, table: Table[Any]) -> None:
        for line in table.lines:
            line.secret |= line.part != "entrance" and any(each.owner in self.unheard for each in line.names)
        is_heard = any(line.for_players() for line in table.lines)
        table.lines[:] = [line for line in table.lines if line.text.key != changed_sheet("").key]
        table.lines.insert(0, Line(_("The GM takes back an earlier action."), secret=not is_heard))

    def _wanted(self, scene: Scene[Any], ids: Sequence[str]) -> Json:
        state = scene.lasting(ids)
        if any(each.path[0] not in state or each.path in _WHOLES for each in self.changes):
            raise Malformed(_("Those changes do not belong to this table."))
        unmade(state, self.changes)
        state["combatants"] = {who: sheet for who, sheet in state["combatants"].items() if sheet}
        # A zone that goes takes its links along.
        zones = [value_at(zone, ["id"]) for zone in state["map"]["zones"]]
        ends = [(link, value_at(link, ["between"])) for link in state["map"]["links"]]
        state["map"]["links"] = [
            k for k, pair in ends if isinstance(pair, list) and all(e in zones for e in pair)
        ]
        return state

    def _remember(self, scene: Scene[Any], own_entry: str) -> None:
        # Taking back a take-back makes its entry stand again.
        earlier = [(entry, by) for entry, by in scene.taken_back.items() if by != self.entry]
        scene.taken_back = dict([*earlier[-MOST_REMEMBERED:], (self.entry, own_entry)])
        owed = {heir: changes for heir, changes in scene.handed_on.items() if heir != self.entry}
        for heir, changes in self.handed_on.items():
            owed[heir] = [*owed.get(heir, []), *changes]
        scene.handed_on = dict(list(owed.items())[-MOST_REMEMBERED:])


_WHOLES = [("combatants",), ("map",), ("map", "zones"), ("map", "links")]


def _checked(scene: Scene[Any], wanted: Json) -> Scene[Any]:
    sheets = {who: without_gaps(sheet) for who, sheet in wanted["combatants"].items()}
    with validating():
        return scene.model_validate(wanted | {"combatants": sheets})


def _restore(table: Table[Any], who: str, old: Json | None, new: Json | None) -> None:
    if new and new.get("zone") not in table.scene.map:
        new["zone"] = old["zone"] if old and old["zone"] in table.scene.map else None
    if old and not new:
        table.carry_out({"do": "remove", "who": who})
    elif new and not old:
        table.carry_out({"do": "add", "combatant": new})
    elif new and old and new != old:
        named = [field for field in old if new.get(field) != old[field] or field in table.scene[who].INFERRED]
        table.carry_out({"do": "edit", "who": who, "set": {f: without_gaps(new.get(f)) for f in named}})


def subjects(scene: Scene[Any], entry: Entry) -> set[str]:
    """Only a later entry that mentions one of these can bear on taking this one back."""
    changes = [*scene.handed_on.get(entry.id, []), *entry.changes]
    return {*touched(changes), *(each.path[0] for each in changes)} - {"combatants"}


def sort_out(scene: Scene[Any], entry: Entry, later: Sequence[Entry]) -> tuple[list[Change], list[Shared]]:
    """What is left of an entry after the later ones: the changes that are its alone, and those it shares."""
    void = {*scene.taken_back, *scene.taken_back.values()}
    standing = [each for each in later if each.id not in void]
    changes = [each for each in [*scene.handed_on.get(entry.id, []), *entry.changes] if _lasts(scene, each)]
    state = scene.lasting(touched(changes))
    own: list[Change] = []
    shared: list[Shared] = []
    for change in changes:
        since = [(each, c) for each in standing for c in each.changes if c.path == change.path]
        again = [(each, c) for each in standing for c in each.restated if c.path == change.path]
        heirs = [each for each, c in [*since[-1:], *again] if c.after == change.after]
        if change.is_a_count:
            alone, spilt = _of_a_count(_left_of(change, [c for _entry, c in since if c.is_a_count]), again)
            own, shared = [*own, alone], shared + spilt
        elif heirs and value_at(state, change.path) == change.after:
            shared.append(Shared(change, heirs[0].id))
        else:
            own.append(change)
    return own, shared


def _lasts(scene: Scene[Any], change: Change) -> bool:
    """A Hold from an earlier round must not come back as a second turn."""
    match change.path:
        case ("combatants", who, "conditions", condition) if who in scene.combatants:
            return condition not in scene[who].STANCES
    return True


def _of_a_count(count: Change, overflows: Sequence[tuple[Entry, Change]]) -> tuple[Change, list[Shared]]:
    """As much stays as later hits lost by its being full. If it was they that felled, that is in doubt."""
    rise, lost = count.after - count.before, sum(each.after for _entry, each in overflows)
    if rise <= 0 or not lost:
        return count, []
    heir, refilled = overflows[0][0], count.before + min(rise, lost)
    stays = [Change(path=count.path, before=count.before, after=refilled)]
    conditions = (*count.path[:2], "conditions")
    stays += [each for each in heir.changes if lost <= rise and each.path[:3] == conditions and each.after]
    return Change(path=count.path, before=refilled, after=count.after), [Shared(c, heir.id) for c in stays]


def _left_of(count: Change, since: Sequence[Change]) -> Change:
    """A Wound that has since been healed is not taken off twice."""
    least = min(0, *(number for each in [count, *since] for number in (each.before, each.after)))
    without, with_it = count.before, count.after
    for each in since:
        without, with_it = (max(least, n + each.after - each.before) for n in (without, with_it))
    return Change(path=count.path, before=count.after - (with_it - without), after=count.after)


def reversal(
    scene: Scene[Any], entry: Entry, own: Sequence[Change], shared: Sequence[Shared], even: Collection[str]
) -> Reverse:
    """`even` has the keys of the shared changes that the GM wants taken back all the same."""
    handed_on: dict[str, list[Change]] = {}
    for each in (each for each in shared if each.key not in even):
        handed_on.setdefault(each.heir, []).append(each.change)
    changes = [*own, *(each.change for each in shared if each.key in even)]
    heard_of = _heard_of(scene, entry)
    unheard = [who for who in touched(changes) if who not in heard_of]
    return Reverse(entry=entry.id, changes=changes, handed_on=handed_on, unheard=unheard)


def _heard_of(scene: Scene[Any], entry: Entry) -> set[str]:
    """Whom players knew it to be about at the time. What is done in the open to a hero needs no naming."""
    heard = [line.public or line.text for line in entry.lines if line.for_players()]
    named = {name.owner for text in heard for name in text.names if name.public}
    return named | {who.id for who in scene.cast if heard and who.is_hero}


def preview(game: Rules[Any], scene: Scene[Any], command: Reverse, chance: Chance) -> list[Change]:
    """What taking it back would do now, found by doing it on a copy."""
    copy = scene.duplicate()
    Table(game, copy, chance, "preview").carry_out(command.model_dump())
    return copy.changes_since(scene)
