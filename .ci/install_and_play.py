"""Install Zonedeck outside the checkout, from a wheel and from a git URL, and play a round with each."""

import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.seats import ApiSeat  # noqa: E402
from tests.servers import Server  # noqa: E402


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments], check=True)


def play_a_round(folder, source):
    venv.create(folder / "venv", with_pip=True)
    pip(folder / "venv/bin/python", "install", "--constraint", ROOT / "constraints.txt", source)
    with (
        Server(folder, program=[folder / "venv/bin/zonedeck"], cwd=folder) as server,
        server.client() as client,
    ):
        for game in ("savage", "mutant"):
            gm = ApiSeat.new_room(client, game, sample=True)
            assert gm.request("POST", "/imports", content=b"?").status_code == 422
            view = gm.do("start")
            while view["round"] == 1:
                view = gm.answer(view["prompts"][0]["default"]) if view["prompts"] else gm.do("end_turn")
        page = client.get(
            f"/gm-link/{gm.code}?key={gm.token}", headers={"Accept-Language": "sv"}, follow_redirects=True
        )
        assert "Runda 2" in page.text
        assert client.get("/static/icons.svg").is_success
    print(f"Played a round from {source}")


with TemporaryDirectory() as scratch:
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    for name, source in [("wheel", next(Path(scratch).glob("*.whl"))), ("git", f"git+{ROOT.as_uri()}")]:
        play_a_round(Path(scratch) / name, source)
