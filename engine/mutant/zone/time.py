"""Time that passes: the clocks of injuries, the Rot by the day, hour or minute, and going without."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import ceil
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.commands.clocks import PassingTime, skip_rounds_of
from engine.core.play.command import Command
from engine.core.play.triggers import trigger
from engine.core.state.abilities.effect import Procedure, on
from engine.core.state.abilities.timed import DAY, HOUR, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from engine.mutant.abilities.shorthand import knack
from engine.mutant.defence.hurt import hurt
from engine.mutant.defence.rot import gain_rot, shed_rot
from engine.mutant.harm.afflictions import bestow
from engine.mutant.harm.injuries import die
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import CONDITIONS, DEADLY_WANTS, LOWERS, Trauma, Want
from engine.mutant.state.conflict import Conflict, Table

RotLevel = Annotated[int, Field(ge=0, le=3)]
HOURLY = DAY // HOUR
ROT_POINTS_A_DAY = (0, 1, HOURLY, DAY)
DAILY_TRAUMA: dict[Want, tuple[Trauma, ...]] = {
    "starving": ("damage",),
    "dehydrated": ("damage", "stress"),
    "sleepless": ("confusion",),
}
HOURS_A_SLEEP = 4
MOST_STOPS = 200
CLEAN_WAY = knack("clean_way")


class Pace(NamedTuple):
    """Something that `happens` so many times a day. It is told how many have come due at once."""

    a_day: int
    happens: Callable[[int], None]
    # Whether each needs a roll of its own, or they can be let pile up.
    is_a_stop: bool = True


class PassTime(PassingTime[Conflict]):
    """It eats no rations. `rot` is the level that the party spends it in, if not that of their zones."""

    rot: RotLevel | None = None

    def run(self, table: Table) -> None:
        self.announce(table)
        conflict = table.scene
        level = self.rot
        for guide in [each for each in conflict.cast if any(CLEAN_WAY in e.effects for e in each.effects)]:
            if self.rot:
                guide.effects = [each for each in guide.effects if CLEAN_WAY not in each.effects]
                level = self.rot - 1
                table.log(_("{who} has found a way with less Rot.", who=guide), tone="good")
        for_everyone(table, self.span, partial(self._live, table, level))

    def _live(self, table: Table, level: int | None, who: Combatant) -> None:
        with story_of(table, who):
            live_through(table, who, self.span, level)


@contextmanager
def story_of(table: Table, who: Combatant) -> Iterator[None]:
    """Each to whom anything happens has a story of their own."""
    opening = table.log(_("Time passes for {who}.", who=who), part="deed", secret=table.scene.is_closed(who))
    yield
    if table.lines[-1] is opening:
        table.lines.pop()


class GoOn(Command[Conflict]):
    """Outside a conflict no round comes by itself for a fire or a venom. The GM lets one go by."""

    do: Literal["go_on"] = "go_on"
    who: CombatantId

    def run(self, table: Table) -> None:
        trigger(table, table.scene[self.who], "each_round")


def for_everyone(table: Table, minutes: int, lives: Callable[[Combatant], None]) -> None:
    """Of the unseen only the clocks run, as a roll could give them away."""
    for bearer in [None, *(who for who in table.scene.cast if who.is_unseen)]:
        skip_rounds_of(table, bearer, minutes * ROUNDS_A_MINUTE)
    table.each(table.scene.in_sight, lives)


def live_through(table: Table, who: Combatant, minutes: int, rot: int | None) -> None:
    """From one thing that happens to the next, so that nothing befalls the dead or outlasts its clock."""
    _outlast_afflictions(table, who)
    level = (table.scene.map[who.zone].rot if who.zone else 0) if rot is None else rot
    for _stop in range(MOST_STOPS):
        if not minutes or who.has("dead"):
            return
        paces = _paces(table, who, level)
        counted = {key: who.minutes_towards.get(key, 0) for key in ("rot", *paces)}
        due = [ceil((DAY - counted[key]) / each.a_day) for key, each in paces.items() if each.is_a_stop]
        clocks = [ceil(each.rounds / ROUNDS_A_MINUTE) for each in who.timed if each.rounds]
        step = max(1, min([minutes, *due, *clocks]))
        minutes, who.minutes_towards = minutes - step, counted
        skip_rounds_of(table, who, step * ROUNDS_A_MINUTE)
        came_due = {}
        for key, pace in paces.items():
            came_due[key], who.minutes_towards[key] = divmod(counted.get(key, 0) + step * pace.a_day, DAY)
        for key, times in came_due.items():
            if times and not who.has("dead"):
                paces[key].happens(times)
        who.minutes_towards = {key: each for key, each in who.minutes_towards.items() if each}
    raise Refusal(_("Too much would happen to {who} in that time. Let less pass at once.", who=who))


def _outlast_afflictions(table: Table, who: Combatant) -> None:
    """They go on for a minute at most."""
    for _round in range(ROUNDS_A_MINUTE):
        if any(each.effects for each in who.afflictions):
            trigger(table, who, "each_round")
    who.afflictions = []


def _paces(table: Table, who: Combatant, level: int) -> dict[str, Pace]:
    paces = {
        str(want): Pace(1, partial(_go_without, table, who, want, dies_of(who, want)))
        for want in DAILY_TRAUMA
        if who.has(want)
    }
    if who.is_of_the_party and level:
        paces["rot"] = Pace(ROT_POINTS_A_DAY[level], partial(gain_rot, table, who), not who.is_fading)
    elif who.is_of_the_party and who.rot > who.permanent_rot:
        paces["clean"] = Pace(1, lambda times: shed_rot(table, who))
    if who.grants("each_hour"):
        paces["hour"] = Pace(HOURLY, lambda times: trigger(table, who, "each_hour"))
    return paces


def dies_of(who: Combatant, want: Want) -> bool:
    """Whether another day of it kills."""
    is_broken = any(LOWERS[kind] in who.broken_in for kind in DAILY_TRAUMA[want])
    return want in DEADLY_WANTS and who.has(want) and is_broken


def minutes_to_live(who: Combatant) -> int | None:
    """If they go on going without: the days until they Break, and one more."""
    if not (wants := [each for each in DEADLY_WANTS if who.has(each)]) or who.lacks("strength"):
        return None
    days = ceil(who.current("strength") / len(wants))
    if "dehydrated" in wants and not who.lacks("agility"):
        days = min(days, who.current("agility"))
    return (days + 1) * DAY - max(who.minutes_towards.get(each, 0) for each in wants)


def _go_without(table: Table, who: Combatant, want: Want, is_fatal: bool, days: int) -> None:
    kinds = DAILY_TRAUMA[want]
    table.log(
        _("{who} is {condition} for another day.", who=who, condition=CONDITIONS[want].label), part="cause"
    )
    if is_fatal:
        die(table, who)
    for kind in kinds:
        hurt(table, who, kind, 1, cause="want", layers=())
    if want == "sleepless" and "wits" in who.broken_in and not who.has("unconscious"):
        who.gain("unconscious")
        wakes = on("runs_out", Procedure(name="wakes"))
        bestow(table, who, _("Asleep"), wakes, rounds=HOURS_A_SLEEP * ROUNDS_AN_HOUR, outlasts_the_fight=True)
        table.outcome(_("{who} falls asleep.", who=who), _("Asleep"))
