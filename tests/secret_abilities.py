"""Abilities drawn at random from a game's own words, each with a name and a text that no player may read."""

from engine.core.ui.abilities.sentence_menus import SentenceMenus

# A token shows its Size, whatever has made it so.
IN_PLAIN_SIGHT = {"size"}


def random_effect(book, picker, point):
    """As a GM might pick it from the menus. Each choice brings out the next menus."""
    draft = {"on": point, "made_for": point}
    for name in ("choice", "reach", "when.0.tag"):
        phrases = SentenceMenus(book, "at", draft, {}).sentence().phrases
        sections = [
            s for phrase in phrases for e in phrase.blanks if e.name == f"at.{name}" for s in e.sections
        ]
        options = [value for section in sections for value in section.options if not value.endswith(":")]
        if options and name != "when.0.tag":
            draft[name] = picker.choice(options)
        elif options and picker.random() < 0.3:
            draft["when"] = [{"tag": picker.choice(options)}]
    return SentenceMenus(book, "at", draft, {}).sentence().effect


def secret_abilities(game, picker, *, untapped=False):
    """The `untapped` are all chips, and so leave no trace in play while nobody asks for them."""
    if not (book := game.abilities):
        return []
    words = book.vocabulary
    events = [key for key, each in words.points.items() if each.is_an_event]
    unseen = [key for key in words.points if key not in IN_PLAIN_SIGHT]
    points = [*words.tapped_points * 3, *(events if untapped else unseen)]
    effects = [random_effect(book, picker, picker.choice(points)) for _effect in range(8)]
    written = [
        {"name": f"Secret {number}", "effects": [each.model_dump() | {"is_judged": untapped or number < 2}]}
        for number, each in enumerate(effects)
    ]
    idle = [key for key in book.rows if book.rows.handling(key) != "applied"]
    rows = [] if untapped and not idle else picker.choices(idle if untapped else list(book.rows), k=3)
    named = [{"name": name} for name in ["Secret by hand", *rows]]
    return [each | {"text": "Secret"} for each in [*written, *named]]
