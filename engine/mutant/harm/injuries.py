"""Critical injuries: getting one, its clocks, and death."""

from itertools import count

from engine.core.base.model import MAX_ITEMS
from engine.core.base.text import Mention, _
from engine.core.play.condition_log import log_gained
from engine.core.play.log import Roll
from engine.core.state.abilities.timed import ROUNDS_A_DAY, span_of
from engine.mutant.abilities.injuries import COLLAPSE, INJURIES
from engine.mutant.sheet.ailments import Injury
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import CONDITIONS
from engine.mutant.state.conflict import Table
from engine.mutant.state.dice import D6


def critical_injury(table: Table, who: Combatant) -> None:
    question = _("{who} rolls a D66 for a critical injury.", who=who)
    tens, ones = faces = table.look_up(who, "injury", [D6, D6], question)
    injure(table, who, f"{tens.value}{ones.value}", Roll(faces=faces, name=_("Injury")))


def injure(table: Table, who: Combatant, result: str, roll: Roll | None = None) -> None:
    """Players hear of a closed foe's only if it kills."""
    table.note(who, "critical_injury")
    said = _("{who} suffers a critical injury: {injury}.", who=who, injury=INJURIES[result].name)
    table.log(said, roll, tone="event", secret=table.scene.is_closed(who))
    _bear(table, who, result)


def collapse(table: Table, who: Combatant) -> None:
    """Broken by damage that is no blow."""
    if not who.is_fading:
        table.scene.gain(who, "unconscious")
        log_gained(table, who, CONDITIONS["unconscious"])
        _bear(table, who, COLLAPSE)


def _bear(table: Table, who: Combatant, result: str) -> None:
    taken = {each.id for each in who.injuries}
    ids = (f"{result}_{n}" if n > 1 else result for n in count(1))
    injury = Injury(id=next(each for each in ids if each not in taken))
    who.injuries = [*who.injuries[1 - MAX_ITEMS :], injury]
    _wind(table, who, injury)
    if injury.is_deadly and injury.rounds:
        said = _("{who} dies in {span}, unless Healed.", who=who, span=span_of(injury.rounds))
        table.log(said, tone="bad", secret=table.scene.is_closed(who))


def wind_clocks(table: Table) -> None:
    """For the injuries that have come on a sheet, and not by a roll."""
    for who in table.scene.cast:
        for injury in [each for each in who.injuries if not (each.rounds or each.for_good)]:
            if not who.has("dead"):
                _wind(table, who, injury)


def _wind(table: Table, who: Combatant, injury: Injury) -> None:
    def rolled(purpose: str, dice: int, rounds_a_pip: int) -> int:
        return sum(face.value for face in table.roll_on_table(who, purpose, [D6] * dice)) * rounds_a_pip

    # The round that it comes in does not count, so that there is always time for a try.
    row, injury.counted = injury.row, table.scene.round
    injury.rounds = injury.heals_in or rolled("healing", row.d6_days, ROUNDS_A_DAY) or None
    if injury.is_deadly:
        injury.rounds, injury.heals_in = rolled("dying", 1, row.kills_in), injury.rounds
    elif not injury.rounds:
        who.injuries.remove(injury)
    if row.is_fatal:
        die(table, who)


def run_its_course(table: Table, who: Combatant, injury: Injury) -> None:
    names: dict[str, Mention] = {"who": who, "injury": injury.title}
    is_closed = table.scene.is_closed(who)
    if injury.is_deadly:
        table.log(_("Nobody has treated {who} in time: {injury}.", **names), secret=is_closed)
        die(table, who)
    elif injury.needs_treatment:
        injury.rounds, injury.for_good = None, True
        table.log(_("{who} will never be rid of it: {injury}.", **names), tone="bad", secret=is_closed)
    else:
        who.injuries.remove(injury)
        table.log(_("{who} has healed: {injury}.", **names), tone="good", secret=is_closed)


def die(table: Table, who: Combatant) -> None:
    if not who.has("dead"):
        who.gain("dead")
        who.afflictions = []
        for injury in who.injuries:
            injury.rounds = None
        table.outcome(_("{who} dies.", who=who), CONDITIONS["dead"].label, tone="event")
