"""What a use of a mutation does: its trauma, what it grants, and its special rule."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.core.base.errors import Refusal
from engine.core.base.model import HIGHEST_COUNT, MAX_ITEMS
from engine.core.base.text import Text, _
from engine.core.play.log import Roll
from engine.core.state.abilities.effect import Plus, Procedure, on
from engine.core.state.abilities.timed import ROUNDS_A_MINUTE, Timed
from engine.mutant.abilities.mutations import is_the_games_own
from engine.mutant.combat.movement import check_flight, check_mobile, close_with, get_away
from engine.mutant.defence.hurt import ARMOUR, hurt
from engine.mutant.harm.afflictions import ACID, afflict, bear, bestow
from engine.mutant.harm.trauma import restore, suffer
from engine.mutant.harm.wants import nourish
from engine.mutant.rolls.misfires import MutationUse
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.mutation import Working
from engine.mutant.sheet.terms import ATTRIBUTES, LOWERS, TRAUMAS, Trauma
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.dice import D6

TAKE_A_MANOEUVRE: tuple[Working, ...] = ("leaps", "quickens", "strikes_again")
ONLY_IN_A_CONFLICT: tuple[Working, ...] = ("sprints", "attacks_again", "strikes_again")
NEVER_IN_A_CONFLICT: tuple[Working, ...] = ("feeds", "forages")


@dataclass(frozen=True)
class Outlet:
    """A use, with the points that go to one `target`. One that is aimed at nobody has its user."""

    table: Table
    use: MutationUse
    target: Combatant
    to: str | None

    @property
    def who(self) -> Combatant:
        return self.use.who


def check_working(conflict: Conflict, use: MutationUse, targets: list[Combatant], to: str | None) -> None:
    who, works = use.who, use.mode.works
    if works in ONLY_IN_A_CONFLICT:
        conflict.check_in_fight()
    if works in NEVER_IN_A_CONFLICT and conflict.in_fight:
        raise Refusal(_("That takes longer than a conflict allows."))
    if works == "flees":
        check_flight(conflict, who, to)
    elif works == "leaps":
        check_mobile(who)
    elif works in ("digests", "spews") and who.rot - who.permanent_rot < use.points:
        raise Refusal(_("Each point takes a Rot point too, and never a permanent one."))
    elif works == "mends" and not who.trauma[use.mode.trauma or "damage"]:
        raise Refusal(_("There is nothing to heal."))
    elif works == "relieves" and not any(each.trauma[kind] for each in targets for kind in TRAUMAS):
        raise Refusal(_("There is no trauma to take over."))


def work(outlet: Outlet) -> int:
    """Return the trauma that reached the target."""
    mode, inflicted = outlet.use.mode, 0
    if mode.trauma and mode.harms:
        layers = () if mode.ignores_armor else ARMOUR
        inflicted = hurt(
            outlet.table,
            outlet.target,
            mode.trauma,
            outlet.use.amount,
            source=mode.source,
            layers=layers,
            by=outlet.who,
        )
    if mode.grants:
        _grant(outlet)
    if mode.works and not mode.reaction:
        WORKINGS[mode.works](outlet)
    elif not (mode.harms or mode.grants) and mode.name:
        said = _("{who}: {what}.", who=outlet.who, what=mode.label)
        outlet.table.log(said, tone="good", secret=outlet.table.scene.is_closed(outlet.who))
    return inflicted


def _grant(outlet: Outlet) -> None:
    mode, times = outlet.use.mode, 1 if outlet.use.mode.cost else outlet.use.points
    larger = [
        each.with_amount(max(-30, min(30, each.do.amount * times))) if isinstance(each.do, Plus) else each
        for each in mode.grants
    ]
    has_a_bonus = any(isinstance(each.do, Plus) for each in mode.grants)
    rounds = mode.rounds and min(999_999, mode.rounds * (1 if has_a_bonus else times))
    name = mode.name or outlet.use.mutation.name
    timed = Timed(
        name=name,
        text=mode.note,
        effects=tuple(larger),
        rounds=rounds,
        caster=outlet.who.id,
        outlasts_the_fight=(mode.rounds or 0) >= ROUNDS_A_MINUTE,
        is_built_in=is_the_games_own(name),
    )
    bear(outlet.table, outlet.target, timed)
    outlet.target.take_stock()
    said = _("{who}: {what}.", who=outlet.target, what=timed.label)
    is_secret = not outlet.table.scene.is_known(outlet.target, timed)
    outlet.table.outcome(said, timed.title, tone="event", secret=is_secret)


def _which_trauma(outlet: Outlet, question: Text, among: list[Trauma]) -> Trauma | None:
    choices = {str(LOWERS[kind]): ATTRIBUTES[LOWERS[kind]] for kind in among}
    if len(among) < 2:
        return next(iter(among), None)
    chosen = outlet.table.choose(outlet.who, "attribute", question, choices, about=outlet.use.mode.id)
    return next(kind for kind in among if LOWERS[kind] == chosen)


def _most_first(who: Combatant) -> list[Trauma]:
    return sorted(TRAUMAS, key=lambda kind: -who.trauma[kind])


def _heal(outlet: Outlet) -> None:
    restore(outlet.table, outlet.target, outlet.use.mode.trauma or "damage", outlet.use.amount)


def _steal(outlet: Outlet) -> None:
    table, who, victim = outlet.table, outlet.who, outlet.target
    if kind := _which_trauma(outlet, _("Which attribute does {who} steal?", who=who), _most_first(who)):
        most = outlet.use.amount if victim.lacks(LOWERS[kind]) else victim.current(LOWERS[kind])
        restore(table, who, kind, min(most, hurt(table, victim, kind, outlet.use.amount, layers=(), by=who)))


def _take_over(outlet: Outlet) -> None:
    table, who, other = outlet.table, outlet.who, outlet.target
    suffered = [kind for kind in _most_first(other) if other.trauma[kind]]
    if kind := _which_trauma(outlet, _("Which attribute does {who} restore?", who=who), suffered):
        points = min(outlet.use.amount, other.trauma[kind])
        restore(table, other, kind, points)
        suffer(table, who, kind, points, "want")


def _borrow(outlet: Outlet) -> None:
    """The GM chooses among a closed foe's."""
    table, who, owner = outlet.table, outlet.who, outlet.target
    choices = {each.id: each.label for each in owner.mutations if not each.is_blank}
    if not choices or len(who.mutations) >= MAX_ITEMS:
        table.outcome(_("It does nothing to {who}.", who=owner), _("No effect"), tone="harm", part="spared")
        return
    asked, question = (
        None if table.scene.is_closed(owner) else who,
        _("Which mutation does {who} borrow?", who=who),
    )
    chosen = table.choose(asked, "borrow", question, choices) if len(choices) > 1 else next(iter(choices))
    for mutation in [each for each in owner.mutations if each.id == chosen]:
        who.mutations.append(loan := mutation.model_copy(update={"id": table.new_id(), "locked": False}))
        gives_back = on("runs_out", Procedure(name="gives_back", word=loan.id))
        bestow(table, who, _("Borrowed mutation"), gives_back, rounds=1, outlasts_the_fight=True)
        said = _("{who} borrows {mutation} for the next round.", who=who, mutation=loan.label)
        table.log(said, tone="good", secret=table.scene.is_closed(who))


