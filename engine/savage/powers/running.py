"""What a power leaves on its bearer: taking hold, being shaken off, and ending."""

from collections.abc import Sequence

from engine.core.base.model import MAX_ITEMS
from engine.core.base.text import _, as_key, verbatim
from engine.core.commands.clocks import end
from engine.core.state.abilities.effect import Effect, Plus, Procedure, StepDie, on
from engine.core.state.abilities.timed import Timed
from engine.core.state.dice import modifier
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table

# Between the id of a running power and that of a modifier which goes with it.
RIDES = "--"
ONCE = on("always", Procedure(name="once"))
BY_HALVES = on("always", Procedure(name="by_halves"))
# The procedures that allow a roll against a power, with the trait as their word.
FREE_ROLLS = ("refuses", "wakes", "seen_through")


def running_id(name: str, about: str = "") -> str:
    """The same for each casting, so that one takes the place of another and an ability can name it."""
    return "-".join(filter(None, ["power", as_key(name)[:22], as_key(about)[:18]]))


def procedure(running: Timed, name: str) -> Procedure | None:
    deeds = (each.do for each in running.effects)
    return next((each for each in deeds if isinstance(each, Procedure) and each.name == name), None)


def powers_on(who: Combatant) -> list[Timed]:
    return [each for each in who.effects if each.caster and RIDES not in each.id]


def kept_up_by(fight: Fight, caster: Combatant) -> list[tuple[Combatant, Timed]]:
    """An instant power is not kept up, though its victim may have yet to be rid of it."""
    return [
        (who, each)
        for who in fight.combatants.values()
        if who.effects
        for each in powers_on(who)
        if each.caster == caster.id and not is_instant(each)
    ]


def is_instant(running: Timed) -> bool:
    return not running.rounds and bool(procedure(running, "shakes_off") or procedure(running, "once"))


def with_riders(who: Combatant, running: Timed) -> list[Timed]:
    return [each for each in who.effects if each.id.partition(RIDES)[0] == running.id]


def lay_on(table: Table, who: Combatant, running: Timed, riders: Sequence[Timed] = ()) -> None:
    """Casting it again renews it. A weaker casting waits beside a stronger one, as only the best counts."""
    if any(
        each.id == running.id and strength(each.effects) > strength(running.effects) for each in who.effects
    ):
        running.id += "-2"
    for rider in riders:
        rider.id = f"{running.id}{RIDES}{rider.id}"[:64]
    if table.scene.is_acting(who) and procedure(running, "shakes_off"):
        who.this_turn.used.append(running.id)
    replaced = with_riders(who, running)
    who.effects = [*(each for each in who.effects if each not in replaced), running, *riders][-MAX_ITEMS:]
    text = _("{power} takes hold on {who}.", power=running.name, who=who)
    table.outcome(text, verbatim(running.name), tone="good", secret=not table.scene.is_known(who, running))


def strength(effects: Sequence[Effect]) -> int:
    return max((each.strength for each in effects), default=0)


def end_power(table: Table, who: Combatant, running: Timed) -> None:
    for each in with_riders(who, running):
        end(table, who, each)


def shake_off(table: Table, who: Combatant) -> None:
    """As each of a victim's later turns ends."""
    fight = table.scene
    for running in powers_on(who):
        roll = procedure(running, "shakes_off")
        if not (roll and roll.word) or who.is_down or running.id in who.this_turn.used:
            continue
        text = _("{who} tries to shake off {power}.", who=who, power=running.name)
        table.log(text, secret=not fight.is_known(who, running), part="cause")
        strong = modifier("power", roll.amount, _("The power"))
        result = roll_trait(table, who, roll.word, "resist", strong, tags=["power"])
        if result.is_raise or (result.successes and BY_HALVES not in running.effects):
            end_power(table, who, running)
        elif result.successes:
            _ease(table, who, running)


def _ease(table: Table, who: Combatant, running: Timed) -> None:
    halved = tuple(
        each.with_amount(int(each.do.amount / 2)) if isinstance(each.do, Plus | StepDie) else each
        for each in running.effects
        if each != BY_HALVES
    )
    for each in (each for each in who.effects if each.id == running.id):
        each.effects = halved
    text = _("{power} on {who} weakens.", power=running.name, who=who)
    table.log(text, tone="good", secret=not table.scene.is_known(who, running))
