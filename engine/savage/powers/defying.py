"""What others can do about a running power: refuse it, wake from it, see through it, or break its grip."""

from typing import Literal, NamedTuple

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import _
from engine.core.play.command import Command, Rolling
from engine.core.state.abilities.effect import Procedure
from engine.core.state.abilities.timed import Timed
from engine.core.state.dice import modifier
from engine.core.state.seat import Seat
from engine.savage.harm.afflictions import afflict
from engine.savage.powers.running import FREE_ROLLS, end_power, powers_on, procedure
from engine.savage.rolls.attempts import attempt
from engine.savage.rolls.opposed import oppose
from engine.savage.rolls.resisting import fails_to_resist
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


class Defiance(NamedTuple):
    """A free roll that a running power allows."""

    bearer: Combatant
    running: Timed
    roll: Procedure


def defiances(fight: Fight, who: Combatant) -> list[Defiance]:
    """A victim rolls against what it bears, and a doubter against what another side has cast."""

    def is_open(bearer: Combatant, running: Timed, kind: str) -> bool:
        if kind != "seen_through":
            return bearer is who and not (who.is_wounded_out if kind == "wakes" else who.is_down)
        caster = fight.combatants.get(running.caster or "", bearer)
        return not (who.is_down or who is bearer or who.is_ally_of(caster))

    return [
        Defiance(bearer, running, roll)
        for bearer in fight.cast
        if bearer.effects and not who.object
        for running in powers_on(bearer)
        for kind in FREE_ROLLS
        if (roll := procedure(running, kind)) and roll.word and is_open(bearer, running, kind)
    ]


class Defy(Command[Fight], Rolling):
    """A free roll that a running power allows. `power` is its id among the target's effects."""

    do: Literal["defy"] = "defy"
    by: CombatantId
    target: CombatantId
    power: ItemId

    def _found(self, fight: Fight) -> Defiance | None:
        every = defiances(fight, fight[self.by])
        return next((e for e in every if (e.bearer.id, e.running.id) == (self.target, self.power)), None)

    def is_for(self, seat: Seat, scene: Fight) -> bool:
        """A power that players do not know of is refused as one that is not there."""
        found = self._found(scene)
        return super().is_for(seat, scene) and bool(found and scene.is_known(found.bearer, found.running))

    def defiance(self, fight: Fight) -> Defiance:
        if not (found := self._found(fight)):
            raise Refusal(_("{who} has no roll against that power.", who=fight[self.by]))
        return found

    def check(self, scene: Fight) -> None:
        self.defiance(scene)

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        bearer, running, roll = self.defiance(fight)
        is_secret = not fight.is_known(bearer, running)
        said = _("{who} rolls against {power}.", who=who, power=running.name)
        table.log(said, secret=is_secret, part="cause")
        penalty = [
            each.model_copy(update={"secret": is_secret})
            for each in modifier("power", roll.amount, _("The power"))
        ]
        planned = attempt(fight, who, roll.word or "", "resist", penalty, order=self, tags=["power"])
        if not (result := make(table, planned)).successes:
            return
        if roll.name == "seen_through":
            table.log(_("{who} sees through it.", who=who), tone="good", secret=is_secret)
        elif roll.name == "refuses":
            table.log(_("{who} refuses the order.", who=who), tone="good", secret=is_secret)
        if roll.name == "wakes" or (roll.name == "refuses" and result.is_raise):
            end_power(table, bearer, running)


def _with(deed: Procedure, who: Combatant) -> list[Timed]:
    return [each for each in powers_on(who) if procedure(each, deed.name)]


def struggle(table: Table, deed: Procedure, _bearer: Combatant, who: Combatant) -> None:
    fight = table.scene
    for running in _with(deed, who):
        caster = fight.combatants.get(running.caster or "")
        if caster and not caster.is_ally_of(who):
            grip = attempt(fight, caster, caster.arcane_skill, tags=["power", "opposed"], other=who)
            if not oppose(table, grip, who, "spirit"):
                end_power(table, who, running)


def share_pain(table: Table, deed: Procedure, _bearer: Combatant, who: Combatant) -> None:
    casters = {each.caster for each in _with(deed, who)}
    linked = [e for e in table.scene.cast if e is not who and casters & {r.caster for r in _with(deed, e)}]
    for mind, has_failed in table.each(linked, lambda each: fails_to_resist(table, each, "smarts", [])):
        if has_failed:
            afflict(table, mind, "shaken")
