"""Set Zonedeck up in .venv and run it. Needs nothing but Python 3.11 or newer.

python run.py [OPTIONS]         start the server; the options are those of `zonedeck serve`
python run.py test [OPTIONS]    run every test, in a browser too; the options are pytest's
python run.py lint              check formatting, types, import directions and dependencies
python run.py bench [NAMES]     measure speed and memory
python run.py rooms             list the rooms
python run.py gm-link CODE      print a private link to a room's GM page
python run.py backup FILE       copy every room to a new file
python run.py restore FILE      replace every room with those of a backup
"""

from __future__ import annotations  # so that an older Python gets as far as being told so

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
CONSTRAINTS = "constraints.txt"  # the versions that were tested
OLDEST_PYTHON = (3, 11)


def call(program: str, *arguments: str, cwd: Path | None = ROOT) -> None:
    """Run one of the environment's programs, and stop here if it fails."""
    process = subprocess.Popen([PROGRAMS / program, *arguments], cwd=cwd)
    signal.signal(signal.SIGTERM, lambda *_details: process.terminate())
    while process.returncode is None:
        with suppress(KeyboardInterrupt):  # Ctrl+C reaches the program too: let it finish in its own way
            process.wait()
    if process.returncode:
        sys.exit(process.returncode)


def install(extra: str = "") -> None:
    """Install the project, unless it already is: a game night may have no internet."""
    inputs = [ROOT / "pyproject.toml", ROOT / CONSTRAINTS, *sorted((ROOT / "alembic").rglob("*.py"))]
    wanted = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / f"installed-{extra or 'server'}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Zonedeck into .venv. This takes a minute, and only once.", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(VENV, with_pip=True)
    project = f".[{extra}]" if extra else "."
    quietly = ["--quiet", "--disable-pip-version-check"]
    call("python", "-m", "pip", "install", *quietly, "--constraint", CONSTRAINTS, "--editable", project)
    stamp.write_text(wanted)


def test(options: list[str]) -> None:
    install("test")
    if not shutil.which("chromium"):
        call("playwright", "install", "chromium")
    call("pytest", "--numprocesses=auto", "--maxprocesses=4", *options)


def bench(names: list[str]) -> None:
    install("test")
    call("python", "-m", "benchmarks", *names)


def lint() -> None:
    install("lint")
    install("test")  # deptry asks each package which modules it has
    call("ruff", "check", ".")
    call("ruff", "format", "--check", ".")
    call("mypy", "--strict")
    call("lint-imports")
    call("deptry", "app", "engine", "alembic")
    # These need not import every dependency (DEP002), and may import those of the tests (DEP004).
    call("deptry", "tests", "art", "benchmarks", "docs", ".ci", "--exclude=^$", "--ignore=DEP002,DEP004")


def zonedeck(arguments: list[str]) -> None:
    install()
    os.environ["ZONEDECK_STARTED_AS"] = "python run.py"  # for messages that name a command
    names_a_command = arguments and not arguments[0].startswith("-")
    call("zonedeck", *(arguments if names_a_command else ["serve", *arguments]), cwd=None)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Zonedeck needs Python 3.11 or newer: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments[:1] == ["bench"]:
        bench(arguments[1:])
    elif arguments == ["lint"]:
        lint()
    else:
        zonedeck(arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
