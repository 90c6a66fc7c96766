"""Finds, reads and sets a game's numbers, and puts all of its state back as it was."""
from __future__ import annotations

import contextlib
import ctypes
import enum
import sys
from collections import deque
from types import FrameType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, Callable, Iterator, Tuple

MOST_THINGS = 3000
MOST_ITEMS = 40  # of one list
MOST_KEPT = 600  # items of one list that are put back: each brick must be
DEEPEST = 7

# A key is an attribute's name, or a subscript in a tuple of one.
Keys = Tuple[Any, ...]

# The attributes that hold the numbers of a library's types, and those that are the library's own.
FIELDS: dict[type, tuple[str, ...]] = {}
HIDDEN: set[str] = set()


def as_number(value: Any) -> float:
    if isinstance(value, enum.Enum):
        value = value.value
    return value + 0 if isinstance(value, (int, float)) else float("nan")


class Locals:
    """The variables of a function that is running. Its innermost call counts."""

    def __init__(self, code: Any) -> None:
        vars(self)["<code>"] = code

    def __call__(self) -> Any:
        frame: Any = sys._getframe()
        while frame and frame.f_code is not vars(self)["<code>"]:
            frame = frame.f_back
        return frame

    def __getattr__(self, name: str) -> Any:
        return self().f_locals[name]

    def __setattr__(self, name: str, value: Any) -> None:
        frame = self()
        if frame:
            frame.f_locals[name] = value
            if sys.version_info < (3, 13):
                ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), ctypes.c_int(0))


def member(thing: Any, key: Any) -> Any:
    return getattr(thing, key) if isinstance(key, str) else thing[key[0]]


def with_member(thing: Any, keys: Keys, value: Any) -> Any:
    """Sets it in place where it can, and returns the thing or its replacement."""
    if not keys:
        return value
    key, old = keys[0], member(thing, keys[0])
    new = with_member(old, keys[1:], value)
    if new is old:
        return thing
    if isinstance(thing, tuple):
        items = [new if index == key[0] else each for index, each in enumerate(thing)]
        return tuple(items) if type(thing) is tuple else type(thing)(*items)
    if isinstance(key, str):
        setattr(thing, key, new)
    else:
        thing[key[0]] = new
    return thing


def fields_of(thing: Any) -> list[str]:
    return [name for kind, names in FIELDS.items() if isinstance(thing, kind) for name in names]


class Snapshot:
    def __init__(self) -> None:
        self.collections: dict[int, tuple[Any, Any]] = {}
        self.attributes: list[tuple[Any, str, Any]] = []

    def hold(self, thing: Any) -> None:
        if isinstance(thing, (dict, list, set, deque)):
            self.collections[id(thing)] = (thing, thing.copy())

    def restore(self) -> None:
        for thing, copy in self.collections.values():
            if isinstance(thing, dict) and "__builtins__" in thing:
                thing.update(copy)  # a module keeps the names that it has gained
            else:
                thing.clear()
                (thing.update if isinstance(thing, (dict, set)) else thing.extend)(copy)
        for thing, name, value in self.attributes:
            setattr(thing, name, value)


