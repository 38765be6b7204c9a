"""A request's body waits for its turn on the disk, so that only one is ever in memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, cast

import anyio
from starlette.datastructures import UploadFile
from starlette.requests import Request

from app.web.http.guards import MEGABYTE


@asynccontextmanager
async def spooled(request: Request) -> AsyncIterator[UploadFile]:
    upload = UploadFile(cast(BinaryIO, SpooledTemporaryFile(max_size=MEGABYTE)), size=0)  # noqa: SIM115
    try:
        async for chunk in request.stream():
            await upload.write(chunk)
        await upload.seek(0)
        yield upload
    finally:
        await upload.close()  # on a thread, as deleting a large file takes a while


@asynccontextmanager
async def on_the_disk(request: Request) -> AsyncIterator[Path]:
    """For a worker to read by itself."""
    async with anyio.TemporaryDirectory(prefix="zonedeck-", ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "upload"
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in request.stream():
                await file.write(chunk)
        yield path
