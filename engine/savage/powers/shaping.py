"""A power as one casting shapes it: in one of its modes, and with the modifiers that are paid for."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.core.base.errors import Refusal
from engine.core.base.text import Text, _
from engine.core.state.abilities.effect import Effect, Plus, StepDie
from engine.savage.abilities.powers import modifiers as general
from engine.savage.sheet.power import BLANK, PowerLine, PowerMode, PowerModifier

SPREAD = [PowerModifier.model_validate(general.SPREAD)]
OF_DAMAGE, OF_HARM, OF_AN_AREA, OF_A_DISTANCE, OF_A_TARGET = (
    [PowerModifier.model_validate(each) for each in kind]
    for kind in (
        general.OF_DAMAGE,
        general.OF_HARM,
        general.OF_AN_AREA,
        general.OF_A_DISTANCE,
        general.OF_A_TARGET,
    )
)
MOST_STEPS_DOWN, MOST_BONUS = -4, 30


class Rider(NamedTuple):
    """What a modifier leaves on a target, beside the power's own grants."""

    id: str
    name: str
    grants: tuple[Effect, ...]


class Shaped(NamedTuple):
    """`card` has the modifiers' cost and effects in it, and `labels` names them."""

    card: PowerMode
    riders: tuple[Rider, ...] = ()
    labels: tuple[Text, ...] = ()


def offered(card: PowerMode, is_spread: bool = False) -> dict[str, PowerModifier]:
    """The card's own come first, and take the place of a general one with the same id."""
    line, is_aimed = card.effect, not (card.untargeted or card.effect.light)
    fitting = [
        *SPREAD * (card.spreads and not card.area),
        *OF_AN_AREA * (card.area or is_spread),
        *OF_DAMAGE * bool(line.damage),
        *OF_A_DISTANCE * (card.links > 0),
        *OF_HARM * (is_aimed and line.is_hostile),
        *OF_A_TARGET * is_aimed,
    ]
    own = {each.id: each for each in card.modifiers}
    return own | {each.id: each for each in fitting if each.id not in own}


def shaped(card: PowerMode, taken: Mapping[str, int]) -> Shaped:
    if not any(taken.values()):
        return Shaped(card)
    choices, riders, labels = offered(card, bool(taken.get("area"))), [], []
    for key, times in ((key, times) for key, times in taken.items() if times):
        modifier = _checked(card, choices.get(key), key, times)
        labels.append(modifier.label(times))
        if modifier.effect.grants and not modifier.replaces:
            grants = tuple(_multiplied(each, times) for each in modifier.effect.grants)
            riders.append(Rider(key, labels[-1].worded()[:80], grants))
        changes = {
            "cost": card.cost + modifier.costs[times - 1],
            "area": card.area or key == "area",
            "links": card.links + times * (key == "range"),
            "effect": _with(card.effect, modifier, times),
            "on_raise": _with(card.effect_of(is_raise=True), modifier, times),
        }
        card = card.model_copy(update=changes)
    return Shaped(card, tuple(riders), tuple(labels))


def _checked(card: PowerMode, modifier: PowerModifier | None, key: str, times: int) -> PowerModifier:
    if modifier is None and key == "area":
        raise Refusal(_("{power} cannot be spread over an area.", power=card.name))
    if modifier is None:
        raise Refusal(_("{power} has no modifier “{word}”.", power=card.name, word=key))
    if times > len(modifier.costs):
        raise Refusal(_("{what} is the most that can be bought.", what=modifier.label(len(modifier.costs))))
    return modifier


def _with(line: PowerLine, modifier: PowerModifier, times: int) -> PowerLine:
    """Numbers, dice and lists add up, and anything else is set."""
    changes: dict[str, object] = {}
    for name, added in modifier.effect:
        if added == getattr(BLANK, name) or (name == "grants" and not modifier.replaces):
            continue
        own = getattr(line, name)
        if name == "damage":
            changes[name] = "+".join([*[own] * bool(own), *[added] * times]).replace("+-", "-")
        elif name in ("works", "rows"):
            changes[name] = (*own, *added)
        else:
            changes[name] = own + added * times if type(added) is int else added
    return line.model_copy(update=changes)


def _multiplied(effect: Effect, times: int) -> Effect:
    if times == 1 or not isinstance(deed := effect.do, Plus | StepDie):
        return effect
    least = MOST_STEPS_DOWN if isinstance(deed, StepDie) else -MOST_BONUS
    return effect.with_amount(max(least, min(MOST_BONUS, deed.amount * times)))
