"""Requests and replies, as ../protocol.h lays them out."""
from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any

import calls
import present
from calls import Failure, Script
from ponglab import Ball, Memory, Paddle, Vec, given
from present import BOUNCE, COLLIDE, STEER, TOP, UPDATE
from surroundings import OBSTACLE, Court, Gravity, Obstacles, obstacles_in, struck, undo_hits

PLAIN, NARRATED, TELLING_LINES = range(3)
MORE_THAN_PONG = 8
MOST_SCRIPTS = 16
MOST_LISTS = 32
MOST_STEPS_AHEAD = 50_000
SIDES = ("left", "right", "top", "bottom")

HEAD = struct.Struct("<11d")
SETTING = struct.Struct("<12d")
PADDLE = struct.Struct("<8d")
MORE = struct.Struct("<7d")
OTHER_BALL = struct.Struct("<9d")
NUMBER = struct.Struct("<d")
ANSWER = struct.Struct("<5d3I")

scripts: dict[float, Script] = {}
lists: dict[float, Obstacles] = {}  # by their hash
memories = [Memory(owner == 0) for owner in range(9)]  # the ball's; each paddle's, or the other's
entries = [memory._entries for memory in memories]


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


class MoreThanPong:
    """That part of a request. Raises KeyError if its obstacles must be sent."""

    def __init__(self, request: bytes, start: int, function: int) -> None:
        x, y, restitution, curve, self.mass, self.spin, key = MORE.unpack_from(request, start)
        self.end = start + MORE.size
        self.other = OTHER_BALL.unpack_from(request, self.end) if function == COLLIDE else ()
        self.end += len(self.other) * NUMBER.size
        if numbers := self.take_list(request, OBSTACLE.size):
            if key not in lists and len(lists) >= MOST_LISTS:
                del lists[next(iter(lists))]
            lists[key] = lists.get(key) or obstacles_in(numbers)
        self.told = self.take_list(request, NUMBER.size)
        self.obstacles = lists[key] if key else Obstacles()
        self.court = given(Court, vars(Question.setting.court) | {
            "gravity": Gravity(x, y), "restitution": restitution, "curve": curve,
            "obstacles": self.obstacles})

    def take_list(self, request: bytes, item_size: int) -> bytes:
        start = self.end + NUMBER.size
        self.end = start + int(NUMBER.unpack_from(request, self.end)[0]) * item_size
        return request[start:self.end]

    def far_places(self) -> set[int]:
        return set(range(len(self.obstacles))) - {
            int(place) for place, in NUMBER.iter_unpack(self.told)}

    def other_ball(self) -> dict[str, Any]:
        x, y, vx, vy, radius, shape, mass, time, spin = self.other
        return {"x": x, "y": y, "vx": vx, "vy": vy, "radius": radius,
                "shape": "square" if shape else "circle", "time": time, "memory": memories[1],
                "mass": mass, "spin": spin}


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
        self.function = int(head[1]) % MORE_THAN_PONG
        self.listed = int(head[3]) if head[2] == NARRATED else 0
        self.motion = head[5:9]
        self.time, self.draws = head[9], int(head[10])
        start = HEAD.size + SETTING.size
        end = start + int(head[4]) * PADDLE.size
        if request[HEAD.size:start] != Question.setting.numbers:
            Question.setting = Setting(request[HEAD.size:start])
        self.paddles = paddles_in(request[start:end])
        self.more = MoreThanPong(request, end, self.function) if head[1] > MORE_THAN_PONG else None
        self.memory = request[self.more.end if self.more else end:]
        self.steps = 0

    def arguments(self) -> tuple[Any, ...]:
        setting, more, function = self.setting, self.more, self.function
        x, y, vx, vy = self.motion
        self.ball = {"x": x, "y": y, "vx": vx, "vy": vy, "radius": setting.radius,
                     "shape": setting.shape, "time": self.time, "memory": memories[0]}
        ball, court = given(Ball, self.ball), setting.court
        self.other: dict[str, Any] = {}
        if more:
            self.ball["mass"], self.ball["spin"], court = more.mass, more.spin, more.court
            if function == COLLIDE:
                self.other = more.other_ball()
                return ball, given(Ball, self.other), court
        return ((ball, self.paddles[:], court, setting.dt) if function == UPDATE
                else (ball, self.paddles[0], Vec(*setting.normal), court) if function == BOUNCE
                else (self.paddles[0], ball, court, setting.dt))

    def run(self, on_line: Callable[[int], None] | None = None) -> Any:
        setting, script, function = self.setting, self.script, self.function
        narrated = on_line is not None
        script.ready(narrated)
        arguments = self.arguments()
        if struck:
            undo_hits()
        if self.memory or any(entries):
            fill_memories(self.memory)
        present.notes = []
        present.draws, present.stream = self.draws, setting.stream
        if narrated:
            script.narrator.start([self.ball, self.other], self.paddles,
                                  self.more.far_places() if self.more else set(), on_line,
                                  self.listed)
            present.on_hit = script.narrator.on_hit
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
            present.on_ball_set = present.on_print = present.on_hit = None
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
        """And whether the next tick can follow from it."""
        try:
            result = self.run()
        except Failure as failure:
            notes, (line, cause, message) = present.notes, failure.args
            notes.append(present.note("error", line or self.line_to_blame(cause), cause, message))
            return reply_of(notes), False
        self.memory = memory_notes() if any(entries) else b""
        goes_on = True
        if struck:
            present.notes += [present.note("hit", obstacle._place) for obstacle in struck]
            goes_on = not undo_hits()
        if self.other:
            present.notes.append(
                present.note("other", *(self.other[name] for name in ("x", "y", "vx", "vy"))))
        text = self.memory + encoded(present.notes) if present.notes else self.memory
        self.draws = present.draws
        if self.function == STEER:
            steering = float(max(-1, min(result, 1)))
            return ANSWER.pack(0, 0, 0, 0, steering, self.draws, self.steps, len(text)) + text, True
        ball = self.ball
        x, y, vx, vy = ball["x"], ball["y"], ball["vx"], ball["vy"]
        self.motion = (x + 0.0, y + 0.0, vx + 0.0, vy + 0.0)
        return ANSWER.pack(x, y, vx, vy, 0, self.draws, self.steps, len(text)) + text, goes_on

    def move_on(self) -> None:
        dt = self.setting.dt
        self.time += dt
        for paddle in self.paddles:
            fields = paddle.__dict__
            fields["x"] += fields["vx"] * dt
            fields["y"] += fields["vy"] * dt


def answer(request: bytes, tell_line: Callable[[int], None]) -> bytes:
    """Nothing, if the script must be loaded first, or the obstacles sent."""
    head = HEAD.unpack_from(request)
    key, function, detail, ahead = head[:4]
    if function == TOP:
        reply = load(key, request[HEAD.size:].decode(), detail, tell_line)
        calls.limit_depth(False)
        return reply
    if key not in scripts:
        return b""
    try:
        question = Question(scripts[key], request, head)
    except KeyError:
        return b""
    if detail == NARRATED:
        return reply_of(question.narrate(lambda line: None))
    if detail == TELLING_LINES:
        question.narrate(tell_line)
    reply, goes_on = question.answer()
    steps = 0
    while ahead > 0 and goes_on and steps < MOST_STEPS_AHEAD:
        ahead, steps = ahead - 1, steps + question.steps
        question.move_on()
        more, goes_on = question.answer()
        reply += more
        steps += len(more) // 10
    return reply
