"""What a player asks the GM to allow, put into words."""

from engine.core.base.errors import Refusal
from engine.core.base.model import Json
from engine.core.base.text import Text, _, verbatim
from engine.core.game import Game
from engine.core.play.change_words import sentences
from engine.core.play.prompts import Prompt
from engine.core.play.snapshot import Action, Proposal
from engine.core.state.scene import S
from engine.core.state.seat import GM, Seat
from engine.core.ui.widgets import Field

UNCHANGED = _("That changes nothing. Change something in the form first.")


def proposal(prompt_id: str, kind: str, question: Text, command: Json, seat: Seat) -> Proposal:
    choices = {"no": _("Leave it"), "yes": _("Allow it")}
    prompt = Prompt(
        id=prompt_id, key=kind, who=None, kind=kind, question=question, choices=choices, default="no"
    )
    return Proposal(prompt=prompt, command=command, seat=seat.id)


def amendment_in_words(game: Game[S], action: Action[S], corrected: Json) -> Text:
    """By the action's own form, as it would be filled in before and after."""
    sent, wanted = (game.parse(each).model_dump(by_alias=True) for each in (action.command, corrected))
    if sent == wanted:
        raise Refusal(UNCHANGED)
    old, new = (_fields(game, action.before, each) for each in (action.command, corrected))
    changes = [
        _("{what}: {old} → {new}", what=label, old=_worded(old.get(label)), new=_worded(new.get(label)))
        for label in old | new
        if _chosen(old.get(label)) != _chosen(new.get(label))
    ]
    if sent.get("by") != wanted.get("by"):
        actors = {"old": action.before[sent["by"]], "new": action.before[wanted["by"]]}
        changes.insert(0, _("{what}: {old} → {new}", what=_("Who"), **actors))
    unshown = [field.replace("_", " ") for field in wanted if wanted[field] != sent[field]]
    words = sentences(changes or [_("{what}: changed", what=unshown)])
    return _("A player asks to amend the last action. {changes}", changes=words)


def _fields(game: Game[S], scene: S, command: Json) -> dict[Text, Field]:
    if command["do"] not in game.forms or "by" not in command:
        return {}
    return {
        each.label: each
        for each in game.forms[command["do"]](scene, GM, scene[command["by"]], command).fields
    }


def _chosen(field: Field | None) -> object:
    """None for a field that says nothing, so that one which merely appears is no change."""
    return field and (
        field.value or [each.value for each in field.options if each.chosen and each.value] or None
    )


def _worded(field: Field | None) -> Text:
    if not (field and _chosen(field)):
        return _("none")
    if field.options:
        return verbatim([each.label for each in field.options if each.chosen])
    return _("yes") if field.kind == "toggle" else verbatim(str(field.value))
