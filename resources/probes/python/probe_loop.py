"""Stops the game between two frames, and does what Pong Lab asks there."""
from __future__ import annotations

import functools
import os
import random
import sys
import threading
import time
from collections import Counter
from types import FrameType, SimpleNamespace
from typing import Any, Callable, Iterator

from probe_clock import Clock
from probe_variables import Snapshot, Variables, as_number

LONGEST_DETOUR = 600  # frames, such as those of a countdown after a goal


class Probe:
    def __init__(self, folder: str, is_live: bool) -> None:
        self.folder = os.path.join(os.path.realpath(folder), "")
        self.is_live = is_live
        self.commands = open(os.dup(0), encoding="utf-8")
        self.answers = open(os.dup(1), "w", encoding="utf-8", errors="replace", newline="\n")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        self.clock = Clock(self.is_games, lambda: self.hint(3))
        self.mouse = SimpleNamespace(x=0, y=0)
        self.variables = Variables(self.is_games, {"mouse": self.mouse})
        self.kept: list[Any] = [self.clock]  # what else a snapshot must hold

        # The library's hooks fill these in.
        self.listeners: list[Callable[..., None]] = []  # of "key", "mouse" and "press"
        self.list_shapes: Callable[[], None] = lambda: None
        self.fail: Callable[[BaseException], None] = lambda error: None

        self.frames = 0
        self.is_waiting = False
        self.shows_shapes = False
        self.watched: list[str] = []
        self.fence: list[float] = []
        self.is_fenced_out = False
        self.held: set[str] = set()
        self.saved: dict[str, tuple[Any, Any, Snapshot]] = {}
        self.peeks: dict[tuple[str, int], list[str]] = {}
        self.traced_values = ""
        self.copies: list[tuple[FrameType, str, str]] = []  # a call, a path, and its parameter
        self.boundary: Any = None
        self.home: Any = None
        self.sites: set[Any] = set()
        self.hints: Counter[Any] = Counter()
        self.server = self.stream() if is_live else self.serve()

    def is_games(self, path: str) -> bool:
        return path.startswith(self.folder) and "site-packages" not in path

    def name_of(self, path: str) -> str:
        return os.path.relpath(path, self.folder).replace(os.sep, "/")

    def say(self, *words: Any) -> None:
        self.answers.write("\t".join(map(str, words)) + "\n")

    def end(self, why: str, frame: FrameType | None) -> None:
        self.end_at(why, [(each.f_code.co_filename, each.f_lineno)
                          for each in reversed(self.variables.game_frames(frame))])

    def end_at(self, why: str, places: list[tuple[str, int]], text: str = "") -> None:
        own = [(self.name_of(path), line) for path, line in places if self.is_games(path)]
        self.say("ended", why, *(own[-1] if own else ("", 0)), text.replace(self.folder, ""))
        self.answers.flush()
        os._exit(0)

    def place(self) -> Any:
        frames = self.variables.game_frames(sys._getframe())
        return tuple((frame.f_code, frame.f_lineno) for frame in frames[:2])

    def mark(self, site: Any = None) -> None:
        """The game shows a picture. If its loop does so twice, only one of them ends a frame."""
        self.hints.clear()
        self.pass_site(site or self.place())

    def hint(self, times: int) -> None:
        """Something that ends a frame only in a loop that shows no picture."""
        site = self.place()
        self.hints[site] += 1
        if self.hints[site] >= times:
            self.pass_site(site)

    def pass_site(self, site: Any) -> None:
        if threading.current_thread() is not threading.main_thread():
            return
        if site == self.boundary or site == self.home or site in self.sites:
            self.boundary = site
            self.sites.clear()
            self.frames += 1
            self.clock.end_frame()
            next(self.server)
        else:
            self.sites.add(site)

    def read(self, path: str) -> float:
        for frame, copied, name in reversed(self.copies):
            if copied == path:
                return as_number(frame.f_locals.get(name))
        return self.variables.read(path)

    def values(self) -> str:
        return "\t".join([repr(self.read(path)) for path in self.watched])

    def stream(self) -> Iterator[None]:
        self.watched = self.commands.readline().rstrip("\n").split("\t")[1:]
        before = time.perf_counter()
        while True:
            if self.frames % 30 == 1 and not self.variables.knows(self.watched):
                self.variables.find()
            now = time.perf_counter()
            self.say("frame", now - before, self.values())
            self.answers.flush()
            before = now
            yield

    def serve(self) -> Iterator[None]:
        while True:
            self.is_waiting = True
            word, *words = self.commands.readline().rstrip("\n").split("\t")
            self.is_waiting = False
            if word == "step":
                yield from self.step(int(words[0]), float(words[1]))
            elif word == "restore":
                yield from self.restore(words[0])
            elif word:
                getattr(self, "do_" + word)(*words)
            else:
                os._exit(0)

    def step(self, count: int, delay: float) -> Iterator[None]:
        for _ in range(0 if self.is_fenced_out else count):
            self.clock.now += delay
            yield
            if self.shows_shapes:
                self.list_shapes()
            self.note_change()
            values = [self.variables.read(path) for path in self.watched]
            self.say("frame", self.clock.frame_length, *values)
            if self.fence and not (self.fence[0] <= values[0] <= self.fence[1]
                                   and self.fence[2] <= values[1] <= self.fence[3]):
                self.is_fenced_out = True
                return

    def restore(self, slot: str) -> Iterator[None]:
        self.home, place, snapshot = self.saved[slot]
        self.do_fence()
        self.do_shapes("0")
        self.do_trace("0")
        for name in sorted(self.held):
            self.do_key(name, "0")
        # Variables can be put back, but the game must find its own way back to the same loop.
        for waited in range(LONGEST_DETOUR):
            if self.place() == place:
                break
            if waited % 20 in (10, 12):
                self.do_key("space" if waited % 40 < 20 else "return", str(int(waited % 20 == 10)))
            yield
        else:
            self.end_at("strays", [])
        self.held.clear()
        self.boundary = self.home
        self.sites.clear()
        snapshot.restore()

    def tell(self, *event: Any) -> None:
        for listener in self.listeners:
            listener(*event)

    def do_save(self, slot: str) -> None:
        self.saved[slot] = (self.boundary, self.place(), self.variables.snapshot(self.kept))

    def do_done(self) -> None:
        self.say("done")
        self.answers.flush()

    def do_variables(self) -> None:
        for path in self.variables.find():
            self.say("variable", path, self.variables.read(path))

    def do_watch(self, *paths: str) -> None:
        self.watched = list(paths)
        if not self.variables.knows(self.watched):
            self.variables.find()

    def do_read(self) -> None:
        self.traced_values = self.traced_values and self.values()
        self.say("frame", 0, self.values())

    def do_set(self, path: str, value: str) -> None:
        self.variables.write(path, float(value))

    def do_seed(self, seed: str) -> None:
        random.seed(int(seed))

    def do_fence(self, *bounds: str) -> None:
        self.fence = [float(bound) for bound in bounds]
        self.is_fenced_out = False

    def do_shapes(self, on: str) -> None:
        self.shows_shapes = on == "1"

    def do_key(self, name: str, down: str) -> None:
        (self.held.add if down == "1" else self.held.discard)(name)
        self.tell("key", name, down == "1")

    def do_mouse(self, x: str, y: str, down: str) -> None:
        self.mouse.x, self.mouse.y = round(float(x)), round(float(y))
        self.tell("mouse", down == "1")

    def do_press(self, button: str) -> None:
        self.tell("press", int(button))

    def do_peek(self, name: str, line: str, *expressions: str) -> None:
        self.peeks[name, int(line)] = list(expressions)

    def do_trace(self, on: str) -> None:
        if on == "0" and not self.traced_values:
            return
        tracer: Any = self.trace if on == "1" else None
        self.traced_values = self.values() if on == "1" else ""
        self.peeks.clear()
        self.copies.clear()
        sys.settrace(tracer)
        for frame in self.variables.game_frames(sys._getframe()):
            frame.f_trace = tracer

    def note_change(self) -> None:
        if self.traced_values and self.traced_values != self.values():
            self.traced_values = self.values()
            self.say("now", self.traced_values)

    def follow_copies(self, call: FrameType) -> None:
        """In `vx = bounce(vx)`, it is the parameter that the telling line changes."""
        for path in self.watched:
            name = path.rpartition("().")[2]
            if (name in call.f_code.co_varnames[:call.f_code.co_argcount]
                    and as_number(call.f_locals[name]) == self.read(path)):
                self.copies.append((call, path, name))

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if not self.is_games(frame.f_code.co_filename):
            return None
        if event == "call":
            self.follow_copies(frame)
        elif event == "return":
            self.copies = [copy for copy in self.copies if copy[0] is not frame]
        elif event == "line":
            self.note_change()
            place = (self.name_of(frame.f_code.co_filename), frame.f_lineno)
            self.say("at", *place)
            if place in self.peeks:
                self.say("peeked", *(value_in(frame, text) for text in self.peeks[place]))
        return self.trace


@functools.lru_cache(None)
def compiled(expression: str) -> Any:
    return compile(expression, "<peek>", "eval")


def value_in(frame: FrameType, expression: str) -> float:
    try:
        value = eval(compiled(expression), frame.f_globals, frame.f_locals)
        return as_number(value if isinstance(value, (int, float)) else None)
    except Exception:  # most of the expressions are guesses
        return as_number(None)
