"""The hooks for pygame and pygame-ce."""
from __future__ import annotations

import functools
import importlib
import weakref
from types import SimpleNamespace
from typing import Any

from probe_loop import Probe
from probe_variables import FIELDS, HIDDEN


def hook(pygame: Any, probe: Probe) -> None:
    for name in ("Rect", "FRect"):
        FIELDS[getattr(pygame, name, pygame.Rect)] = ("x", "y", "w", "h")
    FIELDS[pygame.math.Vector2] = ("x", "y")
    FIELDS[pygame.sprite.AbstractGroup] = ("sprites()",)
    setattr(pygame.sprite.AbstractGroup, "sprites()", property(lambda group: group.sprites()))
    HIDDEN.update(("spritedict", "lostsprites", "_Sprite__g"))
    HIDDEN.update(filter(lambda name: name[:2] == "K_" or len(name) > 6 and name.isupper(),
                         vars(pygame.constants)))
    real_flip, real_update = pygame.display.flip, pygame.display.update

    def showing(real: Any) -> Any:
        def show(*args: Any, **kwargs: Any) -> None:
            if probe.is_live:
                real(*args, **kwargs)
            probe.mark()
        return show

    pygame.display.flip, pygame.display.update = showing(real_flip), showing(real_update)
    if not probe.is_live:
        hook_drawing(pygame, probe)
        hook_time_and_input(pygame, probe)
        hook_sound(pygame)


