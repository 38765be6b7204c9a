"""The words that abilities are made of. A test holds every built-in row to them."""

from collections.abc import Sequence

from engine.core.base.text import _
from engine.core.state.abilities.effect import Effect, Harm
from engine.core.state.abilities.vocabulary import AT_AN_EVENT, Family, Moment, Routine, Vocabulary
from engine.core.state.zones import LIGHTS
from engine.savage.sheet.notation import damage
from engine.savage.sheet.terms import CONDITIONS, SOURCES, TRAITS

# The tags and families that the rules give with every blow or shot, and with every trait roll.
OF_A_BLOW = (
    "melee",
    "ranged",
    "unarmed",
    "weapon",
    "wild",
    "drop",
    "called",
    "vitals",
    "limb",
    "heavy",
    "burst",
    "single_shot",
    "nonlethal",
    "off_hand",
    "power",
    "source",
)
OF_A_HIT = (*OF_A_BLOW, "armed", "area", "attacker_joker", "weakness")
OF_A_ROLL = (*OF_A_BLOW, "trait", "for", "during", "against", "action", "opposed", "sight", "unskilled")

POINTS = {
    "roll": Moment(_("On a trait roll"), ("add", "ignore", "reroll", "procedure"), OF_A_ROLL),
    "reroll": Moment(_("On a Benny's reroll of a trait"), tags=OF_A_ROLL),
    "critical_failure": Moment(_("On a Critical Failure"), ("reroll",), OF_A_ROLL),
    "after_roll": Moment(_("Once a trait roll's dice are seen"), tags=OF_A_ROLL),
    "trait": Moment(_("For a trait's die"), ("step",), ("trait",)),
    "foe_hits": Moment(_("On a foe's attack roll that would hit them"), ("reroll",), OF_A_BLOW),
    "support_dice": Moment(_("For the further allies of one Support"), tags=("trait",)),
    "wild_die": Moment(_("For the Wild Die"), ("step",), ("trait",)),
    "damage": Moment(
        _("On a damage roll"), ("add", "die"), (*OF_A_BLOW, "armed", "muscle", "natural", "rerolled")
    ),
    "bare_hands": Moment(_("For the damage die of bare hands, from none"), ("step",)),
    "raise_die": Moment(_("For the raise die of damage"), ("step",), OF_A_BLOW),
    "parry": Moment(_("For Parry"), tags=OF_A_BLOW),
    "toughness": Moment(_("For Toughness"), tags=OF_A_BLOW),
    "armor": Moment(_("For armour"), tags=OF_A_BLOW),
    "damage_taken": Moment(_("For the damage that they take"), ("add", "procedure"), OF_A_HIT),
    "wounds_taken": Moment(_("For the Wounds that a hit gives them"), ("procedure",), OF_A_HIT),
    "gang_up": Moment(_("For the Gang Up against them")),
    "resisting": Moment(_("When they have to resist"), ("procedure",), OF_A_ROLL),
    "fear_table": Moment(_("On the Fear table")),
    "wound_limit": Moment(_("For the Wounds that they can take")),
    "pace": Moment(_("For Pace")),
    "size": Moment(_("For Size, each with a step of Strength and 1 Toughness")),
    "running_die": Moment(_("For the running die"), ("add", "step")),
    "difficult": Moment(_("For what a Difficult link costs")),
    "bennies": Moment(_("For the Bennies of a game night")),
    "lasting_fatigue": Moment(_("For the levels of Fatigue that rest does not lift")),
    "rest_days": Moment(_("For the days between natural healing rolls")),
    "power_cost": Moment(_("For the cost of a power that works"), tags=("raise",)),
    "recharge": Moment(_("For the Power Points of an hour's rest")),
    "cards": Moment(_("For the cards that they draw, to keep one")),
    "spare_cards": Moment(_("For the cards that they draw for those they lead")),
    "command_range": Moment(_("For the links that their Command Range reaches")),
    "fighting_dice": Moment(_("For the Fighting dice of one attack a turn")),
    "rate_of_fire": Moment(_("For the Rate of Fire of a shooting attack")),
    "ammunition": Moment(_("For the rounds that a shot uses"), tags=OF_A_BLOW),
    "min_strength": Moment(_("For the steps of Strength that count towards a minimum"), tags=("worn",)),
    "first_strike": Moment(_("For free attacks a round on those who engage")),
    "counterattack": Moment(_("For free attacks a round on those who miss")),
    "withdrawal": Moment(_("For the foes who lose their free attack when they withdraw")),
    "always": Moment(_("At all times"), ("procedure",)),
    "turn_start": Moment(_("As their turn starts"), AT_AN_EVENT),
    "turn_end": Moment(_("As their turn ends"), AT_AN_EVENT),
    "wins_test": Moment(_("When they win a Test"), AT_AN_EVENT, ("trait", "raise")),
    "resists_test": Moment(_("When they hold off a Test"), AT_AN_EVENT, ("trait", "raise")),
    "draws_joker": Moment(_("When they are dealt a Joker"), AT_AN_EVENT),
    "ends": Moment(_("When this power ends"), AT_AN_EVENT),
    "hits": Moment(_("When their attack hits"), AT_AN_EVENT, OF_A_BLOW),
    "shakes": Moment(_("When their hit at least Shakes"), AT_AN_EVENT, OF_A_BLOW),
    "is_hurt": Moment(
        _("When they are Shaken, Wounded or Stunned"), AT_AN_EVENT, (*OF_A_HIT, "hurt", "by_damage")
    ),
    "breath": Moment(_("When they breathe on those who fail to evade"), AT_AN_EVENT),
    "runs_out": Moment(_("When its time is up"), AT_AN_EVENT),
    "falls": Moment(_("When a hit Incapacitates them"), AT_AN_EVENT, OF_A_HIT),
    "is_hit": Moment(_("When an attack hits them"), AT_AN_EVENT, OF_A_BLOW),
}

