"""A rehearsal's figures, streamed to the GM's page as they grow. Closing the stream cancels it."""

import json
from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from app.rooms.forecasts import rehearsals
from app.rooms.forecasts.dice_jobs import FIGHTS
from app.web.http import access
from app.web.push import live_page
from app.web.rendering.language import language_of
from app.web.rendering.render import Part
from engine.core.base.errors import Rejection
from engine.core.odds.rehearsal import STALEMATES

router = APIRouter()


@router.get("/gm/{code}/rehearsal")
async def rehearse(request: Request, code: str) -> Response:
    room, gm = await live_page.seated(request, code, "gm")

    def event(part: str, **shown: object) -> str:
        html = Part(f"gm/{part}.html", **shown).render(language_of(request))
        return f"event: {part}\ndata: {json.dumps(html)}\n\n"

    async def events() -> AsyncIterator[str]:
        try:
            staged = await rehearsals.stage(room, gm, request.query_params.getlist("foes"))
            yield event("line_up", foes=staged.foes, most=rehearsals.MOST_COMBATANTS)
            told = {"tactics": room.game.tactics, "fights": FIGHTS, "reasons": STALEMATES}
            async with aclosing(access.host_of(request).rehearsals.run(staged)) as forecasts:
                async for forecast in forecasts:
                    yield event("forecast", forecast=forecast, names=staged.names, foes=staged.foes, **told)
        except Rejection as rejection:
            yield event("forecast", why_not=rejection.text)

    return StreamingResponse(events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