def hook_drawing(pygame: Any, probe: Probe) -> None:
    surface: Any = pygame.Surface
    texts: weakref.WeakSet[Any] = weakref.WeakSet()
    display = SimpleNamespace(screen=None, is_read=False, background=None)

    def note(target: Any, kind: str, box: Any) -> None:
        if min(target.get_size()) >= 100 and box.w and box.h:
            probe.say("canvas", 0, 0, *target.get_size())
            probe.say("shape", kind, *box)

    def is_unseen(size: Any) -> bool:
        """Painting the screen, or a layer as big, would be most of a frame's time."""
        screen = display.screen
        return bool(screen and not display.is_read
                    and 3 * size[0] * size[1] > screen.get_width() * screen.get_height())

    def seen_part(source: Any) -> tuple[str, Any]:
        """A sprite may have a margin that is clear, or of the background's color."""
        mask = pygame.mask.from_surface(source)
        if display.background is not None:
            mask.erase(pygame.mask.from_threshold(source, display.background, (1, 1, 1)), (0, 0))
        parts = mask.get_bounding_rects() or [pygame.Rect(0, 0, 0, 0)]
        solid = parts[0].unionall(parts)
        return "box" if solid and mask.get_at(solid.topleft) else "image", solid

    class AnySurface(type):
        def __instancecheck__(cls, thing: Any) -> bool:
            return isinstance(thing, surface)

    class Surface(surface, metaclass=AnySurface):  # type: ignore[misc]
        def blit(self, source: Any, dest: Any = (0, 0), area: Any = None,
                 special_flags: int = 0) -> Any:
            at = dest[0] if len(dest) == 2 and hasattr(dest[0], "__len__") else dest
            box = pygame.Rect((at[0], at[1]), pygame.Rect(area or source.get_rect()).size)
            if probe.shows_shapes and box.w * box.h < self.get_width() * self.get_height() / 4:
                kind, solid = ("text", source.get_rect()) if source in texts else seen_part(source)
                if (source.get_alpha() or 255) >= 128:
                    note(self, kind, box if area else solid.move(box.topleft))
            return (box.clip(self.get_rect()) if is_unseen(self.get_size())
                    else super().blit(source, dest, area, special_flags))

        def blits(self, blit_sequence: Any, doreturn: Any = 1) -> Any:
            return [self.blit(*each) for each in blit_sequence]

        fblits = blits

        def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Any:
            if rect is None and is_unseen(self.get_size()):
                super().fill(color, (0, 0, 1, 1))
                display.background = super().get_at((0, 0))
                return self.get_rect()
            box = super().fill(color, rect, special_flags)
            if probe.shows_shapes and rect is not None:
                note(self, "box", box)
            return box

        def get_at(self, place: Any) -> Any:
            display.is_read = True  # some games find their hits by color
            return super().get_at(place)

    def set_mode(size: Any = (0, 0), *_: Any, **__: Any) -> Any:
        real_set_mode((1, 1))
        pygame.event.post(pygame.event.Event(pygame.VIDEOEXPOSE))  # as a real window does
        display.screen = Surface((int(size[0]) or 1920, int(size[1]) or 1080))
        probe.mouse.x, probe.mouse.y = display.screen.get_rect().center
        return display.screen

    def noting(kind: str, real: Any, box_of: Any = None) -> Any:
        def draw(*args: Any, **kwargs: Any) -> Any:
            is_plain = real.__name__ == "rect" and len(args) > 2 and is_unseen(args[0].get_size())
            box = pygame.Rect(args[2]) if is_plain else None
            box = (box.clip(args[0].get_rect()) if box and min(box.size) > 0
                   else real(*args, **kwargs))
            if probe.shows_shapes:
                note(args[0] if args else kwargs["surface"], kind, box_of(*args) if box_of else box)
            return box
        return draw

    real_set_mode = pygame.display.set_mode
    pygame.Surface = pygame.surface.Surface = Surface
    pygame.display.set_mode = set_mode
    pygame.display.get_surface = lambda: display.screen
    pygame.display.get_window_size = lambda: display.screen.get_size()
    pygame.display.toggle_fullscreen = lambda: 0
    pygame.display.Info = lambda: SimpleNamespace(**dict(zip(
        ("current_w", "current_h"), display.screen.get_size() if display.screen else (1920, 1080))))
    pygame.mouse.set_cursor = lambda *args: None
    for name in ("rect", "line", "lines", "aaline", "polygon", "circle", "aacircle", "ellipse"):
        if hasattr(pygame.draw, name):
            kind = "round" if name.endswith(("circle", "ellipse")) else "box"
            setattr(pygame.draw, name, noting(kind, getattr(pygame.draw, name)))
    gfxdraw: Any = importlib.import_module("pygame.gfxdraw")
    gfxdraw.box = noting("box", gfxdraw.box, lambda _, rect, color: pygame.Rect(rect))
    gfxdraw.filled_circle = noting("round", gfxdraw.filled_circle,
                                   lambda _, x, y, r, c: pygame.Rect(x - r, y - r, 2 * r, 2 * r))

    class Font(pygame.font.Font):  # type: ignore[misc]
        def render(self, text: Any, *args: Any, **kwargs: Any) -> Any:
            key = (self, text, repr((args, kwargs)))
            if key not in rendered:
                if len(rendered) > 2000:
                    rendered.clear()
                rendered[key] = super().render(text, *args, **kwargs)
                texts.add(rendered[key])
            return rendered[key]

    class SharedFont(Font):
        def __new__(cls, *args: Any, **kwargs: Any) -> Any:
            return font(*args, **kwargs)

    def scaling(real: Any) -> Any:
        def scale(source: Any, size: Any, *args: Any, **kwargs: Any) -> Any:
            return (blank(int(size[0]), int(size[1])) if probe.frames and is_unseen(size)
                    else real(source, size, *args, **kwargs))
        return scale

    # Many games make a font, a text or a picture anew in every frame.
    rendered: dict[Any, Any] = {}
    font = functools.lru_cache(None)(Font)
    blank = functools.lru_cache(8)(lambda *size: Surface(size))
    load = functools.lru_cache(64)(pygame.image.load)
    pygame.font.Font = SharedFont
    pygame.quit = pygame.font.quit = lambda: None  # that would spoil the fonts that are kept
    pygame.font.SysFont = lambda name, size, *args, **kwargs: font(None, int(size))
    pygame.image.load = lambda *args: load(*args).copy()
    for name in ("scale", "smoothscale"):
        setattr(pygame.transform, name, scaling(getattr(pygame.transform, name)))


