"""Finds a forgotten return. Python allows it, and then fails somewhere else, or not at all."""
from __future__ import annotations

import ast

FORMULAS = (ast.Compare, ast.BinOp, ast.UnaryOp, ast.Name, ast.Attribute)


def is_formula(node: ast.expr) -> bool:
    """`hit and turn(ball)` is none, since it is there for its call."""
    return is_formula(node.values[-1]) if isinstance(node, ast.BoolOp) else isinstance(
        node, FORMULAS)


def last_statements(block: list[ast.stmt]) -> list[ast.stmt]:
    if block and isinstance(last := block[-1], ast.If):
        return last_statements(last.body) + last_statements(last.orelse)
    return block[-1:]


def unused_value(tree: ast.Module) -> tuple[int, str] | None:
    """Its line, and what to do about it."""
    for node in ast.walk(tree):
        if (isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare)
                and isinstance(node.value.ops[0], ast.Eq)):
            return node.lineno, ("This line compares, and does nothing with the answer. To set a "
                                 "value, write one =. To give the answer back, start with return.")
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name not in ("update", "bounce"):
            for last in last_statements(node.body):
                if isinstance(last, ast.Expr) and is_formula(last.value):
                    return last.lineno, ("This line works out a value, and does nothing with it. "
                                         f"To give it back from {node.name}, start with return.")
    return None
