"""Scratch databases on the PostgreSQL server that ZONEDECK_TEST_POSTGRES names. .ci/run starts one."""

import os
import secrets
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import make_url

POSTGRES = os.environ.get("ZONEDECK_TEST_POSTGRES")

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
only_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@contextmanager
def scratch_database():
    name = f"zonedeck_{secrets.token_hex(6)}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        yield None
        return
    if not POSTGRES:
        pytest.skip("ZONEDECK_TEST_POSTGRES names no PostgreSQL server")
    with scratch_database() as url:
        yield url
