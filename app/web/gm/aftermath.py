"""What the GM must not forget once a fight is over."""

from app.rooms.viewpoint import Viewpoint
from engine.core.base.text import _, verbatim
from engine.core.ui.widgets import NO_TAB, Reminder
from engine.core.views.view import View


def of_the_dying(seen: Viewpoint, view: View) -> list[Reminder]:
    """No turn comes round to ask for their rolls any more."""
    if view.round:
        return []
    dying = (each for each in view.tokens.values() if any(mark.icon == "dying" for mark in each.marks))
    return [
        Reminder(each.id, _("{who} is Dying.", who=verbatim(each.name)), tuple(panel.buttons))
        for each in dying
        if (panel := seen.panel(each.id, {"do": NO_TAB})) and panel.buttons
    ]
