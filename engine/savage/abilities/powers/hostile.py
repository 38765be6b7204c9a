"""The powers that harm or hinder."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus, Procedure, StepDie, on
from engine.savage.abilities.powers.card import (
    LARGE,
    SMARTS,
    STRONG,
    TWICE_SMARTS,
    card,
    grants,
    knack,
    priced,
)

TWO_DICE, THREE_DICE = {"damage": "2d6"}, {"damage": "3d6"}
ONE_MORE_DIE = priced("damage", 2, damage="d6")
SOCIAL = "trait:intimidation trait:performance trait:persuasion trait:taunt"
REFUSES = knack("refuses", "spirit")
STRUGGLES = on("turn_start", Procedure(name="struggles"))

HOSTILE = [
    card("Bolt", "novice", 1, TWICE_SMARTS, TWO_DICE, THREE_DICE, modifiers=[ONE_MORE_DIE]),
    card(
        "Blast", "seasoned", 3, TWICE_SMARTS, TWO_DICE, THREE_DICE,
        area=True, modifiers=[ONE_MORE_DIE, LARGE],
    ),
    card(
        "Burst", "novice", 2, SMARTS, TWO_DICE, THREE_DICE,
        range="Cone", area=True, evade=True, modifiers=[ONE_MORE_DIE],
    ),
    card(
        "Entangle", "novice", 2, SMARTS, {"condition": "entangled"}, {"condition": "bound"},
        spreads=True, modifiers=[priced("tough", 1)],
        help=_("The bonds have Hardness 8, or 10 if they are tough."),
    ),
    card(
        "Stun", "novice", 2, SMARTS, {"condition": "stunned", "resist": "vigor"}, {"resist_modifier": -2},
        spreads=True,
    ),
    card(
        "Confusion", "novice", 1, SMARTS,
        {"condition": "distracted_or_vulnerable"}, {"condition": "distracted_and_vulnerable"},
        area=True, modifiers=[LARGE],
    ),
    card("Banish", "veteran", 3, SMARTS, {"opposed": "spirit", "works": ["banish"]},
         help=_("Only for a being from elsewhere. It is gone if this Incapacitates it.")),
    card(
        "Blind", "novice", 2, SMARTS,
        grants(on("roll", Plus(amount=-2), "sight")) | {"shakes_off": "vigor"},
        grants(on("roll", Plus(amount=-4), "sight")),
        spreads=True, modifiers=[STRONG],
    ),
    card(
        "Dispel", "seasoned", 1, SMARTS, {"works": ["dispel"]}, {"condition": "distracted"},
        modifiers=[priced("all", 3, works=["dispel_all"]), priced("item", 1)],
        help=_("The GM rules on an item, and on countering a casting from Hold."),
    ),
    card(
        "Drain Power Points", "veteran", 2, SMARTS,
        {"opposed": "spirit", "works": ["drain"]}, {"works": ["drain", "absorb"]},
    ),
    card(
        "Empathy", "novice", 1, SMARTS,
        grants(on("roll", Plus(amount=1), SOCIAL, reach="opponent", is_judged=True)) | {"opposed": "spirit"},
        grants(on("roll", Plus(amount=2), SOCIAL, reach="opponent", is_judged=True)),
        rounds=5, more=1, help=_("The bonus is the caster's alone."),
    ),
    card("Fear", "novice", 2, SMARTS, {"works": ["frighten"]}, {"resist_modifier": -2}, spreads=True),
    card(
        "Havoc", "novice", 2, SMARTS, {"condition": "distracted", "works": ["hurl"]}, {"resist_modifier": -2},
        area=True, modifiers=[LARGE, STRONG],
    ),
    card(
        "Lower Trait", "novice", 3, SMARTS,
        grants(on("trait", StepDie(amount=-1)))
        | {"choice": "trait", "opposed": "spirit", "shakes_off": "spirit"},
        grants(on("trait", StepDie(amount=-2))),
        modifiers=[STRONG],
    ),
    card("Mind Reading", "novice", 2, SMARTS, {"opposed": "smarts"},
         help=_("One true answer. With a raise it goes unnoticed.")),
    card(
        "Mind Wipe", "veteran", 3, SMARTS, {"opposed": "smarts"},
        modifiers=[priced("rewrite", 1), priced("fast", 2)],
        help=_("It takes a minute. Half an hour is forgotten, or with a raise several hours."),
    ),
    card(
        "Puppet", "veteran", 3, SMARTS,
        grants(knack("obeys"), REFUSES) | {"opposed": "spirit"}, grants(knack("obeys_anything"), REFUSES),
        rounds=5, more=2,
    ),
    card(
        "Sloth", "seasoned", 2, SMARTS,
        grants(on("always", Procedure(name="moves_half"))) | {"shakes_off": "spirit", "aim": "foes"},
        spreads=True, modifiers=[STRONG], help=_("After a raise, moving is an action."),
    ),
    card(
        "Slumber", "seasoned", 2, SMARTS,
        grants(knack("helpless"), knack("wakes", "spirit")) | {"resist": "spirit"},
        {"resist_modifier": -2},
        minutes=60, spreads=True,
    ),
    card(
        "Telekinesis", "seasoned", 5, TWICE_SMARTS,
        grants(knack("bashed", amount=10), STRUGGLES) | {"opposed": "spirit", "aim": "anyone"},
        grants(knack("bashed", amount=12), STRUGGLES),
        rounds=5, help=_("It lifts and moves as Strength d10 does, or d12 with a raise."),
    ),
]  # fmt: skip
