"""What Pong Lab calls: answer() in a page, and serve() in a process."""
from __future__ import annotations

import os
import struct
import sys
import warnings

import portable_math
from questions import answer

__all__ = ["answer", "serve"]

# A frame is a length and so many bytes. A negative length is a line's number, and has none.
LENGTH = struct.Struct("<i")

warnings.simplefilter("ignore")
portable_math.replace_in_math()  # before random and statistics take their copies


def send(reply: bytes) -> None:
    frame = LENGTH.pack(len(reply)) + reply
    while frame:
        frame = frame[os.write(1, frame):]


def tell_line(line: int) -> None:
    os.write(1, LENGTH.pack(-line))


def serve() -> None:
    """The first frame says why the process is not confined, or is empty."""
    from confinement import confine
    read = sys.stdin.buffer.read
    send(confine().encode())
    while head := read(LENGTH.size):
        send(answer(read(LENGTH.unpack(head)[0]), tell_line))
