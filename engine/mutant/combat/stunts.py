"""What each success past the first buys: choosing it, and those that do no trauma."""

from collections.abc import Callable
from functools import partial

from engine.core.base.text import Text, _, ngettext
from engine.core.play.prompts import Stakes
from engine.mutant.harm.afflictions import GRAPPLED, afflict
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Table

STUNTS = {
    "damage": _("+1 damage"),
    "stress": _("1 stress"),
    "disarm": _("Disarm"),
    "knock_down": _("Knock down"),
    "shove": _("Shove back"),
    "grapple": _("Grapple"),
    "initiative": _("+2 initiative"),
    "another": _("Hit another"),
    "cancel": _("Cancel a success"),
    "strike_back": _("Strike back"),
}
INITIATIVE_GAINED = 2
REPEATABLE = ("damage", "stress", "doubt", "cancel", "bonus", "armour", "power", "barrel", "another")


def choose_stunts(
    table: Table,
    who: Combatant,
    target: Combatant | None,
    count: int,
    stunts: dict[str, Text],
    at_stake: Callable[[list[str]], Text],
) -> list[str]:
    """`at_stake` is given those that have been chosen so far."""
    chosen: list[str] = []
    for number in range(1, count + 1):
        left = {each: name for each, name in stunts.items() if each in REPEATABLE or each not in chosen}
        question = _("Which stunt does {who} pick?", who=who)
        if target:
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
                len(chosen),
                who=who,
                stunts=[stunts[each] for each in chosen],
            )
        )
    return chosen


def on_offer(who: Combatant, target: Combatant, *stunts: str) -> dict[str, Text]:
    """Of these, the ones that could do anything."""
    applies = {
        "disarm": any(each.is_held for each in target.items),
        "stress": not target.is_without("agility"),
        "initiative": who.initiative is not None,
    }
    return {each: STUNTS[each] for each in stunts if applies.get(each, True)}


def upset(table: Table, who: Combatant, body: Combatant, target: Combatant, chosen: list[str]) -> None:
    """The stunts that do no trauma. `who` has picked them, and `body` makes them: the same, or a dog."""
    if "disarm" in chosen:
        _disarm(table, who, target)
    if "knock_down" in chosen:
        table.scene.gain(target, "prone")
        table.outcome(_("{who} is knocked down.", who=target), _("Knocked down"))
    if "shove" in chosen:
        # A shot from afar throws its target out of whatever melee it is in.
        table.scene.disengage(target, body if body.id in target.engaged else None)
        table.outcome(_("{who} is pushed back.", who=target), _("Pushed back"))
    if "grapple" in chosen:
        afflict(table, target, GRAPPLED, of=body)
    if "initiative" in chosen:
        who.initiative_gain += INITIATIVE_GAINED


def _disarm(table: Table, who: Combatant, target: Combatant) -> None:
    held = {each.id: each.label for each in target.items if each.is_held}
    question = _("What does {target} drop?", target=target)
    dropped = table.choose(who, "disarm", question, held) if len(held) > 1 else next(iter(held), None)
    for item in [each for each in target.items if each.id == dropped and each.ready][:1]:
        item.drop()
        table.outcome(_("{who} drops {item}.", who=target, item=item.label), _("Disarmed"))
