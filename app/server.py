"""The web application, put together."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from anyio import to_thread
from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.rooms.lobby import Lobby
from app.settings import Settings
from app.storage.bulk.deleting import sweep
from app.storage.database import open_database, open_postgresql
from app.storage.errors import Unavailable
from app.storage.store import Store
from app.web import pages
from app.web.api import file_routes as api_files
from app.web.api import routes as api
from app.web.api.openapi import describe_commands
from app.web.http import access
from app.web.http.errors import Fault, NoSuchPage, WrongMethod, status_of
from app.web.http.guards import Guards
from app.web.http.rates import Rates
from app.web.push import live_page
from engine.core.base.errors import Malformed, Rejection
from engine.core.base.text import _

STATIC = Path(__file__).parent.parent / "static"
SETTLE_EVERY = 1  # seconds


def open_store(settings: Settings) -> Store:
    url = settings.database_url
    return Store(open_postgresql(url.get_secret_value()) if url else open_database(settings.data))


def create_app(settings: Settings, store: Store | None = None) -> FastAPI:
    store = store or open_store(settings)
    lobby = Lobby(store)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        with suppress(Unavailable):
            await asyncio.to_thread(sweep, store)
        async with lobby.listening():
            settling = asyncio.create_task(_keep_settling(store))
            yield
            settling.cancel()
        store.close()

    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(
        title="Zonedeck", version=version("zonedeck"), docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.host = access.Host(settings, lobby, Rates(settings.rate_limit), secrets.token_urlsafe(32))
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=5)
    app.add_middleware(Guards, refuse=_refuse, settings=settings)
    for failure in (Rejection, ClientDisconnect, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(failure, _handle)  # type: ignore[arg-type]

    app.add_api_route("/healthz", _healthy, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC), name="static")
    app.include_router(api.router)
    app.include_router(api_files.router)
    app.include_router(pages.router, include_in_schema=False)
    describe_commands(app)
    return app


async def _keep_settling(store: Store) -> None:
    """A closed terminal or a flat battery gives no time to do it at the end."""
    settled = None
    while True:
        if settled != store.transactions:
            settled = store.transactions
            await to_thread.run_sync(store.settle)  # not on asyncio's threads, which commit
        await asyncio.sleep(SETTLE_EVERY)


async def _healthy(request: Request) -> Response:
    try:
        await asyncio.to_thread(access.host_of(request).lobby.store.check_health)
    except Unavailable as trouble:
        return JSONResponse({"status": trouble.code, "message": str(trouble)}, status_of(trouble))
    return JSONResponse({"status": "ok"})


async def _handle(conn: Request | WebSocket, error: Exception) -> Response | None:
    if isinstance(conn, WebSocket):
        await conn.close()
        return None
    return _refuse(conn, _as_rejection(error))


def _refuse(request: Request, rejection: Rejection) -> Response:
    if request.url.path.startswith(f"{api.router.prefix}/"):
        return api.error_response(rejection)
    if "text/html" not in request.headers.get("accept", "text/html") and request.method == "POST":
        return live_page.refusal(request, rejection)  # a page's script shows it in a toast
    return pages.error_page(request, status_of(rejection), rejection.text)


def _as_rejection(error: Exception) -> Rejection:
    match error:
        case Rejection():
            return error
        case HTTPException(__cause__=Rejection() as cause):  # raised while FastAPI was reading a form
            return cause
        case HTTPException(status_code=404):
            return NoSuchPage(_("There is nothing at this address."))
        case HTTPException(status_code=405):
            return WrongMethod(_("This address does not take that kind of request."))
        case HTTPException() | RequestValidationError():
            return Malformed(_("The server could not read that. Reload the page, and try again."))
    return Fault(
        _("Something went wrong in Zonedeck. The fight is safe, and the server's log has the details.")
    )