TAGS = {
    "melee": _("it is in melee"),
    "ranged": _("it is a shot or a throw"),
    "unarmed": _("it is with bare hands"),
    "armed": _("it is with a weapon or bare hands"),
    "worn": _("it is for armour"),
    "muscle": _("it adds Strength"),
    "natural": _("it is with bare hands or a natural weapon"),
    "raise": _("it is with a raise"),
    "burdened": _("the target's armor is too heavy for it"),
    "far_larger": _("the target is 3 or more Sizes larger"),
    "wild": _("it is a Wild Attack"),
    "drop": _("it has The Drop"),
    "called": _("it is a called shot"),
    "off_hand": _("it is with the off hand"),
    "power": _("it is a power"),
    "vitals": _("it is at the head or vitals"),
    "limb": _("it is at a limb or a hand"),
    "heavy": _("it is a Heavy Weapon"),
    "burst": _("it is a three-round burst"),
    "single_shot": _("it is one shot at Rate of Fire 1"),
    "nonlethal": _("it is nonlethal"),
    "area": _("it is an area attack"),
    "by_damage": _("damage is the cause"),
    "weakness": _("it is their weakness"),
    "attacker_joker": _("the attacker holds a Joker"),
    "action": _("it is an action"),
    "opposed": _("it is an opposed roll"),
    "sight": _("it needs sight"),
    "unskilled": _("they lack the skill"),
    "rerolled": _("it is a Benny's reroll"),
    "wild_card": _("they are a Wild Card"),
    "wounded": _("they are wounded"),
    "joker": _("they hold a Joker"),
    "low_card": _("their card is 5 or less"),
    "moved": _("they have moved this turn"),
    "ran": _("they run this turn"),
    "other_zone": _("the target is in another zone"),
}

PURPOSES = {
    "attack": _("an attack"),
    "action": _("any other action"),
    "free": _("a free roll"),
    "resist": _("resisting"),
    "shaken": _("recovering from Shaken"),
    "stunned": _("recovering from Stunned"),
    "soak": _("a Soak"),
    "death": _("Incapacitation or Dying"),
}
DEEDS = {
    "test": _("a Test"),
    "support": _("Support"),
    "grapple": _("a grapple"),
    "escape": _("an escape"),
    "push": _("a Push"),
    "evasion": _("Evasion"),
    "fear": _("a Fear roll"),
    "interrupt": _("an interrupt"),
    "knockout": _("a Knockout Blow"),
    "ambush": _("an ambush"),
    "heal": _("healing"),
    "rest": _("natural healing"),
    "cast": _("a casting"),
    "disruption": _("keeping powers up"),
}
STATES = {str(condition): mark.label for condition, mark in CONDITIONS.items()}

FAMILIES = {
    "trait": Family(_("the trait is {what}"), TRAITS, is_open=True),
    "for": Family(_("the roll is for {what}"), PURPOSES),
    "during": Family(_("it is part of {what}"), DEEDS),
    "against": Family(_("it answers {what}"), TRAITS, is_open=True),
    "weapon": Family(_("the weapon is {what}"), is_open=True),
    "source": Family(_("the harm is from {what}"), SOURCES, is_open=True),
    "hurt": Family(
        _("it leaves them {what}"),
        {"shaken": STATES["shaken"], "wounded": _("Wounded"), "stunned": STATES["stunned"]},
    ),
    "is": Family(_("they are {what}"), STATES),
    "target": Family(_("the target is {what}"), STATES),
    "light": Family(_("the light is {what}"), {str(light): label for light, label in LIGHTS.items()}),
}

