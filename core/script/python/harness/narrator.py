"""Watches a second, instrumented run of a call, and writes down the lines that ran.

A call is a pure function, so this run does just what the first did. Looking at a value runs none of
the script's code.
"""
from __future__ import annotations

import ast
import sys
import types
from collections.abc import Callable
from typing import Any

import present
from outline import Outline, Path, Statement
from ponglab import Given, Memory, Paddle, Vec

MOST_STEPS = 600  # maxListedSteps
MISSING = object()


def fields_of(value: object) -> dict[str, object]:
    if type(value) is Vec:
        return {"x": value.x, "y": value.y}
    if isinstance(value, tuple):
        return dict(zip(getattr(type(value), "_fields", ()), value))
    return vars(value) if type(value).__dictoffset__ else {}


def shown(value: Any, depth: int = 0) -> str:
    if type(value) is float:
        return f"{value + 0.0:.7g}"
    if value is None or type(value) in (bool, int, str):
        return "a huge number" if type(value) is int and abs(value) > 1e60 else repr(value)[:60]
    if type(value) is Vec:
        return f"({shown(value.x)}, {shown(value.y)})"
    if type(value) is Paddle:
        return f"{vars(value)['side']} paddle"
    if depth == 0 and type(value) in (list, tuple) and len(value) <= 4:
        items = ", ".join(shown(item, 1) for item in value)
        return f"[{items}]" if type(value) is list else f"({items})"
    fields = value if type(value) is dict else {} if isinstance(value, Given) else fields_of(value)
    if depth == 0 and 0 < len(fields) <= 4:
        return "{" + ", ".join(f"{key if type(key) is str else shown(key, 1)}: {shown(item, 1)}"
                               for key, item in fields.items()) + "}"
    return type(value).__name__


def value_at(node: ast.expr, frame: types.FrameType) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        is_local = node.id in frame.f_code.co_varnames
        return frame.f_locals.get(node.id, MISSING if is_local
                                  else frame.f_globals.get(node.id, MISSING))
    assert isinstance(node, (ast.Attribute, ast.Subscript))
    owner = value_at(node.value, frame)
    key = node.attr if isinstance(node, ast.Attribute) else value_at(node.slice, frame)
    if type(key) not in (int, str):
        return MISSING
    if type(owner) is Memory:
        return owner.get(key, MISSING)
    if isinstance(node, ast.Attribute):
        return fields_of(owner).get(key, MISSING)
    if type(owner) in (list, tuple):
        return owner[key] if type(key) is int and -len(owner) <= key < len(owner) else MISSING
    return owner.get(key, MISSING) if type(owner) is dict else MISSING


def notes_on(kind: str, paths: list[Path], frame: types.FrameType) -> list[str]:
    values = [(path.text, value_at(path.node, frame)) for path in paths if path.text != "_"]
    return [present.note(kind, text, shown(value)) for text, value in values
            if value is not MISSING and not callable(value) and text != "paddles"
            and type(value).__name__ not in ("Ball", "Court", "Memory", "FixedModule")]


class Record:
    def __init__(self, statement: Statement, paddle: int, motion: dict[str, float]) -> None:
        self.statement = statement
        self.paddle = paddle
        self.motion = dict(motion)  # the ball's, after the line
        self.answer = ""
        self.moved = self.turned = False
        self.operands: list[str] = []  # of the comparison that is being made
        self.notes: list[str] = []


class Narrator:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.start({}, [], lambda line: None)

    def start(self, ball: dict[str, Any], paddles: list[Paddle],
              on_line: Callable[[int], None]) -> None:
        self.motion = {name: ball.get(name, 0.0) for name in ("x", "y", "vx", "vy")}
        self.paddles = paddles
        self.on_line = on_line
        self.records: list[Record] = []
        self.running: dict[int, Record] = {}  # by the id of its frame
        self.unlisted = 0

    def hooks(self) -> dict[str, Callable[..., object]]:
        return {"__begin__": self.begin, "__end__": self.end, "__answer__": self.answer,
                "__operand__": self.operand, "__part__": self.part, "__reach__": self.reach,
                "__rounds__": lambda _, value: value}

    def record_now(self) -> Record | None:
        """That of the line which has called the caller, or has led to it."""
        frame: Any = None if self.unlisted else sys._getframe(2)
        while frame and frame.f_code.co_filename != present.FILE:
            frame = frame.f_back
        return self.running.get(id(frame))

    def paddle_in(self, statement: Statement, frame: types.FrameType) -> int:
        nodes = [part for path in statement.reads for part in ast.walk(path.node)
                 if isinstance(part, (ast.Name, ast.Subscript))]
        named = [value_at(node, frame) for node in nodes]
        at_hand = [value for name, value in frame.f_locals.items() if name not in statement.stale]
        return next((index for value in named + at_hand
                     for index, paddle in enumerate(self.paddles) if value is paddle), -1)

    def reach(self, index: int) -> None:
        self.on_line(self.outline.statements[index].line)

    def begin(self, index: int) -> None:
        statement = self.outline.statements[index]
        self.on_line(statement.line)
        if len(self.records) == MOST_STEPS:
            self.unlisted += 1
            return
        frame = sys._getframe(1)
        record = self.running[id(frame)] = Record(statement, self.paddle_in(statement, frame),
                                                  self.motion)
        record.notes += notes_on("read", statement.reads, frame)
        self.records.append(record)

    def end(self) -> None:
        if record := self.record_now():
            record.notes += notes_on("written", record.statement.writes, sys._getframe(1))

    def operand(self, value: object) -> object:
        if record := self.record_now():
            record.operands.append(shown(value))
        return value

    def part(self, index: int, value: object) -> bool:
        held = bool(value)
        if record := self.record_now():
            text, signs = self.outline.parts[index]
            figures = " ".join(f"{sign} {operand}"
                               for sign, operand in zip(["", *signs], record.operands))
            # A function that forgot its return shows here.
            text += " (None)" if value is None else ""
            record.notes.append(present.note("part", text, figures.strip(), int(held)))
            record.operands.clear()
        return held

    def answer(self, _: None, held: bool) -> bool:
        if record := self.record_now():
            record.answer = str(int(held))
        return held

    def on_ball_set(self, name: str, number: float) -> None:
        changed = self.motion[name] != number
        self.motion[name] = number
        if record := self.record_now():
            record.motion = dict(self.motion)
            record.moved |= name in "xy"
            record.turned |= changed and name.startswith("v")

    def on_print(self, text: str) -> None:
        if record := self.record_now():
            record.notes.append(present.note("printed", text))

    def notes(self) -> list[str]:
        notes = [present.note("unlisted", self.unlisted)]
        for record in self.records:
            notes.append(present.note(
                "step", record.statement.line, record.statement.last_line, record.answer,
                record.paddle, *record.motion.values(), int(record.moved), int(record.turned)))
            notes += record.notes
        return notes
