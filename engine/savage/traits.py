"""Trait rolls: the Wild Die, raises, Critical Failures and Benny rerolls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.core.command import Rolling
from engine.core.dice import Face, Modifier, public, total
from engine.core.log import Line, Roll, Tone
from engine.core.prompts import Needs
from engine.core.text import Text, _, ngettext
from engine.savage.bennies import is_offered_rerolls, offer_benny
from engine.savage.edges import granted
from engine.savage.fight import Fight, Table
from engine.savage.modifiers import AS_THE_RULES_SAY, Purpose, standing
from engine.savage.notation import d
from engine.savage.sheet import Combatant
from engine.savage.terms import trait_name

TARGET_NUMBER = 4
RAISE = 4


@dataclass(frozen=True)
class Goal:
    """A number to reach, with every modifier that counts towards it."""

    modifiers: list[Modifier]
    number: int = TARGET_NUMBER
    against: Text | None = None
    is_secret: bool = False
    target: Combatant | None = None

    @property
    def needs(self) -> Needs:
        known = None if self.is_secret else self.number - total(public(self.modifiers))
        return Needs(number=self.number - total(self.modifiers), public=known)


@dataclass(frozen=True)
class Attempt:
    """A roll about to be made. With several trait dice each has its own goal, and one die meets them all."""

    who: Combatant
    trait: str
    purpose: Purpose
    goals: Sequence[Goal]
    dice: int = 1
    is_opposed: bool = False


@dataclass(frozen=True)
class Result:
    """How one goal went. `successes` counts the success and each raise."""

    goal: Goal
    total: int
    successes: int
    is_critical: bool
    # What the trait die itself showed, if that is known.
    trait_die: int | None

    @property
    def is_raise(self) -> bool:
        return self.successes > 1


@dataclass(frozen=True)
class Throw:
    faces: list[Face]
    # The number that counts for each goal, and what its own trait die showed.
    counted: list[tuple[int, int | None]]
    bonus: list[Modifier]
    is_critical: bool = False


def attempt(
    fight: Fight,
    who: Combatant,
    trait: str,
    purpose: Purpose = "free",
    extra: Sequence[Modifier] = (),
    *,
    order: Rolling = AS_THE_RULES_SAY,
    actions: int = 0,
    number: int = TARGET_NUMBER,
) -> Attempt:
    modifiers = order.adjust([*standing(fight, who, trait, purpose, actions), *extra])
    return Attempt(who, trait, purpose, [Goal(modifiers, number)])


def roll_trait(
    table: Table, who: Combatant, trait: str, purpose: Purpose, extra: Sequence[Modifier] = ()
) -> Result:
    """A free roll against 4."""
    return make(table, attempt(table.scene, who, trait, purpose, extra))


def make(table: Table, planned: Attempt) -> Result:
    return TraitRoll(table, planned).settled()[0]


class TraitRoll:
    """One roll through all its rerolls. The better throw stands, but a Critical Failure ends it."""

    def __init__(self, table: Table, planned: Attempt) -> None:
        self.table = table
        self.attempt = planned
        planned.who.support = 0
        self.throw, self.lines = self._throw([])

    @property
    def results(self) -> list[Result]:
        return self._judge(self.throw)

    @property
    def total(self) -> int:
        return self.results[0].total

    def settled(self) -> list[Result]:
        while self.reroll(has_failed=not any(result.successes for result in self.results)):
            pass
        self.announce()
        return self.results

    def announce(self) -> None:
        """Players hear of a foe's roll only once the GM has let it stand."""
        for line in self.lines:
            line.secret = False

    def reroll(self, has_failed: bool) -> bool:
        """Offer a Benny's reroll, and say whether it was taken. A success is rerolled only on request."""
        who, trait = self.attempt.who, trait_name(self.attempt.trait)
        if self.throw.is_critical:
            return False
        failed = _("{who} fails on {trait}. Reroll for a Benny?", who=who, trait=trait)
        ask = has_failed and is_offered_rerolls(self.table.scene, who)
        question = failed if ask else _("Benny: reroll {trait} for {who}", who=who, trait=trait)
        about = f"{self.attempt.purpose} {self.attempt.trait} {'failed' if has_failed else 'made'}"
        if not offer_benny(
            self.table, who, "reroll", question, yes=_("Reroll"), no=_("Keep it"), about=about, ask=ask
        ):
            return False
        throw, lines = self._throw(granted(who, "reroll"))
        if throw.is_critical or self._worth(throw) > self._worth(self.throw):
            self.throw, self.lines = throw, lines
        else:
            self.table.log(_("The better roll stands."), secret=not who.is_hero)
        return True

    def _worth(self, throw: Throw) -> tuple[int, int]:
        results = self._judge(throw)
        return sum(min(2, result.successes) for result in results), sum(result.total for result in results)

    def _throw(self, bonus: list[Modifier]) -> tuple[Throw, list[Line]]:
        planned, who = self.attempt, self.attempt.who
        goal = replace(planned.goals[0], modifiers=[*planned.goals[0].modifiers, *bonus])
        is_plain = len(planned.goals) == 1
        faces = self.table.roll(
            who,
            f"{planned.purpose} {planned.trait}",
            [d(who.rating(planned.trait).sides)] * planned.dice + ([d(6, "wild")] if who.wild_card else []),
            _("{who} rolls {trait}.", who=who, trait=trait_name(planned.trait)),
            modifiers=goal.modifiers if is_plain else [],
            needs=goal.needs if is_plain and not planned.is_opposed else None,
            one_number="best" if planned.dice == 1 else None,
        )
        throw = Throw(faces, self._count(faces), bonus)
        throw = self._with_critical(throw)
        return throw, [self._log(throw, result) for result in self._judge(throw)]

    def _count(self, faces: list[Face]) -> list[tuple[int, int | None]]:
        """The Wild Die replaces the lowest trait die, if it is better."""
        values = [face.value for face in faces[: self.attempt.dice]]
        shown = [face.value if face.die or face.value == 1 else None for face in faces[: self.attempt.dice]]
        for wild in faces[self.attempt.dice :]:
            values[values.index(min(values))] = max(min(values), wild.value)
        counted = list(zip(values, shown, strict=True))
        return counted * len(self.attempt.goals) if self.attempt.dice == 1 else counted

    def _with_critical(self, throw: Throw) -> Throw:
        who, faces = self.attempt.who, throw.faces
        if self.table.scene.options.critical_failure == "unsaved_one":
            mostly_ones = sum(face.value == 1 for face in faces[: self.attempt.dice]) > self.attempt.dice / 2
            return replace(
                throw, is_critical=mostly_ones and not any(r.successes for r in self._judge(throw))
            )
        if sum(face.value == 1 for face in faces) <= len(faces) / 2:
            return throw
        if who.wild_card:
            return replace(throw, is_critical=faces[-1].value == 1)
        if len(faces) > 1:
            return replace(throw, is_critical=True)
        question = _("{who} rolled a 1. Is it a Critical Failure? Roll a d6.", who=who)
        (check,) = self.table.roll(who, "critical", [d(6, "critical", aces=False)], question)
        return replace(throw, faces=[*faces, check], is_critical=check.value == 1)

    def _judge(self, throw: Throw) -> list[Result]:
        results = []
        for goal, (number, trait_die) in zip(self.attempt.goals, throw.counted, strict=True):
            reached = number + total(goal.modifiers) + total(throw.bonus)
            successes = 0 if throw.is_critical else successes_of(reached, goal.number)
            results.append(Result(goal, reached, successes, throw.is_critical, trait_die))
        return results

    def _log(self, throw: Throw, result: Result) -> Line:
        who, goal, trait = self.attempt.who, result.goal, trait_name(self.attempt.trait)
        verdict, tone = _verdict(result, is_attack=self.attempt.purpose == "attack")
        if self.attempt.is_opposed and not result.is_critical:
            text, tone = _("{who} rolls {trait}.", who=who, trait=trait), "plain"
        elif goal.target:
            text = _("{who} at {target}: {verdict}.", who=who, target=goal.target, verdict=verdict)
        else:
            text = _("{who} rolls {trait}: {verdict}.", who=who, trait=trait, verdict=verdict)
        roll = Roll(
            faces=throw.faces,
            modifiers=[*goal.modifiers, *throw.bonus],
            total=result.total,
            against=None if self.attempt.is_opposed else goal.against or _("target {n}", n=goal.number),
            secret_dice=self.table.scene.is_closed(who),
            secret_target=goal.is_secret,
        )
        return self.table.log(text, roll, tone, secret=not who.is_hero)


def successes_of(reached: int, number: int) -> int:
    return 0 if reached < number else 1 + (reached - number) // RAISE


def _verdict(result: Result, is_attack: bool) -> tuple[Text, Tone]:
    raises = result.successes - 1
    if result.is_critical:
        return _("Critical Failure"), "bad"
    if not result.successes:
        return _("a miss") if is_attack else _("failure"), "bad"
    if is_attack:
        return _("a hit with a raise") if raises else _("a hit"), "good"
    return ngettext("success with a raise", "success with {n} raises", raises) if raises else _(
        "success"
    ), "good"
