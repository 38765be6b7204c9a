"""The Edges of one way of fighting: bare hands, a chosen weapon, or rage."""

from collections.abc import Callable

from engine.core.base.text import _
from engine.core.state.abilities.effect import (
    Effect,
    Ignore,
    Limit,
    Plus,
    PlusDie,
    Procedure,
    Reroll,
    StepDie,
    on,
)
from engine.core.state.abilities.rows import Particulars, Row

ONCE_A_FIGHT = Limit(per="fight")


def _martial(rank: int) -> list[Effect]:
    return [
        on("always", Procedure(name="never_unarmed")),
        on("roll", Plus(amount=rank), "for:attack unarmed"),
        on("bare_hands", StepDie(amount=rank)),
    ]


def _trademark(bonus: int) -> Callable[[Particulars], list[Effect]]:
    """With no weapon named, it is a chip."""

    def effects(own: Particulars) -> list[Effect]:
        when = f"for:attack weapon:{own.word}" if own.word else "for:attack"
        return [on("roll", Plus(amount=bonus), when, unless="power", is_judged=not own.word)]

    return effects


BLOWS = {
    "brawler": Row(
        _("Brawler"),
        _("Bare hands add a d4, or a die one size larger."),
        [on("bare_hands", StepDie(amount=1))],
    ),
    "bruiser": Row(
        _("Bruiser"),
        _("Bare hands add a d6, or a die two sizes larger."),
        [on("bare_hands", StepDie(amount=2))],
        replaces="brawler",
    ),
    "martial_artist": Row(
        _("Martial Artist"),
        _("Never an unarmed defender. Bare hands are +1 to hit, and add a d4."),
        _martial(1),
    ),
    "martial_warrior": Row(
        _("Martial Warrior"),
        _("Never an unarmed defender. Bare hands are +2 to hit, and add a d6."),
        _martial(2),
        replaces="martial_artist",
    ),
    "chi": Row(
        _("Chi"),
        _("Once a fight: reroll a failed attack, make a foe reroll a hit, or add a d6 to a natural blow."),
        [
            on("roll", Reroll(), "for:attack", uses=ONCE_A_FIGHT),
            on("critical_failure", Reroll(), "for:attack", uses=ONCE_A_FIGHT),
            on("foe_hits", Reroll(), uses=ONCE_A_FIGHT),
            on("damage", PlusDie(sides=6), "natural", uses=ONCE_A_FIGHT, is_judged=True),
        ],
    ),
    "trademark_weapon": Row(
        _("Trademark Weapon"),
        _("+1 to hit with the weapon named after it. Its Parry goes on the sheet."),
        _trademark(1),
    ),
    "improved_trademark_weapon": Row(
        _("Improved Trademark Weapon"),
        _("+2 to hit with the weapon named after it. Its Parry goes on the sheet."),
        _trademark(2),
        replaces="trademark_weapon",
    ),
    "weapon_master": Row(
        _("Weapon Master"),
        _("The raise die of a melee weapon is a d8."),
        [on("raise_die", StepDie(amount=1), "melee", unless="unarmed")],
    ),
    "master_of_arms": Row(
        _("Master of Arms"),
        _("The raise die of a melee weapon is a d10."),
        [on("raise_die", StepDie(amount=2), "melee", unless="unarmed")],
        replaces="weapon_master",
    ),
    "giant_killer": Row(
        _("Giant Killer"),
        _("+d6 damage against a target 3 or more Sizes larger."),
        [on("damage", PlusDie(sides=6), "far_larger")],
    ),
    "champion": Row(
        _("Champion"),
        _("+2 damage against the supernaturally evil, or good."),
        [on("damage", Plus(amount=2), is_judged=True)],
    ),
    "berserk": Row(
        _("Berserk"),
        _("Shaken or Wounded by damage, they go Berserk unless they make a Smarts roll."),
        [
            on("is_hurt", Procedure(name="rages"), "by_damage", unless="is:berserk"),
            on("trait", StepDie(amount=1), "is:berserk trait:strength"),
            on("toughness", Plus(amount=2), "is:berserk"),
            on("roll", Ignore(amount=1, penalties=("wounds",)), "is:berserk"),
            on("always", Procedure(name="always_wild"), "is:berserk"),
            on("always", Procedure(name="hits_at_random"), "is:berserk"),
        ],
    ),
}
