"""The hooks for tkinter."""
from __future__ import annotations

import functools
import importlib
import itertools
import re
from typing import Any, Callable

from probe_loop import Probe
from probe_tcl import Interpreter, is_shown
from probe_variables import FIELDS, HIDDEN

KEY_CODES = {"space": 32, "return": 13, "escape": 27, "tab": 9,
             "left": 37, "up": 38, "right": 39, "down": 40}


class CanvasItem:
    """Many games keep the ball's position nowhere but in the canvas."""

    __slots__ = ("_canvas", "_key")

    def __init__(self, canvas: Any, key: int) -> None:
        self._canvas, self._key = canvas, key

    @property
    def x(self) -> Any:
        return self._canvas.coords(self._key)[0]

    @x.setter
    def x(self, x: float) -> None:
        self._canvas.move(self._key, x - self.x, 0)

    @property
    def y(self) -> Any:
        return self._canvas.coords(self._key)[1]

    @y.setter
    def y(self, y: float) -> None:
        self._canvas.move(self._key, 0, y - self.y)


def hook(tkinter: Any, probe: Probe) -> None:
    HIDDEN.update(("_canvas", "_key", "tk", "master", "children", "_last_child_ids",
                   "_tclCommands"))
    FIELDS[CanvasItem] = ("x", "y")
    items: dict[int, CanvasItem] = {}
    probe.variables.extra_roots["item"] = items
    probe.variables.outside += (CanvasItem,)
    real_create = tkinter.Canvas._create
    numbers = itertools.count(1)

    def create(canvas: Any, kind: str, *args: Any) -> Any:
        key = real_create(canvas, kind, *args)
        if kind in ("rectangle", "oval", "image", "polygon", "line") and len(items) < 200:
            if type(canvas.master).__module__ != "turtle":  # a turtle keeps its own place
                items[next(numbers)] = CanvasItem(canvas, key)
        return key

    tkinter.Canvas._create = create
    if probe.is_live:
        follow_frames(tkinter, probe)
    else:
        Desk(tkinter, probe)


def site_of(callback: Any) -> Any:
    return getattr(callback, "__code__", type(callback))


def follow_frames(tkinter: Any, probe: Probe) -> None:
    real_after, real_update = tkinter.Misc.after, tkinter.Misc.update

    def after(widget: Any, ms: Any, func: Any = None, *args: Any) -> Any:
        def call(*args: Any) -> None:
            probe.variables.extra_roots["after"] = [func]
            probe.mark(site_of(func))
            func(*args)
        return real_after(widget, ms, func and call, *args)

    def update(widget: Any) -> None:
        real_update(widget)
        if not hasattr(widget, "_rootwindow"):
            probe.mark()

    tkinter.Misc.after, tkinter.Misc.update = after, update


