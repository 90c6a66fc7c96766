"""Rewrites a script so that it tells of each statement as it runs, and of each part of a condition.
"""
from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from budget import call_of, statement_of

SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
         ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"}


class Path(NamedTuple):
    """ball.x or paddles[i].y"""

    text: str
    node: ast.expr


class Statement(NamedTuple):
    line: int
    last_line: int
    reads: list[Path]
    writes: list[Path]
    stale: frozenset[str]  # variables of loops that it is not in
    round_names: list[str]  # what the loops that it is in set at the start of a round


def is_path(node: ast.AST) -> bool:
    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, (ast.Name, ast.Constant)) and is_path(node.value)
    return is_path(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def paths_in(node: ast.AST, written: bool) -> Iterator[ast.expr]:
    if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)) and is_path(node):
        if isinstance(node.ctx, ast.Store) == written:
            yield node
    elif isinstance(node, ast.AugAssign) and is_path(node.target):
        yield node.target
        yield from paths_in(node.value, written)
    elif not isinstance(node, (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp,
                               ast.GeneratorExp)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            yield from paths_in(node.func.value, written)
        for child in ast.iter_child_nodes(node):
            yield from paths_in(child, written)


def variables_of(loop: ast.For) -> frozenset[str]:
    return frozenset(node.id for node in ast.walk(loop.target) if isinstance(node, ast.Name))


def names_of_round(loop: ast.For) -> list[str]:
    """Its variables, and one that its first line takes from a list: brick = bricks[i]"""
    first = loop.body[0]
    takes_item = isinstance(first, ast.Assign) and isinstance(first.value, ast.Subscript)
    return sorted(variables_of(loop)) + [
        target.id for target in getattr(first, "targets", ())
        if takes_item and isinstance(target, ast.Name)]


class Outline:
    def __init__(self, tree: ast.Module, source: str) -> None:
        self.lines = source.encode().split(b"\n")
        self.statements: list[Statement] = []
        self.parts: list[tuple[str, list[str]]] = []  # each with its signs, if it compares
        self.loops = [(range(node.lineno, (node.end_lineno or 0) + 1), names_of_round(node))
                      for node in ast.walk(tree) if isinstance(node, ast.For)]
        tree.body = self.told(tree.body, frozenset())

    def text_of(self, node: ast.expr) -> str:
        if node.lineno != node.end_lineno:
            return ast.unparse(node)
        return self.lines[node.lineno - 1][node.col_offset:node.end_col_offset].decode()

    def add(self, line: int, head: list[ast.expr] | list[ast.stmt], stale: frozenset[str]) -> int:
        reads, writes = ([Path(*each) for each in {
            self.text_of(path): path for node in head for path in paths_in(node, written)}.items()]
            for written in (False, True))
        names = [name for lines, each in reversed(self.loops) if line in lines for name in each]
        self.statements.append(
            Statement(line, head[-1].end_lineno or line, reads, writes, stale, names))
        return len(self.statements) - 1

    def told(self, block: list[ast.stmt], stale: frozenset[str]) -> list[ast.stmt]:
        return [each for node in block for each in self.told_statement(node, stale)]

    def told_statement(self, node: ast.stmt, stale: frozenset[str]) -> list[ast.stmt]:
        if isinstance(node, (ast.If, ast.While)):
            index = self.add(node.lineno, [node.test], stale)
            node.test = call_of("__answer__", node, call_of("__begin__", node, index),
                                self.told_condition(node.test))
        elif isinstance(node, ast.For):
            stale -= variables_of(node)
            index = self.add(node.lineno, [node.target, node.iter], stale)
            node.iter = call_of("__rounds__", node, call_of("__reach__", node, index), node.iter)
            node.body = self.told(node.body, stale)
            node.body[:0] = [statement_of(call_of("__begin__", node, index)),
                             statement_of(call_of("__end__", node))]
            node.orelse = self.told(node.orelse, stale)
            return [node]
        elif isinstance(node, ast.FunctionDef):
            loops = [variables_of(each) for each in ast.walk(node) if isinstance(each, ast.For)]
            stale = frozenset().union(*loops)
        elif isinstance(node, ast.Match):
            index = self.add(node.lineno, [node.subject], stale)
            node.subject = call_of("__rounds__", node, call_of("__begin__", node, index),
                                   node.subject)
        elif not hasattr(node, "body"):
            return self.told_simple(node, stale)
        for owner in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            for name in ("body", "orelse", "finalbody"):
                if hasattr(owner, name):
                    setattr(owner, name, self.told(getattr(owner, name), stale))
        return [node]

    def told_simple(self, node: ast.stmt, stale: frozenset[str]) -> list[ast.stmt]:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or isinstance(node, (ast.Global, ast.Nonlocal, ast.ImportFrom, ast.Pass)):
            return [node]
        index = self.add(node.lineno, [node], stale)
        return [statement_of(call_of("__begin__", node, index)), node,
                statement_of(call_of("__end__", node))]

    def told_condition(self, test: ast.expr) -> ast.expr:
        if isinstance(test, ast.BoolOp):
            test.values = [self.told_condition(part) for part in test.values]
            return test
        signs = [SIGNS[type(sign)] for sign in test.ops] if isinstance(test, ast.Compare) else []
        self.parts.append((self.text_of(test), signs))
        if isinstance(test, ast.Compare):
            test.left, *test.comparators = (call_of("__operand__", side, side)
                                            for side in (test.left, *test.comparators))
        return call_of("__part__", test, len(self.parts) - 1, test)
