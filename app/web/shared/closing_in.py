"""What comes next when the target is out of reach."""

from collections.abc import Mapping

from app.rooms.viewpoint import Viewpoint
from engine.core.ui.widgets import Button, Panel
from engine.core.views.view import Token, View


def closing_in(seen: Viewpoint, panel: Panel | None, view: View) -> Button | None:
    """The step towards the open form's target, for one whose turn it is."""
    target = _out_of_reach(panel, view) if panel and view.is_due(panel.who) else None
    return _step_towards(target, panel, seen.moves(panel.who), view) if panel and target else None


def _out_of_reach(panel: Panel, view: View) -> Token | None:
    """The open form's target, if nothing else keeps the form from being sent."""
    if not (panel.form and panel.form.why_not):
        return None
    offered = (option for field in panel.form.fields if field.kind == "targets" for option in field.options)
    chosen = next((each for each in offered if each.chosen and each.is_too_far), None)
    return view.tokens.get(chosen.value) if chosen and chosen.why_not == panel.form.why_not else None


def _step_towards(target: Token, panel: Panel, moves: Mapping[str, Button], view: View) -> Button | None:
    """Stepping up to them, or else the move that ends nearest, if it gains any ground. Never a flight."""
    for each in panel.buttons:
        if (each.command["do"], each.command.get("target")) == ("engage", target.id) and not each.why_not:
            return each
    left = view.zone_map.distances(target.zone)
    now = left.get(view.tokens[panel.who].zone, 0)
    walks = (zone for zone, move in moves.items() if move.command["do"] == "move" and not move.why_not)
    nearer = [zone for zone in walks if left.get(zone, now) < now]
    return moves[min(nearer, key=left.__getitem__)] if nearer else None
