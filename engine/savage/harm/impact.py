"""Damage as it meets its target: Toughness, and what the target's abilities make of it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from engine.core.base.text import Text
from engine.core.state.abilities.effect import Plus, Procedure
from engine.core.state.occasion import Borne, Occasion
from engine.savage.rolls.attempts import RAISE
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, most_wounds

WOUND_CAP = 4
LEAST_SHRUNK_TOUGHNESS = 2
# The tag of a hit on the least armoured part.
LEAST_ARMOR = "least_armor"


def toughness_against(fight: Fight, target: Combatant, ap: int, tags: Collection[str] = ()) -> int:
    own = target.derived_toughness if target.known_toughness is None else target.known_toughness
    occasion, body = Occasion(fight, target, tags), target.body
    there = body.head_armor if "vitals" in tags else body.limb_armor if "limb" in tags else None
    if LEAST_ARMOR in tags:
        there = min(each for each in (body.armor, body.head_armor, body.limb_armor) if each is not None)
    more_armor = occasion.amount("armor") + (0 if there is None else there - body.armor)
    more = occasion.amount("toughness") + max(
        target.growth, min(0, LEAST_SHRUNK_TOUGHNESS + body.armor - own)
    )
    return own + more + more_armor - min(ap, max(0, body.armor + more_armor))


def _naming(procedure: str, among: list[Borne]) -> list[Procedure]:
    deeds = (each.grant.effect.do for each in among)
    return [each for each in deeds if isinstance(each, Procedure) and each.name == procedure]


@dataclass(frozen=True)
class Impact:
    """The rule, the odds and every question about a reroll all ask this. It holds for one moment only."""

    fight: Fight
    target: Combatant
    ap: int = 0
    tags: frozenset[str] = frozenset()
    by: Combatant | None = None

    @cached_property
    def toughness(self) -> int:
        return toughness_against(self.fight, self.target, self.ap, self.tags)

    @cached_property
    def occasion(self) -> Occasion:
        """Whether the hit is the target's weakness is settled first, as its other abilities ask that."""
        tags = self.tags | {"attacker_joker"} if self.by and self.by.has_joker else self.tags
        tags |= {"source:magic"} if "power" in tags else set()
        plain = Occasion(self.fight, self.target, tags, self.by)
        is_weakness = _naming("weakness", plain.in_force("damage_taken"))
        return Occasion(self.fight, self.target, tags | {"weakness"}, self.by) if is_weakness else plain

    @cached_property
    def on_the_damage(self) -> list[Borne]:
        return self.occasion.in_force("damage_taken")

    @cached_property
    def on_the_wounds(self) -> list[Borne]:
        return self.occasion.in_force("wounds_taken")

    @cached_property
    def is_harmless(self) -> bool:
        return self.glances_off or bool(_naming("no_damage", self.on_the_damage))

    @property
    def glances_off(self) -> bool:
        """Heavy Armor stops attacks. Whether a fall or a fire gets past it is the GM's to say."""
        if not (self.target.body.heavy_armor or self.target.knacks("heavy")):
            return False
        is_heavy = "heavy" in self.tags or bool(self.by and self.by.knacks("heavy"))
        return not (is_heavy or self.tags.isdisjoint(("armed", "power")))

    @cached_property
    def wound_limit(self) -> int | None:
        """The most that this hit can leave, after any Soak."""
        limits = [max(0, each.amount) for each in _naming("most_wounds", self.on_the_wounds)]
        return min(limits, default=None)

    @property
    def is_bane(self) -> bool:
        return bool(_naming("bane", self.on_the_wounds))

    def taken(self, damage: int) -> int:
        """What is left of the damage, to be held against Toughness."""
        if not (self.on_the_damage or self.glances_off):
            return damage
        times = 2 if _naming("double_damage", self.on_the_damage) else 1
        more = sum(do.amount for each in self.on_the_damage if isinstance(do := each.grant.effect.do, Plus))
        return 0 if self.is_harmless else max(0, damage * times + more)

    def tells(self, damage: int) -> bool:
        return not self.is_harmless and self.taken(damage) >= self.toughness

    def wounds(self, damage: int) -> int:
        """Those that a Soak would have to remove."""
        if self.wound_limit == 0:
            return 0
        wounds = max(0, self.taken(damage) - self.toughness) // RAISE
        if not wounds and self.target.has("shaken") and not self.target.knacks("hardy"):
            return 1
        return min(wounds, WOUND_CAP) if self.fight.options.wound_cap else wounds

    def limited(self, wounds: int) -> int:
        return wounds if self.wound_limit is None else min(wounds, self.wound_limit)

    def severity(self, damage: int) -> int:
        """-1 for no effect, and otherwise the Wounds with no Soak, as far as more of them would matter."""
        if not self.tells(damage):
            return -1
        return min(self.limited(self.wounds(damage)), most_wounds(self.target) - self.target.wounds + 1)

    def known_abilities(self, is_gm: bool) -> list[Text]:
        """The names of those that bear on the damage or the Wounds."""
        borne = [*self.on_the_damage, *self.on_the_wounds]
        return list(dict.fromkeys(each.grant.label for each in borne if is_gm or not self.is_secret(each)))

    @property
    def has_secret_sums(self) -> bool:
        return self.fight.is_closed(self.target) or any(map(self.is_secret, self.on_the_damage))

    def is_secret(self, borne: Borne) -> bool:
        return borne.is_secret or self.fight.is_secret(self.fight[borne.bearer.id], borne.grant)
