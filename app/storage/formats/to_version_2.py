"""Version 1's JSON as version 2 has it. It uses nothing of the engine, which moves on while this must not."""

import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

MOST_ZONES = 7
# What each starting card gains, by the first word of its name.
CARDS: dict[str, Json] = {
    **{name: {"more": 1} for name in ("protection", "deflection", "smite", "relief", "teleport")},
    "boost": {"more": 2},
    "entangle": {"spreads": True},
    "stun": {"spreads": True},
    "confusion": {"area": True},
}
SETTING_UP = ("Now on the table: {who}.", "The map is set.")


def file(old: Json) -> Json:
    return old | {
        "snapshot": old.get("snapshot") and snapshot(old["snapshot"]),
        "log": [each | {"entry": entry(each["entry"])} for each in old.get("log", [])],
        "scenes": [each | {"scene": _scene(each["scene"])} for each in old.get("scenes", [])],
        "library": [thing(each) for each in old.get("library", [])],
        "sheets": [_sheet(each) for each in old.get("sheets", [])],
    }


def thing(old: Json) -> Json:
    return old | {"sheet": _power(old["sheet"]) if old["kind"] == "powers" else _sheet(old["sheet"])}


def snapshot(old: Json) -> Json:
    new = {key: value for key, value in old.items() if key != "proposal"}
    return new | {
        "scene": _scene(old["scene"]),
        "action": old.get("action") and _action(old["action"]),
        "proposals": [old["proposal"]] if old.get("proposal") else [],
    }


def _action(old: Json) -> Json:
    last_line = max(0, len(old["entry"].get("lines", [])) - 1)
    offers = enumerate(old.get("passed", []))
    return old | {
        "entry": entry(old["entry"]),
        "before": _scene(old["before"]),
        "command": _command(old["command"]),
        "side_changes": [
            each | {"command": _command(each["command"])} for each in old.get("side_changes", [])
        ],
        "passed": [each | {"id": f"{old['entry']['id']}-offer{n}", "line": last_line} for n, each in offers],
    }


def _command(old: Json) -> Json:
    match old["do"]:
        case "add":
            return old | {"combatant": _sheet(old["combatant"])}
        case "edit":
            return old | {"set": _sheet(old["set"])}
        case "set_scene":
            return old | {"scene": _scene(old["scene"])}
        case "reverse":
            return old | {"changes": _changes(old["changes"])}
    return old


def _scene(old: Json) -> Json:
    options, cast = old.get("options", {}), old.get("combatants", {})
    stands = {"stunned_stands": options["preset"] == "campaign"} if "preset" in options else {}
    occupied = {each.get("zone") for each in cast.values()}
    maps = {key: _mended(old[key], occupied) for key in ("map", "folded_map") if old.get(key)}
    zones = [zone["id"] for zone in sorted(maps.get("map", {}).get("zones", []), key=_is_hidden)]
    strays = {who for who, each in cast.items() if each.get("zone") and each["zone"] not in zones}
    placed = {"zone": next(iter(zones), None), "veiled": False}
    return (old | maps) | {
        "options": options | stands,
        "combatants": {who: _sheet(each) | (placed if who in strays else {}) for who, each in cast.items()},
        "taken_back": dict.fromkeys(old.get("taken_back", []), ""),
    }


def _is_hidden(zone: Json) -> bool:
    return bool(zone.get("hidden"))


def _mended(zone_map: Json, occupied: set[str | None]) -> Json:
    """Taking back could leave links with no zone, and more zones than can be drawn. Empty ones go first."""
    zones = zone_map.get("zones", [])
    kept = [zone["id"] for zone in sorted(zones, key=lambda zone: zone["id"] not in occupied)][:MOST_ZONES]
    return {
        "zones": [zone for zone in zones if zone["id"] in kept],
        "links": [link for link in zone_map.get("links", []) if set(link["between"]) <= set(kept)],
    }


def _sheet(old: Json) -> Json:
    return old | {"powers": [_power(each) for each in old["powers"]]} if "powers" in old else old


def _power(old: Json) -> Json:
    first_word = re.split(r"[\W_]", (old.get("name") or old.get("id", "")).lower())[0]
    return old | CARDS.get(first_word, {})


def entry(old: Json) -> Json:
    changes = _changes(old.get("changes", []))
    lines = [
        line | {"secret": True} if line["text"]["key"] in SETTING_UP else line
        for line in old.get("lines", [])
    ]
    return old | {"lines": lines, "changes": changes, "restated": list(_restated(changes))}


def _changes(old: list[Json]) -> list[Json]:
    """Whoever is hidden or shown with their zone no longer has a change of their own."""
    veils = {
        each["after"]
        for each in old
        if each["path"][:2] == ["map", "zones"] and each["path"][3:] == ["hidden"]
    }
    own = (
        each for each in old if not (each["path"][::2] == ["combatants", "hidden"] and each["after"] in veils)
    )
    return [part for each in own for part in _parts(each)]


def _parts(old: Json) -> Iterator[Json]:
    """A list of words or of links now has a change for each of them."""
    path, sides = old["path"], (old["before"], old["after"])
    if path == ["map", "links"]:
        before, after = ({" ".join(sorted(link["between"])): link for link in side} for side in sides)
    elif all(isinstance(side, list) and all(isinstance(each, str) for each in side) for side in sides):
        before, after = ({word: word for word in side} for side in sides)
    else:
        upgrade = _power if path[2:3] == ["powers"] and len(path) == 4 else _sheet
        yield _change(path, *(upgrade(side) if isinstance(side, dict) else side for side in sides))
        return
    for key in before | after:
        one, other = before.get(key), after.get(key)
        if one is None or other is None:
            yield _change([*path, key], one, other)
        elif isinstance(one, dict) and one["kind"] != other["kind"]:
            yield _change([*path, key, "kind"], one["kind"], other["kind"])


def _restated(changes: list[Json]) -> Iterator[Json]:
    """It was not written down. But a Wound always Shook, and one that felled was at least one too many."""
    after = {tuple(each["path"]): each["after"] for each in changes}
    for each in (each for each in changes if each["path"][0] == "combatants"):
        who, field = each["path"][:2], each["path"][2:]
        is_felled = after.get((*who, "conditions", "incapacitated"))
        if field == ["wounds"] and each["after"] > each["before"] and not is_felled:
            yield _change([*who, "conditions", "shaken"], None, "shaken")
        if field == ["conditions", "incapacitated"] and is_felled:
            yield _change([*who, "wounds"], 0, 1)


def _change(path: list[str], before: object, after: object) -> Json:
    return {"path": path, "before": before, "after": after}