PENALTIES = {
    "wounds": _("Wounds"),
    "fatigue": _("Fatigue"),
    "actions": _("Several actions"),
    "running": _("Running"),
    "light": _("Light"),
    "smoke": _("Smoke"),
    "power-invisibility": _("Invisibility"),
    "range": _("Range"),
    "cover": _("Cover"),
    "called": _("Called shot"),
    "scale": _("Scale"),
    "recoil": _("Recoil"),
    "improvised": _("Improvised"),
    "unstable": _("Unstable platform"),
    "off_hand": _("Off hand"),
}

ALWAYS = ("always",)
EVENTS = tuple(point for point, moment in POINTS.items() if moment.is_an_event)
PROCEDURES = {
    "redraws_low": Routine(_("a card of 5 or less is drawn again"), ALWAYS),
    "worse_card": Routine(_("they draw two cards, and keep the worse"), ALWAYS),
    "dodge": Routine(_("shots at them are at a penalty, unless cover is better"), ALWAYS),
    "own_pace": Routine(_("they have another way to move, at this Pace"), ALWAYS),
    "moves_double": Routine(_("they move twice as far"), ALWAYS),
    "never_runs": Routine(_("they cannot run"), ALWAYS),
    "moves_half": Routine(_("they move half as far"), ALWAYS),
    "sweep": Routine(_("they can Sweep"), ALWAYS),
    "spares_allies": Routine(_("their Sweep spares allies"), ALWAYS),
    "rages": Routine(_("they roll Smarts, or go Berserk"), ("is_hurt", "turn_start", "is_hit")),
    "always_wild": Routine(_("every melee attack is a Wild Attack"), ALWAYS),
    "hits_at_random": Routine(_("a Critical Failure in melee hits someone at random"), ALWAYS),
    "cheats_death": Routine(_("an even die saves them from death"), ALWAYS),
    "senses_ambush": Routine(_("a raise to Notice an ambush starts them on Hold"), ALWAYS),
    "outwits": Routine(_("a Test is resisted by Smarts"), ("roll",)),
    "brute": Routine(_("they may resist an Athletics Test with Strength"), ALWAYS),
    "tests_many": Routine(_("one Intimidation or Taunt Test can take in several foes"), ALWAYS),
    "bolsters": Routine(
        _("one ally's Distracted or Vulnerable ends"), ("wins_test", "resists_test", "hits", "shakes")
    ),
    "provokes": Routine(
        _("the foe is at −2 against anyone else, until a Joker"), ("wins_test", "hits", "shakes")
    ),
    "drinks": Routine(_("a drink gives them Liquid Courage"), ALWAYS),
    "inspires": Routine(_("they can Inspire"), ALWAYS),
    "leads_wild_cards": Routine(_("they lead Wild Cards too"), ALWAYS),
    "gives_bennies": Routine(_("they can give their Bennies away"), ALWAYS),
    "pays_for_followers": Routine(_("their Bennies serve those who act on their card"), ALWAYS),
    "concentrates": Routine(_("their powers last twice as long"), ALWAYS),
    "drains_soul": Routine(_("a level of Fatigue buys this many Power Points"), ALWAYS),
    "changes_trapping": Routine(_("a Power Point changes a power's trapping"), ALWAYS),
    "regains_points": Routine(_("they regain this many Power Points"), EVENTS),
    "shakes_off": Routine(_("a roll as their turn ends shakes this power off"), ALWAYS),
    "by_halves": Routine(_("only a raise shakes it off at once"), ALWAYS),
    "once": Routine(_("this power ends once it has come into play"), ALWAYS),
    "obeys": Routine(_("they obey its caster's harmless orders"), ALWAYS),
    "obeys_anything": Routine(_("they obey any order of its caster"), ALWAYS),
    "refuses": Routine(_("a free roll refuses a harmful order, and a raise ends this power"), ALWAYS),
    "wakes": Routine(_("noise or shaking gives them a roll to wake"), ALWAYS),
    "seen_through": Routine(_("a doubter's free roll sees through this power"), ALWAYS),
    "struggles": Routine(_("if unwilling, they oppose this power again with Spirit"), ("turn_start",)),
    "bashed": Routine(_("its caster can bash them for a d6 and a die of this size"), ALWAYS),
    "wields_element": Routine(_("an action Pushes with an element, or attacks for this many d4"), ALWAYS),
    "shares_pain": Routine(_("the other linked minds roll Smarts, or are Shaken"), ("is_hurt", "falls")),
    "halves_range": Routine(_("their range penalties are halved"), ALWAYS),
    "vanishes": Routine(_("they leave the table"), ("ends",)),
    "second_blade": Routine(_("one off-hand melee attack a turn is no action"), ALWAYS),
    "second_gun": Routine(_("one off-hand shot a turn is no action"), ALWAYS),
    "parries_with_both": Routine(_("two weapons' Parry bonuses add up"), ALWAYS),
    "marksman": Routine(_("an unmoved first shot ignores penalties, or is +1"), ALWAYS),
    "doubles_melee": Routine(_("the first melee hit of a round does double damage"), ALWAYS),
    "doubles_ranged": Routine(_("the first ranged hit of a round does double damage"), ALWAYS),
    "never_unarmed": Routine(_("they are never an unarmed defender"), ALWAYS),
    "hardy": Routine(_("Shaken on Shaken is no Wound"), ALWAYS),
    "immune": Routine(_("they succeed without a roll"), ("resisting",)),
    "has_vitals": Routine(_("called shots add damage after all"), ALWAYS),
    "heavy": Routine(_("they have Heavy Armor, and their attacks are Heavy Weapons"), ALWAYS),
    "reach": Routine(_("their melee attacks have Reach"), ALWAYS),
    "mended": Routine(_("only Repair heals them"), ALWAYS),
    "terror": Routine(_("the sight of them causes terror, at this modifier"), ALWAYS),
    "nausea": Routine(_("the sight of them causes nausea, at this modifier"), ALWAYS),
    "mild_poison": Routine(_("Vigor at this modifier, against a mild poison"), EVENTS),
    "knockout_poison": Routine(_("Vigor at this modifier, against a knockout poison"), EVENTS),
    "paralysing_poison": Routine(_("Vigor at this modifier, against a paralysing poison"), EVENTS),
    "lethal_poison": Routine(_("Vigor at this modifier, against a lethal poison"), EVENTS),
    "infects": Routine(_("Vigor at this modifier, against infection"), EVENTS),
    "burns": Routine(_("they burn for this many d6"), ("turn_start",)),
    "comes_to": Routine(_("they come to"), EVENTS),
    "dies": Routine(_("they die"), EVENTS),
    "stays_distracted": Routine(_("they stay Distracted"), ALWAYS),
    "helpless": Routine(_("they are Incapacitated while it lasts"), ALWAYS),
    "cured": Routine(_("a Healing roll at this modifier ends it"), ALWAYS),
    "cured_in_one_try": Routine(_("each healer has one roll at this modifier to end it"), ALWAYS),
    "no_damage": Routine(_("they take none"), ("damage_taken",)),
    "double_damage": Routine(_("it is doubled"), ("damage_taken",)),
    "weakness": Routine(_("it counts as their weakness"), ("damage_taken",)),
    "most_wounds": Routine(_("no more than this many are left after any Soak"), ("wounds_taken",)),
    "bane": Routine(_("they do not regenerate"), ("wounds_taken",)),
    "no_vitals": Routine(_("called shots add no damage"), ALWAYS),
    "regenerates": Routine(_("a Vigor roll each round heals Wounds"), ALWAYS),
}