class Variables:
    def __init__(self, is_games: Callable[[str], bool], extra_roots: dict[str, Any]) -> None:
        self.is_games = is_games
        self.extra_roots = extra_roots
        self.paths: dict[str, tuple[Any, Keys]] = {}
        self.outside: tuple[type, ...] = ()  # these only show numbers that are kept elsewhere

    def game_frames(self, frame: FrameType | None) -> list[FrameType]:
        frames = []
        while frame:
            if self.is_games(frame.f_code.co_filename):
                frames.append(frame)
            frame = frame.f_back
        return frames

    def is_own_module(self, module: Any) -> bool:
        return self.is_games(getattr(module, "__dict__", {}).get("__file__") or "")

    def is_own_class(self, kind: Any) -> bool:
        return self.is_own_module(sys.modules.get(kind.__module__))

    def roots(self) -> Iterator[tuple[str, Any]]:
        yield "", sys.modules["__main__"]
        for frame in reversed(self.game_frames(sys._getframe())):
            if frame.f_code.co_name != "<module>":
                yield frame.f_code.co_name + "()", Locals(frame.f_code)
        for name, module in list(sys.modules.items()):
            if self.is_own_module(module):
                yield name, module
        yield from self.extra_roots.items()

    def keys_of(self, thing: Any) -> list[Any]:
        if isinstance(thing, Locals):
            return list(thing().f_locals)
        if isinstance(thing, dict):
            return [(key,) for key in thing if isinstance(key, (str, int))][:10 * MOST_ITEMS]
        if isinstance(thing, (list, tuple, deque)):
            return [(index,) for index in range(min(len(thing), MOST_ITEMS))]
        if isinstance(thing, MethodType):
            return ["__self__"]
        if isinstance(thing, FunctionType):
            return ["__closure__"] if self.is_games(thing.__code__.co_filename) else []
        if type(thing).__name__ == "cell":
            return ["cell_contents"]
        is_own = (self.is_own_module(thing) if isinstance(thing, ModuleType)
                  else self.is_own_class(thing if isinstance(thing, type) else type(thing)))
        names = fields_of(thing)
        if is_own or names or isinstance(thing, SimpleNamespace):
            names += [*getattr(thing, "__dict__", ()), *getattr(type(thing), "__slots__", ())]
        if is_own and not isinstance(thing, (type, ModuleType)):  # those that it has not set yet
            names += [name for kind in filter(self.is_own_class, type(thing).__mro__)
                      for name, value in vars(kind).items()
                      if type(value) in (int, float) and name not in names]
        return [name for name in names if name not in HIDDEN and not name.startswith("__")]

    def unlisted(self, thing: Any) -> list[Any]:
        """The items of a collection that have no path."""
        if isinstance(thing, (list, tuple, deque)):
            return list(thing)[MOST_ITEMS:MOST_KEPT]
        if isinstance(thing, dict):
            return [value for key, value in thing.items()
                    if not isinstance(key, (str, int))][:MOST_KEPT]
        return list(thing)[:MOST_KEPT] if isinstance(thing, set) else []

    def things(self) -> list[Any]:
        """All that a snapshot holds."""
        things = [entry[3] for entry in self.walk()]
        seen = {id(thing) for thing in things}
        queue = deque(item for thing in things for item in self.unlisted(thing))
        while queue and len(seen) < 3 * MOST_THINGS:
            thing = queue.popleft()
            if id(thing) not in seen and not isinstance(thing, (int, float, str, enum.Enum)):
                seen.add(id(thing))
                things.append(thing)
                queue.extend(self.unlisted(thing))
                for key in self.keys_of(thing):
                    with contextlib.suppress(AttributeError, ValueError, IndexError):
                        queue.append(member(thing, key))
        return things

    def walk(self) -> Iterator[tuple[str, Any, Keys, Any]]:
        """Each value with its path. A thing that has two paths gets the shorter one."""
        queue: deque[tuple[str, Any, Keys, Any]] = deque(
            (name, root, (), root) for name, root in self.roots())
        seen: dict[int, Any] = {}
        while queue and len(seen) < MOST_THINGS:
            entry = path, root, keys, thing = queue.popleft()
            if isinstance(thing, (int, float, enum.Enum)):
                yield entry
            elif id(thing) not in seen and len(keys) < DEEPEST and not isinstance(thing, str):
                seen[id(thing)] = thing
                yield entry
                for key in self.keys_of(thing):
                    label = "." * bool(path) + key if isinstance(key, str) else f"[{key[0]!r}]"
                    try:
                        queue.append((path + label, root, keys + (key,), member(thing, key)))
                    except (AttributeError, ValueError, IndexError):
                        pass  # it has no value yet, or none any more

    def find(self) -> list[str]:
        found = {path: (root, keys) for path, root, keys, value in self.walk()
                 if as_number(value) == as_number(value)}
        self.paths.update(found)
        return list(found)

    def knows(self, paths: list[str]) -> bool:
        return all(path in self.paths for path in paths)

    def value(self, path: str) -> Any:
        try:
            thing, keys = self.paths[path]
            for key in keys:
                thing = getattr(thing, key) if type(key) is str else thing[key[0]]
            return thing
        except Exception:  # the game has let go of it
            return None

    def read(self, path: str) -> float:
        value = self.value(path)
        return value if type(value) is float or type(value) is int else as_number(value)

    def write(self, path: str, number: float) -> None:
        if path not in self.paths:
            self.find()
        old = self.value(path)
        try:
            keeps_type = isinstance(old, (bool, enum.Enum)) or number.is_integer()
            with_member(*self.paths[path], type(old)(number) if keeps_type else number)
        except Exception:
            pass  # Pong Lab sees that nothing follows

    def snapshot(self, more: list[Any]) -> Snapshot:
        snapshot = Snapshot()
        for thing in self.things() + more:
            snapshot.hold(thing)
            if isinstance(thing, (int, float, enum.Enum, dict, list, tuple, deque, FunctionType,
                                  MethodType, *self.outside)):
                continue
            names = self.keys_of(thing)
            if not names and not any(thing is each for each in more):
                continue
            if isinstance(thing, (Locals, type)) or not hasattr(thing, "__dict__"):
                for name in names:
                    try:
                        value = getattr(thing, name)
                    except (AttributeError, ValueError):
                        continue
                    if not (isinstance(thing, type) and (callable(value) or name[0] == "_")
                            or isinstance(thing, enum.EnumMeta)):
                        snapshot.attributes.append((thing, name, value))
            else:
                snapshot.hold(vars(thing))
                snapshot.attributes += [(thing, name, getattr(thing, name))  # a kind of Rect
                                        for name in fields_of(thing) if name.isidentifier()]
                for name, value in vars(thing).items():
                    if not name.startswith("__") and id(value) not in snapshot.collections:
                        snapshot.hold(value)
        return snapshot