def _spend_rot(outlet: Outlet) -> None:
    outlet.who.rot = max(outlet.who.permanent_rot, outlet.who.rot - outlet.use.points)


def _digest(outlet: Outlet) -> None:
    who = outlet.who
    _spend_rot(outlet)
    suffered = [kind for kind in _most_first(who) if who.trauma[kind]]
    if kind := _which_trauma(outlet, _("Which attribute does {who} restore?", who=who), suffered):
        restore(outlet.table, who, kind, outlet.use.amount)


def _feed(outlet: Outlet) -> None:
    table, who = outlet.table, outlet.who
    table.log(_("{who} is fed.", who=who), tone="good")
    nourish(table, who, "grub", outlet.use.amount)


def _forage(outlet: Outlet) -> None:
    table, who = outlet.table, outlet.who
    (face,) = table.roll_on_table(who, "forage", [D6])
    gain_tainted_grub(table, who, face.value, Roll(faces=[face], total=face.value, name=_("Grub")))


def gain_tainted_grub(table: Table, who: Combatant, rations: int, roll: Roll | None = None) -> None:
    who.tainted_grub = min(HIGHEST_COUNT, who.tainted_grub + rations)
    table.log(_("{who} gets {n} tainted grub.", who=who, n=rations), roll, tone="good")


def _leap(outlet: Outlet) -> None:
    close_with(outlet.table.scene, outlet.who, outlet.target)
    outlet.table.log(_("{who} is upon {target}.", who=outlet.who, target=outlet.target), tone="good")


def _quicken(outlet: Outlet) -> None:
    who = outlet.who
    who.initiative_gain += outlet.use.amount
    said = _("{who} gains {n} initiative, from the next round.", who=who, n=outlet.use.amount)
    outlet.table.log(said, tone="good", secret=outlet.table.scene.is_closed(who))


def _sprint(outlet: Outlet) -> None:
    outlet.who.this_turn.strides = outlet.who.this_turn.strides or 0
    outlet.table.log(_("Each of {who}’s moves counts double this turn.", who=outlet.who), tone="good")


def _attack_again(outlet: Outlet) -> None:
    outlet.who.this_turn.second_attack = ["fight", *["shoot"] * (outlet.use.mode.works == "attacks_again")]
    outlet.table.log(_("{who} can attack a second time this turn.", who=outlet.who), tone="good")


WORKINGS: Mapping[Working, Callable[[Outlet], None]] = {
    "etches": lambda outlet: afflict(outlet.table, outlet.target, ACID),
    "spews": _spend_rot,
    "soothes": _heal,
    "mends": _heal,
    "steals": _steal,
    "borrows": _borrow,
    "relieves": _take_over,
    "leaps": _leap,
    "digests": _digest,
    "feeds": _feed,
    "forages": _forage,
    "flees": lambda outlet: get_away(outlet.table, [outlet.who], outlet.to),
    "sprints": _sprint,
    "quickens": _quicken,
    "attacks_again": _attack_again,
    "strikes_again": _attack_again,
}