VOCABULARY = Vocabulary(
    points=POINTS,
    tags=TAGS,
    families=FAMILIES,
    everywhere=(
        "is",
        "target",
        "light",
        "wild_card",
        "wounded",
        "joker",
        "low_card",
        "far_larger",
        "burdened",
        "moved",
        "ran",
        "other_zone",
    ),
    penalties=PENALTIES,
    conditions={
        each: STATES[each]
        for each in ("shaken", "distracted", "vulnerable", "prone", "stunned", "entangled", "bound")
    },
    harms={"damage": _("damage"), "fatigue": _("Fatigue")},
    traits=TRAITS,
    costs={"power_points": _("Power Points"), "bennies": _("Bennies")},
    procedures=PROCEDURES,
    shared_points=(
        *("roll", "reroll", "resisting", "running_die", "fear_table", "damage", "raise_die"),
        *("parry", "toughness", "armor", "damage_taken", "wounds_taken"),
    ),
    of_the_scene=("target", "light", "other_zone", "far_larger", "burdened"),
    tapped_points=("roll", "damage"),
    rolled_harms=("damage",),
    usually_resisted_by="vigor",
)


def check_playable(name: str, effects: Sequence[Effect]) -> None:
    VOCABULARY.check(name, effects)
    for effect in effects:
        for deed in effect.consequences:
            if isinstance(deed, Harm):
                damage(deed.amount)
