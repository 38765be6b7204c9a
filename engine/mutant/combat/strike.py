"""A blow, a bite or a shot, from its parry to its damage."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.core.base.text import Text, _, verbatim
from engine.core.play.triggers import trigger
from engine.core.state.occasion import Occasion
from engine.mutant.combat.parry import parry, wants_to_parry
from engine.mutant.combat.shielding import spoil_the_shot, who_is_hit
from engine.mutant.combat.stunts import choose_stunts, on_offer, upset
from engine.mutant.defence.hurt import hurt
from engine.mutant.harm.armour import wear_item, wear_layer
from engine.mutant.harm.trauma import grow
from engine.mutant.rolls.pool import Pool, procedures_at
from engine.mutant.rolls.rolling import roll_pool
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Weapon
from engine.mutant.sheet.terms import LAYERS, TRAUMAS, Layer, Trauma
from engine.mutant.state.conflict import Table


def harm_occasion(pool: Pool, kind: Trauma = "damage") -> Occasion:
    """For the trauma that a roll goes on to do."""
    return replace(pool.occasion, who=pool.body, tags={*pool.occasion.tags, f"trauma:{kind}"})


@dataclass(frozen=True)
class Strike:
    """`damage` is as it was before the roll, since a weapon that breaks in the push still does its own."""

    table: Table
    pool: Pool
    weapon: Weapon
    target: Combatant
    damage: int
    procedures: Collection[str]

    @classmethod
    def made(cls, table: Table, pool: Pool, weapon: Weapon, target: Combatant) -> "Strike":
        """It pays for the abilities that add to its damage alone. The roll pays for its own."""
        occasion = harm_occasion(pool)
        damage, procedures = weapon.damage_now + occasion.amount("damage"), procedures_at(occasion, "damage")
        in_force = ({each.grant.id for each in occasion.in_force(point)} for point in ("damage", "roll"))
        occasion.spend("damage", set.difference(*in_force))
        return cls(table, pool, weapon, target, max(0, damage), procedures)

    @property
    def kind(self) -> Trauma:
        return "doubt" if "dreadful" in self.procedures else "damage"

    def resolve(self) -> None:
        table, pool, body, target = self.table, self.pool, self.pool.body, self.target
        is_sudden = "sneak_attack" in pool.occasion.tags or body.knacks("swarms")
        is_parried = (
            self.weapon.is_melee and not is_sudden and wants_to_parry(table, body, self.damage, target)
        )

        def all_on_damage(stunts: int) -> Text:
            most = self.damage + stunts
            return _("Keep: up to {n} damage", n=most) if is_parried else _("Keep: {n} damage", n=most)

        pool = replace(pool, parried_by=target) if is_parried else pool
        rolled, is_pushed, is_all_damage = roll_pool(table, pool, all_on_damage)
        left = parry(table, target, body, rolled) if rolled and is_parried else rolled
        if left and not self.weapon.is_melee:
            rolled = left = spoil_the_shot(table, body, target, left)
        if left or not rolled:
            self._call_out(is_hit=left > 0, is_pushed=is_pushed)
        if left:
            victim = who_is_hit(table, body, target, is_a_shot=not self.weapon.is_melee)
            replace(self, target=victim)._hit(left, is_all_damage)
        trigger(table, body, "attacks", pool.occasion.tags, target)

    def _call_out(self, *, is_hit: bool, is_pushed: bool) -> None:
        names = {"who": self.pool.who, "target": self.target}
        if self.pool.dog:
            text = (
                _("{who}’s dog bites {target}.", **names)
                if is_hit
                else _("{who}’s dog misses {target}.", **names)
            )
        elif is_pushed:
            pushes_and_hits = _("{who} pushes the roll and hits {target}.", **names)
            text = pushes_and_hits if is_hit else _("{who} pushes, but misses {target}.", **names)
        else:
            text = _("{who} hits {target}.", **names) if is_hit else _("{who} misses {target}.", **names)
        brief = [_("Hit") if is_hit else _("Miss")]
        self.table.log(text, tone="good" if is_hit else "bad", part="attack", brief=brief)

    def _hit(self, successes: int, is_all_damage: bool) -> None:
        table, who, body, target = self.table, self.pool.who, self.pool.body, self.target
        tags, chosen = self.pool.occasion.tags, self._stunts(successes - 1, is_all_damage)
        upset(table, who, body, target, chosen)
        done = self._harm(target, self.damage + chosen.count("damage"))
        hurt(table, target, "stress", chosen.count("stress"), by=body)
        for _another in range(chosen.count("another")):
            self._hit_another()
        if "corrodes" in self.procedures:
            self._corrode(successes)
        if "gorges" in self.procedures and self.kind == "damage":
            grow(table, body, done)
        trigger(table, body, "hits", tags, target)
        if done and self.kind == "damage":
            trigger(table, body, "damages", tags, target)
        trigger(table, target, "is_hit", tags, body)

    def _harm(self, who: Combatant, amount: int) -> int:
        layers: list[Layer] = ["armor"] if self.weapon.is_melee else ["cover", "armor"]
        return hurt(
            self.table, who, self.kind, amount, source=self.weapon.harms_by, layers=layers, by=self.pool.body
        )

    def _stunts(self, count: int, is_all_damage: bool) -> list[str]:
        def so_far(chosen: list[str]) -> Text:
            n = self.damage + chosen.count("damage")
            if self.kind != "damage":
                return _("{n} {trauma}", n=n, trauma=TRAUMAS[self.kind])
            return _("The hit does {n} damage so far, before armour.", n=n)

        is_melee, is_full = self.weapon.is_melee, self.table.scene.options.full_stunts
        applies = {
            "stress": is_melee,
            "disarm": True,
            "knock_down": True,
            "shove": True,
            "grapple": is_melee and is_full,
            "initiative": is_full,
            "another": self.pool.is_full_auto and self._bystanders(),
        }
        others = [] if is_all_damage else [each for each, is_so in applies.items() if is_so]
        offered = on_offer(self.pool.who, self.target, "damage", *others)
        return choose_stunts(self.table, self.pool.who, self.target, count, offered, so_far)

    def _bystanders(self) -> list[Combatant]:
        """The enemies at Near range of the target."""
        enemies = self.table.scene.enemies_of(self.pool.who)
        return [
            e
            for e in enemies
            if e.zone == self.target.zone and e is not self.target and not (e.is_down or e.hidden)
        ]

    def _hit_another(self) -> None:
        table, who = self.table, self.pool.who
        if near := {each.id: verbatim(each) for each in self._bystanders()}:
            question = _("Whom else does {who} hit?", who=who)
            other = table.scene[
                table.choose(who, "another", question, near) if len(near) > 1 else next(iter(near))
            ]
            table.log(_("The burst hits {who} too.", who=other), part="cause")
            self._harm(other, self.damage)

    def _corrode(self, by: int) -> None:
        table, target = self.table, self.target
        things = {each.id: each.label for each in target.items if each.dice and not each.is_of_the_body}
        things |= {"-armor": LAYERS["armor"]} if target.armor else {}
        question = _("What of {target}’s corrodes?", target=target)
        chosen = (
            table.choose(None, "corrodes", question, things) if len(things) > 1 else next(iter(things), None)
        )
        if chosen == "-armor":
            wear_layer(table, target, "armor", by)
        elif chosen:
            wear_item(table, target, chosen, by, part="outcome")
