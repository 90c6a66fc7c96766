"""A script's text becomes its functions."""
from __future__ import annotations

import __future__
import ast
import io
import sys
import types
from collections.abc import Callable
from typing import Any

import budget
import library
import ponglab
import present
from present import Misuse
from state_guard import StateGuard

OLDEST_PYTHON = (3, 11)
MOST_SLIDERS = 16
PARAMETERS = ("", "ball, paddles, court, dt", "ball, paddle, normal", "paddle, ball, court, dt")
# collide is not among them: it may be a script's own helper, so it is looked at when it is called.


def refuse_newer_f_strings(source: str) -> None:
    """feature_version lets these through."""
    import tokenize
    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_END":
            open_quotes.pop()
        elif open_quotes and kind != "FSTRING_MIDDLE" and (
                kind == "COMMENT" or "\\" in token.string
                or kind == "NL" and len(open_quotes[0]) == 1
                or any(quote in token.string for quote in open_quotes)):
            raise SyntaxError("inside the braces of an f-string, use the other kind of quotes, and "
                              "no backslash or line break", (present.FILE, token.start[0], 0, ""))
        if kind == "FSTRING_START":
            open_quotes.append(token.string.lstrip("fFrR"))


def parse(source: str) -> ast.Module:
    """In the oldest Python's grammar, so that every Python takes the same scripts."""
    tree = ast.parse(source, present.FILE, feature_version=OLDEST_PYTHON)
    if sys.version_info[:2] > OLDEST_PYTHON and "{" in source:
        refuse_newer_f_strings(source)
    return tree


def import_early(tree: ast.AST) -> None:
    """A first import can take longer than a call may."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in (getattr(node, "module", None), *(alias.name for alias in node.names)):
                if name in library.MODULES:
                    library.module_named(name)


def asks_for_court(bounce: object) -> bool:
    return isinstance(bounce, types.FunctionType) and (
        bounce.__code__.co_argcount - len(bounce.__defaults__ or ()) == 4)


class Loaded:
    """One run of a script's top level, with its sliders at certain values."""

    def __init__(self, tree: ast.Module, sliders: dict[str, float],
                 hooks: dict[str, Callable[..., object]]) -> None:
        self.sliders = dict(sliders)
        self.builtins = library.builtins_with(self.slider) | hooks
        self.module = types.ModuleType("script")
        self.namespace = vars(self.module)
        self.namespace["__builtins__"] = self.builtins
        import_early(tree)
        budget.Meter().visit(tree)
        self.tree = ast.fix_missing_locations(tree)
        self.functions: list[Any] = []

    def run_top_level(self) -> None:
        # Annotations are never worked out, as Python 3.14 has it.
        code = compile(self.tree, present.FILE, "exec", __future__.annotations.compiler_flag, True)
        sys.modules["script"] = self.module  # dataclasses looks there
        exec(code, self.namespace)
        self.functions = [self.namespace.get(name) for name in present.NAMES]
        self.guard = StateGuard(self.namespace)

    def slider(self, name: object, default: float, low: float, high: float) -> float:
        if not isinstance(name, str) or not all(map(ponglab.is_number, (default, low, high))):
            raise TypeError('Write slider("name", default, low, high), with three numbers.')
        if name not in self.sliders:
            if present.function != present.TOP or len(self.sliders) == MOST_SLIDERS:
                raise Misuse(f"A script has at most {MOST_SLIDERS} sliders. Inside a function, "
                             "write a slider's name and its three numbers out in full.")
            self.sliders[name] = float(default)
            present.notes.append(present.note("slider", name, float(default), float(low),
                                              float(high), sys._getframe(1).f_lineno))
        return self.sliders[name]

    def wrong_signature(self) -> tuple[int, str] | None:
        for name, function, wanted in zip(present.NAMES, self.functions, PARAMETERS):
            if not isinstance(function, types.FunctionType) or (
                    name == "bounce" and asks_for_court(function)):
                continue
            code, count = function.__code__, wanted.count(",") + 1
            takes_any_more = code.co_flags & 4
            if (code.co_argcount - len(function.__defaults__ or ()) > count
                    or code.co_argcount < count and not takes_any_more):
                return code.co_firstlineno, (
                    f"Pong Lab calls {name} with {count} arguments, and this one takes "
                    f"{code.co_argcount}. Write: def {name}({wanted}):")
        return None
