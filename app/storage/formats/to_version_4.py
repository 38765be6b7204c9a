"""Version 3's JSON as version 4 has it. It uses nothing of the engine, which moves on while this must not.

What a power modified is now the effects that it grants, and a running power counts its rounds down.
"""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

MODIFYING = ("modifies", "amount", "trait")
# For each thing that a power could modify: the point, the tags, and whose roll it is.
POINTS: dict[str, tuple[str, list[str], str]] = {
    "die": ("trait", [], "self"),
    "trait": ("roll", [], "self"),
    "parry": ("parry", [], "self"),
    "toughness": ("toughness", [], "self"),
    "armor": ("armor", [], "self"),
    "damage": ("damage", ["armed"], "self"),
    "melee": ("roll", ["for:attack", "melee"], "opponent"),
    "ranged": ("roll", ["for:attack", "ranged"], "opponent"),
    "melee_or_ranged": ("roll", ["for:attack"], "opponent"),
}
MOST_STEPS_DOWN = -4
# What each starting card gains, by its name.
CARDS: dict[str, Json] = {
    "Bolt": {"card": "bolt", "modifiers": [{"id": "damage", "costs": [2], "effect": {"damage": "d6"}}]},
    "Blast": {
        "card": "blast",
        "modifiers": [
            {"id": "damage", "costs": [2], "effect": {"damage": "d6"}},
            {"id": "area", "costs": [1]},
        ],
    },
    "Burst": {"card": "burst", "modifiers": [{"id": "damage", "costs": [2], "effect": {"damage": "d6"}}]},
    "Healing": {
        "card": "healing",
        "modifiers": [
            {"id": "cure", "costs": [1], "effect": {"works": ["cure"]}},
            {"id": "any_wound", "costs": [10], "effect": {"works": ["any_wound"]}},
            {"id": "injury", "costs": [20], "effect": {"works": ["mend"]}},
        ],
    },
    "Entangle": {"card": "entangle", "modifiers": [{"id": "tough", "costs": [1]}]},
    "Confusion": {"card": "confusion", "modifiers": [{"id": "area", "costs": [1]}]},
    "Relief": {
        "card": "relief",
        "modifiers": [{"id": "stunned", "costs": [1], "effect": {"works": ["unstun"]}}],
    },
    "Teleport": {
        "card": "teleport",
        "modifiers": [{"id": "foe", "costs": [2], "effect": {"opposed": "spirit"}}],
    },
}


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


def entry(old: Json) -> Json:
    return old | {"changes": _changes(old.get("changes", []))}


def snapshot(old: Json) -> Json:
    now = old["scene"].get("round", 0)
    actions = {key: _action(old[key]) for key in ("action", "covered") if old.get(key)}
    waiting = {
        key: [_with_command(each, now) for each in old[key]] for key in ("queue", "proposals") if key in old
    }
    scene = _scene(old["scene"])
    _give_peaks([scene, *(each["before"] for each in actions.values())])
    return old | actions | waiting | {"scene": scene}


def _give_peaks(scenes: list[Json]) -> None:
    """The same before an open action as after it, or it would no longer come out as it did."""
    sheets = [pair for scene in scenes for pair in scene["combatants"].items()]
    peaks = dict(sorted((who, sheet.get("power_points", 0)) for who, sheet in sheets))
    for who, sheet in sheets:
        sheet |= {"peak_power_points": peaks[who]} if peaks[who] else {}


def _action(old: Json) -> Json:
    now = old["before"].get("round", 0)
    return _with_command(old, now) | {
        "entry": entry(old["entry"]),
        "before": _scene(old["before"]),
        "side_changes": [_with_command(each, now) for each in old.get("side_changes", [])],
    }


def _with_command(holder: Json, now: int) -> Json:
    return holder | {"command": _command(holder["command"], now)} if holder.get("command") else holder


