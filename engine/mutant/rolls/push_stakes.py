"""What a push could bring, and what it would cost. The throw is without any 1s already paid for."""

from engine.core.base.text import Text, _, ngettext
from engine.core.odds.distributions import percent
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.probabilities import after_a_push
from engine.mutant.sheet.items import Gear
from engine.mutant.sheet.mutation import MOST_POINTS
from engine.mutant.sheet.terms import TRAUMA_OF, TRAUMAS
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.dice import BASE, GEAR, NEGATIVE, SUCCESS, Throw


def points_for(pool: Pool, trauma: int) -> int:
    return min(trauma, MOST_POINTS - pool.who.mp) if pool.who.mutant and not pool.dog else 0


def could_gain(conflict: Conflict, pool: Pool, throw: Throw) -> bool:
    """A success, or Mutation Points. A pause over those would tell of a closed foe's sheet."""
    has_banes_to_come = any(face.die == BASE and face.value != SUCCESS for face in throw.faces)
    if has_banes_to_come and points_for(pool, 1) and not conflict.is_closed(pool.who):
        return True
    return could_do_better(pool, throw)


def could_do_better(pool: Pool, throw: Throw) -> bool:
    most = throw.sixes + sum(face.die != NEGATIVE for face in throw.loose)
    return most > throw.successes and (pool.has_stunts or throw.successes < pool.needs)


def worth(conflict: Conflict, pool: Pool, throw: Throw) -> list[Text]:
    facts = [*_goal(pool, throw), *_least_price(pool, throw)]
    return [*facts, *_chances(pool, throw)] if conflict.options.odds else facts


def _goal(pool: Pool, throw: Throw) -> list[Text]:
    if pool.is_a_parry and throw.successes >= pool.needs:
        return [_("That stops the blow.")]
    if pool.parried_by:
        return [_("{who} will parry, which can cancel successes.", who=pool.parried_by)]
    return [_("It takes {n} successes to stop the blow.", n=pool.needs)] if pool.needs > 1 else []


def _chances(pool: Pool, throw: Throw) -> list[Text]:
    left = max(1, pool.body.current(pool.attribute))
    risks = {
        "trauma": percent(after_a_push(throw, lambda each: each.banes(BASE))),
        "broken": percent(after_a_push(throw, lambda each: each.banes(BASE), at_least=left)),
    }
    success, more = (
        after_a_push(throw, lambda each: each.sixes, at_least)
        for at_least in (pool.needs, throw.successes + 1)
    )
    if not could_do_better(pool, throw):
        chances = _("If pushed: trauma {trauma}, Broken {broken}.", **risks)
    elif success and throw.successes < pool.needs:
        chances = _(
            "If pushed: success {success}, trauma {trauma}, Broken {broken}.",
            success=percent(success),
            **risks,
        )
    else:
        chances = _(
            "If pushed: another success {more}, trauma {trauma}, Broken {broken}.",
            more=percent(more),
            **risks,
        )
    wear = after_a_push(throw, lambda each: each.banes(GEAR)) if isinstance(pool.gear, Gear) else 0
    if not wear or throw.banes(GEAR):
        return [chances]
    return [chances, _("The gear wears down {chance} of the time.", chance=percent(wear))]


def _least_price(pool: Pool, throw: Throw) -> list[Text]:
    trauma, wear = throw.banes(BASE), throw.banes(GEAR)
    kind = TRAUMAS[TRAUMA_OF[pool.attribute]]
    facts = [_("A push costs at least {n} {trauma}.", n=trauma, trauma=kind)] if trauma else []
    if pool.is_full_auto and pool.who.bullets:
        facts.append(_("It takes a bullet, of the {n} that are left.", n=pool.who.bullets))
    if pool.dog:
        facts.append(_("{who} takes the trauma.", who=pool.dog))
    if trauma and trauma >= pool.body.current(pool.attribute):
        facts.append(_("That Breaks {who}, but the roll still counts.", who=pool.body))
    if points := points_for(pool, trauma):
        facts.append(
            ngettext(
                "It gives at least {n} Mutation Point.", "It gives at least {n} Mutation Points.", points
            )
        )
    if wear and isinstance(pool.gear, Gear):
        facts.append(_("A push wears {item} down by at least {n}.", item=pool.gear.label, n=wear))
    return facts
