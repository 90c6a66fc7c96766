"""Requests and replies, as ../protocol.h lays them out."""
from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any

import calls
import present
from calls import Failure, Script
from ponglab import Ball, Court, Memory, Paddle, Vec
from present import BOUNCE, STEER, TOP, UPDATE

PLAIN, NARRATED, TELLING_LINES = range(3)
MOST_SCRIPTS = 16
MOST_STEPS_AHEAD = 50_000
SIDES = ("left", "right", "top", "bottom")

HEAD = struct.Struct("<11d")
SETTING = struct.Struct("<12d")
PADDLE = struct.Struct("<8d")
ANSWER = struct.Struct("<5d3I")

scripts: dict[float, Script] = {}
memories = [Memory(owner == 0) for owner in range(9)]  # the ball's, and then each paddle's
entries = [memory._entries for memory in memories]
set_fields = object.__setattr__


def given(kind: Any, fields: dict[str, Any]) -> Any:
    made = kind()
    set_fields(made, "__dict__", fields)
    return made


class Setting:
    """What stays the same over many calls."""

    def __init__(self, numbers: bytes) -> None:
        self.numbers = numbers
        (self.dt, self.radius, shape, seed, purpose, owner, must_leave, nx, ny, width, height,
         walls) = SETTING.unpack_from(numbers)
        self.shape = "square" if shape else "circle"
        self.stream = (int(seed), int(purpose), int(owner))
        self.normal = (nx, ny)
        self.way_out = self.normal if must_leave else None
        self.court = given(Court, {"width": width, "height": height} | {
            side: "wall" if int(walls) >> bit & 1 else "goal" for bit, side in enumerate(SIDES)})


def paddles_in(numbers: bytes) -> list[Any]:
    return [given(Paddle, {"x": x, "y": y, "width": width, "height": height, "vx": vx, "vy": vy,
                           "side": SIDES[int(side)], "speed": speed, "memory": memory})
            for (x, y, width, height, vx, vy, side, speed), memory
            in zip(PADDLE.iter_unpack(numbers), memories[1:])]


def fill_memories(notes: bytes) -> None:
    if any(entries):
        for each in entries:
            each.clear()
    for line in notes.decode().splitlines():
        _, owner, key, kind, value = line.split("\t")
        entries[int(owner)][key if key.isidentifier() else int(key)] = (
            value == "True" if kind == "bool" else int(value) if kind == "int" else float(value))


def memory_notes() -> bytes:
    return "".join([f"memory\t{owner}\t{key}\t{type(value).__name__}\t{value}\n"
                    for owner, each in enumerate(entries) for key, value in each.items()]).encode()


def encoded(notes: list[str]) -> bytes:
    return "".join([note + "\n" for note in notes]).encode(errors="replace")


def reply_of(notes: list[str]) -> bytes:
    text = encoded(notes)
    return ANSWER.pack(0, 0, 0, 0, 0, 0, 0, len(text)) + text


def load(key: float, text: str, detail: float, tell_line: Callable[[int], None]) -> bytes:
    settings, _, source = text.partition("\n")
    sliders = {name: float(value) for name, value in
               (setting.split("=") for setting in settings.split())}
    script = Script(source, sliders)
    present.notes = []
    calls.limit_depth(True)
    try:
        if detail == TELLING_LINES:
            script.load(True, tell_line)
            present.notes = []
        loaded = script.ready(False)
    except Failure as failure:
        return reply_of([present.note("error", *failure.args)])
    if len(scripts) >= MOST_SCRIPTS:
        del scripts[next(iter(scripts))]
    scripts[key] = script
    return reply_of([note for note in present.notes if note.startswith("slider")] + [
        present.note("defines", name)
        for name, function in zip(present.NAMES, loaded.functions) if callable(function)])


