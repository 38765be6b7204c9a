"""The game's words: traits, conditions and cover, each with its label."""

from typing import Literal

from engine.core.base.text import Text, _, pgettext, verbatim
from engine.core.state.status import Mark

ATTRIBUTES = {
    "agility": _("Agility"),
    "smarts": _("Smarts"),
    "spirit": _("Spirit"),
    "strength": _("Strength"),
    "vigor": _("Vigor"),
}

SKILLS = {
    "athletics": _("Athletics"),
    "common_knowledge": _("Common Knowledge"),
    "driving": _("Driving"),
    "faith": _("Faith"),
    "fighting": _("Fighting"),
    "healing": _("Healing"),
    "intimidation": _("Intimidation"),
    "notice": _("Notice"),
    "performance": _("Performance"),
    "persuasion": _("Persuasion"),
    "repair": _("Repair"),
    "riding": _("Riding"),
    "shooting": _("Shooting"),
    "spellcasting": _("Spellcasting"),
    "stealth": _("Stealth"),
    "survival": _("Survival"),
    "taunt": _("Taunt"),
    "thievery": _("Thievery"),
}

# Those that few sheets have. Any other name is a skill too.
RARER_SKILLS = {
    "academics": _("Academics"),
    "battle": _("Battle"),
    "boating": _("Boating"),
    "electronics": _("Electronics"),
    "focus": _("Focus"),
    "gambling": _("Gambling"),
    "hacking": _("Hacking"),
    "occult": _("Occult"),
    "piloting": _("Piloting"),
    "psionics": _("Psionics"),
    "research": _("Research"),
    "science": _("Science"),
    "weird_science": _("Weird Science"),
}
ARCANE_SKILLS = ("spellcasting", "faith", "psionics", "focus", "weird_science")
# On no sheet: Elemental Manipulation lends it.
ELEMENT = "element"
TRAITS = ATTRIBUTES | SKILLS | RARER_SKILLS

Condition = Literal[
    "shaken", "distracted", "vulnerable", "prone", "stunned", "entangled", "bound", "holding", "aiming",
    "defending", "berserk", "incapacitated", "dying", "unconscious", "dead", "broken",
]  # fmt: skip

CONDITIONS: dict[Condition, Mark] = {
    "shaken": Mark("shaken", _("Shaken"), _("Can move but not act, until a Spirit roll or a Benny ends it.")),
    "distracted": Mark("distracted", _("Distracted"), _("−2 on trait rolls until the end of the next turn.")),
    "vulnerable": Mark(
        "vulnerable", _("Vulnerable"), _("Others are +2 against them until the end of the next turn.")
    ),
    "prone": Mark("prone", _("Prone"), _("−2 Parry and Fighting, but −4 to be shot from afar.")),
    "stunned": Mark("stunned", _("Stunned"), _("Neither moves nor acts until a Vigor roll succeeds.")),
    "entangled": Mark("entangled", _("Entangled"), _("Cannot move, and is Vulnerable, until an escape.")),
    "bound": Mark("bound", _("Bound"), _("Distracted and Vulnerable, with no physical action but escape.")),
    "holding": Mark("holding", _("On Hold"), _("Waits, and may interrupt or go next.")),
    "aiming": Mark(
        "aiming", _("Aiming"), _("The next turn's first shot ignores up to 4 points of penalties.")
    ),
    "defending": Mark("defending", _("Defending"), _("+4 Parry until the next turn starts.")),
    "berserk": Mark(
        "berserk",
        _("Berserk"),
        _(
            "Strength a die up, +2 Toughness, 1 less Wound penalty, and only Wild Attacks. "
            "Fatigue every fifth turn, and the tenth ends it."
        ),
    ),
    "incapacitated": Mark("incapacitated", _("Incapacitated"), _("Out of the fight.")),
    "dying": Mark(
        "dying", _("Dying"), _("Rolls Vigor each turn, until stable or dead. Healing makes them stable.")
    ),
    "unconscious": Mark("unconscious", _("Unconscious"), _("Stable, and wakes when a Wound is healed.")),
    "dead": Mark("dead", _("Dead"), _("Past all help.")),
    "broken": Mark("broken", pgettext("object", "Broken"), _("The GM says what that means for this object.")),
}

IMPLIES: dict[Condition, tuple[Condition, ...]] = {
    "stunned": ("distracted", "vulnerable"),
    "entangled": ("vulnerable",),
    "bound": ("distracted", "vulnerable"),
    "dying": ("incapacitated",),
    "unconscious": ("incapacitated",),
    "dead": ("incapacitated",),
}
# Each condition, and those that bring it with them.
CAUSES = {each: {each, *(cause for cause in IMPLIES if each in IMPLIES[cause])} for each in CONDITIONS}

Purpose = Literal["attack", "action", "free", "resist", "shaken", "stunned", "soak", "death"]

Cover = Literal["none", "partial", "heavy", "near_total", "total"]

COVERS: dict[str, Text] = {
    "none": _("No cover"),
    "partial": _("Partial cover"),
    "heavy": _("Heavy cover"),
    "near_total": _("Near total cover"),
    "total": _("Total cover"),
}


# Any other name is a source of harm too.
SOURCES = {
    "fire": _("Fire"),
    "cold": _("Cold"),
    "electricity": _("Electricity"),
    "acid": _("Acid"),
    "poison": _("Poison"),
    "disease": _("Disease"),
    "smoke": _("Smoke"),
    "drowning": _("Drowning"),
    "magic": _("Magic"),
    "silver": _("Silver"),
    "blunt": _("Blunt force"),
}

BODY_PARTS = {"groin": _("groin"), "arm": _("arm"), "torso": _("torso"), "leg": _("leg"), "head": _("head")}


LINKED = {
    "agility": ("athletics", "boating", "driving", "fighting", "piloting", "riding", "shooting",
                "stealth", "thievery"),
    "spirit": ("faith", "focus", "intimidation", "performance", "persuasion"),
}  # fmt: skip


def linked_attribute(trait: str) -> str:
    """Taunt and the knowledge skills are what is left."""
    linked = (attribute for attribute, skills in LINKED.items() if trait in skills)
    return trait if trait in ATTRIBUTES else next(linked, "smarts")


def source_name(source: str) -> Text:
    return SOURCES.get(source) or verbatim(source.replace("_", " ").capitalize())


def trait_name(trait: str) -> Text:
    if trait == ELEMENT:
        return _("The element's Strength")
    return TRAITS.get(trait) or verbatim(trait.replace("_", " ").capitalize())
