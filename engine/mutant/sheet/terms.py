"""The game's words: attributes, trauma, skills, ranges and conditions, each with its label."""

from dataclasses import dataclass
from typing import Literal, get_args

from engine.core.base.text import Text, _, pgettext
from engine.core.state.status import Mark

Attribute = Literal["strength", "agility", "wits", "empathy"]
Trauma = Literal["damage", "stress", "confusion", "doubt"]

ATTRIBUTES: dict[Attribute, Text] = {
    "strength": _("Strength"),
    "agility": pgettext("mutant", "Agility"),
    "wits": _("Wits"),
    "empathy": _("Empathy"),
}
TRAUMAS: dict[Trauma, Text] = {
    "damage": _("damage"),
    "stress": _("stress"),
    "confusion": _("confusion"),
    "doubt": _("doubt"),
}
TRAUMA_OF: dict[Attribute, Trauma] = dict(zip(ATTRIBUTES, TRAUMAS, strict=True))
LOWERS: dict[Trauma, Attribute] = dict(zip(TRAUMAS, ATTRIBUTES, strict=True))


@dataclass(frozen=True)
class Skill:
    label: Text
    attribute: Attribute
    is_specialist: bool = False


SKILLS = {
    "endure": Skill(_("Endure"), "strength"),
    "force": Skill(_("Force"), "strength"),
    "fight": Skill(_("Fight"), "strength"),
    "sneak": Skill(_("Sneak"), "agility"),
    "move": Skill(pgettext("mutant", "Move"), "agility"),
    "shoot": Skill(_("Shoot"), "agility"),
    "scout": Skill(_("Scout"), "wits"),
    "comprehend": Skill(_("Comprehend"), "wits"),
    "know_the_zone": Skill(_("Know the Zone"), "wits"),
    "sense_emotion": Skill(_("Sense Emotion"), "empathy"),
    "manipulate": Skill(_("Manipulate"), "empathy"),
    "heal": Skill(_("Heal"), "empathy"),
    "intimidate": Skill(_("Intimidate"), "strength", is_specialist=True),
    "shake_it_off": Skill(_("Shake It Off"), "strength", is_specialist=True),
    "find_the_path": Skill(_("Find the Path"), "agility", is_specialist=True),
    "sic_a_dog": Skill(_("Sic a Dog"), "agility", is_specialist=True),
    "jury_rig": Skill(_("Jury-Rig"), "wits", is_specialist=True),
    "command": Skill(pgettext("mutant", "Command"), "wits", is_specialist=True),
    "make_a_deal": Skill(_("Make a Deal"), "empathy", is_specialist=True),
    "inspire": Skill(_("Inspire"), "empathy", is_specialist=True),
}

Range = Literal["arms_length", "near", "short", "long", "distant"]
NEAREST_FIRST: tuple[Range, ...] = get_args(Range)

RANGES: dict[Range, Text] = {
    "arms_length": _("Arm's Length"),
    "near": _("Near"),
    "short": _("Short"),
    "long": _("Long"),
    "distant": _("Distant"),
}

ROLES = {
    "enforcer": _("Enforcer"),
    "gearhead": _("Gearhead"),
    "stalker": _("Stalker"),
    "fixer": _("Fixer"),
    "dog_handler": _("Dog Handler"),
    "chronicler": _("Chronicler"),
    "boss": _("Boss"),
    "grunt": _("Grunt"),
}

# What damage can come from. Those that are no blow meet no armour, and bring no roll on the table.
BLOWS = {"metal": _("metal"), "blast": _("a blast"), "acid": _("acid"), "fall": _("a fall")}
NO_BLOWS = {
    "fire": _("fire"),
    "poison": _("poison"),
    "rot": _("the Rot"),
    "cold": _("cold"),
    "drowning": _("drowning"),
    "strain": _("an injury"),
}

Layer = Literal["cover", "armor", "rot_suit"]
LAYERS: dict[Layer, Text] = {"cover": _("Cover"), "armor": _("Armour"), "rot_suit": _("Rot suit")}

# The conditions of going without.
Want = Literal["starving", "dehydrated", "sleepless", "hypothermic"]
Condition = Literal["broken", "prone", "disoriented", "fled", "unconscious", "dead", Want]
WANTS: tuple[Want, ...] = get_args(Want)
DEADLY_WANTS: tuple[Want, ...] = ("starving", "dehydrated")

CONDITIONS: dict[Condition, Mark] = {
    "broken": Mark("broken", _("Broken"), _("No actions, manoeuvres or mutations until someone heals them.")),
    "prone": Mark("prone", _("Prone"), _("Must stand, as a manoeuvre, before moving or striking in melee.")),
    "disoriented": Mark("stunned", _("Disoriented"), _("Misses the next round's turn.")),
    "fled": Mark("running", _("Fled"), _("Out of this conflict, and no target.")),
    "unconscious": Mark("unconscious", _("Unconscious"), _("Senseless, and can do nothing.")),
    "dead": Mark("dead", _("Dead"), _("Past all help.")),
    "starving": Mark("grub", _("Starving"), _("Recovers no damage, and takes 1 more a day until they eat.")),
    "dehydrated": Mark(
        "water",
        _("Dehydrated"),
        _("Recovers nothing, and takes 1 damage and 1 stress a day until they drink."),
    ),
    "sleepless": Mark(
        "eye", _("Sleepless"), _("Recovers no confusion, and takes 1 more a day until they sleep.")
    ),
    "hypothermic": Mark("cold", _("Hypothermic"), _("Recovers no damage or confusion until they are warm.")),
}
