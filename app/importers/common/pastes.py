"""What all pasted text has in common: Markdown, watermarks, and names that stand above their numbers."""

import re
import unicodedata

from app.importers.common.loose import SIGNS, label

# A PDF's buyer and order number.
WATERMARK = re.compile(r"^.{0,80}\(order #?\s?[0-9]+\).{0,20}$", re.IGNORECASE | re.MULTILINE)
BULLETS = "•·▪●\x84„@*-"
LONGEST_NAME = 6  # words
SMALL_WORD = 3  # letters


def tidied(text: str) -> tuple[str, list[str]]:
    """The text with plain signs and no emphasis or blank lines, and the watermarks that were in it."""
    text = unicodedata.normalize("NFC", text).translate(SIGNS).replace("**", "").replace("__", "")
    lines = (" ".join(line.split()).removeprefix("> ") for line in re.split(r"[\r\n\f]", text))
    text = "\n".join(line for line in lines if line.strip("-=_* "))
    return re.sub(r"\n+", "\n", WATERMARK.sub("", text)), WATERMARK.findall(text)


def has_no_case(text: str) -> bool:
    return text.isupper() or text.islower()


def name_among(lines: list[str], is_caseless: bool) -> int | None:
    """Which of the lines above a character's numbers is its name: the last that looks like a heading."""
    headings = [
        place
        for place, line in enumerate(lines)
        if _is_heading(line, is_caseless) and not (place and lines[place - 1].endswith((",", "/", ":")))
    ]
    marked = [place for place in headings if lines[place].startswith("#")]
    return max(marked or headings, default=None)


def as_name(line: str) -> str:
    name = label(line.strip("#*_:. "))
    return titled(name) if has_no_case(name) else name


def titled(name: str) -> str:
    return re.sub(r"(?<![\w'’])[^\W\d]", lambda first: first[0].upper(), name.lower())


def _is_heading(line: str, is_caseless: bool) -> bool:
    words = line.strip("#* ").split()
    is_short = 0 < len(words) <= LONGEST_NAME and any(map(str.isalpha, line))
    if not is_short or line.endswith((".", ",", ";")) or ":" in line or line.count("(") != line.count(")"):
        return False
    is_titled = not any(word[0].islower() for word in words if len(word) > SMALL_WORD)
    return line.startswith("#") or (
        line[0] not in "•·▪●\x84„-"
        and (is_caseless or is_titled or (len(words) <= 3 and words[0][0].isupper()))
    )
