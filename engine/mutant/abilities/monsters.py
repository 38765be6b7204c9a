"""The traits of monsters."""

from engine.core.base.text import _, pgettext
from engine.core.state.abilities.effect import Deed, Effect, Harm, Plus, Procedure, on
from engine.core.state.abilities.rows import Particulars, Row
from engine.mutant.abilities.shorthand import knack

IMMUNE = Procedure(name="immune")
ROT_POINT = Harm(of="rot", amount="1")


def _to_the_victim(point: str, deed: Deed, when: str = "melee") -> Effect:
    return on(point, deed, when, reach="opponent")


def _seizes(of: Particulars) -> list[Effect]:
    return [_to_the_victim("hits", Procedure(name="seizes", amount=-abs(of.number or 0)))]


def _maw(of: Particulars) -> list[Effect]:
    return [on("roll", Procedure(name="needs_a_hold"), f"weapon:{of.word or 'maw'}")]


TRAITS = {
    "swarm": Row(
        pgettext("mutant", "Swarm"),
        _("Only fire and blasts harm it. It attacks with its Strength dice alone, and cannot be parried."),
        [
            on("harmed", IMMUNE, "trauma:damage trauma:stress", unless="source:fire source:blast"),
            on("roll", Procedure(name="base_dice_alone"), "during:attack"),
            knack("swarms"),
        ],
    ),
    "plant": Row(
        _("Plant"),
        _("Only fire harms it."),
        [on("harmed", IMMUNE, "trauma:damage trauma:stress", unless="source:fire")],
    ),
    "machine": Row(_("Machine"), _("It takes no stress."), [on("harmed", IMMUNE, "trauma:stress")]),
    "seizes": Row(
        _("Seizes"),
        _("A hit holds the victim until a Force roll succeeds. “Seizes −2” makes that harder."),
        _seizes,
    ),
    "worries": Row(
        _("Worries"), _("+3 on attacks against the one it holds."), [on("roll", Plus(amount=3), "holding")]
    ),
    "gnaws": Row(
        _("Gnaws"),
        _("The one it holds takes 1 damage a round, with no roll."),
        [on("each_round", Procedure(name="gnaws"))],
    ),
    "maw": Row(
        _("Maw"),
        _("Its weapon called Maw, or the one in brackets, reaches only someone held or in a sneak attack."),
        _maw,
    ),
    "clings": Row(
        _("Clings"),
        _("After a hit it does 1 damage a round until a Fight roll removes it, at −2 on oneself."),
        [_to_the_victim("hits", Procedure(name="clings"))],
    ),
    "venom": Row(
        _("Venom"),
        _("A bite that does damage adds 1 stress a round, until Broken or a Heal roll, at −2 on oneself."),
        [_to_the_victim("damages", Procedure(name="envenoms"))],
    ),
    "maddening": Row(
        _("Maddening"),
        _("A hit that does damage adds 1 confusion."),
        [_to_the_victim("damages", Harm(of="confusion", amount="1"), "")],
    ),
    "dread": Row(
        _("Dread"), _("Its attacks do doubt instead of damage."), [on("damage", Procedure(name="dreadful"))]
    ),
    "first_dread": Row(
        _("First Dread"),
        _("In the first round, its attacks do doubt instead of damage."),
        [on("damage", Procedure(name="dreadful"), "first_round")],
    ),
    "rotten": Row(
        _("Rotten"),
        _("Its attack gives a Rot point, hit or miss, and so does striking it with bare hands."),
        [_to_the_victim("attacks", ROT_POINT, ""), _to_the_victim("is_hit", ROT_POINT, "unarmed")],
    ),
    "corrodes": Row(
        _("Corrodes"),
        _("Each success of its hit lowers the bonus of one of the victim's things by 1."),
        [on("damage", Procedure(name="corrodes"))],
    ),
    "grows": Row(
        _("Grows"),
        _("It gains 1 Strength a round, past its full value."),
        [on("each_round", Procedure(name="grows", amount=1))],
    ),
    "gorges": Row(
        _("Gorges"),
        _("It gains 1 Strength for each damage that it does, past its full value."),
        [on("damage", Procedure(name="gorges"))],
    ),
}
