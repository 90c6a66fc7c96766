"""What a script is given: the ball, the paddles, memory, vectors and drawing."""
from __future__ import annotations

import math
import numbers
import re
import types
from collections.abc import Iterator, MutableMapping
from typing import Any

import present
from present import Misuse

MOST_MEMORY_ENTRIES = 32
MOST_DRAWINGS = 500
MOST_PRINTED_LINES = 100
SETTABLE: tuple[dict[str, float], ...] = (
    {}, {"x": 1e9, "y": 1e9, "vx": 1e6, "vy": 1e6}, {"vx": 1e6, "vy": 1e6}, {},
    {"x": 1e9, "y": 1e9, "vx": 1e6, "vy": 1e6})
RIGHTS = ("", "update sets ball.x, ball.y, ball.vx and ball.vy.",
          "bounce sets ball.vx and ball.vy.",
          "steer moves its paddle by returning a number from -1 to 1.",
          "collide sets x, y, vx and vy of its two balls.")


def is_number(value: object) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def quoted(value: object) -> str:
    plain = value is None or type(value) in (bool, int, float, complex, str)
    return repr(value)[:60] if plain else f"a {type(value).__name__}"


class Memory(MutableMapping[object, object]):
    """Like a dict. memory.count is the same as memory["count"]."""

    __slots__ = ("_entries", "_is_balls")
    _entries: dict[object, object]
    _is_balls: bool

    def __init__(self, is_balls: bool) -> None:
        object.__setattr__(self, "_entries", {})
        object.__setattr__(self, "_is_balls", is_balls)

    def __getitem__(self, key: object) -> object:
        return self._entries[key]

    def __setitem__(self, key: object, value: object) -> None:
        self._check_right()
        if not (type(key) is int and abs(key) < 2 ** 63
                or type(key) is str and key.isascii() and key.isidentifier() and len(key) <= 40):
            raise Misuse("A key of memory is a whole number, or a name of up to 40 letters, digits "
                         f"and _. This one is {quoted(key)}.")
        if not (type(value) is bool or type(value) is int and abs(value) < 2 ** 63
                or type(value) is float and math.isfinite(value)):
            raise Misuse("Memory holds only finite numbers, True and False. "
                         f"This is {quoted(value)}.")
        if key not in self._entries and len(self._entries) == MOST_MEMORY_ENTRIES:
            raise Misuse(f"Memory is full: it holds {MOST_MEMORY_ENTRIES} values. "
                         "Drop one with del.")
        self._entries[key] = value

    def __delitem__(self, key: object) -> None:
        self._check_right()
        del self._entries[key]

    def __iter__(self) -> Iterator[object]:
        return iter(sorted(self._entries, key=lambda key: (type(key) is str, key)))

    def __len__(self) -> int:
        return len(self._entries)

    def __getattr__(self, name: str) -> object:
        if name not in self._entries:
            raise AttributeError(f"'Memory' object has no attribute '{name}'")
        return self._entries[name]

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(Memory, name):
            raise Misuse(f'memory.{name} is one of its methods. Write memory["{name}"].')
        self[name] = value

    def __delattr__(self, name: str) -> None:
        del self[name]

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)

    def __repr__(self) -> str:
        return repr(dict(self))

    def _check_right(self) -> None:
        if self._is_balls and present.function == present.STEER:
            raise Misuse("steer cannot change ball.memory. Use paddle.memory.")


