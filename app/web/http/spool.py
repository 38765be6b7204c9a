"""A request's body waits for its turn on the disk, so that only one is ever in memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, cast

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
