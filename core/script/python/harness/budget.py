"""How much one call may do. Steps are counted by calls that are written into the syntax tree, so
the count is the same in every Python, and no `except` can turn it off.
"""
from __future__ import annotations

import ast
import itertools
import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from typing import Any, TypeVar

import present

MOST_STEPS = 100_000  # rounds of loops, and calls of functions
MOST_ITEMS = 1_000_000  # in a list or a text that * makes
MOST_BITS = 100_000  # in a whole number that ** makes

Item = TypeVar("Item")
Node = TypeVar("Node", bound=ast.AST)

steps: Iterator[bool] = itertools.repeat(True)
spent_at: list[int] = []  # the script's lines that were running when the budget ran out


class OverBudget(BaseException):
    pass


def run_out() -> bool:
    frame: Any = None if spent_at else sys._getframe()
    while frame:
        if frame.f_code.co_filename == present.FILE:
            spent_at.append(frame.f_lineno)
        frame = frame.f_back
    raise OverBudget


NO_MORE = iter(run_out, None)


def renew(builtins: dict[str, Any]) -> Iterator[bool]:
    """The result's length hint is the number of steps that are left."""
    global steps
    left = itertools.repeat(True, MOST_STEPS)
    steps = itertools.chain(left, NO_MORE)
    builtins["__step__"] = steps.__next__
    return left


def counted(items: Iterable[Item]) -> Iterator[Item]:
    return itertools.compress(items, steps)


def counting(make: Callable[..., Iterable[Item]]) -> Callable[..., Iterator[Item]]:
    return lambda *arguments, **named: counted(make(*arguments, **named))


class LongRange:
    """A range that max() or list() would go through with no line of the script running."""

    def __init__(self, whole: range) -> None:
        self.whole = whole

    def __iter__(self) -> Iterator[int]:
        return counted(self.whole)

    def __reversed__(self) -> Iterator[int]:
        return counted(reversed(self.whole))

    def __len__(self) -> int:
        return len(self.whole)

    def __getitem__(self, index: int) -> int:
        return self.whole[index]

    def __contains__(self, value: object) -> bool:
        return value in self.whole if isinstance(value, int) else value in list(self)

    def __repr__(self) -> str:
        return repr(self.whole)


def counted_range(*bounds: int) -> range | LongRange:
    whole = range(*bounds)
    return LongRange(whole) if whole[MOST_STEPS:] else whole


def counted_sum(items: Iterable[Any], /, start: Any = 0) -> Any:
    """From left to right. Python's own sum rounds floats in one way before 3.12, and then another.
    """
    for item in counted(items):
        start = start + item
    return start


def repeated(left: Any, right: Any) -> Any:
    for items, times in ((left, right), (right, left)):
        if isinstance(items, Sized) and isinstance(times, int) and len(items) * times > MOST_ITEMS:
            raise MemoryError
    return left * right


def call_of(name: str, place: ast.AST, *arguments: ast.expr | int) -> ast.expr:
    values = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), values, []), place)


def statement_of(value: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(value), value)


def is_sequence(node: ast.expr) -> bool:
    return isinstance(node, (ast.List, ast.Tuple, ast.JoinedStr)) or (
        isinstance(node, ast.Constant) and isinstance(node.value, (str, bytes)))


class Meter(ast.NodeTransformer):
    def visit(self, node: Node) -> Node | ast.expr:
        self.generic_visit(node)
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            after_docstring = isinstance(node, ast.FunctionDef) and bool(ast.get_docstring(node))
            node.body.insert(after_docstring, statement_of(call_of("__step__", node)))
        elif isinstance(node, ast.Lambda):
            both = ast.BoolOp(ast.And(), [call_of("__step__", node), node.body])
            node.body = ast.copy_location(both, node)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, call_of("__step__", node.iter))
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Pow):
            node.value = call_of("__exponent__", node, node.value)
        elif isinstance(node, ast.BinOp):
            if isinstance(node.op, ast.Pow):
                return call_of("__power__", node, node.left, node.right)
            if isinstance(node.op, ast.Mult) and any(map(is_sequence, (node.left, node.right))):
                return call_of("__repeated__", node, node.left, node.right)
        return node


def line_of_loop(tree: ast.AST) -> int:
    """The budget may run out in a function that an endless `while` calls."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    for line in spent_at:
        for loop in reversed(loops):
            if loop.lineno <= line <= (loop.end_lineno or 0):
                return loop.lineno
    return spent_at[0]
