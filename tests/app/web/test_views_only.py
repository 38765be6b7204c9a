"""The web layer is given views, so a secret cannot reach a page through a slip there."""

import ast
from pathlib import Path

import app.web

WEB = Path(app.web.__file__).parent
# Every way from a room, or from an archive of one, to its state.
STATE = {"saved", "snapshot", "head", "scene", "_saved", "_snapshot", "_home"}


def test_the_web_layer_never_reads_the_state():
    reads = [
        f"{path.relative_to(WEB)}:{node.lineno} reads .{node.attr}"
        for path in WEB.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in STATE
    ]
    assert not reads, "Ask a Viewpoint instead."
