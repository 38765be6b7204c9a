"""The labels of a sheet's fields and their values, to say what an action changed or what is wrong."""

from engine.core.base.text import Text, _
from engine.mutant.sheet.terms import ATTRIBUTES, CONDITIONS, RANGES, SKILLS, TRAUMAS

WORDS: dict[str, Text] = {
    **{str(key): label for key, label in [*ATTRIBUTES.items(), *TRAUMAS.items()]},
    **{str(key): mark.label for key, mark in CONDITIONS.items()},
    **{key: skill.label for key, skill in SKILLS.items()},
    **{str(key): label for key, label in RANGES.items()},
    "attribute": _("Attribute"),
    "level": _("Level"),
    "own_skills.*": _("Skill"),
    "mutations.*": _("Mutation"),
    "weapons.damage": _("Damage"),
    "per_mp": _("For a point"),
    "note": _("What it does"),
    "what": _("What"),
    "amount": _("Points"),
    "mutant": _("Is a mutant"),
    "appearance": _("Appearance"),
    "range": _("Range"),
    "mutations": _("Mutations"),
    "mp": _("Mutation Points"),
    "armor": _("Armour"),
    "bullets": _("Bullets"),
    "grub": _("Grub"),
    "water": _("Water"),
    "bonus": _("Bonus"),
    "loaded": _("Loaded"),
    "locked": _("Locked"),
    "healers": _("Has tried to heal"),
}
