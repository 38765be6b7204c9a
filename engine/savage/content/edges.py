"""Edges, Hindrances and abilities: each is a row that gives a number to some of the rules' hooks."""

from engine.core.base.text import _
from engine.savage.sheet.edge import Edge

EDGES: dict[str, Edge] = {
    "quick": Edge(_("Quick"), _("Redraws a card of 5 or less."), {"redraws_low": 1}),
    "level_headed": Edge(_("Level Headed"), _("Draws two cards, and keeps one."), {"more_cards": 1}),
    "improved_level_headed": Edge(
        _("Improved Level Headed"), _("Draws three cards, and keeps one."), {"more_cards": 2}
    ),
    "hesitant": Edge(
        _("Hesitant"), _("Draws two cards, and keeps the worse unless one is a Joker."), {"worse_card": 1}
    ),
    "calculating": Edge(
        _("Calculating"),
        _("On a card of 5 or less, one action ignores 2 points of penalty."),
        {"calculating": 2},
    ),
    "elan": Edge(_("Elan"), _("+2 on a Benny's trait reroll."), {"reroll": 2}),
    "no_mercy": Edge(_("No Mercy"), _("+2 on a Benny's damage reroll."), {"reroll_damage": 2}),
    "combat_reflexes": Edge(
        _("Combat Reflexes"), _("+2 to recover from Shaken or Stunned."), {"shaken": 2, "stunned": 2}
    ),
    "command": Edge(
        _("Command"), _("Allied Extras in the zone are +1 to recover from Shaken or Stunned."), {"rallies": 1}
    ),
    "nerves_of_steel": Edge(
        _("Nerves of Steel"), _("Ignores 1 of the Wound penalty."), {"ignores_wounds": 1}
    ),
    "improved_nerves_of_steel": Edge(
        _("Improved Nerves of Steel"), _("Ignores 2 of the Wound penalty."), {"ignores_wounds": 2}
    ),
    "hard_to_kill": Edge(
        _("Hard to Kill"),
        _("No Wound penalty on Incapacitation and Dying rolls."),
        {"ignores_wounds_at_death": 3},
    ),
    "iron_jaw": Edge(_("Iron Jaw"), _("+2 to Soak."), {"soak": 2}),
    "tough_as_nails": Edge(_("Tough as Nails"), _("Takes one more Wound."), {"more_wounds": 1}),
    "block": Edge(_("Block"), _("Gang Up against them is 1 less."), {"less_gang_up": 1}),
    "improved_block": Edge(_("Improved Block"), _("Gang Up against them is 2 less."), {"less_gang_up": 2}),
    "dodge": Edge(_("Dodge"), _("Shots at them are −2, unless cover is better."), {"dodges": 2}),
    "extraction": Edge(
        _("Extraction"), _("One foe loses its free attack when they withdraw."), {"slips_away": 1}
    ),
    "improved_extraction": Edge(
        _("Improved Extraction"),
        _("Three foes lose their free attack when they withdraw."),
        {"slips_away": 3},
    ),
    "first_strike": Edge(
        _("First Strike"), _("A free attack on one foe a round who engages."), {"first_strike": 1}
    ),
    "improved_first_strike": Edge(
        _("Improved First Strike"), _("A free attack on three foes a round who engage."), {"first_strike": 3}
    ),
    "counterattack": Edge(
        _("Counterattack"), _("A free attack on one melee miss a round."), {"counterattack": 1}
    ),
    "improved_counterattack": Edge(
        _("Improved Counterattack"), _("A free attack on three melee misses a round."), {"counterattack": 3}
    ),
    "frenzy": Edge(_("Frenzy"), _("One attack a turn rolls one more Fighting die."), {"frenzy": 1}),
    "improved_frenzy": Edge(
        _("Improved Frenzy"), _("One attack a turn rolls two more Fighting dice."), {"frenzy": 2}
    ),
    "sweep": Edge(
        _("Sweep"),
        _("One roll against everyone engaged, at −2 unless the weapon is two-handed."),
        {"sweep": 1},
    ),
    "ambidextrous": Edge(_("Ambidextrous"), _("No off-hand penalty."), {"off_hand": 2}),
    "two_fisted": Edge(
        _("Two-Fisted"),
        _("One off-hand melee attack a turn comes on top of the actions."),
        {"second_blade": 1},
    ),
    "two_gun_kid": Edge(
        _("Two-Gun Kid"), _("One off-hand shot a turn comes on top of the actions."), {"second_gun": 1}
    ),
    "marksman": Edge(
        _("Marksman"), _("An unmoved first shot ignores 2 points of penalty, or is +1."), {"marksman": 2}
    ),
    "rock_and_roll": Edge(_("Rock and Roll"), _("No Recoil while unmoved."), {"no_recoil": 1}),
    "steady_hands": Edge(_("Steady Hands"), _("Running is only −1."), {"running": 1}),
    "assassin": Edge(
        _("Assassin"), _("+2 damage against the Vulnerable, or with The Drop."), {"assassin": 2}
    ),
    "dead_shot": Edge(
        _("Dead Shot"), _("With a Joker, the first ranged hit does double damage."), {"doubles_ranged": 1}
    ),
    "mighty_blow": Edge(
        _("Mighty Blow"), _("With a Joker, the first melee hit does double damage."), {"doubles_melee": 1}
    ),
    "martial_artist": Edge(
        _("Martial Artist"), _("Never an unarmed defender, and +1 with bare hands."), {"bare_hands": 1}
    ),
    "hardy": Edge(_("Hardy"), _("Shaken on Shaken is no Wound."), {"hardy": 1}),
    "resilient": Edge(_("Resilient"), _("An Extra that takes one Wound and stays up."), {"resilient": 1}),
    "very_resilient": Edge(
        _("Very Resilient"), _("An Extra that takes two Wounds and stays up."), {"resilient": 2}
    ),
    "undead": Edge(
        _("Undead"),
        _("+2 to recover from Shaken, ignores 1 of the Wound penalty, and has no vitals."),
        {"shaken": 2, "ignores_wounds": 1, "no_vitals": 1},
    ),
    "construct": Edge(
        _("Construct"),
        _("+2 to recover from Shaken, and ignores 1 of the Wound penalty."),
        {"shaken": 2, "ignores_wounds": 1},
    ),
    "low_light_vision": Edge(
        _("Low Light Vision"), _("Ignores dim light and darkness."), {"sees_in_gloom": 1}
    ),
    "infravision": Edge(_("Infravision"), _("Halves the penalty for light."), {"sees_heat": 1}),
    "fast_regeneration": Edge(
        _("Fast Regeneration"),
        _("A Vigor roll each round heals a Wound, or two with a raise, even while Incapacitated."),
        {"regenerates": 1},
    ),
}
