"""Choosing what each success past the first buys."""

from collections.abc import Callable
from functools import partial

from engine.core.base.text import Text, _, ngettext
from engine.core.play.prompts import Stakes
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Table

REPEATABLE = ("damage", "stress", "doubt")


def choose_stunts(
    table: Table,
    who: Combatant,
    target: Combatant,
    count: int,
    stunts: dict[str, Text],
    at_stake: Callable[[list[str]], Text],
) -> list[str]:
    """`at_stake` is given those that have been chosen so far."""
    chosen: list[str] = []
    for number in range(1, count + 1):
        left = {each: name for each, name in stunts.items() if each in REPEATABLE or each not in chosen}
        question = _("Which stunt does {who} pick against {target}?", who=who, target=target)
        if count > 1:
            question = _("{question} ({n} of {count})", question=question, n=number, count=count)
        stakes = partial(Stakes, facts=[at_stake(chosen)])
        chosen += [table.choose(who, "stunt", question, left, stakes=stakes)] if len(left) > 1 else left
    if chosen:
        table.log(
            ngettext(
                "{who} picks a stunt: {stunts}.",
                "{who} picks {n} stunts: {stunts}.",
                count,
                who=who,
                stunts=[stunts[each] for each in chosen],
            )
        )
    return chosen
