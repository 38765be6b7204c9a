"""Trauma on its way to a victim: past abilities, cover, armour, reactions and Shake It Off."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.base.text import Text, _
from engine.core.play.prompts import Stakes
from engine.core.state.abilities.effect import Plus, on
from engine.core.state.occasion import Occasion
from engine.mutant.defence.reactions import Call, react, stop_damage
from engine.mutant.harm.afflictions import bestow
from engine.mutant.harm.armour import get_through
from engine.mutant.harm.trauma import Cause, restore, suffer
from engine.mutant.rolls.pool import gather
from engine.mutant.rolls.rolling import ONCE, roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.mutation import Answering
from engine.mutant.sheet.terms import LOWERS, TRAUMAS, Layer, Trauma
from engine.mutant.state.conflict import Table

ARMOUR: Sequence[Layer] = ("armor",)
# The reactions that only one source calls for.
ANSWERS: dict[str | None, Answering] = {"metal": "repels", "rot": "withstands"}


def hurt(
    table: Table,
    who: Combatant,
    kind: Trauma,
    amount: int,
    *,
    source: str | None = None,
    cause: Cause = "blow",
    layers: Sequence[Layer] = ARMOUR,
    by: Combatant | None = None,
) -> int:
    """Return what reached its victim. Only damage meets the `layers` and reactions."""
    if not amount or who.has("dead"):
        return 0
    occasion = Occasion(table.scene, who, {f"trauma:{kind}", *([f"source:{source}"] if source else [])}, by)
    if who.is_without(LOWERS[kind]) or occasion.calls_for("harmed", "immune"):
        table.outcome(_("It does nothing to {who}.", who=who), _("No effect"), tone="harm", part="spared")
        return 0
    amount = max(0, amount + occasion.amount("harmed"))
    if kind == "damage":
        amount = _past_defences(table, who, amount, occasion, source, layers, cause)
    amount = _shake_it_off(table, who, kind, amount)
    was_broken = who.has("broken")
    suffer(table, who, kind, amount, cause)
    if kind == "damage" and not amount:
        table.outcome(_("{who} is unharmed.", who=who), _("Unharmed"), tone="harm", part="spared")
    if kind == "damage" and not was_broken and "strength" in who.broken_in:
        _rise_again(table, who)
    return amount


def _past_defences(
    table: Table,
    who: Combatant,
    damage: int,
    occasion: Occasion,
    source: str | None,
    layers: Sequence[Layer],
    cause: Cause,
) -> int:
    """No hide or reflex stops what comes from within."""
    is_from_outside = cause == "blow" or source == "fire"
    if is_from_outside:
        damage = stop_damage(table, who, damage, "dodges")
    for layer in layers:
        damage = get_through(table, who, layer, damage, occasion.amount("armor") if layer == "armor" else 0)
    if is_from_outside:
        damage = stop_damage(table, who, damage, None)
    return stop_damage(table, who, damage, ANSWERS[source]) if source in ANSWERS else damage


def _shake_it_off(table: Table, who: Combatant, kind: Trauma, amount: int) -> int:
    """Return the trauma that is left."""
    if not (amount and who.level("shake_it_off")) or who.is_helpless:
        return amount
    wants_to = who.is_unseen or table.confirm(
        who,
        "shake_it_off",
        _("{who} is about to take {n} {trauma}. Shake it off?", who=who, n=amount, trauma=TRAUMAS[kind]),
        yes=_("Shake It Off"),
        no=_("Take it"),
        about=kind,
        default=True,
        is_free=True,
        stakes=lambda: Stakes(facts=[_("Each success stops a point. It takes no action.")]),
    )
    if not wants_to:
        return amount
    pool = gather(table.scene, who, "shake_it_off", "resist", tags=[f"trauma:{kind}"])
    successes = roll_skill(table, replace(pool, can_be_pushed=False))
    if successes and who.knacks("rebels"):
        bestow(table, who, _("Defiance"), on("roll", Plus(amount=min(30, successes)), "action"), ONCE)
    return max(0, amount - successes)


def _rise_again(table: Table, who: Combatant) -> None:
    def question(name: Text, n: int) -> Text:
        return _("{who} is Broken. Points for {mutation}?", who=who, mutation=name)

    call = Call(
        ["rises"],
        question,
        facts=lambda n: [_("Each point gives 1 Strength, and may misfire.")],
        said=lambda table, use: restore(table, who, "damage", use.points),
    )
    react(table, who, call, who.attributes["strength"])
