"""Damage: rolling it, and rerolling it for a Benny."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from engine.core.base.text import Text, _
from engine.core.odds.distributions import TooManyCases, percent, throws
from engine.core.play.log import Line, Roll
from engine.core.state.dice import Die, Face, Modifier, modifier, total
from engine.savage.harm.wounds import severity, take_damage
from engine.savage.rolls.bennies import BennyOffer, is_offered_rerolls, offer_benny
from engine.savage.rolls.modifiers import as_logged, powered
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Damage, d
from engine.savage.state.edge_lookup import granted
from engine.savage.state.fight import Fight, Table, most_wounds

ALL_ARMOR = 9999


@dataclass(frozen=True)
class Hit:
    """Damage about to be rolled."""

    by: Combatant
    target: Combatant
    damage: Damage
    modifiers: Sequence[Modifier] = ()
    ap: int = 0
    is_raise: bool = False
    doubled_by: Text | None = None
    # At something that the target holds.
    is_at_item: bool = False
    is_by_weapon: bool = True

    def dice(self, fight: Fight) -> list[Die]:
        aces = not (self.target.object or self.is_at_item)
        has_raise_die = self.is_raise and (self.by.wild_card or fight.options.raise_die == "everyone")
        strength = [d(self.by.rating("strength").sides, "strength", aces)] if self.damage.strength else []
        bonus = [d(6, "raise")] if has_raise_die and aces else []
        return [*strength, *(d(sides, aces=aces) for sides in self.damage.dice), *bonus]

    def all_modifiers(self, is_reroll: bool) -> list[Modifier]:
        who = self.by
        return [
            *modifier("strength", who.rating("strength").bonus, _("Strength"), self.damage.strength),
            *modifier("weapon", self.damage.bonus, _("Weapon")),
            *modifier("joker", 2, _("Joker"), who.has_joker),
            *(powered(who.under("damage")) if self.is_by_weapon else []),
            *self.modifiers,
            *(granted(who, "reroll_damage") if is_reroll else []),
        ]

    def total(self, faces: list[Face], modifiers: list[Modifier]) -> int:
        return max(0, sum(face.value for face in faces) + total(modifiers)) * (2 if self.doubled_by else 1)


class DamageThrow(NamedTuple):
    """One throw of the damage dice, which several hits may share."""

    total: int
    faces: list[Face]
    is_reroll: bool
    line: Line

    def damage_of(self, hit: Hit) -> int:
        faces = _without_aces(self.faces) if hit.target.object else self.faces
        return hit.total(faces, hit.all_modifiers(self.is_reroll))


def _without_aces(faces: list[Face]) -> list[Face]:
    """An object takes each die cut to its top face, and no raise die."""
    return [
        Face(die=face.die, value=min(face.value, face.die.sides)) if face.die else face
        for face in faces
        if not (face.die and face.die.role == "raise")
    ]


def land(table: Table, hit: Hit) -> bool:
    return take_damage(table, hit.target, roll_damage(table, hit), hit.ap)


def land_together(table: Table, hits: Sequence[Hit]) -> None:
    """One roll for all of them. Each keeps its own modifiers."""
    rolled = min(hits, key=lambda hit: (hit.target.object, hit.target.hidden))
    throw = _settled(table, replace(rolled, modifiers=()), hits)
    for hit in hits:
        take_damage(table, hit.target, throw.damage_of(hit), hit.ap)


def roll_damage(table: Table, hit: Hit) -> int:
    return _settled(table, hit, [hit]).total


def _settled(table: Table, hit: Hit, served: Sequence[Hit]) -> DamageThrow:
    """`served` are the hits that it counts for. A question about the hidden alone would give them away."""
    is_unseen = all(each.target.is_unseen for each in served)
    with table.unseen() if is_unseen else nullcontext():
        return _best_throw(table, hit, served, may_ask=not is_unseen)


def _best_throw(table: Table, hit: Hit, served: Sequence[Hit], may_ask: bool) -> DamageThrow:
    who, fight = hit.by, table.scene
    reads_each_die = len({each.target.object for each in served}) > 1
    # Whether a reroll is asked must not tell that someone hidden shares the roll.
    seen = [each for each in served if not each.target.hidden] or served
    best = _throw(table, hit, reads_each_die, is_reroll=False)
    while hit.dice(fight):
        is_enough = all(_plainly_takes_out(fight, each, best.damage_of(each)) for each in seen)
        if ask := may_ask and is_offered_rerolls(fight, who) and not is_enough:
            question = _(
                "{who} does {n} damage to {target}. Reroll for a Benny?",
                who=who,
                n=best.total,
                target=hit.target,
            )
        else:
            question = _("Benny: reroll {who}’s damage", who=who)
        worth = partial(_worth_a_benny, fight, hit, best.total)
        if not offer_benny(
            table, who, BennyOffer("reroll_damage", question, _("Reroll"), _("Keep it"), "", ask, worth)
        ):
            break
        again = _throw(table, hit, reads_each_die, is_reroll=True)
        best, worse = (again, best) if again.total > best.total else (best, again)
        worse.line.is_replaced = True
    best.line.secret = False
    return best


def _plainly_takes_out(fight: Fight, hit: Hit, damage: int) -> bool:
    """Whether an Extra falls for all to see. With a hidden one, not asking would tell that it had."""
    target = hit.target
    if target.wild_card or target.hidden or hit.is_at_item or target.known_toughness is None:
        return False
    wounds = severity(fight, target, damage, hit.ap)
    return wounds >= 0 if target.object else target.wounds + wounds > most_wounds(target)


def _throw(table: Table, hit: Hit, reads_each_die: bool, is_reroll: bool) -> DamageThrow:
    who, fight, modifiers = hit.by, table.scene, hit.all_modifiers(is_reroll)
    question = _("{who} rolls damage against {target}.", who=who, target=hit.target)

    def reading(faces: list[Face]) -> int:
        return severity(fight, hit.target, hit.total(faces, modifiers), hit.ap)

    faces = table.roll(
        who,
        "damage",
        hit.dice(fight),
        question,
        modifiers=modifiers,
        one_number=None if reads_each_die else "sum",
        reads=None if reads_each_die else reading,
    )
    rolled = hit.total(faces, modifiers)
    if hit.doubled_by:
        modifiers = [*modifiers, Modifier(id="doubled", value=rolled // 2, reason=hit.doubled_by)]
    roll = Roll(faces=faces, modifiers=modifiers, total=rolled, name=_("Damage"))
    return DamageThrow(
        rolled,
        faces,
        is_reroll,
        table.log(question, as_logged(table, who, roll), secret=not who.is_hero, part="damage"),
    )


def _worth_a_benny(fight: Fight, hit: Hit, best: int) -> list[Text]:
    """Against a secret Toughness, all that can be told is the chance of a higher total."""
    is_secret = hit.by.is_hero and fight.is_closed(hit.target)
    is_blind = is_secret or hit.is_at_item or hit.target.known_toughness is None
    modifiers = hit.all_modifiers(is_reroll=True)

    def helps(faces: list[Face]) -> bool:
        again = hit.total(faces, modifiers)
        if is_blind:
            return again > best
        return severity(fight, hit.target, again, hit.ap) > severity(fight, hit.target, best, hit.ap)

    with suppress(TooManyCases):
        chance = percent(sum(share for faces, share in throws(hit.dice(fight), True, helps) if helps(faces)))
        if is_blind:
            return [_("A reroll is higher {chance} of the time.", chance=chance)]
        return [_("A reroll does more harm {chance} of the time.", chance=chance)]
    return []
