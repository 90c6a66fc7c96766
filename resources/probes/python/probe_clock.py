"""A clock that only the game's own waits move, so that no frame takes real time."""
from __future__ import annotations

import sys
import threading
import time
from typing import Any, Callable

USUAL_FRAME = 1 / 60  # of a game that never waits
EPOCH = 1_000_000


class Clock:
    def __init__(self, is_games: Callable[[str], bool], on_wait: Callable[[], None]) -> None:
        self.is_games = is_games
        self.on_wait = on_wait
        self.now = 0.0
        self.frame_start = 0.0
        self.frame_length = USUAL_FRAME
        self.readings = 0

    def read(self) -> float:
        self.readings += 1
        if self.readings > 200:  # the game is waiting in a loop
            self.now += 0.0005
        return self.now

    def wait(self, seconds: float) -> None:
        self.now += max(seconds, 0)
        self.on_wait()

    def end_frame(self) -> None:
        if self.now == self.frame_start:
            self.now += USUAL_FRAME
        self.frame_length = self.now - self.frame_start
        self.frame_start = self.now
        self.readings = 0

    def replace_time(self) -> None:
        def stand_in(name: str, own: Callable[..., Any]) -> None:
            real = getattr(time, name)

            def either(*args: Any) -> Any:
                is_ours = (self.is_games(sys._getframe(1).f_code.co_filename)
                           and threading.current_thread() is threading.main_thread())
                return own(*args) if is_ours else real(*args)
            setattr(time, name, either)

        stand_in("sleep", self.wait)
        for name in ("time", "monotonic", "perf_counter"):
            stand_in(name, lambda: EPOCH + self.read())
            stand_in(name + "_ns", lambda: round((EPOCH + self.read()) * 1e9))