class Desk:
    """The timers, keys and buttons of a Tk that has no display."""

    def __init__(self, tkinter: Any, probe: Probe) -> None:
        self.tkinter, self.probe = tkinter, probe
        self.tk: Any = None
        self.timers: list[tuple[float, int, Any, Any]] = []  # due, number, callback, arguments
        self.numbers = itertools.count(1)
        self.bindings: dict[tuple[Any, str], list[Any]] = {}
        self.events: list[Callable[[], Any]] = []
        self.callbacks: list[Any] = []
        self.is_over = False
        probe.kept += [self.timers, self.bindings, self.events]
        probe.variables.extra_roots["after"] = self.callbacks
        probe.listeners.append(self.listen)
        probe.list_shapes = self.list_shapes
        self.real_create = tkinter._tkinter.create
        tkinter._tkinter.create = self.create
        tkinter.Tk.readprofile = lambda *args: None
        tkinter.Tk.report_callback_exception = lambda _, kind, error, trace: probe.fail(error)
        tkinter.mainloop = self.mainloop
        for name, action in dict(
                after=self.after, after_idle=lambda *args: self.after(0, *args),
                after_cancel=self.cancel, mainloop=self.mainloop, quit=self.quit,
                update_idletasks=lambda: probe.hint(3)).items():
            setattr(tkinter.Misc, name, lambda _, *args, own=action, **named: own(*args, **named))
        tkinter.Misc.update = lambda widget: self.update(hasattr(widget, "_rootwindow"))
        tkinter.Misc._bind = lambda widget, *args: self.bind(widget, *args)
        tkinter.Misc.unbind = tkinter.Misc.unbind_all = lambda widget, sequence, *_: (
            self.bindings.pop((("bind", widget._w), sequence), None))
        dialogs: Any = importlib.import_module("tkinter.simpledialog")
        dialogs.askstring = lambda *args, **named: named.get("initialvalue") or "1"
        dialogs.askinteger = dialogs.askfloat = lambda *args, **named: (
            named.get("initialvalue") or named.get("maxvalue") or 5)

    def create(self, screen: Any, base: Any, kind: Any, interactive: Any, objects: Any,
               *_: Any) -> Any:
        tcl = self.real_create(screen, base, kind, interactive, objects, False)
        tcl.setvar("tk_version", self.tkinter._tkinter.TK_VERSION)
        self.tk = Interpreter(tcl)
        self.tk.on_canvas = self.probe.kept.append
        self.probe.kept.append(self.tk)
        self.is_over = False
        return self.tk

    def after(self, ms: Any, func: Any = None, *args: Any) -> Any:
        if func is None:
            self.probe.clock.wait(float(ms) / 1000)
            return None
        number = next(self.numbers)
        self.timers.append((self.probe.clock.now + max(float(ms), 1) / 1000, number, func, args))
        self.timers.sort(key=lambda timer: timer[:2])
        if func not in self.callbacks and len(self.callbacks) < 10:
            self.callbacks.append(func)
        return f"after#{number}"

    def cancel(self, id: Any) -> None:
        self.timers[:] = [timer for timer in self.timers if f"after#{timer[1]}" != id]

    def quit(self) -> None:
        self.is_over = True

    def run_events(self) -> None:
        while self.events:
            self.events.pop(0)()

    def update(self, is_turtles: bool) -> None:
        if not is_turtles:
            self.probe.mark()
        self.run_events()
        for timer in [timer for timer in self.timers if timer[0] <= self.probe.clock.now]:
            if timer in self.timers:
                self.timers.remove(timer)
                timer[2](*timer[3])

    def mainloop(self, n: int = 0) -> None:
        tk = self.tk
        self.is_over = False
        while not self.is_over and "." in tk.options:
            # A timer that is far off must not keep the keys waiting.
            soon = self.probe.clock.now + 0.25
            is_due = self.timers and self.timers[0][0] <= soon
            self.probe.mark(site_of(self.timers[0][2]) if is_due else "idle")
            self.run_events()
            if self.timers and self.timers[0][0] <= self.probe.clock.now + 0.25:
                due, _, callback, args = self.timers.pop(0)
                self.probe.clock.now = max(self.probe.clock.now, due)
                callback(*args)

    def bind(self, widget: Any, what: Any, sequence: Any, func: Any, add: Any, *_: Any) -> str:
        if callable(func):
            key = (tuple(map(str, what)), sequence)
            self.bindings[key] = (self.bindings.get(key, []) if add else []) + [(widget, func)]
        return ""

    def fire(self, patterns: list[str], **facts: Any) -> None:
        """Each widget runs only its most specific binding."""
        served: set[Any] = set()
        for pattern in patterns:
            for (owner, sequence), handlers in list(self.bindings.items()):
                if re.fullmatch(pattern, sequence) and owner not in served:
                    served.add(owner)
                    for widget, func in handlers:
                        event = self.tkinter.Event()
                        vars(event).update(widget=widget, x=self.probe.mouse.x,
                                           y=self.probe.mouse.y, state=0, **facts)
                        self.events.append(functools.partial(func, event))

    def listen(self, what: str, *details: Any) -> None:
        if what == "key":
            name, down = details
            symbol = name if len(name) == 1 or name == "space" else name.capitalize()
            kind = "Key(Press)?" if down else "KeyRelease"
            bare = [f"<{symbol}>", " " if name == "space" else symbol] if down else []
            self.fire([f"<{kind}-{symbol}>", *bare, f"<(Any-)?{kind}>"], keysym=symbol,
                      keycode=KEY_CODES.get(name, ord(name[0].upper())),
                      char={"space": " ", "return": "\r"}.get(name, name * (len(name) == 1)))
        elif what == "mouse":
            pattern = "<(Button(Press)?(-1)?|1)>" if details[0] else "<ButtonRelease(-1)?>"
            self.fire([pattern], num=1)
        elif what == "press" and self.tk:
            commands = [options["command"] for options in self.tk.options.values()
                        if options.get("command") and "button" in options.get("class", "")]
            self.events += [functools.partial(self.tk.tcl.call, command)
                            for command in commands[details[0]:details[0] + 1]]

    def list_shapes(self) -> None:
        for path, items in self.tk.items.items() if self.tk else ():
            is_turtles = "scrollregion" in self.tk.options[path]
            owner = "." if is_turtles and "width" in self.tk.options["."] else path
            width, height = (self.tk.size_of(owner, extent) for extent in ("width", "height"))
            corner = (-width / 2, -height / 2) if is_turtles else (0, 0)
            self.probe.say("canvas", *corner, width, height)
            ground = self.tk.options[path].get("bg", self.tk.options[path].get("background", ""))
            for item in itertools.islice(filter(is_shown, items.values()), 400):
                if item.options.get("fill") == item.options.get("outline") == ground:
                    continue  # some games take a brick away by painting it over
                left, top, right, bottom = self.tk.box_of(item)
                is_round = item.kind == "oval" or len(item.coords) > 16
                kind = item.kind if item.kind in ("text", "image") else "box"
                self.probe.say("shape", "round" if is_round else kind,
                               left, top, right - left, bottom - top)
