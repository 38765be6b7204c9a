"""The forms of the actions that roll a skill."""

from collections import Counter
from collections.abc import Sequence

from engine.core.base.errors import objection
from engine.core.base.model import Json
from engine.core.base.text import Text, _, signed, verbatim
from engine.core.state.seat import Seat
from engine.core.ui import form_builder
from engine.core.ui.widgets import Form, Option, told
from engine.mutant.actions.action import PlainRoll, SkillRoll, check_helper
from engine.mutant.actions.healing import Heal
from engine.mutant.combat.attack import Attack
from engine.mutant.combat.movement import Flee
from engine.mutant.combat.social import FACTORS, Intimidate, Manipulate, SocialRoll
from engine.mutant.rolls.pool import Pool
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Weapon
from engine.mutant.sheet.terms import ATTRIBUTES, RANGES
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.ranges import named, steps

FormBuilder = form_builder.FormBuilder[Conflict]

LONGEST_NAME_ON_A_BUTTON = 16


def present(form: FormBuilder, who: Combatant, friends_first: bool = False) -> list[Combatant]:
    return [each for each in form.others(who, friends_first) if not each.has("fled")]


def target_row(form: FormBuilder, who: Combatant, target: Combatant, why_not: Text | None) -> Option:
    distance = steps(form.scene, who, target)
    return form.row(target, *([] if distance is None else [RANGES[named(distance)]]), why_not=why_not)


def _target_rows(
    form: FormBuilder, kind: type[SkillRoll], who: Combatant, among: Sequence[Combatant]
) -> list[Option]:
    return [target_row(form, who, each, _objection(form, kind, target=each.id)) for each in among]


def _pick_target(
    form: FormBuilder, kind: type[SkillRoll], who: Combatant, among: Sequence[Combatant]
) -> None:
    rows = _target_rows(form, kind, who, among)
    form.pick("target", _("Target"), rows, form.likely_enemy(who, rows), kind="targets")


def _objection(form: FormBuilder, kind: type[SkillRoll], **fields: object) -> Text | None:
    command = form.command(kind, **fields)
    return objection(lambda: command.check_aim(form.scene)) if command else None


def _rolled(form: FormBuilder, kind: type[SkillRoll], who: Combatant, submit: Text) -> Form:
    """The finished form, with those who can help and the very pool that would be rolled."""
    if command := form.command(kind):
        skill = command.pool(form.scene).skill
        friends = [each for each in form.others(who) if each.is_ally_of(who)]
        able = [each for each in friends if _can_help(form.scene, each, skill)]
        form.ticks("helpers", _("Help, +1 each"), {each.id: verbatim(each) for each in able}, rare=True)
        if own := [each.id for each in able if form.seat.plays(each)]:
            form.fixed["willing"] = own
    form.rolling(who)
    submit = told(form.seat, submit)
    sent, unstruck = form.command(kind), form.command(kind, strike=[])
    if not (sent and unstruck):
        return form.form(kind, submit)
    return form.form(kind, submit, _summary(sent.pool(form.scene)), unstruck.pool(form.scene).modifiers)


def _can_help(conflict: Conflict, helper: Combatant, skill: str) -> bool:
    return not objection(lambda: check_helper(conflict, helper, skill))


def _summary(pool: Pool) -> Text:
    if pool.who.lacks(pool.attribute):
        return _(
            "The sheet has no {attribute}, so the GM is asked for it.", attribute=ATTRIBUTES[pool.attribute]
        )
    count = Counter(die.name for die in pool.dice)
    kinds = {
        "base": _("{n} base", n=count["base"]),
        "skill": _("{n} skill", n=count["skill"]),
        "gear": _("{n} gear", n=count["gear"]),
        "negative": _("{n} negative", n=count["negative"]),
    }
    return _("{skill}: {dice}", skill=pool.label, dice=[kinds[name] for name in count] or "?")


def attack_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    _pick_weapon(form, who)
    _pick_target(form, Attack, who, present(form, who))
    return _rolled(form, Attack, who, _("Attack"))


def _pick_weapon(form: FormBuilder, who: Combatant) -> None:
    def reaches(weapon: Weapon, enemy: Combatant) -> bool:
        return not _objection(form, Attack, weapon=weapon.id, target=enemy.id)

    likely = form.likely_weapon(who, who.arsenal, reaches, melee_first=True)
    options = [
        Option(
            each.id,
            each.label,
            note=_("{n} damage", n=each.damage),
            icon="melee" if each.is_melee else "ranged",
        )
        for each in who.arsenal
    ]
    form.pick("weapon", _("Weapon"), options, likely.id)


def roll_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    skills = {
        each: _("{trait} {die}", trait=skill.label, die=who.level(each))
        for each, skill in who.usable_skills.items()
    }
    form.pick("skill", _("Skill"), skills, "scout", kind="menu")
    items = {each.id: verbatim(f"{each.name} +{each.bonus}") for each in who.items if each.bonus}
    tools = {str(dice): _("Some tool +{n}", n=dice) for dice in (1, 2, 3)}
    form.pick("gear", _("Gear"), {"0": _("None"), **items, **tools}, kind="menu")
    form.in_secret()
    return _rolled(form, PlainRoll, who, _("Roll"))


def flee_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    zones = {zone: name for zone, name in form.zones().items() if not _objection(form, Flee, to=zone)}
    form.pick("to", _("Where to"), {"": _("Out of the conflict"), **zones})
    fallen = {e.id: verbatim(e) for e in present(form, who) if e.zone == who.zone and e.has("broken")}
    if seat.is_gm and fallen:
        form.pick("carry", _("Carrying"), {"": _("Nobody"), **fallen})
    return _rolled(form, Flee, who, _("Flee"))


def heal_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    _pick_target(form, Heal, who, [each for each in present(form, who, True) if each.has("broken")])
    return _rolled(form, Heal, who, _("Heal"))


def manipulate_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    target = _pick_listener(form, Manipulate, who)
    factors = [
        Option(name, label, note=verbatim(signed(value)))
        for name, (value, label) in FACTORS.items()
        if name != "hurt"
    ]
    form.ticks("factors", _("What counts"), factors)
    _talk(form)
    return _rolled(form, Manipulate, who, _("Manipulate {who}", who=target) if target else _("Manipulate"))


def intimidate_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    target = _pick_listener(form, Intimidate, who)
    _talk(form)
    return _rolled(form, Intimidate, who, _("Intimidate {who}", who=target) if target else _("Intimidate"))


def _pick_listener(form: FormBuilder, kind: type[SocialRoll], who: Combatant) -> Combatant | None:
    """Return whom the button can name. Rows are drawn last, so the factors would push them out of sight."""
    among = sorted(present(form, who), key=lambda each: each.id != who.last_talked_to)
    rows = _target_rows(form, kind, who, among)
    likely = (
        who.last_talked_to if among and among[0].id == who.last_talked_to else form.likely_enemy(who, rows)
    )
    if form.seat.is_gm:
        # Chips can also be picked by a token on the map.
        chosen = form.pick("target", _("Target"), [row._replace(note=None) for row in rows], likely)
    else:
        chosen = form.pick("target", _("Target"), rows, likely, kind="menu")
    target = form.scene.combatants.get(chosen)
    fits = target and len(target.label if form.seat.is_gm else target.known_as) <= LONGEST_NAME_ON_A_BUTTON
    return target if fits else None


def _talk(form: FormBuilder) -> None:
    if not form.scene.in_fight:
        form.toggle("talk", _("Plain talk"), _("No rounds and no initiative."), default=True, rare=False)
