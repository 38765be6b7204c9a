"""Avatars beside what has happened, and on the forms of what may."""

from collections.abc import Iterable, Mapping

from app.storage.records import ShownEntry
from engine.core.ui.widgets import Form
from engine.core.views.view import Token


def as_face(token: Token) -> Token:
    """Without what an avatar does not show, so that a move or a Wound does not draw it again."""
    return token._replace(zone=None, engaged=(), marks=(), meters=(), acting=False)


def faces_in(log: Iterable[ShownEntry], tokens: Mapping[str, Token]) -> dict[str, dict[str, Token]]:
    """For each entry, the faces of its actors who are still in sight, by their ids."""
    actors = {entry.id: [story.actors[0] for story in entry.stories if story.actors] for entry in log}
    faces = {who: as_face(tokens[who]) for who in set().union(*actors.values()) if who in tokens}
    return {entry: {who: faces[who] for who in ids if who in faces} for entry, ids in actors.items()}


def faces_on(form: Form | None, tokens: Mapping[str, Token]) -> dict[str, Token]:
    """The faces of those whom a form offers, by their ids."""
    offered = (option.value for field in form.fields for option in field.options) if form else ()
    return {who: as_face(tokens[who]) for who in offered if who in tokens}
