"""Bonuses that are bought once the dice are seen."""

from engine.core.base.text import Mention, _, signed
from engine.core.play.prompts import Stakes
from engine.core.state.abilities.effect import Plus
from engine.core.state.dice import Modifier, total
from engine.savage.rolls.attempts import RAISE, Attempt, Result
from engine.savage.sheet.vocabulary import VOCABULARY
from engine.savage.state.fight import Table


def top_up(table: Table, planned: Attempt, result: Result) -> list[Modifier]:
    """Offer the least that buys one more success. A closed foe is not asked, as the pause would show."""
    who, goal = planned.who, result.goal
    if result.is_critical or not who.grants("after_roll") or (goal.is_secret and who.is_hero):
        return []
    # What is offered must not tell of a modifier that the roller does not know.
    known = result.total - total(each for each in goal.modifiers if each.secret and who.is_hero)
    successes = max(0, 1 + (known - goal.number) // RAISE)
    lacking = max(goal.number + RAISE * successes - known, (goal.least or 0) - result.die)
    enough = [
        (do.amount, each)
        for each in planned.occasion.chips("after_roll")
        if isinstance(do := each.grant.effect.do, Plus) and do.amount >= lacking
        if not (cost := each.grant.effect.cost)
        or cost.of != "power_points"
        or cost.amount + planned.reserved <= table.scene[each.bearer.id].power_points
    ]
    if not enough:
        return []
    amount, bought = min(enough, key=lambda pair: pair[0])
    names: dict[str, Mention] = {"ability": bought.grant.label, "bonus": signed(amount), "who": who}
    cost = bought.grant.effect.cost
    price = [_("{what}: {n}", what=VOCABULARY.costs[cost.of], n=cost.amount)] if cost else []
    if not table.confirm(
        who,
        "top_up",
        _("{ability} can add {bonus} to {who}’s roll, which is enough for one more success.", **names),
        yes=_("Use it"),
        no=_("Not now"),
        about=bought.grant.id,
        ask=successes < planned.wanted and not table.scene.is_closed(who),
        afterwards=_("{who} uses {ability}", who=who, ability=bought.grant.label),
        stakes=lambda: Stakes(facts=price),
    ):
        return []
    bought.bearer.spend(bought.grant)
    return [bought.as_modifier(amount)]
