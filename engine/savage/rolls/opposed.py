"""Opposed rolls. Whoever is behind may keep spending Bennies."""

from dataclasses import replace

from engine.core.base.text import Text, _
from engine.savage.rolls.attempts import RAISE, Attempt, attempt
from engine.savage.rolls.resisting import is_immune
from engine.savage.rolls.trait_roll import TraitRoll
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table


def oppose(
    table: Table, planned: Attempt, defender: Combatant, trait: str, *, needs_four: bool = True
) -> int:
    """1 if the actor wins, 2 with a raise, and otherwise 0. The defender wins a tie."""
    who = planned.who
    actor = TraitRoll(table, replace(planned, is_opposed=True))
    while needs_four and not actor.results[0].successes:
        if not actor.reroll(has_failed=True):
            actor.announce()
            _lose(table, _("{who} fails, and {target} need not roll.", who=who, target=defender))
            return 0
    actor.announce()
    tags = [f"against:{planned.trait}", *(tag for tag in planned.occasion.tags if tag.startswith("during:"))]
    if is_immune(table, defender, trait, tags, who):
        _lose(table, _("{who} holds off {actor}.", who=defender, actor=who))
        return 0
    resisting = attempt(table.scene, defender, trait, "resist", tags=tags, other=who)
    answer = TraitRoll(table, replace(resisting, is_opposed=True))
    while True:
        winner, loser = (actor, answer) if _wins(actor, answer) else (answer, actor)
        winner.announce()
        if not (loser.reroll(has_failed=True, rival=winner) or winner.reroll(has_failed=False)):
            break
    loser.announce()
    if loser is actor:
        _lose(table, _("{who} holds off {actor}.", who=defender, actor=who))
        return 0
    is_raise = actor.total - answer.total >= RAISE
    names = {"who": who, "target": defender}
    won = (
        _("{who} beats {target}, with a raise.", **names) if is_raise else _("{who} beats {target}.", **names)
    )
    table.log(won, tone="good", part="verdict", brief=[_("Success"), *[_("Raise")] * is_raise])
    table.note(who, "success")
    table.note(who, "raise", is_raise)
    return 1 + is_raise


def _lose(table: Table, said: Text) -> None:
    table.log(said, tone="bad", part="verdict", brief=[_("Failure")])


def _wins(actor: TraitRoll, answer: TraitRoll) -> bool:
    return not actor.throw.is_critical and (answer.throw.is_critical or actor.total > answer.total)