def hook_time_and_input(pygame: Any, probe: Probe) -> None:
    clock = probe.clock
    timers: dict[int, tuple[Any, float, float, int]] = {}  # event, due, period, times left
    queue: list[Any] = []
    buttons = [False, False, False]
    ticks: dict[Any, tuple[float, int]] = {}  # for each Clock: when, and after how many ms
    askers: dict[Any, tuple[int, list[Any]]] = {}  # a line, when it last asked, what others took
    probe.kept += [timers, queue, ticks]

    class Clock:
        def __init__(self) -> None:
            ticks[self] = (clock.now, 0)

        def tick(self, framerate: float = 0) -> int:
            period = int(1000 / framerate) / 1000 if framerate > 0 else 0
            last = ticks[self][0]
            clock.now = max(clock.now, last + period)
            ticks[self] = (clock.now, round(1000 * (clock.now - last)))
            return self.get_time()

        def get_time(self) -> int:
            return ticks[self][1]

        def get_fps(self) -> float:
            return 1000 / (self.get_time() or 16)

        tick_busy_loop, get_rawtime = tick, get_time

    def wait(milliseconds: float) -> float:
        clock.wait(milliseconds / 1000)
        return milliseconds

    def set_timer(event: Any, millis: float, loops: int = 0) -> None:
        event = pygame.event.Event(event) if isinstance(event, int) else event
        timers.pop(event.type, None)
        if millis > 0:
            timers[event.type] = (event, clock.now + millis / 1000, millis / 1000, int(loops))

    def pump() -> None:
        probe.hint(20)
        for kind, (event, due, period, loops) in list(timers.items()):
            if due <= clock.now:
                queue.append(event)
                timers[kind] = (event, due + period, period, loops - 1)
                if loops == 1:
                    del timers[kind]

    def shared(events: list[Any]) -> list[Any]:
        """Where two loops read the events in each frame, a player tries until the right one has."""
        site = probe.place()
        for asker, (frame, missed) in list(askers.items()):
            if frame < probe.frames - 1:
                del askers[asker]
            elif asker != site and askers.get(site, (None,))[0] == frame == probe.frames - 1:
                missed += events
        missed = askers.get(site, (0, []))[1]
        askers[site] = (probe.frames, [])
        return missed + events

    def get(eventtype: Any = None, *_: Any, **__: Any) -> list[Any]:
        pump()
        kinds = [eventtype] if isinstance(eventtype, int) else eventtype
        events = [event for event in queue if kinds is None or event.type in kinds]
        queue[:] = [event for event in queue if event not in events]
        return events if kinds is not None else shared(events)

    def poll() -> Any:
        pump()
        return queue.pop(0) if queue else pygame.event.Event(pygame.NOEVENT)

    def wait_for_event(*_: Any) -> Any:
        while not queue:
            pump()
        return queue.pop(0)

    def code_of(name: str) -> int:
        return int(getattr(pygame, "K_" + (name if len(name) == 1 else name.upper())))

    class Pressed:
        def __init__(self) -> None:
            probe.hint(20)
            self.codes = {code_of(name) for name in probe.held}

        def __getitem__(self, code: int) -> bool:
            return code in self.codes

        def __iter__(self) -> Any:
            return iter([True] * len(self.codes) + [False] * (512 - len(self.codes)))

    def listen(what: str, *details: Any) -> None:
        place = (probe.mouse.x, probe.mouse.y)
        if what == "key":
            name, down = details
            letter = {"space": " ", "return": "\r"}.get(name, name if len(name) == 1 else "")
            queue.append(pygame.event.Event(pygame.KEYDOWN if down else pygame.KEYUP,
                                            key=code_of(name), mod=0, unicode=letter, scancode=0))
        elif what == "mouse":
            buttons[0] = details[0]
            queue.append(pygame.event.Event(pygame.MOUSEMOTION, pos=place, rel=(0, 0),
                                            buttons=(0, 0, 0)))
            queue.append(pygame.event.Event(
                pygame.MOUSEBUTTONDOWN if details[0] else pygame.MOUSEBUTTONUP,
                pos=place, button=1))

    probe.listeners.append(listen)
    vars(pygame.time).update(Clock=Clock, wait=wait, delay=wait, set_timer=set_timer,
                             get_ticks=lambda: round(1000 * clock.read()))
    pygame.Clock = Clock
    vars(pygame.event).update(get=get, poll=poll, wait=wait_for_event, pump=pump, clear=get,
                              post=queue.append)
    vars(pygame.key).update(get_pressed=Pressed, get_just_pressed=Pressed, get_focused=lambda: True)
    vars(pygame.mouse).update(get_pos=lambda: (probe.mouse.x, probe.mouse.y),
                              get_pressed=lambda *args, **kwargs: tuple(buttons))


def hook_sound(pygame: Any) -> None:
    class Silence:
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            pass

        def __getattr__(self, name: str) -> Any:
            return lambda *args, **kwargs: self if name == "play" else 0

    for name in ("play", "stop", "set_volume"):  # these are also called as Sound.play(sound)
        setattr(Silence, name, lambda self, *args, **kwargs: self)
    vars(pygame.mixer).update(Sound=Silence, Channel=Silence, music=Silence(),
                              find_channel=Silence)
    pygame.mixer_music = pygame.mixer.music
