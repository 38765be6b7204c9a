"""The forms of whatever rolls no skill."""

from engine.core.base.errors import objection
from engine.core.base.model import Json
from engine.core.base.text import Mention, Text, _, verbatim
from engine.core.state.seat import Seat
from engine.core.ui.harm_form import HarmForm
from engine.core.ui.widgets import Form, Option
from engine.mutant.actions.healing import RATIONS, REMEDIES, Recover
from engine.mutant.actions.manoeuvres import OtherManoeuvre, TakeCover
from engine.mutant.harm.trauma import InflictTrauma
from engine.mutant.mutations.use import UseMutation
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Mutation
from engine.mutant.sheet.terms import TRAUMAS
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.ranges import check_within, steps
from engine.mutant.turns.turn_commands import Reorder
from engine.mutant.ui.forms.rolls import FormBuilder, at_range, present


def _numbers(first: int, last: int) -> dict[str, Text]:
    return {str(number): verbatim(number) for number in range(first, last + 1)}


def mutation_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    options = [
        Option(m.id, verbatim(m.name), why_not=_("Locked") if m.locked else None)
        for m in who.active_mutations
    ]
    chosen = form.pick("mutation", _("Mutation"), options, who.this_turn.again)
    mutation = next((each for each in who.mutations if each.id == chosen), None)
    points = int(form.pick("mp", _("Points"), _numbers(1, max(1, who.mp))))
    if mutation and mutation.trauma:
        among = present(form, who)
        form.foe(
            who, [at_range(e, steps(conflict, who, e), _too_far(conflict, who, e, mutation)) for e in among]
        )
    form.own_dice(who)
    if not mutation:
        return form.form(UseMutation, _("Use it"))
    if mutation.trauma:
        submit = _("Use {mutation} on {target}", mutation=mutation.name, target=form.whom)
    else:
        submit = _("Use {mutation}", mutation=mutation.name)
    effect = _effect(mutation, points)
    if mutation.id == who.this_turn.again:
        effect = _("A second use, for no action. {effect}", effect=effect or "")
    return form.form(UseMutation, submit, effect)


def _too_far(conflict: Conflict, who: Combatant, target: Combatant, mutation: Mutation) -> Text | None:
    return objection(lambda: check_within(conflict, who, target, mutation.range or "distant"))


def _effect(mutation: Mutation, points: int) -> Text | None:
    if mutation.is_blank:
        return _("It does nothing by itself: the table applies it.")
    if not mutation.trauma:
        return verbatim(mutation.note) if mutation.note else None
    effect = _("{n} {trauma}", n=points * mutation.per_mp, trauma=TRAUMAS[mutation.trauma])
    return _("{effect}, past armour", effect=effect) if mutation.ignores_armor else effect


def cover_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    form.pick("cover", _("Rating"), _numbers(2, 7), "3")
    return form.form(TakeCover, _("Take cover"), _("A manoeuvre. 2 is a bush, and 7 a concrete wall."))


def manoeuvre_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    form.text("what", _("What"))
    return form.form(
        OtherManoeuvre, _("Use a manoeuvre"), _("Such as using an item, or getting into a vehicle.")
    )


def recover_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, by=who.id)
    options = [
        Option(using, name, note=_("{n} left", n=getattr(who, using)) if using in RATIONS else None)
        for using, (kind, name) in REMEDIES.items()
        if who.trauma[kind]
    ]
    using = form.pick("using", _("With"), options)
    most = next((who.trauma[kind] for each, (kind, _name) in REMEDIES.items() if each == using), 1)
    form.pick("amount", _("Points"), _numbers(1, most))
    return form.form(Recover, _("Recover"), _("A point for each ration, spell of sleep or while of company."))


def place_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(conflict, seat, given, who=who.id)
    with_group = bool(who.group) and form.toggle("group", _("The whole group"), default=True, rare=False)
    moved = Reorder(who=who.id, group=with_group).moved(conflict)
    others = (conflict[each] for each in conflict.order if each not in moved)
    places = {each.id: _("Before {who}", who=each) for each in others if not each.has("fled")}
    form.pick("before", _("Acts"), {**places, "": _("Last")}, "", kind="menu")
    return form.form(Reorder, _("Set the place"), _("The sheet has no Agility, so no initiative was rolled."))


@HarmForm
def trauma(form: FormBuilder, whom: Mention) -> Form:
    form.pick("kind", _("Trauma"), {str(kind): name for kind, name in TRAUMAS.items()})
    form.number("amount", _("Points"), default=1, least=1)
    return form.form(InflictTrauma, _("Inflict it on {target}", target=whom), _("Armour is not rolled."))
