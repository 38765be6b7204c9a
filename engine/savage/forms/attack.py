"""The attack forms. The common attack is filled in already, and rare choices sit behind "More"."""

from dataclasses import replace

from engine.core.controls import Form, Option
from engine.core.errors import objection
from engine.core.model import Json
from engine.core.seat import Seat
from engine.core.text import Text, _, verbatim
from engine.savage.attack import NOBODY, Attack, GroupAttack
from engine.savage.fight import Fight
from engine.savage.forms.fields import Draft, actions, others, rolled, row
from engine.savage.sheet import Combatant
from engine.savage.weapons import UNARMED, Weapon

MOST_CHIPS = 8


def attack_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    pick_weapon(form, who, [*who.weapons, UNARMED])
    actions(form, who)
    form.toggle("off_hand", _("Off hand"), _("−2 to hit."))
    form.rolling(who)
    rows = [_target(form, target) for target in others(form, who)]
    form.pick("target", _("Target"), rows, form.likely_enemy(who, rows), kind="rows")
    form.move_up("target", after="weapon")
    return rolled(form, Attack, _("Attack"))


def pick_weapon(form: Draft, who: Combatant, weapons: list[Weapon]) -> Weapon:
    """The last weapon used if it reaches an enemy, else the first that does."""
    enemies = [each for each in others(form, who) if each.is_enemy_of(who) and not each.is_down]
    liked = sorted(
        weapons, key=lambda each: (each.id != who.last_weapon, bool(who.engaged) and not each.is_melee)
    )
    in_reach = (each for each in liked if any(not _out_of_reach(form.scene, who, each, e) for e in enemies))
    options = [Option(each.id, each.label, note=_weapon_note(each)) for each in weapons]
    return who.weapon(form.pick("weapon", _("Weapon"), options, next(in_reach, liked[0]).id))


def _weapon_note(weapon: Weapon) -> Text:
    return verbatim(weapon.damage.replace("str", "Str"))


def _out_of_reach(fight: Fight, who: Combatant, weapon: Weapon, target: Combatant) -> Text | None:
    return objection(lambda: Attack(by=who.id, weapon=weapon.id, target=target.id).check_reach(fight))


def _target(form: Draft, target: Combatant) -> Option:
    attack = form.command(Attack, target=target.id)
    if attack is None:
        return row(form, target)
    why_not = objection(lambda: attack.check_reach(form.scene))
    goal = None if why_not else attack.plan(form.scene).goals[0]
    is_unknown = goal and goal.against and target.known_parry is None
    return row(form, target, None if is_unknown else goal, why_not)


def group_attack_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    weapon = pick_weapon(form, who, [*who.weapons, UNARMED])
    form.rolling(who)
    pairs: dict[str, str] = {}
    for member in able_members(fight, seat, who):
        enemies = [e for e in others(form, member) if e.is_enemy_of(member) and not e.is_down]
        rows = [row(form, e) for e in enemies if not _out_of_reach(fight, member, weapon, e)]
        choices = [*(replace(each, note=None) for each in rows), Option(NOBODY, _("Nobody"))]
        likely = form.likely_enemy(member, rows)
        pairs[member.id] = form.pick(
            f"pairs.{member.id}",
            verbatim(member.name),
            choices,
            likely,
            "chips" if len(choices) <= MOST_CHIPS else "menu",
        )
    form.values["pairs"] = pairs
    return form.form(GroupAttack, _("All attack"))


def able_members(fight: Fight, seat: Seat, who: Combatant) -> list[Combatant]:
    """Those of a group who still have an action."""
    return [
        each
        for each in fight.sharing_card(who)
        if seat.commands(each) and each.can_take_a_turn and not each.has("shaken")
        if each.this_turn.taken < each.this_turn.actions
    ]
