"""Files give a mutation's name alone, which is enough for a built-in one."""

from app.importers.common.found import Found
from engine.core.base.text import _
from engine.mutant.abilities.mutations import mutation_meant_by


def note_unknown_mutations(found: Found) -> None:
    if not all(mutation_meant_by(each["name"]) for each in found.sheet["mutations"]):
        found.notes.append(_("The file does not say what the mutations do. Fill that in on the sheet."))
