"""The words that abilities are made of. A test holds every built-in row to them."""

from collections.abc import Sequence

from engine.core.base.errors import Invalid
from engine.core.base.text import _, pgettext
from engine.core.state.abilities.effect import Effect, Harm
from engine.core.state.abilities.vocabulary import AT_AN_EVENT, Family, Moment, Routine, Vocabulary
from engine.core.state.zones import LIGHTS
from engine.mutant.sheet.terms import ATTRIBUTES, BLOWS, CONDITIONS, NO_BLOWS, SKILLS, TRAUMAS, WANTS

MOST_HARM = 30

OF_A_BLOW = ("melee", "ranged", "unarmed", "weapon", "aimed", "holding", "sneak_attack")
OF_A_ROLL = ("skill", "during", "action", *OF_A_BLOW, "trauma", "inspires", "order")

POINTS = {
    "roll": Moment(_("On a skill roll"), ("add", "ignore", "procedure"), OF_A_ROLL),
    "damage": Moment(
        _("For the trauma that they do"), ("add", "procedure"), ("during", "trauma", *OF_A_BLOW)
    ),
    "harmed": Moment(_("For the trauma that they take"), ("add", "procedure"), ("trauma", "source")),
    "armor": Moment(_("For armour"), tags=("source",)),
    "initiative": Moment(_("For initiative")),
    "always": Moment(_("At all times"), ("procedure",)),
    "rolled": Moment(_("After a skill roll"), AT_AN_EVENT, (*OF_A_ROLL, "success", "stunt")),
    "attacks": Moment(_("When they attack, hit or miss"), AT_AN_EVENT, OF_A_BLOW),
    "hits": Moment(_("When their attack hits"), AT_AN_EVENT, OF_A_BLOW),
    "damages": Moment(_("When their hit does damage"), AT_AN_EVENT, OF_A_BLOW),
    "is_hit": Moment(_("When an attack hits them"), AT_AN_EVENT, OF_A_BLOW),
    "each_round": Moment(_("Each round, as their turn ends"), AT_AN_EVENT),
    "each_hour": Moment(_("For each hour that passes"), AT_AN_EVENT),
    "runs_out": Moment(_("When its time is up"), AT_AN_EVENT),
}

TAGS = {
    "melee": _("it is in melee"),
    "ranged": _("it is a shot or a throw"),
    "unarmed": _("it is with bare hands"),
    "aimed": _("they have aimed"),
    "holding": _("they hold the target"),
    "sneak_attack": _("it is a sneak attack"),
    "action": _("it is an action"),
    "success": _("it succeeds"),
    "stunt": _("it has a stunt"),
    "tainted": _("they carry tainted rations"),
    "with_dog": _("their dog is in the zone"),
    "first_round": _("it is the first round"),
    "at_ease": _("no conflict is on"),
    "other_zone": _("the target is in another zone"),
}

DEEDS = {
    "roll": _("a plain roll"),
    "attack": _("an attack"),
    "parry": _("a parry"),
    "flee": _("fleeing"),
    "manipulate": SKILLS["manipulate"].label,
    "intimidate": SKILLS["intimidate"].label,
    "raise": _("raising the Broken"),
    "treat": _("saving the injured"),
    "care": _("care for an injury"),
    "build": _("building"),
    "repair": _("a repair"),
    "break_free": _("an escape"),
    "sneak_attack": _("sneaking up, or noticing it"),
    "resist": _("resisting"),
}
ORDERS = {"fight": _("to fight"), "extort": _("to extort"), "other": _("something else")}
STATES = {str(condition): mark.label for condition, mark in CONDITIONS.items()}
SKILL_NAMES = {key: skill.label for key, skill in SKILLS.items()}
KINDS = {str(kind): name for kind, name in TRAUMAS.items()}

FAMILIES = {
    "skill": Family(_("the skill is {what}"), SKILL_NAMES, is_open=True),
    "during": Family(_("it is part of {what}"), DEEDS),
    "weapon": Family(_("the weapon is {what}"), is_open=True),
    "trauma": Family(_("the trauma is {what}"), KINDS),
    "source": Family(_("the harm is from {what}"), BLOWS | NO_BLOWS, is_open=True),
    "inspires": Family(_("it inspires {what}"), SKILL_NAMES),
    "order": Family(_("the order is {what}"), ORDERS),
    "is": Family(_("they are {what}"), STATES),
    "target": Family(_("the target is {what}"), STATES),
    "light": Family(_("the light is {what}"), {str(light): label for light, label in LIGHTS.items()}),
}

