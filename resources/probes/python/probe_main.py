"""Runs a Python game for Pong Lab. docs/probes.md gives the protocol.

    probe_main.py test|watch SEED FOLDER GAME
"""
from __future__ import annotations

import builtins
import io
import os
import random
import runpy
import sys
import threading
import time
import traceback
import types
from typing import Any

import probe_pygame
import probe_tk
import probe_turtle
from probe_loop import Probe

PATIENCE = 5  # seconds for one frame
MOST_PRINTED = 4_000_000  # characters in one frame
HOOKS = {"pygame": probe_pygame.hook, "tkinter": probe_tk.hook, "turtle": probe_turtle.hook}


class Console(io.TextIOBase):
    """Takes the game's prints, and notices a flood of them or a wait for typing."""

    encoding = "utf-8"

    def __init__(self, probe: Probe) -> None:
        self.probe = probe
        self.frame = 0
        self.count = 0

    def write(self, text: str) -> int:
        self.count = len(text) + (self.count if self.frame == self.probe.frames else 0)
        self.frame = self.probe.frames
        if self.count > MOST_PRINTED:
            self.probe.end("floods", sys._getframe())
        return len(text)

    def ask(self, *_: Any) -> Any:
        self.probe.end("asks", sys._getframe())

    read = readline = ask


def hook_on_import(probe: Probe) -> None:
    """A game needs only its own library, and the others may not be installed."""
    real_import = builtins.__import__
    waiting = dict(HOOKS)

    def importing(name: str, *args: Any, **kwargs: Any) -> Any:
        library = name.partition(".")[0]
        hook = waiting.pop(library, None)
        if hook:
            hook(real_import(library), probe)
        if not waiting:
            builtins.__import__ = real_import
        return real_import(name, *args, **kwargs)

    builtins.__import__ = importing


def silence() -> None:
    """These are how tutorials play a sound, and each works on one system only."""
    os.system = lambda command: 0
    for name in ("winsound", "playsound"):
        module = sys.modules[name] = types.ModuleType(name)
        vars(module).update(dict.fromkeys(("PlaySound", "Beep", "MessageBeep", "playsound"),
                                          lambda *args, **kwargs: None))
        vars(module).update(dict.fromkeys(("SND_" + flag for flag in (
            "ASYNC FILENAME ALIAS LOOP NOSTOP NOWAIT PURGE NODEFAULT MEMORY".split())), 0))


def fix_chance(seed: int) -> None:
    real_seed = random.seed
    real_seed(seed)
    setattr(random, "seed", lambda a=None, version=2: real_seed(seed if a is None else a))


def guard(probe: Probe, sleep: Any) -> None:
    still = 0.0
    frames = 0
    while still < (PATIENCE if frames else 2 * PATIENCE):
        sleep(0.25)
        still = still + 0.25 if probe.frames == frames and not probe.is_waiting else 0
        frames = probe.frames
    probe.end("hangs", sys._current_frames()[threading.main_thread().ident or 0])


def report(probe: Probe, error: BaseException) -> None:
    frames = list(traceback.walk_tb(error.__traceback__))
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    text = "".join(traceback.format_exception_only(type(error), error)).strip().split("\n")[-1]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 0))
    if isinstance(error, SystemExit):
        probe.end_at("quits", places)
    elif isinstance(error, ImportError) and (error.name or "") not in sys.modules:
        probe.end_at("lacks", places, (error.name or "").partition(".")[0].lstrip("_"))
    probe.end_at("crashes", places, text)


def main(mode: str, seed: str, folder: str, game: str) -> None:
    probe = Probe(folder, is_live=mode == "watch")
    if not probe.is_live:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        threading.Thread(target=guard, args=(probe, time.sleep), daemon=True).start()
        probe.clock.replace_time()
        fix_chance(int(seed))
        silence()
    console: Any = Console(probe)
    sys.stdin = sys.stdout = sys.stderr = console
    builtins.input = console.ask
    hook_on_import(probe)
    path = os.path.join(probe.folder, *game.split("/"))
    sys.argv = [path]
    sys.path[0:1] = [os.path.dirname(path), os.getcwd()]
    probe.fail = lambda error: report(probe, error)
    try:
        runpy.run_path(path, run_name="__main__")
        probe.end_at("quits", [])
    except BaseException as error:
        report(probe, error)


if __name__ == "__main__":
    main(*sys.argv[1:])
