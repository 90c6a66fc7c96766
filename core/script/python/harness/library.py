"""The names that a script starts with, and the modules that it can import.

This keeps a call's result a function of its arguments, and explains what is missing. It is not what
keeps a script from files and the network: see confinement.py.
"""
from __future__ import annotations

import builtins
import importlib
import itertools
import types
from collections.abc import Callable
from typing import Any

import budget
import ponglab
import portable_math
import surroundings
from present import Misuse

MODULES = """__future__ abc array bisect cmath collections collections.abc contextlib copy
    dataclasses decimal enum fractions functools heapq itertools json math numbers operator pprint
    random re statistics string struct textwrap types typing""".split()
GAME_LIBRARIES = ("pygame", "turtle", "tkinter")

# Code that passes for its author must not fail for a grader whose Python is 3.11.
NEWER_NAMES = """collections.abc.Buffer copy.replace decimal.IEEEContext enum.EnumDict
    functools.Placeholder heapq.heapify_max heapq.heappop_max heapq.heappush_max
    heapq.heappushpop_max heapq.heapreplace_max itertools.batched math.fma math.sumprod
    operator.is_none operator.is_not_none random.binomialvariate re.PatternError statistics.kde
    statistics.kde_random typing.override typing.ReadOnly typing.TypeAliasType typing.TypeIs
    """.split()


class FixedModule(types.ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        raise Misuse(f"{self.__name__} cannot be changed. Make a function of your own, or keep a "
                     "value in memory.")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)


def module_of(name: str, names: dict[str, Any]) -> FixedModule:
    module = FixedModule(name)
    vars(module).update({key: value for key, value in names.items()
                         if f"{name}.{key}" not in NEWER_NAMES})
    return module


def public_names(name: str) -> dict[str, Any]:
    if name == "random":
        return dict(importlib.import_module("scene_random").names())
    module = importlib.import_module(name)
    names = {key: getattr(module, key) for key in getattr(module, "__all__", dir(module))
             if not key.startswith("_") and key != "ByteString"}
    if name == "itertools":
        names.update({key: budget.counting(getattr(itertools, key))
                      for key in ("count", "cycle", "repeat")})
    elif name == "collections":
        names["abc"] = module_named("collections.abc")
    elif name == "operator":
        names["pow"] = portable_math.power
    return names


imported: dict[str, FixedModule] = {}


def module_named(name: str) -> FixedModule:
    if name.partition(".")[0] in GAME_LIBRARIES:
        raise Misuse(f"A script has no window of its own, so it cannot import {name}. To test a "
                     "whole game, open it with File > Open, or type: ponglab test FILE")
    if name not in MODULES:
        raise ModuleNotFoundError(
            f"No module named '{name}' here. A script reaches no file, program, clock or network. "
            "It can import math, random, dataclasses and other modules that only compute.")
    if name not in imported:
        imported[name] = module_of(name, public_names(name))
    return imported[name]


def refusing(name: str, why: str) -> Callable[..., None]:
    def refuse(*arguments: object, **named: object) -> None:
        raise Misuse(f"{name} is not available: {why}.")
    return refuse


SHAPES = ("point", "line", "arrow", "box", "circle", "label")
GIVEN = {"Ball": ponglab.Ball, "Paddle": ponglab.Paddle, "Court": surroundings.Court,
         "Obstacle": surroundings.Obstacle, "Vec": ponglab.Vec, "vec": ponglab.Vec,
         "draw": module_of("draw", {name: getattr(ponglab, name) for name in SHAPES})}

REPLACED = {
    "print": ponglab.print_values, "range": budget.counted_range, "sum": budget.counted_sum,
    "pow": portable_math.power, "__power__": portable_math.power,
    "__exponent__": portable_math.Exponent, "__repeated__": budget.repeated,
    **{name: refusing(name, "a script reaches no file, keyboard or program")
       for name in ("open", "input", "breakpoint", "exit", "quit")},
    **{name: refusing(name, "Pong Lab must see all of a script's code")
       for name in ("eval", "exec", "compile")},
}


def builtins_with(slider: Callable[..., float]) -> dict[str, Any]:
    given = GIVEN | {"slider": slider}
    own = module_of("ponglab", given)

    def import_module(name: str, names: object = None, local_names: object = None,
                      fromlist: object = (), level: int = 0) -> types.ModuleType:
        if name == "ponglab":
            return own
        module = module_named("." * level + name)
        return module if fromlist else module_named(name.partition(".")[0])

    usual = {name: value for name, value in vars(builtins).items()
             if not name.startswith("_") or name == "__build_class__"}
    return usual | REPLACED | given | {"__import__": import_module}
