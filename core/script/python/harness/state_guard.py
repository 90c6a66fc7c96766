"""Notices when a call changes something that the script's top level made.

Such a value would carry over to the next call, unseen by the history.
"""
from __future__ import annotations

import array
import enum
import gc
import operator
import types
from collections.abc import Callable, Iterator
from typing import Any

from present import Misuse

MOST_VALUES = 2000
PLAIN = (type(None), bool, int, float, complex, str, bytes)


def is_special(name: str) -> bool:
    return name.startswith("__") or name == "_abc_impl"


def is_same(one: object, other: object) -> bool:
    return one is other or (type(one) is type(other) and type(one) in PLAIN and one == other)


class Survey:
    """All that can be reached from the script's variables."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.holders: list[object] = [namespace]  # any change shows in what these refer to
        self.opaque: list[tuple[str, Callable[[], object], object]] = []  # but for these
        self.caches: list[Callable[[], None]] = []
        self.iterators: list[str] = []
        self.values: dict[str, list[object]] = {}  # by the variable that leads to them
        seen: set[int] = set()
        for name, root in list(namespace.items()):
            if is_special(name):
                continue
            found = self.values[name] = [root]
            for value in found:  # it grows as its values lead to more
                if type(value) not in PLAIN and id(value) not in seen and len(found) <= MOST_VALUES:
                    seen.add(id(value))
                    found += self.contents_of(name, value)

    def contents_of(self, name: str, value: Any) -> list[object]:
        if isinstance(value, types.FunctionType):
            if value.__globals__ is not self.namespace:
                return []
            kept = (vars(value), value.__defaults__, value.__kwdefaults__, value.__closure__)
            return [each for each in kept if each is not None]
        if isinstance(value, (types.ModuleType, types.BuiltinFunctionType, enum.Enum, enum.EnumType)
                      ) or type(value).__module__ in ("typing", "re", "loading"):
            return []
        if isinstance(value, type):
            return self.attributes_of(value) if value.__module__ == "script" else []
        if type(value).__name__ == "_lru_cache_wrapper":
            self.caches.append(value.cache_clear)
            value.cache_clear()
            return [value.__wrapped__]
        if isinstance(value, Iterator) and type(value).__module__ != "script":
            self.iterators.append(name)
            return []
        if isinstance(value, (bytearray, array.array)):
            self.opaque.append((name, lambda: bytes(value), bytes(value)))
        elif type(value).__module__ == "scene_random":
            self.opaque.append((name, value.getstate, value.getstate()))
            return []
        self.holders.append(value)
        if type(value) is dict:
            return [*value, *value.values()]
        return [*([vars(value)] if type(value).__dictoffset__ else []), *gc.get_referents(value)]

    def attributes_of(self, own_class: type) -> list[object]:
        self.holders += gc.get_referents(vars(own_class))
        # Python itself adds special names to a class as it is used.
        return [value for name, value in vars(own_class).items()
                if not is_special(name) or getattr(value, "__globals__", None) is self.namespace]


class StateGuard:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.adopt(Survey(namespace))
        if sum(map(len, self.survey.values.values())) > MOST_VALUES:
            raise Misuse(f"The top of the script keeps more than {MOST_VALUES} values.")
        for name in self.survey.iterators:
            raise Misuse(f"{name} is used up as it is read, so rewinding could not bring it back. "
                         "Make it a list, or keep a count in memory.")

    def adopt(self, survey: Survey) -> None:
        self.survey = survey
        self.referents = gc.get_referents(*survey.holders)

    def first_change(self, forgets_new: bool = True) -> str | None:
        """The name of a variable that is no longer as it was."""
        survey = self.survey
        for clear in survey.caches:
            clear()
        for name, look, before in survey.opaque:
            if look() != before:
                return name
        now = gc.get_referents(*survey.holders)
        if len(now) == len(self.referents) and all(map(operator.is_, now, self.referents)):
            return None
        fresh = Survey(self.namespace)
        for name, values in survey.values.items():
            after = fresh.values.get(name, [])
            if len(after) != len(values) or not all(map(is_same, after, values)):
                return name
        if forgets_new:
            for name in fresh.values.keys() - survey.values.keys():
                del self.namespace[name]
            self.adopt(Survey(self.namespace))
        return None