class Question:
    """A call, which after its answer can become the next tick's."""

    setting = Setting(bytes(SETTING.size))

    def __init__(self, script: Script, request: bytes, head: tuple[float, ...]) -> None:
        self.script = script
        self.function = int(head[1])
        self.motion = head[5:9]
        self.time, self.draws = head[9], int(head[10])
        start = HEAD.size + SETTING.size
        end = start + int(head[4]) * PADDLE.size
        if request[HEAD.size:start] != Question.setting.numbers:
            Question.setting = Setting(request[HEAD.size:start])
        self.paddles = paddles_in(request[start:end])
        self.memory = request[end:]
        self.steps = 0

    def run(self, on_line: Callable[[int], None] | None = None) -> Any:
        setting, script, function = self.setting, self.script, self.function
        narrated = on_line is not None
        script.ready(narrated)
        x, y, vx, vy = self.motion
        self.ball = {"x": x, "y": y, "vx": vx, "vy": vy, "radius": setting.radius,
                     "shape": setting.shape, "time": self.time, "memory": memories[0]}
        ball = given(Ball, self.ball)
        arguments: tuple[Any, ...] = (
            (ball, self.paddles[:], setting.court, setting.dt) if function == UPDATE
            else (ball, self.paddles[0], Vec(*setting.normal)) if function == BOUNCE
            else (self.paddles[0], ball, setting.court, setting.dt))
        if self.memory or any(entries):
            fill_memories(self.memory)
        present.notes = []
        present.draws, present.stream = self.draws, setting.stream
        if narrated:
            script.narrator.start(self.ball, self.paddles, on_line)
            present.on_ball_set = script.narrator.on_ball_set
            present.on_print = script.narrator.on_print
        result, self.steps = script.call(function, arguments, narrated, setting.way_out)
        return result

    def narrate(self, on_line: Callable[[int], None]) -> list[str]:
        calls.limit_depth(True)
        try:
            self.run(on_line)
        except Failure:
            pass  # no news: the plain run has the same
        finally:
            present.on_ball_set = present.on_print = None
            calls.limit_depth(False)
        return list(self.script.narrator.notes()) if self.script.narrator else []

    def line_to_blame(self, cause: str) -> int:
        """The line that changed a value of the top level's, or else the last that ran."""
        lines, changed = [1], False

        def watch(line: int) -> None:
            nonlocal changed
            if cause == "state" and not changed and self.script.narrated:
                changed = bool(self.script.narrated.guard.first_change(forgets_new=False))
            lines[0] = lines[0] if changed else line
        self.narrate(watch)
        return lines[0]

    def answer(self) -> tuple[bytes, bool]:
        """And whether it went well."""
        try:
            result = self.run()
        except Failure as failure:
            notes, (line, cause, message) = present.notes, failure.args
            notes.append(present.note("error", line or self.line_to_blame(cause), cause, message))
            return reply_of(notes), False
        self.memory = memory_notes() if any(entries) else b""
        text = self.memory + encoded(present.notes) if present.notes else self.memory
        self.draws = present.draws
        if self.function == STEER:
            steering = float(max(-1, min(result, 1)))
            return ANSWER.pack(0, 0, 0, 0, steering, self.draws, self.steps, len(text)) + text, True
        ball = self.ball
        x, y, vx, vy = ball["x"], ball["y"], ball["vx"], ball["vy"]
        self.motion = (x + 0.0, y + 0.0, vx + 0.0, vy + 0.0)
        return ANSWER.pack(x, y, vx, vy, 0, self.draws, self.steps, len(text)) + text, True

    def move_on(self) -> None:
        dt = self.setting.dt
        self.time += dt
        for paddle in self.paddles:
            fields = paddle.__dict__
            fields["x"] += fields["vx"] * dt
            fields["y"] += fields["vy"] * dt


def answer(request: bytes, tell_line: Callable[[int], None]) -> bytes:
    """Nothing, if the script must be loaded first."""
    head = HEAD.unpack_from(request)
    key, function, detail, ahead = head[:4]
    if function == TOP:
        reply = load(key, request[HEAD.size:].decode(), detail, tell_line)
        calls.limit_depth(False)
        return reply
    if key not in scripts:
        return b""
    question = Question(scripts[key], request, head)
    if detail == NARRATED:
        return reply_of(question.narrate(lambda line: None))
    if detail == TELLING_LINES:
        question.narrate(tell_line)
    reply, went_well = question.answer()
    steps = 0
    while ahead > 0 and went_well and steps < MOST_STEPS_AHEAD:
        ahead, steps = ahead - 1, steps + question.steps
        question.move_on()
        more, went_well = question.answer()
        reply += more
        steps += len(more) // 10
    return reply
