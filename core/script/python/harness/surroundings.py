"""The court that a script is given, with its gravity and its obstacles."""
from __future__ import annotations

import struct
from typing import Any

import present
from ponglab import Given, Vec, given
from present import Misuse

MOST_HITS = 1000  # maxHitsInACall
OBSTACLE = struct.Struct("<8d")

struck: list[Obstacle] = []  # in this call, once for each hit


class Gravity(Vec):
    __slots__ = ()

    def __init__(self, x: float, y: float) -> None:
        object.__setattr__(self, "x", x)
        object.__setattr__(self, "y", y)

    def __setattr__(self, name: str, value: object) -> None:
        raise Misuse("court.gravity cannot be changed. For a copy, write vec(court.gravity).")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __reduce__(self) -> tuple[object, ...]:
        return Vec, (self.x, self.y)


class Obstacle(Given):
    __slots__ = ("_place",)
    _place: int

    def hit(self) -> None:
        if present.function != present.UPDATE:
            raise Misuse("Only update can hit an obstacle.")
        if len(struck) == MOST_HITS:
            raise Misuse(f"This is more than {MOST_HITS} hits in one tick. Is hit() in a loop that "
                         "never ends?")
        if present.on_hit:
            present.on_hit()
        fields = vars(self)
        if not fields["gone"]:
            struck.append(self)
            fields["gone"] = fields["hits"] == 1
            fields["hits"] = max(fields["hits"] - 1, 0)

    def __setattr__(self, name: str, value: object) -> None:
        raise Misuse("An obstacle cannot be changed or removed. To count a hit, call its hit().")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __hash__(self) -> int:
        return self._place  # an address would order a set by chance


class Obstacles(tuple[Obstacle, ...]):
    """Its name is for error messages."""

    __slots__ = ()


class Court(Given):
    _usual = ("gravity", "restitution", "curve", "obstacles")
    gravity = Gravity(0.0, 0.0)
    restitution = 1.0
    curve = 0.0
    obstacles = Obstacles()


def obstacles_in(numbers: bytes) -> Obstacles:
    made: list[Any] = []
    for place, (is_round, x, y, width, height, angle, radius, hits) in enumerate(
            OBSTACLE.iter_unpack(numbers)):
        made.append(given(Obstacle, {
            "x": x, "y": y, "shape": "circle" if is_round else "box", "width": width,
            "height": height, "angle": angle, "radius": radius, "hits": int(hits), "gone": False}))
        object.__setattr__(made[-1], "_place", place)
    return Obstacles(made)


def undo_hits() -> bool:
    """The next call gets the same objects. Tells if any was worn."""
    worn = False
    for obstacle in struck:
        fields = vars(obstacle)
        if fields["gone"] or fields["hits"]:
            fields["gone"], worn = False, True
            fields["hits"] += 1
    struck.clear()
    return worn
