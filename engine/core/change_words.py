"""Changes in the words of the table, for the GM."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.core.changes import Change, by_key
from engine.core.scene import SIDE_NAMES, Scene, touched
from engine.core.text import Text, _, verbatim
from engine.core.zones import LIGHTS, LINK_KINDS

MOST_LETTERS = 60
MOST_SENTENCES = 20

WORDS: dict[str, Text] = {
    **{str(key): label for key, label in [*LINK_KINDS.items(), *SIDE_NAMES.items()]},
    **{str(key): label for key, label in LIGHTS.items() if key != "normal"},
    "map": _("The map"),
    "light": _("Light"),
    "smoke": _("Smoke"),
    "kind": _("Kind"),
    "picture": _("Picture"),
    "x": _("Place across"),
    "y": _("Place down"),
    "name": _("Name"),
    "public_name": _("Players know it as"),
    "side": _("Side"),
    "zone": _("Zone"),
    "group": _("Group"),
    "portrait": _("Portrait"),
    "hidden": _("Hidden"),
    "lurks": _("Hidden until it acts"),
    "open_numbers": _("Players see its numbers"),
    "notes": _("Notes"),
    "dice": _("Dice"),
    "rolled": _("The app rolls"),
    "typed": _("Real dice"),
    "engaged": _("Engaged with"),
    "rounds": _("Rounds"),
    "cover": _("Cover"),
    "ready": _("In hand"),
    "dropped": _("Dropped"),
}
# Fields whose values are ids that mean nothing to a reader, and fields that only keep the books.
OPAQUE = ("portrait", "picture", "group")
UNTOLD = ("counted", "since")


def described(words: Mapping[str, Text], scene: Scene[Any], changes: Sequence[Change]) -> list[Text]:
    """`words` are the game's own, for the fields of its sheets and their values."""
    names = {each.id: verbatim(each.name) for each in [*scene.map.zones, *scene.cast]}
    wording = _Wording({**WORDS, **words}, names, scene.lasting(touched(changes)))
    return [wording.sentence(change) for change in changes if change.path[-1] not in UNTOLD]


def sentences(changes: Sequence[Text]) -> Text:
    """Several changes, to stand within one line."""
    text = verbatim("…" if len(changes) > MOST_SENTENCES else "")
    for change in reversed(changes[:MOST_SENTENCES]):
        text = Text("{first} · {rest}", values={"first": change, "rest": text}) if text.worded() else change
    return text


class _Wording:
    def __init__(self, words: Mapping[str, Text], names: Mapping[str, Text], state: Any) -> None:
        self.words, self.names, self.state = words, names, state

    def sentence(self, change: Change) -> Text:
        *way, last = change.path
        what, holder = self._follow(way)
        thing = change.before or change.after
        if last in OPAQUE:
            return _("{what}: changed", what=[*what, self._word(last)])
        if isinstance(thing, str) and isinstance(holder, list) and last in self.names:
            what.append(self._word(way[-1]))
        elif isinstance(holder, list) or way == ["combatants"]:
            names = {"what": what or _("The table"), "thing": self._value(thing)}
            return _("{what} gains {thing}", **names) if change.after else _("{what} loses {thing}", **names)
        elif way[:2] != ["map", "links"]:
            what.append(self._word(last))
        old, new = (self._value(each, last) for each in (change.before, change.after))
        return _("{what}: {old} → {new}", what=what, old=old, new=new)

    def _follow(self, way: Sequence[str]) -> tuple[list[Text], Any]:
        """The names on the way, without the lists that hold them, and what it leads to."""
        what, holder = [], self.state
        for step in way:
            holder = by_key(holder).get(step)
            if isinstance(holder, dict) and holder.keys() & {"id", "between"} and step != "combatants":
                what.append(self._value(holder))
            elif step in self.words and not isinstance(holder, list):
                what.append(self.words[step])
        return what, holder

    def _value(self, value: Any, field: str = "") -> Text:
        match value:
            case bool():
                return _("yes") if value else _("no")
            case None | [] | "":
                return _("none")
            case list():
                return verbatim([self._value(each) for each in value])
            case {"between": [one, other]}:
                return _("the way between {one} and {other}", one=self._value(one), other=self._value(other))
            case dict():
                return verbatim(str(value.get("name", "…")))
        if field == "light":
            return LIGHTS.get(value) or self._word(value)
        is_typed = field in ("name", "public_name", "notes")
        known = None if is_typed else self.names.get(value) or self.words.get(value)
        return known or verbatim(str(value)[:MOST_LETTERS])

    def _word(self, field: str) -> Text:
        return self.words.get(field) or verbatim(field.replace("_", " ").capitalize())
