"""Tk with no display. The real tkinter runs on it, so a game meets the real interface."""
from __future__ import annotations

import struct
from typing import Any, NamedTuple

SCREEN = {"screenwidth": 1920, "screenheight": 1080}
WIDGETS = ("canvas", "button", "ttk::button", "label", "frame", "toplevel", "entry")
# Tk takes the start of an option's name for the whole.
SHORTENED = {name[:length]: name for name in ("width", "height", "tags", "command")
             for length in range(3, len(name))}


class Item(NamedTuple):
    kind: str
    coords: tuple[float, ...]
    options: dict[str, Any]


def options_in(words: tuple[Any, ...]) -> dict[str, Any]:
    names = [str(word).lstrip("-") for word in words[::2]]
    return {SHORTENED.get(name, name): value for name, value in zip(names, words[1::2])}


def numbers_in(words: Any) -> list[float]:
    return [number for word in words
            for number in (numbers_in(word) if isinstance(word, (tuple, list)) else [float(word)])]


def picture_size(path: str) -> tuple[int, int]:
    with open(path, "rb") as file:
        head = file.read(24)
    width, height = (struct.unpack("<HH", head[6:10]) if head.startswith(b"GIF")
                     else struct.unpack(">II", head[16:24]))
    return width, height


class Interpreter:
    """Answers Tk's commands itself, and leaves Tcl's own to a real interpreter."""

    def __init__(self, tcl: Any) -> None:
        self.tcl = tcl
        self.options: dict[str, dict[str, Any]] = {".": {}}  # of each widget
        self.items: dict[str, dict[int, Item]] = {}  # of each canvas
        self.last_ids: dict[str, int] = {}
        self.pictures: dict[str, tuple[int, int]] = {}
        self.on_canvas: Any = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.tcl, name)

    def call(self, *words: Any) -> Any:
        if len(words) == 1 and isinstance(words[0], tuple):
            words = words[0]
        if None in words:
            words = words[:words.index(None)]
        command = str(words[0])
        if command.startswith("."):
            return self.ask_widget(command, words[1], words[2:])
        if command in WIDGETS:
            self.options[words[1]] = {"class": command, **options_in(words[2:])}
            if command == "canvas":
                self.items[words[1]] = {}
                self.on_canvas(self.items[words[1]])
        elif command == "winfo":
            return self.window_fact(words[1], str(words[2]) if len(words) > 2 else ".")
        elif words[:2] == ("wm", "geometry") and "x" in "".join(words[3:]):
            size = words[3].replace("-", "+").split("+")[0].split("x")
            self.options.setdefault(words[2], {}).update(width=size[0], height=size[1])
        elif words[:2] == ("image", "create"):
            path = options_in(words[4:]).get("file")
            self.pictures[words[3]] = picture_size(path) if path else (1, 1)
            return words[3]
        elif command == "image" and words[1] in ("width", "height"):
            return self.pictures[str(words[2])][words[1] == "height"]
        elif command == "destroy":
            for path in [path for path in self.options if (path + ".").startswith(words[1] + ".")]:
                del self.options[path]
                self.items.pop(path, None)
        elif words[:2] == ("font", "measure"):
            return 10 * len(str(words[-1]))
        elif command in ("info", "trace", "set", "package"):
            return self.tcl.call(*words)
        return ""

    def size_of(self, path: str, extent: str) -> int:
        """A widget with no size of its own fills its parent, or is as big as its canvas."""
        parent = path.rpartition(".")[0] or "."
        own = self.options.get(path, {}).get(extent)
        if own or path != ".":
            return int(float(own)) if own else self.size_of(parent, extent)
        return max([int(float(self.options[each].get(extent, 0))) for each in self.items] + [200])

    def window_fact(self, fact: str, path: str) -> Any:
        if fact.replace("req", "") in ("width", "height"):
            return self.size_of(path, fact.replace("req", ""))
        return {**SCREEN, "exists": int(path in self.options), "toplevel": ".", "children": (),
                "rgb": (0, 0, 0), "viewable": 1, "ismapped": 1}.get(fact, 0)

    def ask_widget(self, path: str, action: str, words: tuple[Any, ...]) -> Any:
        options = self.options.get(path, {})
        if action == "configure":
            options.update(options_in(words))
        elif action == "cget":
            name = words[0][1:]
            usual = self.size_of(path, name) if name in ("width", "height") else ""
            return options.get(name, usual)
        elif path in self.items:
            return self.ask_canvas(path, action, words)
        return ""

    def matching(self, path: str, tag: Any) -> list[int]:
        items = self.items[path]
        if isinstance(tag, (tuple, list)):  # to Tcl, a list of one word is that word
            tag = " ".join(map(str, tag))
        if isinstance(tag, int) or str(tag).isdigit():
            return [int(tag)] if int(tag) in items else []
        return [key for key, item in items.items() if tag == "all" or tag in self.tags_of(item)]

    def tags_of(self, item: Item) -> Any:
        return self.tcl.splitlist(item.options.get("tags", ()))

    def box_of(self, item: Item) -> list[float]:
        xs, ys = item.coords[::2] or (0,), item.coords[1::2] or (0,)
        if item.kind in ("image", "text", "window"):
            width, height = self.pictures.get(str(item.options.get("image")), (60, 20))
            anchor = str(item.options.get("anchor", "")).replace("center", "")
            left = xs[0] - width * (0 if "w" in anchor else 1 if "e" in anchor else 0.5)
            top = ys[0] - height * (0 if "n" in anchor else 1 if "s" in anchor else 0.5)
            return [left, top, left + width, top + height]
        pen = float(item.options.get("width") or 1) / 2 if item.kind == "line" else 0
        is_capped = item.options.get("capstyle") == "round"
        wide = pen * (is_capped or min(ys) != max(ys))
        tall = pen * (is_capped or min(xs) != max(xs))
        return [min(xs) - wide, min(ys) - tall, max(xs) + wide, max(ys) + tall]

    def ask_canvas(self, path: str, action: str, words: tuple[Any, ...]) -> Any:
        items = self.items[path]
        if action == "create":
            count = next((index for index, word in enumerate(words)
                          if isinstance(word, str) and word[:1] == "-" and word[1].isalpha()),
                         len(words))
            key = self.last_ids[path] = self.last_ids.get(path, 0) + 1
            items[key] = placed(Item(words[0], (), options_in(words[count:])), words[1:count])
            return key
        if action == "find":
            if words[0] != "overlapping":
                return tuple(self.matching(path, words[1] if words[0] == "withtag" else "all"))
            left, top, right, bottom = numbers_in(words[1:])
            boxes = [(key, self.box_of(item)) for key, item in items.items() if is_shown(item)]
            return tuple(key for key, box in boxes if box[0] <= right and left <= box[2]
                         and box[1] <= bottom and top <= box[3])
        if action in ("canvasx", "canvasy"):
            return float(words[0])
        keys = [key for tag in (words if action in ("delete", "bbox") else words[:1])
                for key in self.matching(path, tag)]
        return self.ask_items(items, keys, action, words[1:]) if keys else ""

    def ask_items(self, items: dict[int, Item], keys: list[int], action: str, words: Any) -> Any:
        first = items[keys[0]]
        if action == "coords" and not words:
            return first.coords
        if action == "bbox":
            boxes = [self.box_of(items[key]) for key in keys]
            rim = int(first.kind in ("rectangle", "oval") and first.options.get("outline") != "")
            return (*(round(min(box[at] for box in boxes)) - rim for at in (0, 1)),
                    *(round(max(box[at] for box in boxes)) + rim for at in (2, 3)))
        if action in ("type", "gettags", "itemcget"):
            return (first.kind if action == "type" else self.tags_of(first) if action == "gettags"
                    else first.options.get(words[0][1:], ""))
        if action == "coords":
            items[keys[0]] = placed(first, words)
        shift = numbers_in(words) if action in ("move", "moveto") else []
        if action == "moveto":
            shift = [to - at for to, at in zip(shift, self.ask_items(items, keys, "bbox", ()))]
        for key in keys:
            if shift:
                items[key] = items[key]._replace(coords=tuple(
                    value + shift[index % 2] for index, value in enumerate(items[key].coords)))
            elif action == "itemconfigure":
                items[key] = items[key]._replace(options={**items[key].options,
                                                          **options_in(words)})
            elif action == "delete":
                items.pop(key, None)
        return ""


def placed(item: Item, words: Any) -> Item:
    at = numbers_in(words)
    if item.kind in ("rectangle", "oval"):
        at = [min(at[0], at[2]), min(at[1], at[3]), max(at[0], at[2]), max(at[1], at[3])]
    return item._replace(coords=tuple(at))


def is_shown(item: Item) -> bool:
    is_blank = (not item.options.get("image") if item.kind == "image"
                else item.options.get("fill") == "" and not item.options.get("outline"))
    return item.options.get("state") != "hidden" and not is_blank
