"""The hooks for turtle, beyond those for the tkinter that it draws with."""
from __future__ import annotations

import functools
from typing import Any

from probe_loop import Probe
from probe_variables import FIELDS, HIDDEN, MOST_KEPT


def hook(turtle: Any, probe: Probe) -> None:
    pen, screen = turtle.RawTurtle, turtle.TurtleScreen

    def placing(axis: int) -> Any:
        def place(self: Any, value: float) -> None:
            self._position = turtle.Vec2D(*((value, self._position[1]) if axis == 0
                                            else (self._position[0], value)))
        return property(lambda self: self._position[axis], place)

    FIELDS[pen] = ("xcor()", "ycor()", "heading()")
    setattr(pen, "xcor()", placing(0))
    setattr(pen, "ycor()", placing(1))
    setattr(pen, "heading()", property(turtle.TNavigator.heading, turtle.TNavigator.setheading))
    real_init, real_update = pen.__init__, screen.update

    def init(self: Any, *args: Any, **kwargs: Any) -> None:
        before = set(vars(self))
        real_init(self, *args, **kwargs)
        HIDDEN.update(set(vars(self)) - before)
        if not probe.is_live:
            self.undobuffer = None
            if len(probe.kept) < MOST_KEPT:
                probe.kept.append(self)  # the screen draws it even when the game has let go of it

    def update(self: Any) -> None:
        probe.mark()
        real_update(self) if probe.is_live else self._update()

    pen.__init__, screen.update = init, update
    for name in ("setx", "sety", "goto", "setpos", "setposition", "forward", "fd", "back", "bk",
                 "backward"):
        setattr(pen, name, moving(getattr(pen, name), probe))
    if not probe.is_live:
        draw_only_when_asked(turtle, probe)


def moving(real: Any, probe: Probe) -> Any:
    """With the tracer on, a game need never call update(). A frame then ends after a move."""
    @functools.wraps(real)
    def move(self: Any, *args: Any, **kwargs: Any) -> None:
        if not probe.is_live:
            self._speed = 0
        real(self, *args, **kwargs)
        if self.screen._tracing:
            probe.hint(30)
    return move


def draw_only_when_asked(turtle: Any, probe: Probe) -> None:
    pen = turtle.RawTurtle
    real_draw, list_items = pen._drawturtle, probe.list_shapes
    drawn: dict[Any, Any] = {}  # how each turtle looked: a wall of bricks is slow to draw again
    probe.kept.append(drawn)

    def list_shapes() -> None:
        for screen in pen.screens + [turtle.Turtle._screen] * bool(turtle.Turtle._screen):
            for each in screen.turtles():
                look = (each._position, each._orient, each._shown, each._shapetrafo, each._pensize,
                        each._resizemode, each._fillcolor, each._pencolor, each.turtle.shapeIndex,
                        each.turtle._item, screen.xscale, screen.yscale, screen._updatecounter)
                if drawn.get(id(each)) == look:
                    continue
                drawn[id(each)] = look
                # A ball that turns as it flies is no bigger for that.
                orient = each._orient
                each._orient = (turtle.Vec2D(1, 0) if abs(orient[0]) >= abs(orient[1])
                                else turtle.Vec2D(0, 1))
                tracing, screen._tracing = screen._tracing, 1
                real_draw(each)
                each._orient, screen._tracing = orient, tracing
        list_items()

    probe.list_shapes = list_shapes
    pen._drawturtle = lambda self: None
    turtle.TurtleScreen._delay = lambda self, delay: None
    turtle.TurtleScreenBase.mainloop = lambda self: self.cv.mainloop()
