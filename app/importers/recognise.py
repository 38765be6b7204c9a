"""From the bytes of a file or a paste to sheets, whatever the format."""

from dataclasses import dataclass, field
from typing import Any

from bs4 import UnicodeDammit
from pydantic_core import from_json

from app.importers.common.found import Found
from app.importers.mutant import foundry_actor as foundry_mutant
from app.importers.mutant import stat_line
from app.importers.savage import foundry_actor as foundry_savage
from app.importers.savage import savaged_us, stat_block
from app.rooms.files import imports
from engine.core.base.errors import Malformed, labelling, validating
from engine.core.base.field_flags import WORN
from engine.core.base.model import Json
from engine.core.base.text import Text, _
from engine.core.game import Game
from engine.core.state.combatant import Combatant
from engine.core.state.sides import HEROES

MOST_CHARACTERS = 2500
MOST_TEXT = 2_000_000  # characters

DOCUMENTS = [("savage", savaged_us), ("savage", foundry_savage), ("mutant", foundry_mutant)]
TEXTS = [("savage", stat_block), ("mutant", stat_line)]


@dataclass(frozen=True)
class Imported:
    who: Combatant
    notes: list[Text]
    given: frozenset[str]

    def sheet(self, for_gm: bool) -> Json:
        """As `add` takes it. What depends on its side or on a fight is left open, unless it was given."""
        who = self.who
        unsaid = (who.fields_flagged(WORN) | who.secret_fields()) - self.given
        sheet = who.as_sheet(unsaid)
        editable = who.editable_fields()
        return sheet if for_gm else {key: sheet[key] for key in sheet if key in editable} | {"side": HEROES}


@dataclass(frozen=True)
class Recognised:
    """`file` is one of Zonedeck's own."""

    characters: list[Imported] = field(default_factory=list)
    file: imports.File | None = None


def read(game: Game[Any], upload: bytes | str) -> Recognised:
    text = as_text(upload)
    if not text.startswith(("{", "[{", "[\n", "[\r", "[ ")):
        return Recognised([_checked(game, each) for each in _from_text(game, text)])
    document = as_json(text)
    if isinstance(document, dict) and "zonedeck" in document:
        file = imports.read(document)
        file.check_game(game)
        return Recognised([_checked(game, Found(each)) for each in file.sheets[:MOST_CHARACTERS]], file)
    documents = document if isinstance(document, list) and document else [document]
    if len(documents) > MOST_CHARACTERS:
        raise Malformed(
            _(
                "That holds {n} characters. The limit is {limit} at a time.",
                n=len(documents),
                limit=MOST_CHARACTERS,
            )
        )
    return Recognised([_checked(game, each) for one in documents for each in _from_document(game, one)])


def as_text(upload: bytes | str) -> str:
    if isinstance(upload, bytes):
        # In this order, and never by how likely the words look: that takes some UTF-8 for Windows-1252.
        decoded = UnicodeDammit(upload, user_encodings=["utf-8", "windows-1252"])
        upload = decoded.unicode_markup or ""
        if "\0" in upload or (upload and decoded.contains_replacement_characters):
            raise Malformed(_("That is not a text or JSON file. From a PDF, copy the text and paste it."))
    if not (text := upload.lstrip("\ufeff").strip()):
        raise Malformed(_("There is nothing in it."))
    return text


def as_json(text: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "EOF" in str(error):
            raise Malformed(_("That file is cut off. Export it again.")) from None
        raise Malformed(_("That file is not valid JSON: {problem}.", problem=str(error))) from None


def _from_document(game: Game[Any], document: object) -> list[Found]:
    for game_id, importer in DOCUMENTS:
        if isinstance(document, dict) and importer.is_one(document):
            _check_game(game, game_id)
            return importer.read(document)  # type: ignore[no-any-return]
    raise Malformed(_("That JSON is no character from Savaged.us, Foundry or Zonedeck."))


def _from_text(game: Game[Any], text: str) -> list[Found]:
    if len(text) > MOST_TEXT:
        raise Malformed(_("A paste can have at most {limit} million characters.", limit=MOST_TEXT // 10**6))
    for game_id, importer in sorted(TEXTS, key=lambda each: each[0] != game.id):
        if importer.is_one(text):
            _check_game(game, game_id)
            return importer.read(text, MOST_CHARACTERS)  # type: ignore[no-any-return]
    raise Malformed(
        _("No character was found in that. It needs the attributes, each with its die or number.")
    )


def _check_game(game: Game[Any], game_id: str) -> None:
    if game.id != game_id:
        raise Malformed(_("That file is for another game than this room's."))


def _checked(game: Game[Any], found: Found) -> Imported:
    nameless = [] if found.sheet.get("name") else [_("It has no name. Give it one.")]
    sheet = found.sheet | ({"name": "Unnamed"} if nameless else {})
    try:
        with labelling(game.words), validating():
            who = game.shelves["foes"].model.model_validate(sheet)
    except Malformed as malformed:
        raise Malformed(
            _("{name}: {problem}", name=str(sheet["name"])[:80], problem=malformed.text)
        ) from None
    assert isinstance(who, Combatant)
    return Imported(who, [*nameless, *found.all_notes], frozenset(sheet))
