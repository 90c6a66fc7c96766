"""The call that is running: what it may do, and what it has to tell.

An answer's notes are lines of tab-separated fields. ../protocol.h lists them.
"""
from __future__ import annotations

from collections.abc import Callable

FILE = "<script>"
TOP, UPDATE, BOUNCE, STEER, COLLIDE = range(5)
NAMES = ("the top of the script", "update", "bounce", "steer", "collide")

function = TOP
notes: list[str] = []
printed = 0
drawn = 0
draws = 0  # random numbers used so far
stream = (0, 0, 0)  # the seed, the purpose and the owner

# The ball's fields that can be set with no further ado, and how large each may be.
settable: dict[str, float] = {}
on_ball_set: Callable[[object, str, float], None] | None = None
on_hit: Callable[[], object] | None = None
on_print: Callable[[str], None] | None = None


class Misuse(Exception):
    """A script broke a rule of Pong Lab's, and not one of Python's."""


def note(*fields: object) -> str:
    return "\t".join([str(field)[:600].replace("\t", " ").replace("\n", " ") for field in fields])