class Given:
    """An argument, whose fields a script reads. A copy of one is the script's own to change."""

    # Fields that a Pong leaves as they are. It has them from the class, and does not print them.
    _usual: tuple[str, ...] = ()

    def __setattr__(self, name: str, value: object) -> None:
        kind = type(self).__name__
        if name not in fields_of_given(self):
            raise AttributeError(f"'{kind}' object has no attribute '{name}' to set")
        if name == "memory":
            raise Misuse(f"{kind.lower()}.memory is there already. Set what is in it: "
                         f'{kind.lower()}.memory["count"] = 0.')
        raise Misuse(f"{kind.lower()}.{name} cannot be changed here: {RIGHTS[present.function]}")

    def __delattr__(self, name: str) -> None:
        Given.__setattr__(self, name, None)

    def __reduce__(self) -> tuple[object, ...]:
        return types.SimpleNamespace, (), fields_of_given(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


def fields_of_given(thing: Given) -> dict[str, object]:
    return vars(thing) | {name: getattr(thing, name) for name in thing._usual}


class Paddle(Given):
    def __hash__(self) -> int:
        return int(vars(self)["x"] + vars(self)["y"])  # an address would order a set by chance


class Ball(Given):
    _usual = ("mass", "spin")
    mass = 1.0
    spin = 0.0

    def __setattr__(self, name: str, value: object) -> None:
        if type(value) is float and abs(value) <= present.settable.get(name, -1.0):
            self.__dict__[name] = value
            return
        most = SETTABLE[present.function].get(name)
        if most is None:
            return Given.__setattr__(self, name, value)
        if not isinstance(value, numbers.Real) or isinstance(value, bool):
            raise Misuse(f"ball.{name} must be a number, and this is {quoted(value)}.")
        number = float(value)
        if not math.isfinite(number):
            raise Misuse(f"ball.{name} would be "
                         + ("infinite." if math.isinf(number) else "NaN, which is not a number.")
                         + " Was math.inf used in a sum or a product?")
        if abs(number) > most:
            raise Misuse(f"ball.{name} would be {number:.6g}. It has run away: "
                         f"the most is {most:.0f}.")
        if present.on_ball_set:
            present.on_ball_set(self.__dict__, name, number)
        self.__dict__[name] = number


def given(kind: Any, fields: dict[str, Any]) -> Any:
    made = kind()
    object.__setattr__(made, "__dict__", fields)
    return made


def pairs_in(usage: str, values: tuple[object, ...], count: int) -> list[float]:
    """Wherever two numbers go, a pair will do, or anything with an x and a y."""
    found: list[object] = []
    for value in values:
        if hasattr(value, "x") and hasattr(value, "y"):
            found += [value.x, value.y]
        else:
            found += value if isinstance(value, (tuple, list)) else [value]
    reals = [float(each) for each in found if isinstance(each, numbers.Real)]
    if not len(found) == len(reals) == count:
        raise TypeError(usage)
    return reals


class Vec:
    __slots__ = ("x", "y")
    x: float
    y: float

    def __init__(self, x: object, y: object = None) -> None:
        if type(x) is float and type(y) is float:
            self.x, self.y = x, y
        else:
            self.x, self.y = pairs_in("vec needs two numbers: vec(x, y).",
                                      (x,) if y is None else (x, y), 2)

    def __add__(self, other: Vec) -> Vec:
        self._need_vector(other)
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec) -> Vec:
        self._need_vector(other)
        return Vec(self.x - other.x, self.y - other.y)

    def __neg__(self) -> Vec:
        return Vec(-self.x, -self.y)

    def __mul__(self, factor: float) -> Vec:
        if not isinstance(factor, (float, int)):
            raise TypeError("A vector can be multiplied by a number. "
                            "For two vectors, write a.dot(b).")
        return Vec(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Vec:
        return Vec(self.x / divisor, self.y / divisor)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vec) and self.x == other.x and self.y == other.y

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __repr__(self) -> str:
        return f"vec({self.x!r}, {self.y!r})"

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y

    def cross(self, other: Vec) -> float:
        return self.x * other.y - self.y * other.x

    def length(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    def unit(self) -> Vec:
        length = self.length()
        return self / length if length > 0 else Vec(0.0, 0.0)

    @staticmethod
    def _need_vector(other: object) -> None:
        if not hasattr(other, "x"):
            raise TypeError(f"A vector can be added to a vector, but not to {quoted(other)}.")


def add_drawing(kind: str, x: float, y: float, u: float = 0, v: float = 0, text: str = "") -> None:
    if any(map(math.isnan, (x, y, u, v))):
        raise Misuse("This would draw at NaN, which is not a number.")
    if present.drawn < MOST_DRAWINGS:
        present.drawn += 1
        present.notes.append(present.note("draw", kind, x, y, u, v, text[:80]))


def point(*place: object) -> None:
    x, y = pairs_in("Write draw.point(x, y).", place, 2)
    add_drawing("point", x, y)


def line(*ends: object) -> None:
    x, y, end_x, end_y = pairs_in("Write draw.line(x1, y1, x2, y2).", ends, 4)
    add_drawing("line", x, y, end_x - x, end_y - y)


def arrow(*place_and_way: object) -> None:
    x, y, dx, dy = pairs_in("Write draw.arrow(x, y, dx, dy).", place_and_way, 4)
    add_drawing("arrow", x, y, dx, dy)


def box(*center_and_size: object) -> None:
    if len(center_and_size) == 1 and hasattr(center_and_size[0], "width"):
        fields = vars(center_and_size[0])
        center_and_size += (fields["width"], fields["height"])
    x, y, width, height = pairs_in("Write draw.box(x, y, width, height).", center_and_size, 4)
    add_drawing("box", x, y, abs(width), abs(height))


def circle(*center_and_radius: object) -> None:
    x, y, radius = pairs_in("Write draw.circle(x, y, radius).", center_and_radius, 3)
    add_drawing("circle", x, y, abs(radius))


def label(*place_and_text: object) -> None:
    x, y = pairs_in("Write draw.label(x, y, text).", place_and_text[:-1], 2)
    add_drawing("label", x, y, text=text_of(place_and_text[-1]))


def text_of(value: object) -> str:
    """Without an object's address, which differs from run to run."""
    text = str(value)
    return re.sub(r" at 0x[0-9a-fA-F]+>", ">", text) if " at 0x" in text else text


def print_values(*values: object, sep: str | None = " ", end: str | None = "\n",
                 file: object = None, flush: bool = False) -> None:
    text = (" " if sep is None else sep).join(map(text_of, values)) + (end or "")
    for each in (text.splitlines() or [""])[:MOST_PRINTED_LINES - present.printed]:
        present.printed += 1
        present.notes.append(present.note("print", each))
        if present.on_print:
            present.on_print(each)
