"""`python -m app.web.rendering.catalogs [CODE]` updates the translations from the source, or starts one."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.web.rendering.language import LOCALES

SOURCES = {"app": ("**.py", "python"), "engine": ("**.py", "python"), "templates": ("**.html", "jinja2")}


def extracted() -> Catalog:
    catalog = Catalog(project="Zonedeck", fuzzy=False)
    for folder, method in SOURCES.items():
        for _file, _line, key, _comments, context in extract_from_dir(LOCALES.parent / folder, [method]):
            catalog.add(key, context=context)
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source)


def update(path: Path, template: Catalog) -> None:
    catalog = read(path) if path.exists() else Catalog(path.stem, project="Zonedeck", fuzzy=False)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as target:
        write_po(target, catalog, width=0, no_location=True, sort_output=True, ignore_obsolete=True)


if __name__ == "__main__":
    sentences = extracted()
    for each in {*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in sys.argv[1:])}:
        update(each, sentences)