def _command(old: Json, now: int) -> Json:
    match old["do"]:
        case "add":
            return old | {"combatant": _sheet(old["combatant"], now)}
        case "edit":
            return old | {key: _sheet(old[key], now) for key in ("set", "was") if old.get(key)}
        case "set_scene":
            return old | {"scene": _scene(old["scene"])}
        case "reverse":
            return _handing_on(old) | {"changes": _changes(old["changes"])}
    return old


def _scene(old: Json) -> Json:
    cast = {who: _sheet(each, old.get("round", 0)) for who, each in old.get("combatants", {}).items()}
    return _handing_on(old) | {"combatants": cast}


def _handing_on(old: Json) -> Json:
    return old | {"handed_on": {heir: _changes(each) for heir, each in old.get("handed_on", {}).items()}}


def _sheet(old: Json, now: int | None = None) -> Json:
    powers = {"powers": [_power(each) for each in old["powers"]]} if old.get("powers") else {}
    running = {"effects": [_running(each, now) for each in old["effects"]]} if old.get("effects") else {}
    return old | powers | running | ({"this_turn": _turn(old["this_turn"])} if old.get("this_turn") else {})


def _turn(old: Json) -> Json:
    """Frenzy is now one of several limited actions."""
    return (
        old | {"used": ["limited" if each == "frenzy" else each for each in old["used"]]}
        if "used" in old
        else old
    )


def _power(old: Json) -> Json:
    lines = {key: _line(old[key]) for key in ("effect", "on_raise") if old.get(key)}
    return old | lines | (CARDS.get(old.get("name", ""), {}) if any(old.get("effect", {}).values()) else {})


def _line(old: Json) -> Json:
    new, modifies = {key: old[key] for key in old if key not in MODIFYING}, old.get("modifies")
    if modifies in ("die", "trait") and not old.get("trait"):
        new["choice"] = "trait"
    if modifies == "melee_or_ranged":
        new["choice"] = modifies
    return new | {"grants": _effects(old)} if modifies else new


def _running(old: Json, now: int | None) -> Json:
    """A log entry does not know its round. A power that it brings back then has one round left."""
    until = old.get("until")
    left = until and (1 if now is None else max(1, until - max(1, now) + 1))
    kept = {key: old[key] for key in ("id", "name", "caster") if key in old}
    return kept | {"effects": _effects(old), "rounds": left, "renewal": old.get("rounds")}


def _effects(old: Json) -> list[Json]:
    modifies, amount = old.get("modifies"), old.get("amount", 0)
    is_a_step = modifies == "die"
    deed = (
        {"kind": "step", "amount": max(MOST_STEPS_DOWN, amount)}
        if is_a_step
        else {"kind": "add", "amount": amount}
    )
    trait = [f"trait:{old['trait']}"] if modifies in ("die", "trait") and old.get("trait") else []
    kinds = ["melee", "ranged"] if modifies == "attacks" else [modifies] if modifies else []
    return [
        {"on": point, "do": deed, "when": [*tags, *trait], "reach": reach}
        for point, tags, reach in (POINTS[each] for each in kinds)
    ]


def _changes(old: list[Json]) -> list[Json]:
    return [new for each in old for new in _change(each)]


def _change(old: Json) -> Iterator[Json]:
    def both(upgrade: Any) -> Json:
        return old | {side: old[side] and upgrade(old[side]) for side in ("before", "after")}

    match old["path"]:
        case ["combatants", _who]:
            yield both(_sheet)
        case ["combatants", _who, "powers", _id]:
            yield both(_power)
        case ["combatants", _who, "powers", _id, "effect" | "on_raise"]:
            yield both(_line)
        case ["combatants", _who, "powers", _id, "effect" | "on_raise", field] if field in MODIFYING:
            return  # one of the three says too little to make an effect of
        case ["combatants", _who, "effects", _id]:
            yield both(lambda running: _running(running, None))
        case ["combatants", _who, "effects", _id, "until"]:
            yield old | {"path": [*old["path"][:-1], "rounds"]}
        case _:
            yield old
