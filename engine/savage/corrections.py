"""What follows when the GM adds or corrects a combatant, and the one-click corrections themselves."""

from collections.abc import Collection

from engine.core.cast import Edit
from engine.core.controls import Button, Corrections, Stepper, button, stepper
from engine.core.correction_log import log_anything_else, log_conditions, log_number
from engine.core.errors import Refusal
from engine.core.items import Item
from engine.core.seat import GM
from engine.core.text import Text, _, verbatim
from engine.savage.rolls.bennies import Benny
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.deck import card_name
from engine.savage.sheet.terms import CONDITIONS, Condition
from engine.savage.state.fight import Fight, Table, most_wounds
from engine.savage.turns.dealing import change_card

MARKED_BY_HAND: tuple[Condition, ...] = (
    "shaken",
    "distracted",
    "vulnerable",
    "prone",
    "stunned",
    "entangled",
    "bound",
    "incapacitated",
)
WHEN_DOWN: tuple[Condition, ...] = ("dying", "unconscious", "dead")


def admit(fight: Fight, newcomer: Combatant) -> None:
    _pay_the_gm_for(fight, newcomer)
    newcomer.hand, newcomer.this_round.is_latecomer = [], fight.in_fight
    _check_card(fight, newcomer)
    if newcomer.card and newcomer.card not in fight.drawn:
        fight.drawn.append(newcomer.card)


def corrected(table: Table, before: Combatant, who: Combatant, named: Collection[str]) -> None:
    fight = table.scene
    who.hand = before.hand
    if who.card != before.card:
        _check_card(fight, who)
        if fight.in_fight:
            change_card(fight, who, who.card)
    elif fight.card_of(who) != fight.card_of(before) and who.id in fight.order:
        # A new group has another card, so this is a latecomer to it.
        fight.order.remove(who.id)
        who.card = None
    if who.wounds < before.wounds and "conditions" not in named and not who.has("dead"):
        who.lose("incapacitated", "dying", "unconscious")
    if who.wounds_to_heal > before.wounds_to_heal and who.tended_by == before.tended_by:
        who.tended_by = []
    if who.wild_card != before.wild_card:
        _change_rank(fight, before, who)
    if who.zone != before.zone and who.cover == before.cover:
        who.cover = "none"
    for condition in who.conditions[:]:
        if condition not in before.conditions:
            fight.gain(who, condition)
    fight.tidy()
    _log_changes(table, before, who)


def _change_rank(fight: Fight, before: Combatant, who: Combatant) -> None:
    if who.bennies == before.bennies:
        who.bennies = who.bennies_a_night
    _pay_the_gm_for(fight, who)


def _pay_the_gm_for(fight: Fight, who: Combatant) -> None:
    if who.is_hero and who.wild_card and fight.options.gm_bennies is None:
        fight.pool_change += 1


def _check_card(fight: Fight, who: Combatant) -> None:
    for other in fight.cast:
        if who.card and other.card == who.card and fight.card_of(other) != fight.card_of(who):
            raise Refusal(_("{who} already holds {card}.", who=other, card=card_name(who.card)))


def _log_changes(table: Table, before: Combatant, who: Combatant) -> None:
    log_conditions(table, before, who, CONDITIONS)
    log_number(table, who, _("Wounds"), before.wounds, who.wounds)
    log_number(table, who, _("Fatigue"), before.fatigue, who.fatigue)
    log_anything_else(table, before, who)


def corrections(fight: Fight, who: Combatant | None) -> Corrections:
    if who is None:
        return Corrections([_bennies(fight, "gm", _("GM's Bennies"), fight.gm_bennies)], [])
    if who.object:
        return Corrections([], [_toggle(fight, who, "broken")])
    steppers = [_stepper(fight, who, "fatigue", _("Fatigue"), who.fatigue, not who.exhausted)]
    if most_wounds(who):
        steppers.insert(0, _stepper(fight, who, "wounds", _("Wounds"), who.wounds, not who.is_down))
    if who.wild_card or who.bennies:
        steppers.append(_bennies(fight, who.id, _("Bennies"), who.bennies))
    if who.powers:
        steppers.append(_stepper(fight, who, "power_points", _("Power Points"), who.power_points, True))
    shown = {*MARKED_BY_HAND, *who.conditions, *(WHEN_DOWN if who.is_down else ())}
    toggles = [_toggle(fight, who, each) for each in CONDITIONS if each in shown]
    if who.is_only_a_name and not who.is_hero:
        toggles.insert(0, _promotion(fight, who))
    sits_out = Edit(who=who.id, set={"sits_out": not who.sits_out})
    toggles.append(button(fight, GM, _("Sits out"), sits_out, "", who.sits_out))
    toggles += [_ending(fight, who, "effects", each, verbatim(each.name)) for each in who.effects]
    toggles += [_ending(fight, who, "injuries", each, each.label) for each in who.injuries]
    return Corrections(steppers, toggles)


def _promotion(fight: Fight, who: Combatant) -> Button:
    fields = {"wild_card": not who.wild_card} | ({"wounds": 0} if who.wild_card else {})
    return button(fight, GM, _("Wild Card"), Edit(who=who.id, set=fields), "star", who.wild_card)


def _ending(fight: Fight, who: Combatant, field: str, item: Item, label: Text) -> Button:
    rest = [each.model_dump(mode="json") for each in getattr(who, field) if each is not item]
    return button(fight, GM, label, Edit(who=who.id, set={field: rest}), "effect", True)


def _bennies(fight: Fight, owner: str, label: Text, count: int) -> Stepper:
    less = button(fight, GM, _("Take a Benny"), Benny(who=owner, change=-1)) if count else None
    return Stepper(label, count, less, button(fight, GM, _("Give a Benny"), Benny(who=owner)), "bennies")


def _stepper(fight: Fight, who: Combatant, field: str, label: Text, value: int, can_rise: bool) -> Stepper:
    return stepper(fight, who, label, field, value, value + can_rise, lambda number: {field: number})


def _toggle(fight: Fight, who: Combatant, condition: Condition) -> Button:
    is_set = condition in who.conditions or (
        condition == "incapacitated" and who.is_down and not who.exhausted
    )
    cleared = (condition, *WHEN_DOWN) if condition == "incapacitated" else (condition,)
    conditions = who.without(*cleared) if is_set else [*who.conditions, condition]
    mark = CONDITIONS[condition]
    return button(fight, GM, mark.label, Edit(who=who.id, set={"conditions": conditions}), mark.icon, is_set)
