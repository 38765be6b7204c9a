"""The forms of using a mutation, and of filling in a new one."""

from functools import partial

from engine.core.base.errors import objection
from engine.core.base.model import Json
from engine.core.base.text import Text, _, verbatim
from engine.core.state.seat import Seat
from engine.core.ui.prospects import Effort, Prospect
from engine.core.ui.widgets import Form, Option
from engine.mutant.combat.movement import check_way_back
from engine.mutant.mutations.filling_in import NewMutation, cards_left_for
from engine.mutant.mutations.use import UseMutation, check_aim
from engine.mutant.rolls.misfires import why_unusable
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.mutation import Mutation, MutationMode
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.ranges import steps
from engine.mutant.ui.forms.no_roll import numbers
from engine.mutant.ui.forms.rolls import FormBuilder, at_range, present
from engine.mutant.ui.mutation_words import effect_of, gist_of, terms_of


def usable_mutations(who: Combatant) -> list[Mutation]:
    return [each for each in who.active_mutations if not each.is_new]


def mutation_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    form, mutations = (
        FormBuilder(conflict, seat, given, by=who.id),
        usable_mutations(who) or who.active_mutations,
    )
    options = [Option(each.id, each.label, why_not=_why_not(who, each)) for each in mutations]
    chosen = form.pick("mutation", _("Mutation"), options, who.this_turn.again)
    if not (mutation := next((each for each in mutations if each.id == chosen), None)):
        return form.form(UseMutation, _("Use it"))
    form.depends_on("mutation", chosen, "mode", "target", "others")
    mode = _pick_mode(form, mutation)
    form.depends_on("mode", mode.id, "target", "others")
    if mode.cost:
        form.fixed["mp"] = form.values["mp"] = points = mode.cost
    else:
        points = int(form.pick("mp", _("Points"), numbers(1, max(1, who.mp))))
    _aim(form, who, mode, points)
    form.own_dice(who)
    if mode.is_aimed:
        submit = _("Use {mutation} on {target}", mutation=mutation.label, target=form.whom)
    else:
        submit = _("Use {mutation}", mutation=mutation.label)
    effect = effect_of(mode, points)
    if mutation.id == who.this_turn.again:
        effect = _("A second use, for no action. {effect}", effect=effect)
    return form.form(UseMutation, submit, effect)


def _why_not(who: Combatant, mutation: Mutation) -> Text | None:
    return why_unusable(who, mutation) and (_("Locked") if mutation.locked else _("Injured"))


def _pick_mode(form: FormBuilder, mutation: Mutation) -> MutationMode:
    modes = mutation.actions
    if len(modes) < 2:
        return modes[0]
    options = [Option(e.id, e.label, note=verbatim(terms) if (terms := terms_of(e)) else None) for e in modes]
    chosen = form.pick("mode", _("Use"), options)
    return next(each for each in modes if each.id == chosen)


def _aim(form: FormBuilder, who: Combatant, mode: MutationMode, points: int) -> None:
    conflict = form.scene
    if mode.works == "flees":
        ways = form.zones().items()
        open_ways = {
            zone: name
            for zone, name in ways
            if not objection(partial(check_way_back, conflict, who, conflict.map[zone]))
        }
        form.pick("to", _("Where to"), {"": _("Out of the conflict"), **open_ways})
    if not mode.is_aimed:
        return
    among = [*present(form, who, mode.is_kind), *[who] * (mode.works == "soothes")]
    among.sort(key=lambda each: -sum(each.trauma.values()) * mode.is_kind)
    found = [_prospect(conflict, who, mode, each) for each in among]
    chosen = form.friend(who, found) if mode.is_kind else form.foe(who, found)
    if mode.is_shared and points > 1:
        others = (each.who for each in found if not each.why_not and form.is_standing_enemy(who, each.who))
        form.ticks(
            "others", _("Shared with"), {each.id: verbatim(each) for each in others if each.id != chosen}
        )


def _prospect(conflict: Conflict, who: Combatant, mode: MutationMode, target: Combatant) -> Prospect:
    why_not = objection(partial(check_aim, conflict, who, mode, target))
    is_too_far = why_not and not (mode.on_humanoids and target.monster)
    plain = at_range(target, steps(conflict, who, target), why_not)
    return plain._replace(effort=Effort.TOO_MUCH) if is_too_far else plain


def empty_card(who: Combatant) -> Mutation | None:
    return next((each for each in who.mutations if each.is_new), None)


def new_mutation_form(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Form:
    card = empty_card(who)
    form = FormBuilder(conflict, seat, given, by=who.id, mutation=card.id if card else "")
    left = cards_left_for(who)
    if not (chosen := form.pick("card", _("Mutation"), {"": _("Drawn at random"), **left}, kind="menu")):
        return form.form(NewMutation, _("Draw a new mutation"))
    return form.form(NewMutation, _("Take {mutation}", mutation=left[chosen]), gist_of(Mutation(id=chosen)))
