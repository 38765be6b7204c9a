"""The `zonedeck` command."""

import gc
import io
import os
import socket
import sqlite3
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, NoReturn

import segno
import typer
import uvicorn
from pydantic import ValidationError
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.importers.jobs import room_of_any_size
from app.network import own_url, server_urls
from app.rooms.lobby import as_code, found_from
from app.rooms.seats import new_seat
from app.server import create_app, open_store
from app.settings import Settings, command
from app.storage import backups
from app.storage.database import CannotUpgrade
from app.storage.errors import Unavailable
from app.storage.store import Store
from app.web.http.guards import MOST_SOCKET_MESSAGE_BYTES
from app.web.rendering.render import warm_up
from app.web.shared.private_links import gm_link_path, host_link_path
from engine.core.base.errors import Rejection

cli = typer.Typer(
    help="A combat tracker for one table: the GM's laptop, the players' phones and a TV.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # its tracebacks could show a token
)

HostOption = Annotated[str | None, typer.Option(help="The address to listen on. By default, all of them.")]
PortOption = Annotated[int | None, typer.Option(help="The port to listen on. By default, 8000.")]
DataOption = Annotated[Path | None, typer.Option(help="Where rooms are kept. By default, your data folder.")]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Do not open the private link.")]
NoRateLimit = Annotated[bool, typer.Option("--no-rate-limit", help="For tests and benchmarks.")]


@cli.command()
def serve(
    host: HostOption = None,
    port: PortOption = None,
    data: DataOption = None,
    no_rate_limit: NoRateLimit = False,
    no_browser: NoBrowserOption = False,
) -> None:
    """Start the server."""
    settings = _settings(
        host=host,
        port=port,
        data=data,
        rate_limit=False if no_rate_limit else None,
        open_browser=False if no_browser else None,
    )
    listener = _listen(settings)
    store = _store(settings)
    _back_up_at_start(settings, store)
    app = create_app(settings, store)
    config = uvicorn.Config(
        app,
        loop=event_loop_for(sys.platform),
        log_level="warning",
        access_log=False,  # a GM's private link is an address
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        server_header=False,
        ws_max_size=MOST_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it doubles a connection's memory, and only changed parts are sent
        timeout_keep_alive=75,  # the next tap then needs no handshake
        timeout_graceful_shutdown=2,
    )
    private_link = own_url(settings) + host_link_path(app.state.host.key)
    _announce(settings, private_link)
    if settings.open_browser and sys.stdout.isatty():  # a service has nobody to show it to
        threading.Thread(target=_open, args=[private_link], daemon=True).start()
    # A search for cycles stops every table. New objects are searched often, in a blink, and the rest seldom.
    gc.freeze()
    gc.set_threshold(500, 50_000, 0)
    # The thread that stores a command waits this long for its turn, after every statement.
    sys.setswitchinterval(0.0005)
    threading.Thread(target=warm_up, daemon=True).start()
    uvicorn.Server(config).run([listener])


def event_loop_for(platform: str) -> str:
    """Windows' default loop stops listening when a client resets during accept (CPython issue 93821)."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


def _back_up_at_start(settings: Settings, store: Store) -> None:
    """A game night goes on without one."""
    try:
        if not store.is_shared and store.count_rooms():
            backups.back_up_automatically(settings.data, datetime.now())
    except (backups.BadBackup, OSError, Unavailable) as error:
        typer.echo(f"No backup was taken. {error}{_way_back(settings)}", err=True)


def _way_back(settings: Settings) -> str:
    newest = backups.automatic(settings.data)[:1]
    return "".join(
        f"\nIf it is damaged, `{command('restore')} {each}` brings back the newest backup." for each in newest
    )


@cli.command()
def rooms(data: DataOption = None) -> None:
    """List the rooms, the last played first."""
    found = _store(_settings(data=data)).rooms()
    for room in found:
        played = f"{room.played.astimezone():%Y-%m-%d %H:%M}"
        typer.echo(f"{room.code}  {room.game:8}  last played {played}  {room.title}".strip())
    if not found:
        typer.echo(f"There are no rooms yet. Run `{command('serve')}`, and create one on its front page.")


@cli.command()
def gm_link(code: str, host: HostOption = None, port: PortOption = None, data: DataOption = None) -> None:
    """Print a private link that makes whoever opens it the GM of a room."""
    settings = _settings(host=host, port=port, data=data)
    store = _store(settings)
    code = as_code(code)
    if code not in {room.code for room in store.rooms()}:
        _fail(f"There is no room {code}. `{command('rooms')}` lists them.")
    seat, token = new_seat("gm")
    store.save_seat(code, seat)
    typer.echo(server_urls(settings)[0] + gm_link_path(code, token))


@cli.command("import")
def import_room(
    file: Path, host: HostOption = None, port: PortOption = None, data: DataOption = None
) -> None:
    """Make a new room from an exported one of any size, and print its GM's private link."""
    settings = _settings(host=host, port=port, data=data)
    try:
        arrival = room_of_any_size(file.read_bytes())
        code, token = found_from(_store(settings), arrival)
    except OSError as error:
        _fail(f"Cannot read {file}: {error.strerror}.")
    except Rejection as rejection:
        _fail(str(rejection))
    typer.echo(server_urls(settings)[0] + gm_link_path(code, token))


