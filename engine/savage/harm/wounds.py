"""What damage does: Toughness, the Soak, Shaken, Stunned and Wounds."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.model import CombatantId, Count
from engine.core.base.text import Text, _, ngettext
from engine.core.odds.distributions import percent
from engine.core.play.command import Command
from engine.core.play.condition_log import log_gained, log_lost
from engine.core.play.prompts import Stakes
from engine.core.state.dice import total
from engine.core.state.occasion import Occasion
from engine.savage.harm.dying import incapacitate
from engine.savage.harm.golden_hour import open_wounds
from engine.savage.rolls.attempts import RAISE, attempt
from engine.savage.rolls.bennies import BennyOffer, offer_benny
from engine.savage.rolls.modifiers import powered
from engine.savage.rolls.trait_roll import chances, roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS
from engine.savage.state.fight import Fight, Table, most_wounds

WOUND_CAP = 4


def toughness_against(fight: Fight, target: Combatant, ap: int) -> int:
    own = target.derived_toughness if target.known_toughness is None else target.known_toughness
    occasion = Occasion(fight, target)
    more_armor = total(powered(target.under("armor"))) + occasion.amount("armor")
    more = total(powered(target.under("toughness"))) + occasion.amount("toughness")
    return own + more + more_armor - min(ap, max(0, target.armor + more_armor))


def severity(fight: Fight, target: Combatant, damage: int, ap: int) -> int:
    """-1 for no effect, and otherwise the Wounds, as far as more of them would matter."""
    over = damage - toughness_against(fight, target, ap)
    return -1 if over < 0 else min(wounds_from(fight, target, over), most_wounds(target) - target.wounds + 1)


def is_taken_out(target: Combatant, wounds: int) -> bool:
    return target.is_wounded_out or target.wounds + wounds > most_wounds(target)


def learn_toughness(table: Table, target: Combatant) -> None:
    if target.known_toughness is None:
        question = _("What is {who}’s Toughness?", who=target)
        answer = table.ask_number(target, "toughness", question, range(2, 21), target.derived_toughness)
        for each in table.learn(target, "toughness"):
            each.toughness = answer if each.known_toughness is None else each.toughness


def take_damage(table: Table, target: Combatant, damage: int, ap: int = 0) -> bool:
    """Resolve one hit, and say whether it told. Wounds are applied once, after the Soak."""
    learn_toughness(table, target)
    toughness = toughness_against(table.scene, target, ap)
    sums = _("That is {damage} damage against Toughness {n}.", damage=damage, n=toughness)
    table.log(sums, tone="harm", secret=table.scene.is_closed(target), part="number", brief=[_("Toughness")])
    table.note(target, "shaken_or_worse", damage >= toughness)
    if damage >= toughness and target.object:
        table.scene.gain(target, "broken")
        table.outcome(_("{who} breaks.", who=target), _("Broken"))
        return True
    wounds = wounds_from(table.scene, target, damage - toughness)
    if damage < toughness or target.has("dead") or (target.is_down and not wounds):
        table.outcome(_("{who} is unharmed.", who=target), _("Unharmed"), tone="harm", part="spared")
        return False
    if wounds and not (wounds := soak(table, target, wounds)):
        _shrug_off(table, target)
        return False
    wound(table, target, wounds)
    return True


def _shrug_off(table: Table, who: Combatant) -> None:
    """Players are not told that a foe has Soaked, which would count its Bennies."""
    seen = None if who.is_hero else _("{who} shrugs it off.", who=who)
    brief = _("Shrugged off")
    table.log(_("{who} Soaks it all.", who=who), tone="good", public=seen, part="spared", brief=[brief])
    if who.has("shaken"):
        who.lose("shaken")
        log_lost(table, who, CONDITIONS["shaken"])


def wounds_from(fight: Fight, target: Combatant, over: int) -> int:
    wounds = max(0, over) // RAISE
    if not wounds and target.has("shaken") and not target.knacks("hardy"):
        return 1
    return min(wounds, WOUND_CAP) if fight.options.wound_cap else wounds


def soak(table: Table, target: Combatant, wounds: int) -> int:
    """Offer a Soak, and return the Wounds that are left."""
    question = ngettext(
        "{who} takes a Wound. Soak for a Benny?",
        "{who} takes {n} Wounds. Soak for a Benny?",
        wounds,
        who=target,
    )
    afterwards = _("Benny: Soak for {who}", who=target)
    offer = BennyOffer("soak", question, afterwards, _("Soak"), _("Take it"), wounds, target.wild_card)
    offer = replace(offer, is_grave=is_taken_out(target, wounds))
    if not offer_benny(table, target, offer, partial(_stakes_of_a_soak, table.scene, target, wounds)):
        return wounds
    return max(0, wounds - roll_trait(table, target, "vigor", "soak").successes)


def _stakes_of_a_soak(fight: Fight, target: Combatant, wounds: int) -> Stakes:
    if is_taken_out(target, wounds):
        fate = _("Take it, and {who} is Incapacitated.", who=target)
    else:
        fate = ngettext(
            "Take it, and {who} is Shaken, with {n} Wound.",
            "Take it, and {who} is Shaken, with {n} Wounds in all.",
            target.wounds + wounds,
            who=target,
        )
    has_odds = fight.options.odds and not target.is_only_a_name
    return Stakes(facts=[fate, _worth_a_soak(fight, target, wounds)] if has_odds else [fate])


def _worth_a_soak(fight: Fight, target: Combatant, wounds: int) -> Text:
    planned = attempt(fight, target, "vigor", "soak")

    def removes(count: int) -> Text:
        return percent(
            chances(fight, planned, planned.goals[0].needs.number + RAISE * (count - 1))["success"]
        )

    if wounds == 1:
        return _("A Soak works {chance} of the time.", chance=removes(1))
    if not target.is_down and (too_many := target.wounds + wounds - most_wounds(target)) > 0:
        return _("A Soak prevents that {chance} of the time.", chance=removes(too_many))
    return _(
        "A Soak helps {some} of the time, and removes them all {every}.",
        some=removes(1),
        every=removes(wounds),
    )


def wound(table: Table, target: Combatant, wounds: int) -> None:
    table.note(target, "wounded", wounds)
    if not bear(table, target, wounds):
        return
    table.scene.gain(target, "shaken")
    if wounds:
        text = ngettext("{who} takes a Wound.", "{who} takes {n} Wounds.", wounds, who=target)
        table.outcome(text, ngettext("{n} Wound", "{n} Wounds", wounds))
    log_gained(table, target, CONDITIONS["shaken"])
    table.scene.tidy()


def bear(table: Table, target: Combatant, wounds: int) -> bool:
    """Add Wounds, and say whether the target is still up."""
    if wounds:
        open_wounds(target, wounds)
    if is_taken_out(target, wounds):
        table.scene.overflow(target, ("wounds",), target.wounds + wounds - most_wounds(target))
        target.wounds = most_wounds(target)
        incapacitate(table, target)
        return False
    target.wounds += wounds
    return True


class ApplyDamage(Command[Fight]):
    """A total from a fall or a trap, resolved like any hit."""

    do: Literal["damage"] = "damage"
    target: CombatantId
    amount: Annotated[int, Field(ge=0, le=999)]
    ap: Count = 0

    def run(self, table: Table) -> None:
        target = table.scene[self.target]
        table.log(_("{who} takes {n} damage.", who=target, n=self.amount), part="deed")
        take_damage(table, target, self.amount, self.ap)


class Stun(Command[Fight]):
    do: Literal["stun"] = "stun"
    target: CombatantId

    def run(self, table: Table) -> None:
        table.scene.gain(table.scene[self.target], "stunned")
        log_gained(table, table.scene[self.target], CONDITIONS["stunned"])
