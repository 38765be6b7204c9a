"""What an attack must roll, and why."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import Bonus
from engine.core.base.text import Text, _, signed
from engine.core.play.command import Rolling
from engine.core.state.dice import Modifier, modifier, partly_secret, public, total
from engine.core.state.occasion import Occasion
from engine.core.state.zones import Light
from engine.savage.combat.ranges import EXTREME, Measured, band, range_penalty
from engine.savage.combat.target_modifiers import in_melee, to_a_shot
from engine.savage.combat.wielding import guard, handling, has_reach, sighting
from engine.savage.rolls.attempts import Attempt, Goal, occasion_of, roll_tags, with_abilities
from engine.savage.rolls.modifiers import gloom, gloom_in, standing
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.weapon import UNARMED, Weapon
from engine.savage.state.fight import Fight

Spot = Literal["limb", "hand", "head", "gap", "item"]
SPOTS: dict[Spot, tuple[int, Text]] = {
    "limb": (-2, _("Limb")),
    "hand": (-4, _("Hand")),
    "head": (-4, _("Head or vitals")),
    "gap": (-6, _("Tiny gap")),
    "item": (-4, _("Item")),
}
AIM_IGNORES = ("range", "cover", "shield", "called", "scale")
MOST_AIM = 4
SCOPE = 2
BURST_ROUNDS = 3


class ShotChoices(Rolling, Measured):
    """How any shot is made. `light` is for the tape measure, where no zone gives it."""

    braced: bool = False
    light: Light | None = None

    def gloom(self, fight: Fight, zone: str | None) -> list[Modifier]:
        return gloom_in(fight, zone) if zone else gloom(self.light or "normal")

    def light_in(self, fight: Fight, zone: str | None) -> Light:
        return fight.map[zone].light if zone else self.light or "normal"


class CalledShotChoices(ShotChoices):
    """How a blow, a shot or a Bolt is placed on one target."""

    called: Literal["limb", "hand", "head", "gap"] | None = None
    unarmored: bool = False
    drop: bool = False

    @property
    def spot(self) -> Spot | None:
        return self.called

    @property
    def has_the_drop(self) -> bool:
        return self.drop and "drop" not in self.strike

    @property
    def tags(self) -> list[str]:
        spot = [*["called"] * bool(self.spot), *["vitals"] * (self.spot == "head")]
        spot += ["limb"] * (self.spot in ("limb", "hand"))
        return [*["drop"] * self.has_the_drop, *spot]

    def check_spot(self) -> None:
        if self.unarmored and not self.spot:
            raise Refusal(_("An unarmored spot takes a called shot."))

    def placed(self, modifiers: list[Modifier]) -> list[Modifier]:
        """The called shot and The Drop, and then these. The Drop takes the place of Vulnerable."""
        return [
            *(modifier("called", *SPOTS[self.spot]) if self.spot else []),
            *modifier("drop", 4, _("The Drop"), self.drop),
            *(each for each in modifiers if not (self.has_the_drop and each.id == "vulnerable")),
        ]


class AttackChoices(CalledShotChoices):
    """How an attack is made. With `approach`, the attacker first moves as far as it needs."""

    approach: bool = False
    damage_modifier: Bonus = 0
    wild: bool = False
    off_hand: bool = False
    sweep: bool = False
    desperate: Annotated[int, Field(ge=0, le=4, multiple_of=2)] = 0
    nonlethal: bool = False
    touch: bool = False
    burst: bool = False
    slugs: bool = False
    both_barrels: bool = False
    unstable: bool = False

    def check_suits(self, weapon: Weapon, dice: int) -> None:
        if (self.desperate or self.nonlethal or self.touch) and not weapon.is_melee:
            raise Refusal(_("A desperate, nonlethal or touch attack needs a melee weapon."))
        is_unfit = (
            (self.burst and (weapon.is_melee or not weapon.burst))
            or (self.slugs and not weapon.shotgun)
            or (self.both_barrels and not weapon.is_double_barrelled)
        )
        if is_unfit:
            raise Refusal(_("{weapon} cannot be fired that way.", weapon=weapon.label))
        if (self.burst or self.both_barrels) and dice > 1:
            raise Refusal(_("A three-round burst, or both barrels, is one shot at one target."))


class Blow(NamedTuple):
    """An attack about to be made. `actions` is 0 for a free attack."""

    by: Combatant
    weapon: Weapon
    targets: list[Combatant]
    manner: AttackChoices
    actions: int = 0
    is_first_action: bool = False
    aimed_at: str | None = None

    @property
    def dice(self) -> int:
        return 1 if self.manner.sweep else len(self.targets)

    @property
    def is_wild(self) -> bool:
        return self.weapon.is_melee and (self.manner.wild or bool(self.by.knacks("always_wild")))

    @property
    def tags(self) -> list[str]:
        manner = [*self.manner.tags, *["wild"] * self.is_wild, *["off_hand"] * self.manner.off_hand]
        manner += ["burst"] * self.manner.burst + ["nonlethal"] * self.manner.nonlethal
        return [*self.weapon.tags, *manner, *["single_shot"] * self.is_a_single_shot]

    @property
    def is_a_single_shot(self) -> bool:
        """From a weapon that could fire again at once, but is not on automatic."""
        weapon = self.weapon
        repeats = weapon.kind == "ranged" and weapon.shots != 1 and not self.manner.both_barrels
        return repeats and self.dice == 1 and (weapon.rof == 1 or self.manner.burst)

    @property
    def is_buckshot(self) -> bool:
        return self.weapon.shotgun and not self.manner.slugs

    @property
    def engages(self) -> bool:
        return self.weapon.is_melee and not has_reach(self.by, self.weapon)

    def rounds(self, fight: Fight) -> int:
        manner = self.manner
        own = (
            BURST_ROUNDS if manner.burst else 2 if manner.both_barrels else self.weapon.rounds_for(self.dice)
        )
        return max(0, own + occasion_of(fight, self.by, self.tags, None, manner).amount("ammunition"))

    def band(self, fight: Fight, target: Combatant) -> int | None:
        return band(fight, self.by.zone, self.weapon, target.zone, self.manner)


def plan(fight: Fight, blow: Blow) -> Attempt:
    own = own_modifiers(fight, blow)
    goals = [goal_of(fight, blow, target, own) for target in blow.targets]
    may_stray = blow.is_buckshot and any(target.engaged for target in blow.targets)
    return Attempt(blow.by, blow.weapon.trait, "attack", goals, blow.dice, reads_each_die=may_stray)


def recoil(firing: ShotChoices) -> list[Modifier]:
    return modifier("recoil", -2, _("Recoil"), not firing.braced)


def own_modifiers(fight: Fight, blow: Blow) -> list[Modifier]:
    """Those that hold whoever the target is."""
    return [
        *standing(fight, blow.by, blow.weapon.trait, "attack", blow.actions),
        *modifier("off_hand", -2, _("Off hand"), blow.manner.off_hand),
        *handling(blow.by, blow.weapon, blow.manner.braced),
    ]


def goal_of(fight: Fight, blow: Blow, target: Combatant, own: list[Modifier]) -> Goal:
    who, weapon, manner = blow.by, blow.weapon, blow.manner
    modifiers = [
        *own,
        *manner.gloom(fight, target.zone),
        *manner.placed(_melee(fight, blow, target) if weapon.is_melee else _ranged(fight, blow, target)),
    ]
    modifiers += [] if weapon.is_melee else _steadied(fight, blow, target, manner.adjust(modifiers))
    tags = [*roll_tags(weapon.trait, "attack", blow.actions), *blow.tags, "sight"]
    occasion = occasion_of(fight, who, tags, target, manner, manner.light_in(fight, target.zone))
    modifiers = with_abilities(occasion, modifiers, manner)
    if not meets_parry(fight, blow, target):
        return Goal(occasion, modifiers, target=target)
    number, against = parry(fight, blow, target)
    return Goal(occasion, modifiers, number, against, fight.is_closed(target), target)


def _melee(fight: Fight, blow: Blow, target: Combatant) -> list[Modifier]:
    return [
        *in_melee(fight, blow.by, target),
        *modifier("wild", 2, _("Wild Attack"), blow.is_wild),
        *modifier("desperate", blow.manner.desperate, _("Desperate Attack")),
        *modifier("nonlethal", -1, _("Nonlethal"), blow.manner.nonlethal and not blow.weapon.blunt),
        *modifier("touch", 2, _("Touch attack"), blow.manner.touch),
        *modifier("sweep", -2, _("Sweep"), blow.manner.sweep and not blow.weapon.two_handed),
    ]


def _ranged(fight: Fight, blow: Blow, target: Combatant) -> list[Modifier]:
    return [
        *range_penalty(blow.by, blow.band(fight, target)),
        *to_a_shot(fight, blow.by, target, blow.manner),
        *modifier("shotgun", 2, _("Shotgun"), blow.is_buckshot),
        *modifier("burst", 1, _("Three-round burst"), blow.manner.burst),
        *modifier("unstable", -2, _("Unstable platform"), blow.manner.unstable),
        *(sighting(blow.weapon, blow.band(fight, target)) if blow.weapon.laser_sight else []),
        *(recoil(blow.manner) if blow.dice > 1 else []),
    ]


def _steadied(fight: Fight, blow: Blow, target: Combatant, modifiers: list[Modifier]) -> list[Modifier]:
    """What Aim, or else Marksman, gives back."""
    if blow.aimed_at == target.id:
        return [] if blow.band(fight, target) == EXTREME else aim(fight, modifiers, blow.weapon.scope)
    is_set = blow.is_first_action and blow.dice == 1 and not blow.by.this_turn.has_moved
    edges = blow.by.knacks("marksman") if is_set else []
    whole, known = _ignorable(modifiers), _ignorable(public(modifiers))
    return [
        part
        for each in edges
        for part in partly_secret(
            each.id, each.reason, min(each.value, whole) or 1, min(each.value, known) or 1
        )
    ]


def aim(fight: Fight, modifiers: list[Modifier], has_a_scope: bool = False) -> list[Modifier]:
    """What Aim gives back of these."""

    def of(these: list[Modifier]) -> int:
        return max(min(MOST_AIM + SCOPE * has_a_scope, _ignorable(these)), 2 * fight.options.aim_bonus)

    return partly_secret("aim", _("Aim"), of(modifiers), of(public(modifiers)))


def _ignorable(modifiers: list[Modifier]) -> int:
    return -total(each for each in modifiers if each.id in AIM_IGNORES and each.value < 0)


def meets_parry(fight: Fight, blow: Blow, target: Combatant) -> bool:
    is_point_blank = fight.options.shooting_in_melee == "published" and target.id in blow.by.engaged
    return blow.weapon.is_melee or is_point_blank


def parry(fight: Fight, blow: Blow, target: Combatant) -> tuple[int, Text]:
    base = target.derived_parry if target.known_parry is None else target.known_parry
    changes = [each for each in _parry_changes(fight, blow, target) if each.id not in blow.manner.strike]
    if not changes or target.object:
        return base, _("Parry {n}", n=base)
    sums = [_("{value} {reason}", value=signed(each.value), reason=each.reason) for each in changes]
    number = base + total(changes)
    return number, _("Parry {n} ({base}, {sums})", n=number, base=base, sums=sums)


def standing_parry(fight: Fight, who: Combatant) -> int | None:
    """Whoever attacks. None where only the GM could say."""
    if who.known_parry is None:
        return None
    return who.known_parry + total(guard(who)) + Occasion(fight, who).amount("parry")


def _parry_changes(fight: Fight, blow: Blow, target: Combatant) -> list[Modifier]:
    is_guarded = (
        target.body.shield or target.melee_weapon is not UNARMED or bool(target.knacks("never_unarmed"))
    )
    # An empty sheet does not say that its owner is unarmed.
    is_guarded = (
        is_guarded or target.body.shield_cover > 0 or (target.is_only_a_name and not target.body.weapons)
    )
    is_armed = blow.weapon.is_melee and blow.weapon is not UNARMED
    is_outmatched = is_armed and not is_guarded and not blow.manner.has_the_drop
    return [
        *guard(target),
        *modifier("unarmed_defender", -2, _("Unarmed"), is_outmatched),
        *modifier("prone_defender", -2, _("Prone"), target.has("prone")),
        *modifier("defend", 4, _("Defending"), target.has("defending")),
        *Occasion(fight, target, blow.tags, blow.by).modifiers("parry"),
    ]
