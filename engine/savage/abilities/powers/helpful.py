"""The powers that mend, guard and strengthen."""

from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.state.abilities.effect import Effect, Harm, Ignore, Plus, Procedure, StepDie, on
from engine.savage.abilities.powers.card import SMARTS, TOUCH, card, grants, knack, priced


def against_powers(amount: int) -> list[Effect]:
    """On the casting of a hostile power, and on its damage."""
    return [
        on("roll", Plus(amount=amount), "power for:attack", reach="opponent"),
        on("damage_taken", Plus(amount=amount), "source:magic"),
    ]


def _numbed(points: int) -> Json:
    return grants(*(on("roll", Ignore(amount=points, penalties=(each,))) for each in ("wounds", "fatigue")))


def _sized(sizes: int) -> list[Effect]:
    return [on("size", Plus(amount=sizes))]


def _field(dice: str) -> Effect:
    return on("turn_end", Harm(of="damage", amount=dice), reach="engaged")


def _flying(pace: int) -> Json:
    return grants(knack("own_pace", amount=pace), knack("never_runs"), on("difficult", Plus(amount=-1)))


BODILESS = on("damage_taken", Procedure(name="no_damage"), unless="source:magic")
DOUBLE_MOVE = on("always", Procedure(name="moves_double"))
UNLESS_WILLING = {"opposed": "spirit", "aim": "anyone"}

HELPFUL = [
    card(
        "Healing", "novice", 3, TOUCH, {"heal": 1}, {"heal": 2},
        modifiers=[
            priced("cure", 1, works=["cure"]),
            priced("any_wound", 10, works=["any_wound"]),
            priced("injury", 20, works=["mend"]),
        ],
    ),
    card(
        "Relief", "novice", 1, SMARTS, {"ends": 1}, {"ends": 2},
        more=1, modifiers=[priced("stunned", 1, works=["unstun"])],
    ),
    card("Numb", "novice", 1, SMARTS, _numbed(1), _numbed(2), minutes=60, more=1),
    card(
        "Protection", "novice", 1, SMARTS,
        grants(on("armor", Plus(amount=2))), grants(on("toughness", Plus(amount=2))),
        rounds=5, more=1,
    ),
    card(
        "Deflection", "novice", 2, SMARTS,
        grants(on("roll", Plus(amount=-2), "for:attack", reach="opponent")) | {"choice": "melee_or_ranged"},
        grants(
            on("roll", Plus(amount=-2), "for:attack melee", reach="opponent"),
            on("roll", Plus(amount=-2), "for:attack ranged", reach="opponent"),
        ) | {"choice": None},
        rounds=5, more=1,
    ),
    card(
        "Smite", "novice", 2, SMARTS,
        grants(on("damage", Plus(amount=2), "armed")), grants(on("damage", Plus(amount=4), "armed")),
        rounds=5, more=1,
    ),
    card(
        "Boost Trait", "novice", 3, SMARTS,
        grants(on("trait", StepDie(amount=1))) | {"choice": "trait"}, grants(on("trait", StepDie(amount=2))),
        rounds=5, more=2,
    ),
    card(
        "Teleport", "seasoned", 2, SMARTS, {"teleport": 1}, {"teleport": 2},
        more=1, modifiers=[priced("foe", 2, opposed="spirit")],
        help=_("It is −2 to a place that is not seen. A foe must be touched first."),
    ),
    card(
        "Arcane Protection", "novice", 1, SMARTS, grants(*against_powers(-2)), grants(*against_powers(-4)),
        rounds=5, more=1,
    ),
    card(
        "Burrow", "novice", 2, SMARTS, {"rows": ["burrow"]}, rounds=5, more=1, modifiers=[priced("stone", 1)],
        help=_("Underground at half Pace, or with a raise at full Pace. No running."),
    ),
    card(
        "Damage Field", "seasoned", 4, SMARTS, grants(_field("2d4")), rounds=5,
        modifiers=[priced("damage", 2, grants=[_field("2d6")]) | {"replaces": True}],
    ),
    card(
        "Darksight", "novice", 1, SMARTS,
        grants(on("roll", Ignore(amount=4, penalties=("light",)))),
        grants(on("roll", Ignore(amount=6, penalties=("light",)))),
        minutes=60, more=1,
    ),
    card(
        "Detect Arcana", "novice", 2, SMARTS,
        grants(on("roll", Ignore(amount=4, penalties=("power-invisibility",)))),
        grants(on("roll", Ignore(amount=6, penalties=("power-invisibility",)))),
        rounds=5, more=1, help=_("They see magic, and whatever it hides."),
    ),
    card(
        "Environmental Protection", "novice", 2, SMARTS,
        grants(on("damage_taken", Plus(amount=-4))) | {"choice": "source"},
        grants(on("damage_taken", Plus(amount=-6))),
        minutes=60, more=1, help=_("They are safe in a place that would kill them."),
    ),
    card("Fly", "veteran", 3, SMARTS, _flying(12), _flying(24), rounds=5, more=2),
    card(
        "Growth", "seasoned", 2, SMARTS, grants(*_sized(1)) | UNLESS_WILLING, rounds=5,
        modifiers=[priced("size", 2, 4, 6, 8, 10, grants=_sized(1))],
    ),
    card(
        "Shrink", "seasoned", 2, SMARTS, grants(*_sized(-1)) | UNLESS_WILLING, rounds=5,
        modifiers=[priced("size", 2, 4, 6, grants=_sized(-1))],
    ),
    card(
        "Intangibility", "veteran", 5, SMARTS,
        grants(BODILESS) | {"resist": "spirit", "aim": "anyone"},
        grants(BODILESS, on("damage_taken", Plus(amount=-4))),
        rounds=5, help=_("Only magic touches them, and they touch nothing."),
    ),
    card(
        "Invisibility", "seasoned", 5, SMARTS,
        grants(on("roll", Plus(amount=-4), "sight", reach="opponent")),
        grants(on("roll", Plus(amount=-6), "sight", reach="opponent")),
        rounds=5, more=3, help=_("Noticing them is at the same penalty."),
    ),
    card(
        "Resurrection", "heroic", 30, TOUCH, {"works": ["resurrect"]}, {"works": ["resurrect"], "heal": 9},
        difficulty=-8, modifiers=[priced("ten_years", 5)],
        help=_("It takes four hours, and reaches those dead for under a year."),
    ),
    card(
        "Speed", "seasoned", 2, SMARTS,
        grants(DOUBLE_MOVE), grants(DOUBLE_MOVE, on("roll", Ignore(amount=2, penalties=("running",)))),
        rounds=5, more=1,
        modifiers=[priced("quickness", 2, grants=[on("roll", Ignore(amount=2, penalties=("actions",)))])],
    ),
    card(
        "Wall Walker", "novice", 2, SMARTS,
        grants(on("roll", Plus(amount=4), "trait:athletics", is_judged=True)), rounds=5, more=1,
        help=_("On walls at half Pace, or with a raise at full Pace and running."),
    ),
    card(
        "Warrior's Gift", "seasoned", 4, SMARTS, {"choice": "edge"}, {"works": ["better_edge"]},
        rounds=5, more=1, help=_("The Edge is of the caster's rank or less."),
    ),
]  # fmt: skip
