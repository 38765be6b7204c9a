"""The attack forms. The common attack is filled in already, and rare choices sit behind "More"."""

from engine.core.base.errors import objection
from engine.core.base.model import Json
from engine.core.base.text import Text, _, signed, verbatim
from engine.core.state.seat import Seat
from engine.core.ui.widgets import Form, Option
from engine.savage.combat.attack import NOBODY, Attack, Disarm, GroupAttack, most_dice
from engine.savage.combat.to_hit import SPOTS, Spot
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.weapon import UNARMED, Weapon
from engine.savage.state.edge_lookup import amount
from engine.savage.state.fight import Fight
from engine.savage.ui.forms.fields import (
    FormBuilder,
    actions,
    called_shot,
    firing,
    others,
    pick_target,
    rolled,
    row,
    the_drop,
)

MOST_CHIPS = 8
DISARMS: tuple[Spot, ...] = ("limb", "hand", "item")


def attack_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    weapon = pick_weapon(form, who, [*(each for each in who.weapons if not each.area), UNARMED])
    actions(form, who)
    _manner(form, who, weapon)
    called_shot(form)
    dice = _dice(form, who, weapon)
    if weapon.is_melee and amount(who, "sweep") and len(seat.opponents(fight, who)) > 1:
        form.toggle("sweep", _("Sweep"), _("One roll against everyone engaged."), rare=False)
    form.rolling(who)
    first = pick_target(form, Attack, who, others(form, who))
    if dice > 1 and first:
        _further_targets(form, who, first, dice)
    return rolled(form, Attack, _("Attack"))


def _manner(form: FormBuilder, who: Combatant, weapon: Weapon) -> None:
    if weapon.is_melee:
        form.toggle("wild", _("Wild Attack"), _("+2 to hit and damage, but Vulnerable."))
    else:
        firing(form)
    the_drop(form)
    form.toggle("off_hand", _("Off hand"), _("−2 to hit."))


def _dice(form: FormBuilder, who: Combatant, weapon: Weapon) -> int:
    """How many shots of a burst, or Fighting dice of a Frenzy. The command has a target for each instead."""
    if (most := most_dice(who, weapon)) == 1:
        return 1
    counts = {str(count): verbatim(count) for count in range(1, most + 1)}
    chosen = len(form.given.get("targets") or [None])
    label = _("Frenzy dice") if weapon.is_melee else _("Shots")
    dice = int(form.aside("dice_count", label, counts, str(chosen)))
    if dice > 1 and not weapon.is_melee:
        form.toggle("braced", _("Braced"), _("No Recoil."))
    return dice


def _further_targets(form: FormBuilder, who: Combatant, first: str, dice: int) -> None:
    """The rows pick the first target, and a menu each of the others."""
    del form.values["target"]
    rows = form.fields.pop()
    first = form.pick("targets.0", rows.label, rows.options, first, kind="targets")
    names = {each.id: verbatim(each) for each in others(form, who)}
    rest = [form.pick(f"targets.{n}", _("Die {n}", n=n + 1), names, first, "menu") for n in range(1, dice)]
    form.values["targets"] = [first, *rest]


def disarm_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    weapon = pick_weapon(form, who, [*(each for each in who.weapons if not each.area), UNARMED])
    actions(form, who)
    spots = [Option(at, SPOTS[at][1], note=verbatim(signed(SPOTS[at][0]))) for at in DISARMS]
    form.pick("at", _("Strike at"), spots)
    _manner(form, who, weapon)
    form.rolling(who)
    target = fight.combatants.get(pick_target(form, Disarm, who, others(form, who)))
    if target and (seat.is_gm or not fight.is_closed(target)):
        form.pick("item", _("Item"), {each.id: each.label for each in target.weapons if each.ready})
    return rolled(form, Disarm, _("Disarm"))


def pick_weapon(form: FormBuilder, who: Combatant, weapons: list[Weapon]) -> Weapon:
    def reaches(weapon: Weapon, enemy: Combatant) -> bool:
        return not _out_of_reach(form.scene, who, weapon, enemy)

    likely = form.likely_weapon(who, weapons, reaches, melee_first=False)
    options = [
        Option(each.id, each.label, note=_weapon_note(each), icon="melee" if each.is_melee else "ranged")
        for each in weapons
    ]
    return who.weapon(form.pick("weapon", _("Weapon"), options, likely.id))


def _weapon_note(weapon: Weapon) -> Text:
    dice = weapon.damage.replace("str", "Str")
    return verbatim(dice) if weapon.ammo is None else _("{damage}, {n} left", damage=dice, n=weapon.ammo)


def _out_of_reach(fight: Fight, who: Combatant, weapon: Weapon, target: Combatant) -> Text | None:
    attack = Attack(by=who.id, weapon=weapon.id, target=target.id, inches=None if fight.uses_zones else 1)
    return objection(lambda: attack.check_aim(fight))


def group_attack_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    weapon = pick_weapon(form, who, [*who.weapons, UNARMED])
    _manner(form, who, weapon)
    form.rolling(who)
    pairs: dict[str, str] = {}
    for member in able_members(fight, seat, who):
        enemies = [e for e in others(form, member) if form.scene.are_enemies(member, e) and not e.is_down]
        rows = [row(form, e) for e in enemies if not _out_of_reach(fight, member, weapon, e)]
        choices = [*(each._replace(note=None) for each in rows), Option(NOBODY, _("Nobody"))]
        likely = form.likely_enemy(member, rows)
        pairs[member.id] = form.pick(
            f"pairs.{member.id}",
            verbatim(member.label),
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
        for each in fight.sharing_turn(who)
        if seat.commands(each) and each.can_take_a_turn and not each.has("shaken")
        if each.this_turn.taken < each.this_turn.actions
    ]
