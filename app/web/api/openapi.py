"""The OpenAPI document. Routes read their own bodies, so the models are put into it here."""

from functools import cache

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from app.rooms.commands.models import ROOM_COMMANDS, Envelope
from engine.core.base.model import Json
from engine.games import GAMES

REFERENCE = "#/components/schemas/{model}"


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Problem


def takes(model: type[BaseModel], token: bool = True) -> Json:
    return _body(model.model_json_schema()) | ({} if token else {"security": []})


def _body(schema: Json) -> Json:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


ERRORS: dict[int | str, Json] = {"4XX": {"model": Error, "description": "Turned down. Nothing has changed."}}
COMMAND = _body({"$ref": REFERENCE.format(model="Command")}) | {
    "parameters": [{"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}}]
}


def describe_commands(app: FastAPI) -> None:
    """Add every game's commands to the app's document, when that is first asked for."""
    routes_alone = app.openapi

    @cache
    def document() -> Json:
        whole = routes_alone()
        whole["components"]["schemas"] |= _command_schemas()
        whole["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return whole | {"security": [{"token": []}]}

    app.openapi = document  # type: ignore[method-assign]


def _command_schemas() -> Json:
    commands: list[type[BaseModel]] = [*ROOM_COMMANDS.values()]
    commands += dict.fromkeys(command for game in GAMES.values() for command in game.commands.values())
    references, found = models_json_schema(
        [(each, "validation") for each in commands], ref_template=REFERENCE
    )
    schemas: Json = found["$defs"]
    for reference in references.values():
        command = schemas[reference["$ref"].rpartition("/")[2]]
        command["properties"] |= Envelope.model_json_schema()["properties"]
        command["required"] = ["do", *command.get("required", [])]
    return schemas | {"Command": {"anyOf": list(references.values())}}
