"""How a trait roll is called out at the table."""

from typing import NamedTuple

from engine.core.base.text import Text, _, ngettext
from engine.core.play.log import LinePart, Tone
from engine.savage.rolls.attempts import Attempt, Result
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import trait_name


class Verdict(NamedTuple):
    text: Text
    brief: tuple[Text, ...]
    tone: Tone
    part: LinePart
    public: Text | None = None


def verdict(planned: Attempt, result: Result) -> Verdict:
    who, trait, target = planned.who, trait_name(planned.trait), result.goal.target
    if planned.is_opposed and not result.is_critical:
        return Verdict(_("{who} rolls {trait}.", who=who, trait=trait), (), "plain", _part(planned))
    tone: Tone = "good" if result.successes else "bad"
    if target and planned.is_a_blow:
        return Verdict(*_at_a_target(who, target, result), tone, "attack")
    text, brief = _on_a_trait(who, trait, result)
    if planned.purpose == "soak":
        # Players are not told that a foe Soaks, which would count its Bennies.
        return Verdict(_soak(who, result), brief, tone, "roll", None if who.is_hero else text)
    return Verdict(text, brief, tone, _part(planned))


def roll_name(planned: Attempt) -> Text:
    """As every seat may know it."""
    return _("Soak") if planned.purpose == "soak" and planned.who.is_hero else trait_name(planned.trait)


def _part(planned: Attempt) -> LinePart:
    if planned.is_upkeep or planned.purpose in ("shaken", "stunned"):
        return "upkeep"
    is_the_deed = planned.purpose in ("attack", "action") or (
        planned.is_opposed and planned.purpose == "free"
    )
    return "attempt" if is_the_deed else "roll"


def _at_a_target(who: Combatant, target: Combatant, result: Result) -> tuple[Text, tuple[Text, ...]]:
    names = {"who": who, "target": target}
    if result.is_critical:
        return _("{who} misses {target} with a Critical Failure.", **names), (
            _("Miss"),
            _("Critical Failure"),
        )
    if result.is_raise:
        return _("{who} hits {target} with a raise.", **names), (_("Hit"), _("Raise"))
    if result.successes:
        return _("{who} hits {target}.", **names), (_("Hit"),)
    return _("{who} misses {target}.", **names), (_("Miss"),)


def _soak(who: Combatant, result: Result) -> Text:
    if result.is_critical:
        return _("{who} rolls a Critical Failure on the Soak roll.", who=who)
    return (
        _("{who} makes the Soak roll.", who=who)
        if result.successes
        else _("{who} fails the Soak roll.", who=who)
    )


def _on_a_trait(who: Combatant, trait: Text, result: Result) -> tuple[Text, tuple[Text, ...]]:
    if result.is_critical:
        return _("{who} rolls a Critical Failure on {trait}.", who=who, trait=trait), (_("Critical Failure"),)
    if result.is_raise:
        raises = result.successes - 1
        text = ngettext(
            "{who} makes the {trait} roll with a raise.",
            "{who} makes the {trait} roll with {n} raises.",
            raises,
            who=who,
            trait=trait,
        )
        return text, (_("Success"), _("Raise") if raises == 1 else _("{n} raises", n=raises))
    if result.successes:
        return _("{who} makes the {trait} roll.", who=who, trait=trait), (_("Success"),)
    return _("{who} fails the {trait} roll.", who=who, trait=trait), (_("Failure"),)
