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
from ponglab import Given, Memory, Paddle, Vec, fields_of_given
from surroundings import Gravity, Obstacle, Obstacles

MOST_STEPS = 600  # maxListedSteps
MISSING = object()
MOTION = ("x", "y", "vx", "vy")


def fields_of(value: object) -> dict[str, object]:
    if type(value) is Vec or type(value) is Gravity:
        return {"x": value.x, "y": value.y}
    if isinstance(value, Given):
        return fields_of_given(value)
    if isinstance(value, tuple):
        return dict(zip(getattr(type(value), "_fields", ()), value))
    return vars(value) if type(value).__dictoffset__ else {}


def shown(value: Any, depth: int = 0) -> str:
    if type(value) is float:
        return f"{value + 0.0:.7g}"
    if value is None or type(value) in (bool, int, str):
        return "a huge number" if type(value) is int and abs(value) > 1e60 else repr(value)[:60]
    if type(value) in (Vec, Gravity):
        return f"({shown(value.x)}, {shown(value.y)})"
    if type(value) is Obstacle:
        return f"obstacle at ({shown(vars(value)['x'])}, {shown(vars(value)['y'])})"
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
    if type(owner) in (list, tuple, Obstacles):
        return owner[key] if type(key) is int and -len(owner) <= key < len(owner) else MISSING
    return owner.get(key, MISSING) if type(owner) is dict else MISSING


def notes_on(kind: str, paths: list[Path], frame: types.FrameType) -> list[str]:
    values = [(path.text, value_at(path.node, frame)) for path in paths if path.text != "_"]
    return [present.note(kind, text, shown(value)) for text, value in values
            if value is not MISSING and not callable(value) and text != "paddles"
            and type(value).__name__ not in ("Ball", "Court", "Memory", "FixedModule", "Obstacles")]


def obstacle_of_round(statement: Statement, frame: types.FrameType) -> int:
    """The place of the one in a variable of the loops that the statement is in, or -1."""
    if statement.round_names:
        variables = frame.f_locals
        for name in statement.round_names:
            value = variables.get(name)
            if isinstance(value, Obstacle):
                return value._place
    return -1


class Record:
    def __init__(self, statement: Statement, paddle: int, obstacle: int,
                 motion: list[float]) -> None:
        self.statement = statement
        self.paddle = paddle
        self.obstacle = obstacle
        self.motion = motion[:]  # the balls', after the line
        self.answer = ""
        self.moved = self.turned = False
        self.operands: list[str] = []  # of the comparison that is being made
        self.notes: list[str] = []


class Narrator:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.start([{}, {}], [], set(), lambda line: None)

    def start(self, balls: list[dict[str, Any]], paddles: list[Paddle], far: set[int],
              on_line: Callable[[int], None], listed: int = 0) -> None:
        """`far` are the places of the obstacles whose rounds of a loop are left out. The tick has
        `listed` steps from earlier calls.
        """
        self.room = max(MOST_STEPS - listed, 0)
        self.balls = balls
        self.motion = [ball.get(name, 0.0) for ball in balls for name in MOTION]
        self.far = far
        self.untold: dict[int, Statement] = {}  # what runs in such a round, by the id of its frame
        self.had_far_rounds = False
        self.paddles = paddles
        self.on_line = on_line
        self.records: list[Record] = []
        self.running: dict[int, Record] = {}  # by the id of its frame
        self.unlisted = 0

    def hooks(self) -> dict[str, Callable[..., object]]:
        return {"__begin__": self.begin, "__end__": self.end, "__answer__": self.answer,
                "__operand__": self.operand, "__part__": self.part, "__reach__": self.reach,
                "__rounds__": lambda _, value: value}

    def record_now(self, does_something: bool = False) -> Record | None:
        """That of the line which has called the caller, or has led to it."""
        frame: Any = None if self.unlisted else sys._getframe(2)
        while frame and frame.f_code.co_filename != present.FILE:
            frame = frame.f_back
        if id(frame) not in self.untold:
            return self.running.get(id(frame))
        if does_something and len(self.records) < self.room:
            return self.add_record(self.untold.pop(id(frame)), frame)
        return None

    def is_far_round(self, statement: Statement, frame: types.FrameType) -> bool:
        """What such a round calls belongs to it."""
        return id(frame.f_back) in self.untold or obstacle_of_round(statement, frame) in self.far

    def add_record(self, statement: Statement, frame: types.FrameType) -> Record:
        nodes = [part for path in statement.reads for part in ast.walk(path.node)
                 if isinstance(part, (ast.Name, ast.Subscript))]
        values = [value_at(node, frame) for node in nodes] + [
            value for name, value in frame.f_locals.items() if name not in statement.stale]
        paddle = next((index for value in values
                       for index, paddle in enumerate(self.paddles) if value is paddle), -1)
        obstacle = obstacle_of_round(statement, frame)
        if obstacle < 0:
            caller = self.running.get(id(frame.f_back))  # a helper works on its caller's
            obstacle = next((value._place for value in values if type(value) is Obstacle),
                            caller.obstacle if caller and paddle < 0 else -1)
        record = self.running[id(frame)] = Record(statement, paddle, obstacle, self.motion)
        record.notes += notes_on("read", statement.reads, frame)
        self.records.append(record)
        return record

    def reach(self, index: int) -> None:
        self.on_line(self.outline.statements[index].line)

    def begin(self, index: int) -> None:
        statement = self.outline.statements[index]
        self.on_line(statement.line)
        if len(self.records) == self.room:
            self.unlisted += 1
            return
        frame = sys._getframe(1)
        if self.far and self.is_far_round(statement, frame):
            self.untold[id(frame)] = statement
            self.had_far_rounds = True
        else:
            self.untold.pop(id(frame), None)
            self.add_record(statement, frame)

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

    def on_ball_set(self, ball: object, name: str, number: float) -> None:
        record = self.record_now(True)
        place = MOTION.index(name) + (0 if ball is self.balls[0] else len(MOTION))
        changed = self.motion[place] != number
        self.motion[place] = number
        if record:
            record.motion = self.motion[:]
            record.moved |= name in "xy"
            record.turned |= changed and name.startswith("v")

    def on_hit(self) -> None:
        self.record_now(True)

    def on_print(self, text: str) -> None:
        if record := self.record_now(True):
            record.notes.append(present.note("printed", text))

    def notes(self) -> list[str]:
        notes = [present.note("unlisted", self.unlisted)] + ["far"] * self.had_far_rounds
        for record in self.records:
            notes.append(present.note(
                "step", record.statement.line, record.statement.last_line, record.answer,
                record.paddle, *record.motion[:4], int(record.moved), int(record.turned),
                record.obstacle, *record.motion[4:]))
            notes += record.notes
        return notes
