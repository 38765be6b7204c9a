"""One attack, from the roll to the damage."""

from engine.core.text import _
from engine.savage.damage import Hit, land
from engine.savage.fight import Table
from engine.savage.notation import damage
from engine.savage.to_hit import Blow, plan
from engine.savage.traits import Result, TraitRoll


def strike(table: Table, blow: Blow) -> None:
    fight, who = table.scene, blow.by
    targets = list({target.id: target for target in blow.targets}.values())
    text = _("{who} attacks {target}: {weapon}.", who=who, target=targets, weapon=blow.weapon.label)
    table.log(
        text, public=_("{who} attacks {target}.", who=who, target=targets) if fight.is_closed(who) else None
    )
    if blow.weapon.is_melee:
        for target in targets:
            fight.engage(who, target)
            if target.known_parry is None:
                question = _("What is the Parry of {who}?", who=target)
                target.parry = table.ask_number(target, "parry", question, range(2, 15), target.derived_parry)
    for result in TraitRoll(table, plan(fight, blow)).settled():
        if result.successes:
            _hit(table, blow, result)


def _hit(table: Table, blow: Blow, result: Result) -> None:
    assert result.goal.target
    has_raise_die = result.is_raise and (blow.by.wild_card or table.scene.options.raise_die == "everyone")
    land(
        table, Hit(blow.by, result.goal.target, damage(blow.weapon.damage), (), blow.weapon.ap, has_raise_die)
    )
