"""The Edges of casting, and of withstanding it."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Effect, Plus, Price, Procedure, on
from engine.core.state.abilities.rows import Row
from engine.savage.abilities.powers.helpful import against_powers


def _bought(bonus: int, points: int, when: str) -> Effect:
    return on("after_roll", Plus(amount=bonus), when, cost=Price(of="power_points", amount=points))


ARCANE_EDGES = {
    "arcane_resistance": Row(
        _("Arcane Resistance"),
        _("Hostile powers are −2 against them, and magical damage is 2 less."),
        against_powers(-2),
    ),
    "improved_arcane_resistance": Row(
        _("Improved Arcane Resistance"),
        _("Hostile powers are −4 against them, and magical damage is 4 less."),
        against_powers(-4),
        replaces="arcane_resistance",
    ),
    "channeling": Row(
        _("Channeling"),
        _("A casting with a raise costs 1 less."),
        [on("power_cost", Plus(amount=-1), "raise")],
    ),
    "concentration": Row(
        _("Concentration"),
        _("Their powers last twice as long."),
        [on("always", Procedure(name="concentrates"))],
    ),
    "extra_effort": Row(
        _("Extra Effort"),
        _("After a Focus roll, +1 for a Power Point or +2 for three."),
        [_bought(1, 1, "trait:focus"), _bought(2, 3, "trait:focus")],
    ),
    "holy_warrior": Row(
        _("Holy Warrior"),
        _("After a Soak roll, +1 for each Power Point, up to +4."),
        [_bought(points, points, "for:soak") for points in range(1, 5)],
    ),
    "mentalist": Row(
        _("Mentalist"),
        _("+2 on opposed Psionics rolls, and against them."),
        [on("roll", Plus(amount=2), f"opposed {side}:psionics") for side in ("trait", "against")],
    ),
    "power_surge": Row(
        _("Power Surge"),
        _("A Joker gives back 10 Power Points."),
        [on("draws_joker", Procedure(name="regains_points", amount=10))],
    ),
    "rapid_recharge": Row(
        _("Rapid Recharge"), _("An hour's rest gives 10 Power Points."), [on("recharge", Plus(amount=5))]
    ),
    "improved_rapid_recharge": Row(
        _("Improved Rapid Recharge"),
        _("An hour's rest gives 20 Power Points."),
        [on("recharge", Plus(amount=15))],
        replaces="rapid_recharge",
    ),
    "soul_drain": Row(
        _("Soul Drain"),
        _("A level of Fatigue buys 5 Power Points. Only rest removes it."),
        [on("always", Procedure(name="drains_soul", amount=5))],
    ),
    "wizard": Row(
        _("Wizard"),
        _("One more Power Point changes a power's trapping."),
        [on("always", Procedure(name="changes_trapping"))],
    ),
    "gadgeteer": Row(
        _("Gadgeteer"),
        _("3 Power Points rig a device that mimics a power. Give it from the library, and take the points."),
    ),
}
