"""Version 2's JSON as version 3 has it. It uses nothing of the engine, which moves on while this must not.

Every new field has a default that means what its absence meant, so entries and things stay as they are.
"""

from typing import Any

Json = dict[str, Any]

# An edit now moves these with the armour, Size and traits, unless it names them.
FOLLOWERS = ("parry", "toughness")


def file(old: Json) -> Json:
    return old | {"snapshot": old.get("snapshot") and snapshot(old["snapshot"])}


def thing(old: Json) -> Json:
    return old


def entry(old: Json) -> Json:
    return old


def snapshot(old: Json) -> Json:
    return old | {key: _action(old[key], old["scene"]) for key in ("action", "covered") if old.get(key)}


def _action(old: Json, scene: Json) -> Json:
    """Its edits are made again whenever it is, and must come out as they did."""
    before, command = old["before"].get("combatants", {}), old["command"]
    cast = before | scene.get("combatants", {})
    if kept := _left_alone(command, before):
        command = command | {"set": command["set"] | kept}
    return old | {
        "command": command,
        "side_changes": [_side_change(each, cast) for each in old.get("side_changes", [])],
    }


def _side_change(old: Json, cast: Json) -> Json:
    """A field that is set to what it `was` stays as it is, whatever that has come to be."""
    command = old["command"]
    if kept := _left_alone(command, cast):
        return old | {
            "command": command | {"set": command["set"] | kept, "was": command.get("was", {}) | kept}
        }
    return old


def _left_alone(command: Json, cast: Json) -> Json:
    if command["do"] != "edit" or not command["set"].keys() & {"armor", "size", "traits"}:
        return {}
    sheet = cast.get(command["who"], {})
    return {field: sheet[field] for field in FOLLOWERS if field in sheet and field not in command["set"]}
