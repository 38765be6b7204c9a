"""What an importer gives back."""

import re
from dataclasses import dataclass, field

from app.importers.common.loose import label
from engine.core.base.model import HIGHEST_COUNT, MAX_ITEMS, Json
from engine.core.base.spelling import key
from engine.core.base.text import Text, _

MOST_LISTED = 40
LONGEST_NAME = 80
MOST_WORDS = 6
NOTHING = ("", "none", "keine", "inga", "ingen", "nincs")
COUNTED = [
    re.compile(r"(?P<count>[0-9]{1,6}) ?[x×] (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) \(?[x×] ?(?P<count>[0-9]{1,6})\)?", re.IGNORECASE),
    # Before more words than one, a number may be a measure: "10 foot pole".
    re.compile(r"(?P<count>[1-9][0-9]{0,5}) (?P<name>[^\W\d]+)"),
]


@dataclass
class Found:
    """One character. `notes` say what was guessed, and `left_out` is what was not understood or not used."""

    sheet: Json
    notes: list[Text] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def add_gear(self, name: str, count: int | None = None, **more: int) -> None:
        """A count that no sheet can hold, as of coins, goes into the name."""
        gear, count = self.sheet.setdefault("gear", []), 1 if count is None else max(0, count)
        if count > HIGHEST_COUNT:
            name, count = f"{name[:70]} ×{count}", 1
        if key(name) and len(gear) < MAX_ITEMS:
            gear.append({"name": label(name), "count": count, **more})
        else:
            self.left_out.append(name)

    def add_written_gear(self, item: str) -> None:
        """Such as "rope", "2x torch" or "20 arrows". What reads like a sentence is left out."""
        item = item.strip(". ")
        if key(item) in NOTHING:
            return
        if len(item) > LONGEST_NAME or len(item.partition("(")[0].split()) > MOST_WORDS or ":" in item:
            self.left_out.append(item)
            return
        counted = next(filter(None, (each.fullmatch(item) for each in COUNTED)), None)
        name, count = (counted["name"], int(counted["count"])) if counted else (item, 1)
        self.add_gear(name.capitalize(), count)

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