@cli.command()
def backup(file: Path, data: DataOption = None) -> None:
    """Copy every room to a new file. The server may be running."""
    with _backups(data) as folder:
        backups.back_up(folder, file)
    typer.echo(f"Every room is now also in {file}.")


@cli.command()
def restore(file: Path, data: DataOption = None) -> None:
    """Replace every room with those of a backup. The server may be running."""
    with _backups(data) as folder:
        replaced = backups.restore(folder, file)
    typer.echo(f"The rooms of {file} are back.")
    if replaced:
        typer.echo(f"What they replaced is in {replaced.copy}.")
    if replaced and replaced.was_damaged:
        typer.echo("That was damaged. If the server is running, stop it and start it again.")


@contextmanager
def _backups(data: Path | None) -> Iterator[Path]:
    settings = _settings(data=data)
    if settings.database_url:
        _fail("These rooms are in PostgreSQL. Use pg_dump and pg_restore.")
    try:
        yield settings.data
    except (backups.BadBackup, CannotUpgrade, OSError, sqlite3.Error, DBAPIError) as error:
        _fail(str(error))


def _settings(**options: object) -> Settings:
    given = {name: value for name, value in options.items() if value is not None}
    try:
        return Settings(**given)  # type: ignore[arg-type]
    except ValidationError as invalid:
        _fail("\n".join(f"{error['loc'][0]}: {error['msg']}" for error in invalid.errors()))


def _store(settings: Settings) -> Store:
    try:
        store = open_store(settings)
        store.rooms()  # damage shows only when something is read
        return store
    except Unavailable as error:
        _fail(f"{error}{_way_back(settings)}")
    except ModuleNotFoundError:
        _fail("PostgreSQL needs an extra: pip install '.[postgres]', in Zonedeck's folder.")
    except ArgumentError:
        _fail("ZONEDECK_DATABASE_URL cannot be read. It looks like postgresql://user@host/database.")
    except DBAPIError as error:
        if settings.database_url:
            _fail(
                f"Cannot use PostgreSQL. Check that it is running, and ZONEDECK_DATABASE_URL.\n{error.orig}"
            )
        _fail(f"Cannot open the rooms in {settings.data}: {error.orig}.{_way_back(settings)}")
    except CannotUpgrade as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Cannot keep rooms in {settings.data}: {error.strerror}. Choose another folder with --data.")


def _listen(settings: Settings) -> socket.socket:
    """Take the port first, so that an address is announced only if it is ours."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        _fail(
            f"Cannot listen on {settings.host} port {settings.port}: {error.strerror}.\n"
            "Zonedeck may be running already. If not, choose another port with --port."
        )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(settings: Settings, private_link: str) -> None:
    best, *others = server_urls(settings)
    if sys.stdout.isatty() or sys.stdout.encoding.lower() == "utf-8":  # a Windows log file has no block signs
        code = io.StringIO()
        segno.make_qr(best).terminal(code, compact=True, border=2)
        typer.echo(code.getvalue())
    place = "PostgreSQL" if settings.database_url else settings.data
    typer.echo(f"Zonedeck is at {best}")
    for other in others:
        typer.echo(f"         or at {other}")
    typer.echo(f"Your private link, which opens every room: {private_link}")
    typer.echo(f"Rooms are kept in {place}. Ctrl+C stops the server, and loses nothing.")


def _open(link: str) -> None:
    """Over SSH, the browser would be a text one that takes over this terminal."""
    if "SSH_CONNECTION" not in os.environ:
        webbrowser.open(link)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


if __name__ == "__main__":
    cli()
