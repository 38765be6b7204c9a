"""What a player asks the GM to allow, put into words."""

from engine.core.change_words import sentences
from engine.core.command import S
from engine.core.controls import Field
from engine.core.errors import Refusal
from engine.core.game import Game
from engine.core.model import Json
from engine.core.prompts import Prompt
from engine.core.seat import GM
from engine.core.snapshot import Action, Proposal
from engine.core.text import Text, _, verbatim


def proposal(prompt_id: str, kind: str, question: Text, command: Json) -> Proposal:
    choices = {"no": _("Leave it"), "yes": _("Allow it")}
    prompt = Prompt(
        id=prompt_id, key=kind, who=None, kind=kind, question=question, choices=choices, default="no"
    )
    return Proposal(prompt=prompt, command=command)


def amendment_in_words(game: Game[S], action: Action[S], corrected: Json) -> Text:
    """By the action's own form, as it would be filled in before and after."""
    sent, wanted = (game.parse(each).model_dump(by_alias=True) for each in (action.command, corrected))
    if sent == wanted:
        raise Refusal(_("That changes nothing. Change something in the form first."))
    old, new = (_shown(game, action.before, each) for each in (action.command, corrected))
    changes = [
        _("{what}: {old} → {new}", what=label, old=old.get(label, _("none")), new=new.get(label, _("none")))
        for label in old | new
        if old.get(label) != new.get(label)
    ]
    if sent.get("by") != wanted.get("by"):
        actors = {"old": action.before[sent["by"]], "new": action.before[wanted["by"]]}
        changes.insert(0, _("{what}: {old} → {new}", what=_("Who"), **actors))
    unshown = [field.replace("_", " ") for field in wanted if wanted[field] != sent[field]]
    words = sentences(changes or [_("{what}: changed", what=unshown)])
    return _("A player asks to amend the last action. {changes}", changes=words)


def _shown(game: Game[S], scene: S, command: Json) -> dict[Text, Text]:
    if command["do"] not in game.forms or "by" not in command:
        return {}
    form = game.forms[command["do"]](scene, GM, scene[command["by"]], command)
    return {field.label: value for field in form.fields if (value := _value(field))}


def _value(field: Field) -> Text | None:
    """None for a field that says nothing, so that one which merely appears is no change."""
    match field.kind:
        case "toggle":
            return _("yes") if field.value else None
        case "number" | "text":
            return verbatim(str(field.value)) if field.value else None
    chosen = [option.label for option in field.options if option.chosen and option.value]
    return verbatim(chosen) if chosen else None
