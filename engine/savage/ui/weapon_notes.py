"""The notes on weapons and armour, as a stat card and the quick reference give them."""

from engine.core.base.text import Text, _, signed
from engine.core.ui.widgets import Rule
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.weapon import Weapon

# By the field that is ticked.
MARKS = {
    "heavy": _("Heavy Weapon"),
    "snapfire": _("Snapfire"),
    "burst": _("Three-round burst"),
    "blunt": _("Blunt"),
    "improvised": _("Improvised"),
    "stun": _("Stun weapon"),
    "bipod": _("Bipod"),
    "scope": _("Scope"),
    "laser_sight": _("Laser sight"),
}
HELP = {
    "desperate": _("+2 or +4 to hit, and as much off the damage."),
    "nonlethal": _("−1 unless the weapon is blunt. Whoever falls is out for d6 hours, and never Dying."),
    "touch": _("+2 to hit, and no damage."),
    "finish": _("An action kills someone helpless, with no roll."),
    "burst": _("Three rounds as one shot, at +1 to hit and damage."),
    "slugs": _("2d10 at any range, with no +2."),
    "both_barrels": _("Two shells, and +4 damage."),
    "unstable": _("−2 to shoot or throw from a mount or a moving vehicle."),
    "bipod": _("Once it is set up, which is an action, there is no Recoil and no minimum Strength."),
}

WEAPON_RULES = [
    Rule("desperate", _("Desperate Attack"), HELP["desperate"]),
    Rule("nonlethal", _("Nonlethal"), HELP["nonlethal"]),
    Rule("touch", _("Touch attack"), HELP["touch"]),
    Rule(
        "knockout",
        _("Knockout Blow"),
        _(
            "A hit with The Drop that Shakes takes Vigor, at −2 for the head, or the victim is out for "
            "2d4 hours."
        ),
    ),
    Rule("finish", _("Finish off"), HELP["finish"]),
    Rule("reach", _("Reach"), _("It strikes anyone in the zone without engaging, and nobody in another.")),
    Rule(
        "weapon weapon_parry",
        _("A weapon's bonuses"),
        _("The sheet's Parry includes the best weapon's, which is lost while that is not in hand."),
    ),
    Rule("shield", _("Shield"), _("Cover against shots from the front. It does not add to other cover.")),
    Rule(
        "min_strength",
        _("Minimum Strength"),
        _(
            "Each step short is −1 to shoot, or in armor −1 to Pace, Agility and its skills. A weapon that "
            "is swung or thrown has its die cut to Strength's, and loses its Parry and Reach."
        ),
    ),
    Rule("heavy", MARKS["heavy"], _("Nothing else can harm Heavy Armor.")),
    Rule("snapfire", MARKS["snapfire"], _("−2 after moving this turn.")),
    Rule("burst", MARKS["burst"], HELP["burst"]),
    Rule("slugs", _("Slugs"), HELP["slugs"]),
    Rule("both_barrels", _("Both barrels"), HELP["both_barrels"]),
    Rule("unstable", _("Unstable platform"), HELP["unstable"]),
    Rule(
        "reload",
        _("Reloading"),
        _("An action, or with Reload that many for each shot. On the run it takes an Agility roll."),
    ),
    Rule("improvised", MARKS["improvised"], _("−2 to hit.")),
    Rule("stun", MARKS["stun"], _("No damage: the target rolls Vigor or is Stunned.")),
    Rule("bipod", MARKS["bipod"], HELP["bipod"]),
    Rule("scope", MARKS["scope"], _("Aim ignores 2 more points.")),
    Rule("laser_sight", MARKS["laser_sight"], _("+1 at short and medium range.")),
]


def notes_on(weapon: Weapon) -> list[Text]:
    numbers = [
        (weapon.to_hit, _("{n} to hit", n=signed(weapon.to_hit))),
        (weapon.parry, _("Parry {n}", n=signed(weapon.parry))),
        (weapon.reach, _("Reach {n}", n=weapon.reach)),
        (weapon.min_strength, _("Min Str {die}", die=weapon.min_strength or "")),
        (weapon.reload, _("Reload {n}", n=weapon.reload)),
    ]
    marks = (label for mark, label in MARKS.items() if getattr(weapon, mark))
    return [*(note for value, note in numbers if value), *marks]


def notes_on_armor(who: Combatant) -> list[Text]:
    notes = [
        (who.heavy_armor, _("Heavy Armor")),
        (who.head_armor is not None, _("Head armor {n}", n=who.head_armor or 0)),
        (who.limb_armor is not None, _("Limb armor {n}", n=who.limb_armor or 0)),
        (who.armor_min_strength, _("Min Str {die}", die=who.armor_min_strength or "")),
        (who.shield_cover, _("Shield {n} against shots", n=signed(-who.shield_cover))),
    ]
    return [note for applies, note in notes if applies]
