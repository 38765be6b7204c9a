"""Making camp, which ends a day: each hero eats, drinks and sleeps, or goes without."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.text import Mention, Text, _, ngettext, verbatim
from engine.core.play.command import Command
from engine.core.play.condition_log import log_gained
from engine.core.play.prompts import Stakes
from engine.core.state.abilities.timed import DAY, HOUR
from engine.mutant.harm.trauma import restore
from engine.mutant.harm.wants import NEEDS, RATIONS, Ration, Remedy, end_want, nourish
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import CONDITIONS, TRAUMAS, Want
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.zone.recovery import consume, stores
from engine.mutant.zone.sharing import HandOver
from engine.mutant.zone.time import (
    DAILY_TRAUMA,
    HOURS_A_SLEEP,
    RotLevel,
    dies_of,
    for_everyone,
    live_through,
    story_of,
)

# The abilities with which every second day will do.
FRUGAL: dict[Want, str] = {"starving": "eats_little", "sleepless": "sleeps_little"}
MOST_RATIONS = 9


class Supper(NamedTuple):
    grub: int
    water: int
    sleeps: bool

    def has(self, want: Want) -> bool:
        return bool({"starving": self.grub, "dehydrated": self.water}.get(want, self.sleeps))


class MakeCamp(Command[Conflict]):
    """`rot` is the level of the place, if not that of their zones. `warm` ends Hypothermic."""

    do: Literal["camp"] = "camp"
    hours: Annotated[int, Field(ge=1, le=24)] = 8
    rot: RotLevel | None = None
    warm: bool = True

    def check(self, scene: Conflict) -> None:
        if scene.in_fight:
            raise Refusal(_("Nobody recovers during a conflict."))
        if not campers(scene):
            raise Refusal(_("There is no hero with a sheet to make camp."))

    def run(self, table: Table) -> None:
        conflict = table.scene
        table.log(ngettext("Camp, for {n} hour", "Camp, for {n} hours", self.hours), tone="round")
        # All are asked before anything is settled, as they may want to share what they have.
        suppers = {
            who.id: plan for who, plan in table.each(campers(conflict), lambda who: self._ask(table, who))
        }
        awake = [who for who in conflict.cast if who.id in suppers and not who.has("unconscious")]

        def spend_the_night(who: Combatant) -> None:
            if who.id in suppers:
                has_company = any(each is not who for each in awake) or conflict.dog_of(who)
                supper = _within_means(who, self._usual(who)._replace(**suppers[who.id]))
                self._settle(table, who, supper, bool(has_company or who.knacks("needs_no_company")))
                return
            with story_of(table, who):
                live_through(table, who, self.hours * HOUR, self.rot)
                for kind in TRAUMAS if who.kept_as and not who.has("dead") else []:
                    restore(table, who, kind, 1)

        for_everyone(table, self.hours * HOUR, spend_the_night)

    def _ask(self, table: Table, who: Combatant) -> dict[str, Any]:
        """What they want otherwise than usual. The usual goes by what they have when all have answered."""

        def stakes() -> Stakes:
            return Stakes(facts=foreseen(who, self._usual(who)))

        choices = {"usual": _("Do that"), "choose": _("Otherwise")}
        if gifts := _to_spare(table.scene, who):
            friends = [table.scene[each] for each in dict.fromkeys(gift.target for gift in gifts)]
            choices["share"] = _("Share with {who}", who=friends)
        answer = table.choose(who, "camp", _("{who} makes camp.", who=who), choices, stakes=stakes)
        for gift in gifts if answer == "share" else []:
            gift.run(table)
        if answer != "choose":
            return {}
        grub = _how_many(table, who, "grub", _("How much grub does {who} eat?", who=who))
        water = _how_many(table, who, "water", _("How much water does {who} drink?", who=who))
        question = _("Does {who} sleep?", who=who)
        sleeps = self.hours >= HOURS_A_SLEEP and table.confirm(
            who, "sleep", question, yes=_("Sleep"), no=_("Keep watch"), default=True
        )
        chosen = {"grub": grub, "water": water, "sleeps": sleeps}
        return {key: each for key, each in chosen.items() if each is not None}

    def _usual(self, who: Combatant) -> Supper:
        return Supper(usual_rations(who, "grub"), usual_rations(who, "water"), self.hours >= HOURS_A_SLEEP)

    def _settle(self, table: Table, who: Combatant, supper: Supper, has_company: bool) -> None:
        table.log(_meal(who, supper), tone="good", part="deed")
        if self.warm and who.has("hypothermic"):
            end_want(table, who, "hypothermic")
        # Water first, as nothing heals without it.
        consume(table, who, "water", supper.water)
        consume(table, who, "grub", supper.grub)
        lacking = [want for want in DAILY_TRAUMA if not (supper.has(want) or want in who.sated)]
        for want in filter(who.has, DAILY_TRAUMA):
            # The day that they go without is over as the camp is.
            day_so_far = max(who.minutes_towards.get(want, 0), DAY - self.hours * HOUR)
            who.minutes_towards[want] = day_so_far if want in lacking else 0
        live_through(table, who, self.hours * HOUR, self.rot)
        if who.has("dead"):
            return
        rest: dict[Remedy, bool] = {"sleep": supper.sleeps, "company": has_company}
        for remedy, is_had in rest.items():
            nourish(table, who, remedy, self.hours // HOURS_A_SLEEP * is_had)
        for want in lacking:
            if not (who.has(want) or _can_skip(who, want)):
                who.gain(want)
                log_gained(table, who, CONDITIONS[want])
        who.sated, who.went_without = [], lacking


def campers(conflict: Conflict) -> list[Combatant]:
    return [who for who in conflict.cast if who.is_of_the_party and not who.is_only_a_name]


def _to_spare(conflict: Conflict, who: Combatant) -> list[HandOver]:
    """A clean ration for each who would go without, as long as one is left."""
    gifts = []
    for ration in RATIONS:
        want, spare = NEEDS[ration].want or "starving", max(0, stores(who, ration)[0] - 1)
        short = [each for each in campers(conflict) if _is_due(each, want) and not any(stores(each, ration))]
        gifts += [HandOver(by=who.id, target=each.id, what=ration) for each in short[:spare]]
    return gifts


def _within_means(who: Combatant, supper: Supper) -> Supper:
    grub, water = (sum(stores(who, each)) for each in RATIONS)
    return supper._replace(grub=min(supper.grub, grub), water=min(supper.water, water))


def _can_skip(who: Combatant, want: Want) -> bool:
    return bool(want in FRUGAL and who.knacks(FRUGAL[want])) and want not in who.went_without


def _is_due(who: Combatant, want: Want) -> bool:
    return who.has(want) or not (want in who.sated or _can_skip(who, want))


def usual_rations(who: Combatant, ration: Ration) -> int:
    """Clean ones for all that they can heal. A tainted one only in place of going without."""
    need, (clean, tainted) = NEEDS[ration], stores(who, ration)
    want = need.want or "starving"
    is_dry = ration == "grub" and who.has("dehydrated") and not any(stores(who, "water"))
    healing = 0 if who.has("broken") or is_dry else who.trauma[need.restores]
    wanted = max(int(_is_due(who, want)), who.has(want) + healing)
    return min(wanted, clean) or int(bool(tainted and _is_due(who, want)))


def _how_many(table: Table, who: Combatant, ration: Ration, question: Text) -> int | None:
    if not (most := min(MOST_RATIONS, sum(stores(who, ration)))):
        return None
    choices, usual = {str(n): verbatim(n) for n in range(most + 1)}, min(most, usual_rations(who, ration))
    facts = [
        _left(who, ration),
        _("Each restores a point of {trauma}.", trauma=TRAUMAS[NEEDS[ration].restores]),
    ]
    chosen = table.choose(
        who, ration, question, choices, default=str(usual), stakes=lambda: Stakes(facts=facts)
    )
    return int(chosen)


def _left(who: Combatant, ration: Ration) -> Text:
    clean, tainted = stores(who, ration)
    if tainted:
        return _(
            "{ration}: {n} clean, then {tainted} tainted.",
            ration=NEEDS[ration].label,
            n=clean,
            tainted=tainted,
        )
    return _("{ration}: {n} in the pack.", ration=NEEDS[ration].label, n=clean)


def _meal(who: Combatant, supper: Supper) -> Text:
    counts = {"grub": supper.grub, "water": supper.water}
    if supper.sleeps:
        return _("{who} eats {grub} grub, drinks {water} water and sleeps.", who=who, **counts)
    return _("{who} eats {grub} grub, drinks {water} water and stays awake.", who=who, **counts)


def foreseen(who: Combatant, supper: Supper) -> list[Text]:
    facts = [_meal(who, supper), _left(who, "grub"), _left(who, "water")]
    if "starving" in who.sated and not supper.grub:
        facts.append(_("{who} has already eaten today.", who=who))
    if supper.grub > who.grub or supper.water > who.water:
        facts.append(_("A tainted ration gives a Rot point."))
    for want in (each for each in DAILY_TRAUMA if not supper.has(each) and _is_due(who, each)):
        names: dict[str, Mention] = {"who": who, "condition": CONDITIONS[want].label}
        if dies_of(who, want):
            facts.insert(0, _("{who} will die, being Broken and {condition}.", **names))
        elif who.has(want):
            facts.append(_("{who} is {condition} for another day.", **names))
        else:
            facts.append(_("{who} will be {condition}.", **names))
    return facts
