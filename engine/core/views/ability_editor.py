"""The GM's editor of an ability or a power, as far as a draft has got, and what would save it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from engine.core.base.errors import Malformed, labelling, validating
from engine.core.base.model import Json
from engine.core.base.text import Text, _, verbatim
from engine.core.state.abilities.ability import MOST_EFFECTS, Ability
from engine.core.state.abilities.effect import Effect
from engine.core.state.abilities.vocabulary import Words
from engine.core.state.combatant import Combatant
from engine.core.state.items import Item
from engine.core.ui.abilities.blanks import Blanks, Sentence
from engine.core.ui.abilities.cards import CardDraft
from engine.core.ui.abilities.listing import ABILITIES, NAMED, OWN, AbilityBook, CardKind, ListedAbility
from engine.core.ui.abilities.sentence_menus import SentenceMenus, as_draft
from engine.core.ui.widgets import Shelf

# What all the editor's fields are under.
DRAFT = "_ability"
# The item of a new ability that is meant for a combatant. With none, it is meant for the library.
NEW = "new"


@dataclass(frozen=True)
class AbilityEditor:
    """An ability has `sentences`, and a power has a `card`."""

    title: Text
    sentences: list[Sentence]
    can_grow: bool
    why_not: Text | None = None
    # The fields for an `edit` of the bearer, and the ability to save in the library.
    sets: Json | None = None
    to_shelve: Json | None = None
    shelf: str = ABILITIES
    card: CardDraft | None = None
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
    book: AbilityBook,
    shelves: Mapping[str, Shelf],
    who: Combatant | None,
    item: str,
    shelved: Json | None,
    draft: Json,
) -> AbilityEditor:
    """`item` is something of `who`, unless it is `shelved`. The draft holds all, in case either is gone."""
    given = draft.get(DRAFT)
    if book.card and item.removeprefix(OWN).startswith(f"{book.card.shelf}/"):
        return _of_a_card(book, book.card, shelves[book.card.shelf], who, item, shelved, given)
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


def _of_a_card(
    book: AbilityBook,
    kind: CardKind,
    shelf: Shelf,
    who: Combatant | None,
    item: str,
    shelved: Json | None,
    given: object,
) -> AbilityEditor:
    carried: list[Item] = getattr(who, kind.shelf, [])
    own = next((each for each in carried if f"{OWN}{kind.shelf}/{each.id}" == item), None)
    source = own.model_dump(mode="json") if own else shelved
    if not isinstance(given, dict):
        head = {"name": source["name"], "text": source.get(kind.text_field)} if source else {}
        given = head | {"gives": bool(own), "shelves": not own}
    blanks = Blanks(DRAFT, given, [])
    card = kind.draw(blanks, source, partial(_sentences, book, who))
    editor = _with_head(
        AbilityEditor(kind.title, [], False, card.why_not, shelf=kind.shelf, card=card), who, given
    )
    if not (card.sheet and blanks.sent("name").strip()):
        return editor
    placed = _placed(carried, own, card.sheet) if own else shelf.carried_with(carried, card.sheet)
    return _saving(editor, {kind.shelf: placed}, card.sheet)


def _of_an_ability(
    book: AbilityBook, who: Combatant | None, own: Ability | None, went_by: str, given: Json
) -> AbilityEditor:
    """`went_by` is the name that gave it its sentences, if it had none of its own."""
    sent = Blanks(DRAFT, given, []).sent
    name, title, original = sent("name"), given.get("title"), book.rows.get(sent("original"))
    sentences = _sentences(book, who, Blanks(DRAFT, given, []))
    why_not = next((each.words for each in sentences if not each.effect), None)
    editor = replace(
        _with_head(
            AbilityEditor(_("Ability"), sentences, len(sentences) < MOST_EFFECTS, why_not), who, given
        ),
        name=title if isinstance(title, Text) else verbatim(name),
        original=(sent("original"), original.name) if original else None,
        replaces=bool(original and given.get("replaces")),
    )
    if editor.why_not or not name.strip():
        return editor
    try:
        ability = _written(book, editor, name, went_by)
    except Malformed as malformed:
        return replace(editor, why_not=malformed.text)
    sheet = ability.model_dump(mode="json")
    sets: Json = {ABILITIES: _placed(who.abilities if who else (), own, sheet)}
    if who and editor.replaces and not ability.effects:
        sets |= _renamed(book, who, went_by, ability.name)
    return _saving(replace(editor, listed=book.entry(ability)), sets, sheet)


def _with_head(editor: AbilityEditor, who: Combatant | None, given: Json) -> AbilityEditor:
    sent = Blanks(DRAFT, given, []).sent
    return replace(
        editor,
        name=verbatim(sent("name")),
        text=sent("text"),
        bearer=who.label if who else "",
        gives=bool(who and given.get("gives")),
        shelves=bool(given.get("shelves") or not who),
    )


def _saving(editor: AbilityEditor, sets: Json, sheet: Json) -> AbilityEditor:
    return replace(
        editor,
        sets=sets if editor.gives else None,
        to_shelve=sheet if editor.shelves else None,
        why_not=None if editor.gives or editor.shelves else _("Choose where to save it."),
    )


def _sentences(book: AbilityBook, who: Combatant | None, blanks: Blanks) -> list[Sentence]:
    at_hand: Mapping[str, Words] = {"weapon": {each.id: each.label for each in who.items}} if who else {}
    return [
        SentenceMenus(book, f"{blanks.at}.sentences.{place}", row, at_hand).sentence()
        for place, row in enumerate(blanks.rows_left("sentences", "remove", "more")[:MOST_EFFECTS])
    ]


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


def _placed(carried: Sequence[Item], own: Item | None, sheet: Json) -> list[Json]:
    others = [sheet | {"id": each.id} if each is own else each.model_dump(mode="json") for each in carried]
    return others if own else [*others, sheet]
