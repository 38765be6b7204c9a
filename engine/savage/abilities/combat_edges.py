"""The Edges of fighting, and of staying up."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Ignore, Limit, Plus, Procedure, on
from engine.core.state.abilities.rows import Row

HARD_TO_KILL = on("roll", Ignore(amount=3, penalties=("wounds",)), "for:death")
DODGE = on("always", Procedure(name="dodge", amount=2))
UNABLE_TO_TUMBLE = "drop burdened target:entangled target:bound target:stunned target:incapacitated"
SWEEP = on("always", Procedure(name="sweep"))

COMBAT_EDGES = {
    "quick": Row(
        _("Quick"), _("Redraws a card of 5 or less."), [on("always", Procedure(name="redraws_low"))]
    ),
    "level_headed": Row(
        _("Level Headed"), _("Draws two cards, and keeps one."), [on("cards", Plus(amount=1))]
    ),
    "improved_level_headed": Row(
        _("Improved Level Headed"),
        _("Draws three cards, and keeps one."),
        [on("cards", Plus(amount=2))],
        replaces="level_headed",
    ),
    "hesitant": Row(
        _("Hesitant"),
        _("Draws two cards, and keeps the worse unless one is a Joker."),
        [on("always", Procedure(name="worse_card"))],
    ),
    "calculating": Row(
        _("Calculating"),
        _("On a card of 5 or less, one action ignores 2 points of penalty."),
        [on("roll", Ignore(amount=2), "action low_card", uses=Limit(per="turn"))],
    ),
    "elan": Row(_("Elan"), _("+2 on a Benny's trait reroll."), [on("reroll", Plus(amount=2))]),
    "no_mercy": Row(
        _("No Mercy"), _("+2 on a Benny's damage reroll."), [on("damage", Plus(amount=2), "rerolled")]
    ),
    "combat_reflexes": Row(
        _("Combat Reflexes"),
        _("+2 to recover from Shaken or Stunned."),
        [on("roll", Plus(amount=2), "for:shaken for:stunned")],
    ),
    "nerves_of_steel": Row(
        _("Nerves of Steel"),
        _("Ignores 1 of the Wound penalty."),
        [on("roll", Ignore(amount=1, penalties=("wounds",)))],
    ),
    "improved_nerves_of_steel": Row(
        _("Improved Nerves of Steel"),
        _("Ignores 2 of the Wound penalty."),
        [on("roll", Ignore(amount=2, penalties=("wounds",)))],
        replaces="nerves_of_steel",
    ),
    "hard_to_kill": Row(
        _("Hard to Kill"),
        _("No Wound penalty on Incapacitation and Dying rolls."),
        [HARD_TO_KILL],
    ),
    "harder_to_kill": Row(
        _("Harder to Kill"),
        _("Hard to Kill, and when they would die an even die leaves them only Incapacitated."),
        [HARD_TO_KILL, on("always", Procedure(name="cheats_death"))],
        replaces="hard_to_kill",
    ),
    "iron_jaw": Row(
        _("Iron Jaw"),
        _("+2 to Soak, and against a Knockout Blow."),
        [on("roll", Plus(amount=2), "for:soak"), on("roll", Plus(amount=2), "during:knockout")],
    ),
    "tough_as_nails": Row(
        _("Tough as Nails"), _("Takes one more Wound."), [on("wound_limit", Plus(amount=1))]
    ),
    "tougher_than_nails": Row(
        _("Tougher than Nails"),
        _("Takes two more Wounds."),
        [on("wound_limit", Plus(amount=2))],
        replaces="tough_as_nails",
    ),
    "block": Row(_("Block"), _("Gang Up against them is 1 less."), [on("gang_up", Plus(amount=-1))]),
    "improved_block": Row(
        _("Improved Block"),
        _("Gang Up against them is 2 less."),
        [on("gang_up", Plus(amount=-2))],
        replaces="block",
    ),
    "dodge": Row(
        _("Dodge"),
        _("Shots at them are −2, unless cover is better."),
        [DODGE],
    ),
    "improved_dodge": Row(
        _("Improved Dodge"),
        _("Shots at them are −2, unless cover is better, and Evasion is +2."),
        [DODGE, on("roll", Plus(amount=2), "during:evasion")],
        replaces="dodge",
    ),
    "combat_acrobat": Row(
        _("Combat Acrobat"),
        _("Attacks on them are −1, while they are aware and free to move."),
        [
            on("roll", Plus(amount=-1), "for:attack melee", unless=UNABLE_TO_TUMBLE, reach="opponent"),
            on("roll", Plus(amount=-1), "for:attack ranged", unless=UNABLE_TO_TUMBLE, reach="opponent"),
        ],
    ),
    "extraction": Row(
        _("Extraction"),
        _("One foe loses its free attack when they withdraw."),
        [on("withdrawal", Plus(amount=1))],
    ),
    "improved_extraction": Row(
        _("Improved Extraction"),
        _("Three foes lose their free attack when they withdraw."),
        [on("withdrawal", Plus(amount=3))],
        replaces="extraction",
    ),
    "first_strike": Row(
        _("First Strike"),
        _("A free attack on one foe a round who engages."),
        [on("first_strike", Plus(amount=1))],
    ),
    "improved_first_strike": Row(
        _("Improved First Strike"),
        _("A free attack on three foes a round who engage."),
        [on("first_strike", Plus(amount=3))],
        replaces="first_strike",
    ),
    "counterattack": Row(
        _("Counterattack"),
        _("A free attack on one melee miss a round."),
        [on("counterattack", Plus(amount=1))],
    ),
    "improved_counterattack": Row(
        _("Improved Counterattack"),
        _("A free attack on three melee misses a round."),
        [on("counterattack", Plus(amount=3))],
        replaces="counterattack",
    ),
    "frenzy": Row(
        _("Frenzy"),
        _("One attack a turn rolls one more Fighting die."),
        [on("fighting_dice", Plus(amount=1))],
    ),
    "improved_frenzy": Row(
        _("Improved Frenzy"),
        _("One attack a turn rolls two more Fighting dice."),
        [on("fighting_dice", Plus(amount=2))],
        replaces="frenzy",
    ),
    "sweep": Row(
        _("Sweep"),
        _("One roll against everyone engaged, at −2 unless the weapon is two-handed."),
        [SWEEP],
    ),
    "improved_sweep": Row(
        _("Improved Sweep"),
        _("A Sweep that spares their allies."),
        [SWEEP, on("always", Procedure(name="spares_allies"))],
        replaces="sweep",
    ),
    "ambidextrous": Row(
        _("Ambidextrous"),
        _("No off-hand penalty, and two weapons' Parry bonuses add up."),
        [
            on("roll", Ignore(amount=2, penalties=("off_hand",))),
            on("always", Procedure(name="parries_with_both")),
        ],
    ),
    "two_fisted": Row(
        _("Two-Fisted"),
        _("One off-hand melee attack a turn comes on top of the actions."),
        [on("always", Procedure(name="second_blade"))],
    ),
    "two_gun_kid": Row(
        _("Two-Gun Kid"),
        _("One off-hand shot a turn comes on top of the actions."),
        [on("always", Procedure(name="second_gun"))],
    ),
    "marksman": Row(
        _("Marksman"),
        _("An unmoved first shot ignores 2 points of penalty, or is +1."),
        [on("always", Procedure(name="marksman", amount=2))],
    ),
    "rock_and_roll": Row(
        _("Rock and Roll"),
        _("No Recoil while unmoved."),
        [on("roll", Ignore(amount=2, penalties=("recoil",)), unless="moved")],
    ),
    "steady_hands": Row(
        _("Steady Hands"),
        _("Running is only −1, and an unstable platform is no penalty."),
        [
            on("roll", Ignore(amount=1, penalties=("running",))),
            on("roll", Ignore(amount=2, penalties=("unstable",))),
        ],
    ),
    "assassin": Row(
        _("Assassin"),
        _("+2 damage against the Vulnerable, or with The Drop."),
        [on("damage", Plus(amount=2), "target:vulnerable"), on("damage", Plus(amount=2), "drop")],
    ),
    "dead_shot": Row(
        _("Dead Shot"),
        _("With a Joker, the first ranged hit does double damage."),
        [on("always", Procedure(name="doubles_ranged"), "joker")],
    ),
    "mighty_blow": Row(
        _("Mighty Blow"),
        _("With a Joker, the first melee hit does double damage."),
        [on("always", Procedure(name="doubles_melee"), "joker")],
    ),
}
