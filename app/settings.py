"""What a host can set, by a command-line option or a ZONEDECK_ environment variable."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ZONEDECK_", env_ignore_empty=True)

    host: str = "0.0.0.0"  # phones must reach it
    port: int = Field(default=8000, ge=1, le=65535)
    data: Path = user_data_path("zonedeck", appauthor=False)
    database_url: SecretStr | None = None
    create_password: SecretStr | None = None
    rate_limit: bool = True
    open_browser: bool = True
    public_url: str | None = None
    trusted_proxies: list[str] = []


def command(name: str) -> str:
    """What the host would type. After `python run.py` alone, no `zonedeck` is on the path."""
    return f"{os.environ.get('ZONEDECK_STARTED_AS', 'zonedeck')} {name}"
