"""Power Points: losing and regaining them."""

from engine.core.base.errors import Refusal
from engine.core.base.model import HIGHEST_COUNT
from engine.core.base.text import _, ngettext
from engine.core.play.log import Tone
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table


def check_room_for_points(who: Combatant) -> None:
    if who.most_power_points is not None and who.power_points >= who.most_power_points:
        raise Refusal(_("{who} already has full Power Points.", who=who))


def regain(table: Table, who: Combatant, points: int) -> None:
    most = max(who.power_points, HIGHEST_COUNT if who.most_power_points is None else who.most_power_points)
    set_points(table, who, min(most, who.power_points + points), "good")


def set_points(table: Table, who: Combatant, points: int, tone: Tone = "plain") -> None:
    who.power_points = max(0, min(HIGHEST_COUNT, points))
    text = ngettext(
        "{who} has {n} Power Point left.", "{who} has {n} Power Points left.", who.power_points, who=who
    )
    table.log(text, tone=tone, secret=table.scene.is_closed(who))
