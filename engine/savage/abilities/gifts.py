"""The Edges of luck, of nimbleness and of good health."""

from engine.core.base.text import _, pgettext
from engine.core.state.abilities.effect import Ignore, Plus, Procedure, Reroll, StepDie, on
from engine.core.state.abilities.rows import Row

GIFTS = {
    "luck": Row(_("Luck"), _("One more Benny a game night."), [on("bennies", Plus(amount=1))]),
    "great_luck": Row(
        _("Great Luck"), _("Two more Bennies a game night."), [on("bennies", Plus(amount=2))], replaces="luck"
    ),
    "common_bond": Row(
        _("Common Bond"),
        _("May give their Bennies to anyone they can communicate with."),
        [on("always", Procedure(name="gives_bennies"))],
    ),
    "beast_bond": Row(
        _("Beast Bond"),
        _("May spend their Bennies for the animals that act on their card."),
        [on("always", Procedure(name="pays_for_followers"))],
    ),
    "master": Row(
        _("Master"),
        _("The Wild Die is a d10 for the trait named after it."),
        lambda own: [on("wild_die", StepDie(amount=2), f"trait:{own.word}")] if own.word else [],
    ),
    "ace": Row(
        pgettext("edge", "Ace"),
        _("Ignores 2 points of penalty on Boating, Driving and Piloting."),
        [on("roll", Ignore(amount=2), "trait:boating trait:driving trait:piloting")],
    ),
    "acrobat": Row(
        _("Acrobat"),
        _("A free reroll of Athletics to balance, tumble or grapple."),
        [
            on("roll", Reroll(), "trait:athletics during:grapple during:escape"),
            on(
                "roll",
                Reroll(),
                "trait:athletics",
                unless="for:attack during:grapple during:escape during:interrupt",
                is_judged=True,
            ),
        ],
    ),
    "fleet_footed": Row(
        _("Fleet-Footed"),
        _("The running die is one size larger. Its Pace goes on the sheet."),
        [on("running_die", StepDie(amount=1))],
    ),
    "free_runner": Row(
        _("Free Runner"),
        _("A Difficult link counts as one, and climbing is +2."),
        [
            on("difficult", Plus(amount=-1)),
            on("roll", Plus(amount=2), "trait:athletics for:free", unless="during:interrupt", is_judged=True),
        ],
    ),
    "danger_sense": Row(
        _("Danger Sense"),
        _("+2 to Notice an ambush, and a raise starts them on Hold. Elsewhere, Notice denies The Drop."),
        [
            on("roll", Plus(amount=2), "trait:notice during:ambush"),
            on("roll", Plus(amount=2), "trait:notice for:free", unless="during:ambush", is_judged=True),
            on("always", Procedure(name="senses_ambush")),
        ],
    ),
    "liquid_courage": Row(
        _("Liquid Courage"),
        _("A drink makes them tougher and clumsier for an hour, and then Fatigued for four."),
        [on("always", Procedure(name="drinks"))],
    ),
    "fast_healer": Row(
        _("Fast Healer"),
        _("+2 to natural healing, which is rolled every three days."),
        [on("roll", Plus(amount=2), "during:rest"), on("rest_days", Plus(amount=-2))],
    ),
    "healer": Row(
        _("Healer"),
        _("+2 on all healing rolls, a power's too."),
        [on("roll", Plus(amount=2), "trait:healing"), on("roll", Plus(amount=2), "during:heal")],
    ),
}