ALWAYS, A_HIT = ("always",), ("attacks", "hits", "damages", "is_hit")
EVENTS = tuple(point for point, moment in POINTS.items() if moment.is_an_event)
PROCEDURES = {
    **{
        f"with_{attribute}": Routine(_("it is rolled with {attribute}", attribute=name), ("roll",))
        for attribute, name in ATTRIBUTES.items()
    },
    "base_dice_alone": Routine(_("only the base dice are rolled"), ("roll",)),
    "succeeds": Routine(_("it succeeds with no roll"), ("roll",)),
    "needs_a_hold": Routine(_("it takes a held target, or a sneak attack"), ("roll",)),
    "dreadful": Routine(_("its damage is doubt instead"), ("damage",)),
    "corrodes": Routine(_("each success wears down a thing of the victim's"), ("damage",)),
    "gorges": Routine(_("they gain Strength for each point of damage"), ("damage",)),
    "immune": Routine(pgettext("mutant", "it does nothing"), ("harmed",)),
    "swarms": Routine(_("they cannot be parried or butchered"), ALWAYS),
    "guards": Routine(_("a Move roll takes a hit meant for a friend"), ALWAYS),
    "cowers": Routine(_("a Move roll passes a shot to a friend"), ALWAYS),
    "draws_fast": Routine(_("drawing takes no manoeuvre"), ALWAYS),
    "veteran": Routine(_("they keep the better of two initiative dice"), ALWAYS),
    "rebels": Routine(_("each success of Shake It Off is +1 on the next action"), ALWAYS),
    "never_surrenders": Routine(_("an Endure roll gets them up"), ALWAYS),
    "armed_gang": Routine(_("their gang has guns"), ALWAYS),
    "butchers": Routine(_("they can butcher a monster"), ALWAYS),
    "carries_double": Routine(_("they carry twice as much"), ALWAYS),
    "eats_little": Routine(_("they eat every second day"), ALWAYS),
    "sleeps_little": Routine(_("they sleep every second day"), ALWAYS),
    "needs_no_company": Routine(_("they need no company"), ALWAYS),
    "warm": Routine(_("the cold does them no harm"), ALWAYS),
    "blind": Routine(_("they cannot attack or parry"), ALWAYS),
    "one_hand": Routine(_("they can use no two-handed weapon"), ALWAYS),
    "legs_paralysed": Routine(_("they cannot move"), ALWAYS),
    "paralysed": Routine(_("they can do nothing that takes Strength or Agility"), ALWAYS),
    "loses_mutation": Routine(_("they cannot use a mutation"), ALWAYS),
    "steered": Routine(_("another chooses their action"), ALWAYS),
    "clean_way": Routine(_("the next trek has one level less of Rot"), ALWAYS),
    "once": Routine(_("it ends with the action that it touches"), ALWAYS),
    "seizes": Routine(_("they are held until a Force roll succeeds"), A_HIT),
    "clings": Routine(_("they take 1 damage a round until a Fight roll succeeds"), A_HIT),
    "envenoms": Routine(_("they take 1 stress a round until a Heal roll succeeds"), EVENTS),
    "burns": Routine(_("they are exposed to fire of this intensity"), EVENTS),
    "gnaws": Routine(_("whoever they hold takes 1 damage"), ("each_round",)),
    "grows": Routine(_("they gain Strength, past its full value"), EVENTS),
    "cleans_rations": Routine(_("their tainted grub, or else water, is cleaned"), ("rolled",)),
    "finds_a_clean_way": Routine(_("they find a way with less Rot"), ("rolled",)),
    "yields_double": Routine(_("it yields double"), ("rolled",)),
    "wakes": Routine(_("they wake, rested"), ("runs_out",)),
    "sobers": Routine(_("the booze wears off"), ("runs_out",)),
    "gives_back": Routine(_("a borrowed mutation goes"), ("runs_out",)),
}

VOCABULARY = Vocabulary(
    points=POINTS,
    tags=TAGS,
    families=FAMILIES,
    everywhere=("is", "target", "light", "tainted", "with_dog", "first_round", "at_ease", "other_zone"),
    penalties={"range": _("Range")},
    conditions={each: STATES[each] for each in ("prone", "disoriented", *WANTS)},
    harms=KINDS | {"rot": _("Rot")},
    traits=SKILL_NAMES,
    costs={"mp": _("Mutation Points"), "manoeuvre": _("Manoeuvres")},
    procedures=PROCEDURES,
    shared_points=("roll", "damage", "harmed", "armor", "initiative"),
    of_the_scene=("target", "light", "with_dog", "first_round", "at_ease", "other_zone"),
    tapped_points=("roll", "damage"),
    usually_resisted_by="endure",
)


def check_playable(name: str, effects: Sequence[Effect]) -> None:
    VOCABULARY.check(name, effects)
    for deed in (deed for effect in effects for deed in effect.consequences):
        if isinstance(deed, Harm) and deed.amount not in map(str, range(1, MOST_HARM + 1)):
            raise Invalid(_("Harm is a number from 1 to {most}.", most=MOST_HARM))
