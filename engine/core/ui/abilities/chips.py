"""The abilities that a roll's form offers to tap."""

from collections.abc import Iterable
from typing import Any

from engine.core.base.text import Text, _, verbatim
from engine.core.state.abilities.vocabulary import Vocabulary
from engine.core.state.occasion import Borne
from engine.core.ui.abilities.wording import gist
from engine.core.ui.form_builder import FormBuilder
from engine.core.ui.widgets import Option


def offer(form: FormBuilder[Any], vocabulary: Vocabulary, chips: Iterable[Borne]) -> None:
    """Add the field `use`, with one chip for each ability that this seat may know of."""
    labels: dict[str, Text] = {}
    notes: dict[str, list[Text]] = {}
    for grant in (each.grant for each in chips if form.seat.is_gm or not each.is_secret):
        labels[grant.id], note = grant.label, gist(vocabulary, grant.effect)
        if note not in notes.setdefault(grant.id, []):
            notes[grant.id].append(note)
    options = [Option(key, label, note=verbatim(notes[key])) for key, label in labels.items()]
    if not form.ticks("use", _("Abilities"), options):
        del form.values["use"]
