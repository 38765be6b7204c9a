"""The GM's editor of one ability, as far as a draft has got, with the commands that would save it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.core.base.errors import Malformed, labelling, validating
from engine.core.base.model import Json
from engine.core.base.text import Text, _, verbatim
from engine.core.state.abilities.ability import MOST_EFFECTS, Ability
from engine.core.state.abilities.effect import Effect
from engine.core.state.abilities.vocabulary import Words
from engine.core.state.combatant import Combatant
from engine.core.ui.abilities.blanks import Blanks
from engine.core.ui.abilities.listing import ABILITIES, NAMED, OWN, AbilityBook, Granting, ListedAbility
from engine.core.ui.abilities.sentence_menus import Sentence, SentenceMenus, as_draft

# What all the editor's fields are under.
DRAFT = "_ability"
# The item of a new ability that is meant for a combatant. With none, it is meant for the library.
NEW = "new"


@dataclass(frozen=True)
class AbilityEditor:
    """Of what a power grants, only the sentences are edited here."""

    title: Text
    sentences: list[Sentence]
    can_grow: bool
    why_not: Text | None = None
    # The fields for an `edit` of the bearer, and the ability to save in the library.
    sets: Json | None = None
    to_shelve: Json | None = None
    is_an_ability: bool = False
    name: Text | None = None
    text: str = ""
    # The built-in row that it was copied from, and whether it takes that one's place.
    original: tuple[str, Text] | None = None
    replaces: bool = False
    bearer: str = ""
    gives: bool = False
    shelves: bool = False
    listed: ListedAbility | None = None


def editing(
    book: AbilityBook, who: Combatant | None, item: str, shelved: Json | None, draft: Json
) -> AbilityEditor:
    """`item` is something of `who`, unless it is `shelved`. The draft holds all, in case either is gone."""
    given = draft.get(DRAFT)
    if who and (granting := book.granting(who, item)):
        return _of_a_grant(book, who, granting, given)
    own = next((each for each in who.abilities if OWN + each.id == item), None) if who else None
    name = item.removeprefix(NAMED)
    bare = Ability(name=name) if who and name in who.named_abilities else None
    source = own or bare or (Ability.model_validate(shelved) if shelved else None)
    if not isinstance(given, dict):
        given = _first_draft(book, source) | {
            "gives": bool(own or bare or item == NEW),
            "shelves": not (own or bare),
        }
    return _of_an_ability(book, who, own, source.name if source and not source.effects else "", given)


def _first_draft(book: AbilityBook, source: Ability | None) -> Json:
    if source is None:
        return {"sentences": [{}]}
    found = None if source.effects else book.rows.recognise(source.name)
    effects = found.row.effects_for(found.particulars) if found else source.effects
    original = found.id if found else source.replaces
    return {
        "name": source.name,
        "title": None if source.effects else book.title(source.name),
        "text": source.text,
        "original": original,
        "replaces": bool(original),
        "sentences": [as_draft(each) for each in effects],
    }


def _of_a_grant(book: AbilityBook, who: Combatant, granting: Granting, given: object) -> AbilityEditor:
    first = {"sentences": [as_draft(each) for each in granting.effects] or [{}]}
    editor = _with_sentences(book, who, granting.name, given if isinstance(given, dict) else first)
    effects = [each.model_dump(mode="json") for each in _effects(editor)]
    return replace(editor, sets=None if editor.why_not else granting.sets(effects))


def _of_an_ability(
    book: AbilityBook, who: Combatant | None, own: Ability | None, went_by: str, given: Json
) -> AbilityEditor:
    """`went_by` is the name that gave it its sentences, if it had none of its own."""
    sent = Blanks(DRAFT, given, []).sent
    name, title, original = sent("name"), given.get("title"), book.rows.get(sent("original"))
    editor = replace(
        _with_sentences(book, who, _("Ability"), given),
        is_an_ability=True,
        name=title if isinstance(title, Text) else verbatim(name),
        text=sent("text"),
        original=(sent("original"), original.name) if original else None,
        replaces=bool(original and given.get("replaces")),
        bearer=who.label if who else "",
        gives=bool(who and given.get("gives")),
        shelves=bool(given.get("shelves") or not who),
    )
    if editor.why_not or not name.strip():
        return editor
    try:
        ability = _written(book, editor, name, went_by)
    except Malformed as malformed:
        return replace(editor, why_not=malformed.text)
    sets: Json | None = None
    if who and editor.gives:
        sets = {ABILITIES: _placed(who, own, ability)}
        if editor.replaces and not ability.effects:
            sets |= _renamed(book, who, went_by, ability.name)
    return replace(
        editor,
        listed=book.entry(ability),
        sets=sets,
        to_shelve=ability.model_dump(mode="json") if editor.shelves else None,
        why_not=None if editor.gives or editor.shelves else _("Choose where to save it."),
    )


def _with_sentences(book: AbilityBook, who: Combatant | None, title: Text, given: Json) -> AbilityEditor:
    """`remove` and `more` are the buttons just pressed."""
    blanks = Blanks(DRAFT, given, [])
    rows = [row for place, row in enumerate(blanks.rows("sentences")) if str(place) != blanks.sent("remove")]
    rows = [*rows, *[{}] * bool(blanks.sent("more"))][:MOST_EFFECTS]
    at_hand: Mapping[str, Words] = {"weapon": {each.id: each.label for each in who.items}} if who else {}
    sentences = [
        SentenceMenus(book, f"{DRAFT}.sentences.{place}", row, at_hand).sentence()
        for place, row in enumerate(rows)
    ]
    why_not = next((each.words for each in sentences if not each.effect), None)
    return AbilityEditor(title, sentences, len(rows) < MOST_EFFECTS, why_not)


def _effects(editor: AbilityEditor) -> list[Effect]:
    return [each.effect for each in editor.sentences if each.effect]


def _written(book: AbilityBook, editor: AbilityEditor, name: str, went_by: str) -> Ability:
    """One that says just what its name says, or its old name said, is left to its name's row."""
    fields: dict[str, Any] = {"name": name, "text": editor.text}
    said, effects = _said_by(book, name), _effects(editor)
    if said is None or effects not in (said, _said_by(book, went_by)):
        fields |= {
            "effects": effects,
            "replaces": editor.original[0] if editor.original and editor.replaces else None,
        }
    with labelling({}), validating():
        return book.model.model_validate(fields)


def _said_by(book: AbilityBook, name: str) -> list[Effect] | None:
    found = book.rows.recognise(name)
    return list(found.row.effects_for(found.particulars)) if found else None


def _renamed(book: AbilityBook, who: Combatant, old: str, new: str) -> Json:
    """The old name may stand bare on the sheet too, where it would go on applying."""
    meant = book.rows.recognise(old)
    names = [new if book.rows.recognise(each) == meant else each for each in who.named_abilities]
    is_changed = meant and meant != book.rows.recognise(new) and names != list(who.named_abilities)
    return {book.names_field: [*dict.fromkeys(names)]} if is_changed else {}


def _placed(who: Combatant, own: Ability | None, ability: Ability) -> list[Json]:
    sheet = ability.model_dump(mode="json")
    others = [
        sheet | {"id": each.id} if each is own else each.model_dump(mode="json") for each in who.abilities
    ]
    return others if own else [*others, sheet]
