"""Light and darkness that powers make."""

from engine.core.state.zones import Light
from engine.savage.state.fight import Fight, LightChange


def light_up(fight: Fight, caster: str, zone: str, light: Light, power: str) -> None:
    """It holds for as long as the caster bears that running power."""
    was = next((each.was for each in fight.lamps if each.zone == zone), fight.map[zone].light)
    lamp = LightChange(caster=caster, zone=zone, was=was, light=light, power=power)
    fight.lamps = [*(each for each in fight.lamps if (each.caster, each.power) != (caster, power)), lamp]
    _relight(fight, zone, was)


def put_out(fight: Fight, lamps: list[LightChange]) -> None:
    for lamp in reversed(lamps):
        fight.lamps.remove(lamp)
        if any(zone.id == lamp.zone for zone in fight.map.zones):
            _relight(fight, lamp.zone, lamp.was)


def spent_lamps(fight: Fight) -> list[LightChange]:
    def is_borne(lamp: LightChange) -> bool:
        caster = fight.combatants.get(lamp.caster)
        return bool(caster and any(each.id == lamp.power for each in caster.effects))

    return [each for each in fight.lamps if each.power and not is_borne(each)]


def _relight(fight: Fight, zone: str, was: Light) -> None:
    """Where light meets darkness, it is dim."""
    lights = [was, *(each.light for each in fight.lamps if each.zone == zone and each.light)]
    is_mixed = "normal" in lights[1:] and len(set(lights[1:])) > 1
    fight.map = fight.map.with_zone(zone, light="dim" if is_mixed else lights[-1])
