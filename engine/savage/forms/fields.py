"""Fields that several forms share."""

from collections.abc import Sequence

from engine.core import draft
from engine.core.controls import Form, Option
from engine.core.text import Text, _
from engine.savage.actions import Action, FreeRoll
from engine.savage.fight import Fight
from engine.savage.sheet import Combatant
from engine.savage.terms import ATTRIBUTES, SKILLS, trait_name
from engine.savage.traits import Attempt, Goal

Draft = draft.Draft[Fight]

ACTIONS = {"1": _("1 action"), "2": _("2 at −2"), "3": _("3 at −4")}


def actions(form: Draft, who: Combatant) -> None:
    """Nothing is declared in a step of its own: the turn's first action says how many there are."""
    if form.scene.in_fight and not who.this_turn.taken:
        form.pick("actions", _("Actions this turn"), ACTIONS, str(who.this_turn.actions))


def traits(who: Combatant, among: Sequence[str] = ()) -> dict[str, Text]:
    return {
        trait: _("{trait} {die}", trait=trait_name(trait), die=str(who.rating(trait)))
        for trait in among or dict.fromkeys([*ATTRIBUTES, *who.traits, *SKILLS])
    }


def others(form: Draft, who: Combatant, friends_first: bool = False) -> list[Combatant]:
    return [each for each in form.others(who, friends_first) if not each.has("dead")]


def row(form: Draft, target: Combatant, goal: Goal | None = None, why_not: Text | None = None) -> Option:
    needs = (goal.needs.number if form.seat.is_gm else goal.needs.public) if goal and not why_not else None
    return form.row(target, *([] if needs is None else [_("needs {n}", n=max(needs, 1))]), why_not=why_not)


def summary(form: Draft, planned: Attempt) -> Text:
    who, goal = planned.who, planned.goals[0]
    die = f"d{who.rating(planned.trait).sides}"
    dice = f"{planned.dice}{die}" if planned.dice > 1 else die
    if who.wild_card:
        rolls = _("{trait} {dice} and the Wild Die", trait=trait_name(planned.trait), dice=dice)
    else:
        rolls = _("{trait} {die}", trait=trait_name(planned.trait), die=dice)
    if goal.against and (form.seat.is_gm or not goal.is_secret):
        return _("{rolls} against {against}", rolls=rolls, against=goal.against)
    return rolls


def rolled(form: Draft, kind: type[Action] | type[FreeRoll], submit: Text) -> Form:
    """The finished form of a command that rolls, with the very modifiers that the roll would have."""
    command = form.command(kind, strike=[])
    if command is None:
        return form.form(kind, submit)
    planned = command.plan(form.scene)
    return form.form(kind, submit, summary(form, planned), planned.goals[0].modifiers)
