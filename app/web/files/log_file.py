"""The file worker's job of writing out a room's log, in the reader's language."""

from pathlib import Path

from sqlalchemy import URL

from app.rooms.files.exports import whole_log
from app.rooms.files.markdown import as_markdown
from app.storage.bulk.archive import open_archive
from app.web.rendering.language import language


def write_log(path: Path, database: URL, code: str, title: str, language_code: str, is_public: bool) -> None:
    with open_archive(database) as archive, path.open("w", encoding="utf-8", newline="\n") as file:
        entries = whole_log(archive, code, is_public)
        file.writelines(as_markdown(title, entries, language(language_code).translations))
