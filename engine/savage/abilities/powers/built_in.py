"""All the built-in powers, by their ids, and finding one by its name."""

import re

from engine.core.base import spelling
from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key
from engine.savage.abilities.powers.helpful import HELPFUL
from engine.savage.abilities.powers.hostile import HOSTILE
from engine.savage.abilities.powers.other_names import OTHER_NAMES
from engine.savage.abilities.powers.shapes import SHAPES
from engine.savage.abilities.powers.summons import SUMMONS
from engine.savage.abilities.powers.worldly import WORLDLY


def _id(name: str) -> str:
    return as_key(name.replace("'", ""))


POWER_ROWS = {_id(each.fields["name"]): each for each in [*HOSTILE, *HELPFUL, *WORLDLY, *SUMMONS, *SHAPES]}

# The powers that can be cast in several ways, with a label for each.
MODES: dict[str, dict[str, Text]] = {
    "Boost/Lower Trait": {"boost_trait": _("Boost"), "lower_trait": _("Lower")},
    "Detect/Conceal Arcana": {"detect_arcana": _("Detect"), "conceal_arcana": _("Conceal")},
    "Growth/Shrink": {"growth": _("Grow"), "shrink": _("Shrink")},
    "Light/Darkness": {"light": _("Light it up"), "darkness": _("Darken")},
    "Sloth/Speed": {"speed": _("Speed up"), "sloth": _("Slow down")},
    "Sound/Silence": {"sound": _("Make a sound"), "silence": _("Silence")},
    "Relief": {"relief": _("Relieve"), "numb": _("Numb")},
    "Shape Change": {
        "wolf_shape": _("Wolf"),
        "hawk_shape": _("Hawk"),
        "panther_shape": _("Panther"),
        "bear_shape": _("Bear"),
        "serpent_shape": _("Serpent"),
        "drake_shape": _("Drake"),
    },
    "Summon Ally": {
        "summon_servant": _("Servant"),
        "summon_guard": _("Guard"),
        "summon_heavy_guard": _("Heavy guard"),
        "summon_double": _("The caster's double"),
    },
}
MODE_NAMES = {key: label for modes in MODES.values() for key, label in modes.items()}
# The modes that are not called what their whole power is.
HALVES = MODE_NAMES.keys() - map(_id, MODES)


def _card(key: str) -> Json:
    return POWER_ROWS[key].fields | {"card": key}


def _with_modes(name: str, first: str, *others: str) -> Json:
    return _card(first) | {"name": name, "modes": [_card(each) | {"id": each} for each in others]}


ONLY_MODES = {"numb", *MODES["Summon Ally"], *MODES["Shape Change"]}
POWERS = {key: _card(key) for key in POWER_ROWS if key not in ONLY_MODES} | {
    _id(name): _with_modes(name, *modes) for name, modes in MODES.items()
}


_IDS = spelling.by_any_name(OTHER_NAMES)


def built_in_power(written: str) -> Json | None:
    """A trapping may follow the name, as in "Bolt (fire)"."""
    found = _IDS.get(spelling.key(re.split(r"[(\[:]", written)[0]))
    return POWERS[found] if found else None
