"""The modifiers that a target gives to whatever is aimed at it."""

from bisect import bisect_right
from collections.abc import Iterable

from engine.core.base.text import _
from engine.core.state.dice import Modifier, modifier, partly_secret
from engine.savage.combat.ranges import Measured
from engine.savage.rolls.modifiers import against
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import COVERS
from engine.savage.state.fight import Fight

# The Sizes at which Scale steps up by 2, from -6.
SCALE_STEPS = (-3, -2, -1, 4, 8, 12)
# Total cover counts only when the GM forces the shot.
COVER = {"none": 0, "partial": 2, "heavy": 4, "near_total": 6, "total": 8}
PRONE_COVER = 4
PRONE_FROM_INCHES = 3
MOST_GANG_UP = 4


def in_melee(fight: Fight, who: Combatant, target: Combatant) -> list[Modifier]:
    return [
        *against(target),
        *modifier("scale", scale(target) - scale(who), _("Scale")),
        *modifier("target_prone", fight.options.prone_attacker_bonus, _("Prone target"), target.has("prone")),
        *gang_up(fight, who, target),
    ]


def to_a_shot(fight: Fight, who: Combatant, target: Combatant, tape: Measured) -> list[Modifier]:
    return [
        *against(target),
        *modifier("scale", scale(target) - scale(who), _("Scale")),
        *_cover(fight, who, target, tape),
        *_into_melee(fight, target),
    ]


def scale(who: Combatant) -> int:
    return -6 + 2 * bisect_right(SCALE_STEPS, who.present_size)


def gang_up(fight: Fight, who: Combatant, target: Combatant) -> list[Modifier]:
    def bonus(is_known: bool) -> int:
        def count(these: Iterable[Combatant]) -> list[Combatant]:
            return [each for each in these if not (is_known and each.hidden)]

        around = count(fight.engaged_with(target))
        others = [e for e in around if e is not who and fight.are_enemies(e, target) and not e.has("stunned")]
        opposite = count(ally for attacker in [who, *others] for ally in fight.engaged_with(attacker))
        allies = {each.id for each in opposite if each.is_ally_of(target) and each is not target}
        blocked = 0 if is_known and fight.is_closed(target) else -target.amount("gang_up")
        return max(0, min(MOST_GANG_UP, len(others) - len(allies)) - blocked)

    if all(each == who.id for each in target.engaged):
        return []
    return partly_secret("gang_up", _("Gang Up"), bonus(is_known=False), bonus(is_known=True))


def _cover(fight: Fight, who: Combatant, target: Combatant, tape: Measured) -> list[Modifier]:
    """Cover, lying prone, a shield and Dodge never add up: the worst counts."""
    is_afar = who.zone != target.zone if fight.uses_zones else (tape.distance or 0) >= PRONE_FROM_INCHES
    cover, reason = COVER[target.cover], COVERS[target.cover]
    if is_afar and target.has("prone") and cover < PRONE_COVER:
        cover, reason = PRONE_COVER, _("Prone target")
    found = modifier("cover", -cover, reason)
    for each in [*modifier("shield", target.body.shield_cover, _("Shield")), *target.knacks("dodge")]:
        if each.value > cover:
            is_secret = fight.is_closed(target)
            found.append(Modifier(id=each.id, value=cover - each.value, reason=each.reason, secret=is_secret))
            cover = each.value
    return found


def _into_melee(fight: Fight, target: Combatant) -> list[Modifier]:
    if not target.engaged or fight.options.shooting_in_melee == "published":
        return []
    is_unseen = all(each.hidden for each in fight.engaged_with(target))
    return [Modifier(id="into_melee", value=-2, reason=_("Into melee"), secret=is_unseen)]
