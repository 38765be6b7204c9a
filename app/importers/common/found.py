"""What an importer gives back."""

from dataclasses import dataclass, field

from engine.core.base.model import Json
from engine.core.base.text import Text, _

MOST_LISTED = 40


@dataclass
class Found:
    """One character. `notes` say what was guessed, and `left_out` is what was not understood or not used."""

    sheet: Json
    notes: list[Text] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def all_notes(self) -> list[Text]:
        rest = [
            " ".join(each.split())[:160]
            for each in dict.fromkeys(self.left_out)
            if any(map(str.isalnum, each))
        ]
        more = [_("{n} more", n=len(rest) - MOST_LISTED)] if len(rest) > MOST_LISTED else []
        listed = " · ".join(rest[:MOST_LISTED])
        return [
            *self.notes[:MOST_LISTED],
            *([_("Not used: {things}", things=[listed, *more])] if rest else []),
        ]
