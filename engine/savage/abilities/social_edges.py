"""The Edges of Tests and Support, and of standing firm."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Gain, Limit, Plus, Procedure, Reroll, on
from engine.core.state.abilities.rows import Row

WILLPOWER = "for:resist trait:smarts trait:spirit"
STRONG_WILL = on("roll", Plus(amount=2), f"{WILLPOWER} during:test")

SOCIAL_EDGES = {
    "humiliate": Row(_("Humiliate"), _("A free reroll of Taunt."), [on("roll", Reroll(), "trait:taunt")]),
    "charismatic": Row(
        _("Charismatic"), _("A free reroll of Persuasion."), [on("roll", Reroll(), "trait:persuasion")]
    ),
    "reliable": Row(_("Reliable"), _("A free reroll of Support."), [on("roll", Reroll(), "during:support")]),
    "killer_instinct": Row(
        _("Killer Instinct"),
        _("A free reroll of any Test that they start."),
        [on("roll", Reroll(), "during:test", unless="for:resist")],
    ),
    "feint": Row(
        _("Feint"),
        _("They may have their Fighting Test resisted by Smarts."),
        [on("roll", Procedure(name="outwits"), "during:test trait:fighting", is_judged=True)],
    ),
    "brute": Row(
        _("Brute"),
        _("Resists an Athletics Test with Strength, if that is better. Longer throws go on the sheet."),
        [on("always", Procedure(name="brute"))],
    ),
    "bolster": Row(
        _("Bolster"),
        _("Winning a Test ends one ally's Distracted or Vulnerable."),
        [on("wins_test", Procedure(name="bolsters"))],
    ),
    "provoke": Row(
        _("Provoke"),
        _("Once a turn, a Taunt Test with a raise leaves the foe at −2 against anyone else, until a Joker."),
        [
            on(
                "wins_test",
                Procedure(name="provokes"),
                "trait:taunt raise",
                reach="opponent",
                uses=Limit(per="turn"),
            )
        ],
    ),
    "retort": Row(
        _("Retort"),
        _("Resisting Intimidation or Taunt with a raise Distracts the attacker."),
        [
            on(
                "resists_test",
                Gain(condition="distracted"),
                "trait:intimidation trait:taunt raise",
                reach="opponent",
            )
        ],
    ),
    "rabble_rouser": Row(
        _("Rabble-Rouser"),
        _("One Intimidation or Taunt Test on the foes in a medium area, each resisting alone."),
        [on("always", Procedure(name="tests_many"))],
    ),
    "work_the_room": Row(
        _("Work the Room"),
        _("Support by Persuasion or Performance rolls one more die, for another ally."),
        [on("support_dice", Plus(amount=1), "trait:persuasion trait:performance")],
    ),
    "work_the_crowd": Row(
        _("Work the Crowd"),
        _("Support by Persuasion or Performance rolls two more dice, each for another ally."),
        [on("support_dice", Plus(amount=2), "trait:persuasion trait:performance")],
        replaces="work_the_room",
    ),
    "strong_willed": Row(_("Strong Willed"), _("+2 to resist a Test with Smarts or Spirit."), [STRONG_WILL]),
    "iron_will": Row(
        _("Iron Will"),
        _("+2 to resist a Test or a power with Smarts or Spirit, but not on top of Brave."),
        [STRONG_WILL, on("roll", Plus(amount=2), f"{WILLPOWER} power")],
        replaces="strong_willed",
        family="brave",
    ),
    "brave": Row(
        _("Brave"),
        _("+2 on Fear rolls, and −2 on the Fear table."),
        [on("roll", Plus(amount=2), "during:fear"), on("fear_table", Plus(amount=-2))],
    ),
}
