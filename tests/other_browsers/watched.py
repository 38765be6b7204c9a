"""`zonedeck` with seeded dice, and with watch.js on every page: WebDriver cannot read a browser's console."""

from pathlib import Path

import pytest
from fastapi.staticfiles import StaticFiles
from jinja2 import FileSystemLoader

from app import cli
from tests.seeded import seed_the_dice


def watch_the_pages(patch):
    create_app, get_source = cli.create_app, FileSystemLoader.get_source

    def serving_the_script(*arguments):
        app = create_app(*arguments)
        app.mount("/tests", StaticFiles(directory=Path(__file__).parent))
        return app

    def loading_the_script(*arguments):
        source, *rest = get_source(*arguments)
        return source.replace("<head>", '<head><script src="/tests/watch.js"></script>'), *rest

    patch.setattr(cli, "create_app", serving_the_script)
    patch.setattr(FileSystemLoader, "get_source", loading_the_script)


if __name__ == "__main__":
    seed_the_dice(pytest.MonkeyPatch())
    watch_the_pages(pytest.MonkeyPatch())
    cli.cli()
