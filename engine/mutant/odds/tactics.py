"""How everyone fights in a rehearsal."""

from engine.core.base.text import _
from engine.core.odds.rehearsal import RehearsalTable, Tactics
from engine.mutant.actions.breaking_free import BreakFree
from engine.mutant.actions.manoeuvres import Reload, Stand
from engine.mutant.combat.attack import Attack
from engine.mutant.combat.movement import Engage, Move
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Weapon
from engine.mutant.specialists.dog import Sic
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.ranges import DISTANT, standing_enemies, steps


def act(stage: RehearsalTable[Conflict], who: Combatant) -> None:
    conflict = stage.scene
    in_sight = [
        (steps(conflict, who, each), each) for each in standing_enemies(conflict, who) if each.is_fighting
    ]
    nearest = [
        (distance, each.current("strength"), each) for distance, each in in_sight if distance is not None
    ]
    if not nearest or not who.is_fighting:
        return
    target = min(nearest, key=lambda each: each[:2])[2]
    stage.tries(Stand(by=who.id))
    for affliction in [each for each in who.afflictions if each.effects or each.pins][:1]:
        stage.tries(BreakFree(by=who.id, affliction=affliction.id))
    if who.level("sic_a_dog"):
        stage.attacks(Sic(by=who.id, target=target.id))
    for _manoeuvre in range(2):
        if _attacks(stage, who, target) or not (_reloads(stage, who) or _closes_in(stage, who, target)):
            return


def _attacks(stage: RehearsalTable[Conflict], who: Combatant, target: Combatant) -> bool:
    def worth(weapon: Weapon) -> int:
        skill = "fight" if weapon.is_melee else "shoot"
        dice = who.current(who.skill(skill).attribute) + who.level(skill) + weapon.dice
        return (dice - 3 * (target.id in who.engaged and not weapon.is_melee)) * weapon.damage

    usable = (each for each in who.arsenal if each.is_melee or not who.lacks("agility"))
    weapons = sorted(usable, key=worth, reverse=True)
    return any(stage.attacks(Attack(by=who.id, weapon=each.id, target=target.id)) for each in weapons)


def _reloads(stage: RehearsalTable[Conflict], who: Combatant) -> bool:
    empty = (each for each in who.weapons if not each.loaded and (who.bullets or not each.gun))
    return any(stage.tries(Reload(by=who.id, weapon=each.id)) for each in empty)


def _closes_in(stage: RehearsalTable[Conflict], who: Combatant, target: Combatant) -> bool:
    if who.zone == target.zone:
        return stage.tries(Engage(by=who.id, target=target.id))
    links = stage.scene.map.distances(target.zone)
    nearer = (zone for zone, left in links.items() if zone and left < links.get(who.zone, DISTANT))
    return any(stage.tries(Move(by=who.id, to=zone)) for zone in nearer)


def agrees(stage: RehearsalTable[Conflict], who: Combatant, kind: str, is_grave: bool) -> bool:
    if kind == "parry":
        return not stage.scene.options.parry_costs_action
    return kind == "push" and stage.latest["hope"] and not stage.latest["success"]


def tally(stage: RehearsalTable[Conflict], before: Combatant, after: Combatant) -> dict[str, int]:
    return {
        "down": after.is_down,
        "injured": stage.counts[after.id, "critical_injury"] > 0,
        "dead": after.has("dead"),
        "trauma": sum(after.trauma.values()) - sum(before.trauma.values()),
    }


TACTICS = Tactics[Conflict](
    act=act,
    agrees=agrees,
    wear=lambda who: sum(who.trauma.values()),
    tally=tally,
    chances={"down": _("Broken"), "injured": _("Critical injury"), "dead": _("Dead")},
    costs={"trauma": _("Trauma")},
    plan=_(
        "Everyone closes in on the nearest enemy, the weakest first, and attacks with their best weapon. "
        "They parry when it is free, push every failure, and put stunts into damage."
    ),
    left_out=_(
        "Not modelled: mutations, grenades, help, aiming, taking cover, healing, talk, flight, surprise, "
        "and anyone without Strength."
    ),
)
