"""What a reader calls a field. A game's `words` add its own, in the same form.

"damage" labels that field anywhere, "weapons.damage" only within another, ".count" only in a command itself,
and "weapons.*" each row of a list.
"""

from collections.abc import Mapping, Sequence

from engine.core.base.text import Text, _

LABELS: dict[str, Text] = {
    "map": _("The map"),
    "light": _("Light"),
    "smoke": _("Smoke"),
    "rot": _("Rot"),
    "kind": _("Kind"),
    "picture": _("Picture"),
    "outline": _("Border"),
    "x": _("Place across"),
    "y": _("Place down"),
    "name": _("Name"),
    "public_name": _("Players know it as"),
    "side": _("Side"),
    "zone": _("Zone"),
    "group": _("Group"),
    "portrait": _("Portrait"),
    "silhouette": _("Silhouette"),
    "hidden": _("Hidden"),
    "unexplored": _("Unexplored"),
    "terrain": _("Terrain"),
    "lurks": _("Hidden until it acts"),
    "open_numbers": _("Players see its numbers"),
    "notes": _("Notes"),
    "dice": _("Dice"),
    "engaged": _("Engaged with"),
    "rounds": _("Rounds"),
    "cover": _("Cover"),
    "ready": _("In hand"),
    "dropped": _("Dropped"),
    "count": _("Count"),
    "title": _("Name"),
    ".count": _("How many"),
    "target": _("Target"),
    "targets": _("Targets"),
    "modifier": _("Modifier"),
    "value": _("Your answer"),
    "value.*": _("Die"),
    "zones.*": _("Zone"),
    "links.*": _("Link"),
    "weapons.*": _("Weapon"),
    "gear.*": _("Gear"),
    "abilities.*": _("Ability"),
    "abilities.text": _("In your own words"),
}


def labels_along(path: Sequence[str | int], words: Mapping[str, Text]) -> list[Text]:
    """Such as Weapon 1 and Medium range. A step that no page shows, such as "combatant", has none."""
    known, labels, holder = {**LABELS, **words}, list[Text | None](), ""
    for step in path:
        if isinstance(step, str):
            labels.append(known.get(f"{holder}.{step}") or known.get(step))
            holder = step
        elif row := known.get(f"{holder}.*"):
            labels[-1] = _("{thing} {n}", thing=row, n=step + 1)
        elif part := known.get(f"{holder}.{step}"):
            labels[-1] = part
    return [label for label in labels if label]
