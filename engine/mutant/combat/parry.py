"""The parry: saying so, the roll, and with the full stunts what else it buys."""

from dataclasses import replace

from engine.core.base.text import Text, _, ngettext, pgettext
from engine.core.odds.distributions import percent
from engine.core.play.prompts import Stakes
from engine.core.state.seat import GM, ONLOOKER
from engine.mutant.actions.action import action_to_lend, lend_action
from engine.mutant.combat.stunts import choose_stunts, on_offer, upset
from engine.mutant.defence.hurt import hurt
from engine.mutant.defence.reactions import Call, react
from engine.mutant.harm.trauma import fill_in
from engine.mutant.rolls.pool import Pool, gather
from engine.mutant.rolls.probabilities import of_success
from engine.mutant.rolls.rolling import roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import UNARMED, Weapon
from engine.mutant.state.conflict import Conflict, Table


def _is_able(who: Combatant) -> bool:
    is_pinned = any(each.pins for each in who.afflictions)
    return not (who.is_helpless or is_pinned or who.knacks("blind") or who.knacks("paralysed"))


def _can_pay(conflict: Conflict, who: Combatant) -> bool:
    return not conflict.options.parry_costs_action or action_to_lend(conflict, who) is not None


def wants_to_parry(table: Table, attacker: Combatant, damage: int, who: Combatant) -> bool:
    conflict = table.scene
    costs_action = conflict.options.parry_costs_action
    parries = table.confirm(
        who,
        "parry",
        _("{attacker} strikes at {who}. Parry?", attacker=attacker, who=who),
        yes=_("Parry, for an action") if costs_action else pgettext("mutant", "Parry"),
        no=_("Take it"),
        ask=not who.lacks("strength"),
        possible=lambda: _is_able(who) and _can_pay(conflict, who),
        stakes=lambda: _stakes(conflict, attacker, damage, who),
    )
    if parries and costs_action:
        lend_action(conflict, who)
    elif _is_able(who) and not _can_pay(conflict, who):
        parries = _has_arms_to_spare(table, attacker, who)
    if parries:
        table.log(_("{who} parries.", who=who))
    return parries


def _has_arms_to_spare(table: Table, attacker: Combatant, who: Combatant) -> bool:
    def question(name: Text, n: int) -> Text:
        return _(
            "{attacker} strikes at {who}. Parry, with {mutation}?", attacker=attacker, who=who, mutation=name
        )

    return bool(react(table, who, Call(["parries"], question, lambda n: []), most=1))


def _stakes(conflict: Conflict, attacker: Combatant, damage: int, who: Combatant) -> Stakes:
    is_known = not (who.is_hero and conflict.is_closed(attacker))
    dice = _parrying(conflict, who, attacker).as_known_to(ONLOOKER if who.is_hero else GM).dice
    facts = [_("A hit does {n} damage or more, before armour.", n=damage)] if is_known else []
    facts.append(
        ngettext(
            "A parry rolls {n} die, and a success cancels one of the attacker's.",
            "A parry rolls {n} dice, and each success cancels one of the attacker's.",
            len(dice),
        )
    )
    if conflict.options.odds:
        facts.append(_("It cancels at least one {chance} of the time.", chance=percent(of_success(dice)[0])))
    could_break = is_known and damage >= who.current("strength")
    return Stakes(facts=facts, favours_yes=could_break or not conflict.options.parry_costs_action)


def _best_weapon(who: Combatant) -> Weapon:
    in_hand = (each for each in who.weapons if each.is_melee and not each.hindrance)
    usable = (
        each for each in in_hand if not (each.works_once or (each.two_handed and who.knacks("one_hand")))
    )
    return max(usable, key=lambda each: each.bonus, default=UNARMED)


def _parrying(conflict: Conflict, who: Combatant, attacker: Combatant, needs: int = 1) -> Pool:
    weapon = _best_weapon(who)
    pool = gather(conflict, who, "fight", "parry", tags=weapon.tags, other=attacker, gear=weapon)
    return replace(pool, needs=needs, has_stunts=conflict.options.full_stunts)


def parry(table: Table, who: Combatant, attacker: Combatant, successes: int) -> int:
    """Return the attacker's successes that are left."""
    conflict, weapon = table.scene, _best_weapon(who)
    fill_in(table, who, _parrying(conflict, who, attacker).attribute)
    damage, rolled = weapon.damage_now, roll_skill(table, _parrying(conflict, who, attacker, successes))
    chosen = (
        _stunts(table, who, attacker, rolled, successes)
        if conflict.options.full_stunts
        else ["cancel"] * rolled
    )
    left = max(0, successes - chosen.count("cancel"))
    if not left:
        table.outcome(_("{who} turns the blow aside.", who=who), _("Parried"), tone="good", part="spared")
    elif left < successes:
        said = ngettext("The parry leaves {n} success.", "The parry leaves {n} successes.", left)
        table.log(said, tone="good")
    upset(table, who, who, attacker, chosen)
    hurt(table, attacker, "damage", damage * ("strike_back" in chosen), source=weapon.harms_by, by=who)
    hurt(table, attacker, "stress", chosen.count("stress"), by=who)
    return left


def _stunts(table: Table, who: Combatant, attacker: Combatant, count: int, against: int) -> list[str]:
    def so_far(chosen: list[str]) -> Text:
        left = max(0, against - chosen.count("cancel"))
        return ngettext("The attack has {n} success left.", "The attack has {n} successes left.", left)

    offered = on_offer(who, attacker, "cancel", "initiative", "disarm", "shove", "stress", "strike_back")
    return choose_stunts(table, who, attacker, count, offered, so_far)
