"""A request's body waits for its turn on the disk, so that only one is ever in memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryDirectory
from typing import BinaryIO, cast

import anyio
from starlette.datastructures import UploadFile
from starlette.requests import Request

from app.web.http.guards import MEGABYTE


@asynccontextmanager
async def spooled(request: Request) -> AsyncIterator[UploadFile]:
    with SpooledTemporaryFile(max_size=MEGABYTE) as file:
        upload = UploadFile(cast(BinaryIO, file), size=0)
        async for chunk in request.stream():
            await upload.write(chunk)
        await upload.seek(0)
        yield upload


@asynccontextmanager
async def on_the_disk(request: Request) -> AsyncIterator[Path]:
    """For a worker to read by itself."""
    with TemporaryDirectory(prefix="zonedeck-", ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "upload"
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in request.stream():
                await file.write(chunk)
        yield path
