"""What abilities add to the form of a roll: chips to tap, and what they do to its damage."""

from collections.abc import Iterable
from dataclasses import replace

from engine.core.base.text import Text, _
from engine.core.state.abilities.effect import PlusDie
from engine.core.state.dice import Modifier
from engine.core.state.occasion import Borne, Occasion
from engine.core.ui.abilities import chips
from engine.core.ui.abilities.wording import die_of
from engine.core.ui.form_builder import FormBuilder
from engine.savage.actions.action import TurnAction
from engine.savage.combat.area import ZoneAttack
from engine.savage.combat.attack import Attack
from engine.savage.powers.casting import Cast
from engine.savage.rolls.attempts import Attempt
from engine.savage.rolls.free_rolls import FreeRoll
from engine.savage.sheet import notation
from engine.savage.sheet.vocabulary import VOCABULARY
from engine.savage.state.fight import Fight


def damage_occasion(fight: Fight, command: TurnAction | FreeRoll, planned: Attempt) -> Occasion | None:
    """Of the damage that would follow this roll, if any would."""
    occasion = planned.occasion
    if isinstance(command, Attack | ZoneAttack):
        adds_strength = notation.damage(planned.who.weapon(command.weapon).damage).strength
        return replace(occasion, tags={*occasion.tags, "armed", *["muscle"] * adds_strength})
    return occasion if isinstance(command, Cast) and command.card(fight).effect.damage else None


def chips_of(planned: Attempt, damage: Occasion | None = None) -> list[Borne]:
    rolls = (
        each for goal in planned.goals for point in ("roll", "reroll") for each in goal.occasion.chips(point)
    )
    return [*rolls, *(damage.chips("damage") if damage else [])]


def offer_chips(form: FormBuilder[Fight], offered: Iterable[Borne]) -> None:
    chips.offer(form, VOCABULARY, offered)


def on_the_damage(damage: Occasion) -> list[Modifier]:
    """The struck ones too."""
    found = replace(damage, strike=()).modifiers("damage")
    return [
        each.model_copy(update={"reason": _("{ability}, on damage", ability=each.reason)}) for each in found
    ]


def with_more_dice(form: FormBuilder[Fight], summary: Text, damage: Occasion | None) -> Text:
    """A die is no modifier, so it is named in the summary."""
    dice = [
        _("{ability}: one more {die} of damage", ability=each.grant.label, die=die_of(do))
        for each in (damage.in_force("damage") if damage else [])
        if isinstance(do := each.grant.effect.do, PlusDie) and (form.seat.is_gm or not each.is_secret)
    ]
    return Text("{first} · {rest}", values={"first": summary, "rest": tuple(dice)}) if dice else summary
