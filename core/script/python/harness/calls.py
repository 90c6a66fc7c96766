"""Runs one call of a script, and says where it went wrong."""
from __future__ import annotations

import sys
import types
from collections.abc import Callable
from typing import Any

import budget
import ponglab
import present
from loading import Loaded, asks_for_court, parse
from present import BOUNCE, COLLIDE, STEER, Misuse
from unused_values import unused_value

DEEPEST_CALLS = 200


class Failure(Exception):
    """Its arguments are the line, or 0 if that takes a narrated run to find; the cause; and the
    message.
    """


def failure_of(error: BaseException, loaded: Loaded | None) -> Failure:
    if isinstance(error, SyntaxError) and error.filename == present.FILE:
        return Failure(error.lineno or 1, "code", f"{type(error).__name__}: {error.msg}")
    if loaded and budget.spent_at:
        return Failure(budget.line_of_loop(loaded.tree), "budget",
                       f"This ran for more than {budget.MOST_STEPS} steps in one call. Is there a "
                       "loop that never ends, or a huge range?")
    lines, trace = [0, 0], error.__traceback__
    while trace:
        lines += [trace.tb_lineno] if trace.tb_frame.f_code.co_filename == present.FILE else []
        trace = trace.tb_next
    line = lines[-1]
    if isinstance(error, MemoryError):
        return Failure(line, "budget", "MemoryError: this asks for too much memory. Is a list, a "
                       "text or a number far larger than you meant?")
    if isinstance(error, RecursionError):
        return Failure(lines[-2] or line, "budget", "RecursionError: maximum recursion depth "
                       "exceeded. Does a function call itself for ever?")
    try:
        text = ponglab.text_of(error)[:400]
    except BaseException:  # the script's own __str__ may do anything
        text = ""
    kind = "" if isinstance(error, Misuse) else type(error).__name__
    return Failure(line, "code", ": ".join(filter(None, (kind, text))))


def run(loaded: Loaded, function: int, action: Callable[..., Any], arguments: tuple[Any, ...],
        narrated: bool) -> tuple[Any, int]:
    """The result, and the steps that it took."""
    present.function = function
    present.settable = {} if narrated else ponglab.SETTABLE[function]
    present.printed = present.drawn = 0
    left: Any = budget.renew(loaded.builtins)
    try:
        result = action(*arguments)
        if budget.spent_at:  # the script caught it
            raise budget.OverBudget
    except BaseException as error:
        failure = failure_of(error, loaded)
        budget.spent_at.clear()
    else:
        return result, budget.MOST_STEPS - left.__length_hint__()
    raise failure  # out here, so that what the script has allocated is let go


def check_results(function: int, result: object, arguments: tuple[Any, ...],
                  normal: tuple[float, float] | None) -> None:
    if function == STEER and (not ponglab.is_number(result) or result != result):
        raise Failure(0, "code", "steer must return a number from -1 to 1, and it returned "
                      f"{ponglab.quoted(result)}.")
    if function == BOUNCE and normal:
        vx, vy = arguments[0].vx, arguments[0].vy
        if vx * normal[0] + vy * normal[1] < 0:
            raise Failure(0, "code", "bounce must send the ball away from the paddle, but it left "
                          f"ball.vx = {vx:.6g} and ball.vy = {vy:.6g}, and the normal is "
                          f"({normal[0]:g}, {normal[1]:g}).")


def arguments_of_collide(action: object) -> int:
    """It gets the court only if it asks for it."""
    if not isinstance(action, types.FunctionType) or action.__code__.co_flags & 4:
        return 3
    code = action.__code__
    if code.co_argcount not in (2, 3):
        raise Failure(code.co_firstlineno, "code", "Pong Lab calls collide with two balls. Write: "
                      "def collide(a, b): or, to read the restitution, def collide(a, b, court):")
    return code.co_argcount


class Script:
    """Its text and its sliders' values. The top level runs again after any call that spoils it."""

    def __init__(self, source: str, sliders: dict[str, float]) -> None:
        self.source = source
        self.sliders = sliders
        self.plain: Loaded | None = None
        self.narrated: Loaded | None = None
        self.narrator: Any = None

    def load(self, narrated: bool, on_line: Callable[[int], None] = lambda line: None) -> Loaded:
        try:
            tree, hooks = parse(self.source), {}
            if unused := unused_value(tree):
                raise Failure(unused[0], "code", unused[1])
            if narrated:
                from narrator import Narrator
                from outline import Outline
                self.narrator = Narrator(Outline(tree, self.source))
                self.narrator.start([{}, {}], [], set(), on_line)
                hooks = self.narrator.hooks()
            loaded = Loaded(tree, self.sliders, hooks)
        except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
            raise failure_of(error, None) from None
        run(loaded, present.TOP, loaded.run_top_level, (), narrated)
        if wrong := loaded.wrong_signature():
            raise Failure(wrong[0], "code", wrong[1])
        return loaded

    def ready(self, narrated: bool) -> Loaded:
        loaded = (self.narrated if narrated else self.plain) or self.load(narrated)
        if narrated:
            self.narrated = loaded
        else:
            self.plain = loaded
        return loaded

    def call(self, function: int, arguments: tuple[Any, ...], narrated: bool,
             normal: tuple[float, float] | None) -> tuple[Any, int]:
        loaded = self.narrated if narrated else self.plain
        assert loaded
        action = loaded.functions[function]
        if not callable(action):
            raise Failure(1, "code", "With the sliders as they are, the script has no "
                          f"{present.NAMES[function]}.")
        if function == COLLIDE:
            arguments = arguments[:arguments_of_collide(action)]
        elif function == BOUNCE and not asks_for_court(action):
            arguments = arguments[:3]
        try:
            done = run(loaded, function, action, arguments, narrated)
        finally:
            changed = loaded.guard.first_change()
            if changed and narrated:
                self.narrated = None
            elif changed:
                self.plain = None
        if changed:
            raise Failure(0, "state", f"This changes {changed}, which was made at the top of the "
                          "script. Rewinding could not bring its old value back.")
        if function != present.UPDATE:
            check_results(function, done[0], arguments, normal)
        return done


def limit_depth(narrated: bool) -> None:
    """The same room for the script, wherever the harness is called from."""
    depth, frame = 0, sys._getframe().f_back
    while frame:
        depth, frame = depth + 1, frame.f_back
    sys.setrecursionlimit(depth + DEEPEST_CALLS * (2 if narrated else 1))
