"""Barriers: the links that they close, and the objects by which they can be broken."""

from itertools import count
from typing import Any, cast

from engine.core.base.text import Text, _
from engine.core.commands.combatants import Add, Remove
from engine.core.state.abilities.ability import Abilities, Ability
from engine.core.state.abilities.effect import Harm, on
from engine.core.state.sides import NEUTRAL
from engine.core.state.zones import Link, ZoneMap
from engine.savage.powers.lasting import leave_on
from engine.savage.powers.running import end_power, powers_on
from engine.savage.powers.spell import Spell
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Barrier, Fight, Table

HARDNESS, TOUGH_HARDNESS = 10, 12
ON_TOUCH = on("is_hit", Harm(of="damage", amount="2d4"), "melee", reach="opponent")


def _key(link: Link) -> str:
    return "-".join(link.between)[:64]


def closable(fight: Fight, caster: Combatant, reach: int) -> dict[str, Text]:
    """The open links with an end in reach, the nearest first. A hero knows only the players' map."""
    known = fight.map_for(not caster.is_hero)
    distances = known.distances(caster.zone)

    def distance(link: Link) -> int:
        return min(distances.get(end, reach + 1) for end in link.between)

    near = (each for each in known.links if each.kind != "closed" and distance(each) <= reach)
    return {_key(each): _way(known, each) for each in sorted(near, key=distance)}


def _way(known: ZoneMap, link: Link) -> Text:
    one, other = (known.title(known[end]) for end in link.between)
    return _("{one} – {other}", one=one, other=other)


def build(spell: Spell) -> None:
    """With no link to close, as on the tape measure, it stands by its caster."""
    table, fight, links = spell.table, spell.table.scene, _chosen_links(spell)
    power = leave_on(spell, spell.caster, about=_free_number(spell.caster))
    for link in links:
        fight.map = fight.map.with_link(link.between, "closed")
        one, other = (fight.map[end] for end in link.between)
        said = _("A wall closes the way between {one} and {other}.", one=one, other=other)
        table.log(said, secret=one.hidden or other.hidden)
    zones = dict.fromkeys(end for link in links for end in link.between)
    # A wall at a secret door would tell of the door.
    seen = {end for link in links if fight.map.revealed.link(*link.between) for end in link.between}
    faces = [_face(spell, zone, zone not in seen) for zone in zones] or [
        _face(spell, spell.caster.zone, spell.caster.is_unseen)
    ]
    wall = Barrier(
        id=faces[0], name=spell.power.name, caster=spell.caster.id, power=power, links=links, faces=faces
    )
    fight.walls = [*fight.walls, wall]


def _free_number(caster: Combatant) -> str:
    """Each of a caster's walls has a running power of its own."""
    taken = {each.id.rpartition("-")[2] for each in caster.effects}
    return next(number for number in map(str, count(1)) if number not in taken)


def _chosen_links(spell: Spell) -> list[Link]:
    fight = spell.table.scene
    left, chosen = closable(fight, spell.caster, spell.power.links), list[str]()
    while left and len(chosen) < 1 + ("long_wall" in spell.effect.works):
        chosen.append(spell.chosen if spell.chosen in left else spell.choose(_("Which way is closed?"), left))
        left = {key: way for key, way in left.items() if key not in chosen}
    return [each for each in fight.map.links if _key(each) in chosen]


def _face(spell: Spell, zone: str | None, is_hidden: bool) -> str:
    works, name = spell.effect.works, spell.power.name
    face = Combatant(
        name=name,
        side=NEUTRAL,
        zone=zone,
        hidden=is_hidden,
        object=True,
        silhouette="brick-wall",
        open_numbers=True,
        toughness=TOUGH_HARDNESS if "tough_wall" in works else HARDNESS,
    )
    if "harmful_wall" in works:
        face.abilities = Abilities([Ability(id="harmful", name=name, effects=(ON_TOUCH,))])
    # The spell's own lines tell of it.
    told = len(spell.table.lines)
    Add[Combatant](combatant=face).run(cast(Any, spell.table))
    del spell.table.lines[told:]
    return face.id


def keep_walls(table: Table) -> None:
    """A wall goes with its power, however that has ended, and the power with a wall that is broken."""
    fight = table.scene
    for wall in fight.walls:
        caster = fight.combatants.get(wall.caster)
        running = caster and next((each for each in powers_on(caster) if each.id == wall.power), None)
        if running and all(each in fight.combatants and not fight[each].is_down for each in wall.faces):
            continue
        if caster and running:
            end_power(table, caster, running)
        _pull_down(table, wall)


def _pull_down(table: Table, wall: Barrier) -> None:
    fight, told = table.scene, len(table.lines)
    fight.walls = [each for each in fight.walls if each is not wall]
    for face in (each for each in wall.faces if each in fight.combatants):
        Remove(who=face).run(cast(Any, table))
    del table.lines[told:]
    for link in wall.links:
        if fight.folded_map and _is_closed(fight.folded_map, link):
            fight.folded_map = fight.folded_map.with_link(link.between, link.kind)
        if _is_closed(fight.map, link):
            fight.map = fight.map.with_link(link.between, link.kind)
            one, other = (fight.map[end] for end in link.between)
            said = _("The way between {one} and {other} is open again.", one=one, other=other)
            table.log(said, secret=one.hidden or other.hidden)
    fight.tidy()


def _is_closed(zone_map: ZoneMap, link: Link) -> bool:
    """If it is not, the GM has changed it since, and it stays so."""
    now = zone_map.link(*link.between)
    return bool(now and now.kind == "closed")
