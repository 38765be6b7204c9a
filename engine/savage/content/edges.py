"""Edges, Hindrances and abilities: each is a row that gives a number to some of the rules' hooks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.core.dice import Modifier
from engine.core.text import Text, _, as_key
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import Purpose

# A roll's purpose is a hook too, for a plain bonus on such rolls.
Hook = Purpose | Literal[
    "redraws_low", "more_cards", "worse_card", "calculating", "reroll", "reroll_damage", "running", "rallies",
    "ignores_wounds", "ignores_wounds_at_death", "more_wounds", "resilient", "hardy", "no_vitals",
    "less_gang_up", "dodges", "slips_away", "first_strike", "counterattack", "frenzy", "sweep", "off_hand",
    "second_blade", "second_gun", "marksman", "no_recoil", "assassin", "doubles_ranged", "doubles_melee",
    "bare_hands", "sees_in_gloom", "sees_heat", "regenerates",
]  # fmt: skip


@dataclass(frozen=True)
class Edge:
    name: Text
    help: Text
    hooks: dict[Hook, int]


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


# An Edge whose id has one of these in front takes the plain one's place.
BETTER = ("improved_", "very_")


def row_of(name: str) -> str | None:
    """The id of the row that applies. A better form with no row of its own does what the plain one does."""
    key = as_key(name)
    return next((each for each in (key, _plain(key)) if each in EDGES), None)


def _plain(key: str) -> str:
    return next((key.removeprefix(better) for better in BETTER if key.startswith(better)), key)


@lru_cache(maxsize=1024)
def _recognised(names: tuple[str, ...]) -> dict[str, Edge]:
    ids = [key for name in names if (key := row_of(name))]
    bettered = {_plain(each) for each in ids if _plain(each) != each}
    return {each: EDGES[each] for each in ids if each not in bettered}


def granted(who: Combatant, hook: Hook) -> list[Modifier]:
    """What this combatant's Edges give at a hook, each with its name as the reason."""
    edges = _recognised(tuple(who.edges)).items() if who.edges else ()
    return [
        Modifier(id=key, value=edge.hooks[hook], reason=edge.name)
        for key, edge in edges
        if hook in edge.hooks
    ]


def amount(who: Combatant, hook: Hook) -> int:
    return sum(edge.hooks.get(hook, 0) for edge in _recognised(tuple(who.edges)).values()) if who.edges else 0
