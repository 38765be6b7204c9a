"""Jinja, less the general-purpose steps that took a third of the time of rendering."""

from collections.abc import Callable, MutableMapping
from html import escape
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, Environment, Undefined, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *arguments: object, **named: object) -> Any:
        """Jinja's own asks every function whether it wants the context, which none of ours does."""
        if named:
            named.pop("_loop_vars", None)
            named.pop("_block_vars", None)
        return function(*arguments, **named)


class _Compiler(CodeGenerator):
    """Each `{{ value }}` becomes one call, where Jinja makes three."""

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write("environment.as_html(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write(")")


class SharedCode(BytecodeCache):
    """Lets several environments compile a template once between them."""

    def __init__(self) -> None:
        self._compiled: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.code


class QuickEnvironment(Environment):
    """It escapes all but Markup, whatever a template says."""

    context_class = _Context
    code_generator_class = _Compiler
    finalize: Callable[[object], object]

    def as_html(self, value: object) -> str:
        if type(value) is Markup:
            return value
        if type(value) is Undefined:  # an inline `if` with no `else`
            return ""
        return escape(value if type(value) is str else str(self.finalize(value)))

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is searched at every import, and a plain dict is much quicker."""
        return {**self.globals, **(d or {})}
