"""Heal: raising the Broken, saving the injured, and care."""

from typing import Literal, NamedTuple

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import Text, _
from engine.core.play.condition_log import log_lost
from engine.core.state.abilities.timed import span_of
from engine.core.state.dice import modifier
from engine.mutant.abilities.injuries import COLLAPSE
from engine.mutant.actions.action import SkillRoll, ToolRoll
from engine.mutant.harm.trauma import restore
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import roll_skill
from engine.mutant.sheet.ailments import Injury
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import CONDITIONS, TRAUMA_OF
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import check_within

HealingAim = Literal["raise", "treat", "care"]
AIMS: dict[HealingAim, Text] = {"raise": _("Get them up"), "treat": _("Treat"), "care": _("Give care")}


class Treatment(NamedTuple):
    aim: HealingAim
    injury: Injury | None = None

    def tried_by(self, healer: Combatant) -> str:
        return f"{self.injury and self.injury.id} {self.aim} {healer.id}"


def treatments(conflict: Conflict, healer: Combatant, patient: Combatant) -> list[Treatment]:
    """Those that this healer has a try at, in the rules' order. The deadliest injury comes first."""
    if patient.has("dead"):
        return []
    soonest = sorted(patient.injuries, key=lambda each: (not each.is_deadly, each.rounds or 0))
    needed = [
        *(Treatment("treat", each) for each in soonest if each.needs_treatment),
        *(
            Treatment("care", each)
            for each in soonest[::-1]
            if each.can_be_cared_for and not conflict.in_fight
        ),
    ]
    can_raise = patient.has("broken") and not _why_no_try(healer, patient)
    return [Treatment("raise")] * can_raise + [e for e in needed if e.tried_by(healer) not in patient.tries]


def _why_no_try(healer: Combatant, patient: Combatant) -> Text | None:
    """At raising the Broken."""
    if healer.id in patient.healers:
        return _("{who} has already tried. Each healer has one try.", who=healer)
    if patient.broken_in[:1] == ["strength"] and any(each != patient.id for each in patient.healers):
        return _(
            "{target} was Broken by damage, and the one try at healing is spent. The rest is up to the GM.",
            target=patient,
        )
    return None


class Heal(ToolRoll):
    """Without an `aim` it raises the Broken while that try is open, else treats, and else gives care."""

    do: Literal["heal"] = "heal"
    target: CombatantId
    aim: HealingAim | None = None

    def treatment(self, conflict: Conflict) -> Treatment | None:
        open_ones = treatments(conflict, conflict[self.by], conflict[self.target])
        return next((each for each in open_ones if self.aim in (None, each.aim)), None)

    def pool(self, conflict: Conflict) -> Pool:
        target, (aim, injury) = conflict[self.target], self.treatment(conflict) or Treatment("raise")
        modifiers = modifier("on_oneself", -2, _("On oneself"), self.by == self.target)
        if injury and aim == "treat":
            modifiers += modifier("heal", injury.row.to_treat, _("Hard to treat"))
        tags = [f"trauma:{TRAUMA_OF[each]}" for each in target.broken_in[:1]]
        return self.pool_of(conflict, "heal", modifiers, during=aim, tags=tags, other=target)

    def check_aim(self, conflict: Conflict) -> None:
        who, target = conflict[self.by], conflict[self.target]
        if not self.treatment(conflict):
            raise Refusal(_why_not(who, target))
        who.check_beside(target)
        check_within(conflict, who, target, "near")

    def resolve(self, table: Table) -> None:
        conflict, who, target = table.scene, table.scene[self.by], table.scene[self.target]
        pool, treatment = self.pool(conflict), self.treatment(conflict) or Treatment("raise")
        if treatment.injury:
            target.tries.append(treatment.tried_by(who))
        else:
            target.healers.append(who.id)
        table.log(_("{who} tends to {target}.", who=who, target=target), part="deed")
        if not (successes := roll_skill(table, pool)):
            return
        if not treatment.injury:
            _get_up(table, target, successes)
        # Looked up afresh, as the sheet may have been edited while the push was open.
        for injury in [
            each for each in target.injuries if treatment.injury and each.id == treatment.injury.id
        ]:
            (_treat if treatment.aim == "treat" else _care_for)(table, target, injury)


def _why_not(healer: Combatant, patient: Combatant) -> Text:
    if patient.has("dead"):
        return _("{who} is {condition}.", who=patient, condition=CONDITIONS["dead"].label)
    if patient.has("broken") and (spent := _why_no_try(healer, patient)):
        return spent
    if any(each.endswith(f" {healer.id}") for each in patient.tries):
        return _("{who} has already tried. Each healer has one try.", who=healer)
    return _("{target} is not Broken. Trauma heals by recovery.", target=patient)


def _get_up(table: Table, who: Combatant, successes: int) -> None:
    """Each 6 restores a point of the attribute that Broke first."""
    if who.broken_in:
        restore(table, who, TRAUMA_OF[who.broken_in[0]], successes)
    else:
        who.lose("broken")
        log_lost(table, who, CONDITIONS["broken"])


def _treat(table: Table, who: Combatant, injury: Injury) -> None:
    injury.treat()
    if injury.id == COLLAPSE:
        who.injuries.remove(injury)
    table.outcome(_("{who} is out of danger.", who=who), _("Out of danger"), tone="good")


def _care_for(table: Table, who: Combatant, injury: Injury) -> None:
    injury.rounds, injury.cared_for = max(1, (injury.rounds or 0) // 2), True
    said = _(
        "{who} will heal in {span}: {injury}.", who=who, span=span_of(injury.rounds), injury=injury.title
    )
    table.outcome(said, _("Healing faster"), tone="good", secret=table.scene.is_closed(who))


class GetUp(SkillRoll):
    """Someone who never surrenders has one Endure roll when Broken by damage, at any time."""

    do: Literal["get_up"] = "get_up"

    @property
    def is_free(self) -> bool:
        return True

    def pool(self, conflict: Conflict) -> Pool:
        return self.pool_of(conflict, "endure", during="raise")

    def check_aim(self, conflict: Conflict) -> None:
        who = conflict[self.by]
        is_senseless = who.has("dead") or who.has("unconscious")
        if is_senseless or who.broken_in[:1] != ["strength"] or not who.knacks("never_surrenders"):
            raise Refusal(_("That takes Never Surrender, and being Broken by damage."))
        if who.id in who.healers:
            raise Refusal(_("{who} has had the one try.", who=who))

    def resolve(self, table: Table) -> None:
        who = table.scene[self.by]
        who.healers.append(who.id)
        table.log(_("{who} tries to get up.", who=who), part="deed")
        restore(table, who, "damage", roll_skill(table, self.pool(table.scene)))
